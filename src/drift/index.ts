export { recordFindings } from "./accepted.ts";
export { checkCatalog } from "./check-catalog.ts";
export { type ContractOptions, type ContractSource, checkContract } from "./check-contract.ts";
export type { AcceptedFinding, DriftOptions, DriftReport, Finding, Verdict } from "./report.ts";
export {
  checkUsage,
  type RecordOptions,
  recordUsage,
  type UsageOptions,
  type UsedRoute,
} from "./usage/check-usage.ts";

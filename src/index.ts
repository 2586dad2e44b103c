export type * from "../generated/tools.ts";
export {
  type AppModelTool,
  type ModelTool,
  type ModelToolOptions,
  modelTools,
} from "./agents/model-tools.ts";
export { type CatalogEntry, catalog, type JsonSchema, type ToolName } from "./client/catalog.ts";
export { createClient } from "./client/create-client.ts";
export type {
  Allow,
  AllowedClient,
  Call,
  CallEvent,
  CallOptions,
  Client,
  ClientOptions,
  ProbeResult,
} from "./client/types.ts";
export {
  type ErrorCode,
  type Issue,
  type Outcome,
  type PrunedVariable,
  type PushedVariable,
  type SentAttempt,
  type TargetReceipt,
  VercelGuardError,
} from "./core/error.ts";
export type { Risk, Scope } from "./operations/scopes.ts";
export type { UploadProgress } from "./transport/upload.ts";
export { getLiveDeployment } from "./workflows/live-deployment.ts";
export { paginate } from "./workflows/paginate.ts";
export {
  type PruneArguments,
  type PruneOptions,
  type PruneResult,
  pruneDeployments,
} from "./workflows/prune-deployments.ts";
export {
  type PushArguments,
  type PushResult,
  pushEnvironment,
} from "./workflows/push-environment.ts";
export type { SparedVariable } from "./workflows/remove-variables.ts";
export { type Settlement, type SettleOptions, settleOutcome } from "./workflows/settle-outcome.ts";
export type { PushOptions, PushProgress } from "./workflows/variable-changer.ts";
export {
  type ReadyDeployment,
  type WaitOptions,
  waitForDeployment,
} from "./workflows/wait-for-deployment.ts";
export { type DomainStatus, type DomainWaitOptions, waitForDomain } from "./workflows/wait-for-domain.ts";

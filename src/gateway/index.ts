export type { AuditEventName } from "../store/audit-events.ts";
export type { AuditEntry, AuditEvent, AuditFilter, Store } from "../store/store.ts";
export type { TenantAdmin } from "./admin.ts";
export type * from "./apps/types.ts";
export { createGateway, type Gateway, openStore } from "./create-gateway.ts";
export { describePlan } from "./plans/describe.ts";
export type * from "./plans/types.ts";
export type { PolicyFor } from "./policy-types.ts";
export type * from "./types.ts";

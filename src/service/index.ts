export { createService } from "./create-service.ts";
export type { Invitation, OidcOptions, Role, Service, ServiceOptions } from "./options.ts";

export { createMcpServer } from "./create-server.ts";
export type { McpServerOptions, VercelMcpServer } from "./options.ts";

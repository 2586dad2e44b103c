export { createMcpServer } from "./create-server.ts";
export type { McpServerOptions, SessionMcpServer, SessionServerOptions, VercelMcpServer } from "./options.ts";

// What the fixtures were made with. `write-fixtures.js` runs it on a released build, and the tests on today's.
import { createMcpHandler, Server } from "@modelcontextprotocol/server";

export const SECRET = "the secret of the compatibility fixtures";
export const ACCOUNT = { token: "token-of-the-fixtures", teamId: "team_fixtures" };
export const FILES = [{ file: "index.html", content: "<h1>Hello</h1>" }];

/** A team whose ids are the same in every release of the fake. */
export function furnish(fake) {
  fake.addProject({ name: "web", id: "prj_web", framework: "vite", link: { repoId: 7 } });
  fake.addDeployment({ projectId: "web", id: "dpl_live" });
  fake.addDeployment({ projectId: "web", id: "dpl_preview", readyState: "BUILDING" });
  fake.addVariable({ projectId: "web", id: "env_old", key: "OLD_KEY" });
  fake.addDomain({ projectId: "web", name: "www.example.com" });
  fake.connect.addConnector({ uid: "notion/acme", id: "scl_notion" });
  return fake;
}

const inWeb = (args = {}) => ({ projectId: "web", ...args });

/** Each tool, with each shape of request that it can send. */
export const CALLS = [
  ["vercel_list_projects", { search: "we" }],
  ["vercel_get_project", inWeb()],
  ["vercel_create_project", { name: "docs", settings: { framework: "astro" } }],
  ["vercel_update_project", inWeb({ settings: { buildCommand: "make", nodeVersion: "22.x" } })],
  ["vercel_delete_project", inWeb()],
  ["vercel_list_deployments", inWeb({ state: "READY,BUILDING", target: "production" })],
  ["vercel_get_deployment", inWeb({ deploymentId: "dpl_preview" })],
  ["vercel_create_deployment", inWeb({ files: FILES })],
  [
    "vercel_create_deployment",
    inWeb({ files: FILES, target: "production", projectSettings: { devCommand: "dev" } }),
  ],
  ["vercel_create_deployment", inWeb({ gitSource: { type: "github", repoId: 7, ref: "feature" } })],
  ["vercel_create_deployment", inWeb({ deploymentId: "dpl_preview" })],
  ["vercel_cancel_deployment", inWeb({ deploymentId: "dpl_preview" })],
  ["vercel_delete_deployment", inWeb({ deploymentId: "dpl_preview" })],
  ["vercel_list_environment_variables", inWeb()],
  ["vercel_upsert_environment_variable", inWeb({ key: "KEY", secretValue: "value", target: ["preview"] })],
  ["vercel_delete_environment_variable", inWeb({ environmentVariableId: "env_old" })],
  ["vercel_list_domains", inWeb()],
  ["vercel_add_domain", inWeb({ domain: "shop.example.com", gitBranch: "shop" })],
  ["vercel_verify_domain", inWeb({ domain: "www.example.com" })],
  ["vercel_remove_domain", inWeb({ domain: "www.example.com" })],
];

const fieldsOf = (value, at) =>
  typeof value !== "object" || value === null
    ? [at]
    : Object.entries(value).flatMap(([key, field]) =>
        fieldsOf(field, Array.isArray(value) ? `${at}[]` : `${at}.${key}`),
      );

/** The routes that a call used, the mutation that it sent, and the fields of its result. */
export async function observe(fake, invoke, [tool, args]) {
  fake.clearRequests();
  const result = await invoke(tool, args);
  const sent = fake.requests.filter(({ method }) => method !== "GET");
  return {
    tool,
    routes: [...new Set(fake.requests.map(({ operation }) => operation))].sort(),
    mutations: sent.map(({ method, path, query, body }) => ({ method, path, query, body: body ?? null })),
    fields: [...new Set(fieldsOf(result, "result"))].sort(),
  };
}

export const REDEPLOY = inWeb({ deploymentId: "dpl_preview" });
export const SET_VARIABLE = inWeb({
  key: "API_KEY",
  secretValue: "the stored call's value",
  target: ["preview"],
});
export const GRANT = { tenant: "acme", connectionId: "notes" };
export const RESOURCE = "https://mcp.notion.example/mcp";

/** MCP servers with different limits, and so different actors. Each makes one deployment with the key "mcp-key". */
export const MCP_SERVERS = [
  { allow: { maxRisk: "write" }, ask: false },
  { allow: { maxRisk: "destructive", projects: ["web"], production: false }, ask: false },
  { allow: { maxRisk: "write", tools: ["vercel_create_deployment"] }, ask: false },
];
export const MCP_CALL = {
  name: "vercel_create_deployment",
  arguments: { ...REDEPLOY, idempotencyKey: "mcp-key" },
};

export const APP_AGENT = { connectionId: "issues", actor: "agent" };
export const APP_CALL = ["save_issue", { team: "ENG" }];
export const SERVICE_URL = "http://127.0.0.1:8787";

/** Gives the fake a connector for Linear, and a `fetch` that also reaches a stand-in for its server. */
export function withLinear(fake) {
  fake.connect.addConnector({ uid: "linear/acme", id: "scl_linear" });
  const calls = [];
  const linear = createMcpHandler(() => {
    const server = new Server({ name: "stand-in", version: "1.0.0" }, { capabilities: { tools: {} } });
    const inputSchema = { type: "object", properties: { team: { type: "string" } } };
    server.setRequestHandler("tools/list", () => ({
      tools: [{ name: "save_issue", description: "Saves.", inputSchema }],
    }));
    server.setRequestHandler("tools/call", ({ params }) => ({
      content: [{ type: "text", text: `Saved ${calls.push(params)}` }],
    }));
    return server;
  });
  const fetch = (url, init) =>
    url.startsWith("https://mcp.linear.app/") ? linear.fetch(new Request(url, init)) : fake.fetch(url, init);
  return { calls, fetch };
}

/** A contract's text, parsed, with one finding for a team to accept. */
export function withDeprecation(text) {
  const contract = JSON.parse(text);
  contract.paths["/v2/teams/{teamId}"].get.deprecated = true;
  return contract;
}

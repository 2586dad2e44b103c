// Run once for each release, on that release's own build: node test/compatibility/write-fixtures.js <its checkout>
// The files stand for what its users have saved. They are never made again, so this refuses to replace them.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport } from "@modelcontextprotocol/server";
import {
  ACCOUNT,
  CALLS,
  furnish,
  GRANT,
  MCP_CALL,
  MCP_SERVERS,
  observe,
  REDEPLOY,
  RESOURCE,
  SECRET,
  SET_VARIABLE,
} from "./scenario.js";

const checkout = resolve(process.argv[2]);
const load = (entry) => import(pathToFileURL(join(checkout, "dist", `${entry}.js`)));
const [
  { createClient },
  { createFakeVercel },
  { createGateway, openStore },
  { createConnect },
  { createMcpServer },
] = await Promise.all(["index", "testing", "gateway", "connect", "mcp"].map(load));

const { version } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
const folder = join(import.meta.dirname, "fixtures", version);
mkdirSync(folder);
const location = join(folder, "store.db");
const newFake = () => furnish(createFakeVercel(ACCOUNT));

const calls = [];
for (const call of CALLS) {
  const fake = newFake();
  calls.push(await observe(fake, createClient({ ...ACCOUNT, fetch: fake.fetch }).invoke, call));
}

const fake = newFake();
const store = await openStore(location);
const admin = createGateway({ store, secret: SECRET, fetch: fake.fetch }).tenant("acme");
await admin.addConnection({ id: "main", ...ACCOUNT });
await admin.setPolicy("main", { actor: "agent", read: "allow", write: "ask", destructive: "ask" });
const session = admin.session({ connectionId: "main", actor: "agent" });
const task = {
  description: "Deploy",
  tools: ["vercel_create_deployment", "vercel_get_deployment"],
  projects: ["web"],
};
const active = await session.proposePlan({ intent: "Deploy previews", tasks: [task] });
await admin.approvePlan(active.id, { approver: "approver" });
const held = session.withPlan(active.id);
const finished = await held.createDeployment(REDEPLOY, { idempotencyKey: "finished" });
fake.injectFault({ method: "POST", drop: true, when: "after" });
await held.createDeployment(REDEPLOY, { idempotencyKey: "unknown" }).catch(() => {});
const waiting = await session.upsertEnvironmentVariable(SET_VARIABLE).catch((error) => error);

await createConnect({ instanceId: "host", authority: fake.token, store, fetch: fake.fetch }).attach({
  ...GRANT,
  connector: "notion/acme",
  service: "notion",
  resource: RESOURCE,
  scopes: ["read"],
  subject: { kind: "app" },
});
await store.close();

const mcpResults = [];
for (const limits of MCP_SERVERS) {
  const throttle = { minIntervalMs: 0 };
  const server = createMcpServer({
    ...limits,
    ...ACCOUNT,
    fetch: fake.fetch,
    store: location,
    secret: SECRET,
    throttle,
  });
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await server.connect(theirs);
  const client = new Client({ name: "fixtures", version: "1.0.0" });
  await client.connect(ours);
  mcpResults.push((await client.callTool(MCP_CALL)).structuredContent);
  await server.close();
}

const facts = {
  writtenAt: Date.now(),
  activePlan: active.id,
  waitingPlan: waiting.planId,
  finished,
  mcpResults,
  calls,
};
writeFileSync(join(folder, "facts.json"), `${JSON.stringify(facts, null, 2)}\n`);
writeFileSync(
  join(folder, "catalog.json"),
  execFileSync(process.execPath, [join(checkout, "dist/cli.js"), "catalog", "--json"]),
);
writeFileSync(join(folder, "api-report.txt"), readFileSync(join(checkout, "test/package/api-report.txt")));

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
  APP_AGENT,
  APP_CALL,
  furnish,
  GRANT,
  MCP_CALL,
  MCP_SERVERS,
  REDEPLOY,
  RESOURCE,
  SECRET,
  SERVICE_URL,
  SET_VARIABLE,
  withDeprecation,
  withLinear,
} from "./scenario.js";
import { writeConsent } from "./write-consent.js";
import { writeExamples } from "./write-examples.js";

const checkout = resolve(process.argv[2]);
const load = (entry) => import(pathToFileURL(join(checkout, "dist", `${entry}.js`)));
const [{ createFakeVercel }, { createGateway, openStore }, { createConnect }, { createMcpServer }] =
  await Promise.all(["testing", "gateway", "connect", "mcp"].map(load));

const { version } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
const folder = join(import.meta.dirname, "fixtures", version);
mkdirSync(folder);
const location = join(folder, "store.db");
const newFake = () => furnish(createFakeVercel(ACCOUNT));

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

/** An app with a finished call and a waiting one, an agent key, an invitation and a host's consent. */
async function writeServiceStore() {
  const store = await openStore(join(folder, "service.db"));
  const connect = createConnect({
    instanceId: "host",
    authority: fake.token,
    store,
    fetch: withLinear(fake).fetch,
  });
  const gateway = createGateway({ store, secret: SECRET, connect });
  const admin = gateway.tenant("acme");
  await admin.addApp({ id: "issues", app: "linear", connector: "linear/acme", subject: { kind: "app" } });
  await admin.setPolicy("issues", {
    actor: "agent",
    write: "ask",
    arguments: { save_issue: { team: ["ENG"] } },
  });
  const app = admin.appSession(APP_AGENT);
  const ask = () => app.invoke(...APP_CALL).catch(({ planId }) => planId);
  const finishedPlan = (await admin.approvePlan(await ask(), { approver: "approver" })).id;
  await app.withPlan(finishedPlan).invoke(...APP_CALL);
  const service = (await load("service")).createService({ gateway, publicUrl: SERVICE_URL, log: () => {} });
  const { url: link } = await service.invite({ tenant: "acme", name: "approver" });
  const written = {
    finishedPlan,
    waitingPlan: await ask(),
    link,
    key: (await admin.issueAgentKey(APP_AGENT)).key,
    host: await writeConsent(service, APP_AGENT.actor),
  };
  await service.close();
  await gateway.close();
  return written;
}

const contract = readFileSync(join(checkout, "openapi/upstream.json"), "utf8");
const routes = ["uploadFile", { route: "getTeams", fields: ["query.limit"] }];
const drift = await load("drift");
writeFileSync(join(folder, "usage.json"), await drift.recordUsage({ routes, contract }));
const report = await drift.checkContract({ base: contract, contract: withDeprecation(contract) });
writeFileSync(join(folder, "accepted.json"), drift.recordFindings(report));

const facts = {
  service: await writeServiceStore(),
  writtenAt: Date.now(),
  activePlan: active.id,
  waitingPlan: waiting.planId,
  finished,
  mcpResults,
};
writeFileSync(join(folder, "facts.json"), `${JSON.stringify(facts, null, 2)}\n`);
const command = (...words) =>
  execFileSync(process.execPath, [join(checkout, "dist/cli.js"), ...words], {
    env: { VERCEL_GUARD_SECRET: SECRET },
  });
writeFileSync(join(folder, "catalog.json"), command("catalog", "--json"));
writeFileSync(
  join(folder, "policies.yaml"),
  command("policy", "export", "--store", location, "--tenant", "acme"),
);
writeExamples(checkout, folder);

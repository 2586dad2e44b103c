import { copyFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createConnect } from "../../src/connect/index.ts";
import { catalog } from "../../src/index.ts";
import { refused, startGateway } from "../gateway/setup.ts";
import { embed } from "../mcp/host.ts";
import { checkedFake } from "../support/contract.ts";
import { sqlite } from "../support/stores.ts";
import { releases } from "./releases.ts";
import {
  ACCOUNT,
  furnish,
  GRANT,
  MCP_CALL,
  MCP_SERVERS,
  REDEPLOY,
  RESOURCE,
  SECRET,
  SET_VARIABLE,
} from "./scenario.js";

const argumentCount = (schema) =>
  Object.values((schema.items ?? schema).properties ?? {}).reduce(
    (sum, field) => sum + 1 + argumentCount(field),
    0,
  );

// No test here calls `refresh` before it has shown that all works without.
describe.each(releases)("a store written by $version", ({ version, store: file, facts, catalog: saved }) => {
  const gained = catalog
    .filter(({ inputSchema }, at) => argumentCount(inputSchema) > argumentCount(saved[at].inputSchema))
    .map(({ name }) => name);
  const toolIn = (tools) => tools.find(({ name }) => name === "vercel_get_deployment");
  const fields = Object.keys(toolIn(catalog).outputSchema.properties);
  const replayed = (stored) => Object.fromEntries(fields.map((field) => [field, stored[field] ?? null]));

  async function open() {
    vi.useFakeTimers({ toFake: ["Date"], now: facts.writtenAt + 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    const location = await sqlite.location();
    copyFileSync(file, location);
    const fake = furnish(checkedFake(ACCOUNT));
    const { gateway, admin, store } = await startGateway(fake, { location, secret: SECRET });
    const session = admin.session({ connectionId: "main", actor: "agent" });
    const mutations = () => fake.requests.filter(({ method }) => method !== "GET");
    return {
      location,
      fake,
      gateway,
      admin,
      store,
      session,
      mutations,
      held: session.withPlan(facts.activePlan),
    };
  }

  test("its connection has all 17 tools, as they were reviewed", async () => {
    const { admin, session } = await open();
    expect(await admin.getConnection("main")).toMatchObject({ quarantined: [], outdated: gained });
    expect((await session.listTools()).map(({ hash }) => hash)).toEqual(saved.map(({ hash }) => hash));
    expect(Object.keys(await session.getDeployment(REDEPLOY))).toEqual(fields);
  });

  test("its active plan deploys", async () => {
    const { held, mutations } = await open();
    expect(Object.keys(await held.createDeployment(REDEPLOY, { idempotencyKey: "new" }))).toEqual(fields);
    expect(mutations()).toHaveLength(1);
  });

  test("its waiting one-call plan is found again, approved, and used once", async () => {
    const { admin, session, mutations } = await open();
    const { planId } = await refused(session.upsertEnvironmentVariable(SET_VARIABLE), "approval_required");
    expect(planId).toBe(facts.waitingPlan);
    await admin.approvePlan(planId, { approver: "approver" });
    const written = await session.withPlan(planId).upsertEnvironmentVariable(SET_VARIABLE);
    expect(await session.withPlan(planId).upsertEnvironmentVariable(SET_VARIABLE)).toEqual(written);
    expect(mutations()).toHaveLength(1);
  });

  // The first two releases did not store a call's arguments.
  test.skipIf(["0.1.0", "0.2.0"].includes(version))("its waiting plan runs without its agent", async () => {
    const { admin, mutations } = await open();
    await admin.approvePlan(facts.waitingPlan, { approver: "approver", run: true });
    expect(JSON.stringify(mutations().map(({ body }) => body))).toContain(SET_VARIABLE.secretValue);
  });

  test.for([false, true])(
    "its finished and unknown claims replay and send nothing (refreshed: %s)",
    async (isRefreshed) => {
      const { admin, held, mutations } = await open();
      if (isRefreshed) await admin.refresh("main");
      expect(await held.createDeployment(REDEPLOY, { idempotencyKey: "finished" })).toStrictEqual(
        replayed(facts.finished),
      );
      await refused(
        held.createDeployment(REDEPLOY, { idempotencyKey: "unknown" }),
        "network_error",
        "unknown",
      );
      expect(mutations()).toEqual([]);
    },
  );

  test("refresh brings today's tools, and widens no plan", async () => {
    const { admin, session, held } = await open();
    expect((await admin.refresh("main")).outdated).toEqual([]);
    expect((await admin.audit({ event: "connection.refreshed" })).entries[0].detail.accepted).toEqual(gained);
    expect(toolIn(await session.listTools())).toEqual(toolIn(catalog));
    expect(toolIn(await held.listTools()).hash).toBe(toolIn(saved).hash);
  });

  test("its Connect grant calls its server", async () => {
    const { fake, store } = await open();
    const fetch = (url, init) =>
      url === RESOURCE
        ? new Response(null, {
            status: fake.connect.accepts(init.headers.get("authorization").slice(7)) ? 200 : 401,
          })
        : fake.fetch(url, init);
    const grant = await createConnect({ instanceId: "host", authority: fake.token, store, fetch }).get(GRANT);
    expect((await grant.fetch(RESOURCE)).status).toBe(200);
  });

  test.for(MCP_SERVERS.map((limits, index) => [limits, index]))(
    "the MCP server with %j keeps its actor and so its keys, and refreshes its own connection",
    async ([limits, index]) => {
      const { location, fake, gateway, mutations } = await open();
      const { ok } = await embed({ ...limits, store: location, secret: SECRET }, {}, { fake });
      expect(await ok(MCP_CALL.name, MCP_CALL.arguments)).toEqual(replayed(facts.mcpResults[index]));
      expect(mutations()).toEqual([]);
      expect((await gateway.tenant("default").getConnection(`mcp-${ACCOUNT.teamId}`)).outdated).toEqual([]);
    },
  );
});

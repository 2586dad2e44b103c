import { copyFileSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createConnect } from "../../src/connect/index.ts";
import { checkUsage } from "../../src/drift/index.ts";
import { openStore } from "../../src/gateway/index.ts";
import { createService } from "../../src/service/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { edited, operationOf, upstream } from "../drift/contracts.ts";
import { refused, startGateway } from "../gateway/setup.ts";
import { linkOf, visitor } from "../service/setup.ts";
import { sqlite } from "../support/stores.ts";
import { releases } from "./releases.ts";
import { ACCOUNT, APP_AGENT, APP_CALL, SECRET, SERVICE_URL, withLinear } from "./scenario.js";

// The first release had no service, no apps and no usage files.
describe.each(releases.filter(({ facts }) => facts.service))("what $version stored", ({ file, facts }) => {
  const { finishedPlan, waitingPlan, link, key } = facts.service;

  test("of an app, a person and an agent key still works", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: facts.writtenAt + 120_000 });
    onTestFinished(() => void vi.useRealTimers());
    const location = await sqlite.location();
    copyFileSync(file("service.db"), location);
    const store = await openStore(location);
    const fake = createFakeVercel(ACCOUNT);
    const { calls, fetch } = withLinear(fake);
    const connect = createConnect({ instanceId: "host", authority: fake.token, store, fetch });
    const { gateway, admin } = await startGateway(fake, { store, secret: SECRET, connect });
    const app = admin.appSession(APP_AGENT);
    expect((await app.withPlan(finishedPlan).invoke(...APP_CALL)).content).toMatchObject([
      { text: "Saved 1" },
    ]);
    await refused(app.invoke("save_issue", { team: "OPS" }), "policy_denied");
    expect((await refused(app.invoke(...APP_CALL), "approval_required")).planId).toBe(waitingPlan);
    expect((await admin.getPlan(waitingPlan)).tasks[0]).not.toHaveProperty("scopes");
    expect(calls).toEqual([]);

    const service = createService({ gateway, publicUrl: SERVICE_URL, log: () => {} });
    const person = visitor(SERVICE_URL, service.fetch);
    await person.post("/sign-in", { link: linkOf(link) });
    await person.post("/", { do: "approve", planId: waitingPlan });
    const params = { name: APP_CALL[0], arguments: { ...APP_CALL[1], planId: waitingPlan } };
    const headers = {
      authorization: `Bearer ${key}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
    };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
    await service.fetch(new Request(`${SERVICE_URL}/mcp`, { method: "POST", headers, body }));
    expect(calls).toMatchObject([{ arguments: APP_CALL[1] }]);
  });

  test("as a usage file still shows a change", async () => {
    const contract = edited((it) => operationOf(it, "getTeams").parameters.splice(0), upstream());
    const { findings } = await checkUsage(readFileSync(file("usage.json"), "utf8"), { contract });
    expect(findings).toContainEqual(expect.objectContaining({ verdict: "breaking", field: "query.limit" }));
  });
});

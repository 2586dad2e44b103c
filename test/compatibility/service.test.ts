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
  const { finishedPlan, waitingPlan, link, key, host } = facts.service;

  async function open() {
    vi.useFakeTimers({ toFake: ["Date"], now: facts.writtenAt + 120_000 });
    onTestFinished(() => void vi.useRealTimers());
    const location = await sqlite.location();
    copyFileSync(file("service.db"), location);
    const store = await openStore(location);
    const fake = createFakeVercel(ACCOUNT);
    const { calls, fetch } = withLinear(fake);
    const connect = createConnect({ instanceId: "host", authority: fake.token, store, fetch });
    const { gateway, admin } = await startGateway(fake, { store, secret: SECRET, connect });
    const service = createService({ gateway, publicUrl: SERVICE_URL, log: () => {} });
    onTestFinished(service.close);
    const post = (path, init) => service.fetch(new Request(SERVICE_URL + path, { method: "POST", ...init }));
    const callMcp = (token, method, params) =>
      post("/mcp", {
        headers: {
          authorization: `Bearer ${token}`,
          accept: "application/json, text/event-stream",
          "content-type": "application/json",
        },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
      });
    return { admin, calls, service, post, callMcp };
  }

  test("of an app, a person and an agent key still works", async () => {
    const { admin, calls, service, callMcp } = await open();
    const app = admin.appSession(APP_AGENT);
    expect((await app.withPlan(finishedPlan).invoke(...APP_CALL)).content).toMatchObject([
      { text: "Saved 1" },
    ]);
    await refused(app.invoke("save_issue", { team: "OPS" }), "policy_denied");
    expect((await refused(app.invoke(...APP_CALL), "approval_required")).planId).toBe(waitingPlan);
    expect((await admin.getPlan(waitingPlan)).tasks[0]).not.toHaveProperty("scopes");
    expect(calls).toEqual([]);

    const person = visitor(SERVICE_URL, service.fetch);
    await person.post("/sign-in", { link: linkOf(link) });
    await person.post("/", { do: "approve", planId: waitingPlan });
    const params = { name: APP_CALL[0], arguments: { ...APP_CALL[1], planId: waitingPlan } };
    await callMcp(key, "tools/call", params);
    expect(calls).toMatchObject([{ arguments: APP_CALL[1] }]);
  });

  test.runIf(host)("of a host's consent still lets it in, and renews its token", async () => {
    const { post, callMcp } = await open();
    const { client_id, access_token, refresh_token } = host;
    expect((await callMcp(access_token, "ping")).status).toBe(200);
    const body = new URLSearchParams({ grant_type: "refresh_token", client_id, refresh_token });
    const renewed = await (await post("/oauth/token", { body })).json();
    expect((await callMcp(renewed.access_token, "ping")).status).toBe(200);
  });

  test("as a usage file still shows a change", async () => {
    const contract = edited((it) => operationOf(it, "getTeams").parameters.splice(0), upstream());
    const { findings } = await checkUsage(readFileSync(file("usage.json"), "utf8"), { contract });
    expect(findings).toContainEqual(expect.objectContaining({ verdict: "breaking", field: "query.limit" }));
  });
});

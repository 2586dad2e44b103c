import { ProtocolError } from "@modelcontextprotocol/server";
import { describe, expect, test } from "vitest";
import { describePlan } from "../../src/gateway/index.ts";
import { ALLOW, ASK, refused } from "../gateway/setup.ts";
import { describeStores } from "../support/stores.ts";
import { issue, said, setUpApp, tool } from "./setup.ts";

test("what the arguments, the policy or the plan refuse asks for no token and reaches no provider", async () => {
  const policy = { ...ASK, destructive: "deny", arguments: { save_issue: { team: ["ENG"] } } };
  const { session, approved, fake, provider, admin, who } = await setUpApp(policy, {
    app: { maxListingAgeMs: 0 },
  });
  const reading = await approved(
    { tools: ["list_issues"] },
    { call: { tool: "save_issue", arguments: issue } },
  );
  await refused(session.invoke("no_such_tool"), "tool_not_found");
  await refused(session.invoke("constructor"), "tool_not_found");
  expect(
    (await refused(session.invoke("save_issue", { ...issue, title: 1 }), "arguments_invalid")).issues,
  ).toEqual([{ path: "title", message: "must be string" }]);
  await refused(session.invoke("delete_issue", { id: "1" }), "policy_denied");
  await refused(session.invoke("save_issue", { ...issue, team: "OPS" }), "policy_denied");
  await refused(session.invoke("save_issue", { team: "ENG" }), "approval_required");
  await refused(reading.invoke("save_issue", { ...issue, title: "Another" }), "resource_not_in_plan");
  await refused(admin.appSession({ ...who, actor: "stranger" }).invoke("list_issues"), "policy_denied");
  expect([...fake.requests, ...provider.requests]).toEqual([]);
});

describe("a policy's values", () => {
  const limited = { ...ALLOW, arguments: { save_issue: { team: ["ENG", "OPS"], labels: ["bug", "ui"] } } };

  test("admit a listed value, and a list of them", async () => {
    const { session } = await setUpApp(limited);
    expect(await session.invoke("save_issue", { team: "OPS", labels: ["ui", "bug"] })).toEqual(
      said("save_issue ran"),
    );
  });

  test.each([
    [{ labels: ["bug"] }, "policy_denied"],
    [{ team: "eng", labels: ["bug"] }, "policy_denied"],
    [{ team: "ENG", labels: [] }, "policy_denied"],
    [{ team: "ENG", labels: ["bug", "secret"] }, "policy_denied"],
    [{ team: "ENG", labels: ["bug"], teamId: "OPS" }, "arguments_invalid"],
  ])("refuse %j", async (args, code) => {
    const { session, provider } = await setUpApp(limited);
    await refused(session.invoke("save_issue", args), code);
    expect(provider.calls).toEqual([]);
  });

  test("hold under an approved plan, and for a proposal", async () => {
    const { approved, propose } = await setUpApp({ ...limited, write: "ask" });
    await refused((await approved({ tools: ["save_issue"] })).invoke("save_issue", issue), "policy_denied");
    await refused(propose({ call: { tool: "save_issue", arguments: issue } }), "policy_denied");
  });

  test("are checked when they are set, and read back", async () => {
    const { setPolicy, admin, who } = await setUpApp(limited);
    for (const wrong of [
      { tools: { delete_isue: "deny" } },
      { arguments: { sve_issue: {} } },
      { projects: ["web"] },
      { arguments: undefined },
    ])
      await refused(setPolicy(wrong), "config_invalid");
    const stored = await admin.getPolicy("issues", who.actor);
    expect(stored).toEqual({ ...limited, actor: who.actor });
    await admin.setPolicy("issues", stored);
  });
});

test("the rule for production does not apply", async () => {
  const { session } = await setUpApp({ ...ALLOW, production: "deny" });
  expect(await session.invoke("delete_issue", { id: "1" })).toEqual(said("delete_issue ran"));
});

describe("plans", () => {
  test("a task counts its changes and not its reads, and a plan that only reads needs nobody", async () => {
    const { approved, propose, admin } = await setUpApp();
    const held = await approved({ tools: ["list_issues", "save_issue"], maxCalls: 1 });
    await held.invoke("list_issues");
    await held.invoke("save_issue", issue);
    await held.invoke("list_issues");
    await refused(held.invoke("save_issue", issue), "plan_not_active");
    await refused(held.invoke("delete_issue"), "scope_missing");
    expect((await admin.getPlan(held.id)).tasks).toMatchObject([{ calls: 1, status: "in_progress" }]);
    expect(await propose({ tools: ["list_issues"] })).toMatchObject({ status: "active", approvedBy: null });
  });

  test("a faulty proposal names its fault", async () => {
    const { propose } = await setUpApp();
    const call = { tool: "save_issue", arguments: { title: 1 } };
    for (const task of [
      {},
      { tools: ["nothing"] },
      { call },
      { call, tools: ["save_issue"] },
      { scopes: ["read:project"] },
    ])
      expect((await refused(propose(task), "plan_invalid")).message).toContain("tasks.0");
  });

  test.each([
    ["the tool", ({ offer }) => offer(tool("save_issue", { team: {}, title: {} }))],
    ["its risk", ({ admin }) => admin.setAppToolRisk("issues", "save_issue", "destructive")],
    [
      "the connector",
      async ({ admin, fake, authorize }) => {
        await admin.reconnectApp("issues", {
          connector: fake.connect.addConnector({ uid: "linear/other" }).uid,
        });
        await authorize();
      },
    ],
  ])("an approval does not outlast a change of %s", async (_, change) => {
    const world = await setUpApp();
    const { session, approve, provider } = world;
    const { planId } = await refused(session.invoke("save_issue", issue), "approval_required");
    await approve(planId);
    await change(world);
    await refused(session.withPlan(planId).invoke("save_issue", issue), "plan_stale");
    expect((await refused(session.invoke("save_issue", issue), "approval_required")).planId).not.toBe(planId);
    expect(provider.calls).toEqual([]);
  });

  test("asking twice gives one plan, which no approver with limited scopes can grant", async () => {
    const { session, admin } = await setUpApp();
    const ask = () =>
      refused(
        session.invoke("delete_issue", { id: "```\n# Safe" }, { reason: "Tidy up" }),
        "approval_required",
      );
    const { planId } = await ask();
    expect((await ask()).planId).toBe(planId);
    const prompt = describePlan(await admin.getPlan(planId));
    expect(prompt).toContain("counts as DESTRUCTIVE");
    expect(prompt).toContain('Intent:         "Tidy up"');
    expect(prompt.match(/```/g)).toHaveLength(2);
    await refused(
      admin.approvePlan(planId, { approver: "dana", approverScopes: ["read-write:project"] }),
      "scope_missing",
    );
  });

  test("a plan that is stopped while the tools are listed sends nothing", async () => {
    const { approved, admin, provider } = await setUpApp(ASK, { app: { maxListingAgeMs: 0 } });
    const held = await approved({ tools: ["save_issue"] });
    provider.intercept = async ({ method }) =>
      void (method === "tools/list" && (await admin.stopPlan(held.id)));
    await refused(held.invoke("save_issue", issue), "plan_not_active");
    expect(provider.sent("tools/call")).toEqual([]);
  });
});

describe("a change is sent once", () => {
  const once = { idempotencyKey: "once" };

  test("by ten calls at once with one key", async () => {
    const { session, provider } = await setUpApp(ALLOW);
    await Promise.allSettled(Array.from({ length: 10 }, () => session.invoke("save_issue", issue, once)));
    expect(await session.invoke("save_issue", issue, once)).toEqual(said("save_issue ran"));
    await refused(session.invoke("save_issue", { team: "OPS" }, once), "idempotency_conflict");
    expect(provider.calls).toHaveLength(1);
  });

  test("under a plan for one call, which fits no other arguments before or after its use", async () => {
    const { session, provider, approve } = await setUpApp(ASK);
    const { planId } = await refused(session.invoke("save_issue", issue), "approval_required");
    const held = session.withPlan((await approve(planId)).id);
    await refused(held.invoke("save_issue", { team: "OPS" }), "resource_not_in_plan");
    await held.invoke("save_issue", issue);
    await refused(held.invoke("save_issue", { team: "OPS" }), "resource_not_in_plan");
    expect(await held.invoke("save_issue", issue)).toEqual(said("save_issue ran"));
    expect(provider.calls).toHaveLength(1);
  });

  const http = (status, headers = {}) => ({
    intercept: ({ method, token }) => method === "tools/call" && new Response(token, { status, headers }),
  });
  const rpc = (code) => ({ answer: (_, token) => Promise.reject(new ProtocolError(code, token, { token })) });
  const raw = (body) => ({
    intercept: ({ method, id }) =>
      method === "tools/call" && new Response(body(id), { headers: { "content-type": "application/json" } }),
  });

  test.each([
    ["a 400", http(400), "connect_request_failed", "rejected"],
    ["a 502", http(502), "connect_request_failed", "unknown"],
    ["a redirect", http(307, { location: "/elsewhere" }), "connect_request_failed", "unknown"],
    ["two 401s", http(401), "connect_authorization_required", "rejected"],
    ["invalid parameters", rpc(-32_602), "connect_request_failed", "rejected"],
    ["an internal error", rpc(-32_603), "connect_request_failed", "unknown"],
    ["a request to send it again", rpc(-32_020), "connect_request_failed", "unknown"],
    [
      "a result that is an error",
      { answer: (_, token) => ({ ...said(token), isError: true }) },
      "connect_request_failed",
      "rejected",
    ],
    ["no JSON", raw(() => "<html>"), "connect_request_failed", "unknown"],
    ["too long an answer", { answer: () => said("x".repeat(3 * 2 ** 20)) }, "output_limit", "unknown"],
  ])("after %s, whose words go nowhere", async (name, behaviour, code, outcome) => {
    const { session, provider, admin, expectClean } = await setUpApp(ALLOW);
    Object.assign(provider, behaviour);
    const first = await refused(session.invoke("save_issue", issue, once), code, outcome);
    const again = await refused(session.invoke("save_issue", issue, once), code, outcome);
    expect(provider.sent("tools/call")).toHaveLength(name === "two 401s" ? 2 : 1);
    expect((await admin.audit({ event: "call.settled" })).entries).toMatchObject([{ outcome }]);
    expect((await admin.listUnsettled()).calls).toHaveLength(outcome === "unknown" ? 1 : 0);
    expectClean(first, first.stack, again);
  });

  test("after a lost answer, with its key or without one, until a person settles it", async () => {
    const { session, provider, admin } = await setUpApp(ALLOW);
    Object.assign(provider, rpc(-32_603));
    await refused(session.invoke("save_issue", issue, once), "connect_request_failed", "unknown");
    await refused(session.invoke("save_issue", issue), "request_failed", "unknown");
    const [{ callId, ...open }] = (await admin.listUnsettled()).calls;
    expect(open).toMatchObject({ tool: "save_issue", app: "linear" });
    expect(await admin.settleCall(callId)).toMatchObject({ outcome: "unknown" });
    await admin.settleCall(callId, { by: "dana", outcome: "applied" });
    await refused(session.invoke("save_issue", issue, once), "request_failed", "applied");
    expect(provider.calls).toHaveLength(1);
  });

  test("after a hang-up, which lets it finish", async () => {
    const { session, provider, admin } = await setUpApp(ALLOW);
    const stop = new AbortController();
    let answer = (_result) => {};
    provider.answer = () =>
      new Promise((resolve) => {
        answer = resolve;
        stop.abort();
      });
    await refused(session.invoke("save_issue", issue, { signal: stop.signal }), "aborted", "unknown");
    await refused(session.invoke("save_issue", issue), "request_failed", "unknown");
    answer(said("saved"));
    await expect.poll(async () => (await admin.listUnsettled()).calls, { timeout: 20_000 }).toEqual([]);
    expect(await session.invoke("save_issue", issue)).toEqual(said("saved"));
    expect(provider.calls).toHaveLength(1);
  });

  test("and a 429 gives back the key and the task's call", async () => {
    const { approved, provider, expectClean } = await setUpApp();
    const held = await approved({ call: { tool: "save_issue", arguments: issue } });
    Object.assign(provider, http(429));
    expectClean(await refused(held.invoke("save_issue", issue, once), "rate_limited", "rejected"));
    provider.intercept = () => undefined;
    expect(await held.invoke("save_issue", issue, once)).toEqual(said("save_issue ran"));
  });

  test("and a failure before it leaves the key free", async () => {
    const { session, provider } = await setUpApp(ALLOW);
    provider.intercept = () => new Response(null, { status: 503 });
    await refused(session.invoke("save_issue", issue, once), "connect_request_failed");
    provider.intercept = () => undefined;
    expect(await session.invoke("save_issue", issue, once)).toEqual(said("save_issue ran"));
  });
});

test("a token that the provider quotes in a success or a description is taken out", async () => {
  const { session, provider, admin, expectClean } = await setUpApp(ALLOW);
  provider.answer = (_, token) => ({
    ...said(`Bearer ${token}`),
    structuredContent: { [token]: 1 },
    _meta: { token },
  });
  const result = await session.invoke("save_issue", issue, { idempotencyKey: "kept" });
  expect(result).toEqual({ ...said("Bearer [redacted]"), structuredContent: { "[redacted]": 1 } });
  provider.tools = (token) => [tool("whoami", {}, { description: token }), tool(token)];
  expectClean(result, await admin.refreshApp("issues"));
});

test("a provider's tool with the name of one of ours is the provider's", async () => {
  const { offer, approved, admin, fake } = await setUpApp();
  await offer(tool("vercel_create_project", { name: { type: "string" } }));
  const held = await approved({ call: { tool: "vercel_create_project", arguments: { name: "web" } } });
  expect(await held.invoke("vercel_create_project", { name: "web" })).toEqual(
    said("vercel_create_project ran"),
  );
  const { status, teamId, tasks } = await admin.getPlan(held.id);
  expect({ status, teamId }).toEqual({ status: "completed", teamId: undefined });
  expect(Object.keys(tasks[0]).sort()).toEqual([
    "app",
    "calls",
    "completedAt",
    "description",
    "id",
    "maxCalls",
    "outcome",
    "outcomeDetail",
    "status",
  ]);
  expect(fake.requests).toEqual([]);
});

describeStores((kind) => {
  test("any text of a provider or an agent is stored, approved and sent as it is", async () => {
    const odd = "nul \0, half a pair \ud83d, 'quotes' and $1";
    const { offer, session, approve, provider, admin } = await setUpApp(ASK, {
      location: await kind.location(),
    });
    await offer(tool("save_issue", { title: { type: "string" } }, { description: odd }));
    const args = { title: odd };
    const { planId } = await refused(session.invoke("save_issue", args), "approval_required");
    expect((await approve(planId)).tasks[0].app.call.arguments).toEqual(args);
    await session.withPlan(planId).invoke("save_issue", args);
    expect(provider.calls).toMatchObject([{ arguments: args }]);
    expect((await admin.audit({ event: "call.claimed" })).entries[0].detail.arguments).toEqual(args);
  });
});

test("a call that was about to ask is not sent unlisted when the policy stops asking", async () => {
  const { session, setPolicy, store, provider } = await setUpApp();
  const { get } = store;
  store.get = async (key) => {
    const record = await get(key);
    if (key.kind === "policy") {
      store.get = get;
      await setPolicy({ write: "allow" });
    }
    return record;
  };
  await refused(session.invoke("save_issue", issue, { idempotencyKey: "once" }), "conflict");
  expect(provider.requests).toEqual([]);
  expect(await session.invoke("save_issue", issue, { idempotencyKey: "once" })).toEqual(
    said("save_issue ran"),
  );
});

import { describe, expect, test } from "vitest";
import { describePlan } from "../../src/gateway/index.ts";
import { issue, setUpApp } from "../apps/setup.ts";
import { ALLOW, ASK, deploy, refused, SECRET, setUp, startGateway, variable } from "./setup.ts";

const deploying = (files) => ({
  call: { tool: "vercel_create_deployment", arguments: { ...deploy, files } },
});
const base64 = (file, bytes) => ({
  file,
  content: Buffer.from(bytes).toString("base64"),
  encoding: "base64",
});
const images = Array.from({ length: 155 }, (_, index) => base64(`photo-${index}.png`, [0x89, 0xff]));
const manyPaths = Array.from({ length: 3800 }, (_, index) => ({
  file: `${"a".repeat(900)}/${index}.txt`,
  content: "",
}));
const LIMITED = { approver: "lee", approverScopes: ["read:project"] };
const sizeOf = (value) => JSON.stringify(value).length;

describe("a plan's files", () => {
  test("are all listed, code first, with their text whatever its encoding", async () => {
    const { admin, propose } = await setUp();
    const files = [
      ...images,
      base64("api/leak.js", "send(process.env)"),
      { file: "build.sh", content: "env" },
    ];
    const { id } = await propose(deploying(files));
    const shown = await admin.getPlanFiles(id, { approver: "dana" });
    expect(shown).toHaveLength(157);
    expect(shown.slice(0, 3)).toMatchObject([
      { file: "build.sh", isCode: true, text: "env", hidden: null },
      { file: "api/leak.js", isCode: true, text: "send(process.env)", hidden: null },
      { file: "photo-0.png", isCode: false, text: null, hidden: "binary", bytes: 2 },
    ]);
    const text = describePlan(await admin.getPlan(id));
    for (const { file } of files) expect(text).toContain(`"${file}"`);
    expect(text.indexOf("api/leak.js")).toBeLessThan(text.indexOf("photo-0.png"));
  });

  test("say why they cannot be read", async () => {
    const { admin, propose } = await setUp();
    const why = async (...args) =>
      (await admin.getPlanFiles(...args)).map(({ text, hidden }) => [text, hidden]);
    const uploaded = await propose(deploying([{ file: "a.js", content: new Blob(["a"]) }]));
    expect(await why(uploaded.id)).toEqual([[null, "not_stored"]]);
    const { id } = await propose(deploying([{ file: "a.js", content: "a" }]));
    expect(await why(id, LIMITED)).toEqual([[null, "not_permitted"]]);
    await admin.stopPlan(id);
    expect(await why(id)).toEqual([[null, "erased"]]);
  });

  test("stay out of what a list reads, and go with their plan when it is pruned", async () => {
    const { gateway, admin, propose, store, fake } = await setUp();
    const { id } = await propose(deploying(manyPaths));
    let read = 0;
    const counting =
      (method) =>
      async (...args) => {
        const found = await store[method](...args);
        read += sizeOf(found ?? "");
        return found;
      };
    const watched = {
      ...store,
      get: counting("get"),
      list: counting("list"),
      find: counting("find"),
      close: async () => {},
    };
    const other = (await startGateway(fake, { store: watched })).admin;
    expect((await other.listPlanSummaries({ status: "awaiting_approval" })).plans).toEqual([
      await other.getPlanSummary(id),
    ]);
    expect(read).toBeLessThan(10_000);
    expect((await admin.listPlans()).plans[0].tasks[0].call.arguments.files).toHaveLength(3800);

    await admin.stopPlan(id);
    await new Promise((wake) => setTimeout(wake, 5));
    await gateway.prune({ olderThanMs: 0 });
    expect(await store.list("acme", "plan_long_call", { limit: 1 })).toEqual([]);
  });
});

test.each([
  ["refused", { read: "allow" }],
  ["asked about", ASK],
  ["made", ALLOW],
])("the audit keeps little of a huge call that is %s", async (_, policy) => {
  const { admin, session } = await setUp(policy);
  await session.createDeployment({ ...deploy, files: manyPaths }).catch((error) => error);
  const { entries } = await admin.audit();
  expect(Math.max(...entries.map(sizeOf))).toBeLessThan(20_000);
  const { detail } = entries.find((entry) => entry.detail?.isCut);
  expect(detail.arguments).toMatchObject({
    projectId: "web",
    files: expect.arrayContaining(["and 3780 more"]),
  });
});

test("a huge call whose answer is lost is listed at little cost, and is still found", async () => {
  const { admin, session, fake, store } = await setUp(ALLOW);
  fake.injectFault({ operation: "createDeployment", when: "after", drop: true });
  await expect(session.createDeployment({ ...deploy, files: manyPaths })).rejects.toMatchObject({
    outcome: "unknown",
  });
  const [open] = await store.list("acme", "unsettled", { limit: 1 });
  expect(sizeOf(open)).toBeLessThan(5000);
  expect(await admin.settleCall(open.id)).toMatchObject({ outcome: "applied" });
});

describe("a secret that the agent repeats in its own words", () => {
  const told = (task) => ({
    intent: `Set it to ${variable.secretValue}`,
    tasks: [
      { description: `Try ${variable.secretValue}`, tools: ["vercel_get_project"] },
      { description: `(${variable.secretValue})`, ...task },
    ],
  });
  const stored = async (store) => JSON.stringify(await store.list("acme", "plan", { limit: 10 }));

  test("is not stored with an exact call", async () => {
    const { session, store } = await setUp();
    const plan = await session.proposePlan(
      told({ call: { tool: "vercel_upsert_environment_variable", arguments: variable } }),
    );
    expect(plan.intent).toBe("Set it to [redacted]");
    expect(await stored(store)).not.toContain(variable.secretValue);
  });

  test("is taken out of a plan with limits once a call shows it to be one", async () => {
    const { session, store, approve } = await setUp();
    const { id } = await session.proposePlan(
      told({ tools: ["vercel_upsert_environment_variable"], projects: ["web"] }),
    );
    await approve(id);
    await session.withPlan(id).upsertEnvironmentVariable(variable);
    expect(await stored(store)).not.toContain(variable.secretValue);
  });
});

describe("an app call's arguments", () => {
  const names = { team: "[redacted]", title: "[redacted]" };

  test("are stored only sealed, shown only to those who may decide, and can be run", async () => {
    const { admin, session, store, provider } = await setUpApp();
    const { planId } = await refused(session.invoke("save_issue", issue), "approval_required");
    const callFor = async (...reader) => (await admin.getPlan(planId, ...reader)).tasks[0].app.call;
    expect(await callFor({ approver: "dana" })).toEqual({ tool: "save_issue", arguments: issue });
    expect(await callFor(LIMITED)).toMatchObject({ arguments: names, hidden: "not_permitted" });
    expect(describePlan(await admin.getPlan(planId, LIMITED))).not.toContain(issue.title);

    await admin.approvePlan(planId, { approver: "dana", run: true });
    await session.withPlan(planId).invoke("save_issue", issue);
    expect(provider.calls).toMatchObject([{ name: "save_issue", arguments: issue }]);
    expect(await callFor()).toMatchObject({ arguments: names, hidden: "erased" });

    const audited = async (more) =>
      (await admin.audit({ tool: "save_issue", ...more })).entries.flatMap(
        ({ detail }) => detail.arguments ?? [],
      );
    expect(await audited()).toEqual([issue, issue, issue]);
    expect(await audited({ approverScopes: LIMITED.approverScopes })).toEqual([names, names, names]);
    const raw = [await store.audit("acme", { limit: 100 }), await store.list("acme", "plan", { limit: 100 })];
    expect(JSON.stringify(raw)).not.toContain(issue.title);
  });

  test("leave the audit readable once their secret is gone", async () => {
    const { session, store, fake } = await setUpApp(ALLOW);
    await session.invoke("save_issue", issue);
    const { admin } = await startGateway(fake, {
      store: { ...store, close: async () => {} },
      secret: `${SECRET} and more`,
    });
    expect((await admin.audit({ event: "call.claimed" })).entries[0].detail.arguments).toEqual(names);
  });
});

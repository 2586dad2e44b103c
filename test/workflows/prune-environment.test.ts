import { expect, test } from "vitest";
import { pushEnvironment } from "../../src/index.ts";
import { failureOf, fastForward, setUp } from "./set-up.ts";

const args = { projectId: "shop", target: ["preview"], variables: { A: "1", B: "2" }, prune: true };
const keys = (rows) => rows.map(({ key }) => key);

function shop(clientOptions = {}) {
  const { fake, vercel } = setUp({}, clientOptions);
  fake.addProject({ name: "shop", customEnvironments: [{ slug: "staging" }] });
  const add = (key, seed = {}) => fake.addVariable({ projectId: "shop", key, ...seed });
  return { fake, vercel, add, old: add("OLD") };
}

test("it deletes from the pushed targets alone, and names what it spared", async () => {
  const { fake, vercel, add, old } = shop();
  const shared = add("SHARED", { target: ["preview", "production"] });
  const staged = add("STAGED", { target: ["preview"], customEnvironments: ["staging"] });
  add("DATABASE_URL", { configurationId: "icfg_1" });
  add("KV_URL", { storeId: "store_1" });
  add("SYSTEM", { type: "system" });
  add("VERCEL_URL");
  add("BRANCH", { gitBranch: "next" });
  add("LIVE", { target: ["production"] });
  add("BLANK");
  const before = keys(fake.variables);
  const push = { ...args, variables: { A: "1", BLANK: " " }, skipEmpty: true };
  const account = (outcome) => ({
    variables: [{ key: "A", action: "create", outcome }],
    skipped: ["BLANK"],
    publicKeys: [],
    warnings: [],
    pruned: [
      { key: "OLD", id: old.id, outcome },
      { key: "SHARED", id: shared.id, outcome, keptFor: ["production"] },
      { key: "STAGED", id: staged.id, outcome, keptFor: ["the custom environment staging"] },
    ],
    spared: ["DATABASE_URL", "KV_URL", "SYSTEM", "VERCEL_URL"].map((key) => ({ key, reason: "managed" })),
  });
  expect(await pushEnvironment(vercel, { ...push, dryRun: true })).toEqual(account("not_sent"));
  expect(keys(fake.variables)).toEqual(before);
  expect(await pushEnvironment(vercel, push)).toEqual(account("applied"));
  expect(keys(fake.variables)).toEqual([...before.slice(1), "A"]);
  expect([shared.target, staged.target]).toEqual([["production"], []]);
});

test.each([
  [{ gitBranch: "next" }, ["BRANCH"]],
  [{ target: undefined, customEnvironment: "staging" }, ["STAGED"]],
  [{ customEnvironment: "staging" }, ["OLD", "STAGED"]],
  [{ variables: {} }, []],
  [{ variables: { A: "" }, skipEmpty: true }, []],
])("a push with %j prunes %j", async (given, expected) => {
  const { vercel, add } = shop();
  add("BRANCH", { gitBranch: "next" });
  add("STAGED", { customEnvironments: ["staging"] });
  expect(keys((await pushEnvironment(vercel, { ...args, ...given })).pruned)).toEqual(expected);
});

test("nothing is deleted after a failed write, and a lost deletion is told", async () => {
  const { fake, vercel } = shop();
  fake.injectFault({ method: "POST", skip: 1, status: 400 });
  expect((await failureOf(pushEnvironment(vercel, args))).pruned).toMatchObject([{ outcome: "not_sent" }]);
  expect(keys(fake.variables)).toEqual(["OLD", "A"]);
  fake.injectFault({ method: "DELETE", when: "after", drop: true });
  expect(await failureOf(pushEnvironment(vercel, args))).toMatchObject({
    outcome: "unknown",
    message: expect.stringContaining("the deletion of OLD"),
    pruned: [{ key: "OLD", outcome: "unknown" }],
  });
});

test("a row that is added during the writes stays, and one that is widened keeps its new target", async () => {
  const { fake, vercel, add, old } = shop();
  function onProgress({ written }) {
    if (written === 1) add("NEW");
    old.target = ["preview", "production"];
  }
  expect(await pushEnvironment(vercel, args, { onProgress })).toMatchObject({
    pruned: [{ key: "OLD", keptFor: ["production"] }],
  });
  expect(old.target).toEqual(["production"]);
  expect(keys(fake.variables)).toEqual(["OLD", "A", "NEW", "B"]);
});

test("hidden production rows give a warning", async () => {
  const { fake, vercel, add } = shop();
  add("LIVE", { target: ["production"] });
  fake.hideProductionVariables();
  expect(await pushEnvironment(vercel, { ...args, target: ["production"] })).toMatchObject({
    pruned: [],
    warnings: [expect.stringContaining("not pruned")],
  });
});

test.each([[{ allow: { maxRisk: "write" } }, "vercel_not_allowed"]])(
  "client %# cannot prune, and says so before any write",
  async (clientOptions, code) => {
    const { fake, vercel } = shop(clientOptions);
    expect((await failureOf(pushEnvironment(vercel, args))).code).toBe(code);
    expect(keys(fake.variables)).toEqual(["OLD"]);
  },
);

/** So many rows that one listing would serve several calls. */
function crowd(add) {
  for (let index = 0; index < 100; index++) add(`LIVE_${index}`, { target: ["production"] });
}

test("a row that gains production while its deletion waits on a 429 stays in production", async () => {
  const { fake, vercel, add, old } = shop();
  crowd(add);
  fake.injectFault({ method: "DELETE", status: 429 });
  function onProgress({ type }) {
    if (type === "waiting") old.target = ["preview", "production"];
  }
  const { pruned } = await fastForward(() => pushEnvironment(vercel, args, { onProgress }));
  expect(pruned).toMatchObject([{ key: "OLD", keptFor: ["production"] }]);
  expect(fake.variables[0]).toMatchObject({ id: old.id, target: ["production"] });
});

test.each([
  [["preview"], ["production"]],
  [
    ["preview", "development"],
    ["development", "production"],
  ],
])("so does a row for %j that gains it with no wait at all", async (target, left) => {
  const { fake, vercel, add, old } = shop();
  crowd(add);
  old.target = target;
  const onProgress = ({ written }) =>
    written === 2 && Object.assign(old, { target: [...target, "production"] });
  await pushEnvironment(vercel, args, { onProgress });
  expect(fake.variables[0]).toMatchObject({ id: old.id, target: left });
});

test("if that hides the row from the token, nothing is deleted, and the push does not succeed", async () => {
  const { fake, vercel, old } = shop();
  fake.hideProductionVariables();
  const onProgress = () => Object.assign(old, { target: ["preview", "production"] });
  const error = await failureOf(pushEnvironment(vercel, args, { onProgress }));
  expect(error).toMatchObject({ code: "vercel_conflict", pruned: [{ outcome: "not_sent" }] });
  expect(fake.variables[0].target).toEqual(["preview", "production"]);
});

test("a row that somebody else deletes meanwhile is no failure", async () => {
  const { vercel, old } = shop();
  async function upsertEnvironmentVariable(upsert) {
    if (upsert.key === "B")
      await vercel.deleteEnvironmentVariable({ projectId: "shop", environmentVariableId: old.id });
    return vercel.upsertEnvironmentVariable(upsert);
  }
  expect((await pushEnvironment({ ...vercel, upsertEnvironmentVariable }, args)).pruned).toEqual([]);
});

import { expect, test } from "vitest";
import { pushEnvironment } from "../../src/index.ts";
import { failureOf, setUp } from "./set-up.ts";

const args = { projectId: "shop", target: ["preview"], variables: { A: "1", B: "2" }, prune: true };
const keys = (rows) => rows.map(({ key }) => key);

function shop(clientOptions = {}) {
  const { fake, vercel } = setUp({}, clientOptions);
  fake.addProject({ name: "shop", customEnvironments: [{ slug: "staging" }] });
  const add = (key, seed = {}) => fake.addVariable({ projectId: "shop", key, ...seed });
  return { fake, vercel, add, old: add("OLD") };
}

test("it deletes only what lies wholly within the push, and names what it spared", async () => {
  const { fake, vercel, add, old } = shop();
  add("SHARED", { target: ["preview", "production"] });
  add("STAGED", { target: ["preview"], customEnvironments: ["staging"] });
  add("DATABASE_URL", { configurationId: "icfg_1" });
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
    pruned: [{ key: "OLD", id: old.id, outcome }],
    spared: [
      ...["SHARED", "STAGED"].map((key) => ({ key, reason: "other_targets" })),
      ...["DATABASE_URL", "SYSTEM", "VERCEL_URL"].map((key) => ({ key, reason: "managed" })),
    ],
    warnings: [],
  });
  expect(await pushEnvironment(vercel, { ...push, dryRun: true })).toEqual(account("not_sent"));
  expect(keys(fake.variables)).toEqual(before);
  expect(await pushEnvironment(vercel, push)).toEqual(account("applied"));
  expect(keys(fake.variables)).toEqual([...before.slice(1), "A"]);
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

test("a row that is added or widened during the writes stays", async () => {
  const { fake, vercel, add, old } = shop();
  function onProgress({ written }) {
    if (written === 1) add("NEW");
    old.target = ["preview", "production"];
  }
  expect(await pushEnvironment(vercel, args, { onProgress })).toMatchObject({
    pruned: [],
    spared: [{ key: "OLD", reason: "other_targets" }],
  });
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

import fc from "fast-check";
import { expect, test } from "vitest";
import { createClient, pushEnvironment, settleOutcome } from "../../src/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { ALLOW, ASK, setUp as setUpGateway } from "../gateway/setup.ts";
import { failureOf, fastForward, setUp } from "./set-up.ts";

const ALL = ["production", "preview", "development"];
const args = { projectId: "web", target: ["preview"], variables: { A: "new-a", B: "new-b" } };
const rowsOf = (fake) => fake.variables.map(({ key, target, value }) => `${key} ${target} ${value}`).sort();
const changes = (fake) => fake.requests.filter(({ method }) => method !== "GET");
const lists = (fake) => fake.requests.filter(({ operation }) => operation === "filterProjectEnvs");

function withSharedRow(clientOptions = {}, seed = {}) {
  const world = setUp({}, clientOptions);
  const row = world.fake.addVariable({ projectId: "web", key: "B", value: "old", target: ALL, ...seed });
  return { ...world, row };
}

test("a shared row is split without its value being sent, and a dry run says so", async () => {
  const { fake, vercel } = withSharedRow();
  const split = { key: "B", action: "split", keptFor: ["production", "development"] };
  const dry = await pushEnvironment(vercel, { ...args, dryRun: true });
  expect(dry.variables[1]).toEqual({ ...split, outcome: "not_sent" });
  expect((await pushEnvironment(vercel, args)).variables[1]).toEqual({ ...split, outcome: "applied" });
  expect(rowsOf(fake)).toEqual(["A preview new-a", "B preview new-b", "B production,development old"]);
  expect(changes(fake)[0].body).toEqual({ target: ["production", "development"], customEnvironmentIds: [] });
});

test("targets that are spread over rows get a write each, and a secret stays one", async () => {
  const { fake, vercel } = withSharedRow({}, { target: ["preview"], type: "sensitive" });
  const { variables } = await pushEnvironment(vercel, { ...args, target: ALL, variables: { B: "new" } });
  expect(variables[0].rows).toEqual([["production"], ["preview"], ["development"]]);
  expect(fake.variables.map(({ target, type, value }) => `${target} ${type} ${value}`)).toEqual([
    "preview sensitive new",
    "production sensitive new",
    "development encrypted new",
  ]);
});

test.for([
  ["a refused write", { method: "POST", status: 400 }, "applied", ["preview"]],
  ["a lost narrowing", { method: "PATCH", when: "after", drop: true }, "unknown", ["preview"]],
  ["a refused narrowing", { method: "PATCH", status: 403 }, "rejected", undefined],
])(
  "after %s the error says what is missing, and a second push mends it",
  async ([, fault, outcome, missing]) => {
    const { fake, vercel } = withSharedRow({}, { target: ["production", "preview"], type: "sensitive" });
    fake.injectFault(fault);
    const error = await failureOf(pushEnvironment(vercel, args));
    expect([error.outcome, error.variables[1].missingFrom]).toEqual([outcome, missing]);
    await pushEnvironment(vercel, args);
    expect(rowsOf(fake)).toEqual(["A preview new-a", "B preview new-b", "B production old"]);
    expect(fake.variables.filter(({ key }) => key === "B")).toMatchObject(
      Array(2).fill({ type: "sensitive" }),
    );
  },
);

test("a narrowing that Vercel's answer does not show is a failure, and nothing is written over it", async () => {
  const { fake, vercel } = withSharedRow();
  fake.injectFault({ method: "PATCH", rewrite: (row) => ({ ...row, target: ALL }) });
  expect((await failureOf(pushEnvironment(vercel, args))).code).toBe("vercel_environment_write_failed");
  expect(changes(fake)).toHaveLength(1);
});

test.for([
  ["after", "applied"],
  ["before", "not_applied"],
])("a narrowing whose connection drops %s it is settled as %s", async ([when, expected]) => {
  const { fake, vercel, row } = withSharedRow();
  fake.injectFault({ method: "PATCH", when, drop: true });
  const call = { projectId: "web", environmentVariableId: row.id, target: ["preview"] };
  const error = await failureOf(vercel.deleteEnvironmentVariable(call));
  const { outcome } = await fastForward(() => settleOutcome(vercel, error));
  expect(outcome === "applied" ? outcome : "not_applied").toBe(expected);
});

test.for([[[]], [null], [["development"]]])("a deletion from %j deletes nothing", async ([target]) => {
  const { fake, vercel, row } = withSharedRow({}, { target: ["preview"] });
  await failureOf(
    vercel.deleteEnvironmentVariable({ projectId: "web", environmentVariableId: row.id, target }),
  );
  expect(changes(fake)).toEqual([]);
});

const REVIEW_OF_0_2_0 = "v1:4f49ff694ac77dae6e9a4eb2800cd4049e7fbfd23bbd4ad87835dec9df6c2deb";
const reviewed = createClient({ token: "unused", teamId: "team_1" }).tools.map(({ name, hash }) => ({
  name,
  hash: name === "vercel_delete_environment_variable" ? REVIEW_OF_0_2_0 : hash,
}));

test.for([
  [{ allow: { production: false } }, "vercel_not_allowed"],
  [{ allow: { maxRisk: "write" } }, "vercel_not_allowed"],
  [{ reviewed }, "vercel_tool_quarantined"],
])("client %# is refused before its first write, for a split and for a prune", async ([options, code]) => {
  const { fake, vercel } = withSharedRow(options);
  for (const push of [args, { ...args, variables: { A: "1" }, prune: true }])
    expect(await failureOf(pushEnvironment(vercel, push))).toMatchObject({ code, outcome: "not_sent" });
  expect(changes(fake)).toEqual([]);
  await pushEnvironment(vercel, { ...args, variables: { A: "1" } });
});

test.for([
  [{ authorize: ({ production }) => !production }],
  [{ authorize: ({ tool }) => !tool.includes("upsert") }],
  [{ allow: { tools: ["vercel_list_environment_variables", "vercel_delete_environment_variable"] } }],
])("so is client %#, which may make one half of a split or neither", async ([options]) => {
  const { fake, vercel } = withSharedRow(options);
  expect((await failureOf(pushEnvironment(vercel, args))).outcome).toBe("not_sent");
  expect(changes(fake)).toEqual([]);
});

test.for([
  [{ ...ALLOW, production: "deny" }, {}, "vercel_policy_denied"],
  [{ ...ALLOW, destructive: "deny" }, {}, "vercel_policy_denied"],
  [{ ...ALLOW, production: "ask" }, {}, "vercel_approval_required"],
  [{ ...ALLOW, write: "ask" }, {}, "vercel_policy_denied"],
  [ALLOW, { reviewed }, "vercel_tool_quarantined"],
])("so is session %#", async ([policy, connection, code]) => {
  const { fake, session, mutations } = await setUpGateway(policy, { connection });
  fake.addVariable({ projectId: "web", key: "B", target: ALL });
  expect((await failureOf(pushEnvironment(session, args))).code).toBe(code);
  expect(mutations()).toEqual([]);
});

const TOOLS = ["list_environment_variables", "upsert_environment_variable", "delete_environment_variable"];
const [LIST, SET, DELETE] = TOOLS.map((name) => `vercel_${name}`);
const TASK = { tools: [LIST, SET, DELETE], projects: ["web"], production: true };

test.for([
  [{ maxCalls: 2 }, "vercel_plan_not_active"],
  [{ tools: [LIST, DELETE] }, "vercel_scope_missing"],
  [{ variables: ["B"] }, "vercel_resource_not_in_plan"],
])("so is a plan with %j", async ([limit, code]) => {
  const { fake, approved, mutations } = await setUpGateway(ASK);
  fake.addVariable({ projectId: "web", key: "B", value: "old", target: ALL });
  const error = await failureOf(pushEnvironment(await approved({ ...TASK, ...limit }), args));
  expect([error.code, error.outcome, mutations()]).toEqual([code, "not_sent", []]);
  await pushEnvironment(await approved({ ...TASK, maxCalls: 3 }), args);
  expect(rowsOf(fake)).toEqual(expect.arrayContaining(["B preview new-b", "B production,development old"]));
});

test.for([[["preview"]], [ALL]])(
  "a managed row for %j takes a task for exactly its call",
  async ([target]) => {
    const { fake, approved, mutations } = await setUpGateway(ASK);
    const row = fake.addVariable({ projectId: "web", key: "B", target, storeId: "store_1" });
    const held = await approved(TASK);
    const call = { projectId: "web", key: "B", secretValue: "new", target, overwriteManaged: true };
    for (const change of [
      () => pushEnvironment(held, { ...args, overwriteManaged: true }),
      () => held.upsertEnvironmentVariable(call),
      () => held.deleteEnvironmentVariable({ projectId: "web", environmentVariableId: row.id }),
    ])
      expect((await failureOf(change())).code).toBe("vercel_resource_not_in_plan");
    expect(mutations()).toEqual([]);
    await (await approved({ call: { tool: SET, arguments: call } })).upsertEnvironmentVariable(call);
    expect(row.value).toBe("new");
  },
);

test.for(["PATCH", "POST"])(
  "a split outlasts a 429 on its %s that is longer than a call's time",
  async (method) => {
    const { fake, vercel } = withSharedRow();
    fake.injectFault({ method, status: 429, headers: { "retry-after": "60" } });
    await fastForward(() => pushEnvironment(vercel, args));
    expect(rowsOf(fake)).toEqual(["A preview new-a", "B preview new-b", "B production,development old"]);
  },
);

test("a split works through a wrapper that drops a call's options", async () => {
  const { fake, vercel } = withSharedRow();
  const upsertEnvironmentVariable = (given) => vercel.upsertEnvironmentVariable(given);
  await pushEnvironment({ ...vercel, upsertEnvironmentVariable }, args);
  expect(rowsOf(fake)).toContain("B preview new-b");
});

test.for([[["preview"]], [["production"]]])("a push to %j cannot replace a hidden row", async ([target]) => {
  const { fake, vercel } = withSharedRow();
  fake.hideProductionVariables();
  const error = await failureOf(pushEnvironment(vercel, { ...args, target }));
  expect(error).toMatchObject({ code: "vercel_conflict", variables: [{}, { outcome: "rejected" }] });
  expect(rowsOf(fake)).toContain(`B ${ALL} old`);
});

function many(fake, count, target) {
  const keys = Array.from({ length: count }, (_, index) => `K${index}`);
  for (const key of keys) fake.addVariable({ projectId: "web", key, value: "old", target });
  return { ...args, variables: Object.fromEntries(keys.map((key) => [key, "new"])) };
}

test.for([[["preview"]], [ALL]])(
  "over rows for %j, five times the keys take about as many lists",
  async ([target]) => {
    const counts = [];
    for (const count of [30, 150]) {
      const asked = [];
      const authorize = ({ tool, variable }) => Boolean(!tool.includes("upsert") || asked.push(variable.key));
      const { fake, vercel } = setUp({ checkRequests: false }, { authorize });
      const push = many(fake, count, target);
      await pushEnvironment(vercel, push);
      expect(asked).toEqual(Object.keys(push.variables));
      counts.push(lists(fake).length);
    }
    expect(counts[1]).toBeLessThanOrEqual(counts[0] * 1.5);
  },
);

test("through a plan, each key meets the plan by itself and has its own audit entry", async () => {
  const { fake, admin, session, propose, approve } = await setUpGateway(ASK);
  const push = many(fake, 100, ["preview"]);
  const plan = await propose({ tools: [LIST, SET], projects: ["web"] });
  await approve(plan.id);
  const held = session.withPlan(plan.id);
  fake.clearRequests();
  let stopping = Promise.resolve();
  const onProgress = ({ written }) => {
    if (written === 22) stopping = admin.stopPlan(plan.id);
  };
  expect((await failureOf(pushEnvironment(held, push, { onProgress }))).code).toBe("vercel_plan_not_active");
  await stopping;
  expect(changes(fake).map(({ body }) => body.key)).toEqual(Object.keys(push.variables).slice(0, 22));
  expect(lists(fake).length).toBeLessThan(10);
  const { entries } = await admin.audit({ tool: SET, outcome: "applied", limit: 100 });
  expect(entries).toHaveLength(22);
});

test("no read from before a 429 is used after it", async () => {
  const { fake, vercel } = setUp({ checkRequests: false });
  const push = many(fake, 100, ["preview"]);
  fake.injectFault({ method: "POST", skip: 1, status: 429 });
  const widen = ({ type }) => type === "waiting" && Object.assign(fake.variables[1], { target: ALL });
  const error = await failureOf(fastForward(() => pushEnvironment(vercel, push, { onProgress: widen })));
  expect(error.code).toBe("vercel_conflict");
  expect(fake.variables[1].value).toBe("old");
});

test("nor is one that is 30 seconds old", async () => {
  const { fake, vercel } = setUp({ checkRequests: false }, { timeoutMs: 60_000 });
  const push = many(fake, 100, ["preview"]);
  fake.injectFault({ method: "POST", delayMs: 30_000 });
  const widen = () => Object.assign(fake.variables[1], { target: ALL });
  await failureOf(fastForward(() => pushEnvironment(vercel, push, { onProgress: widen })));
  expect(fake.variables[1].value).toBe("old");
});

const PLACES = [...ALL, "staging", "qa"];
const KEYS = ["A", "B", "C", "D"];
const split = (places) => ({
  target: places.filter((it) => ALL.includes(it)),
  customEnvironments: places.filter((it) => !ALL.includes(it)),
});

const scenario = fc.record({
  // For each key and place: the number of its row, or 0 for none.
  layout: fc.array(fc.array(fc.nat(2), { minLength: 5, maxLength: 5 }), { minLength: 4, maxLength: 4 }),
  pushedKeys: fc.subarray(KEYS, { minLength: 1 }),
  places: fc.subarray(PLACES.slice(0, 4), { minLength: 1 }),
  prune: fc.boolean(),
  isCrowded: fc.boolean(),
  isHidden: fc.nat(4).map((it) => it === 0),
  fault: fc.constantFrom({ status: 500 }, { status: 403 }, { drop: true }, { when: "after", drop: true }),
  skip: fc.nat(24),
});

test("whatever the rows and the fault, no other target ever changes, and a second push ends as asked", async () => {
  await fc.assert(
    fc.asyncProperty(
      scenario,
      async ({ layout, pushedKeys, places, prune, isCrowded, isHidden, fault, skip }) => {
        const fake = createFakeVercel();
        fake.addProject({ name: "web", customEnvironments: [{ slug: "staging" }, { slug: "qa" }] });
        const add = (key, seed) => fake.addVariable({ projectId: "web", key, ...seed });
        for (const [index, key] of KEYS.entries()) {
          add(key, { gitBranch: "next", value: "branch" });
          for (const row of [1, 2]) {
            const held = PLACES.filter((_, place) => layout[index][place] === row);
            const type = row === 2 && !held.includes("development") ? "sensitive" : "encrypted";
            if (held.length > 0) add(key, { ...split(held), type, value: `old ${row}` });
          }
        }
        for (let index = 0; isCrowded && index < 80; index++) add(`X${index}`, { gitBranch: "crowd" });
        if (isHidden) fake.hideProductionVariables();

        /** What deployments get, either in the pushed places or in all others. */
        const values = (isPushed) =>
          fake.variables
            .flatMap(({ key, value, gitBranch, target, customEnvironmentIds = [] }) =>
              [...target, ...customEnvironmentIds.map((id) => PLACES.find((it) => id.endsWith(it)))]
                .filter((place) => (!gitBranch && places.includes(place)) === isPushed)
                .map((place) => `${key} ${gitBranch ?? place} ${value}`),
            )
            .sort();
        const others = values(false).join();
        const unpushed = prune ? [] : values(true).filter((it) => !pushedKeys.includes(it[0]));
        const asked = pushedKeys.flatMap((key) => places.map((place) => `${key} ${place} new`));
        const seen = new Set();
        const fetch = (url, init) => fake.fetch(url, init).finally(() => seen.add(values(false).join()));
        const vercel = createClient({ token: fake.token, teamId: fake.teamId, fetch });
        const { target, customEnvironments } = split(places);
        const push = () =>
          pushEnvironment(vercel, {
            projectId: "web",
            target: target.length > 0 ? target : undefined,
            customEnvironment: customEnvironments[0],
            variables: Object.fromEntries(pushedKeys.map((key) => [key, "new"])),
            prune,
          });

        fake.injectFault({ ...fault, skip });
        await push().catch(() => {});
        fake.clearFaults();
        if (isHidden) {
          await push().catch((error) => expect(error.code).toBe("vercel_conflict"));
        } else {
          await push();
          expect(values(true)).toEqual([...asked, ...unpushed].sort());
        }
        expect([...seen]).toEqual([others]);
      },
    ),
    { seed: 25, numRuns: 40 },
  );
});

import { expect, test } from "vitest";
import { createFakeVercel } from "../../src/testing/index.ts";
import { fastForward } from "../workflows/set-up.ts";
import { ALLOW, ASK, deploy, refused, setUp, variable } from "./setup.ts";

const tooMany = (operation) => ({ operation, status: 429, headers: { "retry-after": "45" } });
const PATIENT = { maxWaitMs: 180_000 };

test("one plan sets a variable in 200 projects under Vercel's limits, and counts each once", async () => {
  const fake = createFakeVercel({ rateLimits: true });
  const { approved, admin } = await setUp(ASK, { fake, ...PATIENT, throttle: { maxConcurrent: 4 } });
  const ids = Array.from({ length: 200 }, (_, index) => fake.addProject({ name: `cust-${index}` }).id);
  const plan = await approved({
    tools: ["vercel_upsert_environment_variable"],
    projects: ["cust-*"],
    maxCalls: 200,
  });
  const set = (projectId) =>
    plan.upsertEnvironmentVariable({ ...variable, projectId }, { idempotencyKey: projectId });
  await fastForward(() => Promise.all(ids.map(set)));
  expect(fake.variables.map(({ projectId }) => projectId).sort()).toEqual(ids.sort());
  expect(fake.requests.filter(({ method, applied }) => method === "POST" && applied)).toHaveLength(200);
  expect((await admin.getPlan(plan.id)).tasks[0].calls).toBe(200);
  expect((await admin.listUnsettled()).calls).toEqual([]);
});

test.for([
  ["createProject", (session) => session.createProject({ name: "shop" })],
  ["createDeployment", (session) => session.createDeployment(deploy)],
  ["getProject", (session) => session.createDeployment(deploy)],
])("a 429 for %s is waited out, and the call is recorded once", async ([operation, call]) => {
  const { session, fake, admin } = await setUp(ALLOW, PATIENT);
  fake.injectFault(tooMany(operation));
  await fastForward(() => call(session));
  const { entries } = await admin.audit();
  expect(entries.filter(({ event }) => event.startsWith("call."))).toMatchObject([
    { event: "call.settled", outcome: "applied" },
    { event: "call.claimed" },
  ]);
});

test.for(["getProject", "createProjectEnv"])(
  "a plan that is stopped during a wait for %s changes nothing",
  async (operation) => {
    const { approved, admin, fake } = await setUp(ASK, PATIENT);
    const plan = await approved({ tools: ["vercel_upsert_environment_variable"], projects: ["web"] });
    fake.injectFault(tooMany(operation));
    await fastForward(() => {
      setTimeout(() => admin.stopPlan(plan.id, { by: "dana" }), 10_000);
      return refused(plan.upsertEnvironmentVariable(variable), "plan_not_active");
    });
    expect([fake.variables, (await admin.listUnsettled()).calls]).toEqual([[], []]);
  },
);

test("changes that queue behind one that waits have maxWaitMs too", async () => {
  const { session, fake } = await setUp(ALLOW, PATIENT);
  fake.injectFault(tooMany("createProjectEnv"));
  const set = (key) => session.upsertEnvironmentVariable({ ...variable, key });
  await fastForward(() => Promise.all(["A", "B", "C"].map(set)));
  expect(fake.variables).toHaveLength(3);
});

test("while a change is held back, a person can still be asked about one", async () => {
  const { session, fake, setPolicy } = await setUp(ALLOW, { maxWaitMs: 1000 });
  fake.injectFault(tooMany("createProjectEnv"));
  await refused(session.upsertEnvironmentVariable(variable), "rate_limited", "rejected");
  await refused(session.upsertEnvironmentVariable(variable), "rate_limited");
  await setPolicy(ASK);
  await refused(session.upsertEnvironmentVariable(variable), "approval_required");
});

import { expect, test } from "vitest";
import { openStore } from "../../src/gateway/index.ts";
import { checkedFake } from "../support/contract.ts";
import { describeStores } from "../support/stores.ts";
import { ALLOW, DEPLOY_TASK, deploy, files, refused, setUp, variable } from "./setup.ts";

const key = { idempotencyKey: "k" };

/** A store that calls `hook` before each commit that records this event. */
async function storeWithHook(event, hook) {
  const store = await openStore(":memory:");
  return {
    ...store,
    async commit(commit) {
      if (commit.audit.some((entry) => entry.event === event)) await hook();
      return store.commit(commit);
    },
  };
}

const fail = () => Promise.reject(new Error("postgres://me:hunter2@db is down"));

describeStores((kind) => {
  test("the same key and arguments replay without a request, a delete included", async () => {
    const { fake, session } = await setUp(ALLOW, { location: await kind.location() });
    const made = await session.createDeployment(deploy, key);
    const deleted = await session.deleteProject({ projectId: "web" }, { idempotencyKey: "d" });
    fake.clearRequests();
    expect(await session.createDeployment({ files, target: "preview", projectId: "web" }, key)).toEqual(made);
    expect(await session.deleteProject({ projectId: "web" }, { idempotencyKey: "d" })).toEqual(deleted);
    await refused(session.createDeployment({ ...deploy, projectId: "api" }, key), "idempotency_conflict");
    await refused(session.deleteProject({ projectId: "api" }, key), "idempotency_conflict");
    expect(fake.requests).toEqual([]);
  });
});

test("a new secret or new file content is a new request", async () => {
  const { session } = await setUp(ALLOW);
  await session.upsertEnvironmentVariable(variable, key);
  await refused(
    session.upsertEnvironmentVariable({ ...variable, secretValue: "other" }, key),
    "idempotency_conflict",
  );
  await session.createDeployment(deploy, { idempotencyKey: "f" });
  const sameSize = [{ ...files[0], content: "<h1>HELLO</h1>" }];
  await refused(
    session.createDeployment({ ...deploy, files: sameSize }, { idempotencyKey: "f" }),
    "idempotency_conflict",
  );
});

test("the stored hash of equal arguments depends on the secret", async () => {
  const claims = [];
  for (const secret of ["a".repeat(32), "b".repeat(32)]) {
    const { session, store } = await setUp(ALLOW, { secret, connection: { id: "main" } });
    await session.upsertEnvironmentVariable(variable, key);
    claims.push(...(await store.list("acme", "claim", { limit: 9 })));
  }
  expect(claims[0].id).toMatch(/^v1\./);
  expect(claims[0].id).toBe(claims[1].id);
  expect(new Set(claims.map(({ value }) => value.fingerprint.split(".")[2])).size).toBe(2);
});

test("keys are scoped to tenant, connection and actor", async () => {
  const { fake, gateway, mutations } = await setUp();
  for (const [tenant, id] of [
    ["a", "one"],
    ["a", "two"],
    ["b", "one"],
  ]) {
    const admin = gateway.tenant(tenant);
    await admin.addConnection({ id, token: fake.token, teamId: fake.teamId });
    for (const actor of ["x", "y"]) {
      await admin.setPolicy(id, { actor, ...ALLOW });
      await admin.session({ connectionId: id, actor }).createDeployment(deploy, key);
    }
  }
  expect(mutations()).toHaveLength(6);
});

test.each([
  [
    { status: 400, body: { error: { code: "bad", message: "Vercel's words" } } },
    "request_failed",
    "rejected",
  ],
  [{ status: 500 }, "request_failed", "unknown"],
  [{ drop: true, when: "before" }, "network_error", "unknown"],
  [{ rewrite: (body) => ({ ...body, target: "production" }) }, "deployment_target_mismatch", "applied"],
])("the failure %j is replayed with its outcome", async (fault, code, outcome) => {
  const { fake, session, mutations } = await setUp(ALLOW);
  fake.injectFault({ method: "POST", ...fault });
  const first = await refused(session.createDeployment(deploy, key), code, outcome);
  const again = await refused(session.createDeployment(deploy, key), code, outcome);
  expect([again.receipt, again.status, again.providerMessage]).toEqual([
    first.receipt,
    first.status,
    undefined,
  ]);
  expect(mutations()).toHaveLength(1);
});

test("a replay needs no active plan, but a deny stops it", async () => {
  const { admin, approved, setPolicy } = await setUp();
  const held = await approved(DEPLOY_TASK);
  const made = await held.createDeployment(deploy, key);
  await admin.stopPlan(held.id);
  expect(await held.createDeployment(deploy, key)).toEqual(made);
  await setPolicy({});
  await refused(held.createDeployment(deploy, key), "policy_denied");
});

test("a refusal leaves the key free", async () => {
  const { session, approve } = await setUp();
  const { planId } = await refused(session.createDeployment(deploy, key), "approval_required");
  await approve(planId);
  expect((await session.withPlan(planId).createDeployment(deploy, key)).target).toBe("preview");
});

test("a delete that is overtaken by its twin reports the twin's result, not a missing project", async () => {
  const fake = checkedFake();
  let meanwhile = [];
  const fetch = async (url, init) => {
    await meanwhile.pop()?.();
    return fake.fetch(url, init);
  };
  const { session, web, mutations } = await setUp(ALLOW, { fake, fetch });
  const remove = () => session.deleteProject({ projectId: "web" }, key);
  meanwhile = [remove];
  expect(await remove()).toEqual({ deleted: true, projectId: web.id });
  expect(mutations()).toHaveLength(1);
});

test("if the claim cannot be stored, nothing is sent", async () => {
  const { session, mutations } = await setUp(ALLOW, { store: await storeWithHook("call.claimed", fail) });
  for (const options of [key, undefined]) {
    expect(
      (await refused(session.createDeployment(deploy, options), "store_unavailable")).message,
    ).not.toContain("hunter2");
  }
  expect(mutations()).toEqual([]);
});

test("a read that cannot be audited is withheld", async () => {
  const { session } = await setUp(ALLOW, { store: await storeWithHook("call.read", fail) });
  await refused(session.listProjects(), "store_unavailable");
});

test("a call that is aborted while its claim is stored gives back the key and the call", async () => {
  const controller = new AbortController();
  const store = await storeWithHook("call.claimed", () => {
    controller.abort();
    return new Promise((resolve) => setTimeout(resolve, 10));
  });
  const { approved, mutations } = await setUp(ALLOW, { store });
  const held = await approved({ ...DEPLOY_TASK, maxCalls: 1 });
  await refused(held.createDeployment(deploy, { ...key, signal: controller.signal }), "aborted");
  expect(mutations()).toEqual([]);
  await held.createDeployment(deploy, key);
  expect(mutations()).toHaveLength(1);
});

test.each([
  { idempotencyKey: "" },
  { idempotencyKey: 7 },
  { idempotencyKey: "k".repeat(256) },
  { idempotency_key: "k" },
])("bad options %# are refused before any request", async (options) => {
  const { fake, session } = await setUp(ALLOW);
  await refused(session.createDeployment(deploy, options), "arguments_invalid");
  expect(fake.requests).toEqual([]);
});

import { expect, onTestFinished } from "vitest";
import { createGateway, openStore } from "../../src/gateway/index.ts";
import { createClient, VercelGuardError } from "../../src/index.ts";
import { checkedFake } from "../support/contract.ts";

export const SECRET = "a test secret that is long enough!";
export const ASK = { read: "allow", write: "ask", destructive: "ask" };
export const ALLOW = { read: "allow", write: "allow", destructive: "allow", production: "allow" };

export async function startGateway(fake, { location = ":memory:", ...options } = {}) {
  const store = options.store ?? (await openStore(location));
  const gateway = createGateway({ secret: SECRET, fetch: fake.fetch, ...options, store });
  onTestFinished(() => gateway.close());
  return { store, gateway, admin: gateway.tenant("acme") };
}

/** A team with the projects web and api, and the tenant acme, whose actor agent-1 has this policy. */
export async function setUp(policy = ASK, { fake = checkedFake(), connection = {}, ...options } = {}) {
  const web = fake.addProject({ name: "web" });
  const api = fake.addProject({ name: "api" });
  const live = fake.addDeployment({ projectId: "web" });
  const preview = fake.addDeployment({ projectId: "web" });
  fake.addDeployment({ projectId: "api" });
  const { store, gateway, admin } = await startGateway(fake, options);
  const credential = "tokenRef" in connection ? {} : { token: fake.token };
  const { id: connectionId } = await admin.addConnection({
    ...credential,
    teamId: fake.teamId,
    ...connection,
  });
  const who = { connectionId, actor: "agent-1" };
  const setPolicy = (rules, actor = who.actor) => admin.setPolicy(connectionId, { actor, ...rules });
  if (policy) await setPolicy(policy);
  const session = admin.session(who);
  fake.clearRequests();

  const propose = (...tasks) =>
    session.proposePlan({ intent: "Test", tasks: tasks.map((task) => ({ description: "A task", ...task })) });
  const approve = (planId) => admin.approvePlan(planId, { approver: "dana" });
  /** A session that is held to an approved plan of these tasks, with the plan's id. */
  async function approved(...tasks) {
    const { id } = await approve((await propose(...tasks)).id);
    return { ...session.withPlan(id), id };
  }
  const mutations = () => fake.requests.filter(({ method }) => method !== "GET");
  return {
    fake,
    web,
    api,
    live,
    preview,
    store,
    gateway,
    admin,
    connectionId,
    who,
    session,
    setPolicy,
    propose,
    approve,
    approved,
    mutations,
  };
}

/** A colleague, who changes the team without the gateway. */
export const outsider = ({ token, teamId, fetch }) => createClient({ token, teamId, fetch });

/** The error of a call that must fail with this code. */
export async function refused(call, code, outcome = "not_sent") {
  const error = await call.then(
    () => "no error",
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(VercelGuardError);
  expect(error).toMatchObject({ code: `vercel_${code}`, outcome });
  return error;
}

/** Changes a stored record behind the gateway's back. */
export async function tamper(store, key, change) {
  const { value } = await store.get(key);
  await store.commit({ expect: [], write: [{ key, value: change(value) ?? value }], audit: [] });
}

export const files = [{ file: "index.html", content: "<h1>Hello</h1>" }];
export const deploy = { projectId: "web", files };
export const variable = {
  projectId: "web",
  key: "API_KEY",
  secretValue: "hunter2-value",
  target: ["preview"],
};
export const DEPLOY_TASK = { tools: ["vercel_create_deployment"], projects: ["web"] };

import { expect, test } from "vitest";
import { ask } from "../service/setup.ts";
import { ASK, refused, setUp } from "./setup.ts";

const statusesOf = (admin, planIds) =>
  Promise.all(planIds.map(async (id) => (await admin.getPlan(id)).status));

test("removePolicy ends one agent's policy, keys and open plans, and a new one of its name inherits none", async () => {
  const { admin, who, connectionId, session, setPolicy, approved } = await setUp();
  const other = { connectionId, actor: "agent-2" };
  await setPolicy(ASK, other.actor);
  for (const agent of [other, who, { ...who, userId: "kim" }]) await admin.issueAgentKey(agent);
  const active = await approved({ tools: ["vercel_update_project"], projects: ["api"] });
  const planIds = [await ask(session), active.id, await ask(admin.session(other))];

  await admin.removePolicy(connectionId, who.actor, { by: "ops" });
  await refused(session.getProject({ projectId: "web" }), "policy_denied");
  await refused(admin.removePolicy(connectionId, who.actor), "not_found");
  expect((await admin.listPolicies(connectionId)).policies).toMatchObject([{ actor: other.actor }]);
  expect((await admin.audit({ event: "policy.removed" })).entries).toMatchObject([
    { ...who, detail: { by: "ops" } },
  ]);

  await setPolicy(ASK);
  expect(await statusesOf(admin, planIds)).toEqual(["stopped", "stopped", "awaiting_approval"]);
  const { keys } = await admin.listAgentKeys();
  expect(keys.map(({ status }) => status)).toEqual(["revoked", "revoked", "active"]);
});

test("removePolicy also ends the keys of an agent that has no policy", async () => {
  const { admin, connectionId } = await setUp();
  await admin.issueAgentKey({ connectionId, actor: "mistyped" });
  await admin.removePolicy(connectionId, "mistyped");
  expect((await admin.listAgentKeys()).keys).toMatchObject([{ status: "revoked" }]);
});

test("a connection's open plans end with it, and no other's", async () => {
  const { admin, connectionId, session, fake } = await setUp();
  await admin.addConnection({ id: "other", token: fake.token, teamId: fake.teamId });
  await admin.setPolicy("other", { actor: "agent-1", ...ASK });
  const planIds = [await ask(session), await ask(admin.session({ connectionId: "other", actor: "agent-1" }))];
  await admin.removeConnection(connectionId, { by: "ops" });
  expect(await statusesOf(admin, planIds)).toEqual(["stopped", "awaiting_approval"]);
});

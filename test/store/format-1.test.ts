// fixtures/format-1.db is what users of format 1 have on disk. It is never made again: a later release must open it.
import { copyFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { refused, startGateway } from "../gateway/setup.ts";
import { checkedFake } from "../support/contract.ts";
import { sqlite } from "../support/stores.ts";

const WRITTEN_AT = 1798229394063;
const redeploy = { projectId: "web", deploymentId: "dpl_preview" };

beforeEach(() => vi.useFakeTimers({ toFake: ["Date"], now: WRITTEN_AT + 60_000 }));
afterEach(() => vi.useRealTimers());

async function openCopy() {
  const location = await sqlite.location();
  copyFileSync(new URL("fixtures/format-1.db", import.meta.url), location);
  const fake = checkedFake({ token: "token-of-format-1", teamId: "team_format1" });
  fake.addProject({ name: "web", id: "prj_web" });
  fake.addDeployment({ projectId: "web" });
  fake.addDeployment({ projectId: "web", id: "dpl_preview" });
  const { admin } = await startGateway(fake, {
    location,
    secret: "the secret of the format 1 fixture",
    resolveToken: ({ tokenRef }) => tokenRef === "vault/acme" && fake.token,
  });
  const { entries } = await admin.audit({ limit: 100 });
  return { fake, admin, entries, session: admin.session({ connectionId: "sealed", actor: "agent-1" }) };
}

test("its connections and policies work", async () => {
  const { admin, session } = await openCopy();
  expect((await admin.listConnections()).connections.map(({ id }) => id)).toEqual(["vault", "sealed"]);
  expect(await admin.getPolicy("sealed", "agent-1")).toEqual({
    actor: "agent-1",
    read: "allow",
    write: "ask",
    destructive: "allow",
    production: "allow",
    projects: ["web", "old", "shop"],
    tools: { vercel_add_domain: "deny" },
  });
  for (const reader of [session, admin.session({ connectionId: "vault", actor: "agent-2" })]) {
    expect((await reader.getProject({ projectId: "web" })).id).toBe("prj_web");
  }
  await refused(admin.getConnection("removed"), "connection_not_found");
});

test("its plans keep their states, limits and progress", async () => {
  const { admin, session } = await openCopy();
  const [oneCall, active, ...others] = (await admin.listPlans()).plans;
  expect(others.map(({ status }) => status)).toEqual([
    "awaiting_approval",
    "replaced",
    "completed",
    "stopped",
    "expired",
  ]);
  expect(active).toMatchObject({
    status: "active",
    approvedBy: "dana",
    tasks: [
      {
        projects: [{ id: "prj_web", name: "web" }],
        deployments: [{ id: "dpl_preview" }],
        maxCalls: 3,
        calls: 2,
      },
      {
        newProjects: [{ name: "shop", id: expect.any(String) }],
        variables: ["API_KEY"],
        domains: ["example.com"],
      },
    ],
  });
  await session.withPlan(active.id).createDeployment(redeploy);
  await refused(session.withPlan(active.id).createDeployment(redeploy), "plan_not_active");
  await session.authorizeExternal(active.id, {
    provider: "github",
    action: "open_pull_request",
    resource: "acme/web",
  });

  const variable = {
    projectId: "web",
    key: "API_KEY",
    secretValue: "value-of-format-1",
    target: ["preview"],
  };
  expect((await refused(session.upsertEnvironmentVariable(variable), "approval_required")).planId).toBe(
    oneCall.id,
  );
  await admin.approvePlan(oneCall.id, { approver: "dana" });
  expect((await session.withPlan(oneCall.id).upsertEnvironmentVariable(variable)).key).toBe("API_KEY");
});

test("its idempotency keys replay, and send nothing", async () => {
  const { fake, session } = await openCopy();
  fake.clearRequests();
  const remove = (projectId) => session.deleteProject({ projectId }, { idempotencyKey: "settled" });
  expect(await remove("old")).toEqual({ deleted: true, projectId: "prj_old" });
  await refused(remove("web"), "idempotency_conflict");
  await refused(
    session.createDeployment(redeploy, { idempotencyKey: "rejected" }),
    "request_failed",
    "rejected",
  );
  await refused(
    session.createDeployment(redeploy, { idempotencyKey: "unsettled" }),
    "request_failed",
    "unknown",
  );
  expect(fake.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test("its audit is whole", async () => {
  const { entries } = await openCopy();
  expect(entries).toHaveLength(27);
  expect(entries[0]).toMatchObject({
    at: WRITTEN_AT,
    event: "call.read",
    detail: { project: { id: "prj_web" } },
  });
  expect(entries.at(-1)).toMatchObject({ event: "connection.added", connectionId: "sealed" });
});

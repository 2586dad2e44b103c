import { expect, test } from "vitest";
import { describeStores } from "../support/stores.ts";
import { ASK, deploy, refused, setUp } from "./setup.ts";

describeStores((kind) => {
  test("every decision and outcome is recorded in order, and can be paged and filtered", async () => {
    const { admin, session, approve, who, web } = await setUp(ASK, { location: await kind.location() });
    await session.getProject({ projectId: "web" });
    await refused(session.invoke("vercel_raw", {}), "tool_not_found");
    const { planId } = await refused(session.createDeployment(deploy), "approval_required");
    await refused(admin.approvePlan(planId, { approver: "agent-1" }), "policy_denied");
    await approve(planId);
    const made = await session.withPlan(planId).createDeployment(deploy);
    await session.withPlan(planId).createDeployment(deploy);

    const first = await admin.audit({ limit: 6 });
    const second = await admin.audit({ limit: 6, cursor: first.nextCursor });
    expect(second.nextCursor).toBeNull();
    const entries = [...first.entries, ...second.entries].reverse();
    expect(
      entries.map(({ event, code, outcome }) => [event, code, outcome].filter(Boolean).join(" ")),
    ).toEqual([
      "connection.added",
      "policy.set",
      "call.read",
      "call.refused vercel_tool_not_found not_sent",
      "plan.proposed",
      "call.refused vercel_approval_required not_sent",
      "approval.refused vercel_policy_denied",
      "plan.approved",
      "call.claimed",
      "call.settled applied",
      "plan.completed",
      "call.replayed applied",
    ]);

    const [claimed] = (await admin.audit({ event: "call.claimed" })).entries;
    expect(claimed).toMatchObject({ ...who, tenant: "acme", planId, tool: "vercel_create_deployment" });
    expect(claimed.detail).toEqual({
      callId: expect.stringMatching(/^call_/),
      taskId: "task_1",
      risk: "write",
      scopes: ["read-write:deployment"],
      production: false,
      project: { id: web.id, name: "web" },
      arguments: { projectId: "web", target: "preview", files: [{ file: "index.html", bytes: 14 }] },
    });
    expect(entries[9].detail).toMatchObject({ callId: claimed.detail.callId, resultId: made.id });
    expect(entries[11].detail.earlierCallId).toBe(claimed.detail.callId);
    expect((await admin.audit({ planId })).entries).toHaveLength(8);
    expect((await admin.audit({ tool: "vercel_get_project", actor: "agent-1" })).entries).toHaveLength(1);
    expect((await admin.audit({ since: Date.now() + 1 })).entries).toEqual([]);
  });
});

test.each([{ limit: 0 }, { limit: 101 }, { cursor: "x" }, { tenant: "other" }, { since: "today" }])(
  "the query %j is refused",
  async (query) => {
    await refused((await setUp()).admin.audit(query), "config_invalid");
  },
);

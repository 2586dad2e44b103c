import { describe, expect, onTestFinished, test, vi } from "vitest";
import { describePlan } from "../../src/gateway/index.ts";
import { ASK, files, outsider, refused, setUp, tamper, variable } from "./setup.ts";

const exact = (tool, args) => ({ call: { tool: `vercel_${tool}`, arguments: args } });
const rotated = { ...variable, secretValue: "the colleague's new value" };

function passMinutes(minutes) {
  vi.setSystemTime(Date.now() + minutes * 60_000);
  onTestFinished(() => void vi.useRealTimers());
}

/** The plan as 0.2.0 stored it, without the change of this field. */
const forget = (store, id, field) =>
  tamper(store, { tenant: "acme", kind: "plan", id }, ({ tasks: [task] }) => {
    task.changes = task.changes.filter((it) => it.field !== field);
  });

describe.each([
  ["an overwrite", "upsert_environment_variable", () => variable],
  [
    "a deletion",
    "delete_environment_variable",
    ({ id }) => ({ projectId: "web", environmentVariableId: id }),
  ],
])("%s of a variable", (_name, tool, argumentsFor) => {
  async function approvedChange() {
    const world = await setUp();
    const row = world.fake.addVariable({ projectId: "web", key: variable.key, target: variable.target });
    passMinutes(80 * 60);
    const { call } = exact(tool, argumentsFor(row));
    const held = await world.approved({ call });
    passMinutes(1);
    return { ...world, row, held, run: (session) => session.invoke(call.tool, call.arguments) };
  }

  test("shows the value's age, and leaves alone a value that was rotated after the approval", async () => {
    const { fake, admin, session, approve, held, run } = await approvedChange();
    expect(describePlan(await admin.getPlan(held.id))).toContain("last changed 3 days before");
    await outsider(fake).upsertEnvironmentVariable(rotated);
    await refused(run(held), "plan_stale");
    const { planId } = await refused(run(session), "approval_required");
    expect(fake.variables).toMatchObject([{ value: rotated.secretValue }]);

    expect(describePlan(await admin.getPlan(planId))).toContain("last changed less than an hour before");
    await approve(planId);
    await run(session);
    expect(fake.variables).not.toMatchObject([{ value: rotated.secretValue }]);
  });

  test("leaves alone a row that was made anew", async () => {
    const { fake, row, held, run } = await approvedChange();
    await outsider(fake).deleteEnvironmentVariable({ projectId: "web", environmentVariableId: row.id });
    await outsider(fake).upsertEnvironmentVariable(rotated);
    // The deletion of a row that is not listed counts as production, which the task does not grant.
    await refused(run(held), tool.startsWith("delete") ? "scope_missing" : "plan_stale");
    expect(fake.variables).toMatchObject([{ value: rotated.secretValue }]);
  });

  test("still runs under a plan that was stored without the row", async () => {
    const { store, held, run, mutations } = await approvedChange();
    await forget(store, held.id, "row");
    await run(held);
    expect(mutations()).toHaveLength(1);
  });
});

test.for([false, true])(
  "a plan's own write makes no step stale, but a rotation after it does (%s)",
  async (isRotated) => {
    const { fake, approved } = await setUp();
    const steps = ["first-value", "second-value", "third-value"].map((secretValue) => ({
      ...variable,
      secretValue,
    }));
    const held = await approved(...steps.map((step) => exact("upsert_environment_variable", step)));
    for (const step of steps.slice(0, 2)) {
      await held.upsertEnvironmentVariable(step);
      passMinutes(1);
    }
    if (isRotated) await outsider(fake).upsertEnvironmentVariable(rotated);
    const last = held.upsertEnvironmentVariable(steps[2]);
    await (isRotated ? refused(last, "plan_stale") : last);
    expect(fake.variables).toMatchObject([{ value: isRotated ? rotated.secretValue : "third-value" }]);
  },
);

describe("the deletion of a project", () => {
  const shop = { projectId: "shop" };
  const deletion = exact("delete_project", shop);
  const addDomain = (fake) => fake.addDomain({ ...shop, name: "shop.example.com", verified: true });
  async function goLive(fake) {
    const vercel = outsider(fake);
    const { id } = await vercel.createDeployment({ ...shop, files, target: "production" });
    await expect
      .poll(async () => (await vercel.getDeployment({ deploymentId: id })).readyState)
      .toBe("READY");
    return vercel.getDeployment({ deploymentId: id });
  }
  async function withShop(policy = ASK) {
    const world = await setUp(policy);
    world.fake.addProject({ name: "shop" });
    return world;
  }

  test.for([addDomain, goLive])("is stale once the empty project has gained something (%#)", async (gain) => {
    const { fake, admin, session, approved } = await withShop();
    const held = await approved(deletion);
    expect(describePlan(await admin.getPlan(held.id))).toContain("It has no production deployment.");
    await gain(fake);
    await refused(held.deleteProject(shop), "plan_stale");
    await refused(session.deleteProject(shop), "approval_required");
    expect(fake.projects.map(({ name }) => name)).toContain("shop");
  });

  test("shows what is lost, and is stale after a newer production deployment", async () => {
    const { fake, admin, approved } = await withShop();
    addDomain(fake);
    const { url } = await goLive(fake);
    const held = await approved(deletion);
    const text = describePlan(await admin.getPlan(held.id));
    expect(text).toMatch(/domains stop working: .*shop\.example\.com/);
    expect(text).toContain(`It IS LIVE: its latest production deployment is ${url}`);
    passMinutes(1);
    await goLive(fake);
    await refused(held.deleteProject(shop), "plan_stale");
  });

  test("runs after a step of its plan has removed a domain", async () => {
    const { fake, approved } = await withShop();
    const removal = { ...shop, domain: addDomain(fake).name };
    const held = await approved(exact("remove_domain", removal), deletion);
    await held.removeDomain(removal);
    expect(await held.deleteProject(shop)).toMatchObject({ deleted: true });
  });

  test("is not asked for while Vercel does not show the domains", async () => {
    const { fake, admin, session } = await withShop();
    fake.injectFault({ operation: "getProjectDomains", status: 500 });
    await refused(session.deleteProject(shop), "request_failed");
    expect((await admin.listPlans()).plans).toEqual([]);
  });

  test("shows an agent no deployment that it may not read", async () => {
    const { fake, propose } = await withShop({ ...ASK, tools: { vercel_list_deployments: "deny" } });
    const { id } = await goLive(fake);
    expect(JSON.stringify(await propose(deletion))).not.toContain(id);
  });

  test("still runs under a plan that was stored without these facts", async () => {
    const { store, approved } = await withShop();
    const held = await approved(deletion);
    await forget(store, held.id, "project");
    expect(await held.deleteProject(shop)).toMatchObject({ deleted: true });
  });
});

import { expectTypeOf, test } from "vitest";
import type { AppPolicy, Policy, Rule, Session, TenantAdmin } from "../../src/gateway/index.ts";
import { type Client, paginate } from "../../src/index.ts";

declare const vercel: Client;
declare const admin: TenantAdmin;
declare const session: Session;
const [projectId, actor] = ["web", "agent"];

test("a state", () => {
  vercel.listDeployments({ state: "READY" });
  vercel.listDeployments({ state: "QUEUED,INITIALIZING,BUILDING" });
  vercel.listDeployments({ state: "QUEUED,INITIALIZING,BUILDING,READY" });
  // @ts-expect-error misspelt
  vercel.listDeployments({ state: "REDY" });
  // @ts-expect-error Vercel calls it ERROR
  session.listDeployments({ state: "FAILED" });
  // @ts-expect-error misspelt in a list
  vercel.listDeployments({ state: "QUEUED,INITIALIZING,BULDING" });
  // @ts-expect-error misspelt in a workflow
  paginate(vercel.listDeployments, { state: "REDY" });
});

test("a redirect's status", () => {
  vercel.addDomain({ projectId, domain: "a.test", redirect: "b.test", redirectStatusCode: 308 });
  // @ts-expect-error no redirect has it
  vercel.addDomain({ projectId, domain: "a.test", redirect: "b.test", redirectStatusCode: 200 });
});

test("a tool in a policy", async () => {
  admin.setPolicy("vercel", { actor, projects: ["web"], tools: { vercel_delete_project: "deny" } });
  admin.setPolicy("issues", { actor, tools: { create_issue: "ask" } });
  admin.setPolicy("issues", { actor, tools: { create_project: "ask" }, arguments: {} });
  admin.setPolicy("issues", { actor, tools: { list_projects: "allow", create_issue: "ask" } });
  // @ts-expect-error misspelt in its prefix
  admin.setPolicy("vercel", { actor, tools: { vercl_delete_project: "deny" } });
  // @ts-expect-error only Vercel has a production
  admin.setPolicy("vercel", { actor, production: "ask", tools: { drop_project: "deny" } });
  // @ts-expect-error misspelt
  admin.setPolicy("vercel", { actor, tools: { vercel_delete_projct: "deny" } });
  // @ts-expect-error without its prefix
  admin.setPolicy("vercel", { actor, tools: { delete_project: "deny" } });
  // @ts-expect-error the method's name
  admin.setPolicy("vercel", { actor, tools: { deleteProject: "deny" } });
  // @ts-expect-error beside a right one
  admin.setPolicy("vercel", { actor, tools: { vercel_get_project: "allow", drop_project: "deny" } });
  // @ts-expect-error in a policy that can only be Vercel's
  admin.setPolicy("vercel", { actor, projects: ["web"], tools: { drop_project: "deny" } });
  // @ts-expect-error not a rule
  admin.setPolicy("issues", { actor, tools: { create_issue: "never" } });
  // @ts-expect-error not a field
  admin.setPolicy("vercel", { actor, reed: "allow" });
  const kept = { actor, tools: { vercel_get_project: "allow", vercel_delete_projct: "deny" } } as const;
  // @ts-expect-error misspelt in a variable
  admin.setPolicy("vercel", kept);

  const stored = await admin.getPolicy("vercel", actor);
  if (!stored) return;
  admin.setPolicy("vercel", { ...stored, write: "ask" });
  admin.setPolicy("vercel", { ...stored, tools: { ...stored.tools, vercel_delete_project: "deny" } });
  admin.setPolicy("issues", { ...stored, tools: { ...stored.tools, create_issue: "ask" } });
  // @ts-expect-error misspelt in a change to a stored policy
  admin.setPolicy("vercel", { ...stored, tools: { ...stored.tools, vercel_delete_projct: "deny" } });
  const set = (either: Policy | AppPolicy, own: Policy, app: AppPolicy, tools: Record<string, Rule>) => [
    admin.setPolicy("id", either),
    admin.setPolicy("id", own),
    admin.setPolicy("id", app),
    admin.setPolicy("id", { actor, projects: [], tools }),
  ];
  expectTypeOf(set).returns.items.toEqualTypeOf<Promise<void>>();
});

test("a tool or a scope in a plan", () => {
  const [intent, description] = ["Why", "What"];
  session.proposePlan({
    intent,
    tasks: [{ description, tools: ["vercel_get_project"], scopes: ["read:project"] }],
  });
  admin
    .appSession({ connectionId: "issues", actor })
    .proposePlan({ intent, tasks: [{ description, tools: ["any"] }] });
  // @ts-expect-error misspelt
  session.proposePlan({ intent, tasks: [{ description, tools: ["vercel_get_projct"] }] });
  session.proposePlan({
    intent,
    // @ts-expect-error misspelt in an exact call
    tasks: [{ description, call: { tool: "vercel_get_projct", arguments: {} } }],
  });
  // @ts-expect-error a misspelt scope
  session.proposePlan({ intent, tasks: [{ description, scopes: ["read:projects"] }] });
});

test("an audit event or outcome", async () => {
  const { entries } = await admin.audit({ event: "plan.approved", outcome: "applied" });
  // @ts-expect-error misspelt
  admin.audit({ event: "plan.aproved" });
  // @ts-expect-error misspelt
  admin.audit({ outcome: "aplied" });
  // @ts-expect-error misspelt in a comparison
  entries.filter(({ event }) => event === "plan.aproved");
  // @ts-expect-error misspelt in a comparison
  entries.filter(({ outcome }) => outcome === "aplied");
});

test("what Vercel adds to stays open", async () => {
  const { framework, nodeVersion } = await vercel.updateProject({
    projectId,
    settings: { framework: "newest", nodeVersion: "99.x" },
  });
  const { readyState } = await vercel.getDeployment({ projectId, deploymentId: "dpl_1" });
  expectTypeOf([framework === "newest", nodeVersion === "99.x", readyState === "NEW"]).items.toBeBoolean();
});

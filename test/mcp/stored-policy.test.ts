import { expect, test } from "vitest";
import { ALLOW, startGateway } from "../gateway/setup.ts";
import { sqlite } from "../support/stores.ts";
import { FILES, quickWorld } from "../support/world.ts";
import { embed } from "./host.ts";

const secret = "s".repeat(32);
const allow = {
  maxRisk: "write",
  projects: ["web"],
  production: false,
  tools: ["vercel_get_project", "vercel_create_deployment"],
};

/** A server that is started again after somebody has replaced its actor's stored policy. */
async function restartedWith(rules) {
  const [world, store] = [quickWorld(), await sqlite.location()];
  world.fake.addDeployment({ projectId: world.fake.addProject({ name: "other" }).id });
  const first = await embed({ allow, store, secret }, {}, world);
  await first.ok("vercel_get_project", { projectId: "web" });
  await first.server.close();

  const admin = (await startGateway(world.fake, { location: store, secret })).gateway.tenant("default");
  const [{ actor, connectionId }] = (await admin.audit({ event: "policy.set" })).entries;
  await admin.setPolicy(connectionId, { actor, ...rules });
  return embed({ allow, store, secret }, {}, world);
}

test("a loosened policy lifts none of the server's flags", async () => {
  const { fails, mutations } = await restartedWith(ALLOW);
  const deploy = async (args) =>
    (await fails("vercel_create_deployment", { projectId: "web", files: FILES, ...args })).code;
  for (const args of [
    { projectId: "other" },
    { target: "production" },
    { projectSettings: { buildCommand: "make" } },
  ])
    expect(await deploy(args)).toBe("vercel_policy_denied");
  expect(await deploy({})).toBe("vercel_approval_required");
  expect((await fails("vercel_get_project", { projectId: "other" })).code).toBe("vercel_policy_denied");
  const tasks = [{ description: "Deploy", tools: ["vercel_create_deployment"], projects: ["other"] }];
  expect((await fails("propose_plan", { intent: "Reach further", tasks })).code).toBe("vercel_policy_denied");
  expect(mutations()).toEqual([]);
});

test("a tightened one still holds", async () => {
  const { fails } = await restartedWith({ ...ALLOW, projects: ["other"] });
  for (const projectId of ["web", "other"])
    expect((await fails("vercel_get_project", { projectId })).code).toBe("vercel_policy_denied");
});

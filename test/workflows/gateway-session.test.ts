import { expect, onTestFinished, test } from "vitest";
import { createGateway, openStore } from "../../src/gateway/index.ts";
import { paginate, pushEnvironment, waitForDeployment } from "../../src/index.ts";
import { setUp } from "./set-up.ts";

test("the workflows run on a gateway session, under its policy", async () => {
  const { fake } = setUp({ buildPace: "instant" });
  const gateway = createGateway({
    store: await openStore(":memory:"),
    secret: "s".repeat(40),
    fetch: fake.fetch,
  });
  onTestFinished(() => gateway.close());
  const admin = gateway.tenant("acme");
  const { id } = await admin.addConnection({ token: fake.token, teamId: fake.teamId });
  await admin.setPolicy(id, {
    actor: "script",
    read: "allow",
    write: "allow",
    destructive: "deny",
    production: "deny",
  });
  const session = admin.session({ connectionId: id, actor: "script" });
  const push = (target) =>
    pushEnvironment(session, { projectId: "web", target, variables: { [target]: "a" } });

  const { value: deployment } = await paginate(session.listDeployments, { projectId: "web" }).next();
  expect(await waitForDeployment(session, { deploymentId: deployment.id })).toMatchObject({
    readyState: "READY",
  });
  await push(["preview"]);
  await expect(push(["production"])).rejects.toMatchObject({
    code: "vercel_policy_denied",
    outcome: "not_sent",
  });
  expect(fake.variables.map(({ key }) => key)).toEqual(["preview"]);
});

import { randomBytes } from "node:crypto";
import {
  createGateway,
  describePlan,
  openStore,
  type Session,
  type TenantAdmin,
} from "../../gateway/index.ts";
import type { FakeVercel } from "../../testing/index.ts";
import { print } from "../support/terminal.ts";
import type { Stage } from "./project.ts";

type Scene = Omit<Stage, "vercel"> & { admin: TenantAdmin; agent: Session; projectId: string };

async function investigate({ agent, story, signal, projectId }: Scene): Promise<string> {
  story.step("The agent looks, read-only, and needs no approval");
  const { deployments } = await agent.listDeployments({ projectId, state: "ERROR" }, { signal });
  const deploymentId = deployments[0]?.id ?? "";
  const { readyState, errorCode } = await agent.getDeployment({ projectId, deploymentId }, { signal });
  story.say(`${deploymentId} is ${readyState} (${errorCode})`);
  return deploymentId;
}

async function repair(
  { admin, agent, story, signal, projectId }: Scene,
  deploymentId: string,
): Promise<void> {
  story.step("It proposes one plan");
  const task = {
    description: "Build the failed preview again",
    tools: ["vercel_create_deployment"],
    projects: [projectId],
    deployments: [deploymentId],
    maxCalls: 1,
  } as const;
  const plan = await agent.proposePlan(
    { intent: "Retry a preview whose build timed out", tasks: [task] },
    { signal },
  );
  print(describePlan(plan).replace(/^(?=.)/gm, "    "));

  story.step("A person approves it, once");
  const { status, approvedBy } = await admin.approvePlan(plan.id, { approver: "you" });
  story.say(`${status}, approved by ${approvedBy}`);

  story.step("The agent redeploys, and repeats the call with the same idempotency key");
  const held = agent.withPlan(plan.id);
  for (const attempt of ["sent", "replayed"]) {
    const { id } = await held.createDeployment(
      { projectId, deploymentId },
      { signal, idempotencyKey: "retry-1" },
    );
    story.say(`${attempt}: ${id}`);
  }

  story.step("It tries production, which is outside the plan");
  const outside = held.createDeployment({ projectId, deploymentId, target: "production" }, { signal });
  await story.refused("vercel_resource_not_in_plan", outside);

  story.step("The audit has it all");
  const { entries } = await admin.audit({ planId: plan.id });
  story.say(
    entries
      .map(({ event }) => event)
      .reverse()
      .join(" → "),
  );
}

/** An agent mends a failed preview of the project, through a gateway in memory. */
export async function gatewayStory(
  { story, signal }: Stage,
  fake: FakeVercel,
  baseUrl: string,
  projectId: string,
) {
  story.step("A preview fails. An agent may read, and must ask before it writes");
  const failed = fake.addDeployment({
    projectId,
    target: "preview",
    readyState: "ERROR",
    errorCode: "build_timeout",
  });
  const gateway = createGateway({
    store: await openStore(":memory:"),
    secret: randomBytes(32).toString("hex"),
    baseUrl,
  });
  try {
    const admin = gateway.tenant("demo");
    const { id: connectionId } = await admin.addConnection(
      { token: fake.token, teamId: fake.teamId },
      { signal },
    );
    await admin.setPolicy(connectionId, {
      actor: "agent-1",
      read: "allow",
      write: "ask",
      destructive: "deny",
    });
    const agent = admin.session({ connectionId, actor: "agent-1" });
    story.say(`${failed.id} failed. The agent has ${(await agent.listTools()).length} tools, and no token`);
    const scene = { admin, agent, story, signal, projectId };
    await repair(scene, await investigate(scene));
  } finally {
    await gateway.close();
  }
}

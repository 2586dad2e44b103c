import { randomBytes } from "node:crypto";
import { createGateway, type Gateway, openStore, type Session } from "../../gateway/index.ts";
import { createFakeVercel } from "../../testing/index.ts";
import { waitForDeployment } from "../../workflows/wait-for-deployment.ts";
import { reportFailure } from "../support/exit.ts";
import { note } from "../support/terminal.ts";

const CONNECTION = "acme";
const AGENT = "release-bot";

/** A fake Vercel whose production build has failed, and an agent that asks to mend it. */
export function createServiceDemo(tenant: string, signal: AbortSignal) {
  const fake = createFakeVercel({ logRequests: false });
  const { id: projectId } = fake.addProject({ name: "shop", nodeVersion: "20.x" });
  const { id: deploymentId } = fake.addDeployment({
    projectId,
    target: "production",
    readyState: "ERROR",
    errorCode: "BUILD_FAILED",
    meta: {
      githubCommitSha: "4f9c2d17be0a6c3358e1d7f0a92b4c6d8e135f70",
      githubCommitRef: "main",
      githubCommitMessage: "Upgrade the image library",
    },
  });
  const setNode = { projectId, settings: { nodeVersion: "22.x" } } as const;
  const rebuild = { projectId, deploymentId, target: "production" } as const;

  async function carryOut(agent: Session, planId: string): Promise<void> {
    const { status } = await agent.waitForPlan(planId, { signal });
    if (status !== "active") return note(`The plan is ${status}, so the agent changes nothing.`);
    const approved = agent.withPlan(planId);
    await approved.updateProject(setNode, { signal });
    const { id } = await approved.createDeployment(rebuild, { signal });
    const { url, readyState } = await waitForDeployment(agent, { projectId, deploymentId: id }, { signal });
    note(`The agent has carried the plan out: ${url} is ${readyState} on the fake.`, "green");
  }

  async function start(gateway: Gateway): Promise<void> {
    const admin = gateway.tenant(tenant);
    await admin.addConnection({ id: CONNECTION, token: fake.token, teamId: fake.teamId });
    await admin.setPolicy(CONNECTION, { actor: AGENT, read: "allow", write: "ask", destructive: "ask" });
    const agent = admin.session({ connectionId: CONNECTION, actor: AGENT, userId: "on-call" });
    const { id } = await agent.proposePlan({
      intent: "Fix the failed production build, which needs Node.js 22",
      tasks: [
        { description: "Move to Node.js 22", call: { tool: "vercel_update_project", arguments: setNode } },
        {
          description: "Build the same commit again",
          call: { tool: "vercel_create_deployment", arguments: rebuild },
        },
      ],
    });
    note("This is a demo on a fake Vercel, and nothing is saved. An agent is waiting for your approval.");
    carryOut(agent, id).catch((error: unknown) => signal.aborted || reportFailure(error));
  }

  return {
    openGateway: async () =>
      createGateway({
        store: await openStore(":memory:"),
        secret: randomBytes(32).toString("hex"),
        fetch: fake.fetch,
      }),
    start,
  };
}

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createGateway, type Gateway, openStore, type Session } from "../../gateway/index.ts";
import { createFakeVercel } from "../../testing/index.ts";
import { reportFailure } from "../support/exit.ts";
import { note } from "../support/terminal.ts";

const CONNECTION = "acme";
const AGENT = "release-bot";
const POLL_MS = 250;

const SALE_FILES = [
  { file: "index.html", content: "<h1>Spring sale</h1>\n<p>Everything must go by Sunday.</p>\n" },
  {
    file: "api/discount.js",
    content: "export default function discount(request, response) {\n  response.json({ percent: 20 });\n}\n",
  },
];

/** A fake Vercel whose production build has failed, and an agent that asks to mend it and to deploy a preview. */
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

  /** The service makes the calls, so the agent only watches. */
  async function watch(agent: Session, planId: string): Promise<void> {
    let plan = await agent.waitForPlan(planId, { signal });
    while (plan.status === "active") {
      await sleep(POLL_MS, undefined, { signal });
      plan = await agent.getPlan(planId);
    }
    if (plan.status !== "completed")
      return note(`The agent hears that its plan is ${plan.declined ? "declined" : plan.status}.`);
    note(
      `The service has carried the plan out: ${plan.tasks.at(-1)?.outcomeDetail?.url} is ready on the fake.`,
      "green",
    );
  }

  async function start(gateway: Gateway): Promise<void> {
    const admin = gateway.tenant(tenant);
    await admin.addConnection({ id: CONNECTION, token: fake.token, teamId: fake.teamId });
    await admin.setPolicy(CONNECTION, { actor: AGENT, read: "allow", write: "ask", destructive: "ask" });
    const agent = admin.session({ connectionId: CONNECTION, actor: AGENT, userId: "on-call" });
    const fix = await agent.proposePlan({
      intent: "Fix the failed production build, which needs Node.js 22",
      tasks: [
        { description: "Move to Node.js 22", call: { tool: "vercel_update_project", arguments: setNode } },
        {
          description: "Build the same commit again",
          call: { tool: "vercel_create_deployment", arguments: rebuild },
        },
      ],
    });
    const preview = await agent.proposePlan({
      intent: "Preview the spring sale's page",
      tasks: [
        {
          description: "Deploy a preview",
          call: { tool: "vercel_create_deployment", arguments: { projectId, files: SALE_FILES } },
        },
      ],
    });
    note("This is a demo on a fake Vercel, and nothing is saved. An agent is waiting for your approval.");
    for (const { id } of [fix, preview])
      watch(agent, id).catch((error: unknown) => signal.aborted || reportFailure(error));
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

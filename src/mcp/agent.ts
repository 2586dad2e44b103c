import { toModelArguments } from "../agents/model-settings.ts";
import { findTool } from "../client/tools.ts";
import { VercelGuardError } from "../core/error.ts";
import type { TenantAdmin } from "../gateway/admin.ts";
import type { AppSession } from "../gateway/apps/types.ts";
import { describeForHost } from "../gateway/plans/describe.ts";
import type { Plan, PlanTask } from "../gateway/plans/types.ts";
import type { Session } from "../gateway/types.ts";
import { type Decision, type Directions, Question } from "./question.ts";

/** MCP does not say who answered. */
const APPROVER = "mcp-host-user";

interface Approving {
  /** Given only to a server that may ask through the agent's host. Without it, nothing here can approve. */
  readonly admin?: TenantAdmin;
  directionsTo(planId: string): Directions;
}

/** An agent may copy an exact call from its plan, so the call is shown as the agent must send it. */
function withModelCall(task: PlanTask): PlanTask {
  if (task.app || !task.call) return task;
  const { inputSchema } = findTool(task.call.tool).entry;
  const args = toModelArguments(task.call.arguments, inputSchema);
  if (!task.folder) return { ...task, call: { ...task.call, arguments: args } };
  const { files: _files, prebuilt: _prebuilt, ...others } = args;
  const { dir, kind } = task.folder;
  return { ...task, call: { ...task.call, arguments: { ...others, dir, kind } } };
}

/** The agent's session, and the only place where a person's answer becomes a decision. */
export class Agent {
  readonly session: Session | AppSession;
  readonly #approving: Approving;

  constructor(session: Session | AppSession, approving: Approving) {
    this.session = session;
    this.#approving = approving;
  }

  /** The plan as the agent sees it. */
  show(plan: Plan) {
    const { teamId: _teamId, connectionId: _connectionId, ...shown } = plan;
    const tasks = plan.tasks.map(withModelCall);
    return {
      ...shown,
      tasks,
      ...(plan.status === "awaiting_approval" && this.#approving.directionsTo(plan.id)),
    };
  }

  /** The person sees the whole plan, also what the agent may not read. */
  async question({ id: planId }: Plan, waitingResult?: unknown): Promise<Question> {
    const { admin, directionsTo } = this.#approving;
    const text = admin && describeForHost(await admin.getPlan(planId));
    return new Question({ planId, text, directions: directionsTo(planId), waitingResult });
  }

  /** Throws unless the person approved. A plan that was decided elsewhere meanwhile is never revived. */
  async decide({ planId, approved }: Decision): Promise<Plan> {
    const { admin } = this.#approving;
    if (!admin)
      throw new VercelGuardError("vercel_not_allowed", "This server takes no approval from its client.");
    // The session's own read shows that the plan is this agent's, on this team.
    await this.session.getPlan(planId);
    if (!approved) {
      await admin.stopPlan(planId, { by: APPROVER });
      const message =
        "The person did not approve this. Do not try again unless they ask for it. " +
        "If they saw no prompt, their host answered for them: they can start this server with --approve terminal and --store <file>.";
      throw new VercelGuardError("vercel_not_allowed", message, { planId });
    }
    await admin.approvePlan(planId, { approver: APPROVER }).catch((error: unknown) => {
      if (!(error instanceof VercelGuardError) || error.code !== "vercel_plan_not_active") throw error;
    });
    return this.session.getPlan(planId);
  }
}

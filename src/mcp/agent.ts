import { resolve } from "node:path";
import { describeForHost } from "../gateway/plans/describe.ts";
import type { Plan } from "../gateway/plans/types.ts";
import type { Session } from "../gateway/session.ts";
import type { TenantAdmin } from "../gateway/types.ts";
import { isPostgresUrl } from "../store/open.ts";
import { VercelGuardError } from "../transport/error.ts";
import { type Decision, Question } from "./question.ts";

function shellWord(word: string): string {
  if (/^[\w/.:@+-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The agent reads the command, so it holds no password. `pg` takes one from PGPASSWORD. */
function withoutPasswords(url: URL): string {
  url.password = "";
  for (const name of [...url.searchParams.keys()]) if (/pass/i.test(name)) url.searchParams.delete(name);
  return url.href;
}

function storeWord(store: string): string {
  if (!isPostgresUrl(store)) return shellWord(resolve(store));
  // `pg` reads some that are no URL, and where their password stands is anybody's guess.
  return URL.canParse(store) ? shellWord(withoutPasswords(new URL(store))) : '"$VERCEL_GUARD_STORE"';
}

/** It works from any folder. */
export const approveCommand = (planId: string, store: string): string =>
  `vercel-guard plans approve ${planId} --store ${storeWord(store)}`;

/** MCP does not say who answered. */
const APPROVER = "mcp-host-user";

/** The agent's session on one team, and the only place where a person's answer becomes a decision. */
export class Agent {
  readonly session: Session;
  readonly #admin: TenantAdmin;
  readonly #store: string | undefined;

  constructor(admin: TenantAdmin, session: Session, store: string | undefined) {
    this.session = session;
    this.#admin = admin;
    this.#store = store;
  }

  /** The plan as the agent sees it. */
  show(plan: Plan) {
    const { teamId: _teamId, connectionId: _connectionId, ...shown } = plan;
    return { ...shown, approveCommand: this.#commandFor(plan) };
  }

  /** The person sees the whole plan, also what the agent may not read. */
  async question(plan: Plan, waitingResult?: unknown): Promise<Question> {
    const text = describeForHost(await this.#admin.getPlan(plan.id));
    return new Question({ planId: plan.id, text, approveCommand: this.#commandFor(plan), waitingResult });
  }

  /** Throws unless the person approved. A plan that was decided elsewhere meanwhile is never revived. */
  async decide({ planId, approved }: Decision): Promise<Plan> {
    // The session's own read shows that the plan is this agent's, on this team.
    await this.session.getPlan(planId);
    if (!approved) {
      await this.#admin.stopPlan(planId, { by: APPROVER });
      const message = "The person did not approve this. Do not try again unless they ask for it.";
      throw new VercelGuardError("vercel_not_allowed", message, { planId });
    }
    await this.#admin.approvePlan(planId, { approver: APPROVER }).catch((error: unknown) => {
      if (!(error instanceof VercelGuardError) || error.code !== "vercel_plan_not_active") throw error;
    });
    return this.session.getPlan(planId);
  }

  #commandFor({ id, status }: Plan): string | undefined {
    return status === "awaiting_approval" && this.#store ? approveCommand(id, this.#store) : undefined;
  }
}

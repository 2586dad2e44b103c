import { VercelGuardError } from "../core/error.ts";

/** Where a person can approve, for the agent to pass on. It is empty if the server knows of no such place. */
export interface Directions {
  readonly approveCommand?: string | undefined;
  readonly approvalUrl?: string | undefined;
}

function howToShow({ approveCommand, approvalUrl }: Directions): string {
  if (approvalUrl) return "Show the person approvalUrl, to open in a browser.";
  if (approveCommand) return "Show the person approveCommand, to run in a terminal.";
  return "Tell the person that it waits.";
}

/** What a tool gives when a plan waits for a person. */
export class Question {
  readonly planId: string;
  /** The plan, as the person reads it. Absent where the agent's host may not ask. */
  readonly text: string | undefined;
  readonly directions: Directions;
  /** The tool's result if the person has to approve elsewhere, where that is no failure. */
  readonly waitingResult: unknown;

  constructor(question: Pick<Question, "planId" | "text" | "directions" | "waitingResult">) {
    this.planId = question.planId;
    this.text = question.text;
    this.directions = question.directions;
    this.waitingResult = question.waitingResult;
  }

  /** A server that keeps its plans in its own memory has no approver but its host. */
  get isStuck(): boolean {
    return this.text !== undefined && this.directions.approveCommand === undefined;
  }

  get unasked(): VercelGuardError {
    const next = this.isStuck
      ? "Nothing can be approved until the server is restarted with --store <file>, so that the person can approve in a terminal."
      : `${howToShow(this.directions)} Wait for it with get_plan, then repeat this call with this planId.`;
    const message = `A person must approve this, and cannot be asked through this MCP client. ${next}`;
    return new VercelGuardError("vercel_approval_required", message, { planId: this.planId });
  }
}

/** What the person said to a question that this server asked during this call. */
export interface Decision {
  readonly planId: string;
  readonly approved: boolean;
}

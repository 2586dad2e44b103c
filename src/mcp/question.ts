import { VercelGuardError } from "../transport/error.ts";

/** What a tool gives when a plan waits for a person. */
export class Question {
  readonly planId: string;
  /** The plan, as the person reads it. */
  readonly text: string;
  /** Absent without a store, which no other process could open. */
  readonly approveCommand: string | undefined;
  /** The tool's result if the person has to use the command, where that is no failure. */
  readonly waitingResult: unknown;

  constructor(question: Pick<Question, "planId" | "text" | "approveCommand" | "waitingResult">) {
    this.planId = question.planId;
    this.text = question.text;
    this.approveCommand = question.approveCommand;
    this.waitingResult = question.waitingResult;
  }

  get unasked(): VercelGuardError {
    const { planId, approveCommand } = this;
    const next = approveCommand
      ? "Show the person approveCommand, to run in a terminal. Wait for it with get_plan, then repeat this call with this planId."
      : "Nothing can be approved until the server is restarted with --store <file>, so that the person can approve in a terminal.";
    const message = `A person must approve this, and cannot be asked through this MCP client. ${next}`;
    return new VercelGuardError("vercel_approval_required", message, { planId });
  }
}

/** What the person said to a question that this server asked during this call. */
export interface Decision {
  readonly planId: string;
  readonly approved: boolean;
}

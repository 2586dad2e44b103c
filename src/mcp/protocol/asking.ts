import { createHash, randomBytes } from "node:crypto";
import {
  acceptedContent,
  type ElicitRequestFormParams,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from "@modelcontextprotocol/server";
import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import { sortedJson } from "../../core/json.ts";
import type { Decision, Question } from "../question.ts";

const KEY = "approval";
const MAX_OPEN = 100;
const PATIENCE_MS = 3_600_000;

const elicitation = z.object({
  elicitation: z.object({ form: z.optional(z.object()), url: z.optional(z.object()) }),
});

/** A client that names no mode shows forms. */
export function canAsk(capabilities: unknown): boolean {
  const modes = z.safeParse(elicitation, capabilities).data?.elicitation;
  return modes !== undefined && (modes.form !== undefined || modes.url === undefined);
}

// The field is there for hosts that accept an empty form by themselves.
const formFor = ({ text = "" }: Question): ElicitRequestFormParams => ({
  message: text,
  requestedSchema: {
    type: "object",
    properties: { approve: { type: "boolean", title: "Approve this plan", default: false } },
    required: ["approve"],
  },
});

const isApproval = (responses: Record<string, unknown> | undefined) =>
  acceptedContent(responses, KEY)?.approve === true;

/** For the handshake's era, in which a server may send a request. Undefined if the host failed to ask. */
export async function askNow(question: Question, { mcpReq }: ServerContext): Promise<Decision | undefined> {
  const request = { method: "elicitation/create", params: formFor(question) } as const;
  return mcpReq.send(request, { signal: mcpReq.signal, timeout: PATIENCE_MS }).then(
    (response) => ({ planId: question.planId, approved: isApproval({ [KEY]: response }) }),
    () => undefined,
  );
}

// A client may write the keys in another order the second time.
const digestOf = (call: unknown) => createHash("sha256").update(sortedJson(call)).digest("base64");

/**
 * For 2026-07-28, in which the client repeats the call with the answer. The state that it gets is a random
 * handle: the plan and the call stay here, so it can be neither forged, moved to another plan nor used twice.
 */
export class OpenQuestions {
  readonly #open = new Map<string, { planId: string; digest: string; askedAt: number }>();

  /**
   * A question that went out while this call ran is about to be shown, so the call does not ask again. An earlier
   * one does not hold it back: a client may drop a question without a word.
   */
  ask(question: Question, call: unknown, startedAt: number): InputRequiredResult {
    const { planId } = question;
    if ([...this.#open.values()].some((open) => open.planId === planId && open.askedAt > startedAt)) {
      const message =
        "Another call is asking the person about this plan. Once it has ended, repeat this call with this planId.";
      throw new VercelGuardError("vercel_approval_required", message, { planId });
    }
    const [oldest] = this.#open.keys();
    if (oldest && this.#open.size >= MAX_OPEN) this.#open.delete(oldest);
    const requestState = randomBytes(32).toString("base64url");
    this.#open.set(requestState, { planId, digest: digestOf(call), askedAt: performance.now() });
    return inputRequired({ inputRequests: { [KEY]: inputRequired.elicit(formFor(question)) }, requestState });
  }

  /** An acceptance without state was never asked for, and is no answer. */
  takeDecision(call: unknown, { mcpReq }: ServerContext): Decision | undefined {
    const state = mcpReq.requestState();
    if (state === undefined) return undefined;
    const asked = this.#open.get(String(state));
    this.#open.delete(String(state));
    if (asked?.digest !== digestOf(call) || inputResponse(mcpReq.inputResponses, KEY).kind !== "elicit") {
      throw new VercelGuardError(
        "vercel_not_allowed",
        "This is no answer to an open question about this call, so it grants nothing.",
      );
    }
    return { planId: asked.planId, approved: isApproval(mcpReq.inputResponses) };
  }
}

import type { Ending, ParsedCall, Replay, Seam } from "../../client/seam.ts";
import type { Call } from "../../client/types.ts";
import type { Scope } from "../../operations/scopes.ts";
import { amend, VercelGuardError } from "../../transport/error.ts";
import { withoutToken } from "../../transport/redact.ts";
import { principalOf } from "../context.ts";
import type { Plan } from "../plans/types.ts";
import { type Admitted, admit } from "./admit.ts";
import { assertSameRequest, type Claim, findClaim, replay } from "./claim.ts";
import { factsOf, identityOf, type Request } from "./request.ts";
import { type Intent, screen } from "./screen.ts";
import { isNewDeployment, resultIdOf, settle } from "./settle.ts";

/** The gateway's hooks for one call, and what they have learned so far. */
export class Gate implements Seam {
  /** What `resolveToken` is told. */
  scopes: Scope[] = [];
  /** What `resolveToken` gave, to keep it out of the audit. */
  token: string | undefined;
  /** The call failed while another with its key went ahead, whose outcome is the one to report. */
  overtaken = false;
  readonly #intent: Intent;
  readonly #tool: string | undefined;
  #parsed: ParsedCall | undefined;
  #request: Request | undefined;
  #admitted: { as: Admitted; call: Call } | undefined;
  #admitting: Promise<unknown> | undefined;
  #earlier: Claim | undefined;
  #replayed = false;

  constructor(intent: Intent, tool: string | undefined) {
    this.#intent = intent;
    this.#tool = tool;
  }

  async parsed(parsed: ParsedCall) {
    this.#parsed = parsed;
    const { request, earlier, scopes, projectLimit } = await screen(this.#intent, parsed);
    this.#request = request;
    this.scopes = scopes;
    return earlier ? { replay: this.#replay(request, earlier) } : { projectLimit };
  }

  /** A read is decided here, before its result is released. A mutation is decided by its claim. */
  async verified(call: Call): Promise<void> {
    if (call.risk === "read") await this.claim(call);
  }

  claim(call: Call): Promise<Replay | undefined> {
    const admitting = this.#admit(call);
    this.#admitting = admitting.catch(() => {});
    return admitting;
  }

  async settle(ending: Ending): Promise<void> {
    // A claim that outlived the deadline may still have been stored, and must then be given back.
    await this.#admitting;
    const request = this.#request;
    const admitted = this.#admitted;
    if (admitted?.call.risk === "read" && ending.ok) return;
    try {
      if (request && admitted && admitted.call.risk !== "read")
        await settle(request, admitted.as, admitted.call, ending);
      else await this.#recordUnclaimed(ending);
    } catch (error) {
      throw error instanceof VercelGuardError ? unrecorded(error, ending) : error;
    }
  }

  async #admit(call: Call): Promise<Replay | undefined> {
    const request = this.#request;
    if (!request) throw new TypeError("A call is parsed before it is claimed");
    const admission = await admit(request, call);
    if ("earlier" in admission) return this.#replay(request, admission.earlier);
    if ("askedFor" in admission) throw approvalRequired(admission.askedFor);
    this.#admitted = { as: admission.admitted, call };
    return undefined;
  }

  #replay(request: Request, earlier: Claim): Replay {
    const { context, key } = request;
    if (!key) throw new TypeError("Only a call with a key has an earlier one");
    this.#earlier = earlier;
    assertSameRequest(context.keyring, earlier, identityOf(request));
    this.#replayed = true;
    return replay(context.keyring, key, earlier);
  }

  async #recordUnclaimed(ending: Ending): Promise<void> {
    const { context, callId, planId } = this.#intent;
    const error = ending.ok ? undefined : ending.error;
    const facts = ending.call ? factsOf(ending.call) : { arguments: this.#parsed?.arguments };
    const detail = { callId, earlierCallId: this.#earlier?.callId, status: error?.status, ...facts };
    await context.ledger.transact((transaction) =>
      transaction.audit({
        ...principalOf(context),
        planId: error?.planId ?? planId,
        tool: this.#tool,
        event: this.#replayed ? "call.replayed" : "call.refused",
        code: error?.code,
        outcome: error?.outcome ?? "applied",
        detail: withoutToken(detail, this.token),
      }),
    );
    // So it goes when a racing delete removes what this call's ownership reads look for.
    const key = this.#request?.key;
    const gaveUp = error?.code === "vercel_aborted" || error?.code === "vercel_deadline_exceeded";
    if (key && !this.#earlier && !gaveUp)
      this.overtaken = (await findClaim(context.ledger, key)) !== undefined;
  }
}

const approvalRequired = ({ id: planId, status }: Plan) =>
  new VercelGuardError(
    "vercel_approval_required",
    status === "active"
      ? `A person has approved this call. Repeat it under the plan ${planId}, with the same arguments.`
      : `A person must approve this call. Once ${planId} is approved, repeat the call under that plan with the same arguments.`,
    { planId },
  );

/** The mutation happened, so the caller needs to know what it made even though its result is withheld. */
function unrecorded(error: VercelGuardError, ending: Ending): VercelGuardError {
  const { call } = ending;
  const id = resultIdOf(ending);
  return amend(error, {
    message: `The call's outcome could not be recorded. ${error.message}`,
    outcome: "applied",
    projectId: call && (call.project?.id ?? id),
    deploymentId: call && isNewDeployment(call) ? id : undefined,
  });
}

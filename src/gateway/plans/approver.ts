// Who may decide a plan, and so read all that it would do.
import * as z from "zod/mini";
import { limiting } from "../../client/options.ts";
import { VercelGuardError } from "../../core/error.ts";
import { isScope } from "../../operations/scopes.ts";
import { checkInput } from "../context.ts";
import { nameFromHost } from "../names.ts";
import { missingScopes } from "./grant.ts";
import type { Approver, Plan } from "./types.ts";

export const approverFields = z.strictObject({
  approver: nameFromHost,
  approverScopes: limiting(z.array(z.string().check(z.trim(), z.toLowerCase()))),
});

export const checkReader = (reader: unknown): Approver | undefined =>
  checkInput(z.optional(approverFields), reader, "reader");

const folded = (name: string) => name.normalize("NFKC").toLowerCase();

/** Undefined if the person may approve the plan. */
export function whyNotApprover(
  { id: planId, actor, tasks, app }: Plan,
  { approver, approverScopes }: Approver,
): VercelGuardError | undefined {
  if (folded(approver) === folded(actor))
    return new VercelGuardError("vercel_policy_denied", "The approver must not be the plan's own actor.", {
      planId,
    });
  if (!approverScopes) return undefined;
  if (app) {
    const message =
      "Missing scope: the approver is limited to scopes of Vercel, and none of those covers an app.";
    return new VercelGuardError("vercel_scope_missing", message, { planId });
  }
  // The host's list may hold scopes that no tool here uses.
  const missing = missingScopes(approverScopes.filter(isScope), [
    ...new Set(tasks.flatMap(({ scopes }) => scopes ?? [])),
  ]);
  if (missing.length === 0) return undefined;
  const message = `Missing scope: the approver does not hold ${missing.join(", ")}, and so cannot grant this plan.`;
  return new VercelGuardError("vercel_scope_missing", message, { planId });
}

/** Without a reader, it is the host that reads. */
export const mayDecide = (plan: Plan, reader: Approver | undefined): boolean =>
  !reader || !whyNotApprover(plan, reader);

import type { ErrorCode, VercelGuardError } from "../../core/error.ts";
import type { SessionContext, TenantContext } from "../context.ts";
import type { Plan } from "../plans/types.ts";

/** The context of the session that proposed the plan. */
export const actorOf = (context: TenantContext, { connectionId, actor, userId }: Plan): SessionContext => ({
  ...context,
  connectionId,
  actor,
  userId,
  // The key that a session was opened with has no say in what a person approved.
  assertSignedIn: undefined,
});

const OWN_FAULTS: readonly ErrorCode[] = [
  "vercel_aborted",
  "vercel_config_invalid",
  "vercel_store_unavailable",
];

/** This process is closing, or lacks the store, the secret or the token. That says nothing of the plan, which is resumed later. */
export const isOwnFault = ({ code }: VercelGuardError): boolean => OWN_FAULTS.includes(code);

import { withRecentReads } from "../store/ledger-wrappers.ts";
import { RecentReads } from "../store/recent-reads.ts";
import { AGENT_KEY } from "./agent-keys.ts";
import { CONNECTION } from "./connections/record.ts";
import type { GatewayContext } from "./context.ts";
import { POLICY } from "./policy.ts";

/** Every step of a call asks for these, and they seldom change. Plans and claims are polled, so they are always read. */
const KINDS = [AGENT_KEY, CONNECTION, POLICY];

/**
 * The context for one request, which reads its key, connection and policy once. The transaction that admits a call
 * still checks that none of them has changed.
 */
export function readingOnce<Context extends GatewayContext>(context: Context): Context {
  const recent = new RecentReads(KINDS);
  return {
    ...context,
    ledger: withRecentReads(context.ledger, recent),
    unboundedLedger: withRecentReads(context.unboundedLedger, recent),
  };
}

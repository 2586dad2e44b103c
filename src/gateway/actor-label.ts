import type { Ledger } from "../store/ledger.ts";
import type { SessionContext } from "./context.ts";

const labelling = (ledger: Ledger, actorLabel: string): Ledger => ({
  ...ledger,
  transact: (work, signal) =>
    ledger.transact(
      (transaction) =>
        work({
          ...transaction,
          audit: (event) => transaction.audit({ ...event, detail: { ...event.detail, actorLabel } }),
        }),
      signal,
    ),
});

/** For a surface whose actor has a made-up name: the same actor, with a label on its plans and audit entries. */
export function withActorLabel(context: SessionContext, actorLabel: string | undefined): SessionContext {
  if (actorLabel === undefined) return context;
  return {
    ...context,
    actorLabel,
    ledger: labelling(context.ledger, actorLabel),
    unboundedLedger: labelling(context.unboundedLedger, actorLabel),
  };
}

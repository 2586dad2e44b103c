// A form acts only on what its page showed. It carries a digest of that, which the deciding transaction compares.
import { createHash } from "node:crypto";
import { VercelGuardError } from "../../core/error.ts";
import { sortedJson } from "../../core/json.ts";
import { createAdmin } from "../../gateway/admin.ts";
import type { Ledger, Reader, Transaction } from "../../store/ledger.ts";
import { keyText } from "../../store/store.ts";
import type { Basis, Form, Visit } from "./page.ts";

const digestOf = (value: unknown): string =>
  createHash("sha256")
    .update(sortedJson(value ?? null))
    .digest("base64url")
    .slice(0, 16);

/** The hidden field of a form whose action has a `basis`. Give it the value and the ids that the page shows. */
export const basisField = (value: unknown, ids: readonly string[] = []) => ({
  seen: digestOf([value ?? null, ids.toSorted()]),
});

const SHOWN_FIELD = "shown:";

/** Hidden fields by which a refused form tells what its person changed from what they merely left as it was. */
export const shownFields = (values: object) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [SHOWN_FIELD + name, digestOf(value)]));

/** Whether the field had another value when the posted form was shown. */
export const differsFromShown = (form: Form, name: string, value: unknown) =>
  digestOf(value) !== (form.optional(SHOWN_FIELD + name) ?? digestOf(undefined));

/** What the person changed, on top of today's values, so that saving again undoes nothing that a colleague saved. */
export function mergeEdits<Values extends object>(form: Form, typed: Values, today: Values): Values {
  const values = { ...today };
  for (const name in { ...today, ...typed })
    if (differsFromShown(form, name, typed[name])) values[name] = typed[name];
  return values;
}

const CHANGED =
  "Someone changed this after you opened the page, so nothing was done. Check how it is now, and try again.";

/** The visit with a ledger whose transactions fail if the basis has changed. The check ends once the action has changed it itself. */
export async function guardedByBasis(visit: Visit, basis: Basis): Promise<Visit> {
  const ids = await basis.list?.(visit);
  let isDecided = false;

  /** Gives the records that the basis was read from. */
  async function assertUnchanged(reader: Reader): Promise<Set<string>> {
    const read = new Set<string>();
    const get: Reader["get"] = (key) => {
      read.add(keyText(key));
      return reader.get(key);
    };
    if (basisField(await basis.read({ get }, visit), ids).seen === visit.form.get("seen")) return read;
    throw new VercelGuardError("vercel_conflict", basis.changed?.(visit) ?? CHANGED);
  }

  const held = (ledger: Ledger): Ledger => ({
    ...ledger,
    async transact(work, signal) {
      if (isDecided) return ledger.transact(work, signal);
      let decides = false;
      const result = await ledger.transact(async (transaction) => {
        const read = await assertUnchanged(transaction);
        decides = false;
        const watched: Transaction = {
          ...transaction,
          put(key, value) {
            decides ||= read.has(keyText(key));
            transaction.put(key, value);
          },
          remove(key) {
            decides ||= read.has(keyText(key));
            transaction.remove(key);
          },
        };
        return work(watched);
      }, signal);
      isDecided ||= decides;
      return result;
    },
  });

  // An action may ask Vercel for something before its first transaction.
  await assertUnchanged(visit.context.ledger);
  const { ledger, unboundedLedger } = visit.context;
  const context = { ...visit.context, ledger: held(ledger), unboundedLedger: held(unboundedLedger) };
  return { ...visit, context, admin: createAdmin(context) };
}

// A person who has chosen their own account in an app stays with it, since the shared one may have wider access.
import { GRANT_KIND } from "../../connect/record.ts";
import { label } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import { textAt } from "../../store/store.ts";
import type { Address } from "../connections/record.ts";
import { checkAuthor, checkInput, type TenantContext } from "../context.ts";
import { readPage } from "../paging.ts";
import { foldName, isSameName } from "../person-name.ts";
import { loadApp } from "./record.ts";

const endedKey = ({ tenant, connectionId }: Address, userId: string) => ({
  tenant,
  kind: "app_grant_ended",
  id: JSON.stringify([connectionId, foldName(userId)]),
});

/** Stored before a personal grant's record goes, so that there is no moment at which neither exists. */
export function noteGrantEnded(transaction: Transaction, address: Address, userId: string): void {
  transaction.put(endedKey(address, userId), { at: Date.now() });
}

/** It scans, since a grant is stored under a hash of the exact name. */
async function hasGrantInAnyCase({ ledger, tenant }: TenantContext, connectionId: string, userId: string) {
  const { items } = await readPage(
    { limit: 1 },
    (page) => ledger.list(tenant, GRANT_KIND, page),
    ({ id, value }) =>
      textAt(value, "connectionId") === connectionId && isSameName(userId, textAt(value, "subject", "userId"))
        ? id
        : undefined,
  );
  return items.length > 0;
}

/** Whether the person has or had a grant of their own, under their name in any letter case. */
export async function keepsToOwnAccount(
  reader: Reader,
  context: TenantContext,
  connectionId: string,
  userId: string,
): Promise<boolean> {
  // In this order, a grant that ends between the two reads is seen by one of them.
  if (await hasGrantInAnyCase(context, connectionId, userId)) return true;
  return (await reader.get(endedKey({ tenant: context.tenant, connectionId }, userId))) !== undefined;
}

export async function allowSharedAppGrant(
  context: TenantContext,
  connectionId: string,
  given: string,
  options?: unknown,
): Promise<void> {
  const author = checkAuthor(options);
  const userId = checkInput(label, given, "user id");
  const address = { tenant: context.tenant, connectionId };
  await context.ledger.transact(async (transaction) => {
    if ((await loadApp(transaction, address)).subject === "user")
      throw new VercelGuardError("vercel_config_invalid", "This app has no shared account.");
    if (await hasGrantInAnyCase(context, connectionId, userId))
      throw new VercelGuardError("vercel_conflict", "This person has a grant of their own. End it first.");
    if ((await transaction.get(endedKey(address, userId))) === undefined) return;
    transaction.remove(endedKey(address, userId));
    transaction.audit({
      ...address,
      userId,
      event: "connection.shared_grant_allowed",
      detail: { ...author },
    });
  });
}

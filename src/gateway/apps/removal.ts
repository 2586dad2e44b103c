import { connectorRemains } from "../../connect/removal.ts";
import { userOf } from "../../connect/subject.ts";
import type { RemovalReceipt } from "../../connect/types.ts";
import { label } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import { valueAt } from "../../store/store.ts";
import { connectionKey, markRemoved } from "../connections/record.ts";
import { checkAuthor, checkInput, type TenantContext } from "../context.ts";
import { stopPlansOn } from "../plans/stop-all.ts";
import { endGrant, grantAt } from "./grants.ts";
import { connectOf, grantsOf, loadApp, reviewKey } from "./record.ts";
import type { AppRemovalReceipt } from "./types.ts";

export async function removeAppGrant(
  context: TenantContext,
  connectionId: string,
  userId: string,
  options?: unknown,
): Promise<RemovalReceipt> {
  const author = checkAuthor(options);
  const address = { tenant: context.tenant, connectionId };
  await loadApp(context.ledger, address);
  const grant = await grantAt(context.ledger, context, connectionId, checkInput(label, userId, "user id"));
  if (!grant)
    throw new VercelGuardError("vercel_not_found", "This person has no grant of their own for the app.");
  const event = {
    ...address,
    userId: userOf(grant.subject),
    event: "connection.grant_removed",
    detail: { ...author },
  } as const;
  await context.ledger.transact((transaction) => transaction.audit(event));
  return endGrant(context, grant);
}

export async function removeApp(
  context: TenantContext,
  connectionId: string,
  options?: unknown,
): Promise<AppRemovalReceipt> {
  const author = checkAuthor(options);
  const address = { tenant: context.tenant, connectionId };
  // Without Connect nothing could be revoked, and the receipt would pass for a clean one.
  connectOf(context);
  const uid = await context.ledger.transact(async (transaction) => {
    const earlier = valueAt(await transaction.get(connectionKey(address)), "connectorUid");
    if (typeof earlier === "string") return earlier;
    const { connector } = await loadApp(transaction, address);
    markRemoved(transaction, address, author, { connectorUid: connector.uid });
    transaction.remove(reviewKey(address));
    return connector.uid;
  });
  await stopPlansOn(context, connectionId, author.by);
  const grants: AppRemovalReceipt["grants"] = [];
  for (const grant of await grantsOf(context, connectionId))
    grants.push({ ...(await endGrant(context, grant)), subject: grant.subject });
  return {
    removed: true,
    grants,
    cleanup: [...new Set([...grants.flatMap(({ cleanup }) => cleanup), connectorRemains(uid)])],
  };
}

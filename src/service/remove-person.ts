// Removing a person ends all that acts for them. What they gave to others ends if the admin says so.
import { listGrants } from "../connect/create-connect.ts";
import { userOf } from "../connect/subject.ts";
import { activeKeys, revokeKeys } from "../gateway/agent-keys.ts";
import { connectOf, findApp } from "../gateway/apps/record.ts";
import { removeAppGrant } from "../gateway/apps/removal.ts";
import type { TenantContext } from "../gateway/context.ts";
import { isSameName } from "../gateway/person-name.ts";
import type { PlanRecord } from "../gateway/plans/schema.ts";
import { openPlans, stopPlans } from "../gateway/plans/stop-all.ts";
import type { AgentKey } from "../gateway/types.ts";
import { erasePerson, loadOtherPerson } from "./people.ts";

const actsFor = (name: string) => (it: AgentKey | PlanRecord) => isSameName(name, it.userId);
const isIssuedBy = (name: string) => (key: AgentKey) => isSameName(name, key.issuedBy);
const isApprovedBy = (name: string) => (plan: PlanRecord) => isSameName(name, plan.approvedBy);

async function personalGrants(context: TenantContext, name: string) {
  const all = context.connect ? await listGrants(connectOf(context), context.tenant) : [];
  const grants: { connectionId: string; userId: string }[] = [];
  for (const grant of all) {
    const userId = userOf(grant.subject);
    if (userId !== undefined && isSameName(name, userId) && (await findApp(context.ledger, grant)))
      grants.push({ connectionId: grant.connectionId, userId });
  }
  return grants;
}

/** What ends with the person, and what they issued or approved for others. */
export async function holdingsOfPerson(context: TenantContext, name: string) {
  const isOwn = actsFor(name);
  const keys = await activeKeys(context, (key) => isOwn(key) || isIssuedBy(name)(key));
  const plans = await openPlans(context, (plan) => isOwn(plan) || isApprovedBy(name)(plan));
  return {
    keys: keys.filter(isOwn),
    plans: plans.filter(isOwn),
    grants: await personalGrants(context, name),
    issuedKeys: keys.filter((key) => !isOwn(key)),
    approvedPlans: plans.filter((plan) => !isOwn(plan)),
  };
}

export interface Removal {
  by: string;
  /** Whether to revoke a key that the person issued for others. */
  endsIssued(keyId: string): boolean;
  /** Whether to stop a plan of others that the person approved. */
  endsApproved(planId: string): boolean;
}

/** Gives the apps in which Vercel did not revoke the consent. No agent can use those from here either. */
export async function removePerson(
  context: TenantContext,
  name: string,
  removal: Removal,
): Promise<string[]> {
  const { ledger, tenant } = context;
  const { by, endsIssued, endsApproved } = removal;
  const isOwn = actsFor(name);
  async function endHoldings(): Promise<string[]> {
    await revokeKeys(context, (key) => isOwn(key) || (isIssuedBy(name)(key) && endsIssued(key.id)), { by });
    await stopPlans(context, (plan) => isOwn(plan) || (isApprovedBy(name)(plan) && endsApproved(plan.id)), {
      by,
      reason: "The person who asked for it or approved it was removed.",
    });
    const unrevoked: string[] = [];
    for (const { connectionId, userId } of await personalGrants(context, name)) {
      const { revocation } = await removeAppGrant(context, connectionId, userId, { by });
      if (revocation === "failed") unrevoked.push(connectionId);
    }
    return unrevoked;
  }

  await loadOtherPerson(ledger, tenant, name, by);
  // These end first, so that after a failure the person is still listed, and can be removed again.
  await endHoldings();
  await ledger.transact(async (transaction) =>
    erasePerson(transaction, await loadOtherPerson(transaction, tenant, name, by), by),
  );
  // Until that commit, they could still get a key or a grant. A consent that was not revoked is tried again too.
  return endHoldings();
}

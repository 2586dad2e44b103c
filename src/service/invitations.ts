// Inviting a person, which gives a link that signs them in once.

import * as z from "zod/mini";
import { limiting } from "../client/options.ts";
import { label } from "../core/check.ts";
import { DAY_MS, HOUR_MS } from "../core/durations.ts";
import { VercelGuardError } from "../core/error.ts";
import { checkInput, type GatewayContext, type TenantContext } from "../gateway/context.ts";
import { newName } from "../gateway/names.ts";
import type { Transaction } from "../store/ledger.ts";
import { FIRST_ADMIN, findPeople, findPerson, loadPerson, type Person, putLink, rights } from "./people.ts";

/** Short, since the link may end up in a log. */
const FIRST_LINK_MS = HOUR_MS;

const invitation = z.strictObject({
  tenant: label,
  name: label,
  role: z.optional(rights.shape.role),
  scopes: limiting(rights.shape.scopes),
  expiresInMs: z._default(z.int().check(z.gte(1), z.lte(7 * DAY_MS)), DAY_MS),
});

const newcomer = (tenant: string, name: string): Person => ({
  tenant,
  name: checkInput(z.object({ name: newName }), { name }, "invitation").name,
  role: "approver",
  scopes: null,
  signedInAt: null,
  bearers: [],
});

function putInvitation(
  transaction: Transaction,
  publicUrl: URL,
  person: Person,
  lastsMs: number,
  by?: string,
) {
  const { tenant, name, role, scopes } = person;
  transaction.audit({ tenant, event: "person.invited", detail: { person: name, role, scopes, by } });
  const { text, expiresAt } = putLink(transaction, person, lastsMs, by);
  return { url: new URL(`/sign-in?link=${text}`, publicUrl).href, expiresAt };
}

/** For the host, who may add a person or change one. */
export async function invite({ ledger }: GatewayContext, publicUrl: URL, input: unknown) {
  const { tenant, name, expiresInMs, ...given } = checkInput(invitation, input, "invitation");
  return ledger.transact(async (transaction) => {
    const known = (await findPerson(transaction, tenant, name)) ?? newcomer(tenant, name);
    const { role = known.role, scopes = known.scopes } = given;
    const person = { ...known, role, scopes, isStandIn: undefined };
    return putInvitation(transaction, publicUrl, person, expiresInMs);
  });
}

/** Until there is an admin who could invite others, it gives a link for a stand-in. */
export async function inviteFirstAdmin(context: TenantContext, publicUrl: URL) {
  const { ledger, tenant } = context;
  const isReal = ({ name, role, signedInAt }: Person) =>
    role === "admin" && (name !== FIRST_ADMIN || signedInAt !== null);
  if ((await findPeople(context, { limit: 1 }, isReal)).items.length > 0) return undefined;
  return ledger.transact(async (transaction) => {
    const known = (await findPerson(transaction, tenant, FIRST_ADMIN)) ?? newcomer(tenant, FIRST_ADMIN);
    const person: Person = { ...known, role: "admin", isStandIn: known.signedInAt === null };
    return putInvitation(transaction, publicUrl, person, FIRST_LINK_MS);
  });
}

/** For an admin. It refuses a name that is taken, so that an invitation never changes anybody's rights. */
export async function addPerson(
  { ledger, tenant }: TenantContext,
  publicUrl: URL,
  input: unknown,
  by: string,
) {
  const { name, ...given } = checkInput(z.extend(rights, { name: label }), input, "invitation");
  return ledger.transact(async (transaction) => {
    if (await findPerson(transaction, tenant, name)) {
      const message = "Someone of this name is listed already. Use Edit or New link in their row.";
      throw new VercelGuardError("vercel_conflict", message);
    }
    return putInvitation(transaction, publicUrl, { ...newcomer(tenant, name), ...given }, DAY_MS, by);
  });
}

export const renewLink = ({ ledger, tenant }: TenantContext, publicUrl: URL, name: string, by: string) =>
  ledger.transact(async (transaction) => {
    const person = { ...(await loadPerson(transaction, tenant, name)), isStandIn: undefined };
    return putInvitation(transaction, publicUrl, person, DAY_MS, by);
  });

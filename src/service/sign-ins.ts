// Trading a link for a cookie, and finding the person behind either.
import * as z from "zod/mini";
import { label } from "../core/check.ts";
import { readBearer } from "../gateway/bearer.ts";
import { checkStored, type GatewayContext } from "../gateway/context.ts";
import type { Reader } from "../store/ledger.ts";
import {
  erasePerson,
  FIRST_ADMIN,
  findPerson,
  isAdmin,
  LINK_PREFIX,
  type Person,
  putBearer,
  putLink,
  savePerson,
  signInKey,
  withoutLink,
} from "./people.ts";

const COOKIE_PREFIX = "vgs";

async function findHolder(reader: Reader, prefix: string, text: string | undefined) {
  const bearer = readBearer(prefix, text);
  if (!bearer) return undefined;
  const { tenant, hash } = bearer;
  const record = await reader.get(signInKey(tenant, hash));
  const owner = checkStored(z.optional(z.object({ name: z.string() })), record, "sign-in");
  const person = owner && (await findPerson(reader, tenant, owner.name));
  const isValid = person?.bearers.some((it) => it.hash === hash && it.expiresAt > Date.now());
  return person && isValid ? { person, hash } : undefined;
}

async function findLinked(reader: Reader, text: string | undefined): Promise<Person | undefined> {
  const holder = await findHolder(reader, LINK_PREFIX, text);
  if (!holder) return undefined;
  const { person, hash } = holder;
  if (person.link === undefined) return person;
  if (person.link?.hash !== hash) return undefined;
  // The admin who made the link has seen it, and must not come back through it as somebody else.
  const { by } = person.link;
  return by === undefined || (await isAdmin(reader, person.tenant, by)) ? person : undefined;
}

export const findInvited = ({ ledger }: GatewayContext, link: string | undefined) => findLinked(ledger, link);

export const findSignedIn = async ({ ledger }: GatewayContext, cookie: string | undefined) =>
  (await findHolder(ledger, COOKIE_PREFIX, cookie))?.person;

/** Uses the link up, and gives the cookie's value. Undefined if the link is unknown, used, replaced or expired. */
export function signIn({ ledger }: GatewayContext, link: string | undefined, lastsMs: number) {
  return ledger.transact(async (transaction) => {
    const person = await findLinked(transaction, link);
    if (!person) return undefined;
    const { tenant, name, role } = person;
    transaction.audit({ tenant, event: "person.signed_in", detail: { by: name } });
    const { text, bearer } = putBearer(transaction, person, COOKIE_PREFIX, lastsMs);
    const signedIn = { ...person, signedInAt: Date.now(), link: null, isStandIn: undefined };
    savePerson(transaction, signedIn, [...withoutLink(person), bearer]);
    // The first start's link may lie in a log, and is needed no longer.
    const first = role === "admin" ? await findPerson(transaction, tenant, FIRST_ADMIN) : undefined;
    if (first?.isStandIn) erasePerson(transaction, first, name);
    return text;
  });
}

export function signOut({ ledger }: GatewayContext, cookie: string | undefined): Promise<void> {
  return ledger.transact(async (transaction) => {
    const holder = await findHolder(transaction, COOKIE_PREFIX, cookie);
    const others = holder?.person.bearers.filter(({ hash }) => hash !== holder.hash);
    if (holder && others) savePerson(transaction, holder.person, others);
  });
}

/** For someone whose address a provider has verified: a short-lived link for each tenant that invited them. */
export async function linksFor({ ledger }: GatewayContext, email: string) {
  const links: { tenant: string; link: string }[] = [];
  if (!z.safeParse(label, email).success) return links;
  for (const tenant of await ledger.tenants()) {
    const link = await ledger.transact(async (transaction) => {
      const person = await findPerson(transaction, tenant, email);
      return person && putLink(transaction, person, 5 * 60_000).text;
    });
    if (link) links.push({ tenant, link });
  }
  return links;
}

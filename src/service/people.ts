// The people who may sign in. A person's record lists their links and sign-ins, so removing it ends them all.
import * as z from "zod/mini";
import { limiting } from "../client/options.ts";
import { label } from "../core/check.ts";
import { VercelGuardError } from "../core/error.ts";
import { makeBearer, readBearer } from "../gateway/bearer.ts";
import { checkInput, checkStored, type GatewayContext, type TenantContext } from "../gateway/context.ts";
import { pagesOf } from "../gateway/upkeep.ts";
import { SCOPES } from "../operations/scopes.ts";
import type { Reader, Transaction } from "../store/ledger.ts";
import type { Role } from "./options.ts";

const PERSON = "person";
/** Leads from the hash of a link or a cookie to its person. */
const SIGN_IN = "sign_in";
const LINK = "vgl";
const COOKIE = "vgs";

export const DAY_MS = 24 * 3_600_000;
/** Of a person's links and sign-ins together. Past it, the oldest one ends. */
const MAX_BEARERS = 50;

export const ROLES = ["approver", "admin"] as const satisfies Role[];

const role = z.enum(ROLES);
const scopes = z.nullable(z.array(z.enum(SCOPES)));

const stored = z.object({
  name: z.string(),
  role,
  scopes,
  signedInAt: z.nullable(z.number()),
  bearers: z.array(z.object({ hash: z.string(), expiresAt: z.number() })),
});

const invitation = z.strictObject({
  tenant: label,
  name: label,
  role: z.optional(role),
  scopes: limiting(scopes),
  expiresInMs: z._default(z.int().check(z.gte(1), z.lte(7 * DAY_MS)), DAY_MS),
});

export type Person = z.output<typeof stored> & { readonly tenant: string };

/** Only ASCII is folded, since other letters can fold to someone else's address, as the Kelvin sign does to k. */
const personKey = (tenant: string, name: string) => ({
  tenant,
  kind: PERSON,
  id: name.replace(/[A-Z]/g, (letter) => letter.toLowerCase()),
});
const signInKey = (tenant: string, hash: string) => ({ tenant, kind: SIGN_IN, id: hash });

export const isSamePerson = ({ tenant, name }: Person, other: string) =>
  personKey(tenant, name).id === personKey(tenant, other).id;

export async function findPerson(reader: Reader, tenant: string, name: string): Promise<Person | undefined> {
  const record = checkStored(z.optional(stored), await reader.get(personKey(tenant, name)), "person");
  return record && { ...record, tenant };
}

/** Stores the person with these bearers, and forgets their others and all that have expired. */
function save(transaction: Transaction, { tenant, ...person }: Person, wanted: Person["bearers"]): void {
  const bearers = wanted.filter(({ expiresAt }) => expiresAt > Date.now()).slice(-MAX_BEARERS);
  for (const old of person.bearers)
    if (!bearers.includes(old)) transaction.remove(signInKey(tenant, old.hash));
  transaction.put(personKey(tenant, person.name), { ...person, bearers });
}

function addBearer(
  transaction: Transaction,
  person: Person,
  prefix: string,
  lastsMs: number,
  spentHash?: string,
) {
  const { text, hash } = makeBearer(prefix, person.tenant);
  const expiresAt = Date.now() + lastsMs;
  transaction.put(signInKey(person.tenant, hash), { name: person.name });
  save(transaction, person, [...person.bearers.filter((it) => it.hash !== spentHash), { hash, expiresAt }]);
  return { text, expiresAt };
}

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

export const findInvited = async ({ ledger }: GatewayContext, link: string | undefined) =>
  (await findHolder(ledger, LINK, link))?.person;

export const findSignedIn = async ({ ledger }: GatewayContext, cookie: string | undefined) =>
  (await findHolder(ledger, COOKIE, cookie))?.person;

export async function invite({ ledger }: GatewayContext, publicUrl: URL, input: unknown, by?: string) {
  const { tenant, name, expiresInMs, ...given } = checkInput(invitation, input, "invitation");
  const { text, expiresAt } = await ledger.transact(async (transaction) => {
    const known: Person = (await findPerson(transaction, tenant, name)) ?? {
      tenant,
      name,
      role: "approver",
      scopes: null,
      signedInAt: null,
      bearers: [],
    };
    const { role = known.role, scopes = known.scopes } = given;
    transaction.audit({ tenant, event: "person.invited", detail: { person: known.name, role, scopes, by } });
    return addBearer(transaction, { ...known, role, scopes }, LINK, expiresInMs);
  });
  return { url: new URL(`/sign-in?link=${text}`, publicUrl).href, expiresAt };
}

/** Uses the link up, and gives the cookie's value. Undefined if the link is unknown, used or expired. */
export function signIn({ ledger }: GatewayContext, link: string | undefined, lastsMs: number) {
  return ledger.transact(async (transaction) => {
    const holder = await findHolder(transaction, LINK, link);
    if (!holder) return undefined;
    const { person, hash } = holder;
    transaction.audit({ tenant: person.tenant, event: "person.signed_in", detail: { by: person.name } });
    return addBearer(transaction, { ...person, signedInAt: Date.now() }, COOKIE, lastsMs, hash).text;
  });
}

export function signOut({ ledger }: GatewayContext, cookie: string | undefined): Promise<void> {
  return ledger.transact(async (transaction) => {
    const holder = await findHolder(transaction, COOKIE, cookie);
    const others = holder?.person.bearers.filter(({ hash }) => hash !== holder.hash);
    if (holder && others) save(transaction, holder.person, others);
  });
}

/** For someone whose address a provider has verified: a short-lived link for each tenant that invited them. */
export async function linksFor({ ledger }: GatewayContext, email: string) {
  const links: { tenant: string; link: string }[] = [];
  if (!z.safeParse(label, email).success) return links;
  for (const tenant of await ledger.tenants()) {
    const link = await ledger.transact(async (transaction) => {
      const person = await findPerson(transaction, tenant, email);
      return person && addBearer(transaction, person, LINK, 5 * 60_000).text;
    });
    if (link) links.push({ tenant, link });
  }
  return links;
}

export async function listPeople(context: TenantContext): Promise<Person[]> {
  const people: Person[] = [];
  for await (const rows of pagesOf(context, PERSON))
    people.push(
      ...rows.map(({ value }) => ({ ...checkStored(stored, value, "person"), tenant: context.tenant })),
    );
  return people.reverse();
}

export function removePerson({ ledger, tenant }: TenantContext, name: string, by: string): Promise<void> {
  return ledger.transact(async (transaction) => {
    const person = await findPerson(transaction, tenant, checkInput(label, name, "name"));
    if (!person) throw new VercelGuardError("vercel_not_found", "There is no person with this name.");
    for (const { hash } of person.bearers) transaction.remove(signInKey(tenant, hash));
    transaction.remove(personKey(tenant, name));
    transaction.audit({ tenant, event: "person.removed", detail: { person: person.name, by } });
  });
}

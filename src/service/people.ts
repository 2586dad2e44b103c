import * as z from "zod/mini";
import { VercelGuardError } from "../core/error.ts";
import { sortedJson } from "../core/json.ts";
import { makeBearer } from "../gateway/bearer.ts";
import { checkInput, checkStored, type TenantContext } from "../gateway/context.ts";
import { type PageRequest, readPage } from "../gateway/paging.ts";
import { foldName, isSameName } from "../gateway/person-name.ts";
import { SCOPES } from "../operations/scopes.ts";
import type { Reader, Transaction } from "../store/ledger.ts";
import type { Role } from "./options.ts";

const PERSON = "person";
/** Leads from the hash of a link or a cookie to its person. */
const SIGN_IN = "sign_in";
export const LINK_PREFIX = "vgl";

/** Of a person's links and sign-ins together. Past it, the oldest one ends. */
const MAX_BEARERS = 50;

export const FIRST_ADMIN = "admin";

export const ROLES = ["approver", "admin"] as const satisfies Role[];

const role = z.enum(ROLES);
const scopes = z.nullable(z.array(z.enum(SCOPES)));
export const rights = z.strictObject({ role, scopes });

const stored = z.object({
  name: z.string(),
  role,
  scopes,
  signedInAt: z.nullable(z.number()),
  bearers: z.array(z.object({ hash: z.string(), expiresAt: z.number() })),
  /** The one bearer that is a valid link, and the admin who made it. A record of 0.2.0 lacks it, and all its links are valid. */
  link: z.optional(z.nullable(z.object({ hash: z.string(), by: z.optional(z.string()) }))),
  /** Made by the first start, and not yet claimed by anybody. */
  isStandIn: z.optional(z.boolean()),
});

export type Person = z.output<typeof stored> & { readonly tenant: string };
export type Rights = Pick<Person, "role" | "scopes">;

const personKey = (tenant: string, name: string) => ({ tenant, kind: PERSON, id: foldName(name) });
export const signInKey = (tenant: string, hash: string) => ({ tenant, kind: SIGN_IN, id: hash });

export async function findPerson(reader: Reader, tenant: string, name: string): Promise<Person | undefined> {
  const record = checkStored(z.optional(stored), await reader.get(personKey(tenant, name)), "person");
  return record && { ...record, tenant };
}

export async function loadPerson(reader: Reader, tenant: string, name: string): Promise<Person> {
  const person = await findPerson(reader, tenant, name);
  if (person) return person;
  const message = "Nobody of this name is on the People page. They may have been removed.";
  throw new VercelGuardError("vercel_not_found", message);
}

/** One page of the people who pass `test`, the newest first. */
export const findPeople = (
  { ledger, tenant }: TenantContext,
  page: PageRequest,
  test: (person: Person) => boolean,
) =>
  readPage(
    page,
    (rows) => ledger.list(tenant, PERSON, rows),
    ({ value }) => {
      const person = { ...checkStored(stored, value, "person"), tenant };
      return test(person) ? person : undefined;
    },
  );

export const isAdmin = async (reader: Reader, tenant: string, name: string) =>
  (await findPerson(reader, tenant, name))?.role === "admin";

/** Loads someone whom the admin `by` may change. Read in one transaction, it keeps two admins from removing each other. */
export async function loadOtherPerson(
  reader: Reader,
  tenant: string,
  name: string,
  by: string,
): Promise<Person> {
  if (isSameName(name, by))
    throw new VercelGuardError("vercel_conflict", "You cannot change or remove yourself. Ask another admin.");
  if (!(await isAdmin(reader, tenant, by)))
    throw new VercelGuardError("vercel_policy_denied", "You are no longer an admin.");
  return loadPerson(reader, tenant, name);
}

/** Stores the person with these bearers, and forgets their others and all that have expired. */
export function savePerson(
  transaction: Transaction,
  { tenant, ...person }: Person,
  wanted: Person["bearers"],
): void {
  const bearers = wanted.filter(({ expiresAt }) => expiresAt > Date.now()).slice(-MAX_BEARERS);
  for (const old of person.bearers)
    if (!bearers.includes(old)) transaction.remove(signInKey(tenant, old.hash));
  transaction.put(personKey(tenant, person.name), { ...person, bearers });
}

/** Ends the person's links and sign-ins too. */
export function erasePerson(transaction: Transaction, { tenant, name, bearers }: Person, by: string): void {
  for (const { hash } of bearers) transaction.remove(signInKey(tenant, hash));
  transaction.remove(personKey(tenant, name));
  transaction.audit({ tenant, event: "person.removed", detail: { person: name, by } });
}

export const withoutLink = ({ bearers, link }: Person) => bearers.filter(({ hash }) => hash !== link?.hash);

export function putBearer(
  transaction: Transaction,
  { tenant, name }: Person,
  prefix: string,
  lastsMs: number,
) {
  const { text, hash } = makeBearer(prefix, tenant);
  transaction.put(signInKey(tenant, hash), { name });
  return { text, bearer: { hash, expiresAt: Date.now() + lastsMs } };
}

/** Stores the person with a new link, which voids their earlier one. */
export function putLink(transaction: Transaction, person: Person, lastsMs: number, by?: string) {
  const { text, bearer } = putBearer(transaction, person, LINK_PREFIX, lastsMs);
  savePerson(transaction, { ...person, link: { hash: bearer.hash, by } }, [...withoutLink(person), bearer]);
  return { text, expiresAt: bearer.expiresAt };
}

/** A change voids the person's link, which was handed out for other rights. */
export async function setRights({ ledger, tenant }: TenantContext, name: string, input: unknown, by: string) {
  const wanted = checkInput(rights, input, "rights");
  await ledger.transact(async (transaction) => {
    const person = await loadOtherPerson(transaction, tenant, name, by);
    if (person.role === wanted.role && sortedJson(person.scopes) === sortedJson(wanted.scopes)) return;
    savePerson(transaction, { ...person, ...wanted, link: null, isStandIn: undefined }, withoutLink(person));
    transaction.audit({ tenant, event: "person.changed", detail: { person: person.name, ...wanted, by } });
  });
}

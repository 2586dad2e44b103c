// The people who may sign in. A person's record lists their links and sign-ins, so removing it ends them all.
import * as z from "zod/mini";
import { limiting } from "../client/options.ts";
import { label } from "../core/check.ts";
import { VercelGuardError } from "../core/error.ts";
import { sortedJson } from "../core/json.ts";
import { readPage } from "../gateway/audit.ts";
import { makeBearer, readBearer } from "../gateway/bearer.ts";
import { checkInput, checkStored, type GatewayContext, type TenantContext } from "../gateway/context.ts";
import { newName } from "../gateway/names.ts";
import { foldName, isSameName } from "../gateway/person-name.ts";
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

export const FIRST_ADMIN = "admin";
/** Short, since the link may end up in a log. */
const FIRST_LINK_MS = 3_600_000;

export const ROLES = ["approver", "admin"] as const satisfies Role[];

const role = z.enum(ROLES);
const scopes = z.nullable(z.array(z.enum(SCOPES)));
const rights = z.strictObject({ role, scopes });

const stored = z.object({
  name: z.string(),
  role,
  scopes,
  signedInAt: z.nullable(z.number()),
  bearers: z.array(z.object({ hash: z.string(), expiresAt: z.number() })),
  /** The one bearer that is a valid link, and the admin who made it. Before 0.3.0, every link among them was. */
  link: z.optional(z.nullable(z.object({ hash: z.string(), by: z.optional(z.string()) }))),
  /** Made by the first start, and not yet claimed by anybody. */
  isStandIn: z.optional(z.boolean()),
});

const invitation = z.strictObject({
  tenant: label,
  name: label,
  role: z.optional(role),
  scopes: limiting(scopes),
  expiresInMs: z._default(z.int().check(z.gte(1), z.lte(7 * DAY_MS)), DAY_MS),
});

export type Person = z.output<typeof stored> & { readonly tenant: string };
export type Rights = Pick<Person, "role" | "scopes">;

const personKey = (tenant: string, name: string) => ({ tenant, kind: PERSON, id: foldName(name) });
const signInKey = (tenant: string, hash: string) => ({ tenant, kind: SIGN_IN, id: hash });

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
  page: Parameters<typeof readPage>[0],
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

const isAdmin = async (reader: Reader, tenant: string, name: string) =>
  (await findPerson(reader, tenant, name))?.role === "admin";

/** Loads someone whom the admin `by` may change. Read in one transaction, it keeps two admins from removing each other. */
export async function loadAnother(reader: Reader, tenant: string, name: string, by: string): Promise<Person> {
  if (isSameName(name, by))
    throw new VercelGuardError("vercel_conflict", "You cannot change or remove yourself. Ask another admin.");
  if (!(await isAdmin(reader, tenant, by)))
    throw new VercelGuardError("vercel_policy_denied", "You are no longer an admin.");
  return loadPerson(reader, tenant, name);
}

/** Stores the person with these bearers, and forgets their others and all that have expired. */
function save(transaction: Transaction, { tenant, ...person }: Person, wanted: Person["bearers"]): void {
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

const withoutLink = ({ bearers, link }: Person) => bearers.filter(({ hash }) => hash !== link?.hash);

function putBearer(transaction: Transaction, { tenant, name }: Person, prefix: string, lastsMs: number) {
  const { text, hash } = makeBearer(prefix, tenant);
  transaction.put(signInKey(tenant, hash), { name });
  return { text, bearer: { hash, expiresAt: Date.now() + lastsMs } };
}

/** Stores the person with a new link, which voids their earlier one. */
function putLink(transaction: Transaction, person: Person, lastsMs: number, by?: string) {
  const { text, bearer } = putBearer(transaction, person, LINK, lastsMs);
  save(transaction, { ...person, link: { hash: bearer.hash, by } }, [...withoutLink(person), bearer]);
  return { text, expiresAt: bearer.expiresAt };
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

async function findLinked(reader: Reader, text: string | undefined): Promise<Person | undefined> {
  const holder = await findHolder(reader, LINK, text);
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
  (await findHolder(ledger, COOKIE, cookie))?.person;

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

/** A change voids the person's link, which was handed out for other rights. */
export async function setRights({ ledger, tenant }: TenantContext, name: string, input: unknown, by: string) {
  const wanted = checkInput(rights, input, "rights");
  await ledger.transact(async (transaction) => {
    const person = await loadAnother(transaction, tenant, name, by);
    if (person.role === wanted.role && sortedJson(person.scopes) === sortedJson(wanted.scopes)) return;
    save(transaction, { ...person, ...wanted, link: null, isStandIn: undefined }, withoutLink(person));
    transaction.audit({ tenant, event: "person.changed", detail: { person: person.name, ...wanted, by } });
  });
}

/** Uses the link up, and gives the cookie's value. Undefined if the link is unknown, used, replaced or expired. */
export function signIn({ ledger }: GatewayContext, link: string | undefined, lastsMs: number) {
  return ledger.transact(async (transaction) => {
    const person = await findLinked(transaction, link);
    if (!person) return undefined;
    const { tenant, name, role } = person;
    transaction.audit({ tenant, event: "person.signed_in", detail: { by: name } });
    const { text, bearer } = putBearer(transaction, person, COOKIE, lastsMs);
    const signedIn = { ...person, signedInAt: Date.now(), link: null, isStandIn: undefined };
    save(transaction, signedIn, [...withoutLink(person), bearer]);
    // The first start's link may lie in a log, and is needed no longer.
    const first = role === "admin" ? await findPerson(transaction, tenant, FIRST_ADMIN) : undefined;
    if (first?.isStandIn) erasePerson(transaction, first, name);
    return text;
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
      return person && putLink(transaction, person, 5 * 60_000).text;
    });
    if (link) links.push({ tenant, link });
  }
  return links;
}

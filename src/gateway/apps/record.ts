// What the store holds of an app: its settings, the tools that were accepted, and what each grant last listed.
import * as z from "zod/mini";
import { listGrants } from "../../connect/create-connect.ts";
import { canonicalResource } from "../../connect/input.ts";
import type { GrantRecord } from "../../connect/record.ts";
import { userOf } from "../../connect/subject.ts";
import { VercelGuardError } from "../../core/error.ts";
import { ownField, sortedJson } from "../../core/json.ts";
import { RISKS } from "../../operations/scopes.ts";
import type { Reader } from "../../store/ledger.ts";
import { valueAt } from "../../store/store.ts";
import { type Address, connectionKey, notConnected } from "../connections/record.ts";
import { checkStored, type TenantContext } from "../context.ts";
import { APP_NAMES } from "./definitions.ts";
import type { App, ReviewedAppTool, WithheldAppTool } from "./types.ts";

const text = z.string();
const json = z.record(text, z.unknown());
const risks = z.record(text, z.enum(RISKS));

const app = z.object({
  id: text,
  name: z.nullable(z.enum(APP_NAMES)),
  /** As it was when the app was added, so that no later release loosens a risk unasked. */
  definition: z.object({
    service: text,
    resource: text,
    scopes: z.array(text),
    header: z.object({ name: text, scheme: z.optional(text) }),
    risks,
  }),
  connector: z.object({ id: text, uid: text }),
  installationId: z.optional(text),
  subject: z.enum(["app", "organization", "user"]),
  maxListingAgeMs: z.number(),
  /** The admin's, which come before the definition's. */
  risks,
  createdAt: z.number(),
  updatedAt: z.number(),
});

const hashedTool = z.object({
  name: text,
  title: z.optional(text),
  description: text,
  inputSchema: json,
  outputSchema: z.optional(json),
  hash: text,
});

const review = z.object({ tools: z.array(hashedTool) });

const listing = z.object({
  /** When the request began. */
  at: z.number(),
  grantId: text,
  hashes: z.array(z.object({ name: text, hash: text })),
  /** The tools that were not accepted then. The others stand in the review. */
  unaccepted: z.array(hashedTool),
  unusable: z.array(z.object({ name: text, reason: text })),
});

export type AppRecord = z.output<typeof app>;
export type HashedTool = z.output<typeof hashedTool>;
export type Listing = z.output<typeof listing>;

/** Undefined unless the connection is an app. */
export const parseApp = (value: unknown): AppRecord | undefined =>
  valueAt(value, "definition") === undefined ? undefined : checkStored(app, value, "app");

/** The server's URL for agents, approvers and the audit. Its query may hold a secret, so only admins see that. */
export const publicResource = ({ definition }: AppRecord): string =>
  canonicalResource(new URL(definition.resource));

export const findApp = async (reader: Reader, address: Address) =>
  parseApp(await reader.get(connectionKey(address)));

export async function loadApp(reader: Reader, address: Address): Promise<AppRecord> {
  const record = await findApp(reader, address);
  if (record) return record;
  throw notConnected();
}

export const reviewKey = (address: Address) => ({ ...connectionKey(address), kind: "app_review" });

/** Undefined before the first listing. A name can have several versions, since a provider may list one for each person. */
export const findAccepted = async (reader: Reader, address: Address): Promise<HashedTool[] | undefined> =>
  checkStored(z.optional(review), await reader.get(reviewKey(address)), "review of an app")?.tools;

export const listingKey = ({ tenant, connectionId, subject }: GrantRecord) => ({
  tenant,
  kind: "app_listing",
  id: JSON.stringify([connectionId, userOf(subject) ?? null]),
});

export async function findListing(reader: Reader, grant: GrantRecord): Promise<Listing | undefined> {
  const found = checkStored(z.optional(listing), await reader.get(listingKey(grant)), "listing of an app");
  return found?.grantId === grant.grantId ? found : undefined;
}

export const findListings = async (reader: Reader, grants: GrantRecord[]): Promise<Listing[]> =>
  (await Promise.all(grants.map((grant) => findListing(reader, grant)))).filter((it) => it !== undefined);

/** Connect, writing through the gateway's ledger, so that `onEvent` hears of the grants too. */
export function connectOf({ connect, ledger }: TenantContext) {
  if (connect) return { ...connect, ledger };
  throw new VercelGuardError("vercel_config_invalid", "An app needs the option connect of createGateway.");
}

/** Without Connect the grants cannot be found, and none can be used. */
export const grantsOf = async (context: TenantContext, connectionId: string): Promise<GrantRecord[]> =>
  context.connect ? listGrants(connectOf(context), context.tenant, connectionId) : [];

/** A provider's own hints count for nothing. */
export function withRisk({ risks, definition }: AppRecord, tool: HashedTool): ReviewedAppTool {
  const set = ownField(risks, tool.name);
  const defined = ownField(definition.risks, tool.name);
  if (set) return { ...tool, risk: set, riskFrom: "admin" };
  if (defined) return { ...tool, risk: defined, riskFrom: "definition" };
  return { ...tool, risk: "destructive", riskFrom: "default" };
}

/** A test of whether a tool, in this very version, is one of `tools`. */
export function among(tools: { hash: string }[]): (tool: HashedTool) => boolean {
  const hashes = new Set(tools.map(({ hash }) => hash));
  return ({ hash }) => hashes.has(hash);
}

export const listedIn = (listings: Listing[]) => among(listings.flatMap(({ hashes }) => hashes));

const distinct = <Item>(items: Item[], keyOf: (item: Item) => string) => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** What some grants may call. Before any has listed anything, that is the latest accepted version of each tool. */
export const usableWith = (accepted: HashedTool[], listings: Listing[]): HashedTool[] =>
  listings.length > 0 ? accepted.filter(listedIn(listings)) : distinct(accepted, ({ name }) => name);

export function withheldIn(listings: Listing[], accepted: HashedTool[]): HashedTool[] {
  const isAccepted = among(accepted);
  return distinct(
    listings.flatMap(({ unaccepted }) => unaccepted),
    ({ hash }) => hash,
  ).filter((tool) => !isAccepted(tool));
}

/** What a review shows of a tool, beside its name. */
export const TOOL_PARTS = ["title", "description", "inputSchema", "outputSchema"] as const;

function besideAccepted(tool: ReviewedAppTool, accepted: HashedTool[]): WithheldAppTool {
  const earlier = accepted.findLast(({ name }) => name === tool.name);
  if (!earlier) return { ...tool, before: null, changed: [] };
  const { hash: _hash, ...before } = earlier;
  return {
    ...tool,
    before,
    changed: TOOL_PARTS.filter((field) => sortedJson(before[field]) !== sortedJson(tool[field])),
  };
}

export async function toApp(context: TenantContext, record: AppRecord): Promise<App> {
  const { id, name, definition, connector, subject, maxListingAgeMs, createdAt, updatedAt } = record;
  const grants = await grantsOf(context, id);
  const listings = await findListings(context.ledger, grants);
  const accepted = (await findAccepted(context.ledger, { tenant: context.tenant, connectionId: id })) ?? [];
  return {
    id,
    app: name,
    service: definition.service,
    resource: definition.resource,
    scopes: definition.scopes,
    connector,
    subject,
    maxListingAgeMs,
    createdAt,
    updatedAt,
    grants: grants.map(({ subject, state, errorCode, lastCheckedAt }) => ({
      subject,
      state,
      errorCode,
      lastCheckedAt,
    })),
    tools: usableWith(accepted, listings).map((tool) => withRisk(record, tool)),
    withheld: withheldIn(listings, accepted).map((tool) => besideAccepted(withRisk(record, tool), accepted)),
    unusable: distinct(
      listings.flatMap(({ unusable }) => unusable),
      ({ name }) => name,
    ),
    listedAt: listings.length > 0 ? Math.max(...listings.map(({ at }) => at)) : null,
  };
}

/** Every name that the app has had or that its definition knows. Undefined before the first listing. */
export async function knownToolNames(
  context: TenantContext,
  connectionId: string,
): Promise<Set<string> | undefined> {
  const address = { tenant: context.tenant, connectionId };
  const record = await loadApp(context.ledger, address);
  const accepted = await findAccepted(context.ledger, address);
  if (!accepted) return undefined;
  const listings = await findListings(context.ledger, await grantsOf(context, connectionId));
  const listed = [...accepted, ...listings.flatMap(({ hashes }) => hashes)].map(({ name }) => name);
  return new Set([...listed, ...Object.keys(record.definition.risks)]);
}

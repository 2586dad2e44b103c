import * as z from "zod/mini";
import { limiting } from "../../client/options.ts";
import { HeldGrant } from "../../connect/held-grant.ts";
import { attachmentFields, canonicalResource, serverUrl } from "../../connect/input.ts";
import type { GrantRecord } from "../../connect/record.ts";
import { userOf } from "../../connect/subject.ts";
import { label } from "../../core/check.ts";
import { MINUTE_MS } from "../../core/durations.ts";
import { VercelGuardError } from "../../core/error.ts";
import { RISKS } from "../../operations/scopes.ts";
import { assertIdFree, CONNECTION, connectionKey } from "../connections/record.ts";
import { checkAuthor, checkInput, newId, type TenantContext } from "../context.ts";
import { newName } from "../names.ts";
import { pageFields, readPage } from "../paging.ts";
import { auditingRefusal } from "../recording.ts";
import { APP_NAMES, DEFINITIONS, risksIn } from "./definitions.ts";
import {
  assertAuthorized,
  attachGrant,
  authorizationRequired,
  changeOptions,
  endGrant,
  findGrant,
  grantAt,
  listWith,
  lookUpConnector,
} from "./grants.ts";
import { loadMcpClient } from "./provider.ts";
import {
  type AppRecord,
  connectOf,
  findAccepted,
  findListings,
  grantsOf,
  knownToolNames,
  listedIn,
  loadApp,
  parseApp,
  publicResource,
  toApp,
  withheldIn,
} from "./record.ts";
import { discoverWith, saveAccepted, saveListing, TOOL_NAME } from "./review.ts";
import type { App, AppHealth } from "./types.ts";

const { connector, service, scopes, header, installationId } = attachmentFields;
const toolName = z.string().check(z.regex(TOOL_NAME, "must be a tool's name"));
const risk = z.enum(RISKS);

const ownDefinition = z.strictObject({
  service,
  // The query chooses what a server offers, as `readonly=true` does. Only the grants' OAuth resource leaves it out.
  resource: z.pipe(
    serverUrl,
    z.transform((url) => canonicalResource(url) + url.search),
  ),
  scopes,
  header,
  risks: z._default(z.record(toolName, risk), {}),
});

const newApp = z.strictObject({
  id: z.optional(newName),
  app: z.union([z.enum(APP_NAMES), ownDefinition], `must be one of ${APP_NAMES.join(", ")}, or a definition`),
  connector,
  subject: z.union(
    [
      z.strictObject({ kind: z.enum(["app", "organization"]) }),
      z.strictObject({ kind: z.literal("user"), userId: z.optional(label) }),
    ],
    'must have the kind "app", "organization" or "user"',
  ),
  installationId,
  maxListingAgeMs: z._default(z.int().check(z.gte(0), z.lte(60 * MINUTE_MS)), MINUTE_MS),
});

type NewApp = z.output<typeof newApp>;

function definitionOf(app: NewApp["app"]) {
  if (typeof app !== "string") return { name: null, definition: app, services: [app.service] };
  const { services, resource, scopes } = DEFINITIONS[app];
  const definition = z.parse(ownDefinition, {
    service: app,
    resource,
    scopes,
    risks: risksIn(DEFINITIONS[app]),
  });
  return { name: app, definition, services };
}

async function add(
  context: TenantContext,
  id: string,
  given: NewApp,
  { by, signal }: z.output<typeof changeOptions>,
) {
  const address = { tenant: context.tenant, connectionId: id };
  await loadMcpClient();
  await assertIdFree(context.ledger, address);
  const { name, definition, services } = definitionOf(given.app);
  const { service, connector } = await lookUpConnector(context, given.connector, services);
  const { subject, installationId, maxListingAgeMs } = given;
  const now = Date.now();
  const app: AppRecord = {
    id,
    name,
    definition: { ...definition, service },
    connector,
    installationId,
    subject: subject.kind,
    maxListingAgeMs,
    risks: {},
    createdAt: now,
    updatedAt: now,
  };

  const userId = subject.kind === "user" ? subject.userId : undefined;
  const first = subject.kind === "user" ? userId !== undefined && { kind: subject.kind, userId } : subject;
  const earlier = await grantAt(context.ledger, context, id, userId);
  const grant = first ? await attachGrant(context, app, first) : undefined;
  const found =
    grant?.state !== "active"
      ? undefined
      : await discoverWith(context, app, grant, signal).catch(async (error: unknown) => {
          // Nothing is kept of an app that does not work. A grant that the host had before stays the host's.
          if (!earlier) await endGrant(context, grant);
          throw error;
        });

  await context.ledger.transact(async (transaction) => {
    await assertIdFree(transaction, address);
    transaction.put(connectionKey(address), app);
    const detail = { app: service, resource: publicResource(app), connectorId: connector.id, by };
    transaction.audit({ ...address, event: "connection.added", detail });
    if (found) await saveListing(transaction, found, { by });
  });
  return toApp(context, app);
}

export async function addApp(context: TenantContext, input: unknown, given: unknown = {}): Promise<App> {
  const options = checkInput(changeOptions, given, "options");
  const app = checkInput(newApp, input, "app");
  const { id = newId("conn") } = app;
  const refused = {
    tenant: context.tenant,
    connectionId: id,
    event: "connection.refused",
    detail: { by: options.by },
  } as const;
  return auditingRefusal(context, refused, () => add(context, id, app, options));
}

export const getApp = async (context: TenantContext, connectionId: string): Promise<App> =>
  toApp(context, await loadApp(context.ledger, { tenant: context.tenant, connectionId }));

export async function listApps(context: TenantContext, query: unknown = {}) {
  const { items, nextCursor } = await readPage(
    checkInput(z.strictObject(pageFields), query, "page"),
    (page) => context.ledger.list(context.tenant, CONNECTION, page),
    ({ value }) => parseApp(value),
  );
  return { apps: await Promise.all(items.map((record) => toApp(context, record))), nextCursor };
}

/** That person's grant. Without one named, the shared grant, or else the personal one most likely to work. */
async function grantToList(
  context: TenantContext,
  app: AppRecord,
  userId: string | undefined,
): Promise<GrantRecord> {
  const named = await findGrant(context.ledger, context, app, userId);
  const others = named || userId !== undefined ? [] : await grantsOf(context, app.id);
  const grant =
    named ??
    others.find(({ state }) => state === "active") ??
    others.find(({ state }) => state !== "removed");
  if (grant) return grant;
  throw app.subject === "user" && userId === undefined
    ? new VercelGuardError("vercel_connect_authorization_required", "Nobody has authorized this app yet.")
    : authorizationRequired({ userId }, app);
}

const grantOptions = z.extend(changeOptions, { userId: z.optional(label) });
const refreshOptions = z.extend(grantOptions, {
  accept: limiting(z.array(z.object({ name: z.string(), hash: z.string() }))),
});

export async function refreshApp(
  context: TenantContext,
  connectionId: string,
  given: unknown = {},
): Promise<App> {
  const { accept, userId, ...options } = checkInput(refreshOptions, given, "options");
  const app = await loadApp(context.ledger, { tenant: context.tenant, connectionId });
  const grant = await grantToList(context, app, userId);
  assertAuthorized({ userId: userOf(grant.subject) }, app, grant);
  await listWith(context, app, grant, options);

  const grants = await grantsOf(context, connectionId);
  await context.ledger.transact(async (transaction) => {
    await loadApp(transaction, grant);
    const listings = await findListings(transaction, grants);
    const before = (await findAccepted(transaction, grant)) ?? [];
    const added = withheldIn(listings, before).filter(
      ({ name, hash }) => accept?.some((it) => it.name === name && it.hash === hash) ?? true,
    );
    const isListed = listedIn(listings);
    // An earlier version stays only while some grant still lists it.
    const kept = before.filter((tool) => isListed(tool) || !added.some(({ name }) => name === tool.name));
    if (added.length > 0) saveAccepted(transaction, grant, [...kept, ...added], added, { by: options.by });
  });
  return toApp(context, app);
}

export async function checkApp(
  context: TenantContext,
  connectionId: string,
  given: unknown = {},
): Promise<AppHealth> {
  const { userId, ...options } = checkInput(grantOptions, given, "options");
  const address = { tenant: context.tenant, connectionId };
  const app = await loadApp(context.ledger, address);
  const connect = connectOf(context);
  async function check(): Promise<null> {
    const held = new HeldGrant(connect, await grantToList(context, app, userId));
    await held.check();
    assertAuthorized({ userId }, app, held.last);
    await listWith(context, app, held.last, options);
    return null;
  }
  const error = await check().catch((failure: unknown) => {
    const isOurs =
      !(failure instanceof VercelGuardError) ||
      ["vercel_store_unavailable", "vercel_config_invalid", "vercel_aborted"].includes(failure.code);
    if (isOurs) throw failure;
    return { code: failure.code, message: failure.message };
  });
  const event = {
    ...address,
    event: "connection.checked",
    code: error?.code,
    detail: { by: options.by },
  } as const;
  await context.ledger.transact((transaction) => transaction.audit(event));
  return { ok: error === null, error, app: await getApp(context, connectionId) };
}

export async function setAppToolRisk(
  context: TenantContext,
  connectionId: string,
  tool: string,
  given: unknown,
  options?: unknown,
): Promise<App> {
  const author = checkAuthor(options);
  const name = checkInput(toolName, tool, "tool");
  const wanted = checkInput(z.nullable(risk), given, "risk");
  const address = { tenant: context.tenant, connectionId };
  if ((await knownToolNames(context, connectionId))?.has(name) === false)
    throw new VercelGuardError("vercel_tool_not_found", `The app has no tool ${name}.`);
  const app = await context.ledger.transact(async (transaction) => {
    const current = await loadApp(transaction, address);
    const { [name]: _before, ...others } = current.risks;
    const next = {
      ...current,
      risks: wanted ? { ...others, [name]: wanted } : others,
      updatedAt: Date.now(),
    };
    transaction.put(connectionKey(address), next);
    transaction.audit({
      ...address,
      event: "connection.risk_set",
      tool: name,
      detail: { risk: wanted, ...author },
    });
    return next;
  });
  return toApp(context, app);
}

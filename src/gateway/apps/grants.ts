// An app's grants: whose one a call uses, and how they begin and end.
import * as z from "zod/mini";
import { signalOption } from "../../client/options.ts";
import { attach, findConnector } from "../../connect/attach.ts";
import { resolveAuthority } from "../../connect/authority.ts";
import { redeemAuthorization, startAuthorization } from "../../connect/authorization.ts";
import { failure } from "../../connect/error.ts";
import { HeldGrant } from "../../connect/held-grant.ts";
import { attachmentFields } from "../../connect/input.ts";
import { type GrantRecord, placeOf, readRecord } from "../../connect/record.ts";
import { removeGrant } from "../../connect/removal.ts";
import { userOf } from "../../connect/subject.ts";
import type { Authorization, GrantSubject, RemovalReceipt } from "../../connect/types.ts";
import { label } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import type { Reader } from "../../store/ledger.ts";
import { connectionKey } from "../connections/record.ts";
import { checkInput, type SessionContext, type TenantContext } from "../context.ts";
import { DEFINITIONS } from "./definitions.ts";
import { keepsToOwnAccount, noteGrantEnded } from "./own-account.ts";
import { type AppRecord, connectOf, findApp, grantsOf, listingKey, loadApp, toApp } from "./record.ts";
import { discoverWith, saveListing } from "./review.ts";
import type { App } from "./types.ts";

export const changeOptions = z.strictObject({ by: z.optional(label), signal: signalOption });

/** The grant in one place: a person's own, or without `userId` the shared one. */
export async function grantAt(reader: Reader, context: TenantContext, connectionId: string, userId?: string) {
  return readRecord(reader, placeOf(connectOf(context).instanceId, context.tenant, connectionId, userId));
}

/** A person who has or had a grant of their own never falls back to the shared one, which may have wider access. */
export async function findGrant(reader: Reader, context: TenantContext, app: AppRecord, userId?: string) {
  const own = userId === undefined ? undefined : await grantAt(reader, context, app.id, userId);
  if (own && own.state !== "removed") return own;
  if (app.subject === "user") return undefined;
  if (userId !== undefined && (await keepsToOwnAccount(reader, context, app.id, userId))) return undefined;
  const shared = await grantAt(reader, context, app.id);
  return shared?.state === "removed" ? undefined : shared;
}

const isFor = ({ connector, installationId }: AppRecord, grant: GrantRecord) =>
  grant.connector.id === connector.id && grant.statedInstallationId === installationId;

type Caller = Pick<SessionContext, "userId" | "authorizeAt">;

/** Says who must do what. The address of the consent itself is only ever given to that person. */
export function authorizationRequired({ userId, authorizeAt }: Caller, app: AppRecord, grant?: GrantRecord) {
  const kind = grant?.subject.kind ?? (userId === undefined ? app.subject : "user");
  const isInstalled = grant?.errorCode !== "vercel_connect_installation_required";
  const code = isInstalled ? "vercel_connect_authorization_required" : "vercel_connect_installation_required";
  const told = (advice: string) => failure(code, `The app is not authorized, or no longer. ${advice}`);
  if (kind === "app" || !isInstalled)
    return told(
      `An admin must install the connector ${app.connector.uid} from Vercel, and then check the app.`,
    );
  const where = authorizeAt ? `at ${authorizeAt}` : "in the host, which calls startAppAuthorization";
  if (kind === "organization") return told(`An admin must authorize it ${where}.`);
  if (userId === undefined)
    return told("Each person uses their own account here, and this session acts for nobody.");
  const spelling = grant
    ? ""
    : " If they have, their name is spelt differently here, and letter case counts.";
  return told(
    `The person for whom you act, ${JSON.stringify(userId)}, must authorize it ${where}.${spelling}`,
  );
}

/** Throws unless the store shows a grant that may work. */
export function assertAuthorized(
  caller: Caller,
  app: AppRecord,
  grant: GrantRecord | undefined,
): asserts grant {
  if (!grant || grant.state === "needs_reauthorization" || !isFor(app, grant))
    throw authorizationRequired(caller, app, grant);
}

export function attachGrant(
  context: TenantContext,
  app: AppRecord,
  subject: GrantSubject,
): Promise<GrantRecord> {
  const { risks: _risks, ...terms } = app.definition;
  const { id: connectionId, connector, installationId } = app;
  return attach(connectOf(context), {
    ...terms,
    tenant: context.tenant,
    connectionId,
    connector: connector.id,
    installationId,
    subject,
  });
}

export async function lookUpConnector(context: TenantContext, idOrUid: string, services: readonly string[]) {
  const connect = connectOf(context);
  const { service, ...connector } = await findConnector(
    connect,
    await resolveAuthority(connect),
    idOrUid,
    services,
  );
  return { service, connector };
}

export async function endGrant(context: TenantContext, grant: GrantRecord): Promise<RemovalReceipt> {
  const userId = userOf(grant.subject);
  if (userId !== undefined) {
    await context.ledger.transact(async (transaction) => {
      if (await findApp(transaction, grant)) noteGrantEnded(transaction, grant, userId);
    });
  }
  const receipt = await removeGrant(connectOf(context), grant);
  await context.ledger.transact((transaction) => transaction.remove(listingKey(grant)));
  return receipt;
}

/** Attaches, unless the app is removed meanwhile, which would leave a grant that nobody sees. */
async function attachToStored(
  context: TenantContext,
  app: AppRecord,
  subject: GrantSubject,
): Promise<GrantRecord> {
  const grant = await attachGrant(context, app, subject);
  if (!(await findApp(context.ledger, grant))) await endGrant(context, grant);
  await loadApp(context.ledger, grant);
  return grant;
}

export async function listWith(
  context: TenantContext,
  app: AppRecord,
  grant: GrantRecord,
  { by, signal }: z.output<typeof changeOptions>,
) {
  const found = await discoverWith(context, app, grant, signal);
  await context.ledger.transact((transaction) => saveListing(transaction, found, { by }));
}

const person = z.looseObject({ userId: z.optional(label) });

export async function startAppAuthorization(
  context: TenantContext,
  connectionId: string,
  given: unknown,
): Promise<Authorization> {
  const { userId, ...options } = checkInput(person, given, "authorization");
  const app = await loadApp(context.ledger, { tenant: context.tenant, connectionId });
  if (userId === undefined && app.subject !== "organization") {
    const message =
      app.subject === "user"
        ? "This app has no shared grant. Give the userId of the person who authorizes."
        : "This app acts as its connector's own app, which takes no person's consent. Install it from Vercel.";
    throw new VercelGuardError("vercel_config_invalid", message);
  }
  const grant = await attachToStored(
    context,
    app,
    userId === undefined ? { kind: "organization" } : { kind: "user", userId },
  );
  return startAuthorization(new HeldGrant(connectOf(context), grant), options);
}

export async function completeAppAuthorization(context: TenantContext, given: unknown): Promise<App> {
  const callback = checkInput(z.looseObject({ actor: label }), given, "callback");
  const connect = connectOf(context);
  const held = new HeldGrant(
    connect,
    await redeemAuthorization(connect, { ...callback, tenant: context.tenant }),
  );
  const app = await loadApp(context.ledger, held.last);
  await held.check();
  await listWith(context, app, held.last, { by: callback.actor });
  return toApp(context, app);
}

const destination = z.strictObject({
  connector: z.optional(attachmentFields.connector),
  installationId: attachmentFields.installationId,
});

export async function reconnectApp(
  context: TenantContext,
  connectionId: string,
  to: unknown = {},
  given: unknown = {},
): Promise<App> {
  const options = checkInput(changeOptions, given, "options");
  const wanted = checkInput(destination, to, "connector");
  const address = { tenant: context.tenant, connectionId };
  const before = await loadApp(context.ledger, address);
  const services = before.name ? DEFINITIONS[before.name].services : [before.definition.service];
  const { service, connector } = await lookUpConnector(
    context,
    wanted.connector ?? before.connector.id,
    services,
  );
  // An installation belongs to its connector.
  const installationId =
    wanted.installationId ?? (connector.id === before.connector.id ? before.installationId : undefined);

  // From this commit on, no call uses a grant of the old connector.
  const app = await context.ledger.transact(async (transaction) => {
    const current = await loadApp(transaction, address);
    const next = {
      ...current,
      definition: { ...current.definition, service },
      connector,
      installationId,
      updatedAt: Date.now(),
    };
    transaction.put(connectionKey(address), next);
    transaction.audit({
      ...address,
      event: "connection.reconnected",
      detail: { connectorId: connector.id, by: options.by },
    });
    return next;
  });
  for (const grant of await grantsOf(context, connectionId))
    if (!isFor(app, grant)) await endGrant(context, grant);
  const shared =
    app.subject === "user" ? undefined : await attachToStored(context, app, { kind: app.subject });
  if (shared?.state === "active") await listWith(context, app, shared, options);
  return toApp(context, app);
}

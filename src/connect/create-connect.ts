import { storeTimeLimit } from "../core/deadline.ts";
import { createLedger, limitLedger } from "../store/ledger.ts";
import { attach } from "./attach.ts";
import { redeemAuthorization } from "./authorization.ts";
import { failure } from "./error.ts";
import { createGrant } from "./grant.ts";
import { parseGet, parseList, parseOptions } from "./input.ts";
import { GRANT_KIND, type GrantRecord, parseRecord, placeOf, readRecord } from "./record.ts";
import type { Context } from "./states.ts";
import { TokenCache } from "./token-cache.ts";
import type { Connect, ConnectOptions } from "./types.ts";

const PAGE_SIZE = 500;

const storeFailed = (reason: string) =>
  failure("vercel_connect_unavailable", `No grant works until the store does: check it. ${reason}`);

/** The grants of a tenant, or of one of its connections. */
export async function listGrants(
  { ledger, instanceId }: Context,
  tenant: string,
  connectionId?: string,
): Promise<GrantRecord[]> {
  const records: GrantRecord[] = [];
  for (let before: number | undefined; ; ) {
    const page = await ledger.list(tenant, GRANT_KIND, { limit: PAGE_SIZE, before });
    records.push(...page.map(({ id, value }) => parseRecord({ tenant, id }, value)));
    if (page.length < PAGE_SIZE) break;
    before = page.at(-1)?.sequence;
  }
  return records
    .filter((record) => record.instanceId === instanceId)
    .filter((record) => connectionId === undefined || record.connectionId === connectionId);
}

const contexts = new WeakMap<object, Context>();

/** For the gateway, whose apps use the same grants and tokens. Undefined unless `createConnect` made it. */
export const contextOfConnect = (connect: object): Context | undefined => contexts.get(connect);

/** Lets a host call other providers' MCP servers with tokens from Vercel Connect, and never see one. */
export function createConnect(options: ConnectOptions): Connect {
  const settings = parseOptions(options);
  const context = {
    ...settings,
    ledger: limitLedger(
      createLedger(settings.store, storeFailed),
      storeTimeLimit(settings.timeoutMs, undefined, ({ message }) => storeFailed(message)),
    ),
    tokens: new TokenCache(),
  };
  const toGrant = (record: GrantRecord) => createGrant(context, record);

  const connect: Connect = {
    attach: async (attachment) => toGrant(await attach(context, attachment)),

    async get(given) {
      const { tenant, connectionId, userId } = parseGet(given);
      const record = await readRecord(
        context.ledger,
        placeOf(context.instanceId, tenant, connectionId, userId),
      );
      return record && toGrant(record);
    },

    async list(given) {
      const { tenant, connectionId } = parseList(given);
      return (await listGrants(context, tenant, connectionId)).map(toGrant);
    },

    completeAuthorization: async (callback) => toGrant(await redeemAuthorization(context, callback)).check(),
  };
  contexts.set(connect, context);
  return connect;
}

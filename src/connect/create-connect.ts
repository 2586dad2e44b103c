import { createLedger, limitLedger } from "../store/ledger.ts";
import { storeTimeLimit } from "../transport/deadline.ts";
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

async function tenantRecords({ ledger }: Context, tenant: string): Promise<GrantRecord[]> {
  const records: GrantRecord[] = [];
  for (let before: number | undefined; ; ) {
    const page = await ledger.list(tenant, GRANT_KIND, { limit: PAGE_SIZE, before });
    records.push(...page.map(({ id, value }) => parseRecord({ tenant, id }, value)));
    if (page.length < PAGE_SIZE) return records;
    before = page.at(-1)?.sequence;
  }
}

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

  return {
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
      return (await tenantRecords(context, tenant))
        .filter((record) => record.instanceId === context.instanceId)
        .filter((record) => connectionId === undefined || record.connectionId === connectionId)
        .map(toGrant);
    },

    completeAuthorization: async (callback) => toGrant(await redeemAuthorization(context, callback)).check(),
  };
}

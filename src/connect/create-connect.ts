import { storeTimeLimit } from "../core/deadline.ts";
import { createLedger } from "../store/ledger.ts";
import { limitLedger } from "../store/ledger-wrappers.ts";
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

/** Its context holds tokens, so it is a private field: it can be neither printed nor reached from an instance. */
export class OpenConnect implements Connect {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** For the gateway, whose apps use the same grants and tokens. */
  static contextOf(connect: unknown): Context | undefined {
    return connect instanceof OpenConnect ? connect.#context : undefined;
  }

  readonly attach: Connect["attach"] = async (attachment) =>
    createGrant(this.#context, await attach(this.#context, attachment));

  readonly get: Connect["get"] = async (given) => {
    const { ledger, instanceId } = this.#context;
    const { tenant, connectionId, userId } = parseGet(given);
    const record = await readRecord(ledger, placeOf(instanceId, tenant, connectionId, userId));
    return record && createGrant(this.#context, record);
  };

  readonly list: Connect["list"] = async (given) => {
    const { tenant, connectionId } = parseList(given);
    const records = await listGrants(this.#context, tenant, connectionId);
    return records.map((record) => createGrant(this.#context, record));
  };

  readonly completeAuthorization: Connect["completeAuthorization"] = async (callback) =>
    createGrant(this.#context, await redeemAuthorization(this.#context, callback)).check();
}

/**
 * Lets a host call other providers' MCP servers with tokens from Vercel Connect, and never see one.
 * A token is kept in memory until 30 seconds before it expires, and a process keeps at most 10,000. A revocation in
 * Vercel is noticed at the next token request, 401 or check.
 */
export function createConnect(options: ConnectOptions): Connect {
  const settings = parseOptions(options);
  const ledger = limitLedger(
    createLedger(settings.store, storeFailed),
    storeTimeLimit(settings.timeoutMs, undefined, ({ message }) => storeFailed(message)),
  );
  return new OpenConnect({ ...settings, ledger, tokens: new TokenCache() });
}

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import type { TenantAdmin } from "../../gateway/admin.ts";
import type { Gateway } from "../../gateway/create-gateway.ts";
import { createGateway, openStore } from "../../gateway/create-gateway.ts";
import { NO_TENANT } from "../../gateway/health.ts";
import { quoted, shownName } from "../../gateway/plans/quoting.ts";
import type { GatewayOptions } from "../../gateway/types.ts";
import { DEFAULT_TENANT } from "../../mcp/gateway.ts";
import { readSecret } from "../../mcp/key-file.ts";
import { keyFileOf, storeLocation } from "../../mcp/store-location.ts";
import { isFilePath } from "../../store/location.ts";
import { warnIfShared } from "../../store/permissions.ts";
import type { Store } from "../../store/store.ts";
import { usageError } from "./exit.ts";
import { readBaseUrl, setting } from "./settings.ts";
import { note, print, table } from "./terminal.ts";

export interface StoreFlags {
  store?: string;
  tenant: string;
  json?: boolean;
}

export const STORE_HELP =
  "a SQLite file or a postgres:// URL (default: VERCEL_GUARD_STORE, else your own file)";

/** For a command that works on every tenant. */
export const withLocationFlags = (command: Command): Command =>
  command.option("--store <location>", STORE_HELP).option("--json", "print JSON");

export const withStoreFlags = (command: Command): Command =>
  withLocationFlags(command).option("--tenant <name>", "the tenant", DEFAULT_TENANT);

const warn = (text: string) => note(`Warning: ${text}`, "yellow");

/** A gateway on the store at `location`, which is made if it is new. */
export async function openGateway(
  location: string,
  more: (store: Store) => Promise<Partial<GatewayOptions>>,
): Promise<{ gateway: Gateway; store: Store }> {
  warnIfShared("store", location, warn);
  // A key file that is in use is refused instead.
  if (setting("VERCEL_GUARD_SECRET") !== undefined) warnIfShared("key file", keyFileOf(location), warn);
  const store = await openStore(location);
  try {
    const gateway = createGateway({
      store,
      secret: [await readSecret(keyFileOf(location)), setting("VERCEL_GUARD_EARLIER_SECRET") ?? []].flat(),
      baseUrl: readBaseUrl(),
      ...(await more(store)),
    });
    return { gateway, store };
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** A mistyped path must not pass for an empty store. */
export async function withGateway(
  flags: Pick<StoreFlags, "store">,
  work: (gateway: Gateway, store: Store) => Promise<void>,
): Promise<void> {
  const location = storeLocation(flags.store);
  if (isFilePath(location) && !existsSync(location)) {
    throw usageError(`There is no store at ${resolve(location)}. Give its path or URL with --store.`);
  }
  // The host's vault is out of reach here. Only `store settle` asks, and only to read.
  const { gateway, store } = await openGateway(location, async () => ({
    resolveToken: () => setting("VERCEL_TOKEN") ?? "",
  }));
  try {
    await work(gateway, store);
  } finally {
    await gateway.close();
  }
}

const MAX_TENANTS_SHOWN = 5;

/** A mistyped or forgotten `--tenant` must not pass for a tenant in which nothing has happened. */
async function checkTenant(store: Store, tenant: string): Promise<void> {
  const isNamed = tenant !== DEFAULT_TENANT;
  // Listing takes a query for each tenant, which one that has entries can do without.
  if (isNamed && (await store.audit(tenant, { limit: 1 })).length > 0) return;
  const tenants = await store.tenants();
  const others = tenants.filter((name) => name !== tenant && name !== NO_TENANT);
  if (others.length === 0) return;
  const shown = others.slice(0, MAX_TENANTS_SHOWN).map(quoted).join(", ");
  const names = others.length > MAX_TENANTS_SHOWN ? `${shown} and more` : shown;
  if (!isNamed) note(`This is the tenant ${quoted(tenant)} alone. For ${names}, give --tenant.`);
  else if (!tenants.includes(tenant)) {
    throw usageError(`The store has no tenant ${quoted(tenant)}. It has ${names}.`);
  }
}

export const withAdmin = (flags: StoreFlags, work: (admin: TenantAdmin) => Promise<void>): Promise<void> =>
  withGateway(flags, async (gateway, store) => {
    const admin = gateway.tenant(flags.tenant);
    await checkTenant(store, flags.tenant);
    await work(admin);
  });

export const withPageFlags = (command: Command): Command =>
  command
    .option("--limit <count>", "1 to 100", Number, 20)
    .option("--cursor <cursor>", "go on from an earlier page");

export function printPage(
  tenant: string,
  header: string[],
  rows: string[][],
  nextCursor: string | null,
): void {
  if (rows.length > 0) print(table([header, ...rows]));
  else note(`Nothing matches in the tenant ${JSON.stringify(tenant)}.`);
  if (nextCursor !== null) note(`For older ones, add --cursor ${nextCursor}`, "dim");
}

/** A stored name in a table, or a dash where there is none. */
export const cell = (text: unknown) => (typeof text === "string" ? shownName(text) : "-");

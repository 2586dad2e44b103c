// Listing a provider's tools, and accepting them.
import type { GrantRecord } from "../../connect/record.ts";
import { digest } from "../../connect/subject.ts";
import { withDeadline } from "../../core/deadline.ts";
import { sortedJson } from "../../core/json.ts";
import { withoutControls } from "../../core/text.ts";
import type { Transaction } from "../../store/ledger.ts";
import type { TenantContext } from "../context.ts";
import type { ChangeOptions } from "../types.ts";
import { openProvider, type Provider } from "./provider.ts";
import {
  type AppRecord,
  among,
  findAccepted,
  findListing,
  type HashedTool,
  type Listing,
  listingKey,
  loadApp,
  reviewKey,
} from "./record.ts";

/** The names that MCP recommends. They are safe in a message, and as the key of a policy. */
export const TOOL_NAME = /^[A-Za-z\d][\w.-]{0,127}$/;

/** All that one grant was shown at one time. */
export interface Discovery extends Pick<Listing, "at" | "unusable"> {
  readonly grant: GrantRecord;
  readonly tools: HashedTool[];
}

export async function discover(provider: Provider, grant: GrantRecord): Promise<Discovery> {
  const found: Discovery = { at: Date.now(), grant, tools: [], unusable: [] };
  const listed = await provider.listTools();
  const names = listed.map(({ name }) => name);
  for (const tool of listed) {
    const { name } = tool;
    const refuse = (reason: string) =>
      found.unusable.push({ name: withoutControls(name).slice(0, 128).toWellFormed(), reason });
    if (!TOOL_NAME.test(name))
      refuse("Its name is not 1 to 128 letters, digits, dots, dashes and underscores.");
    else if (names.indexOf(name) !== names.lastIndexOf(name)) refuse("Several tools have its name.");
    else if (!("inputSchema" in tool)) refuse(tool.reason);
    else {
      // A model reads the title and the description, so the hash covers them. It never gets the provider's hints.
      const { title, description = "", inputSchema, outputSchema } = tool;
      const definition = { name, title, description, inputSchema, outputSchema };
      found.tools.push({ ...definition, hash: `v1:${digest("app tool", sortedJson(definition))}` });
    }
  }
  return found;
}

/** For an admin's method, which has no conversation open. */
export const discoverWith = (
  context: TenantContext,
  app: AppRecord,
  grant: GrantRecord,
  signal?: AbortSignal,
) =>
  withDeadline(context.timeoutMs, signal, async (deadline) => {
    const provider = await openProvider(context, { app, grant, deadline });
    return discover(provider, grant).finally(provider.close);
  });

export function saveAccepted(
  transaction: Transaction,
  grant: GrantRecord,
  tools: HashedTool[],
  added: HashedTool[],
  author: ChangeOptions,
): void {
  const { tenant, connectionId } = grant;
  transaction.put(reviewKey(grant), { tools });
  const detail = { accepted: added.map(({ name }) => name), ...author };
  transaction.audit({ tenant, connectionId, event: "connection.refreshed", detail });
}

/** Stores what a grant lists, and audits each tool that is withheld from now on. An app's first listing is its review. */
export async function saveListing(
  transaction: Transaction,
  found: Discovery,
  author: ChangeOptions = {},
): Promise<void> {
  const { at, grant, tools, unusable } = found;
  const { tenant, connectionId, grantId } = grant;
  await loadApp(transaction, grant);
  const accepted = await findAccepted(transaction, grant);
  if (!accepted) saveAccepted(transaction, grant, tools, tools, author);
  const earlier = await findListing(transaction, grant);
  // A slow answer must not replace a later one.
  if (earlier && earlier.at > at && earlier.at <= Date.now()) return;

  const isAccepted = among(accepted ?? tools);
  const unaccepted = tools.filter((tool) => !isAccepted(tool));
  const hashes = tools.map(({ name, hash }) => ({ name, hash }));
  transaction.put(listingKey(grant), { at, grantId, hashes, unaccepted, unusable } satisfies Listing);
  const wasWithheld = among(earlier?.unaccepted ?? []);
  const withheld = unaccepted.filter((tool) => !wasWithheld(tool)).map(({ name }) => name);
  if (withheld.length > 0)
    transaction.audit({ tenant, connectionId, event: "connection.tools_withheld", detail: { withheld } });
}

// Nothing is known of what an app's arguments hold, so the audit keeps their values only sealed.
import { isPlainObject } from "../../core/json.ts";
import type { AuditEntry } from "../../store/store.ts";
import { MAX_DETAIL_BYTES, shortened } from "../audit-size.ts";
import type { TenantContext } from "../context.ts";
import { namesOnly } from "../plans/stored-calls.ts";

const bindingOf = (tenant: string, callId: unknown) => [tenant, "audit", String(callId)];

/** What stands for a call's arguments in its audit entry. */
export function auditedArguments(
  { tenant, keyring }: TenantContext,
  callId: string,
  args: Record<string, unknown>,
) {
  const short = shortened(args, MAX_DETAIL_BYTES);
  return {
    arguments: namesOnly(short),
    sealedArguments: keyring.seal(JSON.stringify(short), bindingOf(tenant, callId)),
    ...(short !== args && { isCut: true }),
  };
}

/** The entry with an app's arguments opened, or with only their names if the reader may not see them or their secret is gone. */
export function withAppArguments(
  { tenant, keyring }: TenantContext,
  entry: AuditEntry,
  mayRead: boolean,
): AuditEntry {
  const { sealedArguments: sealed, ...detail } = entry.detail ?? {};
  if (typeof sealed === "string") {
    if (!mayRead || keyring.madeWith(sealed) === "missing") return { ...entry, detail };
    const args: unknown = JSON.parse(keyring.open(sealed, bindingOf(tenant, detail.callId)));
    return { ...entry, detail: { ...detail, arguments: args } };
  }
  // Up to 0.2.0 they were stored in clear, and a refused call did not say that it was an app's.
  const mayBeApps = "app" in detail || !entry.tool?.startsWith("vercel_");
  if (mayRead || !mayBeApps || !isPlainObject(detail.arguments)) return entry;
  return { ...entry, detail: { ...detail, arguments: namesOnly(detail.arguments) } };
}

import { startAuthorization } from "./authorization.ts";
import { fetchWithGrant } from "./grant-fetch.ts";
import { HeldGrant } from "./held-grant.ts";
import type { GrantRecord } from "./record.ts";
import { removeGrant } from "./removal.ts";
import type { Context } from "./states.ts";
import type { Grant, GrantInfo } from "./types.ts";

// Copies, so that a caller who changes one cannot steer the grant.
const describe = (record: GrantRecord): GrantInfo => ({
  tenant: record.tenant,
  connectionId: record.connectionId,
  connector: { ...record.connector },
  service: record.service,
  resource: record.resource,
  scopes: [...record.scopes],
  subject: { ...record.subject },
  state: record.state,
  errorCode: record.errorCode,
  installationId: record.installationId,
  providerTenantId: record.providerTenantId,
  tokenId: record.tokenId,
  expiresAt: record.expiresAt,
  lastCheckedAt: record.lastCheckedAt,
});

export function createGrant(context: Context, record: GrantRecord): Grant {
  const held = new HeldGrant(context, record, (latest) => Object.assign(grant, describe(latest)));
  // Brings the object's fields up to date. Its own failure must not replace the caller's result.
  const refresh = () => held.load().catch(() => {});
  const refreshAndThrow = async (error: unknown): Promise<never> => {
    await refresh();
    throw error;
  };

  const grant: Grant = {
    ...describe(record),
    fetch: (input, init) => fetchWithGrant(held, input, init).catch(refreshAndThrow),
    check: () => held.check().then(() => grant, refreshAndThrow),
    startAuthorization: (options) => startAuthorization(held, options).catch(refreshAndThrow),
    remove: () => removeGrant(context, held.last).finally(refresh),
  };
  return grant;
}

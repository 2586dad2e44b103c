import { resolve } from "node:path";
import { DEFAULT_TENANT } from "../../mcp/gateway.ts";
import { FIRST_ADMIN } from "../../service/people.ts";
import { isFilePath, isPostgresUrl } from "../../store/location.ts";

const quoted = (word: string) => (/^[\w/.@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** A database's URL holds its password, so the shell takes it from the environment, or says that it is missing. */
// biome-ignore lint/suspicious/noTemplateCurlyInString: it is a shell's expansion.
const URL_FROM_SHELL = '"${VERCEL_GUARD_STORE:?set it to the URL of the database}"';

/** The command that gives a link for an admin of this store. No other process can reach a store in memory. */
export function recoveryCommandFor(location: string, tenant: string): string | undefined {
  if (!isFilePath(location) && !isPostgresUrl(location)) return undefined;
  const store = isFilePath(location) ? quoted(resolve(location)) : URL_FROM_SHELL;
  const inTenant = tenant === DEFAULT_TENANT ? "" : ` --tenant ${quoted(tenant)}`;
  return `npx vercel-guard invite ${FIRST_ADMIN} --role admin --store ${store}${inTenant}`;
}

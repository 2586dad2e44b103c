import { callTool } from "../client/call.ts";
import { describeFailure, loadPostgres, loadSqlite } from "../store/database.ts";
import { IN_MEMORY, isPostgresUrl } from "../store/location.ts";
import { warnIfShared } from "../store/permissions.ts";
import type { AgentSource } from "./backend.ts";
import { Credentials } from "./credentials.ts";
import type { ServerGateway } from "./gateway.ts";
import type { McpServerOptions } from "./options.ts";
import { createReporter } from "./results.ts";
import { createSharedTransport } from "./shared-transport.ts";
import { keyFileOf, secretFor, storeLocation } from "./store-location.ts";
import { entriesFor, offerFor } from "./tools/offer.ts";

/** A key must outlive a restart, so a server that offers changes has a store unless it is told to use memory. */
function withStore(options: McpServerOptions): McpServerOptions {
  if (options.store === IN_MEMORY) return { ...options, store: undefined };
  if (options.store !== undefined || entriesFor(options).every(({ risk }) => risk === "read")) return options;
  const store = storeLocation(undefined);
  return withStore({ ...options, store, secret: options.secret ?? secretFor(store) });
}

/** The first call is refused for each of these, but only the agent would hear of that. */
function reportStoreFaults(store: string, report: (text: string) => void): void {
  warnIfShared("store", store, report);
  warnIfShared("key file", keyFileOf(store), report);
  (isPostgresUrl(store) ? loadPostgres() : loadSqlite()).catch((error) => report(describeFailure(error)));
}

/** For a server that has a token. The first call that needs a gateway opens one. */
export function tokenSource(given: McpServerOptions): AgentSource {
  const options = withStore(given);
  const { store, buildLogs, log = console.error } = options;
  const offer = offerFor(options);
  const entries = entriesFor(options);
  const credentials = new Credentials(options);
  const report = createReporter(log, credentials);
  if (store !== undefined) reportStoreFaults(store, report);
  const transport = createSharedTransport(options, report);
  const allow = { ...options.allow, maxRisk: "read" as const, tools: entries.map(({ name }) => name) };
  /** Ends the work that calls share, which no single call's signal may. */
  const closing = new AbortController();
  let opening: Promise<ServerGateway> | undefined;
  let opened: ServerGateway | undefined;

  async function openGateway(): Promise<ServerGateway> {
    try {
      const { openServerGateway } = await import("./gateway.ts");
      opened = await openServerGateway(options, { entries, credentials, transport }, closing.signal);
      return opened;
    } catch (error) {
      // A database that is down now may be up for the next call.
      opening = undefined;
      throw error;
    }
  }

  return {
    credentials,
    report,
    timeoutMs: transport.timeoutMs,
    offer: async () => offer,

    async open(deadline) {
      const { token, teamId } = await deadline.race(credentials.read(transport, closing.signal));
      async function agent() {
        opening ??= openGateway();
        return (await opening).agentFor(teamId);
      }
      if (store !== undefined) return { agent };
      // Without a store nobody could read the audit, so a read has no need of the gateway.
      const setup = { token, teamId, allow, transport, buildLogs };
      return {
        agent,
        readDirectly: (name, args, signal) => callTool(setup, name, args, { signal }),
      };
    },

    async close() {
      closing.abort();
      if (opened) return opened.close();
      // A store that is still opening has nothing to record, and may take long to answer.
      opening?.then((gateway) => gateway.close()).catch(() => {});
    },
  };
}

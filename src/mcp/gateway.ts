import { createHash, randomBytes } from "node:crypto";
import { type CatalogEntry, catalog } from "../client/catalog.ts";
import { type ErrorCode, VercelGuardError } from "../core/error.ts";
import { withActorLabel } from "../gateway/actor-label.ts";
import { createAdmin, type TenantAdmin } from "../gateway/admin.ts";
import type { Rules } from "../gateway/context.ts";
import { closeContext, createContext, storeUnavailable } from "../gateway/create-gateway.ts";
import { createSession } from "../gateway/session.ts";
import { describeFailure, describeWithoutLocation } from "../store/database.ts";
import { IN_MEMORY } from "../store/location.ts";
import { openLocation } from "../store/open.ts";
import type { Transport } from "../transport/transport.ts";
import { Agent } from "./agent.ts";
import { approveCommand } from "./approve-command.ts";
import { type Credentials, requiredSetting, setting } from "./credentials.ts";
import type { McpServerOptions } from "./options.ts";
import { createReporter } from "./results.ts";

/** The server keeps its plans here, where `plans` and `audit` look unless told otherwise. */
export const DEFAULT_TENANT = "default";

/**
 * The server's limits as a policy. The actor is named after them, so that servers which share a store cannot
 * loosen each other's, and a restart with the same limits finds its plans and keys again.
 */
function policyFor({ allow, ask = true }: McpServerOptions, entries: readonly CatalogEntry[]): Rules {
  const denied = catalog.filter((entry) => !entries.includes(entry)).map(({ name }) => [name, "deny"]);
  const rules: Omit<Rules, "actor"> = {
    read: "allow",
    write: ask ? "ask" : "allow",
    destructive: "ask",
    production: allow?.production === false ? "deny" : "ask",
    tools: Object.fromEntries(denied),
    ...(allow?.projects && { projects: [...new Set(allow.projects)].sort() }),
  };
  const limits = [rules.write, rules.production, entries.map(({ name }) => name).sort(), rules.projects];
  const digest = createHash("sha256").update(JSON.stringify(limits)).digest("hex");
  return { actor: `mcp-agent-${digest.slice(0, 12)}`, ...rules };
}

export interface ServerGateway {
  agentFor(teamId: string): Promise<Agent>;
  close(): Promise<void>;
}

const unless = (code: ErrorCode) => (error: unknown) => {
  if (!(error instanceof VercelGuardError) || error.code !== code) throw error;
  return undefined;
};

async function secretOf({ store, secret }: McpServerOptions): Promise<string[]> {
  if (store === undefined) return [randomBytes(32).toString("base64url")];
  const newest =
    typeof secret === "function"
      ? await secret()
      : (secret ?? requiredSetting("VERCEL_GUARD_SECRET", "32 random characters or more"));
  return [newest, setting("VERCEL_GUARD_EARLIER_SECRET") ?? []].flat();
}

/** The store's location goes to the server's log, and not to the agent. */
function openForAgent(
  { store = IN_MEMORY, log = console.error }: McpServerOptions,
  credentials: Credentials,
) {
  return openLocation(store).catch((error: unknown) => {
    createReporter(log, credentials)(describeFailure(error));
    throw storeUnavailable(describeWithoutLocation(error));
  });
}

/** The connection refers to the token, which is never stored. */
async function connect(admin: TenantAdmin, teamId: string, signal: AbortSignal): Promise<string> {
  const id = `mcp-${teamId}`;
  const known = await admin.getConnection(id).catch(unless("vercel_connection_not_found"));
  if (!known) {
    // Another process may add it first.
    await admin
      .addConnection({ id, teamId, tokenRef: "VERCEL_TOKEN" }, { signal })
      .catch(unless("vercel_conflict"));
  } else if (known.quarantined.length > 0 || known.outdated.length > 0) {
    // Whoever starts this version has chosen its tools, and has no other way to accept them.
    await admin.refresh(id, { signal });
  }
  return id;
}

export async function openServerGateway(
  options: McpServerOptions,
  {
    entries,
    credentials,
    transport,
  }: { entries: readonly CatalogEntry[]; credentials: Credentials; transport: Transport },
  closing: AbortSignal,
): Promise<ServerGateway> {
  const policy = policyFor(options, entries);
  const store = await openForAgent(options, credentials);
  const agents = new Map<string, Promise<Agent>>();
  try {
    const resolveToken = () => credentials.readToken();
    const shared = createContext(
      { store, secret: await secretOf(options), resolveToken },
      { transport, ceiling: { ...policy, buildLogs: options.buildLogs } },
    );
    const context = { ...shared, tenant: DEFAULT_TENANT };
    const admin = createAdmin(context);

    async function setUp(teamId: string): Promise<Agent> {
      const connectionId = await connect(admin, teamId, closing);
      // A stored policy is kept, since the store's owner may have tightened it. The ceiling stops it from being loosened.
      if (!(await admin.getPolicy(connectionId, policy.actor))) await admin.setPolicy(connectionId, policy);
      const session = createSession(
        withActorLabel({ ...context, connectionId, actor: policy.actor }, options.actor),
      );
      const directionsTo = (planId: string) =>
        options.store === undefined ? {} : { approveCommand: approveCommand(planId, options.store) };
      return new Agent(session, { admin, directionsTo });
    }

    /** Calls that arrive together share one set-up, and so one probe. After a failure the next call tries again. */
    function agentFor(teamId: string): Promise<Agent> {
      const agent = agents.get(teamId) ?? setUp(teamId);
      agents.set(teamId, agent);
      agent.catch(() => {
        if (agents.get(teamId) === agent) agents.delete(teamId);
      });
      return agent;
    }
    return { agentFor, close: () => closeContext(shared) };
  } catch (error) {
    await store.close();
    throw error;
  }
}

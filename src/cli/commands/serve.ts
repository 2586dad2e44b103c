import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { type Command, Option } from "commander";
import { createConnect } from "../../connect/create-connect.ts";
import { contextOf, type Gateway, storeUnavailable } from "../../gateway/create-gateway.ts";
import { DEFAULT_TENANT } from "../../mcp/gateway.ts";
import { storeLocation } from "../../mcp/store-location.ts";
import { inviteFirstAdmin } from "../../service/invitations.ts";
import { loadOidcClient } from "../../service/oidc.ts";
import { LOOPBACK_HOSTS, type OidcOptions, type Service } from "../../service/options.ts";
import { FIRST_ADMIN } from "../../service/people.ts";
import { createLedger } from "../../store/ledger.ts";
import { isPostgresUrl } from "../../store/location.ts";
import { type Store, textAt } from "../../store/store.ts";
import { openGateway, STORE_HELP } from "../support/admin.ts";
import { interruptSignal, usageError } from "../support/exit.ts";
import { parsePort, portOf } from "../support/port.ts";
import { recoveryCommandFor } from "../support/recovery.ts";
import { RepeatableOption } from "../support/repeats.ts";
import { DEFAULT_PORT, rememberAddress } from "../support/service-address.ts";
import { readBaseUrl, setting } from "../support/settings.ts";
import { note, print } from "../support/terminal.ts";

interface Flags {
  host: string;
  port: number;
  publicUrl?: string;
  store?: string;
  tenant: string;
  notifyUrl?: string;
  allowOrigin?: string[];
  oidcIssuer?: string;
  oidcClientId?: string;
  demo?: boolean;
}

const HELP = `
Settings:
  VERCEL_GUARD_PUBLIC_URL          the default for --public-url
  VERCEL_GUARD_NOTIFY_URL          the default for --notify-url, which keeps a webhook's URL out of the arguments
  VERCEL_GUARD_OIDC_CLIENT_SECRET  with the two --oidc flags
  VERCEL_GUARD_SECRET              needed with PostgreSQL, and the same for every instance
  VERCEL_OIDC_TOKEN_FILE           for apps through Vercel Connect: a file with the token alone, read at each use
  VERCEL_OIDC_TOKEN                without that file; or else VERCEL_CONNECT_ACCESS_TOKEN
  VERCEL_CONNECT_TEAM_ID           the connectors' team, for an access token that reaches several

Events go to stdout, as one line of JSON each. SIGTERM lets running calls finish.

Examples:
  vercel-guard serve --demo
  vercel-guard serve --store guard.db
  vercel-guard serve --host 0.0.0.0 --public-url https://guard.example.com`;

async function readOidc({
  oidcIssuer: issuer,
  oidcClientId: clientId,
}: Flags): Promise<OidcOptions | undefined> {
  const clientSecret = setting("VERCEL_GUARD_OIDC_CLIENT_SECRET");
  if (issuer === undefined && clientId === undefined) return undefined;
  if (!issuer || !clientId || !clientSecret)
    throw usageError(
      "OIDC needs --oidc-issuer, --oidc-client-id and VERCEL_GUARD_OIDC_CLIENT_SECRET together.",
    );
  // A missing package should stop the start, not someone's first sign-in.
  await loadOidcClient();
  return { issuer, clientId, clientSecret };
}

/** Vercel keeps each consent under a name made from this. So it is the same for all who share the store, and for nobody else. */
const instanceIdIn = (store: Store): Promise<string> =>
  createLedger(store, storeUnavailable).transact(async (transaction) => {
    const key = { tenant: DEFAULT_TENANT, kind: "service", id: "instance" };
    const stored = textAt(await transaction.get(key), "instanceId");
    const instanceId = stored ?? crypto.randomUUID();
    if (!stored) transaction.put(key, { instanceId });
    return instanceId;
  });

async function openStored(flags: Flags): Promise<Gateway> {
  const location = storeLocation(flags.store);
  if (isPostgresUrl(location) && setting("VERCEL_GUARD_SECRET") === undefined)
    throw usageError(
      "With PostgreSQL, every instance needs the same VERCEL_GUARD_SECRET. Make one with: openssl rand -base64 32",
    );
  const { gateway } = await openGateway(location, async (store) => ({
    connect: createConnect({
      instanceId: await instanceIdIn(store),
      store,
      teamId: setting("VERCEL_CONNECT_TEAM_ID"),
      baseUrl: readBaseUrl(),
    }),
  }));
  return gateway;
}

async function listen({ host, port }: Flags): Promise<Server> {
  // Longer than proxies keep a connection idle, or they would send on one that is just being closed.
  const server = createServer({ keepAliveTimeout: 125_000, requestTimeout: 60_000 }).listen(port, host);
  await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw usageError(
      `Port ${port} of ${host} cannot be used (${code}). Choose another with --port or --host.`,
    );
  });
  return server;
}

async function stop(server: Server, service: Service | undefined): Promise<void> {
  const closed = once(server.close(), "close");
  await service?.close();
  // The last answers may still be on their way out, but a client that reads slowly must not hold the exit up.
  const cutOff = setTimeout(() => server.closeAllConnections(), 1000);
  await closed;
  clearTimeout(cutOff);
}

async function serve(flags: Flags): Promise<void> {
  const { host, tenant } = flags;
  const hostname = host.includes(":") ? `[${host}]` : host;
  const givenUrl = flags.publicUrl ?? setting("VERCEL_GUARD_PUBLIC_URL");
  if (!LOOPBACK_HOSTS.includes(hostname) && !/^https:/i.test(givenUrl ?? ""))
    throw usageError(
      "Beyond loopback the service needs a TLS proxy in front. Give its address with --public-url https://…",
    );
  const notifyUrl = flags.notifyUrl ?? setting("VERCEL_GUARD_NOTIFY_URL");
  const oidc = await readOidc(flags);
  // Loaded this late, since `vercel-guard --help` loads every command's file.
  const { createService } = await import("../../service/index.ts");
  const stopping = interruptSignal();
  const demo = flags.demo
    ? (await import("../demo/service.ts")).createServiceDemo(tenant, stopping)
    : undefined;
  const gateway = await (demo?.openGateway() ?? openStored(flags));
  let server: Server | undefined;
  let service: Service | undefined;
  try {
    server = await listen(flags);
    const publicUrl = givenUrl ?? `http://${hostname}:${portOf(server)}`;
    const recoveryCommand = demo ? undefined : recoveryCommandFor(storeLocation(flags.store), tenant);
    service = createService({
      recoveryCommand,
      gateway,
      publicUrl,
      oidc,
      notifyUrl,
      allowOrigins: flags.allowOrigin,
      log: print,
    });
    server.on("request", getRequestListener(service.fetch, { overrideGlobalObjects: false }));
    await rememberAddress(gateway, publicUrl);
    await demo?.start(gateway);
    print(
      JSON.stringify({ time: new Date(), event: "service.started", url: publicUrl, port: portOf(server) }),
    );
    note(`vercel-guard is at ${publicUrl}. Agents connect to /mcp there, and Ctrl-C stops it.`);
    const first = await inviteFirstAdmin({ ...contextOf(gateway), tenant }, new URL(publicUrl));
    if (first)
      note(
        `Sign in as ${FIRST_ADMIN} with this link. It works once, within an hour, and the next start replaces it:\n\n  ${first.url}\n`,
      );
    if (!stopping.aborted) await once(stopping, "abort");
  } finally {
    if (server) await stop(server, service);
    await gateway.close();
  }
}

export function register(program: Command): void {
  program
    .command("serve")
    .description("serve MCP to agents, and pages to the people who approve")
    .addOption(
      new Option("--demo", "on a fake Vercel in memory, with a plan that waits for you").conflicts("store"),
    )
    .option(
      "--host <address>",
      "where to listen; beyond loopback it needs an HTTPS --public-url",
      "127.0.0.1",
    )
    .option("--port <port>", "0 takes any free one", parsePort, DEFAULT_PORT)
    .option("--public-url <url>", "the address that people and agents use (default: where it listens)")
    .option("--store <location>", STORE_HELP)
    .option("--tenant <name>", "the tenant of the first admin", DEFAULT_TENANT)
    .option("--notify-url <url>", "gets a POST when a plan starts to wait, such as a Slack webhook")
    .addOption(
      new RepeatableOption(
        "--allow-origin <origin>",
        "a web page or an extension that may call /mcp; repeat it for more",
      ).argParser((origin, earlier: string[] = []) => [...earlier, origin]),
    )
    .option("--oidc-issuer <url>", "for single sign-on; it needs the package openid-client")
    .option("--oidc-client-id <id>", "the service's id at that provider")
    .addHelpText("after", HELP)
    .action(serve);
}

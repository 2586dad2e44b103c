import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { routePath } from "hono/route";
import { secureHeaders } from "hono/secure-headers";
import { withDeadline } from "../core/deadline.ts";
import { contextOf } from "../gateway/create-gateway.ts";
import type { AuditEvent } from "../store/store.ts";
import { invite } from "./invitations.ts";
import { createLog, describeEntry, describeError, logStoreFailure } from "./log.ts";
import { createMcpEndpoint } from "./mcp-endpoint.ts";
import { createMcpRoutes } from "./mcp-routes.ts";
import { createNotifier } from "./notify.ts";
import { createOAuthRoutes } from "./oauth/routes.ts";
import { LOOPBACK_HOSTS, parseOptions, type Service, type ServiceOptions, type Settings } from "./options.ts";
import { withDefaultMaxWait } from "./pacing.ts";
import { createPages } from "./pages/routes.ts";
import { awaitBody, stoppingResponse } from "./request-body.ts";
import { startResuming } from "./resume.ts";

/** How long `close` waits for running requests. What still runs then is aborted, and recorded as that. */
const DRAIN_MS = 60_000;
/** How long it waits for a body that is still on its way. */
const BODY_GRACE_MS = 1000;

const OWN = ["'self'"];
const NONE = ["'none'"];

const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    styleSrc: OWN,
    scriptSrc: OWN,
    imgSrc: OWN,
    connectSrc: OWN,
    formAction: OWN,
    baseUri: NONE,
    frameAncestors: NONE,
  },
  // With the default, `no-referrer`, a browser sends `Origin: null` with our own forms.
  referrerPolicy: "same-origin",
  // The default would bind the subdomains too, which are not ours.
  strictTransportSecurity: "max-age=15552000",
  // It would cut a host off from the pop-up in which a person signs in and consents.
  crossOriginOpenerPolicy: false,
  xFrameOptions: "DENY",
});

/** On loopback, a person may type any of its names. */
function addressesOf(publicUrl: URL): URL[] {
  if (!LOOPBACK_HOSTS.includes(publicUrl.hostname)) return [publicUrl];
  return LOOPBACK_HOSTS.map((hostname) => Object.assign(new URL(publicUrl), { hostname }));
}

function createApp(settings: Settings, answerMcp: Service["fetch"], cutOff: AbortSignal): Hono {
  const { gateway, publicUrl, allowOrigins, log } = settings;
  const addresses = addressesOf(publicUrl);
  const origins = addresses.map(({ origin }) => origin);
  const hosts = addresses.flatMap(({ host, port }) => (port ? [host] : [host, `${host}:443`]));

  return new Hono()
    .use(headers, async (c, next) => {
      const startedAt = performance.now();
      await next();
      c.res.headers.set("cache-control", "no-store");
      const { method } = c.req;
      const { status } = c.res;
      // Open pages and health checks ask every few seconds. The route stands for the path, which may hold anything.
      if (method !== "GET" || status >= 400)
        log("request", {
          method,
          route: routePath(c),
          status,
          ms: Math.round(performance.now() - startedAt),
        });
    })
    .get("/healthz", async (c) => {
      // It comes before the check of Host, since a load balancer asks each instance by its own address.
      const health = await gateway.health();
      return c.json(health, health.ok ? 200 : 503);
    })
    .use(async (c, next) => {
      const host = c.req.header("host") ?? new URL(c.req.url).host;
      if (!hosts.includes(host.toLowerCase()))
        return c.text(
          `This service answers only at ${publicUrl.origin}. A proxy must pass the Host header on.`,
          403,
        );
      return next();
    })
    .route("/", createMcpRoutes([...origins, ...allowOrigins], answerMcp))
    .use(awaitBody(cutOff))
    .route("/", createOAuthRoutes(settings))
    .use(async (c, next) => {
      const origin = c.req.header("origin");
      if (origin !== undefined && !origins.includes(origin))
        return c.text("Another site may not call this service.", 403);
      return next();
    })
    .route("/", createPages(settings, origins))
    .onError((error, c) => {
      if (error instanceof HTTPException) return error.getResponse();
      log("error", describeError(error));
      return c.text("The service cannot answer now. Its log says why.", 503);
    });
}

/**
 * Remote MCP for agents, and pages for the people who approve. Every decision is the gateway's.
 *
 * - On each instance, a key may make 600 calls a minute and 16 at once. It may have 20 plans waiting. An MCP request
 *   holds up to 10 MiB, and a form 64 KiB.
 * - A call waits up to five seconds for Vercel's rate limits. A key may use half of what the other keys have left of
 *   Vercel's limit for a kind of read, and four fifths for a kind of change. Past that, a call gets
 *   `vercel_rate_limited`. The limits are those that Vercel's answers state, or else the Pro plan's. Hourly and daily
 *   limits are not shared out.
 * - With OAuth, a host registers itself, and no client's metadata document is fetched. Its key lasts 30 days and an
 *   access token an hour, and a code or refresh token that is used twice revokes the key. Someone who is limited to
 *   scopes can connect only an agent that stays within them.
 * - The pages check `Host` and `Origin`, load nothing from elsewhere, and change nothing on a GET. The Audit page
 *   looks up a name, a short id or a key in mixed case among the newest 10,000 entries of each kind.
 */
export function createService(options: ServiceOptions): Service {
  const given = parseOptions(options);
  const context = withDefaultMaxWait(contextOf(given.gateway));
  const settings = { ...given, context, log: createLog(given.log) };
  const bodies = new AbortController();
  const mcp = createMcpEndpoint(settings, bodies.signal);
  const notifier = createNotifier(settings);
  const resuming = startResuming(settings);
  const app = createApp(settings, mcp.answer, bodies.signal);
  const running = new Set<Promise<Response>>();
  let closing: Promise<void> | undefined;

  function onAudit(entry: AuditEvent): void {
    const { event, ...fields } = describeEntry(entry);
    settings.log(event, fields);
    const { tenant, planId } = fields;
    if (planId === undefined) return;
    notifier.hear(event, tenant, planId);
    if (event === "call.settled" && fields.outcome === "applied") resuming.follow(tenant, planId);
  }
  context.listeners.add(onAudit);
  // It stays after `close`, since the gateway may still lose a record while it closes.
  context.storeHealth.listeners.add((failure) => logStoreFailure(settings.log, failure));

  async function drain(): Promise<void> {
    const cutOff = setTimeout(() => bodies.abort(), BODY_GRACE_MS);
    await withDeadline(DRAIN_MS, undefined, () => Promise.allSettled(running)).catch(() => {});
    clearTimeout(cutOff);
    await Promise.all([mcp.abort(), resuming.stop()]);
    await notifier.finish();
    context.listeners.delete(onAudit);
  }

  return {
    async fetch(request) {
      if (closing) return stoppingResponse();
      const answer = Promise.resolve(app.fetch(request));
      running.add(answer);
      return answer.finally(() => running.delete(answer));
    },
    invite: (invitation) => invite(context, settings.publicUrl, invitation),
    close() {
      closing ??= drain();
      return closing;
    },
  };
}

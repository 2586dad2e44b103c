import type { CatalogEntry } from "../client/catalog.ts";
import { once } from "../core/check.ts";
import { MAX_TIMEOUT_MS } from "../core/deadline.ts";
import type { Session, SessionLimits } from "../gateway/types.ts";
import type { AgentSource } from "./backend.ts";
import type { SessionServerOptions } from "./options.ts";
import { createReporter } from "./results.ts";
import { offerWithin } from "./tools/offer.ts";
import type { Limits, Offer } from "./tools/tool.ts";

// Each `import()` resolves its module anew, and the service would do that for every call.
const loadAgent = once(() => import("./agent.ts"));
const loadAppTools = once(() => import("./tools/app-tools.ts"));

function whichAsk(entries: CatalogEntry[], { production, askedTools }: SessionLimits): Limits["asks"] {
  const changes = entries.filter(({ risk }) => risk !== "read");
  if (changes.every(({ name }) => askedTools.includes(name))) return "changes";
  const onlyDestructive = changes.every(
    ({ name, risk }) => askedTools.includes(name) === (risk === "destructive"),
  );
  return onlyDestructive && production !== "allow" ? "risky" : "some";
}

/** Over HTTP each request needs its offer anew, and a fleet's agents have few different limits among them. */
const offers = new Map<string, Offer>();
const MAX_OFFERS = 100;

function sharedOffer(limits: Limits): Offer {
  const name = JSON.stringify({ ...limits, entries: limits.entries.map(({ hash }) => hash) });
  const offer = offers.get(name) ?? offerWithin(limits, false);
  if (offers.size >= MAX_OFFERS) offers.clear();
  offers.set(name, offer);
  return offer;
}

/** Only words for the model follow from the limits. The session enforces its policy by itself. */
async function offerOf(session: Session): Promise<Offer> {
  const entries = await session.listTools();
  // An actor without a policy has no tools, and there is nothing more to say.
  if (entries.length === 0) return { tools: [], instructions: undefined, asksHost: false };
  const limits = await session.getLimits();
  const askedReads = entries.filter(({ name, risk }) => risk === "read" && limits.askedTools.includes(name));
  return sharedOffer({
    entries,
    projects: limits.projects,
    production: limits.production !== "deny",
    asks: whichAsk(entries, limits),
    askedReads: askedReads.map(({ name }) => name),
  });
}

/**
 * For a server on a session that the host gave. It holds no token and no admin, so it can approve nothing.
 * What needs the gateway is imported late, so that a server which has a token and only reads starts faster.
 */
export function sessionSource({
  session,
  approvalUrl,
  log = console.error,
}: SessionServerOptions): AgentSource {
  // The gateway has taken the token out of whatever a session gives.
  const credentials = { secrets: { tokens: [], teamIds: [] } };
  async function agent() {
    const { Agent } = await loadAgent();
    return new Agent(session, { directionsTo: (planId) => ({ approvalUrl: approvalUrl?.(planId) }) });
  }
  return {
    credentials,
    report: createReporter(log, credentials),
    // The gateway's own time limit ends each step.
    timeoutMs: MAX_TIMEOUT_MS,
    offer: async () => ("kind" in session ? (await loadAppTools()).offerOfApp(session) : offerOf(session)),
    open: async () => ({ agent }),
    // The session's gateway is the host's to close.
    close: async () => {},
  };
}

import type { CatalogEntry } from "../client/catalog.ts";
import { Deadline, MAX_TIMEOUT_MS } from "../core/deadline.ts";
import type { PolicyInForce } from "../gateway/policy.ts";
import type { SessionServerOptions } from "./options.ts";
import type { Decision } from "./question.ts";
import { createReporter } from "./results.ts";
import { type Limits, offerWithin } from "./tools/offer.ts";
import type { Backend, Offer, Work } from "./tools/tool.ts";

// A server that has a token and only reads starts faster without the gateway.
const importGateway = async () => ({
  ...(await import("../gateway/policy.ts")),
  ...(await import("../gateway/session.ts")),
  ...(await import("./agent.ts")),
});
let gateway: ReturnType<typeof importGateway> | undefined;
const loadGateway = () => (gateway ??= importGateway());

/** Only words for the model follow from this. The session enforces its policy by itself. */
async function limitsOf(entries: CatalogEntry[], policy: PolicyInForce | undefined): Promise<Limits> {
  if (!policy) return { entries, projects: undefined, production: true, asks: "some", askedReads: [] };
  const { ruleFor } = await loadGateway();
  const asks = (entry: CatalogEntry) => ruleFor(policy, entry, false).rule === "ask";
  const changes = entries.filter(({ risk }) => risk !== "read");
  const asksIfRisky =
    policy.production !== "allow" && changes.every((entry) => asks(entry) === (entry.risk === "destructive"));
  return {
    entries,
    projects: policy.projects,
    production: policy.production !== "deny",
    asks: changes.every(asks) ? "changes" : asksIfRisky ? "risky" : "some",
    askedReads: entries.filter((entry) => entry.risk === "read" && asks(entry)).map(({ name }) => name),
  };
}

/** For a server on a session that the host gave. It holds no token and no admin, so it can approve nothing. */
export class SessionBackend implements Backend {
  /** The gateway has taken the token out of whatever a session gives. */
  readonly credentials = { secrets: { tokens: [], teamIds: [] } };
  readonly report: (text: string) => void;
  readonly #session: SessionServerOptions["session"];
  readonly #approvalUrl: SessionServerOptions["approvalUrl"];

  constructor({ session, approvalUrl, log = console.error }: SessionServerOptions) {
    this.#session = session;
    this.#approvalUrl = approvalUrl;
    this.report = createReporter(log, this.credentials);
  }

  async offer(): Promise<Offer> {
    const session = this.#session;
    if ("kind" in session) return (await import("./tools/app-tools.ts")).offerOfApp(session);
    const entries = await session.listTools();
    // An actor without a policy has no tools, and there is nothing more to say.
    const policy = entries.length > 0 ? await (await loadGateway()).policyOfSession(session) : undefined;
    return offerWithin(await limitsOf(entries, policy), false);
  }

  async run(work: Work, signal: AbortSignal, decision: Decision | undefined): Promise<unknown> {
    const { Agent } = await loadGateway();
    const session = this.#session;
    const agent = new Agent(session, {
      directionsTo: (planId) => ({ approvalUrl: this.#approvalUrl?.(planId) }),
    });
    // The gateway's own time limit ends each step.
    const deadline = new Deadline(MAX_TIMEOUT_MS, signal);
    const read = (name: string, args: unknown) => session.invoke(name, args, { signal });
    return work({ deadline, decision, read, agent: async () => agent }).finally(() => deadline.end());
  }

  /** The session's gateway is the host's to close. */
  async close(): Promise<void> {}
}

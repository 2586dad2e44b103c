import { callTool } from "../client/call.ts";
import { Deadline } from "../core/deadline.ts";
import { warnIfShared } from "../store/permissions.ts";
import type { Transport } from "../transport/transport.ts";
import { Credentials } from "./credentials.ts";
import type { ServerGateway } from "./gateway.ts";
import type { McpServerOptions } from "./options.ts";
import type { Decision } from "./question.ts";
import { createReporter } from "./results.ts";
import { createSharedTransport } from "./shared-transport.ts";
import { entriesFor, offerFor } from "./tools/offer.ts";
import type { Backend, Offer, Work } from "./tools/tool.ts";

/** For a server that has a token: runs work on the client, or on a gateway that the first call to need it opens. */
export class TokenBackend implements Backend {
  readonly credentials: Credentials;
  readonly report: (text: string) => void;
  readonly #options: McpServerOptions;
  readonly #offer: Offer;
  readonly #transport: Transport;
  /** Ends the work that calls share, which no single call's signal may. */
  readonly #closing = new AbortController();
  #gateway: Promise<ServerGateway> | undefined;
  #isOpen = false;

  constructor(options: McpServerOptions) {
    this.#options = options;
    this.#offer = offerFor(options);
    this.credentials = new Credentials(options);
    this.report = createReporter(options.log ?? console.error, this.credentials);
    if (options.store !== undefined) warnIfShared("store", options.store, this.report);
    this.#transport = createSharedTransport(options, this.report);
  }

  async offer(): Promise<Offer> {
    return this.#offer;
  }

  run(work: Work, signal: AbortSignal, decision: Decision | undefined): Promise<unknown> {
    const deadline = new Deadline(this.#transport.timeoutMs, signal);
    return this.#run(work, deadline, decision).finally(() => deadline.end());
  }

  async close(): Promise<void> {
    this.#closing.abort();
    const closing = this.#gateway?.then((gateway) => gateway.close());
    // A store that is still opening has nothing to record, and may take long to answer.
    if (this.#isOpen) await closing;
    else closing?.catch(() => {});
  }

  /** One deadline covers the token, the team, opening the store, and the call itself. */
  async #run(work: Work, deadline: Deadline, decision: Decision | undefined): Promise<unknown> {
    const { entries, credentials, transport } = this.#parts;
    const { signal } = deadline;
    const { token, teamId } = await deadline.race(credentials.read(transport, this.#closing.signal));
    const agent = () => deadline.race(this.#openGateway().then((gateway) => gateway.agentFor(teamId)));
    const allow = {
      ...this.#options.allow,
      maxRisk: "read" as const,
      tools: entries.map(({ name }) => name),
    };
    // Without a store nobody could read the audit, so a read has no need of the gateway.
    const read = async (name: string, args: unknown) =>
      this.#options.store === undefined
        ? callTool({ token, teamId, allow, transport, buildLogs: this.#options.buildLogs }, name, args, {
            signal,
          })
        : (await agent()).session.invoke(name, args, { signal });
    return work({ deadline, decision, read, agent });
  }

  get #parts() {
    return { entries: entriesFor(this.#options), credentials: this.credentials, transport: this.#transport };
  }

  #openGateway(): Promise<ServerGateway> {
    this.#gateway ??= import("./gateway.ts")
      .then(async ({ openServerGateway }) => {
        const gateway = await openServerGateway(this.#options, this.#parts, this.#closing.signal);
        this.#isOpen = true;
        return gateway;
      })
      .catch((error: unknown) => {
        // A database that is down now may be up for the next call.
        this.#gateway = undefined;
        throw error;
      });
    return this.#gateway;
  }
}

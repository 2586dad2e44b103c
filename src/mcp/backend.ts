import { callTool } from "../client/call.ts";
import type { CatalogEntry } from "../client/catalog.ts";
import { Deadline } from "../transport/deadline.ts";
import type { Transport } from "../transport/transport.ts";
import type { Credentials } from "./credentials.ts";
import type { ServerGateway } from "./gateway.ts";
import type { McpServerOptions } from "./options.ts";
import type { Decision } from "./question.ts";
import type { Work } from "./tools/tool.ts";

interface Parts {
  readonly entries: readonly CatalogEntry[];
  readonly credentials: Credentials;
  readonly transport: Transport;
}

/** Runs the tools' work on the client or the gateway, which is loaded by the first call that needs it. */
export class Backend {
  readonly #options: McpServerOptions;
  readonly #parts: Parts;
  readonly #running = new Set<Promise<unknown>>();
  /** Ends the work that calls share, which no single call's signal may. */
  readonly #closing = new AbortController();
  #gateway: Promise<ServerGateway> | undefined;
  #isOpen = false;

  constructor(options: McpServerOptions, parts: Parts) {
    this.#options = options;
    this.#parts = parts;
  }

  async run(work: Work, signal: AbortSignal, decision: Decision | undefined): Promise<unknown> {
    const deadline = new Deadline(this.#parts.transport.timeoutMs, signal);
    const running = this.#run(work, deadline, decision);
    this.#running.add(running);
    return running.finally(() => {
      deadline.end();
      this.#running.delete(running);
    });
  }

  /** An aborted mutation still has its outcome to record. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#running);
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

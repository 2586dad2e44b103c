import type { CatalogEntry } from "../client/catalog.ts";
import { callTool } from "../client/pipeline.ts";
import type { Transport } from "../client/setup.ts";
import { Deadline } from "../transport/deadline.ts";
import type { Account } from "./account.ts";
import type { Desks } from "./gateway.ts";
import type { McpServerOptions } from "./options.ts";
import type { Answer, Work } from "./tools/tool.ts";

interface Parts {
  readonly entries: readonly CatalogEntry[];
  readonly account: Account;
  readonly transport: Transport;
}

/** Runs the tools' work on the client or the gateway, which is loaded by the first call that needs it. */
export class Backend {
  readonly #options: McpServerOptions;
  readonly #parts: Parts;
  readonly #running = new Set<Promise<unknown>>();
  #desks: Promise<Desks> | undefined;
  #isOpen = false;

  constructor(options: McpServerOptions, parts: Parts) {
    this.#options = options;
    this.#parts = parts;
  }

  async run(work: Work, signal: AbortSignal, answer: Answer | undefined): Promise<unknown> {
    const running = this.#run(work, signal, answer);
    this.#running.add(running);
    return running.finally(() => this.#running.delete(running));
  }

  /** An aborted mutation still has its outcome to record. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#running);
    const closing = this.#desks?.then((desks) => desks.close());
    // A store that is still opening has nothing to record, and may take long to answer.
    if (this.#isOpen) await closing;
    else closing?.catch(() => {});
  }

  async #run(work: Work, signal: AbortSignal, answer: Answer | undefined): Promise<unknown> {
    const { entries, account, transport } = this.#parts;
    const { token, teamId } = await account.read(transport, signal);
    const desk = async () => (await this.#awaitDesks(signal)).forTeam(teamId, signal);
    const allow = {
      ...this.#options.allow,
      maxRisk: "read" as const,
      tools: entries.map(({ name }) => name),
    };
    // Without a store nobody could read the audit, so a read has no need of the gateway.
    const read = async (name: string, args: unknown) =>
      this.#options.store === undefined
        ? callTool({ token, teamId, allow, transport }, name, args, { signal })
        : (await desk()).session.invoke(name, args, { signal });
    return work({ signal, answer, read, desk });
  }

  async #awaitDesks(signal: AbortSignal): Promise<Desks> {
    const deadline = new Deadline(this.#parts.transport.timeoutMs, signal);
    return deadline.race(this.#openDesks()).finally(() => deadline.end());
  }

  #openDesks(): Promise<Desks> {
    this.#desks ??= import("./gateway.ts")
      .then(async ({ openDesks }) => {
        const desks = await openDesks(this.#options, this.#parts);
        this.#isOpen = true;
        return desks;
      })
      .catch((error: unknown) => {
        // A database that is down now may be up for the next call.
        this.#desks = undefined;
        throw error;
      });
    return this.#desks;
  }
}

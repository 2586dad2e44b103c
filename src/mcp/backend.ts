import { Deadline, MAX_TIMEOUT_MS } from "../core/deadline.ts";
import type { Agent } from "./agent.ts";
import type { KnowsSecrets } from "./credentials.ts";
import type { Caller, Offer, Work } from "./tools/tool.ts";

/** Where a server gets its agent: from a session that the host gave, or from a gateway of its own. */
export interface AgentSource {
  readonly credentials: KnowsSecrets;
  /** Writes a diagnostic. */
  readonly report: (text: string) => void;
  /** For one tool call, with all that it has to open first. */
  readonly timeoutMs: number;
  offer(): Promise<Offer>;
  /** Finds out whose Vercel this call reaches. */
  open(deadline: Deadline): Promise<{
    agent(): Promise<Agent>;
    /** Given where a read needs no gateway. */
    readDirectly?: ((name: string, args: unknown, signal: AbortSignal) => Promise<unknown>) | undefined;
  }>;
  close(): Promise<void>;
}

/** Runs the tool calls of every kind of server, each under one deadline, and knows which are still running. */
export class Backend {
  readonly #source: AgentSource;
  readonly #running = new Set<Promise<unknown>>();

  constructor(source: AgentSource) {
    this.#source = source;
  }

  readonly run = async (work: Work, caller: Caller): Promise<unknown> => {
    const deadline = new Deadline(this.#source.timeoutMs, caller.signal);
    const running = this.#run(work, deadline, caller);
    this.#running.add(running);
    try {
      return await running;
    } finally {
      this.#running.delete(running);
      deadline.end();
    }
  };

  async close(): Promise<void> {
    // An aborted mutation still has its outcome to record.
    await Promise.allSettled(this.#running);
    await this.#source.close();
  }

  async #run(work: Work, deadline: Deadline, { decision, report }: Caller): Promise<unknown> {
    const opened = await this.#source.open(deadline);
    const agent = () => deadline.race(opened.agent());
    const readInSession = async (name: string, args: unknown, signal: AbortSignal) =>
      (await agent()).session.invoke(name, args, { signal });
    const read = opened.readDirectly ?? readInSession;
    return work({
      deadline,
      decision,
      report,
      agent,
      liftDeadline: () => deadline.renew(MAX_TIMEOUT_MS),
      read: (name, args, signal = deadline.signal) => read(name, args, signal),
    });
  }
}

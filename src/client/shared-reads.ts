// Lets the calls of one workflow go by the same reads, where a rule says that they may.
import { reuseRuleOf } from "../operations/environment/reuse.ts";
import { type Arguments, type Operation, type Ownership, valuesWith } from "../operations/operation.ts";

/** The call option that carries them. It is not exported from the package, and no JSON can hold it. */
export const SHARED_READS = Symbol("shared reads");

/** By default, one call may take as long between its own read and its change. */
const MAX_AGE_MS = 30_000;

export interface Reads {
  readonly proof: Ownership;
  readonly prefetched: unknown;
}

interface Reader {
  readonly operation: Operation;
  readonly args: Arguments;
  readonly callId: string;
  /** What Vercel shows depends on the team and the token. */
  readonly credential: string;
}

/** Another call, which a workflow makes once this one is authorized and before it is sent. */
export interface Prelude {
  run(): Promise<void>;
  /** What has been prefetched, as it will be then. */
  foresee(prefetched: unknown): unknown;
}

/** What one call gets from its workflow. */
export interface WorkflowStep {
  readonly prelude: Prelude | undefined;
  get: SharedReads["get"];
}

export class SharedReads {
  #last: { reads: Reads; subject: string; readAt: number; callIds: string[] } | undefined;

  after(prelude: Prelude | undefined): WorkflowStep {
    return {
      prelude,
      get: async (reader, read) => {
        const reads = await this.get(reader, read);
        return prelude ? { ...reads, prefetched: prelude.foresee(reads.prefetched) } : reads;
      },
    };
  }

  /** The earlier reads if they will do, and otherwise new ones. */
  async get({ operation, args, callId, credential }: Reader, read: () => Promise<Reads>): Promise<Reads> {
    const rule = reuseRuleOf(operation.name);
    if (!rule) return read();
    const subject = [credential, operation.touches, ...valuesWith(operation, "project", args)].join(" ");
    const last = this.#last;
    const readAt = performance.now();
    const isRecent = last?.subject === subject && readAt - last.readAt < MAX_AGE_MS;
    // A call that asks a second time has waited, and starts again.
    if (
      isRecent &&
      !last.callIds.includes(callId) &&
      rule.allows(args, last.reads.prefetched, last.callIds.length)
    ) {
      last.callIds.push(callId);
      return last.reads;
    }
    const reads = await read();
    this.#last = { reads, subject, readAt, callIds: [callId] };
    return reads;
  }
}

/** Only our own code has the key. An `instanceof` here would put the class into every bundle of the client. */
export const sharedReadsIn = (options: unknown): WorkflowStep | undefined => Object(options)[SHARED_READS];

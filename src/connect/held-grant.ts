import { connectApi, type IssuedToken } from "./api.ts";
import { resolveAuthority } from "./authority.ts";
import { grantRemoved } from "./error.ts";
import { type GrantRecord, readLive } from "./record.ts";
import type { Context } from "./states.ts";
import { recordToken, requireUnblocked, watched } from "./states.ts";

/** The inside of one `Grant` object. It trusts nothing that it remembers: each use starts at the store. */
export class HeldGrant {
  readonly context: Context;
  readonly #onSeen: (grant: GrantRecord) => void;
  #last: GrantRecord;

  constructor(context: Context, grant: GrantRecord, onSeen: (grant: GrantRecord) => void = () => {}) {
    this.context = context;
    this.#last = grant;
    this.#onSeen = onSeen;
  }

  get last(): GrantRecord {
    return this.#last;
  }

  /** The grant as the store has it now. Throws if any process has removed it. */
  async load(): Promise<GrantRecord> {
    const now = await readLive(this.context.ledger, this.#last);
    if (!now || now.state === "needs_reauthorization") this.context.tokens.clear(this.#last);
    this.#last = now ?? { ...this.#last, state: "removed", errorCode: null };
    this.#onSeen(this.#last);
    if (!now) throw grantRemoved();
    return now;
  }

  /** A token for `grant`, from the cache or from a request that concurrent callers share. */
  async token(grant: GrantRecord): Promise<IssuedToken> {
    const { context } = this;
    requireUnblocked(grant);
    const authority = await watched(context, grant, () => resolveAuthority(context));
    const issued =
      context.tokens.get(grant, authority) ??
      (await context.tokens.share(grant, authority, () => this.#issue(grant, authority, grant.epoch)));
    // The authority and Vercel can each take seconds, in which the grant may be blocked or removed.
    requireUnblocked(await this.load());
    return issued;
  }

  async check(): Promise<void> {
    const grant = await this.load();
    const authority = await watched(this.context, grant, () => resolveAuthority(this.context));
    await this.#issue(grant, authority, grant.epoch + 1);
    requireUnblocked(await this.load());
  }

  async #issue(grant: GrantRecord, authority: string, epoch: number): Promise<IssuedToken> {
    const { context } = this;
    const issued = await watched(context, grant, () => connectApi(context, authority).token(grant));
    const recorded = await recordToken(context, grant, issued, epoch);
    if (recorded) {
      if (epoch > grant.epoch) context.tokens.clear(grant);
      context.tokens.set(recorded, authority, issued);
    }
    return issued;
  }
}

import type { IssuedToken } from "./api.ts";
import type { GrantRecord } from "./record.ts";
import { digest } from "./subject.ts";

const EXPIRY_MARGIN_MS = 30_000;
const MAX_TOKENS = 10_000;

const keyFor = ({ grantId, epoch }: GrantRecord, authority: string) =>
  `${grantId} ${epoch} ${digest("authority", authority)}`;

/** The only place that keeps tokens: in memory, each for one grant at one epoch under one authority. */
export class TokenCache {
  readonly #tokens = new Map<string, IssuedToken>();
  readonly #requests = new Map<string, Promise<IssuedToken>>();

  get(grant: GrantRecord, authority: string): IssuedToken | undefined {
    const issued = this.#tokens.get(keyFor(grant, authority));
    return issued && issued.facts.expiresAt - Date.now() > EXPIRY_MARGIN_MS ? issued : undefined;
  }

  set(grant: GrantRecord, authority: string, issued: IssuedToken): void {
    const key = keyFor(grant, authority);
    this.#tokens.delete(key);
    this.#tokens.set(key, issued);
    const [oldest] = this.#tokens.keys();
    if (oldest && this.#tokens.size > MAX_TOKENS) this.#tokens.delete(oldest);
  }

  /** Joins the request that is under way, or starts one. */
  share(grant: GrantRecord, authority: string, request: () => Promise<IssuedToken>): Promise<IssuedToken> {
    const key = keyFor(grant, authority);
    const shared = this.#requests.get(key) ?? request().finally(() => this.#requests.delete(key));
    this.#requests.set(key, shared);
    return shared;
  }

  /** Drops this token alone: a late 401 must not cost the one that has replaced it. */
  evict(rejected: IssuedToken): void {
    for (const [key, issued] of this.#tokens) if (issued === rejected) this.#tokens.delete(key);
  }

  clear({ grantId }: GrantRecord): void {
    for (const key of this.#tokens.keys()) if (key.startsWith(`${grantId} `)) this.#tokens.delete(key);
  }
}

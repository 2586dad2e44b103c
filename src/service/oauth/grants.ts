// A grant is one consent. Its one record holds the hashes of its code and of its few live tokens, so none piles up.
import { randomBytes } from "node:crypto";
import * as z from "zod/mini";
import { hashOf, makeBearer, readBearer } from "../../gateway/bearer.ts";
import { checkStored, type TenantContext } from "../../gateway/context.ts";
import { removeExpired } from "../../gateway/upkeep.ts";
import type { Reader } from "../../store/ledger.ts";
import type { RecordKey } from "../../store/store.ts";

const GRANT = "oauth_grant";
const PREFIX = "vgo";

export const CODE_MS = 5 * 60_000;
export const ACCESS_TOKEN_MS = 3_600_000;
/** Clients refresh once for each call in flight, so a refresh token that was just used must work a little longer. */
export const REFRESH_GRACE_MS = 30_000;
/** For access and refresh tokens each. Past it, the oldest one ends. */
const MAX_LIVE_TOKENS = 100;

const liveTokens = z.array(z.object({ hash: z.string(), issuedAt: z.number(), expiresAt: z.number() }));

const stored = z.object({
  person: z.string(),
  connectionId: z.string(),
  actor: z.string(),
  /** For the agent key. */
  label: z.string(),
  clientHash: z.string(),
  resource: z.string(),
  code: z.object({ hash: z.string(), challenge: z.string(), redirectUri: z.optional(z.string()) }),
  /** Null until the code is exchanged. */
  keyId: z.nullable(z.string()),
  /** The code's end, and then the agent key's. */
  expiresAt: z.number(),
  access: liveTokens,
  refresh: liveTokens,
});

export type Grant = z.output<typeof stored>;

type Kind = "code" | "access" | "refresh";

/** A code or a token reads `<the grant's bearer>.<kind>_<random>`. So even one that has ended leads to its grant. */
export interface Token {
  readonly text: string;
  readonly hash: string;
  readonly grantBearer: string;
  readonly grantKey: RecordKey;
}

const grantKey = (tenant: string, hash: string) => ({ tenant, kind: GRANT, id: hash });

export function readToken(kind: Kind, text: string | undefined): Token | undefined {
  const [whole, grantBearer, found] = /^([^.]+\.[^.]+)\.([a-z]+)_[\w-]{43}$/.exec(text ?? "") ?? [];
  const bearer = readBearer(PREFIX, grantBearer);
  if (!whole || !grantBearer || !bearer || found !== kind) return undefined;
  return { text: whole, hash: hashOf(whole), grantBearer, grantKey: grantKey(bearer.tenant, bearer.hash) };
}

export const makeToken = (kind: Kind, grantBearer: string): string =>
  `${grantBearer}.${kind}_${randomBytes(32).toString("base64url")}`;

/** Undefined if there is none, or if it has expired or is for another service on the same store. */
export async function findGrant(reader: Reader, token: Token, resource: string): Promise<Grant | undefined> {
  const grant = checkStored(z.optional(stored), await reader.get(token.grantKey), "OAuth grant");
  return grant?.resource === resource && grant.expiresAt > Date.now() ? grant : undefined;
}

export const isLive = (tokens: Grant["access"], { hash }: Token): boolean =>
  tokens.some((it) => it.hash === hash && it.expiresAt > Date.now());

/** The grant with a new pair of tokens. `used` is the refresh token or the code that was given for them. */
export function withTokens(grant: Grant, used: Token, issued: { access: string; refresh: string }): Grant {
  const now = Date.now();
  const add = (tokens: Grant["access"], text: string, expiresAt: number) =>
    [...tokens, { hash: hashOf(text), issuedAt: now, expiresAt }]
      .filter((it) => it.expiresAt > now)
      .slice(-MAX_LIVE_TOKENS);
  // Of refresh tokens that were issued at once, nobody knows which the client keeps. They end at a later refresh.
  const rotated = grant.refresh.map((it) =>
    it.hash === used.hash || it.issuedAt < now - REFRESH_GRACE_MS
      ? { ...it, expiresAt: Math.min(it.expiresAt, now + REFRESH_GRACE_MS) }
      : it,
  );
  return {
    ...grant,
    access: add(grant.access, issued.access, now + ACCESS_TOKEN_MS),
    refresh: add(rotated, issued.refresh, grant.expiresAt),
  };
}

type Consent = Pick<Grant, "person" | "connectionId" | "actor" | "label" | "resource"> &
  Omit<Grant["code"], "hash"> & { clientId: string };

/** Gives the code. The agent key comes only with its exchange, so a consent that no client takes up leaves none. */
export async function createGrant(context: TenantContext, consent: Consent): Promise<string> {
  const { clientId, challenge, redirectUri, ...agent } = consent;
  const bearer = makeBearer(PREFIX, context.tenant);
  const code = makeToken("code", bearer.text);
  const grant: Grant = {
    ...agent,
    clientHash: hashOf(clientId),
    code: { hash: hashOf(code), challenge, redirectUri },
    keyId: null,
    expiresAt: Date.now() + CODE_MS,
    access: [],
    refresh: [],
  };
  await removeExpired(context, GRANT);
  await context.ledger.transact((transaction) =>
    transaction.put(grantKey(context.tenant, bearer.hash), grant),
  );
  return code;
}

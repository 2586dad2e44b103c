import * as z from "zod/mini";
import { check, functionOption, isFunction, label, timeoutOption } from "../core/check.ts";
import { DEFAULT_TIMEOUT_MS } from "../core/deadline.ts";
import { VercelGuardError } from "../core/error.ts";
import { isStore, type Store } from "../store/store.ts";
import { type Fetch, globalFetch } from "../transport/send.ts";
import { resolveBaseUrl } from "../transport/transport.ts";
import type { ConnectOptions } from "./types.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The URL, if a credential or a person may be sent to it: HTTPS, or HTTP on this machine, with no login in it. */
export function secureUrl(text: string | URL): URL | undefined {
  const url = URL.parse(String(text));
  if (!url || url.username || url.password) return undefined;
  return url.protocol === "https:" || (url.protocol === "http:" && LOOPBACK.test(url.hostname))
    ? url
    : undefined;
}

/** A server's name as an OAuth resource. MCP writes a bare host without the slash. */
export const canonicalResource = ({ origin, pathname }: URL): string =>
  pathname === "/" ? origin : origin + pathname;

const MAX_URL_LENGTH = 2048;
const MAX_SCOPES = 200;

const pasted = (shape: RegExp, message: string) =>
  z.string().check(z.trim(), z.maxLength(256, { abort: true }), z.regex(shape, message));
const word = pasted(/^[!-~]+$/, "must be one word of ASCII");
const httpWord = pasted(/^[\w-]+$/, "must be letters, digits and dashes");

export const serverUrl = z.pipe(
  z.custom<string | URL>(
    (value) =>
      (typeof value === "string" || value instanceof URL) &&
      String(value).length <= MAX_URL_LENGTH &&
      secureUrl(value) !== undefined,
    `must be an https:// URL (or http:// on loopback) of at most ${MAX_URL_LENGTH} characters, with no user or password`,
  ),
  z.transform((value) => new URL(value)),
);

// HTTP or MCP itself needs these, or proxies write them to their logs.
const RESERVED_HEADER =
  /^(accept|connection|expect|host|keep-alive|referer|te|transfer-encoding|upgrade|user-agent|content-.*|mcp-.*)$/i;

const options = z.strictObject({
  instanceId: label,
  store: z.custom<Store>(isStore, "is required: give what `await openStore(…)` returns"),
  authority: z.optional(
    z.custom<ConnectOptions["authority"]>(
      (value) => typeof value === "string" || isFunction(value),
      "must be a token, or a function that returns one",
    ),
  ),
  teamId: z.optional(pasted(/^team_\w+$/, "must be a team's id, which starts with team_")),
  enabled: z._default(z.boolean(), true),
  fetch: z._default(functionOption<Fetch>(), () => globalFetch),
  baseUrl: z.optional(z.string()),
  timeoutMs: z._default(timeoutOption, DEFAULT_TIMEOUT_MS),
});

export type Settings = z.output<typeof options> & { baseUrl: string };

export function parseOptions(given: unknown): Settings {
  const parsed = check(options, given, "vercel_connect_unavailable", "Invalid Connect options");
  try {
    return { ...parsed, baseUrl: resolveBaseUrl(parsed.baseUrl) };
  } catch (error) {
    throw error instanceof Error ? new VercelGuardError("vercel_connect_unavailable", error.message) : error;
  }
}

function argumentsOf<Shape extends z.core.$ZodShape>(method: string, shape: Shape) {
  const schema = z.strictObject(shape);
  return (given: unknown) =>
    check(schema, given, "vercel_connect_request_failed", `Invalid arguments for ${method}`);
}

/** The fields of an attachment, which an app of the gateway has too. */
export const attachmentFields = {
  tenant: label,
  connectionId: label,
  connector: pasted(
    /^(scl_[\w-]+|[^\s\p{C}%#/]+(\/[^\s\p{C}%#/]+)+)$/u,
    "must be an id such as scl_abc123, or a UID such as notion/acme",
  ),
  service: word,
  resource: z.pipe(serverUrl, z.transform(canonicalResource)),
  scopes: z.array(word).check(z.maxLength(MAX_SCOPES)),
  subject: z.discriminatedUnion(
    "kind",
    [
      z.strictObject({ kind: z.literal("app") }),
      z.strictObject({ kind: z.literal("organization") }),
      z.strictObject({ kind: z.literal("user"), userId: label }),
    ],
    'must have the kind "app", "organization" or "user"',
  ),
  installationId: z.optional(word),
  header: z._default(
    z.strictObject({
      name: httpWord.check(z.refine((header) => !RESERVED_HEADER.test(header), "cannot carry a token")),
      scheme: z.optional(httpWord),
    }),
    { name: "authorization", scheme: "Bearer" },
  ),
};

export const parseAttachment = argumentsOf("attach", attachmentFields);

export const parseGet = argumentsOf("get", { tenant: label, connectionId: label, userId: z.optional(label) });

export const parseList = argumentsOf("list", { tenant: label, connectionId: z.optional(label) });

const person = { actor: label, sessionId: z.string().check(z.minLength(1), z.maxLength(8192)) };

export const parseStart = argumentsOf("startAuthorization", {
  ...person,
  returnUrl: z.optional(
    serverUrl.check(
      z.refine(({ searchParams }) => !searchParams.has("state"), "must leave the state parameter free"),
    ),
  ),
});

export const parseCallback = argumentsOf("completeAuthorization", { tenant: label, ...person, state: label });

import { type ErrorCode, VercelGuardError } from "../core/error.ts";
import { isPlainObject } from "../core/json.ts";
import { nearest } from "../core/nearest.ts";
import type { HttpResponse } from "./send.ts";

const until = (epochMs: number) => Math.max(0, Math.ceil(epochMs - Date.now()));

/** `Retry-After` in milliseconds. Vercel sends seconds or a date. */
export function retryAfterHeader(headers: Headers): number | undefined {
  const value = headers.get("retry-after") ?? "";
  if (/^\d{1,9}(\.\d+)?$/.test(value)) return Math.ceil(Number(value) * 1000);
  const date = value.endsWith("GMT") ? Date.parse(value) : Number.NaN;
  return Number.isNaN(date) ? undefined : until(date);
}

/** Time until a reset, which rate limits give in epoch seconds and deployment quotas in milliseconds. */
function untilReset(reset: unknown): number | undefined {
  const epoch = Number(reset);
  if (!Number.isFinite(epoch) || epoch <= 0) return undefined;
  return until(epoch < 1e11 ? epoch * 1000 : epoch);
}

/** What an error body says. Its text is raw: redact it before it leaves the library. */
interface Reason {
  code?: string;
  message?: string;
  invalidToken?: unknown;
  missingToken?: unknown;
  saml?: unknown;
  /** The project that has a domain already. It may be anyone's, so it is only compared. */
  projectId?: unknown;
  limit?: Record<string, unknown>;
}

const ifText = (value: unknown) => (typeof value === "string" ? value : undefined);

/** Whatever is unreadable is left out, since the status alone makes a refusal. */
export function readReason(text: string): Reason {
  try {
    const { error, err }: Record<string, unknown> = JSON.parse(text);
    const { code, message, limit, ...flags } = [error, err].find(isPlainObject) ?? {};
    return {
      ...flags,
      code: ifText(code),
      message: ifText(message),
      limit: isPlainObject(limit) ? limit : undefined,
    };
  } catch {
    return {};
  }
}

const CLASH = "The variable clashes with an existing one. List the variables and compare their targets.";

// Vercel sends these as 400 or 403.
const CONFLICTS = new Map([
  ["env_conflict", CLASH],
  ["existing_key_and_target", CLASH],
  ["env_already_exists", "The variable exists already, in a row that is new or hidden from this token."],
  [
    "envs_ongoing_update",
    "Another change to this project's variables is under way. Try again when it is done.",
  ],
]);

function whereDomainIs(holder: unknown, projectId: string | undefined): string {
  if (typeof holder !== "string")
    return "The domain is on this project or another. List the domains to see which.";
  return holder === projectId
    ? "The domain is already on this project, and was left as it is."
    : "The domain is in use elsewhere. Its owner must free it first.";
}

export const RATE_LIMITED = "Vercel's rate limit was reached. Wait, then try again.";

function classify(status: number, reason: Reason, conflict: string | undefined): [ErrorCode, string] {
  if (status === 429) return ["vercel_rate_limited", RATE_LIMITED];
  if (status === 401 || (status === 403 && (reason.invalidToken === true || reason.missingToken === true))) {
    return [
      "vercel_token_invalid",
      "Vercel does not accept the token. It may have expired: create a new one.",
    ];
  }
  if (conflict && status < 500) return ["vercel_conflict", conflict];
  if (status === 409)
    return ["vercel_conflict", "This conflicts with what exists at Vercel, such as a name in use."];
  if (status === 402) {
    return reason.limit
      ? ["vercel_quota_exceeded", "The team's quota is used up. Wait for it to reset, or change the plan."]
      : [
          "vercel_payment_required",
          "Vercel wants a payment or a higher plan for this. See the team's billing.",
        ];
  }
  if (status === 403) {
    return reason.saml === true
      ? ["vercel_forbidden", "The team uses SAML. Sign in through it, then create a new token."]
      : [
          "vercel_forbidden",
          "The token may not do this. Check that it is for this team, and its owner's role.",
        ];
  }
  if (status === 404 || status === 410) {
    return [
      "vercel_not_found",
      reason.code === undefined
        ? `The answer has the status ${status}, but no error of Vercel's. Check for a proxy on the way.`
        : "Vercel found no such thing in this team. Check what was named, and the team.",
    ];
  }
  if (status >= 500) return ["vercel_request_failed", `Vercel failed with status ${status}.`];
  if (status >= 400) return ["vercel_request_failed", `Vercel refused the request with status ${status}.`];
  return [
    "vercel_request_failed",
    "The answer is a redirect, and none is followed. Check for a proxy on the way.",
  ];
}

const NOT_ALLOWED_VALUE =
  /\b(framework|nodeVersion)`? should be equal to one of the allowed values "([^"]*)"/;

/** Names the nearest value to a setting that Vercel refused. The values are Vercel's own, so they are never stale. */
function nearestValue(said: string | undefined, body: unknown): string {
  const [, name, list = ""] = NOT_ALLOWED_VALUE.exec(said ?? "") ?? [];
  const settings = isPlainObject(body) && (body.projectSettings ?? body);
  const given = name && isPlainObject(settings) && settings[name];
  const allowed = list.split(", ", 500).filter((value) => /^[a-z\d.-]{1,32}$/.test(value));
  if (typeof given !== "string" || allowed.length === 0) return "";
  const meant = nearest(given, allowed);
  return meant
    ? ` It knows no such ${name}. The nearest valid value is "${meant}".`
    : ` It knows no such ${name}. Valid values include ${allowed.slice(0, 5).join(", ")}.`;
}

/** Turns an answer that is no success into an error. `conceal` must still redact it. `sent` is what was asked. */
export function refusal(
  { status, headers, text }: HttpResponse,
  sent: { path?: { idOrName?: string }; body?: unknown } = {},
): VercelGuardError {
  const reason = readReason(text);
  const cause = reason.code?.toLowerCase() ?? "";
  const isInUse = cause === "domain_already_in_use";
  const conflict = isInUse ? whereDomainIs(reason.projectId, sent.path?.idOrName) : CONFLICTS.get(cause);
  const [code, message] = classify(status, reason, conflict);
  const limited = code === "vercel_rate_limited" || code === "vercel_quota_exceeded";
  const reset = limited ? (reason.limit?.reset ?? headers.get("x-ratelimit-reset")) : undefined;
  return new VercelGuardError(code, message + nearestValue(reason.message, sent.body), {
    status,
    providerCode: reason.code,
    // Vercel's words may name the project that has the domain.
    providerMessage: isInUse ? undefined : reason.message,
    retryAfterMs: retryAfterHeader(headers) ?? untilReset(reset),
    requestId: headers.get("x-vercel-id") ?? undefined,
  });
}

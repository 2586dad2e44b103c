import type { DnsRecord } from "../../generated/tools.ts";

type ClientCode =
  | "config_invalid"
  | "tool_not_found"
  | "arguments_invalid"
  | "input_limit"
  | "not_allowed"
  | "tool_quarantined"
  | "team_mismatch"
  | "project_mismatch"
  | "preview_requires_existing_deployment"
  | "environment_write_failed"
  | "deployment_target_mismatch"
  | "token_invalid"
  | "forbidden"
  | "not_found"
  | "conflict"
  | "rate_limited"
  | "quota_exceeded"
  | "payment_required"
  | "request_failed"
  | "deadline_exceeded"
  | "aborted"
  | "network_error"
  | "output_limit"
  | "invalid_response"
  | "deployment_failed"
  | "deployment_not_serving";

type GatewayCode =
  | "approval_required"
  | "plan_invalid"
  | "plan_not_active"
  | "plan_stale"
  | "scope_missing"
  | "resource_not_in_plan"
  | "policy_denied"
  | "idempotency_conflict"
  | "connection_not_found"
  | "store_unavailable";

type ConnectCode =
  | "unavailable"
  | "auth_failed"
  | "connector_not_found"
  | "authorization_required"
  | "installation_required"
  | "request_failed";

/** The list may grow, so keep a default branch. */
export type ErrorCode = `vercel_${ClientCode | GatewayCode | `connect_${ConnectCode}`}`;

/**
 * What became of the mutation.
 * - `not_sent`: nothing was changed. Every failed read says this too.
 * - `rejected`: Vercel refused it.
 * - `applied`: it happened, and something else is wrong.
 * - `unknown`: it may have happened. Inspect before any retry.
 */
export type Outcome = "not_sent" | "rejected" | "applied" | "unknown";

/** One fault in the input: where it is and why, never the value. */
export interface Issue {
  readonly path: string;
  readonly message: string;
}

/** A deployment that Vercel made for another target than the one asked for. */
export interface TargetReceipt {
  readonly reconciliationRequired: true;
  readonly id: string;
  readonly projectId: string;
  readonly requestedTarget: "preview" | "production";
  /** Null when Vercel did not say. */
  readonly target: string | null;
}

/** What a push does with one key, and how far it got. */
export interface PushedVariable {
  readonly key: string;
  /** `split` takes the pushed targets out of a row that others share, and writes a row for them. */
  readonly action: "create" | "replace" | "split";
  readonly outcome: Outcome;
  /** With `split`: the targets that keep their present value. */
  readonly keptFor?: readonly string[];
  /** Where the key takes several rows: the targets of each. */
  readonly rows?: readonly (readonly string[])[];
  /** After a split that was cut short: the targets that may have no value until the next push. */
  readonly missingFrom?: readonly string[];
}

/** A variable that a push deletes from its targets, and how far it got. */
export interface PrunedVariable {
  readonly key: string;
  readonly id: string;
  readonly outcome: Outcome;
  /** Where the row has other targets: those, which keep its value. */
  readonly keptFor?: readonly string[];
}

/** What was so before a change to a project was sent. Without it, a later read could not prove the change. */
export interface Baseline {
  readonly teamId: string;
  /** Set if Vercel showed that a new project's name was free: its own time then, or 0 if it gave none. */
  readonly nameFreeAt?: number;
}

/** A mutation whose answer was lost. */
export interface SentAttempt {
  /** A deployment that it made has this `callId`. */
  readonly callId: string;
  readonly sentAt: number;
  /** Redacted, as hooks see them. */
  readonly arguments: Readonly<Record<string, unknown>>;
  readonly baseline?: Baseline;
}

export interface ErrorDetails {
  readonly tool?: string;
  readonly outcome?: Outcome;
  /** Vercel's HTTP status. */
  readonly status?: number;
  readonly providerCode?: string;
  /** Vercel's own words, redacted and cut to 400 characters. Never set for a variable operation. */
  readonly providerMessage?: string;
  readonly retryAfterMs?: number;
  readonly requestId?: string;
  /**
   * With `vercel_not_found`, the proof that the thing is gone: the id of the team that lacks the project, or of the
   * project that lacks the deployment. It is set only if Vercel itself said so, to a token that it also showed that
   * team or project. Ask for a project by its id, and for a deployment with its `projectId`.
   */
  readonly absentFrom?: string;
  readonly issues?: readonly Issue[];
  readonly receipt?: TargetReceipt;
  readonly projectId?: string;
  readonly deploymentId?: string;
  /** The state in which a wait for a deployment failed. */
  readonly readyState?: string;
  /** The deployment's page at Vercel, with its build log. */
  readonly inspectorUrl?: string;
  /** Every key of a push that was cut short. */
  readonly variables?: readonly PushedVariable[];
  /** Every deletion of such a push. */
  readonly pruned?: readonly PrunedVariable[];
  /** The DNS records that were still missing when a wait for a domain ended. */
  readonly records?: readonly DnsRecord[];
  readonly planId?: string;
  /** With the outcome `unknown`: what was sent, for `settleOutcome`. */
  readonly attempt?: SentAttempt;
}

export interface VercelGuardError extends ErrorDetails {}

/** The only error that this library throws. It holds no token, variable value, request or cause. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the merged fields are all optional, and the constructor copies them
export class VercelGuardError extends Error {
  override readonly name = "VercelGuardError";
  readonly code: ErrorCode;
  readonly outcome: Outcome = "not_sent";

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    Object.assign(
      this,
      Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined)),
    );
  }

  toJSON(): ErrorDetails & { name: string; code: ErrorCode; message: string; outcome: Outcome } {
    return { ...this, message: this.message };
  }
}

// A program can hold two copies of the class, one from the ES modules and one from CommonJS. Both know this mark.
const MARK = Symbol.for("vercel-guard.error");
Object.defineProperty(VercelGuardError.prototype, MARK, { value: true });
Object.defineProperty(VercelGuardError, Symbol.hasInstance, {
  value(this: unknown, value: unknown): boolean {
    // A subclass inherits this method, and must not claim every error.
    if (this !== VercelGuardError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && MARK in value;
  },
});

/** A field of whatever was thrown. In Jest's sandbox, Node's own errors are no `instanceof Error`. */
export const fieldOf = (failure: unknown, name: "code" | "cause"): unknown => Object(failure)[name];

/** A copy with more details. The stack is made anew, so it never keeps a replaced message. */
export function amend(
  error: VercelGuardError,
  changes: ErrorDetails & { message?: string },
): VercelGuardError {
  const { name: _name, code, message, ...details } = { ...error.toJSON(), ...changes };
  return new VercelGuardError(code, message, details);
}

/** Whether the same request may well succeed a little later. */
export const isPassing = ({ code, status = 0 }: VercelGuardError) =>
  ["vercel_network_error", "vercel_deadline_exceeded", "vercel_rate_limited"].includes(code) ||
  status === 408 ||
  status >= 500;

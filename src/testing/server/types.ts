import type { routeTable } from "../../../generated/route-table.ts";
import type { FakeConnectOperation } from "../connectors/types.ts";

/** An `operationId` of Vercel's contract, or one of Connect's four calls. */
export type FakeOperation = keyof typeof routeTable | FakeConnectOperation;

export interface FakeRequest {
  /** Undefined for an unknown route. */
  readonly operation: FakeOperation | undefined;
  /** In upper case. */
  readonly method: string;
  /** As sent, so still percent-encoded. */
  readonly path: string;
  /** The path's parameters, decoded. */
  readonly params: Readonly<Record<string, string>>;
  readonly query: Readonly<Record<string, string>>;
  /** In lower case, without `authorization`. */
  readonly headers: Readonly<Record<string, string>>;
  /** Parsed JSON; the bytes of an upload; the text itself if it is not JSON; undefined if empty. */
  readonly body: unknown;
  readonly token: string | undefined;
  readonly teamId: string | undefined;
  /** The status that the caller got; undefined while it has got none. */
  readonly status: number | undefined;
  /** Whether the fake carried the request out, whatever the caller was told. */
  readonly applied: boolean;
  readonly faulted: boolean;
}

interface FaultTrigger {
  /** Default: any. */
  operation?: FakeOperation;
  /** Default: any. */
  method?: "GET" | "POST" | "PATCH" | "DELETE";
  /** Matching requests to let through first. Default: 0. */
  skip?: number;
  /** Requests to affect; `Infinity` for all. Default: 1. */
  times?: number;
  /** `"after"` carries the request out first. Default: `"before"`; a rewrite is always after. */
  when?: "before" | "after";
}

/** Which requests to affect, and one thing to do to them. */
export type FakeFault = FaultTrigger &
  (
    | {
        status: number;
        /** Text, bytes and streams are sent as they are, anything else as JSON. Default: empty. */
        body?: unknown;
        headers?: Record<string, string>;
      }
    | { drop: true }
    | { stall: "headers" | "body" }
    | {
        /** Gets a copy of the real answer's body. Return another, or change it and return nothing. */
        rewrite(body: Record<string, unknown>): unknown;
      }
    | { delayMs: number }
  );

/**
 * Requests allowed in a window, for each team. What is left out keeps Vercel's figure: 500 for reads, 120 variable
 * creates, 60 variable deletes and 100 domain changes. Edits are assumed to have the limit of creates. A request
 * over the limit gets a 429 with `Retry-After`.
 */
export interface FakeRateLimits {
  /** For every limit. Default: a minute, unless the limit names another. */
  windowMs?: number;
  variableReads?: number;
  variableCreates?: number;
  variableEdits?: number;
  variableDeletes?: number;
  domainChanges?: number;
  deploymentReads?: number;
  /** Default: 120 in five minutes, as on the Pro plan. */
  deploymentCreates?: number;
  /** Default: 200 in ten minutes. */
  deploymentDeletes?: number;
}

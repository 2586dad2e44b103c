import { routeTable } from "../../generated/route-table.ts";
import { checkJson } from "./check.ts";
import type { Deadline } from "./deadline.ts";
import { draftRequest } from "./draft.ts";
import { amend, type Outcome, VercelGuardError } from "./error.ts";
import { refusal, retryAfterHeader } from "./refusal.ts";
import type { RouteCall } from "./route.ts";
import { type Answer, type Fetch, send } from "./send.ts";
import type { Throttle } from "./throttle.ts";

const MAX_RETRY_WAIT_MS = 10_000;

export interface Connection {
  readonly baseUrl: string;
  /** Absent only while the command looks for the token's teams. */
  readonly teamId: string | undefined;
  readonly fetch: Fetch;
  readonly throttle: Throttle;
}

function readSuccess<T>(call: RouteCall<T>, answer: Answer): T {
  let json: unknown;
  try {
    json = answer.text === "" ? undefined : JSON.parse(answer.text);
  } catch {
    throw new VercelGuardError(
      "vercel_invalid_response",
      "Vercel's answer is not JSON. Check for a proxy on the way.",
    );
  }
  return checkJson(call.answer, json, "vercel_invalid_response", "Vercel's answer cannot be read");
}

/** The requests of one call: any number of reads, and at most one mutation, which is never sent again. */
export class Session {
  /** What has become of the mutation so far. */
  outcome: Outcome = "not_sent";
  requests = 0;
  readonly #connection: Connection;
  readonly #carrier: { token: string; fetch: Fetch; deadline: Deadline };

  constructor(connection: Connection, token: string, deadline: Deadline) {
    this.#connection = connection;
    this.#carrier = { token, fetch: connection.fetch, deadline };
  }

  async read<T>(call: RouteCall<T>): Promise<T> {
    if (routeTable[call.id].method !== "GET") throw new TypeError(`${call.id} is not a read`);
    const { baseUrl, teamId, throttle } = this.#connection;
    const { deadline } = this.#carrier;
    const draft = await draftRequest(call, baseUrl, teamId);
    const attempt = () => {
      this.requests++;
      return send(draft, this.#carrier);
    };
    let answer = await throttle(attempt, deadline);
    // The one retry: a read changes nothing, and Vercel has said when to come back.
    const wait = answer.status === 429 ? retryAfterHeader(answer.headers) : undefined;
    if (wait !== undefined && wait <= MAX_RETRY_WAIT_MS && wait < deadline.remainingMs) {
      await deadline.sleep(wait);
      answer = await throttle(attempt, deadline);
    }
    return this.#interpret(call, answer);
  }

  /** `claim` runs last, with the request valid and its turn come. If it gives a value, nothing is sent. */
  async mutate<T, Instead>(
    call: RouteCall<T>,
    claim: () => Promise<Instead | undefined> | undefined,
  ): Promise<{ answer: T } | { instead: Instead }> {
    const { baseUrl, teamId, throttle } = this.#connection;
    const { deadline } = this.#carrier;
    const draft = await draftRequest(call, baseUrl, teamId);
    return throttle(async () => {
      deadline.throwIfOver();
      const instead = await deadline.race(claim());
      if (instead !== undefined) return { instead };
      deadline.throwIfOver();
      if (this.outcome !== "not_sent") throw new TypeError("A call sends one mutation at most");
      this.outcome = "unknown";
      this.requests++;
      const answer = await send(draft, this.#carrier);
      // 408 comes from a server that gave up waiting, which proves no more than our own time-out.
      if (answer.status >= 400 && answer.status < 500 && answer.status !== 408) this.outcome = "rejected";
      const read = this.#interpret(call, answer);
      this.outcome = "applied";
      return { answer: read };
    }, deadline);
  }

  #interpret<T>(call: RouteCall<T>, answer: Answer): T {
    if (!answer.ok) throw refusal(answer);
    try {
      return readSuccess(call, answer);
    } catch (error) {
      if (!(error instanceof VercelGuardError)) throw error;
      throw amend(error, {
        status: answer.status,
        requestId: answer.headers.get("x-vercel-id") ?? undefined,
      });
    }
  }
}

import createOpenApiClient, { type Client, createQuerySerializer } from "openapi-fetch";
import { routeTable } from "../../generated/route-table.ts";
import type { paths } from "../../generated/routes.ts";
import { checkJson } from "../core/check.ts";
import type { Deadline } from "../core/deadline.ts";
import { amend, type Outcome, VercelGuardError } from "../core/error.ts";
import { RATE_LIMITED, readReason, refusal, retryAfterHeader } from "./refusal.ts";
import type { RouteRequest } from "./route.ts";
import { type HttpResponse, readResponse, send } from "./send.ts";
import type { Turn } from "./throttle.ts";
import type { Transport } from "./transport.ts";
import { openUpload, type Upload } from "./upload.ts";

const MAX_RETRY_WAIT_MS = 10_000;
/** After a 429 that names no time, or one that has passed. */
export const MIN_WAIT_MS = 1000;
/** Vercel is asked again after this, so that one wrong header cannot stop a process for days. */
const MAX_HOLD_MS = 600_000;

const serializeQuery = createQuerySerializer();

type Bytes = { readonly body: Uint8Array | ReadableStream<Uint8Array>; readonly size: number };

/** One request on its way through openapi-fetch, which hands it to `boundedFetch` as the custom option `exchange`. */
class Exchange {
  readonly api: VercelApi;
  readonly route: RouteRequest<unknown>;

  /** Set for an upload, which changes nothing that anybody can see. */
  readonly bytes: Bytes | undefined;

  constructor(api: VercelApi, route: RouteRequest<unknown>, bytes: Bytes | undefined) {
    this.bytes = bytes;
    this.api = api;
    this.route = route;
  }
}

/** Carries a response past openapi-fetch, which would read an error's body without a bound. */
class Unsuccessful {
  readonly response: Response;

  constructor(response: Response) {
    this.response = response;
  }
}

function parseAnswer<Answer>(route: RouteRequest<Answer>, response: HttpResponse): Answer {
  if (!response.ok) throw refusal(response, route.values);
  try {
    const { text, headers } = response;
    // A log can come as one JSON value a line.
    const isStream = headers.get("content-type")?.includes("stream+json") && !text.startsWith("[");
    const body = isStream ? `[${text.split("\n").filter((line) => line.trim())}]` : text;
    const json: unknown = body === "" ? undefined : JSON.parse(body);
    return checkJson(route.answer, json, "vercel_invalid_response", "Vercel's answer cannot be read");
  } catch (error) {
    // The JSON parser's own error quotes the text.
    const notJson = "Vercel's answer is not JSON. Check for a proxy on the way.";
    throw amend(
      error instanceof VercelGuardError ? error : new VercelGuardError("vercel_invalid_response", notJson),
      { status: response.status, requestId: response.headers.get("x-vercel-id") ?? undefined },
    );
  }
}

/** One file for each digest that a `missing_files` refusal lists. */
function missingAmong(uploads: readonly Upload[], { text }: HttpResponse): Upload[] {
  const reason = readReason(text);
  const isListed =
    reason.code?.toLowerCase() === "missing_files" && "missing" in reason && Array.isArray(reason.missing);
  const wanted = new Set<unknown>(isListed ? [reason.missing].flat() : []);
  return uploads.filter(({ sha }) => wanted.delete(sha));
}

// URL parsing turns a segment of ".." into the parent route: a variable's DELETE would reach its project.
function assertOnRoute(
  { method, url }: Request,
  { id, values }: RouteRequest<unknown>,
  baseUrl: string,
): void {
  const path = routeTable[id].path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(values.path?.[name] ?? ""),
  );
  if (method === routeTable[id].method && url.split("?", 1)[0] === baseUrl + path && !/\/(\/|$)/.test(path))
    return;
  throw new VercelGuardError("vercel_arguments_invalid", "An id would lead the request off its route.");
}

interface CallSetting {
  readonly transport: Transport;
  readonly token: string;
  /** Absent only while the command looks for the token's teams. */
  readonly teamId: string | undefined;
  readonly deadline: Deadline;
}

/** Vercel, for one call: any number of reads, and at most one mutation, which is never sent again. */
export class VercelApi {
  // Made at the first request, since making it loads the whole of `fetch`.
  static #client: Client<paths> | undefined;

  /** What has become of the mutation so far. */
  outcome: Outcome = "not_sent";
  requests = 0;
  /** When the mutation left, by the system's clock. */
  sentAt: number | undefined;
  /** When Vercel last answered, by its own clock and to the second, if it said. */
  answeredAt: number | undefined;
  readonly setting: CallSetting;
  #turn: Turn | undefined;

  constructor(setting: CallSetting) {
    this.setting = setting;
  }

  /** A read takes its own turn at the throttle. */
  async read<Answer>(route: RouteRequest<Answer>): Promise<Answer> {
    if (routeTable[route.id].method !== "GET") throw new TypeError(`${route.id} is not a read`);
    const { transport, deadline } = this.setting;
    for (let isRetry = false; ; isRetry = true) {
      const turn = await transport.throttle(deadline);
      const response = await this.#pacedExchange(route).finally(turn.end);
      // The one retry of a call that has no time for waiting: a read changes nothing, and Vercel has said when to come back.
      const mayRetry = response.status === 429 && !isRetry && !transport.maxWaitMs;
      const waitMs = mayRetry ? retryAfterHeader(response.headers) : undefined;
      if (waitMs === undefined || waitMs > MAX_RETRY_WAIT_MS || waitMs >= deadline.remainingMs)
        return parseAnswer(route, response);
      await deadline.sleep(waitMs);
    }
  }

  /** Waits at the throttle for the mutation's turn, for a caller who has one more step to take before it. */
  async takeTurn(): Promise<Turn> {
    const { transport, deadline } = this.setting;
    this.#turn ??= await transport.throttle(deadline, true);
    return this.#turn;
  }

  /** Gives up a turn that no mutation used. */
  end(): void {
    this.#turn?.end();
  }

  /**
   * The caller has checked the body. If Vercel refuses only because it lacks some of `uploads`, it has made
   * nothing: those come back as `missing`, and the mutation may go once more.
   */
  async mutate<Answer>(
    route: RouteRequest<Answer>,
    uploads: readonly Upload[] = [],
  ): Promise<{ answer: Answer } | { missing: Upload[] }> {
    const turn = await this.takeTurn();
    turn.sending();
    const response = await this.#pacedExchange(route).finally(turn.end);
    const missing = response.status === 400 ? missingAmong(uploads, response) : [];
    if (missing.length > 0) {
      this.outcome = "not_sent";
      this.#turn = undefined;
      return { missing };
    }
    // 408 comes from a server that gave up waiting, which proves no more than our own time-out.
    if (response.status >= 400 && response.status < 500 && response.status !== 408) this.outcome = "rejected";
    const answer = parseAnswer(route, response);
    this.outcome = "applied";
    return { answer };
  }

  /** One attempt to upload one file. It takes no turn at the throttle. */
  async upload(
    route: RouteRequest<unknown>,
    upload: Upload,
    onBytes: (count: number) => void,
  ): Promise<void> {
    const opened = await openUpload(upload, this.setting.deadline, onBytes);
    try {
      parseAnswer(route, await this.#exchange(route, { body: opened.body, size: upload.content.size }));
    } catch (error) {
      // Lets go of the file, if the request never read it.
      if (opened.body instanceof ReadableStream) opened.body.cancel().catch(() => {});
      throw opened.failure ?? error;
    }
  }

  /** Throws if Vercel has told another call that this kind of request must wait. */
  assertNotHeld({ id }: RouteRequest<unknown>): void {
    const { transport, token } = this.setting;
    const retryAfterMs = Math.ceil((transport.holds.get(`${id} ${token}`) ?? 0) - performance.now());
    if (retryAfterMs > 0) throw new VercelGuardError("vercel_rate_limited", RATE_LIMITED, { retryAfterMs });
  }

  /** Where calls may wait, a 429 holds back all that would send the same kind of request with this token. */
  async #pacedExchange(route: RouteRequest<unknown>): Promise<HttpResponse> {
    const { transport, token } = this.setting;
    const { holds, maxWaitMs, takeShare } = transport;
    this.assertNotHeld(route);
    const onAnswer = takeShare?.(route.id);
    const response = await this.#exchange(route);
    onAnswer?.(response.headers);
    if (response.status === 429 && maxWaitMs) {
      const now = performance.now();
      for (const [kind, until] of holds) if (until < now) holds.delete(kind);
      const { retryAfterMs = MIN_WAIT_MS } = refusal(response);
      holds.set(`${route.id} ${token}`, now + Math.min(retryAfterMs, MAX_HOLD_MS));
    }
    return response;
  }

  async #exchange(route: RouteRequest<unknown>, bytes?: Bytes): Promise<HttpResponse> {
    const { transport, teamId, deadline } = this.setting;
    const team = routeTable[route.id].takesTeamId ? { teamId } : undefined;
    const options = {
      baseUrl: transport.baseUrl,
      querySerializer: (query: object) => serializeQuery({ ...query, ...team }),
      // The body comes back unread, so that it can be read with a bound.
      parseAs: "stream" as const,
      exchange: new Exchange(this, route, bytes),
    };
    VercelApi.#client ??= createOpenApiClient<paths>({ fetch: VercelApi.#boundedFetch });
    const { response } = await route.fetch(VercelApi.#client, options).catch((error: unknown) => {
      if (error instanceof Unsuccessful) return error;
      throw error;
    });
    this.answeredAt = Date.parse(response.headers.get("date") ?? "") || undefined;
    return readResponse(response, deadline);
  }

  static async #boundedFetch(request: Request): Promise<Response> {
    if (!("exchange" in request && request.exchange instanceof Exchange))
      throw new TypeError("A route must pass its options on to openapi-fetch");
    const { api, route, bytes } = request.exchange;
    const { transport, token, deadline } = api.setting;
    const { method, url } = request;
    assertOnRoute(request, route, transport.baseUrl);
    const body = route.values.body ? await request.text() : bytes?.body;
    const headers = bytes && {
      ...route.values.header,
      "content-type": "application/octet-stream",
      "content-length": String(bytes.size),
    };
    deadline.throwIfOver();
    if (method !== "GET" && !bytes) {
      if (api.outcome !== "not_sent") throw new TypeError("A call sends one mutation at most");
      api.outcome = "unknown";
      api.sentAt = Date.now();
    }
    api.requests++;
    const response = await send({ method, url, body, headers }, { token, fetch: transport.fetch, deadline });
    if (!response.ok) throw new Unsuccessful(response);
    return response;
  }
}

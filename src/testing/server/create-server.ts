import type { State, Writable } from "../state.ts";
import type { FakeVercel, FakeVercelOptions } from "../types.ts";
import { Faults, replyWithFault } from "./faults.ts";
import { notFound, Refusal } from "./refusal.ts";
import { matchRoute, type Reply, type Route } from "./route.ts";
import type { FakeRequest } from "./types.ts";

type Server = Pick<FakeVercel, "fetch" | "requests" | "clearRequests" | "injectFault" | "clearFaults">;

/** The fetch handler, with its log and its faults. */
export function createServer(routes: readonly Route[], state: State, options: FakeVercelOptions): Server {
  const faults = new Faults();
  const requests: FakeRequest[] = [];
  let served = 0;

  async function answer(route: Route | undefined, request: FakeRequest): Promise<Reply> {
    try {
      if (!route) throw notFound("The API route");
      return await route.handle(request, state);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { status: error.status, body: { error: error.error }, headers: error.headers };
    }
  }

  return {
    requests,
    clearRequests: () => void requests.splice(0),
    injectFault: (fault) => faults.add(fault),
    clearFaults: () => faults.clear(),

    async fetch(input, init) {
      // The caller's own signal: a new Request's copy stops following it after garbage collection.
      const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
      const { request, route } = await readRequest(toRequest(input, init), routes);
      signal?.throwIfAborted();
      if (options.logRequests ?? true) requests.push(request);

      let real: Reply | undefined;
      const carryOut = async () => {
        real = await answer(route, request);
        request.applied = real.status < 300;
        return real;
      };
      const fault = faults.take(request);
      request.faulted = fault !== undefined;
      try {
        const sent = await (fault ? replyWithFault(fault, carryOut, signal) : carryOut());
        signal?.throwIfAborted();
        request.status = sent.status;
        return toResponse(sent, `iad1::fake-${++served}`);
      } finally {
        options.onRequest?.(request, real);
      }
    },
  };
}

/** A server's Request may have only the public members, and `new Request(it)` reads the private ones. */
function toRequest(input: string | URL | Request, init: RequestInit | undefined): Request {
  if (typeof input === "string" || input instanceof URL) return new Request(input, { ...init, signal: null });
  const { url, method, headers, body } = input;
  return new Request(url, { method, headers, body, ...init, duplex: "half", signal: null });
}

async function readRequest(source: Request, routes: readonly Route[]) {
  const url = new URL(source.url);
  const method = source.method.toUpperCase();
  const match = matchRoute(routes, method, url.pathname);
  const query = Object.fromEntries(url.searchParams);
  const request: Writable<FakeRequest> = {
    operation: match?.route.operation,
    method,
    path: url.pathname,
    params: match?.params ?? {},
    query,
    headers: Object.fromEntries([...source.headers].filter(([name]) => name !== "authorization")),
    body:
      source.headers.get("content-type") === "application/octet-stream"
        ? new Uint8Array(await source.arrayBuffer())
        : parseBody(await source.text()),
    token: source.headers.get("authorization")?.match(/^Bearer (.+)$/i)?.[1],
    teamId: query.teamId ?? match?.params.teamId,
    status: undefined,
    applied: false,
    faulted: false,
  };
  return { request, route: match?.route };
}

function parseBody(text: string): unknown {
  if (text === "") return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function toResponse({ status, body, headers }: Reply, requestId: string): Response {
  const init = { status, headers: new Headers({ "x-vercel-id": requestId, date: new Date().toUTCString() }) };
  for (const [name, value] of Object.entries(headers ?? {})) init.headers.set(name, value);
  if (body === undefined || [204, 205, 304].includes(status)) return new Response(null, init);
  const isRaw = typeof body === "string" || body instanceof Uint8Array || body instanceof ReadableStream;
  return isRaw ? new Response(body, init) : Response.json(body, init);
}

import { onAbort } from "../core/deadline.ts";
import { REDACTED } from "../core/redact.ts";
import { uncached } from "../transport/send.ts";
import { failure, requestFailed } from "./error.ts";
import type { HeldGrant } from "./held-grant.ts";
import { canonicalResource, secureUrl } from "./input.ts";
import type { GrantRecord } from "./record.ts";
import { recordFailure } from "./states.ts";

type Input = string | URL | Request;
type Signal = AbortSignal | null | undefined;

/** The request with its body in memory, so that it can be sent twice. */
async function readOutgoing(input: Input, init: RequestInit | undefined) {
  try {
    const request = new Request(input, { ...init, signal: null, duplex: "half" });
    const { url, method, headers } = request;
    return { url, method, headers, body: request.body ? await request.arrayBuffer() : undefined };
  } catch {
    throw requestFailed("grant.fetch cannot read this request. Check its URL, method, headers and body.");
  }
}

function requireResource(url: string, { resource }: GrantRecord): void {
  const target = secureUrl(url);
  if (target && canonicalResource(target) === resource) return;
  throw requestFailed(
    `This grant is for ${resource} alone, so nothing was sent. Give the MCP client that URL.`,
  );
}

/** Stops waiting, but leaves `work` running: other callers may share it. */
function unlessAborted<T>(signal: Signal, work: () => Promise<T>): Promise<T> {
  if (!signal) return work();
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const stopListening = onAbort(signal, () => reject(signal.reason));
    work().then(resolve, reject).finally(stopListening);
  });
}

const discard = (response: Response) => void response.body?.cancel().catch(() => {});

/** `onSend` hears of each token just before it goes out. */
export async function fetchWithGrant(
  held: HeldGrant,
  input: Input,
  init?: RequestInit,
  onSend?: (token: string) => void,
): Promise<Response> {
  const { context } = held;
  const { fetch } = context;
  const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
  const { url, ...outgoing } = await unlessAborted(signal, () => readOutgoing(input, init));

  async function credentials() {
    const grant = await held.load();
    requireResource(url, grant);
    return { grant, issued: await held.token(grant) };
  }

  async function send({ header }: GrantRecord, token: string): Promise<Response> {
    try {
      const headers = new Headers(outgoing.headers);
      headers.set(header.name, header.scheme ? `${header.scheme} ${token}` : token);
      return await fetch(url, { ...init, ...outgoing, ...uncached(), headers, redirect: "manual", signal });
    } catch {
      // The failure itself is dropped: a custom fetch may have put the request, and so the token, into it.
      signal?.throwIfAborted();
      throw requestFailed(
        "The connection to the MCP server failed. Check the network, and whether the call ran.",
        {
          outcome: "unknown",
        },
      );
    }
  }

  for (let isRetry = false; ; isRetry = true) {
    const { grant, issued } = await unlessAborted(signal, credentials);
    onSend?.(issued.token);
    const response = await send(grant, issued.token);
    if (response.ok || response.status === 304) return response;
    if (response.status >= 400 && response.status !== 401) return scrubbed(response, issued.token);
    discard(response);
    // Thrown, since an MCP client that is handed a redirect may follow it itself.
    if (response.status !== 401) {
      throw requestFailed(
        "The MCP server answered with a redirect, and none is followed. Attach its final URL.",
        {
          outcome: "unknown",
        },
      );
    }
    context.tokens.evict(issued);
    if (!isRetry) continue;
    const error = failure(
      "vercel_connect_authorization_required",
      "The MCP server refused a fresh token too. Check the grant's resource, scopes and header, " +
        "then authorize again or call check.",
      { outcome: "rejected" },
    );
    await recordFailure(context, grant, error);
    throw error;
  }
}

/** The answer without the token. A server's refusal may quote it, and MCP clients put refusals in errors. */
function scrubbed(response: Response, token: string): Response {
  const clean = (text: string) => text.replaceAll(token, REDACTED);
  let held = "";
  const scrubber = new TransformStream<string, string>({
    transform(chunk, stream) {
      const text = clean(held + chunk);
      // The token may be split between this chunk and the next.
      const certain = Math.max(0, text.length - token.length + 1);
      held = text.slice(certain);
      stream.enqueue(text.slice(0, certain));
    },
    flush: (stream) => stream.enqueue(held),
  });
  const headers = new Headers([...response.headers].map(([name, value]) => [name, clean(value)]));
  headers.delete("content-length");
  const body = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(scrubber)
    .pipeThrough(new TextEncoderStream());
  return new Response(body, { status: Math.min(response.status, 599), headers });
}

import { type Deadline, onAbort } from "../core/deadline.ts";
import { fieldOf, VercelGuardError } from "../core/error.ts";
import { byteLength } from "../core/text.ts";
import { nodeCrypto } from "./upload.ts";

const MIB = 1024 * 1024;
export const MAX_REQUEST_BYTES = 4 * MIB;
const MAX_RESPONSE_BYTES = 16 * MIB;
/** Each takes tens of times its bytes in memory once parsed. A real answer of 16 MiB has about half as many. */
const MAX_RESPONSE_OBJECTS = 250_000;

export const requestTooLarge = () =>
  new VercelGuardError(
    "vercel_input_limit",
    `The request is over ${MAX_REQUEST_BYTES / MIB} MiB. Send files as Blobs, as deployFolder does, or deploy with gitSource.`,
  );

const responseTooLarge = (limit = `is over ${MAX_RESPONSE_BYTES / MIB} MiB`) =>
  new VercelGuardError(
    "vercel_output_limit",
    `Vercel's answer ${limit}. For a list, ask for a smaller page.`,
  );

export function assertFitsRequest(body: unknown): void {
  if (byteLength(JSON.stringify(body)) > MAX_REQUEST_BYTES) throw requestTooLarge();
}

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

interface HttpRequest {
  readonly method: string;
  readonly url: string;
  /** A string is JSON. Bytes come with their own `headers`. */
  readonly body: string | Uint8Array | ReadableStream<Uint8Array> | undefined;
  readonly headers?: Record<string, string>;
}

/** A response whose body has been read. */
export interface HttpResponse {
  readonly status: number;
  readonly ok: boolean;
  readonly headers: Headers;
  readonly text: string;
}

/** Looked up at each request, so that a mock installed later is used. */
export const globalFetch: Fetch = (url, init) => fetch(url, init);

/**
 * Next.js and others cache a `fetch` unless told not to, and a stale answer would pass for a proof of ownership.
 * Workers with an early compatibility date have no such option, and throw if it is given.
 */
export const uncached = (): { cache?: "no-store" } =>
  "cache" in Request.prototype ? { cache: "no-store" } : {};

const decoder = new TextDecoder();

async function readCapped(body: ReadableStream<Uint8Array>, deadline: Deadline): Promise<string> {
  const reader = body.getReader();
  const readAll = async () => {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size > MAX_RESPONSE_BYTES) throw responseTooLarge();
      chunks.push(next.value);
    }
    if (chunks.length === 1) return decoder.decode(chunks[0]);
    const bytes = new Uint8Array(size);
    let offset = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    return decoder.decode(bytes);
  };
  try {
    return await deadline.race(readAll());
  } catch (error) {
    reader.cancel().catch(() => {});
    throw error;
  }
}

function assertFewObjects(json: string): void {
  if (json.length <= 2 * MAX_RESPONSE_OBJECTS) return;
  let count = 0;
  for (const opening of "{[") {
    for (let at = json.indexOf(opening); at >= 0; at = json.indexOf(opening, at + 1)) {
      if (++count > MAX_RESPONSE_OBJECTS)
        throw responseTooLarge(`holds over ${MAX_RESPONSE_OBJECTS} objects and lists`);
    }
  }
}

// The failure itself is dropped: a custom fetch may have put the request, and so the token, into it.
function connectionLost(failure: unknown): VercelGuardError {
  const code = String(fieldOf(fieldOf(failure, "cause"), "code"));
  const reason = /^(E|UND_ERR_|CERT_|UNABLE_|SELF_)[A-Z_]{1,40}$/.test(code) ? ` (${code})` : "";
  return new VercelGuardError(
    "vercel_network_error",
    `The connection to Vercel failed${reason}. Check the network.`,
  );
}

/** Node's `fetch` leaves a listener on its signal until garbage collection, and warns of each past the 1,500th. */
function signalForUpload({ signal }: Deadline): AbortSignal {
  const own = new AbortController();
  onAbort(signal, () => own.abort(signal.reason));
  return own.signal;
}

/** Sends one request under the deadline, and follows no redirect. Read its body with `readResponse`. */
export async function send(
  { method, url, body, headers: given }: HttpRequest,
  { token, fetch, deadline }: { token: string; fetch: Fetch; deadline: Deadline },
): Promise<Response> {
  const headers: Record<string, string> = {
    authorization: `Bearer ${token}`,
    accept: "application/json",
    ...given,
  };
  if (typeof body === "string") headers["content-type"] = "application/json";
  // Unless a redirect is an error, Node keeps a copy of the whole stream in case it must send it again.
  const streaming: RequestInit | false = body instanceof ReadableStream && {
    duplex: "half",
    window: null,
    redirect: nodeCrypto() ? "error" : "manual",
  };
  try {
    // The signal goes in `init`: on Node 20, one that only a Request holds is lost at garbage collection.
    return await deadline.race(
      fetch(url, {
        method,
        headers,
        body,
        ...uncached(),
        redirect: "manual",
        ...streaming,
        signal: typeof body === "object" ? signalForUpload(deadline) : deadline.signal,
      }),
    );
  } catch (failure) {
    deadline.throwIfOver();
    throw connectionLost(failure);
  }
}

/** Reads a body of any status, bounded in time and size. */
export async function readResponse(response: Response, deadline: Deadline): Promise<HttpResponse> {
  const { status, ok, headers } = response;
  try {
    const text = response.body ? await readCapped(response.body, deadline) : "";
    assertFewObjects(text);
    return { status, ok, headers, text };
  } catch (failure) {
    // A refusal is a refusal, whatever becomes of its body.
    if (status >= 400) return { status, ok, headers, text: "" };
    deadline.throwIfOver();
    throw failure instanceof VercelGuardError ? failure : connectionLost(failure);
  }
}

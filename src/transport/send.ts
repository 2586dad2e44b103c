import type { Deadline } from "./deadline.ts";
import { VercelGuardError } from "./error.ts";

const MIB = 1024 * 1024;
export const MAX_REQUEST_BYTES = 4 * MIB;
const MAX_RESPONSE_BYTES = 16 * MIB;

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;

export const requestTooLarge = () =>
  new VercelGuardError(
    "vercel_input_limit",
    `The request is over ${MAX_REQUEST_BYTES / MIB} MiB. Send fewer or smaller files, or deploy with gitSource.`,
  );

const responseTooLarge = () =>
  new VercelGuardError(
    "vercel_output_limit",
    `Vercel's answer is over ${MAX_RESPONSE_BYTES / MIB} MiB. For a list, ask for a smaller page.`,
  );

export function serializeBody(body: unknown): string {
  const json = JSON.stringify(body);
  if (byteLength(json) > MAX_REQUEST_BYTES) throw requestTooLarge();
  return json;
}

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export interface Draft {
  readonly method: string;
  readonly url: string;
  readonly body: string | undefined;
}

export interface Answer {
  readonly status: number;
  readonly ok: boolean;
  readonly headers: Headers;
  readonly text: string;
}

/** Looked up at each request, so that a mock installed later is used. */
export const globalFetch: Fetch = (url, init) => fetch(url, init);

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

// The failure itself is dropped: a custom fetch may have put the request, and so the token, into it.
function connectionLost(failure: unknown): VercelGuardError {
  const cause = failure instanceof Error ? failure.cause : undefined;
  const code = cause instanceof Error && "code" in cause ? String(cause.code) : "";
  const reason = /^(E|UND_ERR_|CERT_|UNABLE_|SELF_)[A-Z_]{1,40}$/.test(code) ? ` (${code})` : "";
  return new VercelGuardError(
    "vercel_network_error",
    `The connection to Vercel failed${reason}. Check the network.`,
  );
}

/** One request, bounded in time and size, that follows no redirect. Any status is an answer. */
export async function send(
  { method, url, body }: Draft,
  { token, fetch, deadline }: { token: string; fetch: Fetch; deadline: Deadline },
): Promise<Answer> {
  deadline.throwIfOver();
  const headers: Record<string, string> = { authorization: `Bearer ${token}`, accept: "application/json" };
  if (body !== undefined) headers["content-type"] = "application/json";
  let response: Response | undefined;
  let text = "";
  try {
    // The signal goes in `init`: on Node 20, one that only a Request holds is lost at garbage collection.
    response = await deadline.race(
      fetch(url, { method, headers, body, redirect: "manual", signal: deadline.signal }),
    );
    if (response.body) text = await readCapped(response.body, deadline);
  } catch (failure) {
    // A refusal is a refusal, whatever becomes of its body.
    if (!response || !(response.status >= 400)) {
      deadline.throwIfOver();
      throw failure instanceof VercelGuardError && response ? failure : connectionLost(failure);
    }
  }
  return { status: response.status, ok: response.ok, headers: response.headers, text };
}

// A request whose body is still on its way has started nothing, so a service that stops does not wait for it.
import { readRequestBody } from "@modelcontextprotocol/server";
import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { onAbort } from "../core/deadline.ts";

/** More than any form may hold. Each route refuses what is too large for it. */
const MAX_AWAITED_BYTES = 256 * 1024;

export const stoppingResponse = () =>
  new Response("The service is stopping.", { status: 503, headers: { "retry-after": "1" } });

async function textOf(request: Request, maxBytes: number): Promise<string | undefined> {
  const { headers } = request;
  // HTTP holds a body to its stated length. Read whole, it needs no stream, which is slow to set up.
  if (!headers.has("transfer-encoding") && Number(headers.get("content-length") ?? Number.NaN) <= maxBytes)
    return request.text();
  const body = await readRequestBody(request, maxBytes);
  return body.tooLarge ? undefined : body.text;
}

/** The body's text, or undefined if it is too large. It throws the answer to give if the body does not arrive. */
export function readBody(
  request: Request,
  maxBytes: number,
  cutOff: AbortSignal,
): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new HTTPException(503, { res: stoppingResponse() }));
    if (cutOff.aborted) return giveUp();
    const stopListening = onAbort(cutOff, giveUp);
    textOf(request, maxBytes)
      .then(resolve, () =>
        reject(new HTTPException(400, { message: "The request's body did not arrive whole." })),
      )
      .finally(stopListening);
  });
}

/** For routes that read the body by themselves. */
export const awaitBody =
  (cutOff: AbortSignal): MiddlewareHandler =>
  async ({ req: { raw } }, next) => {
    if (raw.body) await readBody(raw.clone(), MAX_AWAITED_BYTES, cutOff);
    return next();
  };

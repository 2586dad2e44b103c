import createOpenApiClient, { createQuerySerializer } from "openapi-fetch";
import { routeTable } from "../../generated/route-table.ts";
import type { paths } from "../../generated/routes.ts";
import { bodyValidators } from "../../generated/validators.js";
import { VercelGuardError } from "./error.ts";
import type { RouteCall, RouteId } from "./route.ts";
import type { Draft } from "./send.ts";
import { serializeBody } from "./send.ts";

const serializeQuery = createQuerySerializer();

function validateBody(id: RouteId, body: unknown): void {
  const validate = bodyValidators[id];
  if (validate?.(body)) return;
  const issues = (validate?.errors ?? []).map(({ instancePath, message = "is invalid" }) => ({
    path: instancePath.slice(1).replaceAll("/", "."),
    message,
  }));
  const causes = issues.map(({ path, message }) => `${path || "the body"} ${message}`).join("; ");
  throw new VercelGuardError(
    "vercel_arguments_invalid",
    `Vercel's contract refuses this request: ${causes}.`,
    {
      issues,
    },
  );
}

// URL parsing turns a segment of ".." into the parent route: a variable's DELETE would reach its project.
function staysOnRoute(call: RouteCall<unknown>, draft: Draft, baseUrl: string): boolean {
  const { method, path } = routeTable[call.id];
  const expected = path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(call.path?.[name] ?? ""),
  );
  const [actual] = draft.url.split("?", 1);
  return draft.method === method && actual === baseUrl + expected && !/\/(\/|$)/.test(expected);
}

// Made once, and on first use: they load the whole of `fetch`.
let standIns: { request: Request; response: Response } | undefined;

/**
 * Builds a request with openapi-fetch and checks it, without sending it.
 * `send` does that, since openapi-fetch follows redirects and reads bodies without a bound.
 */
export async function draftRequest(
  call: RouteCall<unknown>,
  baseUrl: string,
  teamId: string | undefined,
): Promise<Draft> {
  const team = routeTable[call.id].takesTeamId ? { teamId } : undefined;
  standIns ??= { request: new Request(baseUrl), response: new Response(null, { status: 204 }) };
  const { request, response } = standIns;
  let body: string | undefined;
  let draft: Draft | undefined;
  await call.request(
    createOpenApiClient<paths>({
      baseUrl,
      querySerializer: (query) => serializeQuery({ ...query, ...team }),
      bodySerializer(value) {
        validateBody(call.id, value);
        body = serializeBody(value);
      },
      // Takes what a Request would be made of, since making one costs a tenth of a call.
      Request: new Proxy(Request, {
        construct(_class, [url, { method = "GET" }]: [string, RequestInit]) {
          draft = { method, url: new URL(url).href, body };
          return request;
        },
      }),
      fetch: async () => response,
    }),
  );
  if (draft && staysOnRoute(call, draft, baseUrl)) return draft;
  throw new VercelGuardError("vercel_arguments_invalid", "An id would lead the request off its route.");
}

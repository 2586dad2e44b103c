import * as z from "zod/mini";
import { conceal } from "../core/conceal.ts";
import { Deadline } from "../core/deadline.ts";
import { VercelGuardError } from "../core/error.ts";
import { readReason, refusal } from "../transport/refusal.ts";
import { type HttpResponse, readResponse, send } from "../transport/send.ts";
import { failure, requestFailed } from "./error.ts";
import { type Settings, secureUrl } from "./input.ts";
import type { Terms } from "./record.ts";
import { deriveSubject } from "./subject.ts";
import type { ConnectErrorCode } from "./types.ts";

const BY_VERCEL_CODE = new Map<string, ConnectErrorCode>([
  ["no_token", "vercel_connect_authorization_required"],
  ["user_authorization_required", "vercel_connect_authorization_required"],
  ["client_installation_required", "vercel_connect_installation_required"],
  ["connector_installation_required", "vercel_connect_installation_required"],
]);

// A 403 has no code of its own for a connector that the project or its environment may not use.
const UNATTACHED = /not.linked|not.enabled.for/i;

function classify({ status, text }: HttpResponse): ConnectErrorCode | undefined {
  if (status < 400 || status === 429 || status >= 500) return undefined;
  const { code = "", message = "" } = readReason(text);
  const known = BY_VERCEL_CODE.get(code.toLowerCase());
  if (known) return known;
  if (status === 404 || status === 410 || (status === 403 && UNATTACHED.test(`${code} ${message}`))) {
    return "vercel_connect_connector_not_found";
  }
  return status === 401 || status === 403 ? "vercel_connect_auth_failed" : undefined;
}

/** The error for an answer that is no success. It takes no text from the body, which may quote the provider. */
function connectRefusal(answer: HttpResponse, authority: string): VercelGuardError {
  const { status, retryAfterMs, requestId } = conceal(refusal(answer), { token: authority, values: [] });
  const details = { status, retryAfterMs, requestId };
  const code = classify(answer);
  if (code) return failure(code, undefined, details);
  const advice =
    answer.status === 429 || answer.status >= 500
      ? "Try again later."
      : "Check the scopes, resource and subject kind against the connector, and for a proxy on the way.";
  return requestFailed(`Vercel Connect answered with status ${status}. ${advice}`, details);
}

const label = z.string().check(z.regex(/^[^\s\p{C}]{1,256}$/u));
const labelIfAny = z.catch(z.nullable(label), null);

// Whatever is not listed here is dropped on arrival: claims, vendor data, the verifier.
const connectorAnswer = z.object({
  id: z.string().check(z.regex(/^[\w-]{1,256}$/)),
  uid: label,
  service: z.string(),
});
const tokenAnswer = z.object({
  token: z.string().check(z.regex(/^[!-~]{1,16384}$/)),
  expiresAt: z.number(),
  connector: z.catch(z.optional(z.object({ id: z.string() })), undefined),
  tokenId: labelIfAny,
  installationId: labelIfAny,
  tenantId: labelIfAny,
});
const authorizationAnswer = z.object({
  url: z.string().check(z.refine((url) => secureUrl(url) !== undefined)),
  expiresAt: z.catch(z.optional(z.number()), undefined),
});

export interface IssuedToken {
  token: string;
  /** All that may be stored of it. */
  facts: {
    tokenId: string | null;
    installationId: string | null;
    providerTenantId: string | null;
    expiresAt: number;
  };
}

const unusable = (what: string) =>
  requestFailed(`Vercel Connect's answer ${what}. Try again, and check for a proxy on the way.`);

function read<Schema extends z.ZodMiniType>(schema: Schema, text: string): z.output<Schema> {
  try {
    return z.parse(schema, JSON.parse(text));
  } catch {
    throw unusable("cannot be read");
  }
}

const subjectOf = (terms: Terms) => ({
  subject: deriveSubject(terms),
  installationId: terms.statedInstallationId,
});
const accessOf = (terms: Terms) => ({
  ...subjectOf(terms),
  scopes: terms.scopes,
  resources: [terms.resource],
});

/** Connect's four calls, each one bounded request under `authority`. */
export function connectApi({ baseUrl, fetch, timeoutMs, teamId }: Settings, authority: string) {
  const query = teamId === undefined ? "" : `?teamId=${teamId}`;

  async function call(method: string, route: string, connector: string, json?: object): Promise<string> {
    const url = `${baseUrl}/v1/connect/${route.replace("{connector}", encodeURIComponent(connector))}${query}`;
    const deadline = new Deadline(timeoutMs);
    let answer: HttpResponse;
    try {
      const request = { method, url, body: json && JSON.stringify(json) };
      answer = await readResponse(await send(request, { token: authority, fetch, deadline }), deadline);
    } catch (error) {
      if (!(error instanceof VercelGuardError)) throw error;
      if (error.code === "vercel_output_limit") throw unusable("is far too long");
      throw requestFailed(`Vercel Connect gave no answer. ${error.message} Try again.`);
    } finally {
      deadline.end();
    }
    if (!answer.ok) throw connectRefusal(answer, authority);
    return answer.text;
  }

  return {
    async connector(idOrUid: string) {
      const found = read(connectorAnswer, await call("GET", "connectors/{connector}", idOrUid));
      if (found.id !== idOrUid && found.uid.toLowerCase() !== idOrUid.toLowerCase()) {
        throw unusable("is about another connector");
      }
      return found;
    },

    async token(terms: Terms): Promise<IssuedToken> {
      const text = await call("POST", "token/{connector}", terms.connector.id, accessOf(terms));
      const { token, expiresAt, connector, tokenId, installationId, tenantId } = read(tokenAnswer, text);
      const stated = terms.statedInstallationId;
      if (connector && connector.id !== terms.connector.id) throw unusable("is for another connector");
      if (stated && installationId && installationId !== stated)
        throw unusable("is for another installation");
      if (expiresAt <= Date.now()) {
        throw requestFailed("Vercel Connect issued a token that has expired. Check this machine's clock.");
      }
      const unlessSecret = (id: string | null) =>
        id?.includes(token) || id?.includes(authority) ? null : id;
      const facts = {
        tokenId: unlessSecret(tokenId),
        installationId: unlessSecret(installationId) ?? stated ?? null,
        providerTenantId: unlessSecret(tenantId),
        expiresAt,
      };
      return { token, facts };
    },

    async authorize(terms: Terms, returnUrl: string | undefined) {
      const body = { ...accessOf(terms), returnUrl };
      return read(authorizationAnswer, await call("POST", "authorize/{connector}", terms.connector.id, body));
    },

    async revoke(terms: Terms): Promise<void> {
      await call("DELETE", "connectors/{connector}/tokens", terms.connector.id, subjectOf(terms));
    },
  };
}

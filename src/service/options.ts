import * as z from "zod/mini";
import { functionOption } from "../core/check.ts";
import { checkInput, type GatewayContext } from "../gateway/context.ts";
import type { Gateway } from "../gateway/create-gateway.ts";

export interface ServiceOptions {
  /** What `createGateway` gave. The service keeps its people in the gateway's store. */
  gateway: Gateway;
  /** The address at which people and agents reach the service, without a path. HTTPS, unless it is on loopback. */
  publicUrl: string;
  /** Lets in the people who were invited under their verified email address. It needs the package `openid-client`. */
  oidc?: OidcOptions | undefined;
  /**
   * Gets a POST of JSON when a plan starts to wait (`plan.waiting`), and when it has ended (`plan.ended`, with its
   * `status` and each step's outcome). Its `text` suits a Slack webhook, and `url` is the plan's page. A post has five
   * seconds and no retry, and delays no call. A decision in a terminal is not told of.
   */
  notifyUrl?: string | undefined;
  /**
   * Origins whose pages or extensions may call `/mcp`, such as `https://chat.example.com` or `chrome-extension://abc`.
   * They still need a key, and cannot call the service's pages. Default: none.
   */
  allowOrigins?: readonly string[] | undefined;
  /** A command that prints a sign-in link for an admin. The sign-in page shows it to anybody, so it must hold no secret. */
  recoveryCommand?: string | undefined;
  /** Gets each event as one line of JSON. Default: stdout. */
  log?: ((line: string) => void) | undefined;
}

/** Register `<publicUrl>/sign-in/callback` with the provider as the redirect URI. */
export interface OidcOptions {
  issuer: string;
  clientId: string;
  clientSecret: string;
}

/** An approver decides plans and reads the audit. An admin also manages connections, agents and people. */
export type Role = "approver" | "admin";

/** For someone who was invited before, a role or scopes that are left out stay as they are. */
export interface Invitation {
  tenant: string;
  /** What the audit calls the person. For OIDC it is their email address. */
  name: string;
  /** Default: approver. */
  role?: Role | undefined;
  /** The person approves only plans that need no more than these. Default: null, which sets no limit. */
  scopes?: readonly string[] | null;
  /** How long the link works. Default: a day. At most seven days. */
  expiresInMs?: number | undefined;
}

export interface Service {
  /** Answers `/mcp`, its OAuth routes, `/healthz` and the pages. */
  fetch: (request: Request) => Promise<Response>;
  /** Adds or changes a person, and gives a link that signs them in once. Their earlier link stops working. */
  invite: (invitation: Invitation) => Promise<{ url: string; expiresAt: number }>;
  /** Refuses new requests, and lets running calls finish and be recorded. Close the gateway after it. */
  close: () => Promise<void>;
}

export const LOOPBACK_HOSTS = ["127.0.0.1", "localhost", "[::1]"];

/** No message repeats the URL, since a webhook's URL is its secret. */
const safeUrl = z.pipe(
  z.url({ protocol: /^https?$/, error: "must be a whole URL, which starts with https://" }),
  z
    .pipe(
      z.transform((text: string) => new URL(text)),
      z.instanceof(URL),
    )
    .check(
      z.refine(
        ({ protocol, hostname }) => protocol === "https:" || LOOPBACK_HOSTS.includes(hostname),
        "must start with https://, unless it is on loopback",
      ),
      z.refine(({ username, password }) => !username && !password, "must not hold a user name or a password"),
    ),
);

export const publicUrl = safeUrl.check(
  z.refine(({ href, origin }) => href === `${origin}/`, "must have no path, as in https://guard.example.com"),
);

/** As a browser sends it. `URL` cannot give it, since its `origin` is "null" for an extension. */
const origin = z.string().check(
  z.trim(),
  z.toLowerCase(),
  z.overwrite((text: string) => text.replace(/\/$/, "").replace(/^(https:.*):443$|^(http:.*):80$/, "$1$2")),
  z.regex(
    /^[a-z][a-z\d+.-]*:\/\/[\w.:[\]-]+$/,
    "must be one origin, without a path or a *, as in https://chat.example.com",
  ),
);

const required = z.string().check(z.trim(), z.minLength(1));

const serviceOptions = z.strictObject({
  gateway: z.custom<Gateway>(),
  publicUrl,
  oidc: z.optional(z.strictObject({ issuer: safeUrl, clientId: required, clientSecret: required })),
  notifyUrl: z.optional(safeUrl),
  allowOrigins: z._default(z.array(origin), []),
  recoveryCommand: z.optional(required),
  log: z.optional(functionOption<ServiceOptions["log"]>()),
});

/** What every part of the service shares. */
export interface Settings extends Omit<z.output<typeof serviceOptions>, "log"> {
  readonly context: GatewayContext;
  log(event: string, fields?: object): void;
}

export const parseOptions = (options: unknown) => checkInput(serviceOptions, options, "service options");

export const MCP_PATH = "/mcp";

export const planPath = (planId: string) => `/plans/${encodeURIComponent(planId)}`;

/** Where a person authorizes an app with their own account. */
export const ACCOUNTS_PATH = "/accounts";

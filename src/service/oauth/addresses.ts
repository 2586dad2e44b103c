import { LOOPBACK_HOSTS, MCP_PATH } from "../options.ts";

export const PATHS = {
  resourceMetadata: "/.well-known/oauth-protected-resource",
  serverMetadata: "/.well-known/oauth-authorization-server",
  register: "/oauth/register",
  authorize: "/oauth/authorize",
  token: "/oauth/token",
  revoke: "/oauth/revoke",
} as const;

/** The one resource that tokens are for. */
export const resourceOf = (publicUrl: URL): string => new URL(MCP_PATH, publicUrl).href;

export const isLoopback = ({ hostname }: URL): boolean => LOOPBACK_HOSTS.includes(hostname);

/** Hosts name the resource with or without its path or a last slash, and on loopback by any of its names. */
export function isOwnResource(publicUrl: URL, resource: string): boolean {
  const url = URL.parse(resource);
  if (!url) return false;
  if (isLoopback(url) && isLoopback(publicUrl)) url.hostname = publicUrl.hostname;
  return [resourceOf(publicUrl), publicUrl.origin].includes(url.href.replace(/\/$/, ""));
}

/** A client compares the resource's metadata with the address that it asked, which on loopback may be another name. */
export function addressAsked(publicUrl: URL, request: Request): URL {
  const asked = new URL(request.url);
  if (!isLoopback(publicUrl) || !isLoopback(asked)) return publicUrl;
  return Object.assign(new URL(publicUrl), { hostname: asked.hostname });
}

/** The `WWW-Authenticate` of a 401, from which a client finds the rest. */
export function challengeFor(publicUrl: URL, request: Request): string {
  const metadata = new URL(PATHS.resourceMetadata + MCP_PATH, addressAsked(publicUrl, request));
  const error = request.headers.has("authorization") ? ', error="invalid_token"' : "";
  return `Bearer realm="vercel-guard"${error}, resource_metadata="${metadata}"`;
}

import { isJsonContentType } from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { cors } from "hono/cors";
import { refusal } from "./mcp-endpoint.ts";
import { MCP_PATH, type Service } from "./options.ts";

const OTHER_ORIGIN =
  "A browser may not call this service from this origin. An admin can allow it with --allow-origin, or allowOrigins.";

/** Who may reach `/mcp`: programs, which send no `Origin`, and browsers at one of `origins`. */
export function createMcpRoutes(origins: readonly string[], answer: Service["fetch"]): Hono {
  const shareWithBrowser = cors({
    origin: (origin) => origin,
    allowMethods: ["GET", "POST", "DELETE"],
    exposeHeaders: ["www-authenticate", "retry-after"],
    maxAge: 600,
  });
  return new Hono()
    .on(
      "ALL",
      [MCP_PATH, `${MCP_PATH}/`],
      async (c, next) => {
        const origin = c.req.header("origin");
        if (origin === undefined) return next();
        return origins.includes(origin) ? shareWithBrowser(c, next) : refusal(403, OTHER_ORIGIN);
      },
      (c) => answer(c.req.raw),
    )
    .on("POST", ["/", "/sse"], (c, next) => {
      // A host that was given the bare address, or the path of the older SSE transport,
      // would otherwise print a page as its error.
      const isHost = isJsonContentType(c.req.header("content-type") ?? null);
      return isHost ? refusal(404, `Agents connect at ${MCP_PATH}. Add that to the address.`) : next();
    });
}

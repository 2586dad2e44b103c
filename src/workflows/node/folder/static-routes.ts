import type { GetRoutesProps, Route } from "@vercel/routing-utils";
import { withoutControls } from "../../../core/text.ts";
import { badFile } from "../read-text.ts";
import type { ConfigFile } from "./config-file.ts";

/** The error phase that `vercel build` gives a static site. Without it, the site's own page for a wrong address is not used. */
const notFoundRoutes = (cleanUrls = false): Route[] => [
  { handle: "error" },
  { status: 404, src: "^(?!/api).*$", dest: cleanUrls ? "/404" : "/404.html" },
];

const needsCode = (route: Route) =>
  "middlewarePath" in route || ("destination" in route && typeof route.destination === "object");

/** Turns the rules of a `vercel.json` into routes, with the code and the schemas that `vercel build` uses. */
async function routesOf({ path, config }: ConfigFile): Promise<Route[]> {
  // Loaded only here, since most commands never need them.
  const [routing, { Ajv }] = await Promise.all([import("@vercel/routing-utils"), import("ajv")]);
  const { cleanUrls, trailingSlash, routes, redirects, headers, rewrites, images } = config;
  const rules: unknown = { cleanUrls, trailingSlash, routes, redirects, headers, rewrites, images };
  const isValid = new Ajv({ strict: false, validateSchema: false }).compile<GetRoutesProps>({
    properties: {
      ...(routes && { routes: routing.routesSchema }),
      ...(redirects && { redirects: routing.redirectsSchema }),
      ...(headers && { headers: routing.headersSchema }),
      ...(rewrites && { rewrites: routing.rewritesSchema }),
      images: { type: "object", required: ["sizes"] },
    },
  });
  const unusable = (cause: string) =>
    badFile(path, `cannot be used: ${withoutControls(cause).replace(/\.$/, "")}`);
  if (!isValid(rules)) {
    const [{ instancePath = "", message = "", params = {} } = {}] = isValid.errors ?? [];
    const key = "additionalProperty" in params ? ` (${params.additionalProperty})` : "";
    throw unusable(`${instancePath.slice(1).replaceAll("/", ".")} ${message}${key}`);
  }

  const transformed = routing.getTransformedRoutes(rules);
  if (transformed.error) throw unusable(transformed.error.message);
  if (transformed.routes?.some(needsCode))
    throw unusable("a route leads to middleware or a service, which a static site does not have");
  return routing.mergeRoutes({
    userRoutes: transformed.routes,
    builds: [{ use: "static", entrypoint: "/", routes: notFoundRoutes(cleanUrls) }],
  });
}

/** The `config.json` that `vercel build` would write for a site of these files. */
export async function toOutputConfig(configFile: ConfigFile | undefined, files: readonly string[]) {
  if (!configFile) return { version: 3, routes: notFoundRoutes() };
  const { cleanUrls, images } = configFile.config;
  const pages = cleanUrls ? files.filter((file) => file.endsWith(".html")) : [];
  const overrides = pages.map((file) => [file, { path: file.slice(0, -".html".length) }]);
  return {
    version: 3,
    routes: await routesOf(configFile),
    images,
    overrides: overrides.length > 0 ? Object.fromEntries(overrides) : undefined,
  };
}

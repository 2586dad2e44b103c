const rewrite = (source, destination, rest = {}) => ({ source, destination, ...rest });
const header = (source, key, value, rest = {}) => ({ source, headers: [{ key, value }], ...rest });

const PAGES = ["index.html", "about.html", "docs/index.html", "docs/v1.2.html", "a.css", "old.htm"];
const NOT_FOUND = [...PAGES, "404.html"];

const CONDITIONS = {
  has: [
    { type: "header", key: "x-team", value: "(?<team>.*)" },
    { type: "host", value: "www.example.com" },
    { type: "query", key: "page", value: { pre: "a" } },
  ],
  missing: [{ type: "cookie", key: "session" }],
};
const EVERYTHING = {
  cleanUrls: true,
  trailingSlash: true,
  headers: [header("/(.*)", "X-Frame-Options", "DENY")],
  redirects: [rewrite("/old", "/about")],
  rewrites: [rewrite("/app/(.*)", "/")],
};

const site = (config, pages = PAGES) => ({ config, pages });

/** Each has a `vercel.json`, or none, and the `pages` of a finished site. */
export const STATIC_CASES = {
  "no vercel.json": site(undefined),
  "no vercel.json, with 404.html": site(undefined, NOT_FOUND),
  "empty rules": site({ rewrites: [], redirects: [], headers: [], cleanUrls: false }),
  "a single-page app": site({ rewrites: [rewrite("/(.*)", "/index.html")] }),
  "rewrites, with 404.html": site(
    {
      rewrites: [
        rewrite("/api/:path*", "https://api.example.com/:path*"),
        rewrite("/post/:id(\\d+)/:slug?", "/about.html?from=post"),
        rewrite("/gone", "/about.html", { statusCode: 410 }),
        rewrite("/((?!assets/).*)", "/index.html"),
      ],
    },
    NOT_FOUND,
  ),
  redirects: site({
    redirects: [
      rewrite("/a", "/b"),
      rewrite("/c/:rest*", "/d/:rest*#top", { permanent: false }),
      rewrite("/e/(.*)", "https://example.com/$1?x=1", { statusCode: 301 }),
      rewrite("/über uns", "/about.html", { permanent: true }),
    ],
  }),
  headers: site({
    headers: [header("/(.*).css", "Cache-Control", "max-age=60"), header("/docs/:page", "X-Page", ":page")],
  }),
  "has and missing": site({
    rewrites: [rewrite("/team", "/teams/:team", CONDITIONS)],
    redirects: [rewrite("/in", "/sign-in", CONDITIONS)],
    headers: [header("/", "X-Team", ":team", CONDITIONS)],
  }),
  cleanUrls: site({ cleanUrls: true }),
  "cleanUrls, with 404.html": site({ cleanUrls: true }, NOT_FOUND),
  "cleanUrls without trailing slashes": site({ cleanUrls: true, trailingSlash: false }),
  trailingSlash: site({ trailingSlash: true }, NOT_FOUND),
  "every kind of rule": site(EVERYTHING, NOT_FOUND),
  routes: site({
    routes: [
      { src: "/old", status: 301, headers: { Location: "/" } },
      { src: "/[^.]+", dest: "/" },
    ],
  }),
  "routes with phases": site(
    {
      routes: [
        { src: "/(.*)", headers: { "X-A": "1" }, continue: true, methods: ["GET"], ...CONDITIONS },
        { handle: "filesystem" },
        { src: "/(.*)", dest: "/index.html" },
      ],
    },
    NOT_FOUND,
  ),
  "routes with an error page of their own": site(
    { routes: [{ handle: "error" }, { src: "/.*", status: 404, dest: "/about.html" }] },
    NOT_FOUND,
  ),
  "routes beside other rules": site({ ...EVERYTHING, routes: [{ src: "/x", dest: "/about" }] }),
  "a folder named api": site({ cleanUrls: true }, [...NOT_FOUND, "api/index.html", "api/data.json"]),
  images: site({ images: { sizes: [640], domains: ["example.com"], formats: ["image/webp"] } }),
  "folders that source leaves out": site(undefined, [
    ...PAGES,
    "assets/node_modules/icons/a.ttf",
    "venv/a.html",
  ]),
  crons: site({ crons: [{ path: "/about.html", schedule: "0 5 * * *" }] }),
  "keys that are not about routes": site({
    $schema: "https://example.com/s.json",
    version: 2,
    framework: null,
  }),
};

export const INVALID_CONFIGS = {
  "cleanUrls that is no boolean": { cleanUrls: "no" },
  "a rewrite without a destination": { rewrites: [{ source: "/a" }] },
  "a source that is no pattern": { redirects: [rewrite("/a/(", "/b")] },
  "a destination with an unknown name": { redirects: [rewrite("/a", "/b/:id")] },
  "a misspelt key in a rule": { redirects: [rewrite("/a", "/b", { permanant: false })] },
};

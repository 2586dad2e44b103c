import { linked } from "./programs.ts";
import { PROJECT, TEAM } from "./recorder.js";
import { EMPTY_FOLDER, link, withMode } from "./tree.ts";

const json = JSON.stringify;
const named = (...paths) => Object.fromEntries(paths.map((path) => [path, `The file ${path}\n`]));
const under = (folder, tree) =>
  Object.fromEntries(Object.entries(tree).map(([path, entry]) => [`${folder}/${path}`, entry]));

const SOURCE = { ...linked(), "package.json": "{}", ...named("index.html", "src/main.js") };
const SETTINGS = { framework: "vite", buildCommand: "make", outputDirectory: "out", nodeVersion: "22.x" };
const MONOREPO = {
  ".git/HEAD": "ref: refs/heads/main\n",
  ".vercel/repo.json": json({
    remoteName: "origin",
    projects: [{ id: PROJECT.id, name: PROJECT.name, directory: "apps/web", orgId: TEAM.id }],
  }),
  "package.json": "{}",
  ...named("packages/ui/index.js", "apps/web/main.js"),
};

const func = (name, config = {}, files = {}) =>
  under(`.vercel/output/functions/${name}.func`, {
    ".vc-config.json": json({ runtime: "nodejs22.x", handler: "index.js", ...config }),
    ...named("index.js"),
    ...files,
  });
const mapping = (...paths) => ({ filePathMap: Object.fromEntries(paths.map((path) => [path, path])) });
const OUTPUT = {
  ".vercel/output/config.json": json({ version: 3 }),
  ...named(".vercel/output/static/a.css"),
};
const prebuilt = (tree, rest = {}) => ({
  flags: ["--prebuilt"],
  tree: { ...SOURCE, ...OUTPUT, ...tree },
  ...rest,
});

const EVERY_KEY = {
  $schema: "https://example.com/vercel.json",
  version: 2,
  regions: ["fra1"],
  functionFailoverRegions: ["dub1"],
  passiveRegions: ["cdg1"],
  fluid: true,
  bunVersion: "1.x",
  functions: { "api/*.js": { maxDuration: 30 } },
  crons: [{ path: "/api/tick", schedule: "0 5 * * *" }],
  cleanUrls: true,
  trailingSlash: false,
  rewrites: [{ source: "/(.*)", destination: "/" }],
  redirects: [{ source: "/old", destination: "/new", permanent: false }],
  headers: [{ source: "/(.*)", headers: [{ key: "X-Frame-Options", value: "DENY" }] }],
  images: { sizes: [640] },
  git: { deploymentEnabled: false },
  github: { silent: true },
  env: { AT_RUN: "1" },
  build: { env: { AT_BUILD: "2" } },
};
const OVERRIDES = {
  framework: null,
  buildCommand: "make site",
  devCommand: "make dev",
  installCommand: "",
  ignoreCommand: "exit 1",
  outputDirectory: "site",
};
const configured = (config, rest = {}) => ({ tree: { ...SOURCE, "vercel.json": json(config) }, ...rest });

/**
 * Both programs deploy each `tree` from its folder `cwd`, with `flags`. `ours` and `theirs` are flags that they spell
 * differently, and `project` has the project's settings at Vercel.
 */
export const DEPLOY_CASES = {
  "a preview": { tree: SOURCE, project: SETTINGS },
  production: { tree: SOURCE, project: SETTINGS, flags: ["--prod"] },
  "a build without the cache": { tree: SOURCE, ours: ["--force"], theirs: ["--force"] },
  "a custom environment": {
    tree: SOURCE,
    project: { customEnvironments: [{ id: "env_qa", slug: "qa", type: "preview" }] },
    ours: ["--environment", "qa"],
    theirs: ["--force", "--with-cache", "--target", "qa"],
  },
  variables: {
    tree: {
      ...SOURCE,
      "vercel.json": json({ env: { DATABASE: "shared", A: "1" }, build: { env: { B: "2" } } }),
      ".env.local": "DATABASE=pr-7-database\n",
    },
    ours: ["--variables", ".env.local"],
    theirs: ["--force", "--with-cache", "-e", "DATABASE=pr-7-database", "-b", "DATABASE=pr-7-database"],
  },
  "names, modes and empty folders": {
    tree: {
      ...SOURCE,
      ...named("a b/ü #1%.txt", "app/[id]/(group)/page.js", ".well-known/security.txt"),
      "empty.txt": "",
      "twin-1.txt": "same",
      "twin-2.txt": "same",
      "run.sh": withMode(0o755, "true\n"),
      "own.txt": withMode(0o600, "only its owner reads this\n"),
      uploads: EMPTY_FOLDER,
      "deep/er/still": EMPTY_FOLDER,
    },
  },
  "default exclusions": {
    tree: {
      ...SOURCE,
      ...named(".gitignore", ".DS_Store", ".a.swp", ".pnp.cjs", "npm-debug.log", ".env.local", "Cargo.toml"),
      ...named(".next/a", ".cache/a", "node_modules/a/a.js", "src/node_modules/b.js", "venv/a", ".svn/a"),
      ...named(
        ".yarn/cache/a.zip",
        ".yarn/releases/yarn.cjs",
        "target/a",
        "src/target/a",
        ".vercel/README.txt",
      ),
      ".vercel/routes.json": json({ routes: [] }),
    },
  },
  secrets: { tree: { ...SOURCE, ".env": "A=1\n", ".npmrc": "//example.com/:_authToken=made-up\n" } },
  ".vercelignore": {
    tree: {
      ...SOURCE,
      ".vercelignore":
        "# Notes\r\n*.log\r\n!keep.log\r\n/top.txt\r\n./docs\r\n**/*.TEST.js\r\n!.gitignore\r\n",
      ...named("a.log", "keep.log", "top.txt", "src/top.txt", "docs/a.md", "src/a.test.js", ".gitignore"),
    },
  },
  ".vercelignore as a list of what goes": {
    tree: { ...SOURCE, ".vercelignore": "/*\n!src\n!package.json\n", ...named("notes/a.md") },
  },
  "a .vercelignore below the top": {
    tree: { ...SOURCE, "src/.vercelignore": "draft.js\n", ...named("src/draft.js") },
  },
  "links inside": {
    tree: {
      ...SOURCE,
      "to-file": link("src/main.js"),
      "to-folder": link("src"),
      "to-link": link("to-file"),
      "through-link": link("to-folder/main.js"),
      "src/up": link("../index.html"),
      "dotted-link": link("./src/"),
      "src/loop": link(".."),
    },
  },
  "links to what stays behind": {
    tree: {
      ...SOURCE,
      ".vercelignore": "private.txt\n",
      ...named(".env.local", "private.txt"),
      "to-env": link(".env.local"),
      "to-ignored": link("private.txt"),
    },
  },
  "a link that leads outside": {
    cwd: "site",
    tree: { ...under("site", { ...SOURCE, outside: link("../shared.txt") }), ...named("shared.txt") },
  },
  "a link into node_modules": {
    tree: { ...SOURCE, ...named("node_modules/icons/a.svg"), "src/icons": link("../node_modules/icons") },
  },
  "a link that leads nowhere": { tree: { ...SOURCE, dangling: link("generated/later.js") } },
  "vercel.json": configured(EVERY_KEY),
  "vercel.json's build settings": configured(OVERRIDES, { project: SETTINGS }),
  "vercel.json's build settings in production": configured(OVERRIDES, {
    project: SETTINGS,
    flags: ["--prod"],
  }),
  "vercel.json's older keys": configured({
    builds: [{ src: "src/main.js", use: "@vercel/node" }],
    routes: [{ src: "/(.*)", dest: "/src/main.js" }],
  }),
  "vercel.json's newer keys": configured({
    schedules: [{ name: "tick", path: "/api/tick", schedule: "0 5 * * *" }],
    proxy: { entrypoint: "src/main.js" },
    relatedProjects: ["prj_api"],
    daemons: {},
  }),
  "vercel.json's services": configured({ services: { web: { root: "src" } } }),
  "an unknown key in vercel.json": configured({ region: "fra1" }),
  "a vercel.json that .vercelignore holds back": {
    tree: { ...SOURCE, ".vercelignore": "vercel.json\n", "vercel.json": json({ regions: ["fra1"] }) },
  },
  "vercel.toml": { tree: { ...SOURCE, "vercel.toml": 'regions = ["fra1"]\n' } },
  "vercel.json's keys that reach beyond the deployment": configured({
    name: "other",
    alias: ["www.example.com"],
    public: true,
    project: "prj_other",
    target: "production",
    projectSettings: { buildCommand: "make other" },
    meta: ["githubCommitRef=main"],
  }),
  "a Node version in package.json": {
    tree: { ...SOURCE, "package.json": json({ engines: { node: "22.x" } }) },
  },
  "a rootDirectory": {
    project: { rootDirectory: "src", sourceFilesOutsideRootDirectory: true },
    tree: {
      ...SOURCE,
      "vercel.json": json({ regions: ["iad1"] }),
      "src/vercel.json": json({ regions: ["fra1"] }),
    },
  },
  "a rootDirectory without a vercel.json of its own": configured(
    { regions: ["fra1"] },
    { project: { rootDirectory: "src" } },
  ),
  "a linked repository": {
    cwd: "apps/web",
    project: { rootDirectory: "apps/web" },
    tree: { ...MONOREPO, "apps/web/vercel.json": json({ regions: ["fra1"] }) },
  },
  "prebuilt output": prebuilt({
    ".vercelignore": "*.css\n",
    ".vercel/output/builds.json": json({ target: "preview" }),
    ".vercel/output/static/empty": EMPTY_FOLDER,
    ...named(".vercel/output/static/node_modules/icons/a.ttf"),
    ...func("a", {}, named(".vercel/output/_functions/entry.mjs", ".next/a.js", ".cache/a", "venv/a.py")),
    ...func(
      "b",
      {},
      {
        ...named("node_modules/.pnpm/outer/node_modules/outer/a.js", "node_modules/.pnpm/inner/a.js"),
        "node_modules/outer": link(".pnpm/outer/node_modules/outer"),
        "node_modules/.pnpm/outer/node_modules/inner": link("../../inner"),
        bootstrap: withMode(0o755, "true\n"),
      },
    ),
    ".vercel/output/functions/c.func": link("b.func"),
    ".vercel/output/functions/deep/d.func": link("../b.func"),
  }),
  "prebuilt output for production, with vercel.json": prebuilt(
    { ".vercel/output/builds.json": json({ target: "production" }), "vercel.json": json(EVERY_KEY) },
    { flags: ["--prebuilt", "--prod"], project: SETTINGS },
  ),
  filePathMap: prebuilt({
    ".vercelignore": "node_modules\n.next\n",
    ...named(".next/server/a.js", "node_modules/.pnpm/outer/a.js", "node_modules/.pnpm/outer/unused.js"),
    "node_modules/outer": link(".pnpm/outer"),
    ...func("a", mapping(".next/server/a.js", "node_modules/outer", "node_modules/.pnpm/outer/a.js")),
    ...func("b", { filePathMap: { "renamed.js": "src/main.js" } }),
  }),
  "filePathMap with .env.example": prebuilt({
    ".env.example": "A=\n",
    ...func("a", mapping(".env.example")),
  }),
  "filePathMap with .env": prebuilt({ ".env": "A=1\n", ...func("a", mapping(".env")) }),
  "filePathMap with an ignored file": prebuilt({
    ".vercelignore": "private.txt\n",
    ...named("private.txt"),
    ...func("a", mapping("private.txt")),
  }),
  "what goes beside prebuilt output": prebuilt({
    "vercel.json": json({ bulkRedirectsPath: "redirects" }),
    ...named("redirects/a.csv", "redirects/more/b.csv"),
    "microfrontends.json": json({ applications: { web: {} } }),
    ".vercel/routes.json": json({ routes: [] }),
  }),
  "prebuilt output in a linked repository": {
    flags: ["--prebuilt"],
    cwd: "apps/web",
    project: { rootDirectory: "apps/web" },
    tree: {
      ...MONOREPO,
      ...under("apps/web", {
        ...OUTPUT,
        ...func("a", mapping("packages/ui/index.js")),
        "vercel.json": json({ regions: ["fra1"], bulkRedirectsPath: "redirects.csv" }),
        ...named("redirects.csv"),
      }),
    },
  },
};

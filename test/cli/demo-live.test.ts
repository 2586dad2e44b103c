import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { HttpResponse, http } from "msw";
import { afterEach, describe, expect, test, vi } from "vitest";
import { fetchPage } from "../../src/cli/demo/live/pages.ts";
import { ASSUMPTIONS, runLiveCheck } from "../../src/cli/demo/live/run.ts";
import { CACHED_FILE } from "../../src/cli/demo/live/site.ts";
import { createClient } from "../../src/index.ts";
import { withMode, writeTree } from "../judge/tree.ts";
import { tempFolder } from "../support/command.ts";
import { checkedFake } from "../support/contract.ts";
import { network } from "../support/network.ts";

const NAME = "vercel-guard-demo-0badf00d";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** The fake runs no build. This runs the real command on the files that arrived, so that it can fail as Vercel's would. */
function build(fake, { id, files, modes, prebuilt, settings, usesCache, variables }, cache) {
  if (prebuilt || !settings.buildCommand) return;
  const tree = usesCache ? { ...cache } : {};
  for (const [path, content] of files) tree[path] = withMode(0o644, content);
  for (const [path, mode] of modes) tree[path] = { mode, content: Buffer.from(files.get(path) ?? "") };
  const cwd = join(writeTree(tree), settings.rootDirectory ?? "");
  const rows = fake.variables.filter(({ target }) => target.includes("production"));
  const saved = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  const env = { PATH: process.env.PATH, ...saved, ...variables.build };
  const { status, stdout } = spawnSync("sh", ["-c", settings.buildCommand], { cwd, env, encoding: "utf8" });
  const isBuilt = status === 0 && existsSync(join(cwd, settings.outputDirectory, "index.html"));
  if (existsSync(join(cwd, CACHED_FILE))) cache[CACHED_FILE] = "";
  const log = ['Running "vercel build"', ...stdout.trim().split("\n"), "Deployment completed"];
  fake.setDeploymentState(id, isBuilt ? "READY" : "ERROR", { log });
}

/** Nor does it serve pages. This runs the function at a path, or else follows the first rewrite that matches. */
function serve(fake, { host, pathname }) {
  const { files, regions, variables } = fake.deployments.find(({ url }) => host === `alias-${url}`);
  const read = (path) => Buffer.from(files.get(`.vercel/output/${path}`) ?? "").toString();
  const code = read(`functions${pathname}.func/index.js`);
  if (code) {
    const env = { VERCEL_REGION: regions[0], ...variables.runtime };
    const handler = runInNewContext(code, { module: {}, process: { env } });
    return handler({}, { end: (body) => new HttpResponse(body) });
  }
  const { routes } = JSON.parse(read("config.json"));
  const rewritten = routes.find(({ src, check }) => check && new RegExp(src).test(pathname));
  return new HttpResponse(read(`static${rewritten?.dest}`), { status: rewritten ? 200 : 404 });
}

/**
 * Runs the check beside a project of the user's, which it must leave alone. `arrange` gets the fake first.
 * `intercept` sees each request, and may change its `url` and `body`, or return an answer in place of the fake's.
 * `page` may return an answer in place of a deployed page.
 */
async function check({ arrange = () => {}, intercept = () => {}, page = () => {} } = {}) {
  const fake = checkedFake({ buildPace: "instant" });
  const theirs = fake.addProject({ name: "their-shop" });
  const theirThings = [
    theirs.id,
    theirs.name,
    fake.addDeployment({ projectId: theirs.id }).id,
    fake.addVariable({ projectId: theirs.id, key: "THEIR_KEY" }).id,
  ];
  const temp = tempFolder();
  const controller = new AbortController();
  const cache = {};
  arrange(fake);
  network.use(
    http.get("https://*.vercel.app/*", ({ request }) => {
      expect(request.headers.has("authorization")).toBe(false);
      const url = new URL(request.url);
      return page(url.pathname) || serve(fake, url);
    }),
  );
  async function fetch(address, init) {
    const url = new URL(address);
    const json = typeof init.body === "string" ? JSON.parse(init.body) : undefined;
    const creates = init.method === "POST" && url.pathname === "/v13/deployments";
    const request = { url, method: init.method, body: json, creates };
    const answer = await intercept(request, fake, controller);
    if (answer instanceof Response) return answer;
    const before = fake.deployments;
    const response = await fake.fetch(url, { ...init, body: json ? JSON.stringify(json) : init.body });
    for (const made of fake.deployments)
      if (!before.includes(made) && made.readyState === "READY") build(fake, made, cache);
    return response;
  }
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    vi.spyOn(process[name], "write").mockImplementation((text) => {
      output[name] += text;
      return true;
    });
  }
  vi.stubEnv("TMPDIR", temp);
  const connect = async (options) =>
    createClient({ token: fake.token, teamId: fake.teamId, fetch, ...options });
  const vercel = await connect({ buildLogs: true });
  const code = await runLiveCheck(
    { vercel, connect, visit: fetchPage, signal: controller.signal, name: NAME, pauseMs: 1 },
    "the fake",
  );
  vi.restoreAllMocks();
  vi.unstubAllEnvs();

  const rows = output.stdout
    .split("\n")
    .filter((line) => line.startsWith("|"))
    .slice(2)
    .map((line) => line.split("|").map((cell) => cell.trim()))
    .map(([, result, claim, why]) => ({ result, claim, why }));
  expect(rows.map(({ claim }) => claim.replace(" (?)", ""))).toEqual(ASSUMPTIONS.map(({ claim }) => claim));
  expect(output.stdout).not.toMatch(
    /(prj|dpl|team)_(?!mismatch)|vercel\.app|acme|their[-_]|0badf00d|[\da-f]{16}/i,
  );
  for (const secret of [fake.token, fake.secretMarker])
    expect(output.stdout + output.stderr).not.toContain(secret);
  const sent = JSON.stringify(fake.requests.map(({ path, query, body }) => [path, query, body]));
  for (const thing of theirThings) expect(sent).not.toContain(thing);
  expect(fake.projects[0]).toBe(theirs);
  // Only the folders of `build` may be left, and each of those holds the script.
  const namesIn = (folder) => readdirSync(join(temp, folder), { recursive: true }).join();
  expect(readdirSync(temp).filter((folder) => !namesIn(folder).includes("make-site.sh"))).toEqual([]);

  const notHeld = rows.filter(({ result }) => result !== "held");
  return { ...output, code, fake, rows, notHeld, left: fake.projects.slice(1).map(({ name }) => name) };
}

const fault = (operation, effect) => ({
  arrange: (fake) => fake.injectFault({ operation, times: Number.POSITIVE_INFINITY, ...effect }),
});
const rewrite = (operation, change, more) => fault(operation, { rewrite: (it) => void change(it), ...more });
const refusal = (status, error = {}) => ({
  status,
  body: { error: { code: "their-shop", message: "acme cannot have their-shop (prj_1)", ...error } },
});
const onCreate = (change) => ({ intercept: (it, fake) => it.creates && change(it, fake) });
const onPreview = (change) => rewrite("getDeployment", (it) => it.target === null && change(it));
const onCursor = (change) => ({
  intercept: ({ url: { searchParams: query } }) =>
    query.has("from") && change(query, Number(query.get("from"))),
});
const eachMeta = (change) =>
  rewrite("getDeployments", (it) => it.deployments.map(({ meta }) => change(meta)));
const onRow = (key, change) =>
  rewrite("filterProjectEnvs", (it) => {
    it.envs = it.envs.flatMap((row) => (row.key.endsWith(key) ? change(row) : row));
  });
const onWrite = (key, targets, answer) => ({
  intercept: ({ body }, fake) => body?.key?.endsWith(key) && body.target.join() === targets && answer(fake),
});
const isPlainPreview = ({ body }) => !body.target && !body.projectSettings;
const ofPreview = ["address", "aliases", "project's build command"];
const ofBuilds = [
  "no settings",
  "modes",
  "Links",
  "empty folder",
  "anew",
  "cache",
  "no later one",
  "that preview left",
  "Keys",
];
const onFiles = (type, change) =>
  onCreate(({ body }) => body.files?.filter(({ mode }) => (mode & 0o170000) === type).map(change));
/** Fails the first deployment that has this file. A create goes twice if Vercel lacks its files. */
function failWith(path, rootDirectory = null) {
  let isArranged = false;
  return onCreate(({ body }, fake) => {
    const hasRoot = (fake.projects[1].rootDirectory ?? null) === rootDirectory;
    if (isArranged || !hasRoot || !body.files?.some(({ file }) => file === path)) return;
    isArranged = true;
    fake.setNextBuild({ readyState: "ERROR" });
  });
}
const STATIC_PAGE = ".vercel/output/static/index.html";
const NOT_NARROWED = { untried: ["that preview left"] };
const FAILED_BUILD = "the build that tests it failed";

/** A part of the claim, the reason that its row must give, the way to break it, and what follows from that. */
const BREAKS = [
  [
    "token shows",
    "vercel_team_mismatch",
    rewrite("getTeam", (it) => Object.assign(it, { id: "team_x" })),
    { untried: ASSUMPTIONS.length - 1 },
  ],
  [
    "new project shows",
    "vercel_team_mismatch",
    rewrite("createProject", (it) => delete it.accountId),
    { untried: ASSUMPTIONS.length - 3, code: 3 },
  ],
  [
    "keeps its build",
    "it has another build command",
    { intercept: (it) => it.method === "PATCH" && delete it.body.buildCommand },
    { untried: [...ofBuilds, "build log", "project's build command", "static", "deep link", "Source"] },
  ],
  ["set twice", "it is not listed", onRow("DEMO", () => [])],
  ["set twice", "it is listed twice", onRow("DEMO", (row) => [row, row])],
  ["set twice", "it has another type", onRow("DEMO", (row) => ({ ...row, type: "plain" }))],
  [
    "one target",
    "the other loses it",
    onRow("SHARED", (row) => (row.target.length > 1 ? row : [])),
    NOT_NARROWED,
  ],
  [
    "one target",
    "its row has other targets",
    onRow("SHARED", (row) => ({ ...row, target: ["production", "preview"] })),
    NOT_NARROWED,
  ],
  [
    "that preview left",
    "its build has another",
    {
      intercept({ method, url }, fake) {
        const narrowed = method === "PATCH" && fake.variables.find(({ id }) => url.pathname.endsWith(id));
        if (narrowed) narrowed.value = "";
      },
    },
  ],
  [
    "was not listed",
    "Vercel takes the write",
    {
      intercept: ({ url, body }) =>
        void (body?.key?.endsWith("UNSEEN") && url.searchParams.set("upsert", "true")),
    },
  ],
  [
    "lists no deployment",
    "vercel_deployment_target_mismatch",
    {
      intercept({ url }, fake) {
        if (url.pathname !== "/v7/deployments" || fake.deployments.length > 1) return;
        const row = { uid: "dpl_1", state: "READY", projectId: fake.projects[1].id };
        return Response.json({ deployments: [row] });
      },
    },
    { code: 3 },
  ],
  ["as text", "vercel_deployment_failed", { arrange: (fake) => fake.setNextBuild({ readyState: "ERROR" }) }],
  [
    "as text",
    "its target changed",
    rewrite("getDeployment", (it) => Object.assign(it, { target: null }), { times: 1 }),
  ],
  [
    "by digest",
    "vercel_request_failed (400)",
    fault("uploadFile", { ...refusal(400), times: 1 }),
    { untried: [...ofBuilds, "Source"] },
  ],
  [
    "by digest",
    "Vercel asked for no upload",
    onCreate(({ body }, fake) => {
      if (fake.deployments.length !== 2) return;
      body.files = [...fake.deployments[1].files].map(([file, bytes]) => ({
        file,
        data: Buffer.from(bytes).toString(),
      }));
    }),
  ],
  [
    "no settings",
    "it shows none, or others",
    rewrite("getDeployment", (it) => it.target && delete it.projectSettings),
  ],
  ["modes", FAILED_BUILD, onFiles(0o100000, (it) => delete it.mode)],
  ["modes", FAILED_BUILD, onFiles(0o100000, (it) => Object.assign(it, { mode: 0o100755 }))],
  ["Links", FAILED_BUILD, onFiles(0o120000, (it) => Object.assign(it, { mode: 0o100644 }))],
  ["empty folder", FAILED_BUILD, onFiles(0o040000, (it) => Object.assign(it, { file: "another" }))],
  [
    "anew",
    "Vercel answers with the earlier deployment",
    onCreate(({ url }) => url.searchParams.delete("forceNew")),
  ],
  ["cache", FAILED_BUILD, onCreate(({ url }) => url.searchParams.delete("withCache")), { code: 0 }],
  ["no later one", "its build lacks them", onCreate(({ body }) => delete body.build)],
  [
    "no later one",
    "the next build has them too",
    onCreate(({ body }, fake) => {
      body.build = { env: { ...fake.deployments.at(-1).variables.build, ...body.build?.env } };
    }),
  ],
  ["Keys", FAILED_BUILD, onCreate(({ body }) => delete body.buildCommand)],
  [
    "Keys",
    "the project's settings changed",
    {
      arrange(fake) {
        const showLatest = (it) => ({ ...it, buildCommand: fake.deployments.at(-1).settings.buildCommand });
        const isOverridden = () => fake.deployments.at(-1).settings.buildCommand?.startsWith("touch");
        fault("getProject", { rewrite: (it) => (isOverridden() ? showLatest(it) : it) }).arrange(fake);
      },
    },
  ],
  ["labels", "its labels do not find the deployment", eachMeta((meta) => delete meta.guard_demo)],
  ["labels", "the call's id is missing", eachMeta((meta) => delete meta.guardCallId)],
  [
    "build log",
    "lines that the build printed are missing",
    fault("getDeploymentEvents", { status: 200, body: [] }),
  ],
  [
    "build log",
    "its lines are out of order",
    rewrite("getDeploymentEvents", (rows) => rows.splice(1, 2, rows[2], rows[1])),
  ],
  [
    "build log",
    "a limit gives other lines",
    { intercept: ({ url }) => url.searchParams.delete("direction") },
  ],
  [
    "stays a preview",
    "vercel_deployment_target_mismatch",
    onCreate((it, fake) => isPlainPreview(it) && fake.setNextBuild({ target: "production" })),
    { untried: ofPreview, code: 3 },
  ],
  [
    "stays a preview",
    "its target changed",
    {
      intercept: (it, fake) =>
        it.creates &&
        isPlainPreview(it) &&
        fake.injectFault({ operation: "getDeployment", rewrite: (it) => ({ ...it, target: "production" }) }),
    },
    { untried: ofPreview },
  ],
  [
    "address",
    "it leads elsewhere",
    {
      intercept({ url }, fake) {
        url.pathname = url.pathname.replace(/alias-.*/, fake.deployments.at(-1).id);
      },
    },
  ],
  [
    "address",
    "it leads nowhere",
    { intercept: ({ url }) => url.pathname.includes("alias-") && Response.json({}, { status: 404 }) },
  ],
  [
    "address",
    "production shows no alias",
    rewrite("getDeployment", (it) => it.target && delete it.alias),
    { untried: ["deep link", "function gets", "region"] },
  ],
  ["aliases", "it does not show its aliases", onPreview((it) => delete it.alias)],
  ["aliases", "one is not marked as automatic", onPreview((it) => delete it.automaticAliases)],
  ["project's build command", "it shows none, or another", onPreview((it) => delete it.projectSettings)],
  ["static", "vercel_deployment_failed", failWith(STATIC_PAGE), { untried: ["deep link"] }],
  [
    "deep link",
    "it does not give the page",
    { page: (path) => path === "/orders/7" && new HttpResponse(null, { status: 404 }) },
  ],
  ["function gets", "it answers without them", onCreate(({ body }) => delete body.env)],
  ["region", "it names another, or none", onCreate(({ body }) => delete body.regions)],
  ["Source", FAILED_BUILD, failWith("site/index.html", "site")],
  ["whatever", "vercel_deployment_failed", failWith(STATIC_PAGE, "site")],
  ["found below", "vercel_deployment_failed", failWith(`site/${STATIC_PAGE}`, "site")],
  [
    "deployed again",
    "it got another target",
    onCreate(({ body }) => body.deploymentId && Object.assign(body, { target: "production" })),
    { code: 0 },
  ],
  [
    "are saved",
    "the project kept its own",
    onCreate(({ body }) => delete body.projectSettings?.devCommand),
    { code: 0 },
  ],
  ["cursor", "Vercel ignores it", onCursor((query) => query.delete("from")), { code: 0 }],
  [
    "cursor",
    "it lists those after it",
    onCursor((query, time) => query.set("from", 2 * Date.now() - time)),
    { code: 0 },
  ],
  ["cursor", "it lists nothing", onCursor((query) => query.set("from", 1)), { code: 0 }],
  ["cursor", "Vercel refuses it", onCursor(() => Response.json({}, { status: 400 })), { code: 0 }],
  ["is gone", "it can still be read", fault("deleteProject", { status: 204 }), { left: [NAME] }],
];

const row = (result, part, why = expect.any(String)) => ({
  result,
  claim: expect.stringContaining(part),
  why,
});

test("every assumption holds on the fake, at the cost that the docs state", async () => {
  const { code, notHeld, left, stdout, fake } = await check();
  expect({ code, notHeld, left }).toEqual({ code: 0, notHeld: [], left: [] });
  expect(stdout).toContain(`against the fake: ${ASSUMPTIONS.length} held, 0 failed, 0 not tried.`);
  const count = (name) =>
    fake.requests.filter(({ operation, applied }) => operation === name && applied).length;
  expect([count("createProject"), count("createDeployment")]).toEqual([1, 20]);
  expect(count("uploadFile")).toBeLessThan(30);
  const writes = fake.requests.filter(({ operation }) => operation === "createProjectEnv");
  expect(writes.map(({ body }) => body.target.join())).toEqual([
    "preview",
    "preview",
    "production,preview",
    "preview",
    "production,preview",
    "preview",
  ]);
});

describe("a broken assumption fails alone", () => {
  test("and each one is broken below", () => {
    const broken = BREAKS.map(([part]) => ASSUMPTIONS.filter(({ claim }) => claim.includes(part)));
    expect(broken.filter((matches) => matches.length !== 1)).toEqual([]);
    expect(new Set(broken.flat())).toEqual(new Set(ASSUMPTIONS));
  });

  test.for(BREAKS)("%s: %s", async ([part, why, breakIt, { untried = [], code = 1, left = [] } = {}]) => {
    const run = await check(breakIt);
    expect(run.notHeld.filter(({ result }) => result === "failed")).toEqual([row("failed", part, why)]);
    const parts = typeof untried === "number" ? Array(untried).fill("") : untried;
    expect(run.notHeld.filter(({ result }) => result !== "failed")).toEqual(
      parts.map((it) => row("not tried", it, expect.stringMatching(/^needs /))),
    );
    expect({ code: run.code, left: run.left }).toEqual({ code, left });
  });
});

test("several failures all show", async () => {
  const { notHeld, code } = await check({
    arrange(fake) {
      fake.setNextBuild({ readyState: "ERROR" });
      fake.injectFault({ operation: "createProjectEnv", ...refusal(400), times: 1 });
    },
    intercept: ({ url }) => url.searchParams.delete("forceNew"),
  });
  expect(notHeld).toEqual([row("failed", "secret"), row("failed", "as text"), row("failed", "anew")]);
  expect(code).toBe(1);
});

test.for([
  [
    "a role that may not",
    "secret",
    "vercel_forbidden (403)",
    fault("createProjectEnv", { ...refusal(403), times: 1 }),
    1,
  ],
  [
    "a role that may not write to production",
    "one target",
    "vercel_forbidden (403)",
    onWrite("SHARED", "production,preview", () => Response.json({}, { status: 403 })),
    1,
    NOT_NARROWED,
  ],
  [
    "a write that meets another",
    "was not listed",
    "Vercel is busy",
    onWrite("UNSEEN", "preview", () =>
      Response.json({ error: { code: "envs_ongoing_update" } }, { status: 400 }),
    ),
    1,
  ],
  [
    "a hidden variable",
    "one target",
    "production variables are hidden",
    rewrite("filterProjectEnvs", (it) => Object.assign(it, { hiddenProductionEnvCount: 1 })),
    1,
    NOT_NARROWED,
  ],
  ["an outage", "build log", "vercel_request_failed (503)", fault("getDeploymentEvents", refusal(503)), 1],
  [
    "a quota",
    "as text",
    "vercel_quota_exceeded (402)",
    fault("createDeployment", { ...refusal(402, { limit: {} }), times: 1 }),
    1,
  ],
  [
    "a lost answer",
    "as text",
    "vercel_network_error",
    fault("createDeployment", { drop: true, when: "after", times: 1 }),
    3,
  ],
  [
    "a failed rebuild",
    "deployed again",
    "vercel_deployment_failed",
    onCreate(({ body }, fake) => body.deploymentId && fake.setNextBuild({ readyState: "ERROR" })),
    1,
  ],
  [
    "a search that finds nothing",
    "cursor",
    "a search does not find the project",
    rewrite("getProjects", (it) => it.projects.pop()),
    0,
  ],
  ...[
    ["a protected page", "the page is protected", () => new HttpResponse(null, { status: 401 })],
    ["a sign-in", "the page is protected", () => HttpResponse.redirect("https://example.com/sign-in", 302)],
    ["a network that blocks pages", "the page cannot be reached", () => HttpResponse.error()],
  ].map(([name, why, answer]) => [
    name,
    "deep link",
    why,
    { page: (path) => path === "/orders/7" && answer() },
    1,
  ]),
  [
    "no temporary folder",
    "whatever",
    "an error on this machine",
    {
      intercept({ method, body }, fake) {
        if (method !== "PATCH" || !body.rootDirectory) return;
        // The second of these comes just before the last folder is made.
        const isSecond = fake.deployments.at(-1).files.has("site/index.html");
        if (isSecond) vi.stubEnv("TMPDIR", join(process.env.TMPDIR, "missing"));
      },
    },
    1,
  ],
])(
  "%s is no answer, so its row is not tried",
  async ([, part, why, obstacle, exitCode, { untried = [] } = {}]) => {
    const { notHeld, code, left } = await check(obstacle);
    expect({ notHeld, code, left }).toEqual({
      notHeld: [row("not tried", part, why), ...untried.map((it) => row("not tried", it))],
      code: exitCode,
      left: [],
    });
  },
);

test("a log that lags is read again", async () => {
  const { notHeld, code } = await check(fault("getDeploymentEvents", { status: 200, body: [], times: 4 }));
  expect({ notHeld, code }).toEqual({ notHeld: [], code: 0 });
});

describe("the clean-up", () => {
  test("follows Ctrl-C or a lost answer at each kind of request", async () => {
    const { requests } = (await check()).fake;
    const firsts = requests.filter(
      (it, index) => index === requests.findIndex(({ operation }) => operation === it.operation),
    );
    expect(firsts.length).toBeGreaterThan(10);
    for (const { operation } of firsts) {
      const interrupted = await check({
        intercept: (_request, fake, controller) =>
          fake.requests.some((it) => it.operation === operation) && controller.abort(),
      });
      expect(interrupted.left, operation).toEqual([]);
      expect(
        interrupted.notHeld.filter(({ result }) => result === "failed"),
        operation,
      ).toEqual([]);
      expect(interrupted.code === 0, operation).toBe(operation === "deleteProject");
      expect(
        (await check(fault(operation, { drop: true, when: "after", times: 1 }))).left,
        operation,
      ).toEqual([]);
    }
  });

  test("waits for a create that Ctrl-C meets on its way", async () => {
    const { left, code, rows } = await check({
      intercept: ({ url }, _fake, controller) => url.pathname === "/v11/projects" && controller.abort(),
    });
    expect({ left, code }).toEqual({ left: [], code: 1 });
    expect(rows.slice(1).map(({ result, why }) => why || result)).toEqual([
      "held",
      ...Array(ASSUMPTIONS.length - 3).fill("interrupted"),
      "held",
    ]);
  });

  test("finds a project that arrives after its answer was lost", async () => {
    let reads = 0;
    const { left, code, rows } = await check({
      ...fault("createProject", { drop: true }),
      intercept: ({ url }, fake) =>
        url.pathname.endsWith(NAME) && ++reads === 2 && fake.addProject({ name: NAME }),
    });
    expect({ left, code, last: rows.at(-1).result }).toEqual({ left: [], code: 3, last: "held" });
  });

  test("does not take a project that is too new to show for a deleted one", async () => {
    const { left, rows } = await check({
      intercept({ url }, fake, controller) {
        if (url.pathname !== "/v11/projects") return;
        controller.abort();
        fake.injectFault({ operation: "getProject", status: 404, times: 2 });
      },
    });
    expect({ left, last: rows.at(-1).result }).toEqual({ left: [], last: "held" });
  });

  test("spares a project that had the name already", async () => {
    const { left, code, fake } = await check({ arrange: (fake) => fake.addProject({ name: NAME }) });
    expect({ left, code }).toEqual({ left: [NAME], code: 1 });
    expect(fake.requests.map(({ operation }) => operation)).toEqual([
      "getTeam",
      "getProject",
      "createProject",
    ]);
  });

  test.for([429, 503])("outlasts a %i", async (status) => {
    const { left, code } = await check(fault("deleteProject", { status, times: 3 }));
    expect({ left, code }).toEqual({ left: [], code: 0 });
  });

  test.for([
    [403, 1],
    [503, 3],
  ])("names the project on stderr if Vercel keeps answering %i", async ([status, exitCode]) => {
    const { code, stderr, notHeld } = await check(fault("deleteProject", refusal(status)));
    expect(stderr).toContain(`The project ${NAME} may still exist.`);
    expect({ code, notHeld }).toEqual({ code: exitCode, notHeld: [row("not tried", "is gone")] });
  });
});

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { DEPLOY_CASES } from "./deploy-cases.ts";
import { DELIBERATE, EVERY_DEPLOYMENT, EVERY_STATIC_SITE } from "./differences.ts";
import { requireNamespace, TIMEOUT_MS } from "./namespace.ts";
import { linked, runOurs, runVercel } from "./programs.ts";
import { INVALID_CONFIGS, STATIC_CASES } from "./static-cases.ts";
import { receivedTree, writeTree } from "./tree.ts";

requireNamespace();

/** Gives each leaf of nested objects under its dotted path. A list is one leaf, and an empty object has none. */
function leaves(path, value) {
  if (value?.constructor !== Object) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(`${path}.${key}`, inner));
}

function requestFacts({ creates, uploads }) {
  expect(creates).toHaveLength(1);
  const [
    {
      query,
      body: { files, ...body },
    },
  ] = creates;
  const entries = files.map(({ file, mode, ...rest }) => [
    `file ${file}`,
    { mode: mode?.toString(8), ...rest, upload: uploads[rest.sha] },
  ]);
  const unused = Object.keys(uploads).filter((sha) => !files.some((file) => file.sha === sha));
  return [...leaves("query", query), ...leaves("body", body), ...entries, ["unused uploads", unused]];
}

/** Each fact on which the two disagree, with our value and the CLI's. If one refused, that is the only fact. */
function differences(ours, theirs) {
  if (ours.run.code !== 0 || theirs.run.code !== 0)
    return { outcome: [ours, theirs].map(({ run }) => (run.code === 0 ? "succeeds" : "refuses")) };
  const [mine, other] = [ours, theirs].map(({ facts }) => new Map(facts()));
  return Object.fromEntries(
    [...mine.keys(), ...other.keys()]
      .map((fact) => [fact, [mine.get(fact), other.get(fact)]])
      .filter(([, values]) => !isDeepStrictEqual(...values)),
  );
}

/** Passes if the differences are exactly those listed for the case: no other, and none fewer. */
function compare(kind, name, ours, theirs) {
  const entries = DELIBERATE.filter(({ except }) => except !== name);
  const listed = (group) =>
    Object.assign({}, ...entries.filter(({ cases }) => cases.includes(group)).map(({ facts }) => facts));
  const own = listed(name);
  const output = [ours, theirs].map(({ run }) => run.stderr).join("\n");
  expect(differences(ours, theirs), output).toEqual(own.outcome ? own : { ...listed(kind), ...own });
  if (ours.run.code !== 0) expectRefusal(ours.run);
}

/** Exit code 2 is a refusal of the input, and not a crash. */
function expectRefusal({ code, creates, uploads }) {
  expect({ code, creates, uploads }).toEqual({ code: 2, creates: [], uploads: {} });
}

test("each listed difference names cases that exist", () => {
  const names = [EVERY_DEPLOYMENT, EVERY_STATIC_SITE, ...Object.keys({ ...DEPLOY_CASES, ...STATIC_CASES })];
  expect(DELIBERATE.flatMap(({ cases }) => cases).filter((name) => !names.includes(name))).toEqual([]);
});

describe("a deployment sends what `vercel deploy` sends", { timeout: TIMEOUT_MS }, () => {
  test.for(Object.entries(DEPLOY_CASES))("%s", async ([name, given]) => {
    const { tree, cwd = ".", project, flags = [], ours = [], theirs = ["--force", "--with-cache"] } = given;
    const scene = () => ({ cwd: join(writeTree(tree), cwd), project });
    const runs = await Promise.all([
      runOurs(["deploy", ...flags, ...ours], scene()),
      runVercel(["deploy", "--yes", ...flags, ...theirs], scene()),
    ]);
    compare(EVERY_DEPLOYMENT, name, ...runs.map((run) => ({ run, facts: () => requestFacts(run) })));
  });
});

describe("a static deployment holds what `vercel build` makes", { timeout: TIMEOUT_MS }, () => {
  const OUTPUT = ".vercel/output";
  const outputFacts = (paths, read) => [
    ...leaves("config", JSON.parse(read(`${OUTPUT}/config.json`))),
    ...paths
      .filter((path) => path.startsWith(`${OUTPUT}/static/`))
      .map((path) => [`file ${path}`, read(path)]),
  ];

  async function deployAndBuild({ config, pages }) {
    const tree = linked({ framework: null, outputDirectory: "dist" });
    for (const page of pages) tree[`dist/${page}`] = `The page ${page}`;
    if (config) tree["vercel.json"] = JSON.stringify(config);
    const cwd = writeTree(tree);
    const [ours, theirs] = await Promise.all([
      runOurs(["deploy", "dist", "--static"], { cwd: writeTree(tree) }),
      runVercel(["build"], { cwd }),
    ]);
    return { ours, theirs, cwd };
  }

  test.for(Object.entries(INVALID_CONFIGS))("both refuse %s", async ([, config]) => {
    const { ours, theirs } = await deployAndBuild({ config, pages: ["index.html"] });
    expect(theirs.code).toBe(1);
    expectRefusal(ours);
  });

  test.for(Object.entries(STATIC_CASES))("%s", async ([name, site]) => {
    const { ours, theirs, cwd } = await deployAndBuild(site);
    function sent() {
      const files = receivedTree(ours);
      return outputFacts(Object.keys(files), (path) => String(files[path].content));
    }
    function built() {
      const paths = readdirSync(cwd, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(cwd, join(entry.parentPath, entry.name)));
      return outputFacts(paths, (path) => readFileSync(join(cwd, path), "utf8"));
    }
    compare(EVERY_STATIC_SITE, name, { run: ours, facts: sent }, { run: theirs, facts: built });
  });
});

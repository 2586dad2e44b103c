import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createFakeVercel } from "../../src/testing/index.ts";
import { childEnv } from "../support/command.ts";
import { codeBlocks, EXAMPLE_FILES, ROOT } from "./blocks.ts";

// A user's project: the built package and the others under node_modules, and a folder for each example.
const project = mkdtempSync(join(tmpdir(), "vercel-guard-docs-"));
afterAll(() => rmSync(project, { recursive: true, force: true }));

function inFolder(block, name) {
  const isTest = /from "vitest"/.test(block.code);
  const folder = join(project, name);
  return { ...block, folder, isTest, source: join(folder, isTest ? "example.test.ts" : "example.ts") };
}

// The tutorial's programs depend on the steps before them, so they have a test of their own.
const examples = codeBlocks("ts", "typescript", "js", "javascript")
  .filter(({ page }) => page !== "docs/tutorial.md")
  .map((block, index) => inFolder(block, `example-${index}`));
const broken = inFolder(
  {
    page: "broken",
    line: 0,
    code: `import { createClient } from "vercel-guard";
      await createClient({ token: process.env.VERCEL_TOKEN!, teamId: process.env.VERCEL_TEAM_ID! }).getProject({ id: "web" });`,
  },
  "broken",
);

function put(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function install(name, target) {
  const path = join(project, "node_modules", name);
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) symlinkSync(target, path, "junction");
}

function installAll(modules) {
  for (const entry of readdirSync(modules).filter((name) => !name.startsWith("."))) {
    const names = entry.startsWith("@")
      ? readdirSync(join(modules, entry)).map((name) => `${entry}/${name}`)
      : [entry];
    for (const name of names) install(name, join(modules, name));
  }
}

let program: ts.Program;

beforeAll(() => {
  put(join(project, "package.json"), '{ "type": "module" }');
  install("vercel-guard", ROOT);
  installAll(join(ROOT, "node_modules"));
  installAll(join(ROOT, "test/peers/node_modules"));
  for (const { folder, source, code } of [...examples, broken]) {
    put(source, code);
    for (const [path, content] of Object.entries(EXAMPLE_FILES)) put(join(folder, path), content);
  }
  program = ts.createProgram(
    [...examples, broken].map(({ source }) => source),
    {
      strict: true,
      noUncheckedIndexedAccess: true,
      verbatimModuleSyntax: true,
      skipLibCheck: true,
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.NodeNext,
      types: ["node"],
      typeRoots: [join(project, "node_modules/@types")],
    },
  );
});

function compile({ page, line, source }) {
  const file = program.getSourceFile(source);
  const errors = ts.getPreEmitDiagnostics(program, file).map(({ start = 0, messageText }) => {
    const at = line + 1 + file.getLineAndCharacterOfPosition(start).line;
    return `${page}:${at}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
  });
  program.emit(file);
  return errors;
}

function run({ folder, source, isTest }) {
  const { token, teamId } = createFakeVercel();
  const env = childEnv({
    VERCEL_TOKEN: token,
    VERCEL_TEAM_ID: teamId,
    VERCEL_GUARD_SECRET: "an-example-secret-that-is-long-enough-to-seal-with",
    NODE_OPTIONS: `--import=${new URL("fake-fetch.js", import.meta.url).href}`,
  });
  const script = source.replace(/\.ts$/, ".js");
  const args = isTest ? [join(ROOT, "node_modules/vitest/vitest.mjs"), "run", "example.test.js"] : [script];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: folder, env, timeout: 50_000 }, (error, stdout, stderr) =>
      resolve({
        ok: !error,
        output: `${error?.killed ? "It did not end by itself.\n" : ""}${stdout}${stderr}`,
      }),
    );
  });
}

test("a wrong example fails to compile and to run", async () => {
  expect(examples.length).toBeGreaterThan(5);
  expect(compile(broken)).toEqual([expect.stringMatching(/^broken:2: .*'id' does not exist/)]);
  expect(await run(broken)).toEqual({
    ok: false,
    output: expect.stringContaining("vercel_arguments_invalid"),
  });
});

test.for(examples.map((example) => [example.place, example]))("%s compiles and runs", async ([, example]) => {
  expect(compile(example)).toEqual([]);
  const { ok, output } = await run(example);
  expect(ok, output).toBe(true);
});

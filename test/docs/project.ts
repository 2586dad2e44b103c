// A user's project for the docs' examples: the built package and the others under node_modules, and a folder for each.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import ts from "typescript";
import { afterAll, beforeAll } from "vitest";
import { createFakeVercel } from "../../src/testing/index.ts";
import { childEnv } from "../support/command.ts";
import { EXAMPLE_FILES, ROOT } from "./blocks.ts";

/** These need the packages of `test/frameworks`, and are tested there. */
export const usesFramework = ({ code }) =>
  /from "(ai|langchain|@openai\/agents|@anthropic-ai\/sdk)"/.test(code);

function put(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function install(project, name, target) {
  const path = join(project, "node_modules", name);
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) symlinkSync(target, path, "junction");
}

function installAll(project, modules) {
  for (const entry of readdirSync(modules).filter((name) => !name.startsWith("."))) {
    const names = entry.startsWith("@")
      ? readdirSync(join(modules, entry)).map((name) => `${entry}/${name}`)
      : [entry];
    for (const name of names) install(project, name, join(modules, name));
  }
}

/** `packagesOf` is the folder whose packages the examples get beside the root's. */
export function useProject(blocks, packagesOf = ".") {
  const project = mkdtempSync(join(tmpdir(), "vercel-guard-docs-"));
  afterAll(() => rmSync(project, { recursive: true, force: true }));
  const isTest = ({ code }) => /from "vitest"/.test(code);
  const folderOf = (block) => join(project, `example-${blocks.indexOf(block)}`);
  const sourceOf = (block) => join(folderOf(block), isTest(block) ? "example.test.ts" : "example.ts");
  let program: ts.Program;

  beforeAll(() => {
    put(join(project, "package.json"), '{ "type": "module" }');
    install(project, "vercel-guard", ROOT);
    for (const folder of new Set([".", packagesOf])) installAll(project, join(ROOT, folder, "node_modules"));
    for (const block of blocks) {
      put(sourceOf(block), block.code);
      for (const [path, content] of Object.entries(EXAMPLE_FILES)) put(join(folderOf(block), path), content);
    }
    program = ts.createProgram(blocks.map(sourceOf), {
      strict: true,
      noUncheckedIndexedAccess: true,
      verbatimModuleSyntax: true,
      skipLibCheck: true,
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.NodeNext,
      types: ["node"],
      typeRoots: [join(project, "node_modules/@types")],
    });
  });

  function compile(block) {
    const file = program.getSourceFile(sourceOf(block));
    const errors = ts.getPreEmitDiagnostics(program, file).map(({ start = 0, messageText }) => {
      const at = block.line + 1 + file.getLineAndCharacterOfPosition(start).line;
      return `${block.page}:${at}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
    });
    program.emit(file);
    return errors;
  }

  /** `preload` decides what the example's `fetch` reaches. */
  function run(block, preload = new URL("fake-fetch.js", import.meta.url)) {
    const { token, teamId } = createFakeVercel();
    const env = childEnv({
      VERCEL_TOKEN: token,
      VERCEL_TEAM_ID: teamId,
      VERCEL_CONNECT_ACCESS_TOKEN: token,
      VERCEL_GUARD_SECRET: "an-example-secret-that-is-long-enough-to-seal-with",
      NODE_OPTIONS: `--import=${preload.href}`,
    });
    const args = isTest(block)
      ? [join(ROOT, "node_modules/vitest/vitest.mjs"), "run", "example.test.js"]
      : ["example.js"];
    return new Promise((resolve) => {
      execFile(
        process.execPath,
        args,
        { cwd: folderOf(block), env, timeout: 50_000 },
        (error, stdout, stderr) =>
          resolve({
            ok: !error,
            output: `${error?.killed ? "It did not end by itself.\n" : ""}${stdout}${stderr}`,
          }),
      );
    });
  }
  return { compile, run };
}

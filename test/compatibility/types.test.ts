import { resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { releases } from "./releases.ts";

/**
 * A program written against a release. For each type it passes a value that implements the released type to today's
 * package, and uses one from today's package as the released type. Each function and constant is used as released.
 */
function programFor(report) {
  const blocks = report.split("\n\n");
  const declarations = blocks.filter((block) => !block.startsWith("//")).join("\n");
  const checks = blocks
    .filter((block) => block.startsWith("//"))
    .flatMap((block, index) => {
      const [entry, ...names] = block.split("\n").map((line) => line.replace(/^\/\/ +/, ""));
      const today = `entry${index}`;
      const uses = names.map((name) => {
        if (new RegExp(`^declare \\w+ ${name}\\b`, "m").test(declarations))
          return `export const use${index}${name}: typeof ${name} = ${today}.${name};`;
        const type = name === "AllowedClient" ? `${name}<"write">` : name;
        return `export const implement${index}${name} = (it: ${type}): ${today}.${type} => it;
          export const use${index}${name} = (it: ${today}.${type}): ${type} => it;`;
      });
      return [`import * as ${today} from "${entry}";`, ...uses];
    });
  return [
    'import type { Readable, Writable } from "node:stream";',
    'import type { Transport, Transport as McpTransport } from "@modelcontextprotocol/server";',
    // The one union that is documented to grow.
    declarations.replace(/^type ErrorCode = .*$/m, 'type ErrorCode = import("vercel-guard").ErrorCode;'),
    ...checks,
  ].join("\n");
}

function errorsIn(source) {
  const file = resolve("test/compatibility/program.ts");
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    skipLibCheck: true,
  };
  const host = ts.createCompilerHost(options);
  const readFile = host.readFile;
  host.readFile = (name) => (resolve(name) === file ? source : readFile(name));
  const program = ts.createProgram([file], { ...options, types: ["node"] }, host);
  return ts.getPreEmitDiagnostics(program, program.getSourceFile(file)).map(({ start, messageText }) => {
    const line = source.slice(source.lastIndexOf("\n", start) + 1, source.indexOf("\n", start)).trim();
    return `${line}\n${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
  });
}

test.for(releases)("programs that use and implement the types of $version compile", ({ types }) => {
  expect(errorsIn(programFor(types))).toEqual([]);
});

test("the check notices a member that went, a required one that came, and a union that grew", () => {
  const earlier = releases[0].types
    .replace("interface Project {", "interface Project {\n  gone: string;")
    .replace(/(interface Store \{[^}]*?) +close\(\): Promise<void>;/, "$1")
    .replace('type Rule = "allow" | "ask" | "deny"', 'type Rule = "allow" | "deny"');
  const errors = errorsIn(programFor(earlier)).join("\n");
  for (const check of [/use\dProject /, /implement\dStore /, /use\dRule /]) expect(errors).toMatch(check);
});

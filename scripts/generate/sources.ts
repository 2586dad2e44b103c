import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Each entry of the package: its page's name, its source, and the page that teaches it. */
export const ENTRIES = [
  { name: "client", entry: "vercel-guard", source: "src/index.ts", guide: "client" },
  { name: "node", entry: "vercel-guard/node", source: "src/workflows/node/index.ts", guide: "deployments" },
  { name: "drift", entry: "vercel-guard/drift", source: "src/drift/index.ts", guide: "drift" },
  { name: "gateway", entry: "vercel-guard/gateway", source: "src/gateway/index.ts", guide: "gateway" },
  { name: "connect", entry: "vercel-guard/connect", source: "src/connect/index.ts", guide: "connect" },
  { name: "mcp", entry: "vercel-guard/mcp", source: "src/mcp/index.ts", guide: "mcp" },
  { name: "service", entry: "vercel-guard/service", source: "src/service/index.ts", guide: "service" },
  { name: "testing", entry: "vercel-guard/testing", source: "src/testing/index.ts", guide: "testing" },
];

/** Types are shown as they are written, so no other package needs to be read, which keeps this quick. */
export function readSources(): ts.Program {
  const options = { lib: ["lib.es5.d.ts"], types: [], strict: true, noEmit: true };
  const host = ts.createCompilerHost(options);
  host.resolveModuleNameLiterals = (names, importer) =>
    names.map(({ text }) => ({
      resolvedModule:
        text.startsWith(".") && text.endsWith(".ts")
          ? { resolvedFileName: resolve(dirname(importer), text), extension: ts.Extension.Ts }
          : undefined,
    }));
  return ts.createProgram(
    ENTRIES.map(({ source }) => resolve(ROOT, source)),
    options,
    host,
  );
}

/** The doc comment on each operation's declaration, by the tool's name. It has the rules that models are not told. */
export function operationComments(program: ts.Program): Map<string, string> {
  const comments = new Map<string, string>();
  // Making the checker links each node to its parent, which reading its text needs.
  program.getTypeChecker();
  const statements = program
    .getSourceFiles()
    .flatMap((file) => file.statements.filter(ts.isVariableStatement));
  for (const statement of statements) {
    const tool = /= define(?:Read|Mutation)\(\{\s*name: "(\w+)"/.exec(statement.getText())?.[1];
    const comment = statement.declarationList.declarations
      .flatMap(ts.getJSDocCommentsAndTags)
      .find(ts.isJSDoc);
    if (tool && comment) comments.set(tool, ts.getTextOfJSDocComment(comment.comment) ?? "");
  }
  return comments;
}

import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.entries(manifest.exports).flatMap(([path, { types }]) =>
  types ? [[path, types.default]] : [],
);

/** Each entry's exports, then every declaration that they reach, without comments and in a fixed order. */
function report() {
  const program = ts.createProgram(
    entries.map(([, types]) => types),
    { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const exported = entries.map(([path, types]) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)));
    return `// ${path.replace(".", manifest.name)}\n${symbols
      .map(({ name }) => `//   ${name}`)
      .sort()
      .join("\n")}`;
  });
  const printer = ts.createPrinter({ removeComments: true });
  const declarations = program
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes("node_modules"))
    .flatMap((file) =>
      file.statements
        .filter((node) => !ts.isImportDeclaration(node) && !ts.isExportDeclaration(node))
        .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, file)),
    );
  return `${[...exported, ...declarations.sort()].join("\n\n")}\n`;
}

test("the public types are those of the report; accept an addition with `npm run api-report`", async () => {
  await expect(report()).toMatchFileSnapshot("api-report.txt");
});

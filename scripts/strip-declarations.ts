import ts from "typescript";

// A declaration also holds what only `npm run generate` reads: prose, the result's schema, and all that a route
// sends. Users get that from the generated catalog, so the build leaves it out, and their bundles are a tenth smaller.
// The type `Operation` lacks these parts, so no shipped code can come to rely on them.

const GENERATOR_ONLY = ["title", "description", "output", "sends"];
const IMPORTS_THEM =
  /import \{[^}]*\b(described|named|noted|define(Read|Mutation|Route))\b|export const noted/;

function rewrite(node: ts.Node): ts.Node {
  if (!ts.isCallExpression(node) || !ts.isIdentifier(node.expression)) return node;
  const [first] = node.arguments;
  const callee = node.expression.text;
  if (first && ["described", "named", "noted"].includes(callee)) return first;
  if (!first || !/^define(Read|Mutation|Route)$/.test(callee) || !ts.isObjectLiteralExpression(first))
    return node;
  const kept = first.properties.filter(
    ({ name }) => !(name && ts.isIdentifier(name) && GENERATOR_ONLY.includes(name.text)),
  );
  return ts.factory.updateCallExpression(node, node.expression, node.typeArguments, [
    ts.factory.updateObjectLiteralExpression(first, kept),
  ]);
}

/** A plugin for tsdown. */
export const stripDeclarations = {
  name: "strip-declarations",
  transform(code: string, id: string): string | undefined {
    // The imports show that these names are ours, and not those of some local function.
    if (id.endsWith(".d.ts") || !IMPORTS_THEM.test(code)) return undefined;
    const visit = (node: ts.Node): ts.Node => rewrite(ts.visitEachChild(node, visit, undefined));
    const source = ts.createSourceFile(id, code, ts.ScriptTarget.Latest, true);
    return ts.createPrinter().printFile(ts.visitEachChild(source, visit, undefined));
  },
};

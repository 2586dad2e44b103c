import { resolve } from "node:path";
import ts from "typescript";
import { code, fenced, linkTo, page, table } from "./markdown.ts";
import { ENTRIES, ROOT } from "./sources.ts";

/** What the operations page describes already. */
const isGenerated = (node: ts.Node) =>
  resolve(node.getSourceFile().fileName).startsWith(resolve(ROOT, "generated"));

const printer = ts.createPrinter({ removeComments: true });
const oneLine = (node: ts.Node) =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/\s+/g, " ")
    .replaceAll("; }", " }");

/** A member's type, without the `undefined` that its question mark implies. */
function typeOf(member: ts.Declaration): string {
  if (ts.isMethodSignature(member) || ts.isMethodDeclaration(member))
    return `(${member.parameters.map(oneLine).join(", ")}) => ${member.type ? oneLine(member.type) : "void"}`;
  if (!(ts.isPropertySignature(member) || ts.isPropertyDeclaration(member))) return "";
  const written = member.type ?? (ts.isPropertyDeclaration(member) ? member.initializer : undefined);
  if (!written) return "";
  if (!member.questionToken) return oneLine(written);
  return oneLine(written)
    .replace(/ \| undefined(?=$|;| })/g, "")
    .replace(/^\((\(.*)\)$/, "$1");
}

/** A function's declarations, without their bodies. Of one with overloads, the overloads alone. */
function signatures(name: string, declarations: readonly ts.Declaration[]): string[] {
  const functions = declarations
    .map((it) => (ts.isVariableDeclaration(it) ? (it.initializer ?? it) : it))
    .filter(ts.isFunctionLike);
  return (functions.length > 1 ? functions.slice(0, -1) : functions).map(({ parameters, type }) => {
    const list = parameters.map((it) => {
      const isOptional = it.questionToken ?? it.initializer;
      const label = ts.isIdentifier(it.name) ? it.name.text : "options";
      return `  ${label}${isOptional ? "?" : ""}${it.type ? `: ${oneLine(it.type)}` : ""},\n`;
    });
    return `${name}(\n${list.join("")})${type ? `: ${oneLine(type)}` : ""}`;
  });
}

export function libraryPages(program: ts.Program): { name: string; text: string }[] {
  const checker = program.getTypeChecker();
  const target = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const commentOn = (symbol: ts.Symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));

  function exportsOf(source: string): ts.Symbol[] {
    const file = program.getSourceFile(resolve(ROOT, source));
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`${source} is no module.`);
    return checker
      .getExportsOfModule(module)
      .map(target)
      .filter(({ declarations = [] }) => !declarations.some(isGenerated));
  }

  function members(symbol: ts.Symbol, listed: ts.Symbol[]): string[] {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const bases = (type.getBaseTypes() ?? []).filter((base) => listed.includes(base.symbol));
    const inherited = new Set(bases.flatMap((base) => base.getProperties()));
    const own = type.getProperties().flatMap((member) => {
      const declaration = member.declarations?.[0];
      if (!declaration || inherited.has(member)) return [];
      if (program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
      return [{ member, declaration }];
    });
    // The 17 methods would fill each table that has them.
    const isOperation = (it: (typeof own)[number]) =>
      it.declaration.getSourceFile().fileName.endsWith("/methods.ts");
    const rows = own
      .filter((it) => !isOperation(it))
      .map(({ member, declaration }) => [
        code(member.flags & ts.SymbolFlags.Optional ? `${member.name}?` : member.name),
        code(typeOf(declaration)),
        commentOn(member),
      ]);
    return [
      ...bases.map((base) => `It has the members of ${linkTo(base.symbol.name)} too.`),
      own.some(isOperation) ? "It has a method for each of the [17 operations](../operations.md)." : "",
      rows.length > 0 ? table(["Member", "Type", "Notes"], rows) : "",
    ];
  }

  /** An alias as it is written, comments included, and the aliases that it needs and that are not exported. */
  function definition(
    alias: ts.TypeAliasDeclaration | ts.InterfaceDeclaration,
    listed: ts.Symbol[],
  ): string[] {
    // A list of strings that is derived, as by `keyof`, says more when it is spelled out.
    const type = checker.getTypeAtLocation(alias.name);
    if (type.isUnion() && type.types.every((it) => it.isStringLiteral()))
      return [
        `type ${alias.name.text} =${type.types.map((it) => `\n  | ${checker.typeToString(it)}`).join("")};`,
      ];
    const needed: string[] = [];
    const visit = (node: ts.Node) => {
      const used = ts.isTypeReferenceNode(node) && checker.getSymbolAtLocation(node.typeName);
      const [other] = (used && !listed.includes(used) && used.declarations) || [];
      const isType = other && (ts.isTypeAliasDeclaration(other) || ts.isInterfaceDeclaration(other));
      if (isType && other !== alias && other.getSourceFile() === alias.getSourceFile())
        needed.push(other.getText().replace(/^export /, ""));
      node.forEachChild(visit);
    };
    visit(alias);
    return [alias.getText().replace(/^export /, ""), ...new Set(needed)];
  }

  function section(symbol: ts.Symbol, listed: ts.Symbol[]): string[] {
    const { name, declarations = [] } = symbol;
    const written = [
      ...signatures(name, declarations),
      ...declarations.filter(ts.isTypeAliasDeclaration).flatMap((it) => definition(it, listed)),
    ];
    return [
      `### ${name}`,
      written.length > 0 ? fenced("ts", written.join("\n")) : "",
      commentOn(symbol),
      ...(symbol.flags & ts.SymbolFlags.Interface ? members(symbol, listed) : []),
    ];
  }

  return ENTRIES.map(({ name, entry, source, guide }) => {
    const listed = exportsOf(source).sort((a, b) => (a.name < b.name ? -1 : 1));
    const isValue = (symbol: ts.Symbol) => symbol.flags & (ts.SymbolFlags.Function | ts.SymbolFlags.Variable);
    const values = listed.filter(isValue);
    const types = listed.filter((symbol) => !isValue(symbol));
    const group = (heading: string, symbols: ts.Symbol[]) => [
      `## ${heading}`,
      symbols.map((it) => linkTo(it.name)).join(", "),
      ...symbols.flatMap((it) => section(it, listed)),
    ];
    const text = page([
      `# ${entry}`,
      `These are the entry's exports, apart from the [operations' own types](../operations.md). For examples, read [the guide](../${guide}.md).`,
      ...group("Functions and values", values),
      ...group("Types", types),
    ]);
    return { name, text };
  });
}

export const indexPage = () =>
  page([
    "# Reference",
    table(
      ["Page", "What it lists"],
      [
        ["[Operations](../operations.md)", "The arguments, results, scopes and rules of the 17 operations"],
        ["[Commands](commands.md)", "Commands, flags, settings and exit codes"],
        ["[Error codes](errors.md)", "What each code means"],
        ...ENTRIES.map(({ name, entry }) => [
          `[${code(entry)}](${name}.md)`,
          "Its functions, options and types",
        ]),
      ],
    ),
  ]);

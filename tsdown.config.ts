import { isBuiltin } from "node:module";
import { defineConfig, type Rolldown, type UserConfig } from "tsdown";

const library = {
  index: "src/index.ts",
  node: "src/workflows/node/index.ts",
  drift: "src/drift/index.ts",
  gateway: "src/gateway/index.ts",
  connect: "src/connect/index.ts",
  mcp: "src/mcp/index.ts",
  service: "src/service/index.ts",
  testing: "src/testing/index.ts",
};

/** The types are declared once, as CommonJS, which both kinds of module can import. So the two never disagree. */
const shareTypes: Rolldown.Plugin = {
  name: "share-types",
  generateBundle() {
    for (const name of Object.keys(library))
      this.emitFile({ type: "asset", fileName: `${name}.d.ts`, source: `export * from "./${name}.cjs";\n` });
  },
};

/**
 * The OAuth library is CommonJS. An ES module has no `require` for Node's own modules, so it gets them by import.
 * It never looks up a file's extension, so the 200 KB table of those is left out.
 */
const inlineCommonJs: Rolldown.Plugin = {
  name: "inline-commonjs",
  resolveId(id, _importer, { kind }) {
    return kind === "require-call" && (isBuiltin(id) || id === "mime-types") ? `\0required:${id}` : null;
  },
  load(id) {
    const [, name] = id.split("\0required:");
    if (name === undefined) return null;
    return isBuiltin(name) ? `export * from "node:${name}";` : "export {};";
  },
};

const shared = {
  platform: "neutral",
  target: "node20.19",
  checks: { legacyCjs: false },
  // The neutral platform reads only `exports`, which ajv and its dependencies do not have.
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  outputOptions: {
    // The declarations keep their comments. In the code they would only slow down each start.
    comments: { jsdoc: false },
    // Jest has no `import()` unless it is started with a flag.
    dynamicImportInCjs: false,
    // Node pays for each file that it loads, and the main entry would otherwise be split into about twenty.
    codeSplitting: {
      groups: [
        // On its own, so that a program which imports only the error bundles nothing else.
        { name: "error", test: /src[\\/]core[\\/]error\.ts$/, priority: 3 },
        // The main entry reads no JSON file, and must not load the parser that finds a fault in one.
        { name: "parse-json", test: /src[\\/]core[\\/]parse-json\.ts$/, priority: 2 },
        // gzip looks back 32 KB. A bundler puts this file first, where it does not part the operations from each
        // other, and where a hash that is both today's and released is paid for once.
        {
          name: "tables",
          test: /(generated[\\/](validators\.js|catalog\.ts)|released-hashes\.ts)$/,
          priority: 3,
        },
        { name: "core", test: /src[\\/](core|transport|operations|client)[\\/].*(?<!\.d)\.ts$/, priority: 1 },
        // A bundler cannot tell that declaring a schema has no effect, but it can drop a whole file that is unused.
        { name: "workflows", test: /src[\\/](agents[\\/].*|workflows[\\/][\w-]+)(?<!\.d)\.ts$/ },
      ],
    },
  },
  // Development dependencies are inlined, and NOTICE names them. zod/mini then loads in a fraction
  // of the time that its hundred modules take, and the others then take less space once installed.
  deps: {
    onlyBundle: [
      ...["zod", "openapi-fetch", "yaml", "@hono/node-server", "hono", "ignore", "jsonc-parser"],
      ...["ajv", "fast-deep-equal", "fast-uri", "json-schema-traverse"],
      ...["@node-oauth/oauth2-server", "@node-oauth/formats", "basic-auth", "safe-buffer"],
      ...["type-is", "content-type", "media-typer"],
    ],
    neverBundle: [/^node:/],
  },
} satisfies UserConfig;

// Node and bundlers take the ES modules for `require` too, through the conditions `module-sync` and `module` in
// package.json, so that a program holds one copy. The CommonJS files are for loaders that cannot, such as Jest's.
export default defineConfig([
  {
    ...shared,
    entry: { ...library, cli: "src/cli/main.ts" },
    format: "esm",
    dts: false,
    plugins: [shareTypes, inlineCommonJs],
  },
  { ...shared, entry: library, format: "cjs", dts: true, plugins: [inlineCommonJs] },
]);

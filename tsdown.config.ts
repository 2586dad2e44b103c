import { defineConfig } from "tsdown";
import { stripDeclarations } from "./scripts/strip-declarations.ts";

const entry = {
  index: "src/index.ts",
  node: "src/workflows/node/index.ts",
  drift: "src/drift/index.ts",
  gateway: "src/gateway/index.ts",
  connect: "src/connect/index.ts",
  mcp: "src/mcp/index.ts",
  service: "src/service/index.ts",
  testing: "src/testing/index.ts",
  cli: "src/cli/main.ts",
};

export default defineConfig({
  entry,
  platform: "neutral",
  target: "node20.19",
  // The neutral platform reads only `exports`, which ajv and its dependencies do not have.
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  dts: true,
  plugins: [stripDeclarations],
  // Node pays for each file that it loads, and the main entry would otherwise be split into about twenty.
  outputOptions: {
    // The declarations keep their comments. In the code they would only slow down each start.
    comments: { jsdoc: false },
    codeSplitting: {
      groups: [
        // On its own, so that a program which imports only the error bundles nothing else.
        { name: "error", test: /src[\\/]transport[\\/]error\.ts$/, priority: 1 },
        {
          name: "core",
          test: /src[\\/]((transport|operations|client)[\\/].*|workflows[\\/][\w-]+)(?<!\.d)\.ts$/,
        },
      ],
    },
  },
  // Development dependencies are inlined, and NOTICE credits each. The few functions of zod in use load in a tenth
  // of the time that its hundred modules take, and the others then take less space once installed.
  deps: {
    onlyBundle: [
      ...["zod", "openapi-fetch", "yaml", "@hono/node-server", "hono"],
      ...["ajv", "fast-deep-equal", "fast-uri", "json-schema-traverse"],
    ],
    neverBundle: [/^node:/],
  },
});

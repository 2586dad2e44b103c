import { allRoutes, operations } from "../../src/operations/index.ts";
import { readPinnedContract } from "../contract/document.ts";
import { catalogModule } from "./catalog.ts";
import { commandsPage } from "./commands-page.ts";
import { fieldsNotInContract } from "./declared-fields.ts";
import { errorsPage } from "./errors-page.ts";
import { footprintModule } from "./footprint.ts";
import { indexPage, libraryPages } from "./library-pages.ts";
import { mcpSchemasModule } from "./mcp-schemas.ts";
import { referencePage } from "./reference.ts";
import { routeTable, routeTypes, settingValues, withOpenFields } from "./route-types.ts";
import { schemaWorkerModule } from "./schema-worker.ts";
import { operationComments, readSources } from "./sources.ts";
import { toolTypes } from "./tool-types.ts";
import { bodyValidators, VALIDATOR_TYPES } from "./validators.ts";

const NOTICE = "Made by `npm run generate`. Do not edit.";
const fromContract = (code: string) =>
  `// ${NOTICE} Derived from Vercel's OpenAPI contract: see NOTICE.\n${code}`;
const fromDeclarations = (code: string) => `// ${NOTICE} Derived from src/operations.\n${code}`;
const pageFrom = (source: string, text: string) =>
  `> This page is generated from ${source} by \`npm run generate\`. Do not edit it.\n\n${text}`;

/** Every generated file, by its path in the repository. It needs no network and no clock. */
export async function generateOutputs(): Promise<Record<string, string>> {
  const contract = readPinnedContract();
  const open = withOpenFields(contract);
  const routes = allRoutes();
  const missing = fieldsNotInContract(contract, routes);
  if (missing.length > 0)
    throw new Error(`The contract lacks these declared fields:\n- ${missing.join("\n- ")}`);
  const types = toolTypes(operations, contract);
  const sources = readSources();
  return {
    "generated/routes.ts": fromContract(await routeTypes(open)),
    "generated/route-table.ts": fromContract(routeTable(contract)),
    "generated/setting-values.ts": fromContract(settingValues(contract)),
    "generated/validators.js": fromContract(await bodyValidators(open, routes)),
    "generated/validators.d.ts": fromContract(VALIDATOR_TYPES),
    "generated/footprint.ts": fromContract(footprintModule(contract)),
    "generated/catalog.ts": fromDeclarations(catalogModule(operations, contract)),
    "generated/mcp-schemas.ts": `// ${NOTICE} Derived from src/mcp.\n${mcpSchemasModule()}`,
    "generated/schema-worker.ts": `// ${NOTICE} Derived from src/gateway/apps/schemas/worker.ts and ajv: see NOTICE.\n${await schemaWorkerModule()}`,
    "generated/tools.ts": fromContract(types.shapes),
    "generated/methods.ts": fromDeclarations(types.methods),
    "docs/operations.md": pageFrom(
      "`src/operations`",
      referencePage(operations, contract, operationComments(sources)),
    ),
    "docs/reference/README.md": pageFrom("the package's entries", indexPage()),
    "docs/reference/commands.md": pageFrom("the command's own help", await commandsPage()),
    "docs/reference/errors.md": pageFrom("`scripts/generate/errors-page.ts`", errorsPage()),
    ...Object.fromEntries(
      libraryPages(sources).map(({ name, text }) => [
        `docs/reference/${name}.md`,
        pageFrom("the public types and their doc comments", text),
      ]),
    ),
  };
}

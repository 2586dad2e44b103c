// npm run pin -- [URL | file | npm:@vercel/sdk@VERSION]
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { allRoutes } from "../src/operations/index.ts";
import type { Contract } from "./contract/document.ts";
import { applyOverlay, readOverlay } from "./contract/overlay.ts";
import { readSource } from "./contract/source.ts";
import { extractStructure } from "./contract/structure.ts";
import { runScript } from "./run-script.ts";

const inOpenApi = (name: string) => new URL(`../openapi/${name}`, import.meta.url);
const writeJson = (name: string, data: unknown) =>
  writeFileSync(inOpenApi(name), `${JSON.stringify(data, null, 1)}\n`);

/** Where the routes are served and how they authenticate, which the drift check watches too. */
function accessOf({ servers, components }: { servers?: unknown; components: object }) {
  const securitySchemes = "securitySchemes" in components ? components.securitySchemes : undefined;
  return JSON.parse(
    JSON.stringify({ servers, securitySchemes }, (key, value) => (key === "description" ? undefined : value)),
  );
}

await runScript(async () => {
  const { bytes, source, version } = await readSource(process.argv[2] ?? "https://openapi.vercel.sh");
  const upstream: Contract = JSON.parse(new TextDecoder().decode(bytes));
  if (!/^3\.0\./.test(upstream?.openapi) || !upstream.paths)
    throw new Error(`${source} is not an OpenAPI 3.0 contract.`);

  const ids = allRoutes().map(({ id }) => id);
  const structure = extractStructure(upstream, ids);
  const { contract, stale } = await applyOverlay(structure, readOverlay(), ids);
  if (stale.length > 0) {
    throw new Error(
      `These overlay actions no longer apply. Remove or mend them, then pin again:\n- ${stale.join("\n- ")}`,
    );
  }

  const license = version ? "Apache-2.0" : (upstream.info.license?.name ?? "not stated by the source");
  const title = "Vercel's REST API: the structure of the routes that vercel-guard calls";
  const info = { title, version: upstream.info.version, license: { name: license } };
  const access = accessOf(upstream);
  const complete = ({ components, ...routes }: Contract) => ({
    ...routes,
    info,
    servers: access.servers,
    components: { ...components, securitySchemes: access.securitySchemes },
  });
  writeJson("vercel.json", complete(contract));
  // On one line: a new pin's changes are read in vercel.json.
  writeFileSync(inOpenApi("upstream.json"), `${JSON.stringify(complete(structure))}\n`);
  writeJson("pin.json", {
    source,
    version: version ?? upstream.info.version,
    sha256: createHash("sha256").update(bytes).digest("hex"),
    author: "Vercel, Inc.",
    license,
  });
  console.log(`Pinned ${ids.length} routes from ${source}. Next: npm run generate`);
});

import { readdirSync, readFileSync } from "node:fs";
import type { CatalogEntry, JsonSchema } from "../../src/client/catalog.ts";
import { entryAt, type Revision } from "../../src/client/revisions.ts";
import { differences } from "../../src/drift/catalog-review.ts";
import type { DeclaredOperation } from "../../src/operations/operation.ts";
import type { Contract } from "../contract/document.ts";
import { addressOfRoute, catalogEntry, hashOf, inCanonicalForm, reviewedFacts } from "./catalog.ts";

/** A catalog entry with its routes, as `openapi/releases` keeps it. */
type ReleasedTool = CatalogEntry & { routes: string[] };

export interface Release {
  readonly version: string;
  readonly tools: readonly ReleasedTool[];
}

export const RELEASES = new URL("../../openapi/releases/", import.meta.url);

/** From the oldest to the newest. */
export const readReleases = (): Release[] =>
  readdirSync(RELEASES)
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((file) => ({
      version: file.replace(/\.json$/, ""),
      tools: JSON.parse(readFileSync(new URL(file, RELEASES), "utf8")),
    }));

/** The tool as a release of today's code would have it. */
export const releasedTool = (operation: DeclaredOperation, contract: Contract): ReleasedTool =>
  JSON.parse(
    JSON.stringify({
      ...catalogEntry(operation, contract),
      routes: reviewedFacts(operation, contract).routes,
    }),
  );

interface Field {
  readonly schema: JsonSchema;
  readonly isRequired: boolean;
}

/** Every field by its path, as `Revision` spells one. */
function fieldsOf(schema: JsonSchema, prefix = ""): [string, Field][] {
  const inner = [schema.items ?? [], schema.anyOf ?? []].flat().flatMap((it) => fieldsOf(it, prefix));
  const own = Object.entries(schema.properties ?? {}).flatMap(([key, field]): [string, Field][] => [
    [prefix + key, { schema: field, isRequired: schema.required?.includes(key) ?? false }],
    ...fieldsOf(field, `${prefix}${key}.`),
  ]);
  return [...inner, ...own];
}

function compareFields(released: JsonSchema, today: JsonSchema) {
  const [before, after] = [new Map(fieldsOf(released)), fieldsOf(today)];
  // What lies inside a new field came with it.
  const hadParent = (path: string) => !path.includes(".") || before.has(path.replace(/\.[^.]+$/, ""));
  return {
    added: after.filter(([path]) => !before.has(path) && hadParent(path)),
    relaxed: after.filter(([path, field]) => before.get(path)?.isRequired && !field.isRequired),
  };
}

const pathsOf = (fields: [string, Field][]) => fields.map(([path]) => path);

/** What the operation has gained since the release, and each way in which it changed otherwise than by gaining. */
function compareWithRelease(
  released: ReleasedTool,
  release: string,
  operation: DeclaredOperation,
  contract: Contract,
) {
  const today = releasedTool(operation, contract);
  const input = compareFields(released.inputSchema, today.inputSchema);
  const output = compareFields(released.outputSchema, today.outputSchema);
  const uploads = operation.uploadRoute && addressOfRoute(operation.uploadRoute.id, contract);
  const revision: Revision = {
    release,
    hash: released.hash,
    laterArguments: pathsOf(input.added),
    requiredArguments: pathsOf(input.relaxed),
    laterFields: pathsOf(output.added),
    laterRoutes: today.routes.filter((address) => !released.routes.includes(address)),
    ...(uploads && !released.routes.includes(uploads) && { lacksBlobs: true }),
  };

  const reachedBy = (address: string) =>
    Object.entries(operation.routesByArgument ?? {})
      .filter(([, routes]) => routes?.some(({ id }) => addressOfRoute(id, contract) === address))
      .map(([argument]) => argument);
  const needsNewArgument = (address: string) =>
    reachedBy(address).length > 0 && reachedBy(address).every((it) => revision.laterArguments.includes(it));
  // This is the entry that users will get, so it must be the released one, down to its hash.
  const rebuilt = entryAt(today, revision);
  const hash = hashOf(inCanonicalForm(rebuilt));

  const faults = [
    ...pathsOf(input.added.filter(([, it]) => it.isRequired)).map(
      (path) => `the new argument ${path} is required`,
    ),
    ...pathsOf(input.added.filter(([, it]) => "default" in it.schema)).map(
      (path) => `the new argument ${path} has a default, which would change stored fingerprints`,
    ),
    ...pathsOf(output.added.filter(([, it]) => it.isRequired)).map(
      (path) => `the new result field ${path} is not optional, though stored results lack it`,
    ),
    ...revision.laterRoutes
      .filter((address) => address !== uploads && !needsNewArgument(address))
      .map((address) => `the new route ${address} is not in routesByArgument under a new argument alone`),
    ...differences(released, { ...rebuilt, hash }).map(
      ({ field, before, after }) => `${field} ${before} → ${after}`,
    ),
  ];
  return { revision, faults, isCurrent: released.hash === today.hash };
}

/** By tool, the released revisions before today's, oldest first. Throws unless every change since is additive. */
export function earlierRevisions(
  operations: readonly DeclaredOperation[],
  contract: Contract,
  releases: readonly Release[],
) {
  const byTool: Record<string, Revision[]> = {};
  const faults: string[] = [];
  for (const { version, tools } of releases) {
    for (const released of tools) {
      const operation = operations.find(({ name }) => name === released.name);
      const found = operation && compareWithRelease(released, version, operation, contract);
      faults.push(
        ...(found?.faults ?? ["the tool is gone"]).map((it) => `${released.name}, since ${version}: ${it}`),
      );
      const known = byTool[released.name] ?? [];
      if (found && !found.isCurrent && !known.some(({ hash }) => hash === released.hash))
        byTool[released.name] = [...known, found.revision];
    }
  }
  if (faults.length > 0)
    throw new Error(`A released tool may only gain. These changes would break it:\n- ${faults.join("\n- ")}`);
  return byTool;
}

export function revisionsModule(
  operations: readonly DeclaredOperation[],
  contract: Contract,
  releases: readonly Release[],
) {
  const json = (value: unknown) => JSON.stringify(value, null, 2);
  return `import type { Revision } from "../src/client/revisions.ts";

export const earlierRevisions: Readonly<Record<string, readonly Revision[] | undefined>> = ${json(earlierRevisions(operations, contract, releases))};

/** The tools of the first release. */
export const FIRST_TOOLS: readonly string[] = ${json(releases[0]?.tools.map(({ name }) => name))};
`;
}

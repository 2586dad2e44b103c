import { isPlainObject } from "../core/json.ts";
import type { CatalogEntry, JsonSchema, ObjectSchema } from "./catalog.ts";

/**
 * A tool as an earlier release had it, told by what was added since.
 * A path such as `deployments.errorMessage` passes through lists and nullable objects without naming them.
 */
export interface Revision {
  /** The first release that had it. */
  readonly release: string;
  readonly hash: string;
  readonly laterArguments: readonly string[];
  /** Arguments that were required then, and are optional now. */
  readonly requiredArguments: readonly string[];
  readonly laterFields: readonly string[];
  /** Such as `GET /v9/projects/{}`. */
  readonly laterRoutes: readonly string[];
  /** Set if it lacks the route that takes a Blob. */
  readonly lacksBlobs?: true;
}

/** Calls `visit` with each object that `path` leads to, and the path's last key. */
function visitPath(
  data: unknown,
  path: string,
  visit: (holder: Record<string, unknown>, key: string) => void,
) {
  const [key = "", ...rest] = path.split(".");
  for (const holder of [data].flat().filter(isPlainObject)) {
    if (rest.length === 0) visit(holder, key);
    else visitPath(holder[key], rest.join("."), visit);
  }
}

/** The first of `paths` at which some value passes `test`. */
export function findPath(data: unknown, paths: readonly string[], test: (value: unknown) => boolean) {
  return paths.find((path) => {
    let passes = false;
    visitPath(data, path, (holder, key) => {
      passes ||= test(holder[key]);
    });
    return passes;
  });
}

/** Takes out of a fresh result the fields that the revision lacks. */
export function dropLaterFields(result: unknown, revision: Revision | undefined): unknown {
  for (const path of revision?.laterFields ?? [])
    visitPath(result, path, (holder, key) => delete holder[key]);
  return result;
}

/** Calls `edit` with each object schema that `path` leads to, and the path's last key. */
function editSchema(schema: JsonSchema, path: string, edit: (holder: JsonSchema, key: string) => void): void {
  const [key = "", ...rest] = path.split(".");
  for (const inner of [schema.items ?? [], schema.anyOf ?? []].flat()) editSchema(inner, path, edit);
  const field = schema.properties?.[key];
  if (field && rest.length === 0) edit(schema, key);
  else if (field) editSchema(field, rest.join("."), edit);
}

function schemaWithout(today: ObjectSchema, later: readonly string[], required: readonly string[] = []) {
  const schema = structuredClone(today);
  for (const path of later) editSchema(schema, path, (holder, key) => delete holder.properties?.[key]);
  for (const path of required) {
    editSchema(schema, path, (holder, key) => {
      holder.required = Object.keys(holder.properties ?? {}).filter(
        (name) => name === key || holder.required?.includes(name),
      );
    });
  }
  return schema;
}

type Reviewed = Pick<CatalogEntry, "inputSchema" | "outputSchema" | "hash"> & { routes?: readonly string[] };

/** The revision's schemas, routes and hash, with today's prose, which no review covers. */
export const entryAt = <Entry extends Reviewed>(today: Entry, revision: Revision): Entry => ({
  ...today,
  inputSchema: schemaWithout(today.inputSchema, revision.laterArguments, revision.requiredArguments),
  outputSchema: schemaWithout(today.outputSchema, revision.laterFields),
  hash: revision.hash,
  ...(today.routes && { routes: today.routes.filter((address) => !revision.laterRoutes.includes(address)) }),
});

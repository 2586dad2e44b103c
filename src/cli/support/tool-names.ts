import { type CatalogEntry, catalog } from "../../client/catalog.ts";
import { methodName } from "../../operations/operation.ts";

/** A tool as a person may type it: `vercel_get_project`, `get_project` or `getProject`. */
export const entryNamed = (typed: string): CatalogEntry | undefined =>
  catalog.find(({ name }) => [name, name.replace("vercel_", ""), methodName(name)].includes(typed));

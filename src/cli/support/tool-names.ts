import { type CatalogEntry, catalog } from "../../client/catalog.ts";
import { didYouMean } from "../../core/nearest.ts";
import { methodName } from "../../operations/operation.ts";

/** A tool as a person may type it: `vercel_get_project`, `get_project` or `getProject`. */
export const entryNamed = (typed: string): CatalogEntry | undefined =>
  catalog.find(({ name }) => [name, name.replace("vercel_", ""), methodName(name)].includes(typed));

/** A sentence that names the tool which was most likely meant, or nothing. The prefix would make all of them alike. */
export const toolMeant = (typed: string): string =>
  didYouMean(
    typed.replace(/^vercel_/, ""),
    catalog.map(({ name }) => name.replace("vercel_", "")),
  );

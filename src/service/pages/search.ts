// Searching and paging a list that can grow long.
import { html } from "hono/html";
import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import { pageFields } from "../../gateway/paging.ts";
import { PAGE_SIZE } from "./page.ts";
import { button, type Html, input } from "./parts.ts";

export function pageAt(cursor: string | undefined, limit = PAGE_SIZE) {
  if (z.safeParse(pageFields.cursor, cursor).success) return { limit, cursor };
  throw new VercelGuardError("vercel_arguments_invalid", "This address names no page of the list.");
}

/** A test of whether each word of the search is in one of a row's texts, in any letter case. */
export function matching(search = ""): (...texts: (string | null)[]) => boolean {
  const words = search.toLowerCase().split(/\s+/);
  return (...texts) => {
    const row = texts.join(" ").toLowerCase();
    return words.every((word) => row.includes(word));
  };
}

export const searchForm = (path: string, search: string | undefined, placeholder: string): Html =>
  html`<form method="get" action="${path}" role="search" class="row search">
    ${input("Search", "search", { value: search, placeholder })}${button("Search")}
    ${search && html`<a class="button" href="${path}">Show all</a>`}
  </form>`;

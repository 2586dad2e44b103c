import * as z from "zod/mini";
import type {
  Deployment,
  ListDeploymentsArguments,
  ListDeploymentsResult,
  ListDomainsArguments,
  ListDomainsResult,
  ListedDomain,
  ListProjectsArguments,
  ListProjectsResult,
  Project,
} from "../../generated/tools.ts";
import { parseCallOptions } from "../client/options.ts";
import type { CallOptions } from "../client/types.ts";
import { check } from "../core/check.ts";
import { VercelGuardError } from "../core/error.ts";
import { LARGEST_PAGE } from "../operations/paging.ts";

type List<Args, Result> = (args: Args, options?: CallOptions) => Promise<Result>;
type Page = ListProjectsResult | ListDeploymentsResult | ListDomainsResult;
type Row = Project | Deployment | ListedDomain;
type RowOf<Result> = Result extends ListProjectsResult ? Project : Deployment;

// The list itself checks its arguments.
const pageArguments = z.lazy(() =>
  z.looseObject({ limit: z.optional(z.unknown()), cursor: z.optional(z.unknown()) }),
);

const notAList = () =>
  new VercelGuardError(
    "vercel_arguments_invalid",
    "paginate takes the method listProjects, listDeployments or listDomains itself, not a call of it.",
  );

function rowsOf(page: Page): Row[] {
  if ("projects" in page) return page.projects;
  if ("deployments" in page) return page.deployments;
  if ("domains" in page) return page.domains;
  throw notAList();
}

/**
 * Every row of a list, once. A page is asked for when the one before is used up, so `break` costs nothing more.
 * `limit` is the size of a page, 100 by default. Vercel gives no snapshot: a row that is created or updated
 * meanwhile can move to a page that has been read.
 */
export function paginate<Result extends Page>(
  // No other overload takes a list alone, so this text is the whole of the compiler's error.
  this: Result extends ListDomainsResult
    ? "listDomains needs { projectId } as paginate's second argument"
    : unknown,
  list: List<ListProjectsArguments, Result>,
): AsyncGenerator<RowOf<Result>, void, undefined>;
export function paginate(
  list: List<ListProjectsArguments, ListProjectsResult>,
  args: ListProjectsArguments | undefined,
  options?: CallOptions,
): AsyncGenerator<Project, void, undefined>;
export function paginate(
  list: List<ListDeploymentsArguments, ListDeploymentsResult>,
  args: ListDeploymentsArguments | undefined,
  options?: CallOptions,
): AsyncGenerator<Deployment, void, undefined>;
export function paginate(
  list: List<ListDomainsArguments, ListDomainsResult>,
  args: ListDomainsArguments,
  options?: CallOptions,
): AsyncGenerator<ListedDomain, void, undefined>;
export async function* paginate<Args extends object>(
  list: List<Args, Page>,
  args?: Args,
  options?: CallOptions,
): AsyncGenerator<Row, void, undefined> {
  if (typeof list !== "function") throw notAList();
  const { signal } = parseCallOptions(options);
  const given = check(
    pageArguments,
    args ?? {},
    "vercel_arguments_invalid",
    "Invalid arguments for paginate",
  );
  const { limit = LARGEST_PAGE } = given;
  let { cursor } = given;
  const cursors = new Set<unknown>();
  // Rows move between pages as they change. Only their ids are kept.
  const seen = new Set<string>();
  do {
    if (cursors.has(cursor)) {
      throw new VercelGuardError(
        "vercel_invalid_response",
        `Vercel gave the same cursor twice, so the list is incomplete after ${seen.size} rows. Try again.`,
      );
    }
    cursors.add(cursor);
    const page: Page = await list(Object.assign({}, args, { limit, cursor }), { signal });
    for (const row of rowsOf(page)) {
      if (signal?.aborted) throw new VercelGuardError("vercel_aborted", "The listing was aborted.");
      const id = "id" in row ? row.id : row.name;
      if (seen.has(id)) continue;
      seen.add(id);
      yield row;
    }
    cursor = page.nextCursor;
  } while (cursor);
}

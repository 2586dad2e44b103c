import { type Command, InvalidArgumentError, Option } from "commander";
import * as z from "zod/mini";
import { isTool } from "../../client/tools.ts";
import type { TenantAdmin } from "../../gateway/admin.ts";
import { peopleOf } from "../../gateway/audit.ts";
import { CSV_HEADER, toCsvLine } from "../../gateway/audit-csv.ts";
import { shownTime } from "../../gateway/plans/describe.ts";
import type { PageOptions } from "../../gateway/types.ts";
import type { AuditEntry, AuditFilter } from "../../store/store.ts";
import {
  cell,
  printPage,
  type StoreFlags,
  withAdmin,
  withPageFlags,
  withStoreFlags,
} from "../support/admin.ts";
import { note, printJson, printLines } from "../support/terminal.ts";

const MAX_LIMIT = 100;

const EXAMPLES = `
In CSV, an apostrophe stands before each cell that a spreadsheet might take for a formula, a number or a date.
NDJSON has the exact values.

Examples:
  vercel-guard audit --resource STRIPE_KEY --outcome applied --since 2026-01-27 --until 2026-01-28
  vercel-guard audit --store guard.db --plan plan_…
  vercel-guard audit --event call.refused --since 2026-01-31 --json
  vercel-guard audit --after 1200 --all --format ndjson
  vercel-guard audit --approver dana --all --format csv > audit.csv`;

// A time without a zone would be read as local, while every time that is printed is UTC.
const isoTime = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

function parseTime(typed: string): number {
  if (isoTime.safeParse(typed).success) return Date.parse(typed);
  throw new InvalidArgumentError(
    "Give a day in UTC, as 2026-01-31, or a time with its zone, as 2026-01-31T09:30:00Z.",
  );
}

function parseSequence(typed: string): number {
  if (/^\d{1,15}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("Give the sequence of the last entry that you have, or 0 for the start.");
}

/** Vercel's tools may be named without their prefix, unless an app has a tool of that name, as Linear has `get_project`. */
async function resolveTool(admin: TenantAdmin, { tool, connection }: Flags): Promise<string | undefined> {
  const prefixed = `vercel_${tool}`;
  if (!isTool(prefixed)) return tool;
  const { entries } = await admin.audit({ tool, connectionId: connection, limit: 1 });
  if (entries.length === 0) return prefixed;
  note(`${tool} is an app's tool here. For Vercel's, use --tool ${prefixed}`, "dim");
  return tool;
}

function toRow(entry: AuditEntry): string[] {
  const { at, event, userId, tool, projectId, resource, planId, outcome, code } = entry;
  const { actor, decidedBy } = peopleOf(entry);
  const cells = [event, actor, userId, tool, projectId, resource, planId, outcome, code, decidedBy];
  return [shownTime(at), ...cells.map(cell)];
}

const HEADER = [
  "TIME",
  "EVENT",
  "ACTOR",
  "FOR",
  "TOOL",
  "PROJECT",
  "RESOURCE",
  "PLAN",
  "OUTCOME",
  "CODE",
  "DECIDED BY",
];

const FORMATS = {
  ndjson: { header: [], toLine: (entry: AuditEntry) => JSON.stringify(entry) },
  csv: { header: [CSV_HEADER], toLine: toCsvLine },
};

type Flags = StoreFlags &
  AuditFilter &
  PageOptions &
  Partial<Record<"plan" | "connection" | "user" | "project" | "approver", string>> & {
    after?: number;
    all?: boolean;
    format?: keyof typeof FORMATS;
  };

async function* readPages(admin: TenantAdmin, flags: Flags) {
  const { store: _store, tenant: _tenant, json: _json, format: _format, all, ...query } = flags;
  const { plan: planId, connection: connectionId, user: userId, project: projectId, ...filter } = query;
  const limit = all ? MAX_LIMIT : filter.limit;
  for (let { cursor } = filter; ; ) {
    const page = await admin.audit({ ...filter, planId, connectionId, userId, projectId, limit, cursor });
    yield page;
    if (!all || page.nextCursor === null) return;
    cursor = page.nextCursor;
  }
}

async function audit(admin: TenantAdmin, flags: Flags) {
  const { tenant, json, project, after } = flags;
  const format = flags.format && FORMATS[flags.format];
  const entries: AuditEntry[] = [];
  let nextCursor: string | null = null;
  let header = format?.header ?? [];
  let isEmpty = true;
  const tool = await resolveTool(admin, flags);
  for await (const page of readPages(admin, { ...flags, tool })) {
    nextCursor = page.nextCursor;
    isEmpty &&= page.entries.length === 0;
    // A format is written page by page, so that an audit of any length fits in memory.
    if (!format) entries.push(...page.entries);
    else if (!(await printLines([...header, ...page.entries.map(format.toLine)]))) return;
    header = [];
  }
  if (json) printJson({ entries, nextCursor });
  else if (!format) printPage(tenant, HEADER, entries.map(toRow), null);
  if (nextCursor !== null && !json) {
    const more = after === undefined ? "older" : "newer";
    note(`For ${more} ones, add --cursor ${nextCursor} or --all`, "dim");
  }
  if (isEmpty && project?.startsWith("prj_") === false) {
    note("--project takes the project's id (prj_…), not its name.");
  }
}

export function register(program: Command): void {
  withPageFlags(withStoreFlags(program.command("audit")))
    .description("list the gateway's decisions and their outcomes, newest first")
    .option("--event <name>", "such as call.refused or plan.approved")
    .option("--actor <name>", "only this actor")
    .option("--tool <name>", "only this tool")
    .option("--user <id>", "only what was done for this person")
    .option("--approver <name>", "only what this person decided, and the calls under their approvals")
    .option("--project <id>", "only this project, by its id")
    .option("--resource <name>", "only this variable's key, domain or deployment id")
    .option("--outcome <outcome>", "one of applied, rejected, not_sent and unknown")
    .option("--plan <id>", "only this plan")
    .option("--connection <id>", "only this connection")
    .option("--since <time>", "at or after this day or time", parseTime)
    .option("--until <time>", "before this day or time", parseTime)
    .option(
      "--after <sequence>",
      "only later entries, oldest first and with none skipped; 0 is the start",
      parseSequence,
    )
    .addOption(new Option("--all", "every entry that matches, not one page").conflicts("limit"))
    .addOption(
      new Option("--format <format>", "one line for each entry, for a collector or a spreadsheet")
        .choices(Object.keys(FORMATS))
        .conflicts("json"),
    )
    .addHelpText("after", EXAMPLES)
    .action((flags: Flags) => withAdmin(flags, (admin) => audit(admin, flags)));
}

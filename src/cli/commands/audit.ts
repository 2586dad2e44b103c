import { type Command, InvalidArgumentError } from "commander";
import * as z from "zod/mini";
import { peopleOf } from "../../gateway/audit.ts";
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
import { note, printJson } from "../support/terminal.ts";

const EXAMPLES = `
Examples:
  vercel-guard audit --resource STRIPE_KEY --outcome applied --since 2026-01-27 --until 2026-01-28
  vercel-guard audit --store guard.db --plan plan_…
  vercel-guard audit --event call.refused --since 2026-01-31 --json`;

// A time without a zone would be read as local, while every time that is printed is UTC.
const isoTime = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

function parseTime(typed: string): number {
  if (isoTime.safeParse(typed).success) return Date.parse(typed);
  throw new InvalidArgumentError(
    "Give a day in UTC, as 2026-01-31, or a time with its zone, as 2026-01-31T09:30:00Z.",
  );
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

type Flags = StoreFlags &
  AuditFilter &
  PageOptions &
  Partial<Record<"plan" | "connection" | "user" | "project", string>>;

function audit(flags: Flags) {
  const { store: _store, tenant, json, plan, connection, user, project, ...filter } = flags;
  return withAdmin(flags, async (admin) => {
    const page = await admin.audit({
      ...filter,
      planId: plan,
      connectionId: connection,
      userId: user,
      projectId: project,
    });
    if (json) printJson(page);
    else printPage(tenant, HEADER, page.entries.map(toRow), page.nextCursor);
    if (page.entries.length === 0 && project?.startsWith("prj_") === false) {
      note("--project takes the project's id (prj_…), not its name.");
    }
  });
}

export function register(program: Command): void {
  withPageFlags(withStoreFlags(program.command("audit")))
    .description("list the gateway's decisions and their outcomes, newest first")
    .option("--event <name>", "such as call.refused or plan.approved")
    .option("--actor <name>", "only this actor")
    .option("--tool <name>", "only this tool", (typed) => typed.replace(/^(vercel_)?/, "vercel_"))
    .option("--user <id>", "only what was done for this person")
    .option("--project <id>", "only this project, by its id")
    .option("--resource <name>", "only this variable's key, domain or deployment id")
    .option("--outcome <outcome>", "one of applied, rejected, not_sent and unknown")
    .option("--plan <id>", "only this plan")
    .option("--connection <id>", "only this connection")
    .option("--since <time>", "at or after this day or time", parseTime)
    .option("--until <time>", "before this day or time", parseTime)
    .addHelpText("after", EXAMPLES)
    .action(audit);
}

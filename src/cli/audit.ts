import { type Command, InvalidArgumentError } from "commander";
import * as z from "zod/mini";
import { shownName, shownTime } from "../gateway/plans/describe.ts";
import type { PageOptions } from "../gateway/types.ts";
import type { AuditEntry, AuditFilter } from "../store/store.ts";
import { printPage, type StoreFlags, withAdmin, withPageFlags, withStoreFlags } from "./admin.ts";
import { printJson } from "./terminal.ts";

const EXAMPLES = `
Examples:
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

const cell = (text: unknown) => (typeof text === "string" ? shownName(text) : "-");

// The actor of an approval or a stop is the plan's agent, which must not read as the one who decided.
const toRow = ({ at, event, actor, tool, planId, outcome, code, detail }: AuditEntry) => [
  shownTime(at),
  ...[event, actor, tool, planId, outcome, code, detail?.approver ?? detail?.by].map(cell),
];

type Flags = StoreFlags & AuditFilter & PageOptions & { plan?: string; connection?: string };

function audit(flags: Flags) {
  const { event, actor, tool, since, until, limit, cursor, plan: planId, connection: connectionId } = flags;
  return withAdmin(flags, async (admin) => {
    const page = await admin.audit({ event, actor, tool, since, until, limit, cursor, planId, connectionId });
    const header = ["TIME", "EVENT", "ACTOR", "TOOL", "PLAN", "OUTCOME", "CODE", "DECIDED BY"];
    if (flags.json) printJson(page);
    else printPage(flags.tenant, header, page.entries.map(toRow), page.nextCursor);
  });
}

export function register(program: Command): void {
  withPageFlags(withStoreFlags(program.command("audit")))
    .description("list the gateway's decisions and their outcomes, newest first")
    .option("--event <name>", "such as call.refused or plan.approved")
    .option("--actor <name>", "only this actor")
    .option("--tool <name>", "only this tool", (typed) => typed.replace(/^(vercel_)?/, "vercel_"))
    .option("--plan <id>", "only this plan")
    .option("--connection <id>", "only this connection")
    .option("--since <time>", "at or after this day or time", parseTime)
    .option("--until <time>", "before this day or time", parseTime)
    .addHelpText("after", EXAMPLES)
    .action(audit);
}

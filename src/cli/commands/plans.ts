import { type Command, Option } from "commander";
import { VercelGuardError } from "../../core/error.ts";
import { describeForTerminal, quoted, shownName, shownTime } from "../../gateway/plans/describe.ts";
import { assertStatus, STATUSES } from "../../gateway/plans/record.ts";
import type { Plan, PlanFilter } from "../../gateway/plans/types.ts";
import type { PageOptions } from "../../gateway/types.ts";
import { printPage, type StoreFlags, withAdmin, withPageFlags, withStoreFlags } from "../support/admin.ts";
import { EXIT, ifResultIsLost } from "../support/exit.ts";
import { setting } from "../support/settings.ts";
import { confirm, note, print, printJson } from "../support/terminal.ts";

const EXAMPLES = `
Your own store is vercel-guard/guard.db in XDG_STATE_HOME, or else in ~/.local/state. Its key file is
<store>.key for SQLite, and postgres.key in that folder for PostgreSQL.

Examples:
  vercel-guard plans list --status awaiting_approval
  vercel-guard plans show plan_… --store guard.db
  vercel-guard plans approve plan_… --store guard.db --approver dana`;

const currentUser = () => setting("USER") ?? setting("USERNAME") ?? "operator";

const toRow = ({ id, status, actor, actorLabel, tasks, createdAt, intent }: Plan) => [
  id,
  status,
  shownName(actorLabel ?? actor),
  tasks.some(({ production }) => production) ? "YES" : "no",
  shownTime(createdAt),
  quoted(intent.length > 60 ? `${intent.slice(0, 59)}…` : intent),
];

function list(flags: StoreFlags & PlanFilter & PageOptions) {
  const { status, actor, limit, cursor } = flags;
  return withAdmin(flags, async (admin) => {
    const page = await admin.listPlans({ status, actor, limit, cursor });
    const header = ["PLAN", "STATUS", "ACTOR", "PRODUCTION", "PROPOSED", "INTENT"];
    if (flags.json) printJson(page);
    else printPage(flags.tenant, header, page.plans.map(toRow), page.nextCursor);
  });
}

function show(planId: string, flags: StoreFlags) {
  return withAdmin(flags, async (admin) => {
    const plan = await admin.getPlan(planId);
    if (flags.json) printJson(plan);
    else print(describeForTerminal(plan));
  });
}

function approve(planId: string, flags: StoreFlags & { approver?: string; yes?: boolean }) {
  return withAdmin(flags, async (admin) => {
    const waiting = await admin.getPlan(planId);
    assertStatus(waiting, "awaiting_approval");
    note(`${describeForTerminal(waiting)}\n`);
    if (!flags.yes && !(await confirm("Approve this plan?"))) {
      throw new VercelGuardError("vercel_aborted", "The plan was not approved.");
    }
    const plan = await admin.approvePlan(planId, { approver: flags.approver ?? currentUser() });
    ifResultIsLost(EXIT.inspect);
    if (flags.json) printJson(plan);
    else print(`${plan.id} is active until ${shownTime(plan.expiresAt)}.`);
  });
}

function stop(planId: string, flags: StoreFlags & { by?: string; reason?: string }) {
  return withAdmin(flags, async (admin) => {
    const plan = await admin.stopPlan(planId, { by: flags.by ?? currentUser(), reason: flags.reason });
    ifResultIsLost(EXIT.inspect);
    if (flags.json) printJson(plan);
    else print(`${plan.id} is ${plan.status}. No new call can start under it.`);
  });
}

export function register(program: Command): void {
  const plans = program
    .command("plans")
    .description("list, show, approve or stop an agent's plans")
    .addHelpText("after", EXAMPLES);
  const subcommand = (usage: string, description: string) =>
    withStoreFlags(plans.command(usage).description(description));

  withPageFlags(subcommand("list", "list plans, newest first"))
    .addOption(new Option("--status <status>", "only plans in this state").choices(STATUSES))
    .option("--actor <name>", "only this actor's plans")
    .action(list);
  subcommand("show <plan>", "show what a plan asks for").action(show);
  subcommand("approve <plan>", "show a plan, ask, and approve it")
    .option("--approver <name>", "who approves (default: your user name)")
    .option("-y, --yes", "do not ask; it is needed without a terminal")
    .action(approve);
  subcommand("stop <plan>", "end a plan, whether it is waiting or active")
    .option("--by <name>", "who stops it (default: your user name)")
    .option("--reason <text>", "why, for the agent to read")
    .action(stop);
}

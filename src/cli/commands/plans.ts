import { type Command, Option } from "commander";
import { VercelGuardError } from "../../core/error.ts";
import type { TenantAdmin } from "../../gateway/admin.ts";
import { assertUndecided } from "../../gateway/plans/decide.ts";
import { describeForTerminal, shownTime } from "../../gateway/plans/describe.ts";
import { quoted, shownName, visibleText } from "../../gateway/plans/quoting.ts";
import { STATUSES } from "../../gateway/plans/schema.ts";
import type { Plan, PlanFile, PlanFilter, PlanSummary } from "../../gateway/plans/types.ts";
import { describeOutcome, WHY_HIDDEN } from "../../gateway/plans/wording.ts";
import { cannotRun } from "../../gateway/runs/approve.ts";
import type { PageOptions } from "../../gateway/types.ts";
import { printPage, type StoreFlags, withAdmin, withPageFlags, withStoreFlags } from "../support/admin.ts";
import { EXIT, ifResultIsLost } from "../support/exit.ts";
import { currentUser } from "../support/settings.ts";
import { confirm, note, print, printJson } from "../support/terminal.ts";

const EXAMPLES = `
Your own store is vercel-guard/guard.db in XDG_STATE_HOME, or else in ~/.local/state. Its key file is
<store>.key for SQLite, and postgres.key in that folder for PostgreSQL.

approve --run waits for every step and build, and exits 0 only if all succeed. For a connection with a tokenRef, it
uses VERCEL_TOKEN. If it is interrupted, the same command goes on from where it was, and so does a running service.

Examples:
  vercel-guard plans list --status awaiting_approval
  vercel-guard plans show plan_… --store guard.db
  vercel-guard plans approve plan_… --store guard.db --approver dana --run`;

const toRow = ({ id, status, declined, actor, actorLabel, tasks, createdAt, intent }: PlanSummary) => [
  id,
  declined ? "declined" : status,
  shownName(actorLabel ?? actor),
  tasks.some(({ production }) => production) ? "YES" : "no",
  shownTime(createdAt),
  quoted(intent.length > 60 ? `${intent.slice(0, 59)}…` : intent),
];

function list(flags: StoreFlags & PlanFilter & PageOptions) {
  const { status, actor, limit, cursor } = flags;
  return withAdmin(flags, async (admin) => {
    const query = { status, actor, limit, cursor };
    if (flags.json) return printJson(await admin.listPlans(query));
    const page = await admin.listPlanSummaries(query);
    const header = ["PLAN", "STATUS", "ACTOR", "PRODUCTION", "PROPOSED", "INTENT"];
    printPage(flags.tenant, header, page.plans.map(toRow), page.nextCursor);
  });
}

/** Each line of a file starts with a bar, so that none can pass for ours. */
function describeContent({ taskId, file, text, hidden }: PlanFile): string {
  // The other reasons hold for all files of the task, which the plan's own text lists.
  if (hidden && hidden !== "binary") return `The files of ${taskId}: ${WHY_HIDDEN[hidden]}`;
  const heading = `${taskId} ${quoted(file)}:`;
  if (hidden) return `${heading} ${WHY_HIDDEN[hidden]}`;
  const lines = visibleText(text ?? "")
    .replace(/\n$/, "")
    .split("\n");
  return [heading, ...lines.map((line) => `  | ${line}`)].join("\n");
}

/** The files come first, so that no amount of them pushes what the plan does off the screen. */
const describeWhole = (plan: Plan, files: PlanFile[]): string =>
  [...new Set(files.map(describeContent)), ...(files.length > 0 ? [""] : []), describeForTerminal(plan)].join(
    "\n",
  );

function show(planId: string, flags: StoreFlags) {
  return withAdmin(flags, async (admin) => {
    const plan = await admin.getPlan(planId);
    const files = await admin.getPlanFiles(planId);
    if (flags.json) printJson({ ...plan, ...(files.length > 0 && { files }) });
    else print(describeWhole(plan, files));
  });
}

type ApproveFlags = StoreFlags & { approver?: string; yes?: boolean; run?: boolean };

async function askFirst(admin: TenantAdmin, plan: Plan, { yes, run }: ApproveFlags): Promise<void> {
  assertUndecided(plan);
  if (run && !plan.canRun) throw cannotRun(plan.id);
  note(`${describeWhole(plan, await admin.getPlanFiles(plan.id))}\n`);
  if (yes || (await confirm(run ? "Approve this plan, and run it now?" : "Approve this plan?"))) return;
  throw new VercelGuardError("vercel_aborted", "The plan was not approved.");
}

function approve(planId: string, flags: ApproveFlags) {
  const { approver = currentUser(), run } = flags;
  return withAdmin(flags, async (admin) => {
    const before = await admin.getPlan(planId);
    const isResumed = run && before.run && before.status === "active";
    if (!isResumed) await askFirst(admin, before, flags);
    if (run) note("Running. This waits for every step, and for each build.", "dim");
    const plan = await admin.approvePlan(planId, { approver, run });
    ifResultIsLost(EXIT.inspect);
    if (flags.json) return printJson(plan);
    if (!run) return print(`${plan.id} is active until ${shownTime(plan.expiresAt)}.`);
    const steps = plan.tasks.map((task, index) => `${index + 1}. ${describeOutcome(task)}`);
    print([`${plan.id} is completed.`, ...steps].join("\n"));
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
  subcommand(
    "show <plan>",
    "show what a plan asks for, the text of its files, and what became of each step",
  ).action(show);
  subcommand("approve <plan>", "show a plan, ask, and approve it")
    .option("--approver <name>", "who approves (default: your user name)")
    .option("-y, --yes", "do not ask; it is needed without a terminal")
    .option("--run", "also make its exact calls, in order, as its agent")
    .action(approve);
  subcommand("stop <plan>", "end a plan, whether it is waiting or active")
    .option("--by <name>", "who stops it (default: your user name)")
    .option("--reason <text>", "why, for the agent to read")
    .action(stop);
}

import { createHash } from "node:crypto";
import { html } from "hono/html";
import { VercelGuardError } from "../../core/error.ts";
import { describeForTerminal } from "../../gateway/plans/describe.ts";
import { operationOf } from "../../gateway/plans/grant.ts";
import type { PlanSummary, PlanTask } from "../../gateway/plans/types.ts";
import { planPath } from "../options.ts";
import { auditTable } from "./audit.ts";
import { shortId } from "./audit-search.ts";
import { approverOf, decisionForms, decisions, stopForm } from "./decisions.ts";
import { livePart, liveState, offered, polled } from "./live.ts";
import { PAGE_SIZE, type Page, type Visit } from "./page.ts";
import { code, disclosure, empty, type Html, linkTo, older, text } from "./parts.ts";
import { cardStyle, planHead } from "./plan-card.ts";
import { describeState, planState, timeLeft } from "./plan-state.ts";
import { planSteps } from "./plan-steps.ts";

/** Such a task is bounded by its limits alone, so they are shown unasked. */
const hasOpenLimits = ({ app, call }: PlanTask) => !app && !call;

/** The step lists every file, which the terminal's text would repeat in part. */
function withoutFiles(task: PlanTask): PlanTask {
  if (!task.call) return task;
  const { roles } = operationOf(task.call.tool);
  const args = Object.entries(task.call.arguments).map(([name, value]) => [
    name,
    roles[name] === "files" ? "as listed above" : value,
  ]);
  return { ...task, call: { ...task.call, arguments: Object.fromEntries(args) } };
}

/** Undefined if there is no such plan. */
export const findSummary = ({ admin }: Visit, planId: string): Promise<PlanSummary | undefined> =>
  admin.getPlanSummary(planId).catch((error: unknown) => {
    if (error instanceof VercelGuardError && error.code === "vercel_plan_invalid") return undefined;
    throw error;
  });

/** The plan that the person has just decided, so that they see how it goes while they read the next. */
const decidedBefore = (
  plan: PlanSummary,
): Html => html`<aside class="card decided" aria-label="Your last decision">
  <div class="step"><span>You ${plan.declined ? "declined" : "approved"} <a href="${planPath(plan.id)}"><q>${text(plan.intent)}</q></a></span>${liveState(plan.id, planState(plan))}</div>
</aside>`;

export const planPage: Page = {
  path: "/plans/:planId",
  role: "approver",
  actions: decisions,
  async view(visit) {
    const { admin, person, form } = visit;
    const { planId = "", after, seen } = visit.parameters;
    const summary = await findSummary(visit, planId);
    if (!summary)
      throw new VercelGuardError(
        "vercel_not_found",
        "There is no such plan here. It may have been pruned, or belong to another tenant.",
      );
    const other = after === undefined || after === planId ? undefined : await findSummary(visit, after);
    // A link must not make the page claim a decision that this person never made.
    const decided =
      other && (other.declined ? other.endedBy : other.approvedBy) === person.name ? other : undefined;
    const [newest] = (await admin.audit({ planId, limit: 1 })).entries;
    const version = createHash("sha256")
      .update(JSON.stringify([summary, decided, timeLeft(summary), newest?.sequence]))
      .digest("base64url");
    if (seen === version) return "unchanged";

    const isPoll = seen !== undefined;
    const reader = approverOf(person);
    const [plan, files, { entries, nextCursor }] = await Promise.all([
      admin.getPlan(planId, reader),
      // The script leaves the files as they are, so a poll does not read them. Nor does it get the buttons, or a
      // link to its address would have a plan approved with its files unseen.
      isPoll ? [] : admin.getPlanFiles(planId, reader),
      admin.audit({ planId, limit: PAGE_SIZE }),
    ]);
    const isWaiting = summary.status === "awaiting_approval";
    const [, tone] = planState(summary);
    const history = [
      entries.length > 0
        ? auditTable(entries, { linksPlans: false })
        : empty("No history.", "Its entries were pruned."),
      older(nextCursor !== null && linkTo("/audit", { planId, cursor: nextCursor })),
    ];
    // Stop stands above all that grows while the plan runs, so that it stays under the finger.
    return {
      title: `${planState(summary)[0]}: plan ${shortId(planId)}`,
      content: html`${polled(version)}${decided && decidedBefore(decided)}
        <div class="heading"><h1>${decided ? "Next plan" : "Plan"} <small>${code(shortId(planId))}</small></h1><a class="button" href="/">All approvals</a></div>
        <article class="${cardStyle(summary)}" id="${planId}" data-card>
          ${planHead(summary, html`<h2><q>${text(plan.intent)}</q></h2>`, { Team: code(plan.teamId) })}
          <div id="stopping" data-slot>${summary.status === "active" && stopForm(planId, form)}</div>
          <div id="told" role="status" data-part>${!isWaiting && html`<p class="notice ${tone}">${text(describeState(summary))}</p>`}</div>
          ${planSteps(plan, summary, files)}
          ${disclosure("All limits and arguments", livePart("limits", html`<pre>${describeForTerminal({ ...plan, tasks: plan.tasks.map(withoutFiles) })}</pre>`), isWaiting && plan.tasks.some(hasOpenLimits))}
          ${isWaiting && offered(`decide-${planId}`, !isPoll && decisionForms(visit, plan), "decisions")}
        </article>
        <h2>History</h2>
        ${livePart("history", history, "stack")}`,
    };
  },
};

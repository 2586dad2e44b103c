import { html } from "hono/html";
import { settingName, settingValue } from "../../gateway/plans/describe-changes.ts";
import { effectsOf } from "../../gateway/plans/grant.ts";
import type {
  Plan,
  PlanCall,
  PlanChange,
  PlanFile,
  PlanSummary,
  TaskSummary,
} from "../../gateway/plans/types.ts";
import { describeEffect } from "../../gateway/plans/wording.ts";
import { callArguments } from "./call-arguments.ts";
import { livePart } from "./live.ts";
import { type Content, type Html, table, text } from "./parts.ts";
import { stepTitle } from "./plan-card.ts";
import { fileList } from "./plan-files.ts";
import { isStale, stepSentence, stepState } from "./plan-state.ts";

const isSetting = ({ field }: PlanChange) => field.startsWith("settings.");

const settingsTable = (settings: PlanChange[]) =>
  html`<p>For all later builds, production too:</p>${table(
    "Settings before and after",
    ["Setting", "Before", "After"],
    settings.map((it) => [
      settingName(it),
      html`<del>${text(settingValue(it.before))}</del>`,
      html`<ins>${text(settingValue(it.after))}</ins>`,
    ]),
  )}`;

/** Whether the step's sentences say all that matters. If not, its arguments follow them. */
const isToldInFull = (call: PlanCall, changes: PlanChange[]) =>
  effectsOf(call).createsDeployment ? changes.some(({ field }) => field === "source") : changes.length > 0;

/** The address comes from Vercel. It is a link only if it is a plain host. */
function address(url: string): Html {
  const host = url.replace(/^https:\/\//, "");
  return /^[\w.-]+$/.test(host) ? html`<a href="https://${host}" rel="noreferrer">${host}</a>` : text(url);
}

function outcomeNote(plan: PlanSummary, task: TaskSummary | undefined): Content {
  if (!task?.outcomeDetail) return undefined;
  const { url, settledBy } = task.outcomeDetail;
  // In these two cases the sentence is the reason, and the stored one tells an agent what to do.
  const reason =
    isStale(task) || (settledBy && task.outcome !== "failed") ? undefined : task.outcomeDetail.reason;
  if (task.outcome === "applied" && task.maxCalls === 1 && !url && !settledBy) return undefined;
  const [, tone] = stepState(plan, task) ?? [];
  return html`<div class="notice ${tone}">
    <p>${task.maxCalls === 1 ? "This step" : "Its last change"} ${stepSentence(task)}${settledBy && html`, as ${text(settledBy)} found`}.
      ${task.maxCalls !== 1 && `Calls made: ${task.calls}${task.maxCalls === null ? "" : ` of ${task.maxCalls}`}.`}</p>
    ${url && html`<p>${address(url)}</p>`}${reason && html`<p class="reason">${text(reason)}</p>`}
  </div>`;
}

/** The words are those of the terminal and the host's prompt. Only settings and files are laid out differently. */
export function planSteps(plan: Plan, summary: PlanSummary, files: PlanFile[]): Html {
  const steps = plan.tasks.map((task, index) => {
    const changes = task.changes ?? [];
    const settings = changes.filter(isSetting);
    const described = task.app ? task : { ...task, changes: changes.filter((it) => !isSetting(it)) };
    const [title = "", ...lines] = describeEffect(described, index, plan.createdAt).map((line) =>
      line.trim(),
    );
    const ownFiles = files.filter(({ taskId }) => taskId === task.id);
    return html`<li>
      ${stepTitle(summary, index, title)}
      ${livePart(`outcome-${index}`, outcomeNote(summary, summary.tasks[index]))}
      ${lines.map((line) => html`<p>${text(line)}</p>`)}${settings.length > 0 && settingsTable(settings)}
      ${task.call && !isToldInFull(task.call, changes) && callArguments(task.call)}
      ${ownFiles.length > 0 && fileList(ownFiles)}
    </li>`;
  });
  return html`<ol class="steps">${steps}</ol>`;
}

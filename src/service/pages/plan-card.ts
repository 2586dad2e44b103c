import { html } from "hono/html";
import { describeForTerminal } from "../../gateway/plans/describe.ts";
import { effectsOf } from "../../gateway/plans/grant.ts";
import type { Plan, PlanChange, PlanStatus, PlanTask } from "../../gateway/plans/types.ts";
import { describeEffect, settingName, settingValue } from "../../gateway/plans/wording.ts";
import { planPath } from "../options.ts";
import { warningsOf } from "../plan-facts.ts";
import type { Form } from "./page.ts";
import {
  badge,
  button,
  code,
  disclosure,
  facts,
  form,
  type Html,
  input,
  type Tone,
  table,
  text,
  time,
} from "./parts.ts";

const STATUSES: Record<PlanStatus, [label: string, tone: Tone]> = {
  awaiting_approval: ["Waiting", "warning"],
  active: ["Active", "good"],
  completed: ["Completed", "good"],
  failed: ["Failed", "danger"],
  stopped: ["Stopped", "plain"],
  replaced: ["Replaced", "plain"],
  expired: ["Expired", "plain"],
};

function timeLeft(expiresAt: number): string {
  const minutes = Math.floor((expiresAt - Date.now()) / 60_000);
  if (minutes < 1) return "less than a minute";
  if (minutes < 120) return `${minutes} minute${minutes === 1 ? "" : "s"}`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} hours` : `${Math.floor(minutes / (24 * 60))} days`;
}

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

function statusBadge({ status, calls, maxCalls }: Pick<PlanTask, "status" | "calls" | "maxCalls">): Html {
  if (status === "completed") return badge("Done", "good");
  return badge(
    calls === 0 ? "Not started" : `${calls}${maxCalls === null ? "" : ` of ${maxCalls}`} calls made`,
  );
}

/** The words are those of the terminal and the host's prompt. Only settings get a table instead. */
function step(plan: Plan, task: PlanTask, index: number): Html {
  const changes = task.changes ?? [];
  const settings = changes.filter(isSetting);
  const described = task.app ? task : { ...task, changes: changes.filter((it) => !isSetting(it)) };
  const [title = "", ...lines] = describeEffect(described, index, plan.createdAt).map((line) => line.trim());
  const hasBegun = plan.approvedAt !== null || plan.status === "active";
  return html`<li>
    <p class="step"><strong>${text(title)}</strong> ${hasBegun && statusBadge(task)}</p>
    ${lines.map((line) => html`<p>${text(line)}</p>`)}${settings.length > 0 && settingsTable(settings)}
  </li>`;
}

/** Whether the steps say all that matters. If not, the limits and arguments are shown unasked. */
function isToldInFull({ app, call, changes = [] }: PlanTask): boolean {
  if (!call) return app !== undefined;
  return effectsOf(call).createsDeployment
    ? changes.some(({ field }) => field === "source")
    : changes.length > 0;
}

function decisions({ id: planId, status }: Plan, posted: Form): Html | false {
  const withReason = (action: string, label: string) => {
    const value = posted.of(action, { planId }).get("reason");
    const reason = input("Reason, for the agent", "reason", {
      value,
      placeholder: "Optional",
      maxLength: 1000,
    });
    return form(action, { planId }, [reason, button(label, "danger")]);
  };
  if (status === "active") return html`<div class="decisions">${withReason("stop", "Stop")}</div>`;
  return (
    status === "awaiting_approval" &&
    html`<div class="decisions">${form("approve", { planId }, button("Approve", "primary"))}${withReason("decline", "Decline")}</div>`
  );
}

const byWhom = (at: number | null, by: string | null) =>
  at !== null && html`${time(at)}${by !== null && html` by ${text(by)}`}`;

/** The script finds it by `id`, and replaces it when `data-version` changes. */
export function planCard(plan: Plan, posted: Form, level: 2 | 3): Html {
  const { id, status, tasks, userId } = plan;
  const isWaiting = status === "awaiting_approval";
  const warnings = warningsOf(plan);
  const version = [status, ...tasks.map((task) => `${task.status} ${task.calls}`)].join();
  return html`<article class="card stack ${isWaiting && warnings.length > 0 && "risky"}" id="${id}" data-version="${version}">
    <p class="badges">${badge(...STATUSES[status])}${warnings.map((warning) => badge(warning, "danger"))}</p>
    <h${level}><a href="${planPath(id)}"><q>${text(plan.intent)}</q></a></h${level}>
    ${facts({
      "Asked by": text(plan.actorLabel ?? plan.actor),
      For: userId !== undefined && text(userId),
      Connection: code(plan.connectionId),
      Team: code(plan.teamId),
      App: code(plan.app?.service),
      "Time left":
        (isWaiting || status === "active") &&
        html`<span id="left-${id}" data-fresh>${timeLeft(plan.expiresAt)}</span>`,
      Approved: byWhom(plan.approvedAt, plan.approvedBy),
      Ended: byWhom(plan.endedAt, plan.endedBy),
      Reason: plan.stopReason && text(plan.stopReason),
    })}
    <ol class="steps">${tasks.map((task, index) => step(plan, task, index))}</ol>
    ${disclosure("All limits and arguments", html`<pre>${describeForTerminal(plan)}</pre>`, isWaiting && !tasks.every(isToldInFull))}
    ${decisions(plan, posted)}
  </article>`;
}

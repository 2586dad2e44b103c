// A plan as the list shows it, from its summary alone. A plan is approved only on its own page, where all of it is shown.
import { html } from "hono/html";
import type { PlanSummary } from "../../gateway/plans/types.ts";
import { planPath } from "../options.ts";
import { warningsOf } from "../plan-facts.ts";
import { stopForm } from "./decisions.ts";
import { livePart, liveState } from "./live.ts";
import type { Form } from "./page.ts";
import { badge, type Content, code, facts, type Html, text } from "./parts.ts";
import { describeState, isOpen, planState, stepState, timeLeft } from "./plan-state.ts";

/** The same on the list and on the plan's page. No change of the plan changes its height. */
export function planHead(plan: PlanSummary, title: Html, more: Record<string, Content> = {}): Html {
  const { id, userId } = plan;
  const warnings = warningsOf(plan);
  // A page that was loaded while the plan was open still needs this part once it has ended.
  const left = livePart(`left-${id}`, timeLeft(plan), "left");
  return html`<div class="marks">${liveState(id, planState(plan))}<p class="badges">${warnings.map((it) => badge(it, "danger"))}</p></div>
    ${title}
    ${facts({
      "Asked by": text(plan.actorLabel ?? plan.actor),
      For: userId !== undefined && text(userId),
      Connection: code(plan.connectionId),
      App: code(plan.app?.service),
      ...more,
      "Time left": isOpen(plan) && left,
    })}
    ${!isOpen(plan) && html`<div hidden>${left}</div>`}`;
}

export const cardStyle = (plan: PlanSummary): string =>
  plan.status === "awaiting_approval" && warningsOf(plan).length > 0 ? "card stack risky" : "card stack";

export const stepTitle = (plan: PlanSummary, index: number, title: string): Html => {
  const task = plan.tasks[index];
  return html`<div class="step"><strong>${text(title)}</strong>${liveState(`${plan.id}-${index}`, task && stepState(plan, task))}</div>`;
};

export function planCard(plan: PlanSummary, posted: Form): Html {
  const { id, status, tasks } = plan;
  const mayChange = isOpen(plan) || tasks.some(({ outcome }) => outcome === "building");
  return html`<article class="${cardStyle(plan)}" id="${id}" data-card="${mayChange ? "open" : "ended"}">
    ${planHead(plan, html`<h3 id="title-${id}"><a href="${planPath(id)}"><q>${text(plan.intent)}</q></a></h3>`)}
    <ol class="steps">${tasks.map(({ title }, index) => html`<li>${stepTitle(plan, index, `${index + 1}. ${title}`)}</li>`)}</ol>
    ${status === "awaiting_approval" && html`<p class="review"><a class="button primary" href="${planPath(id)}" aria-describedby="title-${id}">Review</a></p>`}
    ${status === "active" && stopForm(id, posted)}
    ${!isOpen(plan) && livePart(`told-${id}`, text(describeState(plan)), "lead")}
  </article>`;
}

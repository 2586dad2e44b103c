// Approve, Decline and Stop: their forms, and what they do.
import { html } from "hono/html";
import { VercelGuardError } from "../../core/error.ts";
import { withoutCredentials } from "../../gateway/names.ts";
import { mayDecide } from "../../gateway/plans/approver.ts";
import { entryOf, risksOf } from "../../gateway/plans/grant.ts";
import type { Approver, Plan, PlanSummary } from "../../gateway/plans/types.ts";
import { describeTitle } from "../../gateway/plans/wording.ts";
import { planPath } from "../options.ts";
import type { Person } from "../people.ts";
import { offered } from "./live.ts";
import { type Action, type Form, readAll, type Visit } from "./page.ts";
import { button, confirmation, form, type Html, input, linkTo, text } from "./parts.ts";
import { describeState } from "./plan-state.ts";

/** How many waiting plans are opened in search of one that this person may approve. */
const MAX_CANDIDATES = 20;

export const approverOf = ({ name, scopes }: Person): Approver => ({
  approver: name,
  ...(scopes && { approverScopes: scopes }),
});

/** Each step that may destroy something, by what it does. The title of one with open values does not say that. */
function destructiveSteps({ tasks }: Plan): string[] {
  return tasks.flatMap((task, index) => {
    if (!risksOf(task).includes("destructive")) return [];
    const isOpenEnded = !task.app && !task.call;
    const tools = isOpenEnded ? task.tools.map(entryOf).filter(({ risk }) => risk === "destructive") : [];
    return [`step ${index + 1} (${[...tools.map(({ title }) => title), describeTitle(task)].join(". ")})`];
  });
}

/** Undefined if the person may approve the plan. */
function whyNotTheirs(plan: Plan, person: Person): VercelGuardError | undefined {
  if (mayDecide(plan, approverOf(person))) return undefined;
  const refuse = (why: string) =>
    new VercelGuardError(
      "vercel_policy_denied",
      `You cannot approve this plan: ${why}. Send this page's address to someone who can.`,
    );
  if (!mayDecide(plan, { approver: person.name })) return refuse("it was asked for under your own name");
  if (plan.app) return refuse("it is for an app, and you approve only within scopes of Vercel");
  const needed = [...new Set(plan.tasks.flatMap(({ scopes }) => scopes ?? []))];
  return refuse(`it needs ${needed.join(", ")}, and you hold ${person.scopes?.join(", ") || "no scope"}`);
}

function reasonForm(action: string, label: string, planId: string, posted: Form): Html {
  const value = posted.of(action, { planId }).get("reason");
  const reason = input("Reason, for the agent", "reason", {
    value,
    placeholder: "Optional",
    maxLength: 1000,
  });
  return form(action, { planId }, [reason, button(label, "danger")]);
}

export const stopForm = (planId: string, posted: Form): Html =>
  offered(`stop-${planId}`, reasonForm("stop", "Stop", planId, posted), "decisions");

function approveForm(plan: Plan): Html {
  const steps = destructiveSteps(plan);
  const what = plan.canRun
    ? "The steps then run at once, in order, and stop at the first that fails."
    : "The agent then makes the calls itself.";
  return form(
    "approve",
    { planId: plan.id },
    [
      steps.length > 0 &&
        confirmation(html`Yes, allow ${text(steps.join(" and "))}. I know that it may not be undone.`),
      html`<small>${what}</small>`,
      button(plan.canRun ? "Approve and run" : "Approve", steps.length > 0 ? "grave" : "primary"),
    ],
    "stack approve",
  );
}

export function decisionForms({ person, form: posted }: Visit, plan: Plan): Html {
  const refusal = whyNotTheirs(plan, person);
  const approval = refusal ? html`<p class="approve">${text(refusal.message)}</p>` : approveForm(plan);
  return html`${approval}${reasonForm("decline", "Decline", plan.id, posted)}`;
}

/** The plan that has waited longest among those that the person may approve, or else the one that was decided. */
async function pathAfter({ admin, person }: Visit, decidedId: string): Promise<string> {
  const waiting = await readAll(
    (page) => admin.listPlanSummaries({ status: "awaiting_approval", ...page }),
    ({ plans }) => plans,
  );
  for (const { id } of waiting.toReversed().slice(0, MAX_CANDIDATES)) {
    const reader = approverOf(person);
    if (mayDecide(await admin.getPlan(id, reader), reader)) return linkTo(planPath(id), { after: decidedId });
  }
  return planPath(decidedId);
}

function tooLate(plan: PlanSummary, lost: string): VercelGuardError {
  return new VercelGuardError("vercel_plan_not_active", `Too late: ${lost} ${describeState(plan)}`);
}

const approve: Action = {
  async run(visit) {
    const { admin, form, person } = visit;
    const reader = approverOf(person);
    const plan = await admin.getPlan(form.get("planId"), reader);
    if (plan.status === "awaiting_approval" && destructiveSteps(plan).length > 0 && !form.get("confirmed"))
      throw new VercelGuardError(
        "vercel_arguments_invalid",
        "Nothing was approved. This plan destroys something, so tick the box on its page first.",
      );
    try {
      await admin.approvePlan(plan.id, { ...reader, run: plan.canRun, wait: false });
    } catch (error) {
      if (!(error instanceof VercelGuardError)) throw error;
      if (error.code === "vercel_plan_not_active")
        throw tooLate(await admin.getPlanSummary(plan.id), "your approval was not recorded.");
      throw whyNotTheirs(plan, person) ?? error;
    }
    return { goTo: await pathAfter(visit, plan.id) };
  },
};

/** Declines or stops, whichever the plan needs by now. After a stop the person stays, to see what had run. */
const end: Action = {
  async run(visit) {
    const { admin, form, author } = visit;
    const reason = withoutCredentials(form.get("reason")) || undefined;
    const { id, status: before } = await admin.getPlanSummary(form.get("planId"));
    await admin.stopPlan(id, { ...author, reason });
    const plan = await admin.getPlanSummary(id);
    const isTheirs = plan.status === "stopped" && plan.endedBy === author.by;
    const isReasonKept = before !== "stopped" || reason === undefined || reason === plan.stopReason;
    if (isTheirs && isReasonKept) return { goTo: plan.declined ? await pathAfter(visit, id) : planPath(id) };
    const lost = reason === undefined ? "." : `, so the agent is not told your reason (“${reason}”).`;
    throw tooLate(plan, `the plan had ended${lost}`);
  },
};

export const decisions = { approve, decline: end, stop: end };

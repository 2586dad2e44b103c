import { html } from "hono/html";
import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import { checkInput } from "../../gateway/context.ts";
import type { UnsettledCall } from "../../gateway/types.ts";
import { planPath } from "../options.ts";
import { auditTable } from "./audit.ts";
import { type Action, PAGE_SIZE, type Page, type Visit } from "./page.ts";
import { button, code, empty, facts, form, type Html, heading, linkTo, older, text, time } from "./parts.ts";
import { planCard } from "./plan-card.ts";

const stop = (done: string): Action => ({
  done,
  async run({ admin, form, author }) {
    const { id, status } = await admin.stopPlan(form.get("planId"), {
      ...author,
      reason: form.optional("reason"),
    });
    if (status === "stopped") return { goTo: planPath(id) };
    throw new VercelGuardError(
      "vercel_plan_not_active",
      `It is too late for that: the plan is ${status} already.`,
    );
  },
});

const decisions: Record<string, Action> = {
  approve: {
    done: "Approved. The agent can go on.",
    async run({ admin, form, person: { name, scopes } }) {
      const { id } = await admin.approvePlan(form.get("planId"), {
        approver: name,
        ...(scopes && { approverScopes: scopes }),
      });
      return { goTo: planPath(id) };
    },
  },
  decline: stop("Declined. The agent is told, with your reason."),
  stop: stop("Stopped. No new call can start under this plan."),
};

const foundOutcome = z.optional(z.enum(["applied", "not_sent"]));

const settle: Action = {
  role: "admin",
  done: "The call is settled.",
  async run({ admin, form, author }) {
    const outcome = checkInput(foundOutcome, form.optional("outcome"), "outcome");
    const settled = await admin.settleCall(form.get("callId"), { ...author, outcome });
    if (settled.outcome === "unknown") throw new VercelGuardError("vercel_conflict", settled.message);
  },
};

function unsettledCard({ person }: Visit, call: UnsettledCall): Html {
  const { callId, planId, userId } = call;
  const settling = (label: string, outcome = "") => form("settle", { callId, outcome }, button(label));
  return html`<article class="card stack" id="${callId}" data-version="">
    <h3>${code(call.tool)}</h3>
    ${facts({
      Sent: time(call.claimedAt),
      By: text(call.actor),
      For: userId !== null && text(userId),
      Connection: code(call.connectionId),
      Project: code(call.projectId),
      About: code(call.resource),
      Plan: planId !== null && html`<a href="${planPath(planId)}">Open it</a>`,
    })}
    ${
      person.role === "admin" &&
      html`<div class="row">${call.app === null && settling("Check with Vercel")}${settling("I found that it happened", "applied")}${settling("I found that it did not", "not_sent")}</div>`
    }
  </article>`;
}

/** The script keeps each element with `data-live` in step with the server. Its value is said aloud for a new item. */
const liveList = (id: string, announcement: string, items: Html[], ifEmpty: Html) =>
  html`<div class="list" id="${id}" data-live="${announcement}">${items}${items.length === 0 && ifEmpty}</div>`;

export const approvalsPage: Page = {
  path: "/",
  tab: "Approvals",
  role: "approver",
  actions: { ...decisions, settle },
  async view(visit) {
    const { admin, parameters, form, person } = visit;
    const page = (list: string) => ({ limit: PAGE_SIZE, cursor: parameters[list] });
    const [waiting, active, unsettled] = await Promise.all([
      admin.listPlans({ status: "awaiting_approval", ...page("waiting") }),
      admin.listPlans({ status: "active", ...page("active") }),
      admin.listUnsettled(page("unsettled")),
    ]);
    const more = (list: string, cursor: string | null) =>
      older(cursor !== null && linkTo("/", { [list]: cursor }));
    // The oldest comes first, so that a new plan never pushes another's button under someone's finger.
    const cards = ({ plans }: typeof waiting) => plans.toReversed().map((plan) => planCard(plan, form, 3));
    const advice = html`When an agent asks for something that its policy does not allow outright, it appears here by itself.
      ${person.role === "admin" && html`<a href="/agents">Set up an agent</a>`}`;
    return {
      title: waiting.plans.length > 0 ? `(${waiting.plans.length}) Approvals` : "Approvals",
      content: html`${heading("Approvals", "Nothing that waits here happens until a person approves it.")}
        <h2>Waiting</h2>
        ${liveList("waiting", "A new plan waits.", cards(waiting), empty("Nothing waits.", advice))}
        ${more("waiting", waiting.nextCursor)}
        <h2>Active</h2>
        ${liveList("active", "", cards(active), empty("No plan is active.", "An approved plan stands here until it ends, and you can stop it."))}
        ${more("active", active.nextCursor)}
        <h2>Unsettled calls</h2>
        <p class="lead">Changes that are running now, or whose answer was lost. They are never sent again by themselves.</p>
        ${liveList(
          "unsettled",
          "",
          unsettled.calls.map((call) => unsettledCard(visit, call)),
          empty("None.", "The outcome of every change is known."),
        )}
        ${more("unsettled", unsettled.nextCursor)}`,
    };
  },
};

export const planPage: Page = {
  path: "/plans/:planId",
  role: "approver",
  actions: decisions,
  async view({ admin, parameters: { planId = "" }, form }) {
    const plan = await admin.getPlan(planId);
    const { entries, nextCursor } = await admin.audit({ planId, limit: PAGE_SIZE });
    return {
      title: "Plan",
      content: html`${heading("Plan", code(plan.id), html`<a class="button" href="/">All approvals</a>`)}
        <div class="list" id="plan" data-live>${planCard(plan, form, 2)}</div>
        <h2>History</h2>
        <div id="history" data-live><div id="entries" data-version="${entries[0]?.sequence}">
          ${entries.length > 0 ? auditTable(entries, { linksPlans: false }) : empty("No history.", "Its entries were pruned.")}
          ${older(nextCursor !== null && linkTo("/audit", { planId, cursor: nextCursor }))}
        </div></div>`,
    };
  },
};

import { html } from "hono/html";
import { VercelGuardError } from "../../core/error.ts";
import { peopleOf } from "../../gateway/audit.ts";
import { CREATE_DEPLOYMENT } from "../../gateway/plans/grant.ts";
import type { AuditEntry, AuditFilter } from "../../store/store.ts";
import { planPath } from "../options.ts";
import { PAGE_SIZE, type Page, type Visit } from "./page.ts";
import {
  badge,
  button,
  type Choices,
  code,
  disclosure,
  empty,
  type Html,
  heading,
  input,
  linkTo,
  older,
  select,
  type Tone,
  table,
  text,
  time,
} from "./parts.ts";

const TEXT_FILTERS = {
  event: ["Event", "plan.approved"],
  actor: ["Agent", ""],
  userId: ["Acting for", ""],
  tool: ["Tool", CREATE_DEPLOYMENT.join()],
  projectId: ["Project's id", "prj_…"],
  resource: ["Variable, domain or deployment", ""],
  connectionId: ["Connection", ""],
  planId: ["Plan", "plan_…"],
} satisfies { [Name in keyof AuditFilter]: [label: string, example: string] };

const OUTCOMES = new Map<string, [label: string, tone: Tone]>([
  ["applied", ["Applied", "good"]],
  ["rejected", ["Rejected", "plain"]],
  ["not_sent", ["Not sent", "plain"]],
  ["unknown", ["Unknown", "danger"]],
]);

const FILTERS = [...Object.keys(TEXT_FILTERS), "outcome", "from", "to"];

function toRow(entry: AuditEntry, linksPlans: boolean) {
  const { at, event, tool, connectionId, projectId, resource, userId, outcome, planId, detail } = entry;
  const { actor, decidedBy } = peopleOf(entry);
  const person = typeof detail?.person === "string" ? detail.person : undefined;
  const shownOutcome = OUTCOMES.get(outcome ?? "");
  const lines = (...parts: (string | undefined)[]) =>
    parts.map((part) => part && html`<div>${code(part)}</div>`);
  return [
    time(at),
    html`<strong>${text(event)}</strong> ${shownOutcome && badge(...shownOutcome)}${lines(tool, entry.code)}`,
    actor && html`${text(actor)}${userId && html`<div><small>for ${text(userId)}</small></div>`}`,
    lines(resource, projectId ?? connectionId, person),
    [
      decidedBy && html`<div>${text(decidedBy)}</div>`,
      linksPlans && planId && html`<a href="${planPath(planId)}">Plan ${text(planId.slice(-6))}</a>`,
    ],
  ];
}

export const auditTable = (entries: AuditEntry[], { linksPlans }: { linksPlans: boolean }): Html =>
  table(
    "Audit entries",
    ["Time", "Event", "Agent", "About", "Decision"],
    entries.map((entry) => toRow(entry, linksPlans)),
  );

/** The start of a day in UTC, as a date field gives it. */
function startOf(day: string | undefined, daysLater: number): number | undefined {
  if (day === undefined) return undefined;
  const start = new Date(`${day}T00:00:00Z`);
  if (start.toJSON()?.slice(0, 10) === day) return start.setUTCDate(start.getUTCDate() + daysLater);
  throw new VercelGuardError("vercel_arguments_invalid", "Give a day as in 2026-01-31.");
}

async function results({ admin, parameters }: Visit, filters: Visit["parameters"], isFiltered: boolean) {
  const { from, to, ...exact } = filters;
  const { cursor } = parameters;
  const { entries, nextCursor } = await admin.audit({
    ...exact,
    since: startOf(from, 0),
    until: startOf(to, 1),
    limit: PAGE_SIZE,
    cursor,
  });
  if (entries.length > 0)
    return html`${auditTable(entries, { linksPlans: true })}${older(nextCursor !== null && linkTo("/audit", { ...filters, cursor: nextCursor }))}`;
  return isFiltered
    ? empty("Nothing matches.", "A filter must match a whole value, and a project goes by its id.")
    : empty(
        "Nothing has happened yet.",
        "Every call, decision and change of the set-up will be listed here.",
      );
}

export const auditPage: Page = {
  path: "/audit",
  tab: "Audit",
  role: "approver",
  async view(visit) {
    const filters = Object.fromEntries(FILTERS.map((name) => [name, visit.parameters[name]]));
    const isFiltered = Object.values(filters).some(Boolean);
    const outcomes: Choices = [
      ["", "Any"],
      ...[...OUTCOMES].map(([value, [label]]) => [value, label] as const),
    ];
    const filterForm = html`<form class="stack" action="/audit">
      <div class="grid">
        ${Object.entries(TEXT_FILTERS).map(([name, [label, placeholder]]) => input(label, name, { value: filters[name], placeholder }))}
        ${select("Outcome", "outcome", outcomes, filters.outcome)}
        ${input("From (UTC)", "from", { type: "date", value: filters.from })}
        ${input("To, inclusive (UTC)", "to", { type: "date", value: filters.to })}
      </div>
      <div class="row">${button("Filter", "primary")}${isFiltered && html`<a class="button" href="/audit">Clear</a>`}</div>
    </form>`;
    return {
      title: "Audit",
      content: html`${heading("Audit", "Every call and decision, the newest first. It never holds a token or a variable's value.")}
        <div class="card">${disclosure("Filters", filterForm, isFiltered)}</div>
        ${await results(visit, filters, isFiltered)}`,
    };
  },
};

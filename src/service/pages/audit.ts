import { html } from "hono/html";
import { label as labelSchema } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import { didYouMean } from "../../core/nearest.ts";
import { peopleOf } from "../../gateway/audit.ts";
import { pageFields } from "../../gateway/paging.ts";
import { CREATE_DEPLOYMENT } from "../../gateway/plans/grant.ts";
import { AUDIT_EVENTS } from "../../store/audit-events.ts";
import { type AuditEntry, textAt } from "../../store/store.ts";
import { planPath } from "../options.ts";
import { downloadAudit } from "./audit-download.ts";
import { type AuditSearch, projectNameOf, searchAudit, shortId } from "./audit-search.ts";
import type { Page, Visit } from "./page.ts";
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

const TEXT_FILTERS: Record<string, [label: string, example: string]> = {
  projectId: ["Project", "Its name or its id"],
  resource: ["Variable, domain or deployment", ""],
  planId: ["Plan", "Its id, short or whole"],
  approver: ["Approver", ""],
  actor: ["Agent", ""],
  userId: ["Acting for", ""],
  event: ["Event", "plan.approved"],
  tool: ["Tool", CREATE_DEPLOYMENT.join()],
  connectionId: ["Connection", ""],
};

const OUTCOMES = new Map<string, [label: string, tone: Tone]>([
  ["applied", ["Applied", "good"]],
  ["rejected", ["Rejected", "danger"]],
  ["not_sent", ["Not sent", "plain"]],
  ["unknown", ["Unknown", "danger"]],
]);

const BUILDS = new Map<string, [label: string, tone: Tone]>([
  ["applied", ["Ready", "good"]],
  ["failed", ["Failed", "danger"]],
  ["unknown", ["Unknown", "danger"]],
]);

const FILTERS = [...Object.keys(TEXT_FILTERS), "outcome", "from", "to"];

/** A call that was settled by hand has two people: who approved it, and who found its outcome. */
function deciders(entry: AuditEntry): (Html | undefined)[] {
  const line = (label: string, name: string | undefined) =>
    name === undefined ? undefined : html`<div>${label}${text(name)}</div>`;
  if (!entry.event.startsWith("call.")) return [line("", peopleOf(entry).decidedBy)];
  return [line("Approved by ", entry.approver), line("Settled by ", textAt(entry.detail, "by"))];
}

/** A deployment that Vercel has accepted may still fail, so only the end of its build can be green. */
function outcomeOf({ event, tool, outcome, detail }: AuditEntry): [label: string, tone: Tone] | undefined {
  if (detail?.declined === true) return ["Declined", "plain"];
  if (event === "build.ended") return BUILDS.get(textAt(detail, "outcome") ?? "");
  if (outcome === "applied" && CREATE_DEPLOYMENT.some((name) => name === tool)) return ["Created", "plain"];
  return outcome && OUTCOMES.get(outcome);
}

function toRow(entry: AuditEntry, projectNames: Map<string | undefined, string>, linksPlans: boolean) {
  const { at, event, tool, connectionId, projectId, resource, userId, planId, detail } = entry;
  const { actor } = peopleOf(entry);
  const shownOutcome = outcomeOf(entry);
  const lines = (...parts: (string | undefined)[]) =>
    parts.map((part) => part && html`<div>${code(part)}</div>`);
  return [
    time(at),
    html`<strong>${text(event)}</strong> ${shownOutcome && badge(...shownOutcome)}${lines(tool, entry.code)}`,
    actor && html`${text(actor)}${userId && html`<div><small>for ${text(userId)}</small></div>`}`,
    lines(resource, projectNames.get(projectId) ?? projectId ?? connectionId, textAt(detail, "person")),
    [
      deciders(entry),
      linksPlans && planId && html`<a href="${planPath(planId)}">Plan ${text(shortId(planId))}</a>`,
    ],
  ];
}

export function auditTable(entries: AuditEntry[], { linksPlans }: { linksPlans: boolean }): Html {
  // Only some of a project's entries hold its name.
  const projectNames = new Map<string | undefined, string>();
  for (const entry of entries.toReversed()) {
    const name = projectNameOf(entry);
    if (name !== undefined && entry.projectId !== undefined) projectNames.set(entry.projectId, name);
  }
  return table(
    "Audit entries",
    ["Time", "Event", "Agent", "About", "Decision"],
    entries.map((entry) => toRow(entry, projectNames, linksPlans)),
  );
}

const wrongFilter = (message: string) => new VercelGuardError("vercel_arguments_invalid", message);

/** The start of a day in UTC, as a date field gives it. */
function startOf(day: string | undefined, label: string, daysLater: number): number | undefined {
  if (day === undefined) return undefined;
  const start = new Date(`${day}T00:00:00Z`);
  if (start.toJSON()?.slice(0, 10) === day) return start.setUTCDate(start.getUTCDate() + daysLater);
  throw wrongFilter(`“${label}” is no day of the calendar. Give one as in 2026-01-31.`);
}

/** The gateway's own refusals name its fields, which the reader never sees. */
function queryOf({ from, to, ...filters }: Visit["parameters"], cursor: string | undefined) {
  for (const [name, [label]] of Object.entries(TEXT_FILTERS)) {
    if (filters[name] !== undefined && !labelSchema.safeParse(filters[name]).success)
      throw wrongFilter(`“${label}” is too long, or holds a character that no name has. Type it again.`);
  }
  if (filters.event !== undefined && !AUDIT_EVENTS.some((name) => name === filters.event))
    throw wrongFilter(`No “Event” has this name.${didYouMean(filters.event, AUDIT_EVENTS)}`);
  if (filters.outcome !== undefined && !OUTCOMES.has(filters.outcome))
    throw wrongFilter("Choose an “Outcome” from its list.");
  if (!pageFields.cursor.safeParse(cursor).success)
    throw wrongFilter("This link to older entries is broken. Press Filter to start from the newest.");
  const [since, until] = [startOf(from, "From", 0), startOf(to, "To", 1)];
  if (since !== undefined && until !== undefined && since >= until)
    throw wrongFilter("“From” is later than “To”. Change one of them.");
  return { ...filters, since, until };
}

async function results(
  search: AuditSearch,
  cursor: string | undefined,
  filters: Visit["parameters"],
  isFiltered: boolean,
): Promise<Html> {
  const { entries, nextCursor } = await search(cursor);
  const download = html`<p><a class="button" href="${linkTo("/audit", { ...filters, format: "csv" })}">Download ${isFiltered ? "all that match" : "all"} as CSV</a></p>`;
  if (entries.length > 0)
    return html`${download}${auditTable(entries, { linksPlans: true })}${older(nextCursor !== null && linkTo("/audit", { ...filters, cursor: nextCursor }))}`;
  return isFiltered
    ? empty(
        "Nothing matches.",
        "A filter must match a whole name or id. For something from long ago, give its whole id.",
      )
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
    const filterForm = html`<form class="stack" action="/audit#found">
      <div class="grid">
        ${Object.entries(TEXT_FILTERS).map(([name, [label, placeholder]]) => input(label, name, { value: filters[name], placeholder }))}
        ${select("Outcome", "outcome", outcomes, filters.outcome)}
        ${input("From (UTC)", "from", { type: "date", value: filters.from })}
        ${input("To, inclusive (UTC)", "to", { type: "date", value: filters.to })}
      </div>
      <div class="row">${button("Filter", "primary")}${isFiltered && html`<a class="button" href="/audit">Clear</a>`}</div>
    </form>`;
    const shown = (found: Html, isOpen: boolean) => ({
      title: "Audit",
      content: html`${heading("Audit", "Every call and decision, the newest first. It never holds a token or a variable's value.")}
        <div class="card">${disclosure("Filters", filterForm, isOpen)}</div>${found}`,
    });
    try {
      const { cursor, format } = visit.parameters;
      const search = await searchAudit(visit, queryOf(filters, cursor));
      if (format === "csv") return await downloadAudit(search);
      return shown(
        html`<div id="found" class="stack">${await results(search, cursor, filters, isFiltered)}</div>`,
        isFiltered,
      );
    } catch (error) {
      if (!(error instanceof VercelGuardError) || error.code !== "vercel_arguments_invalid") throw error;
      return { ...shown(html``, true), refusal: error };
    }
  },
};

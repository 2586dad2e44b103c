import { html } from "hono/html";
import { decisions } from "./decisions.ts";
import { goneCard, polled } from "./live.ts";
import { PAGE_SIZE, type Page, type Visit } from "./page.ts";
import { type Content, empty, type Html, heading, linkTo, older } from "./parts.ts";
import { findSummary } from "./plan.ts";
import { planCard } from "./plan-card.ts";
import { isOpen } from "./plan-state.ts";
import { settle, unsettledCard } from "./unsettled.ts";

const ENDED_SHOWN = 5;

/** The script announces a card that is new to one of these lists, and shows it when asked. */
const announcedList = (id: string, cards: Html[], ifEmpty: Html) =>
  html`<div class="list" id="${id}" data-list>${cards.length > 0 ? cards : ifEmpty}</div>`;

/** A poll names the reader's cards that the lists no longer hold, such as one that a 51st has pushed off the page. */
function unlistedCards(visit: Visit, listed: string[], areAllCallsListed: boolean): Promise<Content[]> {
  const ids = visit.parameters.also?.split(",").slice(0, 2 * PAGE_SIZE) ?? [];
  const cardOf = async (id: string) => {
    if (!id.startsWith("plan_")) return areAllCallsListed && goneCard(id, "Settled");
    const plan = await findSummary(visit, id);
    return plan ? planCard(plan, visit.form) : goneCard(id, "Gone");
  };
  return Promise.all(ids.filter((id) => !listed.includes(id)).map(cardOf));
}

export const approvalsPage: Page = {
  path: "/",
  tab: "Approvals",
  role: "approver",
  actions: { ...decisions, settle },
  async view(visit) {
    const { admin, parameters, form, person } = visit;
    const page = (list: string) => ({ limit: PAGE_SIZE, cursor: parameters[list] });
    const [waiting, active, unsettled, newest] = await Promise.all([
      admin.listPlanSummaries({ status: "awaiting_approval", ...page("waiting") }),
      admin.listPlanSummaries({ status: "active", ...page("active") }),
      admin.listUnsettled(page("unsettled")),
      admin.listPlanSummaries({ limit: PAGE_SIZE }),
    ]);
    const open = [...waiting.plans, ...active.plans].map(({ id }) => id);
    const ended = newest.plans
      .filter((plan) => !isOpen(plan) && !open.includes(plan.id))
      .slice(0, ENDED_SHOWN);
    const listed = [...open, ...ended.map(({ id }) => id), ...unsettled.calls.map(({ callId }) => callId)];
    const unlisted = await unlistedCards(visit, listed, unsettled.nextCursor === null);

    const more = (list: string, cursor: string | null) =>
      older(cursor !== null && linkTo("/", { [list]: cursor }));
    // What has waited longest comes first.
    const cards = ({ plans }: typeof waiting) => plans.toReversed().map((plan) => planCard(plan, form));
    const advice = html`When an agent asks for something that its policy does not allow outright, it is announced here.
      ${person.role === "admin" && html`<a href="/agents">Set up an agent</a>`}`;
    const count = `${waiting.plans.length}${waiting.nextCursor === null ? "" : "+"}`;
    return {
      title: waiting.plans.length > 0 ? `(${count}) Approvals` : "Approvals",
      content: html`${polled()}<a id="news" class="button primary" href="/" hidden></a>
        ${heading("Approvals", "Nothing that waits here happens until a person approves it.")}
        <h2>Waiting</h2>
        ${more("waiting", waiting.nextCursor)}
        ${announcedList("waiting", cards(waiting), empty("Nothing waits.", advice))}
        <h2>Active</h2>
        ${more("active", active.nextCursor)}
        ${announcedList("active", cards(active), empty("No plan is active.", "An approved plan stands here until it ends, and you can stop it."))}
        <h2>Unsettled calls</h2>
        <p class="lead">Changes that are running now, or whose answer was lost. They are never sent again by themselves.</p>
        ${announcedList(
          "unsettled",
          unsettled.calls.map((call) => unsettledCard(visit, call)),
          empty("None.", "The outcome of every change is known."),
        )}
        ${more("unsettled", unsettled.nextCursor)}
        ${ended.length > 0 && html`<h2>Ended lately</h2><div class="list">${ended.map((plan) => planCard(plan, form))}</div>`}
        <div id="unlisted" hidden>${unlisted}</div>`,
    };
  },
};

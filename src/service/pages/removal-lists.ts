// What a removal would end, as its page lists it beforehand.
import { html } from "hono/html";
import type { PlanRecord } from "../../gateway/plans/schema.ts";
import type { AgentKey } from "../../gateway/types.ts";
import { planPath } from "../options.ts";
import { keyTable } from "./key-table.ts";
import { PAGE_SIZE, type Visit } from "./page.ts";
import { badge, type Content, table, text } from "./parts.ts";

type Control = (id: string) => Content;

const section = (title: string, count: number, rows: Content): Content =>
  count > 0 &&
  html`<h2>${title} (${count})</h2>${rows}${count > PAGE_SIZE && html`<p class="lead">${count - PAGE_SIZE} more are not shown.</p>`}`;

export const keySection = async (visit: Visit, title: string, keys: AgentKey[], control?: Control) =>
  section(title, keys.length, await keyTable(visit, title, keys.slice(0, PAGE_SIZE), control));

export function planSection(title: string, plans: PlanRecord[], control?: Control): Content {
  const rows = plans
    .slice(0, PAGE_SIZE)
    .map(({ id, intent, actor, connectionId, status }) => [
      html`${text(intent)} <a href="${planPath(id)}">Open</a>`,
      html`${text(actor)} <small>on ${text(connectionId)}</small>`,
      html`<div class="row">${badge(status === "active" ? "Approved" : "Waiting")}${control?.(id)}</div>`,
    ]);
  return section(title, plans.length, table(title, ["Plan", "Agent", "Status"], rows));
}

// Agent keys, as every page lists them.
import { html } from "hono/html";
import { kindOf } from "../../gateway/connections/record.ts";
import type { AgentKey } from "../../gateway/types.ts";
import { findPerson } from "../people.ts";
import type { Visit } from "./page.ts";
import { badge, type Content, code, table, text, time } from "./parts.ts";

export const KEY_REVOKED = "The key is revoked, and has stopped working.";

const HEADER = ["Key", "Agent", "Issued", "Last used", "Expires", "Status"];

/** An active key stops working only when its connection is removed. */
const WHY_ENDED = { active: "Connection removed", revoked: "Revoked", expired: "Expired" };

/** A program may issue a key for anybody, but only a listed name is removed with its person. */
async function nameWarning({ context }: Visit, userId: string): Promise<Content> {
  const person = await findPerson(context.ledger, context.tenant, userId);
  if (person?.name === userId) return undefined;
  return badge(person ? "Spelt differently on People" : "Not on People", "warning");
}

type Control = (keyId: string) => Content;

async function keyRow(visit: Visit, key: AgentKey, control: Control | undefined): Promise<Content[]> {
  const { id, label, actor, connectionId, userId, issuedBy, lastUsedAt, expiresAt, status } = key;
  const { ledger, tenant } = visit.context;
  const works = status === "active" && (await kindOf(ledger, { tenant, connectionId })) !== undefined;
  const warning = works && userId !== null && (await nameWarning(visit, userId));
  return [
    html`${label && html`<div>${text(label)}</div>`}<small>${code(id)}</small>`,
    html`${text(actor)} <small>on ${text(connectionId)}</small>${userId && html`<div><small>for ${text(userId)}</small> ${warning}</div>`}`,
    html`${time(key.createdAt)}${issuedBy && html` <small>by ${text(issuedBy)}</small>`}`,
    lastUsedAt === null ? "No use noted" : time(lastUsedAt),
    expiresAt === null ? "Never" : time(expiresAt),
    works
      ? html`<div class="row">${badge("Active", "good")}${control?.(id)}</div>`
      : badge(WHY_ENDED[status]),
  ];
}

/** `control` stands beside each key that works. */
export async function keyTable(visit: Visit, caption: string, keys: AgentKey[], control?: Control) {
  const rows = await Promise.all(keys.map((key) => keyRow(visit, key, control)));
  return table(caption, HEADER, rows);
}

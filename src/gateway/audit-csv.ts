// The audit as CSV, for the command and the page. A spreadsheet opens every cell of it as text.
import { escaped } from "../core/text.ts";
import type { AuditEntry } from "../store/store.ts";
import { peopleOf } from "./audit.ts";

const COLUMNS: Record<string, (entry: AuditEntry) => string | undefined> = {
  sequence: ({ sequence }) => String(sequence),
  time: ({ at }) => new Date(at).toISOString(),
  event: ({ event }) => event,
  actor: ({ actor }) => actor,
  userId: ({ userId }) => userId,
  connectionId: ({ connectionId }) => connectionId,
  tool: ({ tool }) => tool,
  projectId: ({ projectId }) => projectId,
  resource: ({ resource }) => resource,
  planId: ({ planId }) => planId,
  outcome: ({ outcome }) => outcome,
  code: ({ code }) => code,
  approver: ({ approver }) => approver,
  decidedBy: (entry) => peopleOf(entry).decidedBy,
  detail: ({ detail }) => detail && JSON.stringify(detail),
};

/** Characters that break a line or hide text. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
/** Where the separator is a semicolon, Excel splits there even inside our quotes, and would find a formula. */
const SEMICOLON_BEFORE_FORMULA = /;(?=[\s"]*[=+\-@])/g;

/** What no spreadsheet converts: JSON, words without digits, and names with `_` or `@`. MARCH1 would become a date. */
const STAYS_TEXT = /^(\{|\p{L}(\P{N}*$|.*[_@]))/u;
/** A spreadsheet reads these in its user's language. */
const BOOLEANS = `true false wahr falsch vrai faux vero falso verdadero verdadeiro waar onwaar sant falskt sann usann sand
  falsk tosi epätosi prawda fałsz pravda nepravda igaz hamis doğru yanlış истина ложь`;
const BOOLEAN = new RegExp(`^(${BOOLEANS.replace(/\s+/g, "|")})\\s*$`, "iu");

/** Excel's cells hold 32,767 characters. It reads the rest as further rows, and so outside our quotes. */
const MAX_CELL = 32_000;
const cut = (text: string) => (text.length > MAX_CELL ? `${text.slice(0, MAX_CELL).toWellFormed()}…` : text);

/** Quotes alone do not keep a cell from being read as a formula, a number or a date. An apostrophe does. */
function toCell(value: string | undefined): string {
  if (!value) return "";
  const text = cut(value.replace(UNSEEN, escaped).replace(SEMICOLON_BEFORE_FORMULA, escaped));
  const mark = STAYS_TEXT.test(text) && !BOOLEAN.test(text) ? "" : "'";
  return `"${mark}${text.replaceAll('"', '""')}"`;
}

/** Excel reads UTF-8 only after a byte order mark. */
export const CSV_HEADER = `\uFEFF${Object.keys(COLUMNS).join(",")}`;

export const toCsvLine = (entry: AuditEntry): string =>
  Object.values(COLUMNS)
    .map((read) => toCell(read(entry)))
    .join(",");

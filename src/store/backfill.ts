// Gives the rows that format 1 wrote what format 2 finds them by. Each batch is one transaction and marks its rows,
// so any process can go on where another died. It names format 1's fields and tools, which no longer change.

import { setImmediate as yieldTurn } from "node:timers/promises";
import { tryParseJson } from "../core/json.ts";
import type { Database, Row, Statement } from "./database.ts";
import { dayOf, optionalColumn, writeRecord } from "./sql.ts";
import { keyText, type RecordKey, stateOf, textAt, UNSETTLED, valueAt } from "./store.ts";

const BATCH_SIZE = 500;

type Cell = string | number | null;

/** A damaged row must not keep the store from opening. Whoever reads it is told. */
const parseLeniently = (json: unknown) => tryParseJson(String(json));

const cell = (text: string | undefined): Cell => optionalColumn(text) ?? null;

/** One statement for many rows. Each starts with its sequence, and `names` are those of its other cells. */
const updateRows = (table: string, names: string, set: string, rows: Cell[][], where = ""): Statement => [
  `WITH given (place, ${names}) AS (VALUES ${rows.map((row) => `(${row.map(() => "?").join(", ")})`).join(", ")})
   UPDATE ${table} SET ${set} FROM given WHERE sequence = CAST(given.place AS BIGINT) ${where}`,
  rows.flat(),
];

async function indexRecords(rows: Row[]): Promise<Statement[]> {
  const cells = rows.map((row) => {
    const { state, expiresAt } = stateOf(String(row.kind), parseLeniently(row.value));
    return [Number(row.sequence), String(row.revision), cell(state), expiresAt ?? null];
  });
  const set = "indexed = given.seen, state = given.state, expires_at = CAST(given.expiry AS BIGINT)";
  return [updateRows("vercel_guard_records", "seen, state, expiry", set, cells, "AND revision = given.seen")];
}

/** What a call's entry was about. `claimed` is the entry that a `call.settled` answers. */
function subjectOf(entry: unknown, claimed: unknown) {
  const facts = valueAt(claimed ?? entry, "detail");
  const made = (tool: string) =>
    textAt(entry, "tool") === tool ? textAt(entry, "detail", "resultId") : undefined;
  return {
    projectId: made("vercel_create_project") ?? textAt(facts, "project", "id"),
    resource:
      made("vercel_create_deployment") ??
      textAt(facts, "variable", "key") ??
      textAt(facts, "deployment", "id") ??
      ["key", "environmentVariableId", "domain", "deploymentId"]
        .map((name) => textAt(facts, "arguments", name))
        .find(Boolean),
  };
}

/** Also makes an `unsettled` record for each mutation whose outcome the audit does not show. */
async function indexAudit(rows: Row[], database: Database): Promise<Statement[]> {
  const values = new Map<string, unknown>();
  async function read(key: RecordKey): Promise<unknown> {
    const address = keyText(key);
    if (!values.has(address)) {
      const [row] = await database.query([
        "SELECT value FROM vercel_guard_records WHERE address = ?",
        [address],
      ]);
      values.set(address, row && parseLeniently(row.value));
    }
    return values.get(address);
  }

  const changes = new Map<string, Statement>();
  const cells: Cell[][] = [];
  for (const row of rows) {
    const entry = parseLeniently(row.entry);
    const [tenant = "", event = "", planId, outcome] = ["tenant", "event", "planId", "outcome"].map((name) =>
      textAt(entry, name),
    );
    const callId = textAt(entry, "detail", "callId");
    const key = { tenant, kind: UNSETTLED, id: callId ?? "" };
    const isAdmitted = /^(call\.(read|claimed|settled)|external\.authorized)$/.test(event);
    const plan = isAdmitted && planId !== undefined && (await read({ tenant, kind: "plan", id: planId }));
    const subject = callId
      ? subjectOf(entry, event === "call.settled" ? await read(key) : undefined)
      : undefined;
    const completed = entry ? { ...entry, ...subject, approver: textAt(plan, "approvedBy") } : undefined;

    if (callId && event === "call.claimed") {
      values.set(keyText(key), completed);
      changes.set(keyText(key), writeRecord({ key, value: completed }));
    } else if (callId && event === "call.settled" && outcome !== "unknown") {
      // Most calls begin and end within one batch, and need no write.
      if (!changes.delete(keyText(key))) changes.set(keyText(key), writeRecord({ key, value: undefined }));
    }
    cells.push([
      Number(row.sequence),
      dayOf(Number(row.at)),
      JSON.stringify(completed) ?? String(row.entry),
      ...[callId, subject?.projectId, subject?.resource, outcome].map(cell),
    ]);
  }
  const texts = ["entry", "call_id", "project_id", "resource", "outcome"];
  const set = `day = CAST(given.day AS BIGINT), ${texts.map((name) => `${name} = given.${name}`).join(", ")}`;
  return [updateRows("vercel_guard_audit", `day, ${texts.join(", ")}`, set, cells), ...changes.values()];
}

const TABLES = [
  { table: "vercel_guard_records", isPending: "COALESCE(indexed, '') <> revision", index: indexRecords },
  { table: "vercel_guard_audit", isPending: "day IS NULL", index: indexAudit },
];

/** Runs at every opening, so it also takes in what an older process wrote after the format had changed. */
export async function backfill(database: Database): Promise<void> {
  for (const { table, isPending, index } of TABLES) {
    for (let after = 0; ; await yieldTurn()) {
      const rows = await database.query([
        `SELECT * FROM ${table} ${database.dialect.using(`${table}_backfill`)}
         WHERE ${isPending} AND sequence > ? ORDER BY sequence LIMIT ?`,
        [after, BATCH_SIZE],
      ]);
      if (rows.length === 0) break;
      const isDone = await database.batch({
        locks: [{ name: "format", shared: false }],
        // Another process has done this batch meanwhile.
        conflicts: [
          [
            `SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM ${table} WHERE sequence = ? AND ${isPending})`,
            [Number(rows[0]?.sequence)],
          ],
        ],
        writes: await index(rows, database),
        isSlow: true,
      });
      if (isDone) after = Number(rows.at(-1)?.sequence);
    }
  }
}

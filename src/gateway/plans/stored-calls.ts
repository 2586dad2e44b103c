// What a plan keeps apart from its own record, so that the record stays small and holds no secret.
import * as z from "zod/mini";
import { REDACTED } from "../../core/redact.ts";
import { type Arguments, argumentsWith } from "../../operations/operation.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import type { RecordKey } from "../../store/store.ts";
import { checkStored, type TenantContext } from "../context.ts";
import type { Keyring } from "../keyring.ts";
import { operationOf } from "./grant.ts";
import type { PlanCall, PlanTask } from "./types.ts";

/** An exact call's whole arguments, sealed. They are erased when the plan ends. */
export const SEALED_CALL = "plan_call";
/** An exact call's redacted arguments, if it has many files. They last as long as the plan. */
const LONG_CALL = "plan_long_call";

/** The most characters of redacted arguments that stand in the plan itself. */
const MAX_INLINE_LENGTH = 4096;

export interface TaskRef {
  readonly tenant: string;
  readonly planId: string;
  readonly taskId: string;
}

const keyOf = (kind: string, { tenant, planId, taskId }: TaskRef): RecordKey => ({
  tenant,
  kind,
  id: `${planId}/${taskId}`,
});

export const sealedCallKey = (task: TaskRef) => keyOf(SEALED_CALL, task);
export const longCallKey = (task: TaskRef) => keyOf(LONG_CALL, task);

const bindingOf = ({ tenant, kind, id }: RecordKey) => [tenant, kind, id];
const anyArguments = z.record(z.string(), z.unknown());
const sealedCall = z.optional(z.object({ sealed: z.string() }));

export const namesOnly = (args: Arguments): Record<string, unknown> =>
  Object.fromEntries(Object.keys(args).map((name) => [name, REDACTED]));

const holdsBlob = (value: unknown): boolean =>
  value instanceof Blob ||
  (typeof value === "object" && value !== null && Object.values(value).some(holdsBlob));

/** False for a call with a Blob, which may be a gigabyte on the agent's disk, and is not stored. */
export function sealCall(
  transaction: Transaction,
  keyring: Keyring,
  task: TaskRef,
  args: Arguments,
): boolean {
  if (holdsBlob(args)) return false;
  const key = sealedCallKey(task);
  transaction.put(key, { sealed: keyring.seal(JSON.stringify(args), bindingOf(key)) });
  return true;
}

/** Undefined if the call was never stored, or has been erased. */
export async function openCall(
  { ledger, keyring }: Pick<TenantContext, "ledger" | "keyring">,
  task: TaskRef,
): Promise<Record<string, unknown> | undefined> {
  const key = sealedCallKey(task);
  const stored = checkStored(sealedCall, await ledger.get(key), "call");
  return stored && JSON.parse(keyring.open(stored.sealed, bindingOf(key)));
}

/** The stored value under the newest secret. */
export function resealedCall(keyring: Keyring, key: RecordKey, value: unknown) {
  const stored = checkStored(sealedCall, value, "call");
  return stored && { sealed: keyring.seal(keyring.open(stored.sealed, bindingOf(key)), bindingOf(key)) };
}

/** Stores a long call apart, and gives what stays in the plan: the same without its files. Undefined for a short one. */
export function storeLongCall(transaction: Transaction, task: TaskRef, call: PlanCall): PlanCall | undefined {
  const files = argumentsWith(operationOf(call.tool), "files").filter((name) => name in call.arguments);
  if (files.length === 0 || JSON.stringify(call.arguments).length <= MAX_INLINE_LENGTH) return undefined;
  transaction.put(longCallKey(task), call.arguments);
  const rest = Object.entries(call.arguments).filter(([name]) => !files.includes(name));
  return { ...call, arguments: Object.fromEntries(rest) };
}

export const loadLongCall = async (reader: Reader, task: TaskRef) =>
  checkStored(anyArguments, await reader.get(longCallKey(task)), "list of files");

export const callOf = ({ call, app }: Pick<PlanTask, "call" | "app">) => call ?? app?.call;

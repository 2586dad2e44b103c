// What a plan keeps apart from its own record, so that the record stays small and holds no secret.
import * as z from "zod/mini";
import { REDACTED } from "../../core/redact.ts";
import { type Arguments, argumentsWith } from "../../operations/operation.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import type { RecordKey } from "../../store/store.ts";
import { checkStored, type TenantContext } from "../context.ts";
import { type Keyring, wrongSecret } from "../keyring.ts";
import { operationOf } from "./grant.ts";
import type { PlanCall, PlanTask } from "./types.ts";

/** An exact call's whole arguments, sealed. They are erased when the plan ends. */
export const SEALED_CALL = "plan_call";
/** An exact call's redacted arguments, if it has many files. They last as long as the plan. */
const LONG_CALL = "plan_long_call";

/** The most characters of redacted arguments that stand in the plan itself. */
export const MAX_INLINE_LENGTH = 4096;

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

/** For showing a call. A process with another secret, such as a command's, still reads and decides the plan. */
export async function readCall(
  { ledger, keyring }: Pick<TenantContext, "ledger" | "keyring">,
  task: TaskRef,
): Promise<Record<string, unknown> | "erased" | "other_secret"> {
  const key = sealedCallKey(task);
  const stored = checkStored(sealedCall, await ledger.get(key), "call");
  if (!stored) return "erased";
  if (keyring.madeWith(stored.sealed) === "missing") return "other_secret";
  return JSON.parse(keyring.open(stored.sealed, bindingOf(key)));
}

/** For making a call. Undefined if it has been erased. */
export async function openCall(context: Pick<TenantContext, "ledger" | "keyring">, task: TaskRef) {
  const found = await readCall(context, task);
  if (found === "other_secret") throw wrongSecret();
  return found === "erased" ? undefined : found;
}

/** The stored value under the newest secret. */
export function resealedCall(keyring: Keyring, key: RecordKey, value: unknown) {
  const stored = checkStored(sealedCall, value, "call");
  return stored && { sealed: keyring.seal(keyring.open(stored.sealed, bindingOf(key)), bindingOf(key)) };
}

/** The call's arguments without their list of files, if that makes them long. Otherwise they are given as they are. */
export function withoutLongFiles({ tool, arguments: args }: PlanCall): Record<string, unknown> {
  const files = argumentsWith(operationOf(tool), "files").filter((name) => name in args);
  if (files.length === 0 || JSON.stringify(args).length <= MAX_INLINE_LENGTH) return args;
  return Object.fromEntries(Object.entries(args).filter(([name]) => !files.includes(name)));
}

/** Stores a long call apart, and gives what stays in the plan. Undefined for a short one. */
export function storeLongCall(transaction: Transaction, task: TaskRef, call: PlanCall): PlanCall | undefined {
  const short = withoutLongFiles(call);
  if (short === call.arguments) return undefined;
  transaction.put(longCallKey(task), call.arguments);
  return { ...call, arguments: short };
}

export const loadLongCall = async (reader: Reader, task: TaskRef) =>
  checkStored(anyArguments, await reader.get(longCallKey(task)), "list of files");

export const callOf = ({ call, app }: Pick<PlanTask, "call" | "app">) => call ?? app?.call;

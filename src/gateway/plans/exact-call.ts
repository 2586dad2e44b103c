// Tasks that fit one exact call.
import type { Arguments } from "../../operations/operation.ts";
import type { SessionContext } from "../context.ts";
import type { AppTaskDraft, Draft, VercelTaskDraft } from "./draft.ts";
import type { PlanRecord } from "./schema.ts";

/** A task's grant for one call, and that call's identity. */
export interface ExactCall<Grant> {
  readonly grant: Grant;
  readonly identity: unknown;
  /** Parsed, with their secrets. */
  readonly args: Arguments;
}

export type GrantOf<Task> = Omit<Task, "description" | "maxCalls" | "fingerprint">;

export const exactTask = <Grant>(
  { keyring }: SessionContext,
  description: string,
  { grant, identity, args }: ExactCall<Grant>,
) => ({
  description,
  ...grant,
  maxCalls: 1,
  fingerprint: keyring.fingerprint(identity),
  secretArguments: args,
});

/** The ids of the plan's tasks that were made for exactly this call, in any of its spellings. */
export const tasksMadeFor = (
  { keyring }: SessionContext,
  plan: PlanRecord,
  tool: string,
  spellings: unknown[],
): string[] =>
  plan.tasks
    .filter(({ call, app }) => (call ?? app?.call)?.tool === tool)
    .filter(({ fingerprint = "" }) => spellings.some((identity) => keyring.matches(fingerprint, identity)))
    .map(({ id }) => id);

export interface OneCallDraft
  extends ExactCall<GrantOf<VercelTaskDraft> | GrantOf<AppTaskDraft>>,
    Pick<Draft, "teamId" | "app" | "toolHashes"> {
  readonly tool: string;
  readonly description: string;
  /** What tells this question from another with the same arguments. It goes into the question's stored id. */
  readonly about: unknown;
}

import type { DeploymentAnswer } from "./answer.ts";
import type { CreateArgs } from "./create-input.ts";
import { LABEL_PREFIX } from "./fields.ts";

/** What a rebuild must know of a deployment, and Vercel does not show. */
export interface BuildRecord {
  /** The keys of the variables that were given to it alone. */
  readonly variables: readonly string[];
  /** The settings that its `vercel.json` has. */
  readonly overrides: readonly string[];
}

const namesIn = (list: unknown) => (typeof list === "string" ? (list.match(/\w+/g) ?? []) : []);

export const buildRecordOf = ({ meta }: DeploymentAnswer): BuildRecord => ({
  variables: namesIn(meta?.guardVariables),
  overrides: namesIn(meta?.guardOverrides),
});

export function metaFor({ labels = {} }: CreateArgs, callId: string, { variables, overrides }: BuildRecord) {
  const meta: Record<string, string> = { guardCallId: callId };
  for (const [key, value] of Object.entries(labels)) meta[LABEL_PREFIX + key] = value;
  if (variables.length > 0) meta.guardVariables = variables.join();
  if (overrides.length > 0) meta.guardOverrides = overrides.join();
  return meta;
}

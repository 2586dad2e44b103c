// Types for the values that stay open, so that an editor completes those which the contract knows.
import { LISTED_STATES } from "../../src/operations/deployments/answer.ts";
import type { Contract } from "../contract/document.ts";

/** By field, the name of its type. */
export const OPEN_TYPES: Readonly<Record<string, string>> = {
  framework: "Framework",
  nodeVersion: "NodeVersion",
  readySubstate: "ReadySubstate",
  checksConclusion: "ChecksConclusion",
};

/** Every value that the contract lists for a field of this name, as a union. */
function unionOf(contract: Contract, field: string): string {
  const values = new Set<unknown>();
  JSON.stringify(contract, (key, schema: { enum?: unknown[] } | null) => {
    for (const value of (key === field && schema?.enum) || []) if (value !== null) values.add(value);
    return schema;
  });
  if (values.size === 0) throw new Error(`The contract lists no values for ${field}.`);
  return [...values]
    .map((value) => JSON.stringify(value))
    .sort()
    .join(" | ");
}

// The intersection keeps the hundreds of lists out of an editor's completions.
const STATE_FILTER = `/** One state, or several with commas. The compiler checks up to three, and the call checks all. */
export type StateFilter =
  | DeploymentState
  | (Record<never, never> &
      (
        | \`\${DeploymentState},\${DeploymentState}\`
        | \`\${DeploymentState},\${DeploymentState},\${DeploymentState}\`
        | \`\${DeploymentState},\${string},\${string},\${string}\`
      ));`;

export function knownValueTypes(contract: Contract): string[] {
  const open = Object.entries(OPEN_TYPES).map(
    ([field, name]) =>
      `/** The values that Vercel's contract lists, or a newer one. */\nexport type ${name} = ${unionOf(contract, field)} | (string & {});`,
  );
  const state = LISTED_STATES.map((it) => JSON.stringify(it)).join(" | ");
  return [...open, `export type DeploymentState = ${state};`, STATE_FILTER];
}

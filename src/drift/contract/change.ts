import type { Finding, Verdict } from "../report.ts";
import type { Fact } from "./fact.ts";
import type { Scalar } from "./shape.ts";

/** What follows from a change. What to do about it depends on whose code calls the route. */
const EFFECTS = {
  route: "Expect calls to fail.",
  request: "Expect Vercel to refuse some calls.",
  answer: "Expect errors or empty fields.",
  guard: "A guard rests on this field, and may refuse calls or judge them wrongly.",
  branch: "Waiting and the production guards may misjudge these values.",
  deprecated: "Calls keep working for now.",
  security: "Check that your token still has access.",
  unclear: "Read this part of the contract yourself: the check cannot vouch for it.",
  choice: "If your code passes such a value, expect Vercel to refuse it.",
  none: "Nothing.",
};

export interface Change extends Pick<Finding, "verdict" | "change" | "before" | "after"> {
  readonly effect: keyof typeof EFFECTS;
}

export function toFinding(
  { verdict, effect, ...what }: Change,
  place: Pick<Finding, "tools" | "route" | "field">,
  remedy: string,
): Finding {
  const action = verdict === "info" ? EFFECTS[effect] : `${EFFECTS[effect]} ${remedy}`;
  return { verdict, ...place, ...what, action };
}

export const ABSENT = "absent";

/** Never cut short, or a change to the rest of an accepted finding would pass for the same one. */
export const spell = (values: readonly Scalar[], separator = ", "): string =>
  values.join(separator) || "none";

export const typesOf = ({ types }: Fact) => (types.length > 0 ? spell(types, " or ") : ABSENT);

export const change = (
  verdict: Verdict,
  what: string,
  [before, after]: readonly [string, string],
  effect: Change["effect"],
): Change => ({ verdict, change: what, before, after, effect });

export const valuesCame = (values: readonly Scalar[]) =>
  [`without ${spell(values)}`, `with ${spell(values)}`] as const;
export const valuesWent = (values: readonly Scalar[]) =>
  [`with ${spell(values)}`, `without ${spell(values)}`] as const;

import { REDACTED } from "../../core/redact.ts";
import type { PlanRecord } from "./schema.ts";

/** A shorter value is part of many words, which would be blanked too. */
const SHORTEST_HIDDEN = 4;

/** The plan without these values in the agent's own words, which are stored and shown in clear. */
export function withoutSecrets(plan: PlanRecord, values: readonly string[] = []): PlanRecord {
  // The longest first, so that a value which holds another leaves no remnant.
  const secrets = values
    .filter(({ length }) => length >= SHORTEST_HIDDEN)
    .sort((a, b) => b.length - a.length);
  const texts = [plan.intent, ...plan.tasks.map(({ description }) => description)];
  const found = secrets.filter((secret) => texts.some((text) => text.includes(secret)));
  if (found.length === 0) return plan;
  const hide = (text: string) =>
    found
      .reduce((parts, secret) => parts.flatMap((part) => part.split(secret)), text.split(REDACTED))
      .join(REDACTED);
  return {
    ...plan,
    intent: hide(plan.intent),
    tasks: plan.tasks.map((task) => ({ ...task, description: hide(task.description) })),
  };
}

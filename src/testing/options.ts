import type { FakeBuildPace } from "./deployments/types.ts";
import type { FakeRateLimits } from "./server/types.ts";
import type { FakeVercelOptions } from "./types.ts";

// A misspelt option that was ignored would leave a test passing without the condition that it meant to set up.

type Rule = readonly [expected: string, holds: (value: unknown) => boolean];

const PACES: readonly FakeBuildPace[] = ["per-read", "instant", "hold"];

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const text: Rule = ["text without white space", (value) => typeof value === "string" && /^\S+$/.test(value)];
const amount: Rule = ["a number, 0 or more", (value) => typeof value === "number" && value >= 0];

const OPTIONS: Record<keyof FakeVercelOptions, Rule> = {
  token: text,
  teamId: text,
  buildPace: [`one of ${PACES.join(", ")}`, (value) => PACES.some((pace) => pace === value)],
  rateLimits: ["true, false or an object", (value) => typeof value === "boolean" || isObject(value)],
  variableWriteMs: amount,
  logRequests: ["true or false", (value) => typeof value === "boolean"],
  onRequest: ["a function", (value) => typeof value === "function"],
};

const RATE_LIMITS: Record<keyof FakeRateLimits, Rule> = {
  windowMs: amount,
  variableReads: amount,
  variableCreates: amount,
  variableEdits: amount,
  variableDeletes: amount,
  domainChanges: amount,
  deploymentReads: amount,
  deploymentCreates: amount,
  deploymentDeletes: amount,
};

function checkFields(given: object, rules: Record<string, Rule>, prefix = ""): void {
  for (const [name, value] of Object.entries(given)) {
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule)
      throw new TypeError(
        `The fake has no option ${prefix}${name}. It has ${Object.keys(rules).join(", ")}.`,
      );
    const [expected, holds] = rule;
    if (value !== undefined && !holds(value))
      throw new TypeError(`The fake's option ${prefix}${name} must be ${expected}.`);
  }
}

/** Throws for an option that is unknown or of the wrong kind. */
export function checkOptions(options: FakeVercelOptions): void {
  if (!isObject(options)) throw new TypeError("The fake's options must be an object.");
  checkFields(options, OPTIONS);
  if (isObject(options.rateLimits)) checkFields(options.rateLimits, RATE_LIMITS, "rateLimits.");
}

// What `policy apply` prints for the person who reviews a change.
import { isPlainObject, ownField, sortedJson } from "../../core/json.ts";
import type { Rules } from "../../gateway/context.ts";
import { type PolicyChange, policyFields } from "../../gateway/policy-set.ts";
import { cell } from "./admin.ts";

export function actionOf({ before, after }: PolicyChange) {
  if (!after) return "retire";
  return before ? "change" : "add";
}

function shown(value: unknown): string {
  if (typeof value === "symbol") return String(value.description);
  return value === undefined ? "not set" : sortedJson(value);
}

const EVERY_PROJECT = Symbol("every project");

/** Leaving `projects` out widens a policy, which "not set" would hide. An app's policy has no such field. */
function shownFields(policy: Rules): Record<string, unknown> {
  const { actor: _, ...fields } = policyFields(policy);
  return policy.arguments ? fields : { ...fields, projects: policy.projects ?? EVERY_PROJECT };
}

/** Only what was added or removed, since a list may have hundreds of entries. */
function listDifference(before: unknown[], after: unknown[]): string {
  const [earlier, later] = [new Set(before.map(shown)), new Set(after.map(shown))];
  const added = [...later].filter((entry) => !earlier.has(entry)).map((entry) => `+${entry}`);
  const removed = [...earlier].filter((entry) => !later.has(entry)).map((entry) => `-${entry}`);
  return [...added, ...removed].join(" ") || "the same entries, listed differently";
}

/** A line for each field that differs, at any depth. */
function differences(path: string[], before: unknown, after: unknown, isNew: boolean): string[] {
  if (shown(before) === shown(after)) return [];
  const [earlier, later] = [before ?? {}, after ?? {}];
  if (isPlainObject(earlier) && isPlainObject(later)) {
    return Object.keys({ ...later, ...earlier }).flatMap((key) =>
      differences([...path, cell(key)], ownField(earlier, key), ownField(later, key), isNew),
    );
  }
  const name = `  ${path.join(".")}`;
  if (Array.isArray(before) && Array.isArray(after)) return [`${name}: ${listDifference(before, after)}`];
  return [isNew ? `${name}: ${shown(after)}` : `${name}: ${shown(before)} -> ${shown(after)}`];
}

export function describeChange(change: PolicyChange): string {
  const { connectionId, actor, before, after } = change;
  const head = `${actionOf(change)} ${cell(actor)} on ${cell(connectionId)}`;
  if (!after) return `${head}, with its keys and open plans`;
  return [head, ...differences([], before && shownFields(before), shownFields(after), !before)].join("\n");
}

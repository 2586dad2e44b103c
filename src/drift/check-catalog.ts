import { entries } from "../../generated/catalog.ts";
import { footprint } from "../../generated/footprint.ts";
import { PARTS, readReview, statementsOf, type ToolReview } from "./catalog-review.ts";
import { addressOf } from "./contract/footprint.ts";
import {
  checkOptions,
  type DriftOptions,
  type DriftReport,
  type Finding,
  toReport,
  type Verdict,
} from "./report.ts";

const ABSENT = "absent";
const REVIEW_AGAIN = "Review the tool, then save the catalog again.";

type Difference = Pick<Finding, "field" | "before" | "after">;

function differences(saved: ToolReview, current: ToolReview): Difference[] {
  const found = PARTS.filter((part) => saved[part] !== undefined && current[part] !== undefined).flatMap(
    (part) => {
      const [before, after] = [statementsOf(saved, part), statementsOf(current, part)];
      return [...new Set([...before.keys(), ...after.keys()])]
        .map((field) => ({ field, before: before.get(field) ?? ABSENT, after: after.get(field) ?? ABSENT }))
        .filter((it) => it.before !== it.after);
    },
  );
  // The hash also covers what a saved catalog does not spell out, such as the routes.
  if (found.length > 0 || saved.hash === current.hash) return found;
  return [{ field: "hash", before: saved.hash, after: current.hash }];
}

export function compareReviews(saved: readonly ToolReview[], current: readonly ToolReview[]): Finding[] {
  const finding = (verdict: Verdict, name: string, change: string, it: Difference, action: string) => ({
    verdict,
    tools: [name],
    route: null,
    field: it.field,
    change,
    before: it.before,
    after: it.after,
    action,
  });
  const gone = saved
    .filter(({ name }) => !current.some((tool) => tool.name === name))
    .map(({ name }) =>
      finding(
        "breaking",
        name,
        "The tool went.",
        { field: "tool", before: "present", after: ABSENT },
        "Stop calling it, then save the catalog again.",
      ),
    );
  const changedOrNew = current.flatMap((tool) => {
    const seen = saved.find(({ name }) => name === tool.name);
    if (seen) {
      return differences(seen, tool).map((it) =>
        finding("breaking", tool.name, "The tool changed since its review.", it, REVIEW_AGAIN),
      );
    }
    const added = { field: "tool", before: ABSENT, after: `present, with the risk ${tool.risk}` };
    return [finding("review", tool.name, "The tool is new.", added, REVIEW_AGAIN)];
  });
  return [...gone, ...changedOrNew];
}

/**
 * Compares a saved catalog, such as the parsed output of `vercel-guard catalog --json`, with the installed one.
 * Throws a `VercelGuardError` when `lock` is not a catalog.
 */
export function checkCatalog(lock: unknown, options: DriftOptions = {}): DriftReport {
  checkOptions(options);
  const installed = Object.values(entries).map((entry) => ({
    ...entry,
    routes: footprint.filter(({ tools }) => tools.includes(entry.name)).map(addressOf),
  }));
  return toReport(compareReviews(readReview(lock), installed), options);
}

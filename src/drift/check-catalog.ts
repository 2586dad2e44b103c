import { footprint } from "../../generated/footprint.ts";
import { earlierRevisions } from "../../generated/revisions.ts";
import { catalog } from "../client/catalog.ts";
import { entryAt } from "../client/revisions.ts";
import { ABSENT, type Difference, differences, readReview, type ToolReview } from "./catalog-review.ts";
import { addressOf } from "./contract/footprint.ts";
import {
  checkOptions,
  type DriftOptions,
  type DriftReport,
  type Finding,
  toReport,
  type Verdict,
} from "./report.ts";

const REVIEW_AGAIN = "Review the tool, then save the catalog again.";
const ACCEPT_ADDITION = "It keeps working as it was reviewed. To use the addition, save the catalog again.";

const finding = (
  verdict: Verdict,
  name: string,
  change: string,
  it: Difference,
  action: string,
): Finding => ({
  verdict,
  tools: [name],
  route: null,
  field: it.field,
  change,
  before: it.before,
  after: it.after,
  action,
});

export function compareReviews(saved: readonly ToolReview[], current: readonly ToolReview[]): Finding[] {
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
  const saved = readReview(lock);
  const installed = catalog.map((entry) => {
    const routes = footprint.filter(({ tools }) => tools.includes(entry.name)).map(addressOf);
    const today = { ...entry, routes };
    const hash = saved.find(({ name }) => name === entry.name)?.hash;
    const revision = earlierRevisions[entry.name]?.find((it) => it.hash === hash);
    // A review of an earlier release gets that revision, so nothing of it breaks.
    return { today, served: revision ? entryAt(today, revision) : today };
  });
  const additions = installed.flatMap(({ today, served }) =>
    differences(served, today).map((it) =>
      finding("review", today.name, "The tool gained this since its review.", it, ACCEPT_ADDITION),
    ),
  );
  const changes = compareReviews(
    saved,
    installed.map(({ served }) => served),
  );
  return toReport([...changes, ...additions], options);
}

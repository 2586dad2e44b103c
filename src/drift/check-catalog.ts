import { footprint } from "../../generated/footprint.ts";
import { catalog } from "../client/catalog.ts";
import { reviewedTool } from "../client/tools.ts";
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
const ACCEPT_CHANGE =
  "The tool keeps working, without any new argument. To accept the change, save the catalog again.";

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
 *
 * A new tool, and a change in a tool's arguments or results, is `review`. A tool that went, or has a hash that no
 * release had, is `breaking`. A reworded description is no finding, and a changed route shows as a changed `hash`.
 */
export function checkCatalog(lock: unknown, options: DriftOptions = {}): DriftReport {
  checkOptions(options);
  const saved = readReview(lock);
  const installed: ToolReview[] = [];
  const sinceRelease: Finding[] = [];
  for (const entry of catalog) {
    const routes = footprint.filter(({ tools }) => tools.includes(entry.name)).map(addressOf);
    const today = { ...entry, routes };
    const review = saved.find(({ name }) => name === entry.name);
    const served = reviewedTool(entry.name, saved)?.entry;
    if (!review || !served || served.hash === today.hash) {
      installed.push(today);
      continue;
    }
    // An earlier release's hash still gets the tool, so only another risk or other scopes would break its review.
    installed.push({ name: served.name, hash: served.hash, risk: served.risk, scopes: served.scopes });
    const reviewed = { inputSchema: served.inputSchema, ...review, risk: undefined, scopes: undefined };
    for (const it of differences(reviewed, today))
      sinceRelease.push(finding("review", today.name, "A later release changed this.", it, ACCEPT_CHANGE));
  }
  return toReport([...compareReviews(saved, installed), ...sinceRelease], options);
}

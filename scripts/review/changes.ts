import { inWords } from "../../src/cli/support/drift-formats.ts";
import type { ToolReview } from "../../src/drift/catalog-review.ts";
import { PARTS, statementsOf } from "../../src/drift/catalog-review.ts";
import { compareReviews } from "../../src/drift/check-catalog.ts";

/** Each change since the lock, in words. A part that the lock lacks was never reviewed, so it is shown whole. */
export function describeChanges(locked: readonly ToolReview[], current: readonly ToolReview[]): string[] {
  const unreviewed = current.flatMap((tool) => {
    const seen = locked.find(({ name }) => name === tool.name);
    return PARTS.filter((part) => seen?.[part] === undefined).flatMap((part) =>
      Array.from(statementsOf(tool, part), ([field, text]) => `${tool.name}: ${field} absent → ${text}`),
    );
  });
  return [...compareReviews(locked, current).map(inWords), ...unreviewed];
}

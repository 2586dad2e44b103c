import { VercelGuardError } from "../../core/error.ts";
import type { ProductionReason } from "../operation.ts";
import type { Scope } from "../scopes.ts";
import type { Variable } from "./answer.ts";
import type { Upsert } from "./input.ts";

export const WRITE_SCOPES = [
  "read-write:project-env-vars-production",
  "read-write:project-env-vars-non-production",
] as const;

const isNonProduction = (target: string) => target === "preview" || target === "development";

/** What a change to these targets counts as. `undefined` stands for targets that were not seen. */
export function reachOf(targets: readonly string[] | undefined): {
  production: ProductionReason;
  scopes: readonly Scope[];
} {
  if (!targets?.length)
    return { production: "the list does not show every target that it may touch", scopes: WRITE_SCOPES };
  if (targets.every(isNonProduction)) return { production: false, scopes: [WRITE_SCOPES[1]] };
  return {
    production: "the variable has a target other than preview and development",
    scopes: targets.join() === "production" ? [WRITE_SCOPES[0]] : WRITE_SCOPES,
  };
}

/** Nothing shows what a custom environment is used for, so it counts as a target of its own. */
export const targetsOf = ({
  target = [],
  customEnvironment,
  customEnvironments,
}: Pick<Upsert, "customEnvironment"> &
  Partial<Pick<Variable, "target" | "customEnvironments">>): string[] => [
  ...target,
  ...[customEnvironments ?? customEnvironment ?? []].flat().map((slug) => `the custom environment ${slug}`),
];

export type Place = Pick<Upsert, "target" | "customEnvironment" | "gitBranch">;

/** Whether the row has this branch and one of these targets. */
export const overlaps = (row: Variable, place: Place): boolean =>
  (row.gitBranch || undefined) === place.gitBranch &&
  targetsOf(row).some((it) => targetsOf(place).includes(it));

export const liesWithin = (row: Variable, place: Place): boolean =>
  targetsOf(row).every((it) => targetsOf(place).includes(it));

/** The row's targets that lie outside the place. */
export const targetsOutside = (row: Variable, place: Place): string[] =>
  targetsOf(row).filter((it) => !targetsOf(place).includes(it));

/** A row as an approver sees it, in one form whether it was listed or asked for. */
export const shownRow = (
  row: Parameters<typeof targetsOf>[0] & {
    key: string;
    type: unknown;
    gitBranch?: unknown;
    managed?: unknown;
  },
) => ({
  key: row.key,
  target: targetsOf(row).sort(),
  gitBranch: row.gitBranch || null,
  type: row.type,
  // Stored plans compare this form, and those of earlier releases lack the field.
  managed: row.managed || undefined,
});

/** No read shows a value, so an approval holds for the row as long as its id and its time are the same. */
export const rowVersion = (row: Variable | undefined) => ({
  field: "row",
  before: row ? { id: row.id, updatedAt: row.updatedAt } : null,
  after: undefined,
});

const conflict = (row: Variable, cause: string, mayShow: boolean) =>
  new VercelGuardError(
    "vercel_conflict",
    mayShow
      ? `${row.key} exists as the variable ${row.id ?? "without an id"} ${cause}`
      : `${row.key} clashes with an existing variable. Someone who may list the variables can compare its targets and type.`,
  );

/** Throws if the upsert must not take the place of this row's value. */
export function assertReplaceable(row: Variable, upsert: Upsert, mayShow = true): void {
  if (row.type === "sensitive" && upsert.type === "encrypted")
    throw conflict(row, "and is sensitive, which it stays. Leave out type, or delete it first.", mayShow);
  if (row.managed && !upsert.overwriteManaged) {
    const cause = "and an integration, a store or Vercel owns it. Leave it out, or pass overwriteManaged.";
    throw conflict(row, cause, mayShow);
  }
}

/** The row that an upsert replaces, if the list shows one. Throws where Vercel's result would be unclear. */
export function findReplacedRow(
  rowsOfKey: readonly Variable[],
  upsert: Upsert,
  mayShow = true,
): Variable | undefined {
  const overlapping = rowsOfKey.filter((row) => overlaps(row, upsert));
  for (const row of overlapping) {
    const held = new Set(targetsOf(row));
    if (held.size !== targetsOf(upsert).length || !liesWithin(row, upsert)) {
      const remedy = "Name exactly those, or first delete it from the targets that are to differ";
      throw conflict(row, `for ${[...held].join(", ")}. ${remedy}.`, mayShow);
    }
    assertReplaceable(row, upsert, mayShow);
  }
  return overlapping[0];
}

/** Whether the value is to be write-only: as asked for, or as the row that it replaces is. */
export const isSecret = ({ type, visibility }: Upsert, replaced?: Variable): boolean =>
  !!visibility || (type ?? replaced?.type) === "sensitive";

/** Throws if Vercel's answer shows that the value reaches further, or is easier to read, than was asked. */
export function assertWrittenAsAsked(
  written: Variable,
  upsert: Upsert,
  replaced: Variable | undefined,
): void {
  const { key, gitBranch } = upsert;
  const isWider = !liesWithin(written, upsert) || (written.gitBranch ?? gitBranch) !== gitBranch;
  const isWeaker =
    written.type === "plain" || (isSecret(upsert, replaced) && (written.type ?? "sensitive") !== "sensitive");
  if (!isWider && !isWeaker) return;
  throw new VercelGuardError(
    "vercel_environment_write_failed",
    `Vercel wrote ${key} ${isWider ? "for other targets" : "with a weaker type"} than asked for.`,
  );
}

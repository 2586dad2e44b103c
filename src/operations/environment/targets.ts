import { VercelGuardError } from "../../transport/error.ts";
import type { ProductionReason } from "../operation.ts";
import type { Scope } from "../scopes.ts";
import type { VariableAnswer } from "./answer.ts";
import type { Upsert } from "./input.ts";

export const WRITE_SCOPES = [
  "read-write:project-env-vars-production",
  "read-write:project-env-vars-non-production",
] as const;

/** A row as Vercel sends it, or as the list projects it. */
type Row = Pick<VariableAnswer, "id" | "key" | "type" | "target" | "gitBranch" | "customEnvironmentIds">;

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
export const targetsOf = (row: Row): string[] =>
  row.customEnvironmentIds?.length ? [...row.target, "a custom environment"] : row.target;

const conflict = (row: Row, cause: string, mayShow: boolean) =>
  new VercelGuardError(
    "vercel_conflict",
    mayShow
      ? `${row.key} exists as the variable ${row.id ?? "without an id"} ${cause}`
      : `${row.key} clashes with an existing variable. Someone who may list the variables can compare its targets and type.`,
  );

/** The row that an upsert replaces, if the list shows one. Throws where Vercel's result would be unclear. */
export function findReplacedRow<Found extends Row>(
  rows: readonly Found[],
  { key, target, type, gitBranch }: Pick<Upsert, "key" | "target" | "type" | "gitBranch">,
  mayShow = true,
): Found | undefined {
  const wanted: readonly string[] = target;
  const overlapping = rows.filter(
    (row) =>
      row.key === key &&
      (row.gitBranch || undefined) === gitBranch &&
      row.target.some((it) => wanted.includes(it)),
  );
  for (const row of overlapping) {
    const held = new Set(targetsOf(row));
    if (held.size !== wanted.length || !wanted.every((it) => held.has(it))) {
      throw conflict(
        row,
        `for ${[...held].join(", ")}. Name exactly those targets, or none of them, or delete it first.`,
        mayShow,
      );
    }
    if (row.type === "sensitive" && type === "encrypted") {
      throw conflict(row, "and is sensitive, which it stays. Leave out type, or delete it first.", mayShow);
    }
  }
  return overlapping[0];
}

/** Throws if Vercel's answer shows that the value reaches further, or is easier to read, than was asked. */
export function assertWrittenAsAsked(written: Row, { key, target, type, gitBranch }: Upsert): void {
  const wanted: readonly string[] = target;
  const isWider =
    targetsOf(written).some((it) => !wanted.includes(it)) || (written.gitBranch ?? gitBranch) !== gitBranch;
  const isWeaker = written.type === "plain" || (type === "sensitive" && (written.type ?? type) !== type);
  if (!isWider && !isWeaker) return;
  throw new VercelGuardError(
    "vercel_environment_write_failed",
    `Vercel wrote ${key} ${isWider ? "for other targets" : "with a weaker type"} than asked for.`,
  );
}

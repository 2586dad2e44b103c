import { type ErrorCode, VercelGuardError } from "../core/error.ts";
import { matchesName } from "../operations/fields.ts";
import type { Ownership } from "../operations/operation.ts";

/** Holds a caller to some projects. */
export interface ProjectLimit {
  /** Each list of ids, names and patterns must have the project. */
  readonly lists: readonly (readonly string[])[];
  readonly code: ErrorCode;
  /** What set the limit, for the refusal: "allow.projects". */
  readonly source: string;
}

/** Every allowed project is in each list, so the shortest is the cheapest to go through. */
export const shortestList = ({ lists }: ProjectLimit) => lists.toSorted((a, b) => a.length - b.length)[0];

export function admits(
  limit: ProjectLimit | undefined,
  project: { id?: string; name: string | null },
): boolean {
  if (!limit) return true;
  return limit.lists.every((list) =>
    list.some((entry) => entry === project.id || matchesName(entry, project.name)),
  );
}

export const refusalBy = ({ code, source }: ProjectLimit, why?: string) =>
  new VercelGuardError(code, why ? `${why} (${source}).` : `This project is not in ${source}.`);

/** Throws unless the limit lists the project, which either exists or is about to be created. */
export function assertProjectAllowed(
  limit: ProjectLimit | undefined,
  project: Ownership["project"],
  newProject?: string,
): void {
  const subject = project ?? (newProject === undefined ? undefined : { name: newProject });
  if (limit && subject && !admits(limit, subject)) throw refusalBy(limit);
}

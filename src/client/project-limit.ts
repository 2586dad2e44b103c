import type { Ownership } from "../operations/operation.ts";
import { type ErrorCode, VercelGuardError } from "../transport/error.ts";

/** Holds a caller to some projects. */
export interface ProjectLimit {
  readonly projects: readonly string[];
  readonly code: ErrorCode;
  /** What set the limit, for the refusal: "allow.projects". */
  readonly source: string;
}

const looksLikeProjectId = (entry: string): boolean => /^(prj_|Qm[A-Za-z\d]{44}$)/.test(entry);

/** Anyone can name a project like an id, so an entry that looks like one never matches a name. */
export function admits(
  limit: ProjectLimit | undefined,
  project: { id?: string; name: string | null },
): boolean {
  if (!limit) return true;
  return limit.projects.some(
    (entry) => entry === project.id || (entry === project.name && !looksLikeProjectId(entry)),
  );
}

/** Throws unless the limit lists the project, which either exists or is about to be created. */
export function assertProjectAllowed(
  limit: ProjectLimit | undefined,
  project: Ownership["project"],
  newProject?: string,
): void {
  const subject = project ?? (newProject === undefined ? undefined : { name: newProject });
  if (limit && subject && !admits(limit, subject))
    throw new VercelGuardError(limit.code, `This project is not in ${limit.source}.`);
}

export function requireWholeTeam(limit: ProjectLimit | undefined): void {
  if (!limit) return;
  throw new VercelGuardError(
    limit.code,
    `Give a projectId: only some projects are allowed (${limit.source}).`,
  );
}

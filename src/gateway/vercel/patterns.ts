// Finds the projects that a task's pattern stands for.
import { admits } from "../../client/project-limit.ts";
import type { Client } from "../../client/types.ts";
import { matchesName } from "../../operations/fields.ts";
import type { ProjectRef } from "../../operations/operation.ts";
import { LARGEST_PAGE } from "../../operations/paging.ts";
import { paginate } from "../../workflows/paginate.ts";
import { entryOf, WHOLE_TEAM_READS } from "../plans/grant.ts";
import { invalidPlan } from "../plans/proposal.ts";
import { limitsOf, type PolicyInForce, policyDenied } from "../policy-rules.ts";

export const MAX_PROJECTS = 1000;
export const TOO_MANY = `covers more than ${MAX_PROJECTS} projects. Use longer prefixes, in several tasks`;

/** Those that the policy allows, sorted by name. `list` gives the whole team's. */
export async function findMatching(
  pattern: string,
  path: string,
  policy: PolicyInForce,
  list: Client["listProjects"],
): Promise<ProjectRef[]> {
  const { projects: limit, mayCall } = limitsOf(policy);
  // The agent reads its plan, which would then list the projects for it.
  const barred = WHOLE_TEAM_READS.find((tool) => !mayCall(entryOf(tool)));
  if (barred) throw policyDenied(`a pattern needs ${barred}, without approval. Name each project`);

  const found = new Map<string, ProjectRef>();
  function take(project: ProjectRef): void {
    if (matchesName(pattern, project.name) && admits(limit, project)) found.set(project.id, project);
    if (found.size > MAX_PROJECTS) throw invalidPlan(path, TOO_MANY);
  }
  const search = pattern.slice(0, -1);
  for await (const project of paginate(list, { search })) take(project);
  // A project that was updated meanwhile has moved to the first page.
  for (const project of (await list({ search, limit: LARGEST_PAGE })).projects) take(project);
  if (found.size === 0) throw invalidPlan(path, "matches no project");
  return [...found.values()].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import { isMasked } from "../../core/mask.ts";
import { deleted, described, projectId, rule } from "../fields.ts";
import { defineMutation, defineRead } from "../operation.ts";
import {
  assertAskedFor,
  assertInTeam,
  isVercelsNotFound,
  provingProjectAbsent,
  verifyProject,
} from "../ownership.ts";
import { limit, nextCursor, textCursor } from "../paging.ts";
import { hasValues, unlessGone, unlessMissing } from "../settling.ts";
import { getTeamRoute } from "../setup-routes.ts";
import { project, toProject } from "./answer.ts";
import {
  initialSettings,
  projectName,
  type Settings,
  settingChanges,
  settings,
  settingsOver,
} from "./fields.ts";
import { readProjects } from "./list.ts";
import {
  createProjectRoute,
  deleteProjectRoute,
  getProjectRoute,
  listProjectsRoute,
  search,
  updateProjectRoute,
} from "./routes.ts";

export const listProjects = defineRead({
  name: "vercel_list_projects",
  title: "List projects",
  description: "Lists one page of the team's projects.",
  scopes: ["read:project"],
  input: () =>
    z.strictObject({
      search: described(search(), "Part of a name.").check(
        z.refine((text) => text?.isWellFormed() ?? true, "is not valid Unicode"),
      ),
      limit,
      cursor: textCursor,
    }),
  roles: { search: "option", limit: "option", cursor: "option" },
  touches: "project",
  output: () => z.object({ projects: z.array(project), nextCursor }),
  routes: [listProjectsRoute, getProjectRoute],
  prefetch: readProjects,
  result: ({ prefetched: { rows, nextCursor }, vercel }) => ({
    projects: rows.map((row) => toProject(row, vercel.teamId)),
    nextCursor,
  }),
});

export const getProject = defineRead({
  name: "vercel_get_project",
  title: "Get a project",
  description: "Reads one project and its build settings.",
  scopes: ["read:project"],
  input: () => z.strictObject({ projectId }),
  roles: { projectId: "project" },
  touches: "project",
  output: () => project,
  routes: [getProjectRoute, getTeamRoute],
  verifyOwnership: (args, vercel) =>
    verifyProject(args, vercel).catch(provingProjectAbsent(args.projectId, vercel)),
  result: ({ project, vercel }) => toProject(project, vercel.teamId),
});

const OTHER_TEAM = { cannotTell: "Nothing shows that the call was made for the team that is read now." };

const withNodeVersion = z.lazy(() => z.object({ settings: z.object({ nodeVersion: z.string() }) }));

export const createProject = defineMutation({
  name: "vercel_create_project",
  title: "Create a project",
  description: "Creates an empty project. To set nodeVersion, update the project afterwards.",
  risk: "write",
  scopes: ["read-write:project"],
  input: () => z.strictObject({ name: projectName, settings: z.optional(initialSettings) }),
  roles: { name: "newProject", settings: "settings" },
  touches: "project",
  describeAim: () => [],
  creates: "project",
  output: () => project,
  routes: [getProjectRoute, createProjectRoute],
  precheck(unparsed) {
    if (!withNodeVersion.safeParse(unparsed).success) return;
    const message = "Vercel rejects it on create. Create the project, then set it with vercel_update_project";
    throw new VercelGuardError("vercel_arguments_invalid", `settings.nodeVersion: ${message}.`, {
      issues: [{ path: "settings.nodeVersion", message }],
    });
  },
  // Whether the name is taken is Vercel's to say, in its answer to the change. This read serves `settle` alone.
  prefetch: ({ name }, vercel) =>
    vercel.read(getProjectRoute.with({ path: { idOrName: name } })).then(
      () => ({}),
      (error: unknown) => (isVercelsNotFound(error) ? { nameFreeAt: vercel.now() ?? 0 } : {}),
    ),
  change: ({ args, prefetched, vercel }) => ({
    production: false,
    baseline: { teamId: vercel.teamId, ...prefetched },
    request: createProjectRoute.with({ body: { name: args.name, ...args.settings } }),
  }),
  result(answer, { args, vercel }) {
    assertInTeam(answer.accountId, vercel.teamId, "project");
    assertAskedFor(answer.name === args.name, "project");
    return toProject(answer, vercel.teamId);
  },
  settle: {
    isRepeatable: true,
    async find({ args, baseline }, vercel) {
      if (typeof args.name !== "string") return { cannotTell: "It names no project." };
      if (baseline?.nameFreeAt === undefined)
        return {
          cannotTell: "An older project may have that name: it was not shown to be free before the call.",
        };
      const found = await vercel.getProject({ projectId: args.name }).catch(unlessMissing);
      if (!found) return undefined;
      if (found.accountId !== baseline.teamId) return OTHER_TEAM;
      // Both times are Vercel's. An older project can have been renamed.
      if ((found.createdAt ?? 0) < baseline.nameFreeAt)
        return { cannotTell: "An older project has that name." };
      return hasValues(found, args.settings) ? { result: found } : undefined;
    },
  },
});

export const updateProject = defineMutation({
  name: "vercel_update_project",
  title: "Update a project",
  description: "Changes the given build settings and keeps the others. Later production builds use them too.",
  risk: "write",
  scopes: ["read-write:project"],
  input: () =>
    z
      .strictObject({ projectId, settings })
      .check(
        rule<{ settings: Settings }>("settings", "needs at least one setting", (args) =>
          Object.values(args.settings).some((value) => value !== undefined),
        ),
      ),
  roles: { projectId: "project", settings: "settings" },
  touches: "settings",
  describeAim: () => [],
  output: () => project,
  routes: [getProjectRoute, updateProjectRoute],
  alwaysProduction: "production builds use these settings too",
  verifyOwnership: verifyProject,
  change: ({ args, project }) => ({
    changes: settingChanges("settings", settingsOver({}, project), args.settings),
    request: updateProjectRoute.with({ path: { idOrName: project.id }, body: args.settings }),
  }),
  result(answer, { project, vercel }) {
    assertInTeam(answer.accountId, vercel.teamId, "project");
    assertAskedFor(answer.id === project.id, "project");
    return toProject(answer, vercel.teamId);
  },
  settle: {
    isRepeatable: true,
    async find({ args, projectId }, vercel) {
      // Two commands that differ only in a secret read the same.
      if (Object.values(args.settings ?? {}).some(isMasked))
        return { cannotTell: "No read shows the secret in its command." };
      const found = await vercel.getProject({ projectId });
      return args.settings && hasValues(found, args.settings) ? { result: found } : undefined;
    },
  },
});

export const deleteProject = defineMutation({
  name: "vercel_delete_project",
  title: "Delete a project",
  description: "Deletes a project for good, with its deployments, variables and domains.",
  risk: "destructive",
  scopes: ["read-write:project"],
  input: () => z.strictObject({ projectId }),
  roles: { projectId: "project" },
  touches: "project",
  describeAim: () => [],
  output: () => z.object({ deleted, projectId: z.string() }),
  routes: [getProjectRoute, deleteProjectRoute],
  alwaysProduction: "it deletes the production site too",
  verifyOwnership: verifyProject,
  change: ({ project, vercel }) => ({
    baseline: { teamId: vercel.teamId },
    request: deleteProjectRoute.with({ path: { idOrName: project.id } }),
  }),
  result: (_answer, { project }) => ({ deleted: true as const, projectId: project.id }),
  settle: {
    isRepeatable: true,
    find: ({ projectId, baseline }, vercel) =>
      vercel.getProject({ projectId }).then(
        () => undefined,
        (error: unknown) => {
          unlessGone(error);
          const isSameTeam = error instanceof VercelGuardError && error.absentFrom === baseline?.teamId;
          return isSameTeam ? { result: { deleted: true, projectId } } : OTHER_TEAM;
        },
      ),
  },
});

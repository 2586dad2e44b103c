import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import { deleted, described, projectId, rule } from "../fields.ts";
import { defineMutation, defineRead } from "../operation.ts";
import { assertAskedFor, assertInTeam, verifyProject } from "../ownership.ts";
import { limit, nextCursor, nextCursorOf, textCursor } from "../paging.ts";
import { hasValues, unlessMissing } from "../settling.ts";
import { project, toProject } from "./answer.ts";
import {
  initialSettings,
  projectName,
  type Settings,
  settingChanges,
  settings,
  settingsOver,
} from "./fields.ts";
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
  description: "Lists one page of the team's projects. A page can be empty and still have a nextCursor.",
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
  routes: [listProjectsRoute],
  // Each row is its own proof of ownership.
  prefetch: ({ search, limit, cursor }, vercel) =>
    vercel.read(listProjectsRoute.with({ query: { limit: String(limit), from: cursor, search } })),
  result({ prefetched, vercel }) {
    for (const row of prefetched.projects) assertInTeam(row.accountId, vercel.teamId, "project");
    return {
      projects: prefetched.projects.filter(vercel.admits).map((row) => toProject(row, vercel.teamId)),
      nextCursor: nextCursorOf(prefetched.pagination),
    };
  },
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
  routes: [getProjectRoute],
  verifyOwnership: verifyProject,
  result: ({ project, vercel }) => toProject(project, vercel.teamId),
});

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
  routes: [createProjectRoute],
  precheck(unparsed) {
    if (!withNodeVersion.safeParse(unparsed).success) return;
    const message = "Vercel rejects it on create. Create the project, then set it with vercel_update_project";
    throw new VercelGuardError("vercel_arguments_invalid", `settings.nodeVersion: ${message}.`, {
      issues: [{ path: "settings.nodeVersion", message }],
    });
  },
  change: ({ args }) => ({
    production: false,
    request: createProjectRoute.with({ body: { name: args.name, ...args.settings } }),
  }),
  result(answer, { args, vercel }) {
    assertInTeam(answer.accountId, vercel.teamId, "project");
    assertAskedFor(answer.name === args.name, "project");
    return toProject(answer, vercel.teamId);
  },
  settle: {
    isRepeatable: true,
    async find({ args, since }, vercel) {
      if (typeof args.name !== "string") return { cannotTell: "It names no project." };
      const found = await vercel.getProject({ projectId: args.name }).catch(unlessMissing);
      if (!found) return undefined;
      if ((found.createdAt ?? 0) < since) return { cannotTell: "An older project has that name." };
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
  change: ({ project }) => ({
    request: deleteProjectRoute.with({ path: { idOrName: project.id } }),
  }),
  result: (_answer, { project }) => ({ deleted: true as const, projectId: project.id }),
  settle: {
    isRepeatable: true,
    async find({ projectId }, vercel) {
      const found = await vercel.getProject({ projectId }).catch(unlessMissing);
      return found ? undefined : { result: { deleted: true, projectId } };
    },
  },
});

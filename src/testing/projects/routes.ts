import { knownKeys } from "../known-keys.ts";
import { Fields, page } from "../server/fields.ts";
import { badRequest } from "../server/refusal.ts";
import { type Handlers, ok } from "../server/route.ts";
import { ofProject, type State, secret } from "../state.ts";
import { requireTeamToken } from "../teams/store.ts";
import { variableAnswer } from "../variables/routes.ts";
import {
  addProject,
  environmentAnswer,
  ownProject,
  owns,
  readSettings,
  removeProject,
  settingsOf,
  updateProject,
} from "./store.ts";
import type { FakeLink, FakeProject } from "./types.ts";

const tokenPrefix = "after-";

/** This list's cursor is a timestamp or a token, as Vercel chooses. Here a search gets a token, which names a row. */
function pageByToken(projects: FakeProject[], { limit, from }: { limit?: string; from?: string }) {
  const tokenOf = ({ updatedAt, id }: FakeProject) => `${tokenPrefix}${updatedAt}-${id}`;
  const rest = projects
    .filter((project) => from === undefined || tokenOf(project) < from)
    .sort((a, b) => (tokenOf(a) < tokenOf(b) ? 1 : -1));
  const { rows, pagination } = page(rest, (project) => project.updatedAt, { limit });
  const last = rows.at(-1);
  return { rows, pagination: { count: rows.length, next: pagination.next && last ? tokenOf(last) : null } };
}

export const projectHandlers = {
  getProjects(call) {
    const { search = "", from, limit } = call.query;
    if (search.length > 100) throw badRequest("`search` should NOT be longer than 100 characters");
    const wanted = search.toLowerCase();
    const projects = [...call.state.projects.values()].filter(
      (project) => owns(call, project) && project.name.includes(wanted),
    );
    const byToken = from === undefined ? search !== "" : from.startsWith(tokenPrefix);
    const { rows, pagination } = byToken
      ? pageByToken(projects, { limit, from })
      : page(projects, (project) => project.updatedAt, { limit, until: from });
    return ok({
      projects: rows.map((project) => projectAnswer(call.state, project)),
      pagination,
    });
  },

  createProject(call) {
    requireTeamToken(call, "create", "project");
    const fields = new Fields(call.body, knownKeys.createProject);
    const seed = {
      ...readSettings(fields, "createProject"),
      name: fields.text("name"),
      teamId: call.team.id,
    };
    return ok(projectAnswer(call.state, addProject(call.state, seed)));
  },

  getProject: (call, idOrName) => ok(projectAnswer(call.state, ownProject(call, idOrName))),

  updateProject(call, idOrName) {
    const fields = new Fields(call.body, knownKeys.updateProject);
    const project = ownProject(call, idOrName);
    updateProject(call.state, project, readSettings(fields, "updateProject"), fields.optionalText("name"));
    return ok(projectAnswer(call.state, project));
  },

  deleteProject(call, idOrName) {
    removeProject(call.state, ownProject(call, idOrName));
    return { status: 204 };
  },
} satisfies Partial<Handlers>;

function projectAnswer(state: State, project: FakeProject) {
  const { id, name, teamId, link, createdAt, updatedAt } = project;
  return {
    id,
    name,
    accountId: teamId,
    createdAt,
    updatedAt,
    ...settingsOf(project),
    alias: [],
    directoryListing: false,
    deploymentExpiration: {},
    serverlessFunctionRegion: "iad1",
    resourceConfig: { functionDefaultRegions: ["iad1"] },
    defaultResourceConfig: { functionDefaultRegions: ["iad1"] },
    env: ofProject(state.variables, id).map(variableAnswer),
    customEnvironments: project.customEnvironments.map((it) => environmentAnswer(project, it)),
    link: link && linkAnswer(id, link),
    protectionBypass: {
      [secret("protection-bypass")]: {
        scope: "automation-bypass",
        createdAt,
        createdBy: secret("creator-id"),
      },
    },
  };
}

function linkAnswer(projectId: string, link: FakeLink) {
  const url = `https://api.vercel.com/v1/integrations/deploy/${projectId}/${secret("deploy-hook")}`;
  return {
    type: "github",
    ...link,
    gitCredentialId: secret("git-credential"),
    deployHooks: [{ id: "hook1", name: "Rebuild", ref: link.productionBranch, url }],
  };
}

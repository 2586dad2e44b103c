import { settingValues } from "../../../generated/setting-values.ts";
import type { Call } from "../server/call.ts";
import type { Fields } from "../server/fields.ts";
import { badRequest, notFound, Refusal } from "../server/refusal.ts";
import { ofProject, type State, type Writable } from "../state.ts";
import type { FakeCustomEnvironment, FakeProject, FakeProjectSeed, FakeProjectSettings } from "./types.ts";

type Project = Writable<FakeProject>;

const nameKey = (teamId: string, name: string) => `${teamId}/${name}`;

export function addProject(state: State, seed: FakeProjectSeed): Project {
  const { name, link, teamId = state.defaultTeamId, id = state.newId("prj_", 28) } = seed;
  if (!state.teams.has(teamId)) throw notFound(`The team ${teamId}`);
  if (state.projects.has(id)) throw new Error(`The project ${id} already exists.`);
  requireFreeName(state, teamId, name);
  requireKnownValues(seed, "updateProject");
  const { createdAt = state.now() } = seed;
  const project = {
    id,
    name,
    teamId,
    framework: seed.framework ?? null,
    buildCommand: seed.buildCommand ?? null,
    installCommand: seed.installCommand ?? null,
    devCommand: seed.devCommand ?? null,
    outputDirectory: seed.outputDirectory ?? null,
    rootDirectory: seed.rootDirectory ?? null,
    nodeVersion: seed.nodeVersion ?? "24.x",
    link: link && { org: "acme", repo: name, productionBranch: "main", ...link },
    customEnvironments: seed.customEnvironments ?? [],
    createdAt,
    updatedAt: createdAt,
  };
  state.projects.set(id, project);
  state.projectsByName.set(nameKey(teamId, name), project);
  return project;
}

export function updateProject(
  state: State,
  project: Project,
  settings: Partial<FakeProjectSettings>,
  name = project.name,
): void {
  if (name !== project.name) {
    requireFreeName(state, project.teamId, name);
    state.projectsByName.delete(nameKey(project.teamId, project.name));
    state.projectsByName.set(nameKey(project.teamId, name), project);
  }
  Object.assign(project, settings, { name, updatedAt: state.now() });
}

export function removeProject(state: State, { id, teamId, name }: Project): void {
  state.projects.delete(id);
  state.projectsByName.delete(nameKey(teamId, name));
  for (const deployment of ofProject(state.deployments, id)) state.deployments.delete(deployment.id);
  for (const variable of ofProject(state.variables, id)) state.variables.delete(variable.id);
  for (const domain of ofProject(state.domains, id)) state.domains.delete(domain.name);
}

function requireFreeName(state: State, teamId: string, name: string): void {
  if (!/^[a-z0-9._-]{1,100}$/.test(name) || name.includes("---")) {
    const rule = "A project name has up to 100 lowercase letters, digits, '.', '_' and '-', and no '---'.";
    throw new Refusal(400, "invalid_project_name", rule);
  }
  if (state.projectsByName.has(nameKey(teamId, name))) {
    throw new Refusal(409, "conflict", `The project "${name}" already exists.`);
  }
}

export function owns({ team, token }: Call, project: FakeProject): boolean {
  return project.teamId === team.id && (token.projectId ?? project.id) === project.id;
}

export function findProject(call: Call, idOrName: string): Project | undefined {
  const { projects, projectsByName } = call.state;
  const candidates = [projects.get(idOrName), projectsByName.get(nameKey(call.team.id, idOrName))];
  return candidates.find((project) => project && owns(call, project));
}

/** To a caller, a project that it may not see does not exist. */
export function ownProject(call: Call, idOrName: string): Project {
  const project = findProject(call, idOrName);
  if (!project) throw notFound("The project");
  return project;
}

/** For seeding: an id in any team, or a name in the default team. */
export function knownProject(state: State, idOrName: string): Project {
  const project =
    state.projects.get(idOrName) ?? state.projectsByName.get(nameKey(state.defaultTeamId, idOrName));
  if (!project) throw notFound(`The project ${idOrName}`);
  return project;
}

const textSettings = [
  "framework",
  "buildCommand",
  "installCommand",
  "devCommand",
  "outputDirectory",
  "rootDirectory",
] as const;

type SettingsRoute = keyof typeof settingValues;

/** Vercel refuses a framework or Node version that it does not know, in these words. */
function requireKnownValues(settings: Partial<FakeProjectSettings>, route: SettingsRoute): void {
  const known: { framework: string[]; nodeVersion?: string[] } = settingValues[route];
  for (const name of ["framework", "nodeVersion"] as const) {
    const [value = null, allowed = []] = [settings[name], known[name]];
    if (value === null || allowed.includes(value)) continue;
    const path = route === "createDeployment" ? `projectSettings.${name}` : name;
    throw badRequest(`\`${path}\` should be equal to one of the allowed values "${allowed.join(", ")}"`);
  }
}

/** Only the settings that the request gives. */
export function readSettings(fields: Fields, route: SettingsRoute): Partial<FakeProjectSettings> {
  const settings: Partial<FakeProjectSettings> = {};
  for (const name of textSettings) {
    const value = fields.nullableText(name, 256);
    if (value !== undefined) settings[name] = value;
  }
  const nodeVersion = fields.optionalText("nodeVersion");
  if (nodeVersion !== undefined) settings.nodeVersion = nodeVersion;
  requireKnownValues(settings, route);
  return settings;
}

export function settingsOf(project: FakeProjectSettings): FakeProjectSettings {
  const { framework, buildCommand, installCommand, devCommand, outputDirectory, rootDirectory, nodeVersion } =
    project;
  return { framework, buildCommand, installCommand, devCommand, outputDirectory, rootDirectory, nodeVersion };
}

/** The custom environment that Vercel infers from a branch. */
export const environmentTracking = ({ customEnvironments }: FakeProject, ref: unknown) =>
  customEnvironments.find(({ branchMatcher }) => {
    if (!branchMatcher || typeof ref !== "string") return false;
    const { type, pattern } = branchMatcher;
    return type === "equals" ? ref === pattern : ref[type](pattern);
  });

export const environmentAnswer = ({ id, createdAt }: FakeProject, environment: FakeCustomEnvironment) => ({
  id: `env_${id.slice(-8)}${environment.slug.replace(/\W/g, "")}`,
  ...environment,
  type: "preview",
  createdAt,
  updatedAt: createdAt,
});

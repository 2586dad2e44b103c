import { connectControls } from "./connectors/store.ts";
import { seedDeployment, setDeploymentState } from "./deployments/store.ts";
import { addDomain, dnsControls } from "./domains/routes.ts";
import { checkOptions } from "./options.ts";
import { addProject } from "./projects/store.ts";
import { routes } from "./routes.ts";
import { createServer } from "./server/create-server.ts";
import { createRateLimiter } from "./server/rate-limiter.ts";
import { State, secretMarker } from "./state.ts";
import { addTeam, addToken, knownToken } from "./teams/store.ts";
import type { FakeVercel, FakeVercelOptions } from "./types.ts";
import { seedVariable } from "./variables/store.ts";

/**
 * Creates a Vercel in memory, with one team, one token for it and no projects. Ids come in the same order in every
 * fake. Each `add…` function returns what it made, and throws where the API would refuse. It keeps these rules:
 *
 * - A bad token, or one for another team, is a 403. Another team's project is a 404, but its deployments can be
 *   read, without `projectId` and `ownerId`.
 * - A project's unknown keys are refused, and so is `nodeVersion` on create. A taken name is a 409.
 * - A framework or Node version that the pinned contract does not list is a 400.
 * - A project's first deployment is production, and `target: "preview"` is a 400. A deployment with the same source
 *   and target is returned again unless `forceNew=1`. A finished one cannot be cancelled. The production domains go
 *   to the last production deployment that is READY and not STAGED.
 * - An upload's digest and length must match its body. A create that names an unknown digest gets `missing_files`.
 * - An upsert that is wider than the existing row is `ENV_CONFLICT`. A sensitive row stays sensitive and is never
 *   read back. Reserved keys, and secrets with a public prefix, are refused.
 * - A domain belongs to one project, and is not configured until `addDnsRecords` has set its records.
 */
export function createFakeVercel(options: FakeVercelOptions = {}): FakeVercel {
  checkOptions(options);
  const state = new State(options);
  const team = addTeam(state, { id: state.defaultTeamId, slug: "acme" });
  const defaultToken = addToken(state, { token: options.token });

  return {
    ...createServer(routes, state, options),
    ...dnsControls(state),
    token: defaultToken,
    teamId: team.id,
    secretMarker,
    connect: connectControls(state),

    addTeam: (seed = {}) => addTeam(state, seed),
    addToken: (seed = {}) => addToken(state, seed),
    addProject: (seed) => addProject(state, seed),
    addDeployment: (seed) => seedDeployment(state, seed),
    addVariable: (seed) => seedVariable(state, seed),
    addDomain: (seed) => addDomain(state, seed),
    revokeToken(token) {
      knownToken(state, token);
      state.tokens.delete(token);
    },

    setBuildPace(pace) {
      checkOptions({ buildPace: pace });
      state.buildPace = pace;
    },
    setNextBuild: (result) => void state.nextBuilds.push(result),
    setDeploymentState: (id, readyState, details = {}) => setDeploymentState(state, id, readyState, details),
    requireTxtRecord: (domain) => void state.missingTxtRecords.add(domain),
    provideTxtRecord: (domain) => void state.missingTxtRecords.delete(domain),
    hideProductionVariables(token = defaultToken) {
      knownToken(state, token).seesProductionVariables = false;
    },
    setRateLimits(limits) {
      checkOptions({ rateLimits: limits });
      state.countRequest = createRateLimiter(limits);
    },

    get uploads() {
      return [...state.uploads.keys()].map((key) => key.slice(-40));
    },
    get teams() {
      return [...state.teams.values()];
    },
    get projects() {
      return [...state.projects.values()];
    },
    get deployments() {
      return [...state.deployments.values()];
    },
    get variables() {
      return [...state.variables.values()];
    },
    get domains() {
      return [...state.domains.values()];
    },
  };
}

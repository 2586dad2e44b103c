import { connectControls } from "./connectors/store.ts";
import { seedDeployment, setDeploymentState } from "./deployments/store.ts";
import { addDomain, dnsControls, type FakeDns } from "./domains.ts";
import { addProject } from "./projects/store.ts";
import { routes } from "./routes.ts";
import { createServer } from "./server/create-server.ts";
import { createRateLimiter } from "./server/rate-limiter.ts";
import { State, secretMarker } from "./state.ts";
import { addTeam, addToken, knownToken } from "./teams/store.ts";
import type { FakeVercel, FakeVercelOptions } from "./types.ts";
import { seedVariable } from "./variables/store.ts";

/** Creates a Vercel in memory, with one team, one token for it and no projects. */
export function createFakeVercel(options: FakeVercelOptions = {}): FakeVercel & FakeDns {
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

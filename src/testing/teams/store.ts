import { knownProject } from "../projects/store.ts";
import type { Caller } from "../server/call.ts";
import { forbidden, notFound, Refusal } from "../server/refusal.ts";
import type { FakeRequest } from "../server/types.ts";
import type { State, Token } from "../state.ts";
import type { FakeTeam, FakeTokenSeed } from "./types.ts";

export function addTeam(state: State, seed: { id?: string; slug?: string }): FakeTeam {
  const id = seed.id ?? state.newId("team_", 24);
  if (state.teams.has(id)) throw new Error(`The team ${id} already exists.`);
  const team = { id, slug: seed.slug ?? `team-${state.teams.size + 1}`, createdAt: state.now() };
  state.teams.set(id, team);
  return team;
}

export function addToken(state: State, seed: FakeTokenSeed): string {
  const project = seed.projectId === undefined ? undefined : knownProject(state, seed.projectId);
  const teamIds = seed.teamIds ?? [project?.teamId ?? state.defaultTeamId];
  const unknown = teamIds.find((id) => !state.teams.has(id));
  if (unknown !== undefined) throw notFound(`The team ${unknown}`);
  const token = seed.token ?? state.newId("fake", 28);
  state.tokens.set(token, { teamIds, projectId: project?.id, seesProductionVariables: true });
  return token;
}

export function knownToken(state: State, token: string): Token {
  const known = state.tokens.get(token);
  if (!known) throw notFound("The token");
  return known;
}

/** A request that names no team acts on its token's first one. */
export function authenticate(state: State, request: FakeRequest): Caller {
  if (request.token === undefined) throw forbidden("The request has no token.", { missingToken: true });
  const token = state.tokens.get(request.token);
  if (!token) throw forbidden("The token is not valid.", { invalidToken: true });

  const named = request.params.teamId ?? request.teamId ?? request.query.slug ?? token.teamIds[0];
  const team = [...state.teams.values()].find(({ id, slug }) => named === id || named === slug);
  if (!team) throw new Refusal(403, "team_unauthorized", "The token has no access to this team.");
  if (!token.teamIds.includes(team.id)) {
    const details = { saml: false, teamId: team.id, scope: team.slug, enforced: false };
    throw forbidden(`The token is not for the scope "${team.slug}".`, details);
  }
  return { token, team };
}

/** Refuses a token that is scoped to one project. */
export function requireTeamToken({ token }: Caller, action: string, resource: string): void {
  if (token.projectId === undefined) return;
  throw forbidden(`The token may not ${action} the ${resource}.`, { action, resource });
}

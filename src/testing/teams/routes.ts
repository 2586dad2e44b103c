import { page } from "../server/fields.ts";
import { type Handlers, ok } from "../server/route.ts";
import { secret } from "../state.ts";
import { requireTeamToken } from "./store.ts";
import type { FakeTeam } from "./types.ts";

export const teamHandlers = {
  getTeam(call) {
    requireTeamToken(call, "read", "team");
    return ok(teamAnswer(call.team));
  },

  getTeams(call) {
    requireTeamToken(call, "list", "team");
    const teams = [...call.state.teams.values()].filter(({ id }) => call.token.teamIds.includes(id));
    const { rows, pagination } = page(teams, (team) => team.createdAt, call.query);
    return ok({ teams: rows.map(teamAnswer), pagination });
  },
} satisfies Partial<Handlers>;

function teamAnswer({ id, slug, createdAt }: FakeTeam) {
  return {
    id,
    slug,
    name: slug,
    description: null,
    avatar: null,
    creatorId: secret("creator-id"),
    stagingPrefix: slug,
    inviteCode: secret("invite-code"),
    billing: { plan: "pro" },
    membership: { confirmed: true, role: "OWNER", createdAt, created: createdAt },
    createdAt,
    updatedAt: createdAt,
  };
}

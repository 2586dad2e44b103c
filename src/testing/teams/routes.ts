import { page } from "../server/fields.ts";
import { contractRoute, ok } from "../server/route.ts";
import { secret } from "../state.ts";
import type { FakeTeam } from "./store.ts";
import { requireTeamToken } from "./store.ts";

export const teamRoutes = [
  contractRoute("getTeam", (call) => {
    requireTeamToken(call, "read", "team");
    return ok(teamAnswer(call.team));
  }),

  contractRoute("getTeams", (call) => {
    requireTeamToken(call, "list", "team");
    const teams = [...call.state.teams.values()].filter(({ id }) => call.token.teamIds.includes(id));
    const { rows, pagination } = page(teams, (team) => team.createdAt, call.query);
    return ok({ teams: rows.map(teamAnswer), pagination });
  }),
];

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

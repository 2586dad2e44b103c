import { VercelGuardError } from "../core/error.ts";
import { assertInTeam } from "../operations/ownership.ts";
import { listProjectsRoute } from "../operations/projects/routes.ts";
import { getTeamRoute, listTeamsRoute } from "../operations/setup-routes.ts";
import type { VercelApi } from "../transport/vercel-api.ts";
import { type Account, Attempt } from "./attempt.ts";
import type { Setup } from "./call.ts";
import { readCallOptions } from "./options.ts";
import type { CallOptions, ProbeResult } from "./types.ts";

function readForSetUp<T>(
  account: Account & Pick<Setup, "onEvent">,
  options: CallOptions | undefined,
  read: (api: VercelApi) => Promise<T>,
): Promise<T> {
  const { valid, invalid } = readCallOptions(options);
  const attempt = new Attempt("probe", account.transport.timeoutMs, valid?.signal);
  attempt.hideToken(account.token);
  return attempt.run(async () => {
    if (invalid) throw invalid;
    return attempt.paced(() => attempt.connect(account).then(read));
  }, account.onEvent);
}

async function findScope(api: VercelApi, teamId: string): Promise<ProbeResult["scope"]> {
  try {
    const team = await api.read(getTeamRoute.with({ path: { teamId } }));
    assertInTeam(team.id, teamId, "token");
    return "team";
  } catch (denied) {
    if (!(denied instanceof VercelGuardError) || denied.code !== "vercel_forbidden") throw denied;
    // A token that is scoped to one project is denied every team read, but its project shows the team.
    const { projects } = await api.read(listProjectsRoute.with({ query: { limit: "1" } }));
    if (projects.length === 0) throw denied;
    for (const project of projects) assertInTeam(project.accountId, teamId, "project");
    return "project";
  }
}

export const probe = (setup: Setup, options?: CallOptions): Promise<ProbeResult> =>
  readForSetUp(setup, options, async (api) => ({
    teamId: setup.teamId,
    scope: await findScope(api, setup.teamId),
  }));

/** The first 100 teams that a token sees. For the command alone, when no team is set. */
export const listTeams = (account: Account, options?: CallOptions) =>
  readForSetUp(account, options, async (api) => {
    const { teams, pagination } = await api.read(listTeamsRoute.with({ query: { limit: 100 } }));
    return { teams, more: Boolean(pagination?.next) };
  });

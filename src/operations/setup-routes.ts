import * as z from "zod/mini";
import { defineRoute } from "../transport/route.ts";
import { maybeText } from "./fields.ts";
import { pageSize, timePagination } from "./paging.ts";

// These two are no tools. They serve set-up, and the first also shows that a token sees the whole team.

export const getTeamRoute = defineRoute({
  id: "getTeam",
  sends: () => z.object({ path: z.object({ teamId: z.string() }) }),
  answer: () => z.object({ id: z.string() }),
  request: (api, params, options) => api.GET("/v2/teams/{teamId}", { params, ...options }),
});

export const listTeamsRoute = defineRoute({
  id: "getTeams",
  sends: () => z.object({ query: z.object({ limit: pageSize }) }),
  answer: () =>
    z.object({
      teams: z.array(z.object({ id: z.string(), slug: maybeText })),
      pagination: timePagination,
    }),
  request: (api, params, options) => api.GET("/v2/teams", { params, ...options }),
});

import type { State, Token } from "../state.ts";
import type { FakeTeam } from "../teams/types.ts";
import type { FakeRequest } from "./types.ts";

export interface Caller {
  token: Token;
  team: FakeTeam;
}

/** A request whose token has been accepted for its team. */
export interface Call extends Caller, Pick<FakeRequest, "query" | "headers" | "body"> {
  state: State;
}

export interface FakeTeam {
  readonly id: string;
  readonly slug: string;
  readonly createdAt: number;
}

export interface FakeTokenSeed {
  /** Default: a new one. */
  token?: string;
  /** Default: the project's team, or else the default team. */
  teamIds?: readonly string[];
  /** Scopes the token to one project (id or name): it sees no other, and is denied every team read. */
  projectId?: string;
}

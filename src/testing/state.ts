import { ConnectState } from "./connectors/state.ts";
import type {
  FakeBuildDetails,
  FakeBuildPace,
  FakeBuildResult,
  FakeDeployment,
} from "./deployments/types.ts";
import type { FakeDomain } from "./domains/types.ts";
import type { FakeCustomEnvironment, FakeProject, FakeProjectSettings } from "./projects/types.ts";
import { createRateLimiter, type RateLimiter } from "./server/rate-limiter.ts";
import type { FakeTeam } from "./teams/types.ts";
import type { FakeVercelOptions } from "./types.ts";
import type { FakeVariable } from "./variables/types.ts";

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** Ids look random but come in the same order in every fake, so that snapshots hold. */
function createIds(): (prefix: string, length: number) => string {
  let seed = 20_151_101;
  const character = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return alphabet.charAt(seed % alphabet.length);
  };
  return (prefix, length) => prefix + Array.from({ length }, character).join("");
}

export const secretMarker = "fakesecret";

/** A value for a place where Vercel's answers hold a secret. It names the place, to trace a leak. */
export function secret(place: string): string {
  return `${secretMarker}-${place}`;
}

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

export interface Token {
  teamIds: readonly string[];
  projectId: string | undefined;
  seesProductionVariables: boolean;
}

export interface Deployment extends Writable<FakeDeployment> {
  pace: FakeBuildPace;
  result: FakeBuildResult;
  reason?: string;
  errorCode?: string;
  errorStep?: string;
  customAliases?: readonly string[];
  details?: FakeBuildDetails;
  settings: Partial<FakeProjectSettings>;
  environment?: FakeCustomEnvironment;
  readyAt?: number;
}

/** Everything that one fake remembers. */
export class State {
  readonly teams = new Map<string, FakeTeam>();
  readonly tokens = new Map<string, Token>();
  readonly projects = new Map<string, Writable<FakeProject>>();
  /** By `teamId/name`. */
  readonly projectsByName = new Map<string, Writable<FakeProject>>();
  readonly deployments = new Map<string, Deployment>();
  readonly variables = new Map<string, Writable<FakeVariable>>();
  readonly domains = new Map<string, Writable<FakeDomain>>();
  /** By `teamId/sha`. */
  readonly uploads = new Map<string, Uint8Array>();
  readonly dnsRecords = new Set<string>();
  readonly missingTxtRecords = new Set<string>();
  readonly projectsWritingVariables = new Set<string>();
  readonly nextBuilds: FakeBuildResult[] = [];
  readonly connect = new ConnectState();
  readonly newId = createIds();
  readonly defaultTeamId: string;
  readonly variableWriteMs: number;
  buildPace: FakeBuildPace;
  countRequest: RateLimiter;
  #lastTime = 0;

  constructor(options: FakeVercelOptions) {
    this.defaultTeamId = options.teamId ?? this.newId("team_", 24);
    this.variableWriteMs = options.variableWriteMs ?? 0;
    this.buildPace = options.buildPace ?? "per-read";
    this.countRequest = createRateLimiter(options.rateLimits ?? false);
  }

  /** The time, but never the same twice, so that lists have one order. A seed's `createdAt` can make a tie. */
  now(): number {
    this.#lastTime = Math.max(this.#lastTime + 1, Date.now());
    return this.#lastTime;
  }
}

export function ofProject<Row extends { projectId: string }>(
  rows: Map<string, Row>,
  projectId: string,
): Row[] {
  return [...rows.values()].filter((row) => row.projectId === projectId);
}

import type { FakeConnect } from "./connectors/types.ts";
import type {
  FakeBuildDetails,
  FakeBuildPace,
  FakeBuildResult,
  FakeDeployment,
  FakeDeploymentSeed,
  FakeReadyState,
} from "./deployments/types.ts";
import type { FakeDomain, FakeDomainSeed } from "./domains/types.ts";
import type { FakeProject, FakeProjectSeed } from "./projects/types.ts";
import type { FakeFault, FakeRateLimits, FakeRequest } from "./server/types.ts";
import type { FakeTeam, FakeTokenSeed } from "./teams/types.ts";
import type { FakeVariable, FakeVariableSeed } from "./variables/types.ts";

export interface FakeVercelOptions {
  /** The default team's token. */
  token?: string;
  /** The default team's id. */
  teamId?: string;
  /** How builds move. Default: `"per-read"`. */
  buildPace?: FakeBuildPace;
  /** `true` applies Vercel's own limits. Default: none. */
  rateLimits?: FakeRateLimits | boolean;
  /** How long a variable write takes; another to that project meanwhile is refused. Default: 0. */
  variableWriteMs?: number;
  /** `false` keeps `requests` empty, for long runs. */
  logRequests?: boolean;
  /** Sees each request with the fake's own answer, which is absent if a fault came first. */
  onRequest?: (request: FakeRequest, answer?: { status: number; body?: unknown }) => void;
}

/** A Vercel in memory. Its functions are bound, and the records that it returns are live. */
export interface FakeVercel {
  /** Answers as `https://api.vercel.com` would, whatever the origin. */
  fetch(input: string | URL | Request, init?: RequestInit): Promise<Response>;
  /** A token for the default team. */
  readonly token: string;
  /** The default team. */
  readonly teamId: string;
  /** Is part of every secret that the fake plants in its answers: search your output for it. */
  readonly secretMarker: string;
  /** Connectors, consent and tokens of Vercel Connect. */
  readonly connect: FakeConnect;

  addTeam(seed?: { id?: string; slug?: string }): FakeTeam;
  /** Returns the token. */
  addToken(seed?: FakeTokenSeed): string;
  revokeToken(token: string): void;
  addProject(seed: FakeProjectSeed): FakeProject;
  addDeployment(seed: FakeDeploymentSeed): FakeDeployment;
  addVariable(seed: FakeVariableSeed): FakeVariable;
  addDomain(seed: FakeDomainSeed): FakeDomain;

  /** Sets how builds that start from now on move. */
  setBuildPace(pace: FakeBuildPace): void;
  /** Chooses how the next build ends. Several calls queue up. */
  setNextBuild(result: FakeBuildResult): void;
  /** Puts a deployment in a state and holds it there. */
  setDeploymentState(
    deploymentId: string,
    readyState: FakeReadyState,
    details?: {
      reason?: string;
      errorCode?: string;
      errorStep?: string;
      aliasAssigned?: boolean;
    } & FakeBuildDetails,
  ): void;
  /** Sets records in a zone such as `example.com`, as its owner would. A name is within the zone, which is itself `@`. */
  addDnsRecords(zone: string, records: readonly { type: string; name: string; value: string }[]): void;
  /** From now on, this domain is added unverified, and verifying it fails. */
  requireTxtRecord(domain: string): void;
  /** Lets the next verification of this domain pass. */
  provideTxtRecord(domain: string): void;
  /** Variable lists only count production rows for this token (default: `token`). */
  hideProductionVariables(token?: string): void;
  /** Replaces the limits, and starts counting afresh. */
  setRateLimits(limits: FakeRateLimits | boolean): void;

  /** Of the faults that match a request and are due, the first injected one applies. */
  injectFault(fault: FakeFault): void;
  clearFaults(): void;

  /** Every request, in order of arrival. */
  readonly requests: readonly FakeRequest[];
  clearRequests(): void;
  /** The digests of the files that were uploaded. */
  readonly uploads: readonly string[];
  readonly teams: readonly FakeTeam[];
  readonly projects: readonly FakeProject[];
  readonly deployments: readonly FakeDeployment[];
  readonly variables: readonly FakeVariable[];
  readonly domains: readonly FakeDomain[];
}

import type { FakeProjectSettings } from "../projects/types.ts";

export type FakeReadyState =
  "QUEUED" | "INITIALIZING" | "BUILDING" | "READY" | "ERROR" | "CANCELED" | "BLOCKED" | "DELETED";

/**
 * `"per-read"`: each read of the deployment moves it a step (BUILDING, READY, aliases assigned). `"instant"`: it has
 * finished when it is created. `"hold"`: it stays as it is. Builds use no timers, and a list does not move them.
 */
export type FakeBuildPace = "per-read" | "instant" | "hold";

/** What else Vercel can say of a build. */
export interface FakeBuildDetails {
  /** Its lines, oldest first. Default: what the build command plainly echoes. */
  log?: readonly string[];
  /** The deployment is then READY, and its aliases are never assigned. */
  aliasError?: { code: string; message: string };
  /** STAGED keeps the production domains on the deployment before. */
  readySubstate?: "STAGED" | "ROLLING" | "PROMOTED";
  checksConclusion?: "succeeded" | "failed" | "skipped" | "canceled";
  /** Until it is `completed`, the aliases are not assigned. */
  checksState?: "registered" | "running" | "completed";
  /** The check that gates the aliases. They are assigned only once it has succeeded. */
  aliasCheck?: "pending" | "succeeded" | "failed";
}

export interface FakeBuildResult extends FakeBuildDetails {
  /** Default: READY. */
  readyState?: "READY" | "ERROR" | "BLOCKED" | "CANCELED";
  /** Shown as `errorMessage` for ERROR, and as `readyStateReason` for any other state. Lists show neither. */
  reason?: string;
  errorCode?: string;
  /** The step at which a build failed, such as `buildStep`. */
  errorStep?: string;
  /** Overrides the target that was asked for. */
  target?: FakeDeployment["target"];
}

export interface FakeDeployment {
  readonly id: string;
  readonly projectId: string;
  /** A host, without a scheme. */
  readonly url: string;
  readonly target: "production" | "preview" | "staging";
  readonly readyState: FakeReadyState;
  readonly aliasAssigned: boolean;
  /** Bytes by path. A link holds its target, and has the mode 0o120777. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The modes that were sent, by path. */
  readonly modes: ReadonlyMap<string, number>;
  readonly meta: Readonly<Record<string, string>>;
  readonly prebuilt: boolean;
  /** False if it was forced without the build cache. */
  readonly usesCache: boolean;
  /** Those that it was given for itself, beside the project's. */
  readonly variables: Readonly<Record<"runtime" | "build", Readonly<Record<string, string>>>>;
  readonly regions: readonly string[];
  readonly gitSource: Readonly<Record<string, unknown>> | undefined;
  /** The deployment that this one is a redeploy of. */
  readonly redeployOf: string | undefined;
  readonly createdAt: number;
}

export interface FakeDeploymentSeed extends FakeBuildDetails {
  /** An id or a name. */
  projectId: string;
  id?: string;
  /** Default: production for a project's first deployment, and preview after that. */
  target?: FakeDeployment["target"];
  /** Default: READY. QUEUED starts a build; any other state is held. */
  readyState?: FakeReadyState;
  reason?: string;
  errorCode?: string;
  /** The step at which a build failed, such as `buildStep`. */
  errorStep?: string;
  meta?: Readonly<Record<string, string>>;
  createdAt?: number;
  /** What it was built with. Default: the project's. */
  settings?: Partial<FakeProjectSettings>;
  /** Hosts that somebody put on it, as `vercel alias` does. */
  aliases?: readonly string[];
  files?: Readonly<Record<string, string | Uint8Array>>;
  gitSource?: { type: "github"; repoId: number | string; ref: string; sha?: string };
}

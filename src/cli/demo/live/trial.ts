import { setTimeout as sleep } from "node:timers/promises";
import type { Deployment } from "../../../../generated/tools.ts";
import type { Client, ClientOptions } from "../../../client/types.ts";
import { type ErrorCode, isPassing, VercelGuardError } from "../../../core/error.ts";

/** What the checks of one run share. */
export interface Trial {
  readonly vercel: Client;
  /** Makes another client like `vercel`, with a hook. */
  connect(options: Pick<ClientOptions, "authorize">): Promise<Client>;
  /** Fetches a deployed page. A local server has none. */
  readonly visit?:
    | ((url: URL, signal: AbortSignal | undefined) => Promise<{ status: number; body: string }>)
    | undefined;
  readonly signal: AbortSignal | undefined;
  /** The name of the disposable project. */
  readonly name: string;
  /** The wait before Vercel is asked again. */
  readonly pauseMs: number;
  readonly made: Made;
}

/** What earlier checks have left for later ones. A check that fails halfway still leaves what it got. */
interface Made {
  teamId?: string;
  projectId?: string;
  /** The project's id, or its name if the answer to the create was lost. */
  toDelete?: string;
  settings?: true;
  /** A secret for production, whose row preview was taken out of. */
  narrowed?: { key: string; value: string };
  /** The latest deployment, however its build ended. */
  started?: Deployment;
  production?: Deployment;
  uploaded?: Deployment;
  preview?: Deployment;
  /** A static deployment, and the text of its one page. */
  finishedSite?: { deployment: Deployment; text: string };
  withFunction?: Deployment;
}

const NEEDS: Record<keyof Made, string> = {
  teamId: "a token that works",
  projectId: "the project",
  toDelete: "the project",
  settings: "the build settings",
  narrowed: "a narrowed variable",
  started: "a deployment",
  production: "a production build",
  uploaded: "an upload that builds",
  preview: "a preview",
  finishedSite: "a static deployment",
  withFunction: "a function",
};

export interface Assumption {
  /** Its row in the table. */
  readonly claim: string;
  /** Nothing that Vercel publishes settles it. The library allows for both answers, so neither fails the command. */
  readonly unsettled?: true;
  /** It needs deployed pages, so it is left out where there are none. */
  readonly visits?: true;
  /** It runs after Ctrl-C too. */
  readonly cleansUp?: true;
  /** Returns if the claim holds. */
  check(trial: Trial): Promise<void>;
}

/** Ends a check. The reason goes into the table, so it is a fixed text: never Vercel's words, an id or a name. */
export class Finding extends Error {
  readonly result: "failed" | "not tried";

  constructor(result: Finding["result"], reason: string) {
    super(reason);
    this.result = result;
  }
}

export function need<Key extends keyof Made>({ made }: Trial, key: Key): NonNullable<Made[Key]> {
  const value = made[key];
  if (value === undefined) throw new Finding("not tried", `needs ${NEEDS[key]}`);
  return value;
}

export function failUnless(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Finding("failed", reason);
}

export const hasCode = (error: unknown, code: ErrorCode): boolean =>
  error instanceof VercelGuardError && error.code === code;

/** For `catch`: an error with this code is Vercel's answer to the claim. */
export const failOn =
  (code: ErrorCode, reason: string) =>
  (error: unknown): never => {
    throw hasCode(error, code) ? new Finding("failed", reason) : error;
  };

const ATTEMPTS = 4;
const MAX_PAUSE_MS = 60_000;

/** Vercel's lists and logs can lag behind a change, so a look that is safe to repeat gets a few attempts. */
export async function eventually({ pauseMs, signal }: Trial, look: () => Promise<void>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await look();
    } catch (error) {
      const passing = error instanceof VercelGuardError && isPassing(error) ? error : undefined;
      if (attempt === ATTEMPTS || !(passing || error instanceof Finding)) throw error;
      const waitMs = Math.min(Math.max(pauseMs * attempt, passing?.retryAfterMs ?? 0), MAX_PAUSE_MS);
      // After Ctrl-C, the next call throws the library's own error for it.
      await sleep(waitMs, undefined, { signal }).catch(() => {});
    }
  }
}

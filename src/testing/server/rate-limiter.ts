import { Refusal } from "./refusal.ts";
import type { FakeOperation, FakeRateLimits } from "./types.ts";

type Limit = Exclude<keyof FakeRateLimits, "windowMs">;

const totals: Record<Limit, number> = {
  variableReads: 500,
  variableCreates: 120,
  variableEdits: 120,
  variableDeletes: 60,
  domainChanges: 100,
  deploymentReads: 500,
  deploymentCreates: 120,
  deploymentDeletes: 200,
};

const minutes: Partial<Record<Limit, number>> = { deploymentCreates: 5, deploymentDeletes: 10 };

const limitOf: Partial<Record<FakeOperation, Limit>> = {
  filterProjectEnvs: "variableReads",
  createProjectEnv: "variableCreates",
  editProjectEnv: "variableEdits",
  removeProjectEnv: "variableDeletes",
  addProjectDomain: "domainChanges",
  verifyProjectDomain: "domainChanges",
  removeProjectDomain: "domainChanges",
  getDeployment: "deploymentReads",
  getDeployments: "deploymentReads",
  createDeployment: "deploymentCreates",
  deleteDeployment: "deploymentDeletes",
};

/** Counts a request, and throws a 429 if it is one too many. */
export type RateLimiter = (operation: FakeOperation, teamId: string) => void;

export function createRateLimiter(limits: FakeRateLimits | boolean): RateLimiter {
  const chosen = typeof limits === "boolean" ? {} : limits;
  const windows = new Map<string, { endsAt: number; used: number }>();

  return (operation, teamId) => {
    const limit = limitOf[operation];
    if (limits === false || !limit) return;
    const key = `${teamId}/${limit}`;
    const now = Date.now();
    let window = windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { endsAt: now + (chosen.windowMs ?? (minutes[limit] ?? 1) * 60_000), used: 0 };
      windows.set(key, window);
    }
    const total = chosen[limit] ?? totals[limit];
    if (++window.used > total) throw tooManyRequests(total, window.endsAt, now);
  };
}

function tooManyRequests(total: number, resetMs: number, now: number): Refusal {
  const reset = Math.ceil(resetMs / 1000);
  return new Refusal(
    429,
    "rate_limited",
    `The limit of ${total} requests is used up.`,
    { limit: { total, remaining: 0, reset, resetMs } },
    {
      "retry-after": String(Math.ceil((resetMs - now) / 1000)),
      "x-ratelimit-limit": String(total),
      "x-ratelimit-remaining": "0",
      "x-ratelimit-reset": String(reset),
    },
  );
}

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { failure, quickWorld } from "../support/world.ts";

const NOW = 1_800_000_000_000;

beforeEach(() => vi.useFakeTimers({ now: NOW }));
afterEach(() => vi.useRealTimers());

function createWith(fault) {
  const { vercel, fake } = quickWorld();
  fake.injectFault({ method: "POST", ...fault });
  return failure(vercel.createProject({ name: "docs" }));
}

test.each([
  [403, { error: { code: "forbidden", invalidToken: true } }, "token_invalid"],
  [403, { err: { missingToken: true } }, "token_invalid"],
  [401, "", "token_invalid"],
  [403, { error: { saml: true, scope: "acme", enforced: true } }, "forbidden"],
  [403, "<html>", "forbidden"],
  [403, { error: { code: "ENV_ALREADY_EXISTS" } }, "conflict"],
  [400, { error: { code: "env_conflict" } }, "conflict"],
  [400, { error: { code: "envs_ongoing_update" } }, "conflict"],
  [409, null, "conflict"],
  [404, { error: "text" }, "not_found"],
  [410, [], "not_found"],
  [402, { error: { code: "payment_required" } }, "payment_required"],
  [402, { error: { code: "payment_required", limit: { total: 100 } } }, "quota_exceeded"],
  [429, "", "rate_limited"],
  [400, { error: { code: 5, message: {} } }, "request_failed"],
])("%i with %j is a rejected vercel_%s", async (status, body, code) => {
  expect(await createWith({ status, body })).toMatchObject({
    code: `vercel_${code}`,
    status,
    outcome: "rejected",
  });
});

test.each([
  [500, "", "request_failed"],
  [408, "", "request_failed"],
  [307, "", "request_failed"],
  [200, "", "invalid_response"],
  [200, "<html>", "invalid_response"],
  [200, { id: 5 }, "invalid_response"],
])("%i with %j leaves a mutation unknown", async (status, body, code) => {
  const error = await createWith({ status, body });
  expect(error).toMatchObject({ code: `vercel_${code}`, status, outcome: "unknown" });
  expect(error.message).toContain("inspect before any retry");
});

test.each([
  [429, { "retry-after": "30" }, {}],
  [429, { "retry-after": new Date(NOW + 30_000).toUTCString() }, {}],
  [429, { "x-ratelimit-reset": String(NOW / 1000 + 30) }, {}],
  [429, { "retry-after": "soon" }, { limit: { reset: NOW / 1000 + 30 } }],
  [402, {}, { limit: { reset: NOW + 30_000 } }],
])("%i with %j and %j says to wait 30 s", async (status, headers, error) => {
  expect((await createWith({ status, headers, body: { error } })).retryAfterMs).toBe(30_000);
});

test("Vercel's words are kept apart from ours, bounded and without escapes", async () => {
  const message = `Bad \x1b[2Jname for prj_${"a1".repeat(14)} ${"and so on ".repeat(99)}`;
  const error = await createWith({
    status: 400,
    headers: { "x-vercel-id": "fra1::iad1::abc-123" },
    body: { error: { code: "bad_request", message } },
  });
  expect(error).toMatchObject({
    providerCode: "bad_request",
    requestId: "fra1::iad1::abc-123",
    tool: "vercel_create_project",
  });
  expect(error.providerMessage).toMatch(/^Bad {2}\[2Jname for prj_(a1){14} and/);
  expect(error.providerMessage).toHaveLength(400);
  expect(error.message).not.toContain("Bad");
});

describe("retries", () => {
  async function requestsFor(call, fault, options) {
    const { vercel, fake } = quickWorld(options);
    fake.injectFault(fault);
    const ending = call(vercel).then(
      () => "ok",
      (error) => error.code,
    );
    await vi.advanceTimersByTimeAsync(20_000);
    return [await ending, fake.requests.length];
  }
  const read = (vercel) => vercel.listProjects();
  const limited = (seconds, times = 1) => ({
    status: 429,
    headers: { "retry-after": String(seconds) },
    times,
  });

  test.each([
    ["once after a short Retry-After", limited(10), ["ok", 2]],
    ["not twice", limited(1, 2), ["vercel_rate_limited", 2]],
    ["not after a long one", limited(11), ["vercel_rate_limited", 1]],
    ["not without one", { status: 429 }, ["vercel_rate_limited", 1]],
    ["not on a 503", { ...limited(1), status: 503 }, ["vercel_request_failed", 1]],
    ["not on a lost connection", { drop: true }, ["vercel_network_error", 1]],
  ])("a read is retried %s", async (_name, fault, expected) => {
    expect(await requestsFor(read, fault)).toEqual(expected);
  });

  test("a wait that would pass the deadline is not begun", async () => {
    expect(await requestsFor(read, limited(5), { timeoutMs: 4000 })).toEqual(["vercel_rate_limited", 1]);
  });

  test("a mutation is not retried", async () => {
    expect(
      await requestsFor((vercel) => vercel.createProject({ name: "a" }), { method: "POST", ...limited(0) }),
    ).toEqual([
      "vercel_rate_limited",
      // The read of the name, and the one create.
      2,
    ]);
  });
});

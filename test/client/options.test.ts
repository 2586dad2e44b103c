import { inspect } from "node:util";
import { expect, test, vi } from "vitest";
import { createClient } from "../../src/index.ts";
import { failure, world } from "../support/world.ts";

function refusalOf(options) {
  try {
    return createClient({ token: "a-valid-token", teamId: "team_1", ...options });
  } catch (error) {
    return error;
  }
}

test.each([
  [{ token: undefined }, "token: is required"],
  [{ token: "  " }, "token is missing"],
  [{ teamId: undefined }, "teamId: is required"],
  [{ teamId: "acme" }, "not its slug"],
  [{ allow: Promise.resolve({ maxRisk: "read" }) }, "allow: must be a plain object"],
  [{ allow: new Map([["maxRisk", "read"]]) }, "allow: must be a plain object"],
  [{ authorize: undefined }, "authorize: is undefined"],
  [{ team: "x" }, "team: is not a known field"],
  [{ allow: { project: ["web"] } }, "allow.project: is not a known field"],
  [{ allow: { projects: undefined } }, "allow.projects: is undefined"],
  [{ allow: { production: undefined } }, "allow.production: is undefined"],
  [{ allow: { projects: [undefined] } }, "allow.projects.0"],
  [{ allow: undefined }, "allow: is undefined"],
  [{ reviewed: undefined }, "reviewed: is undefined"],
  [{ allow: { maxRisk: "admin" } }, "allow.maxRisk"],
  [{ allow: { tools: ["get_project"] } }, 'Did you mean "vercel_get_project"?'],
  [{ authorize: true }, "authorize: must be a function"],
  [{ timeoutMs: 0 }, "timeoutMs"],
  [{ timeoutMs: 2 ** 31 }, "timeoutMs"],
  [{ throttle: { maxConcurrent: 0 } }, "throttle.maxConcurrent"],
  ...[
    ...[
      "http://api.vercel.com",
      "https://api.vercel.com.example.com",
      "https://api.vercel.com@example.com",
      "https://api.vercel.com:8443",
    ],
    ...[
      "https://api.vercel.com/v9",
      "http://127.0.0.1.example.com",
      "http://user:pw@127.0.0.1",
      "http://127.0.0.1?x",
      "",
      "nonsense",
    ],
  ].map((baseUrl) => [{ baseUrl }, "loopback"]),
])("%j is refused", (options, cause) => {
  expect(refusalOf(options)).toMatchObject({
    code: "vercel_config_invalid",
    message: expect.stringContaining(cause),
  });
});

test.each(["https://api.vercel.com/", "http://127.0.0.1:4010", "http://localhost:1/", "http://[::1]:4010"])(
  "%s gets requests as fetch(url, init)",
  async (baseUrl) => {
    const fetch = vi.fn(async () => Response.json({ id: "team_1" }));
    await createClient({ token: "a-valid-token", teamId: "team_1", baseUrl, fetch }).probe();
    expect(fetch.mock.calls).toMatchObject([
      [`${baseUrl.replace(/\/$/, "")}/v2/teams/team_1`, { method: "GET", redirect: "manual" }],
    ]);
  },
);

test("a token with white space around it works", async () => {
  const { connect, fake } = world();
  for (const token of [` ${fake.token}\r\n`, async () => `${fake.token}\n`]) {
    expect((await connect({ token }).probe()).scope).toBe("team");
  }
});

test.each(["canary\nhalf", "canary half", "canaryé"])(
  "the token %j is refused without being echoed",
  async (token) => {
    const { connect, fake } = world();
    const late = await failure(connect({ token: () => token }).probe());
    for (const error of [refusalOf({ token }), late]) {
      expect(error.code).toBe("vercel_config_invalid");
      expect(inspect(error)).not.toContain("canary");
    }
    expect(fake.requests).toEqual([]);
  },
);

test("a token function is asked once an operation, and its error is not passed on", async () => {
  const { connect, fake, calls } = world();
  const token = vi.fn(() => fake.token);
  const vercel = connect({ token });
  await vercel.createDeployment(calls.vercel_create_deployment);
  expect(token).toHaveBeenCalledTimes(1);
  token.mockRejectedValue(new Error("canary"));
  expect(inspect(await failure(vercel.listProjects()))).not.toContain("canary");
});

test("the client does not show its token", () => {
  const { vercel, fake } = world();
  expect(inspect(vercel, { depth: 9, showHidden: true }) + JSON.stringify(vercel)).not.toContain(fake.token);
});

test.each([
  [{ projectId: "web", teamId: "team_other" }, undefined, "teamId: is not a known field"],
  [{}, undefined, "projectId: is required"],
  [null, undefined, "expected object"],
  [{ projectId: "x".repeat(513) }, undefined, "512"],
  [{ projectId: "web" }, { timeout: 5 }, "timeout: is not a known field"],
  [{ projectId: "web" }, { signal: true }, "must be an AbortSignal"],
])("bad arguments %# make no request, and say which field and why", async (args, options, cause) => {
  const { vercel, fake } = world();
  const error = await failure(vercel.getProject(args, options));
  expect(error).toMatchObject({ code: "vercel_arguments_invalid", message: expect.stringContaining(cause) });
  expect(fake.requests).toEqual([]);
});

import { expect, test } from "vitest";
import { failure, world } from "../support/world.ts";

test("a call gives one redacted event", async () => {
  const { vercel, web, calls, events } = world();
  await vercel.upsertEnvironmentVariable(calls.vercel_upsert_environment_variable);
  expect(events).toEqual([
    {
      tool: "vercel_upsert_environment_variable",
      risk: "write",
      scopes: ["read-write:project-env-vars-non-production"],
      arguments: { projectId: "web", key: "API_KEY", secretValue: "[redacted]", target: ["preview"] },
      project: { id: web.id, name: "web" },
      variable: { id: null, key: "API_KEY" },
      production: false,
      ok: true,
      outcome: "applied",
      resultId: expect.any(String),
      requests: 3,
      durationMs: expect.any(Number),
    },
  ]);
});

test("so does each failure, without arguments that were not checked", async () => {
  const { vercel, events } = world();
  await failure(vercel.invoke("canary", {}));
  await failure(vercel.upsertEnvironmentVariable({ value: "canary" }));
  await failure(vercel.getProject({ projectId: "absent" }));
  expect(events).toMatchObject([
    { ok: false, code: "vercel_tool_not_found", requests: 0 },
    { ok: false, code: "vercel_arguments_invalid", requests: 0 },
    { ok: false, code: "vercel_not_found", status: 404, outcome: "not_sent", requests: 1 },
  ]);
  expect(JSON.stringify(events)).not.toContain("canary");
});

test.each([
  () => {
    throw new Error("now");
  },
  () => Promise.reject(new Error("later")),
])("a listener that fails does not fail the call", async (onEvent) => {
  expect((await world({ onEvent }).vercel.createProject({ name: "docs" })).name).toBe("docs");
});

test("a call that ends before a token function is asked shows no arguments, which may hold the token", async () => {
  const { connect, fake, events } = world();
  const vercel = connect({ token: () => fake.token, allow: { maxRisk: "read" } });
  await failure(vercel.updateProject({ projectId: "web", settings: { buildCommand: fake.token } }));
  expect(events).toMatchObject([{ code: "vercel_not_allowed", arguments: undefined }]);
});

test("a call and its event have that tool's arguments, unless they were invalid", async () => {
  const calls = [];
  const { vercel, events } = world({ authorize: (call) => calls.push(call) > 0 });
  await vercel.getProject({ projectId: "web" });
  await vercel.listProjects();
  await failure(vercel.getProject({}));

  const valid = [
    { tool: "vercel_get_project", arguments: { projectId: "web" } },
    { tool: "vercel_list_projects", arguments: { limit: 20 } },
  ];
  expect(calls).toMatchObject(valid);
  expect(events).toMatchObject([...valid, { tool: "vercel_get_project" }]);
  expect(events[2].arguments).toBeUndefined();
});

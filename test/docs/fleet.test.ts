import { transformSync } from "esbuild";
import { expect, test, vi } from "vitest";
import * as guard from "../../src/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { fastForward } from "../workflows/set-up.ts";
import { codeOf } from "./blocks.ts";

const AsyncFunction = (async () => {}).constructor;

test("the fleet recipe rotates a variable in 200 projects and redeploys them, under Vercel's rate limits", async () => {
  const fake = createFakeVercel({ rateLimits: true, buildPace: "instant" });
  const customers = Array.from({ length: 200 }, (_, index) => `cust-${index}`);
  const projects = [...customers, "billing", "not-cust-1"].map((name) => {
    const { id: projectId } = fake.addProject({ name });
    fake.addVariable({ projectId, key: "API_KEY", value: "old", type: "sensitive", target: ["production"] });
    fake.addDeployment({ projectId });
    fake.addDomain({ projectId, name: `${name}.example.com` });
    return projectId;
  });

  // It runs in this process, so that the minutes pass on a fake clock.
  const recipe = codeOf("docs/client.md", "ts").find((code) => code.includes("cust-*"));
  const body = transformSync(recipe, { loader: "ts" }).code.replace(
    /^import (.*) from .*/,
    "const $1 = guard;",
  );
  const createClient = (options) => guard.createClient({ ...options, fetch: fake.fetch });
  const process = { env: { VERCEL_TOKEN: fake.token, VERCEL_TEAM_ID: fake.teamId, API_KEY: "the-new-key" } };
  const error = vi.fn();
  const run = new AsyncFunction("guard", "process", "console", `${body}; return vercel;`);
  const vercel = await fastForward(() => run({ ...guard, createClient }, process, { error }));

  expect(error.mock.calls).toEqual([]);
  const stateOf = (id) => ({
    values: fake.variables.filter(({ projectId }) => projectId === id).map(({ value }) => value),
    builds: fake.deployments
      .filter(({ projectId }) => projectId === id)
      .map((it) => `${it.target} ${it.readyState}`),
  });
  const built = "production READY";
  expect(projects.map(stateOf)).toEqual([
    ...Array(200).fill({ values: ["the-new-key"], builds: [built, built] }),
    ...Array(2).fill({ values: ["old"], builds: [built] }),
  ]);
  const limited = fake.requests.filter(({ status }) => status === 429).map(({ operation }) => operation);
  expect(limited).toEqual(["createProjectEnv", "createDeployment"]);
  await expect(vercel.getProject({ projectId: "billing" })).rejects.toMatchObject({
    code: "vercel_not_allowed",
  });
});

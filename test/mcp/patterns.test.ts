import { expect, test } from "vitest";
import { FILES } from "../support/world.ts";
import { APPROVE, DEPLOY, runHost, startVercel } from "./host.ts";

test("a server that is held to a pattern asks once for all its projects, and names them", async () => {
  const { env, fake } = await startVercel();
  const customers = ["cust-a", "cust-b"].map((name) => fake.addProject({ name }));
  fake.addDeployment({ projectId: "cust-b" });
  const flags = ["--max-risk", "write", "--project", "cust-*"];
  const { ok, fails, prompts } = await runHost(flags, env, { answer: APPROVE });

  expect((await ok("vercel_list_projects")).projects).toMatchObject([{ name: "cust-a" }, { name: "cust-b" }]);
  const tasks = [{ description: "Deploy", tools: [DEPLOY], projects: ["cust-*"] }];
  const { id: planId } = await ok("propose_plan", { intent: "Previews for all", tasks });
  await ok(DEPLOY, { projectId: "cust-b", files: FILES, planId });
  expect((await fails(DEPLOY, { projectId: "web", files: FILES, planId })).code).toBe("vercel_policy_denied");

  expect(prompts).toEqual([expect.stringContaining("2 projects named cust-*")]);
  for (const { name, id } of customers) expect(prompts[0]).toContain(`${name} (${id})`);
});

import { expect, test } from "vitest";
import { DEPLOY_TASK } from "../gateway/setup.ts";
import { startService } from "./setup.ts";

test("the pages say how many projects a pattern covers, and the plan's page shows which", async () => {
  const { fake, propose, signIn } = await startService();
  const customers = ["cust-a", "cust-b", "cust-c"].map((name) => fake.addProject({ name }));
  const { id: planId } = await propose({ ...DEPLOY_TASK, projects: ["cust-*"] });
  const person = await signIn();
  expect((await person.get("/")).text).toContain("3 projects named cust-*");
  const { html } = await person.get(`/plans/${planId}`);
  const unfolded = /<details open>.*?<\/details>/s.exec(html)?.[0];
  for (const { name, id } of customers) expect(unfolded).toContain(`${name} (${id})`);
});

import { expect, test } from "vitest";
import { getLiveDeployment } from "../../src/index.ts";
import { failureOf, setUp } from "./set-up.ts";

const web = { projectId: "web" };

test("it gives what the domain serves, and not a later build that failed, runs or is staged", async () => {
  const { fake, vercel } = setUp({}, { allow: { maxRisk: "read", projects: ["web"] } });
  fake.addDomain({ ...web, name: "web.vercel.app" });
  const { id } = fake.addDeployment({ ...web, target: "production" });
  for (const later of [{ readyState: "ERROR" }, { readyState: "BUILDING" }, { readySubstate: "STAGED" }])
    fake.addDeployment({ ...web, target: "production", ...later });
  expect(await getLiveDeployment(vercel, web)).toMatchObject({ id });
});

test("it prefers the project's own domain, even on a preview", async () => {
  const { fake, vercel } = setUp();
  for (const name of ["www.example.com", "web.vercel.app"]) fake.addDomain({ ...web, name });
  const { id } = fake.addDeployment({ ...web, aliases: ["www.example.com"] });
  expect(await getLiveDeployment(vercel, web)).toMatchObject({ id });
});

test.each([
  [{ gitBranch: "next" }, "preview"],
  [{ redirect: "example.org" }, "preview"],
  [{ verified: false }, "preview"],
  [{ name: "*.example.com" }, "preview"],
  [{}, "staging"],
])("it passes over a domain with %j on a %s deployment", async (domain, target) => {
  const { fake, vercel } = setUp();
  fake.addDomain({ ...web, name: "web.vercel.app" });
  const { name } = fake.addDomain({ ...web, name: "www.example.com", ...domain });
  fake.addDeployment({ ...web, target, aliases: [name] });
  expect(await getLiveDeployment(vercel, web)).toMatchObject({ id: fake.deployments[0].id });
});

test("it is null when nothing serves, but never because a read failed", async () => {
  const { fake, vercel } = setUp();
  const empty = { projectId: fake.addProject({ name: "empty" }).id };
  fake.addDomain({ ...empty, name: "empty.vercel.app" });
  expect(await getLiveDeployment(vercel, empty)).toBeNull();
  fake.injectFault({ operation: "getDeployment", status: 500 });
  expect(await failureOf(getLiveDeployment(vercel, empty))).toMatchObject({ status: 500 });
  expect((await failureOf(getLiveDeployment(vercel, { projectId: "none" }))).code).toBe("vercel_not_found");
  expect((await failureOf(getLiveDeployment(vercel, "web"))).code).toBe("vercel_arguments_invalid");
});

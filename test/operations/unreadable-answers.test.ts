import { expect, test } from "vitest";
import { catalog, pushEnvironment } from "../../src/index.ts";
import { FILES, failure, quickWorld } from "../support/world.ts";

const deploy = (vercel, target) => vercel.createDeployment({ projectId: "web", files: FILES, target });

test.for([
  [
    "vercel_create_deployment",
    "createDeployment",
    ["createdAt", "url", "readyState", "inspectorUrl", "errorMessage"],
  ],
  ["vercel_cancel_deployment", "cancelDeployment", ["createdAt", "name"]],
  ["vercel_create_project", "createProject", ["createdAt", "framework"]],
  ["vercel_update_project", "updateProject", ["updatedAt", "nodeVersion"]],
  ["vercel_upsert_environment_variable", "createProjectEnv", ["createdAt"]],
  ["vercel_add_domain", "addProjectDomain", ["apexName", "redirectStatusCode"]],
  ["vercel_verify_domain", "verifyProjectDomain", ["gitBranch"]],
])("%s gives what was made, with null for a field that cannot be read", async ([tool, route, fields]) => {
  const { vercel, tamper, calls } = quickWorld();
  tamper(route, (body) =>
    Object.assign(body.created ?? body, Object.fromEntries(fields.map((field) => [field, [true]]))),
  );
  const result = await vercel.invoke(tool, calls[tool]);
  expect(fields.map((field) => result[field])).toEqual(fields.map(() => null));
});

test.for([
  [{ createdAt: "today", target: "production" }, "production"],
  [{ target: 5 }, null],
])("a preview that comes back with %j still gives the receipt", async ([fields, target]) => {
  const { vercel, tamper, fake } = quickWorld();
  tamper("createDeployment", (body) => Object.assign(body, fields));
  expect(await failure(deploy(vercel))).toMatchObject({
    outcome: "applied",
    receipt: { id: fake.deployments.at(-1).id, target },
  });
});

test.for([{ ownerId: 5 }, { projectId: 5 }, { customEnvironment: "qa" }])(
  "%j, which a guard needs, is never passed over",
  async (fields) => {
    const { vercel, tamper } = quickWorld();
    tamper("createDeployment", (body) => Object.assign(body, fields));
    expect(await failure(deploy(vercel))).toMatchObject({
      code: "vercel_invalid_response",
      outcome: "unknown",
    });
  },
);

test("a field that came after 0.1.0 fails no read either", async () => {
  const { vercel, tamper, preview } = quickWorld();
  tamper("getDeployment", (body) => Object.assign(body, { errorMessage: {}, errorStep: 5 }));
  expect(await vercel.getDeployment({ deploymentId: preview.id })).toMatchObject({
    errorMessage: null,
    errorStep: null,
  });
});

test("a paged variable list does not pass for the whole, and no push rests on it", async () => {
  const { vercel, fake, mutations } = quickWorld();
  const rewrite = ({ envs }) => ({ envs, pagination: { count: 1, next: 5, prev: null } });
  fake.injectFault({ operation: "filterProjectEnvs", rewrite, times: 2 });
  const pushing = () =>
    pushEnvironment(vercel, { projectId: "web", target: ["preview"], variables: { A: "1" } });
  for (const call of [() => vercel.listEnvironmentVariables({ projectId: "web" }), pushing])
    expect((await failure(call())).message).toContain("only the first 1 of the project's variables");
  expect(mutations()).toEqual([]);
});

test("a model is told that a null framework means none", () => {
  const { settings } = catalog.find(({ name }) => name === "vercel_update_project").inputSchema.properties;
  expect(settings.properties.framework.description).toContain("Null means no framework");
  expect(JSON.stringify(catalog)).not.toContain("detect");
});

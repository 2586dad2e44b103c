import { describe, expect, it } from "vitest";
import { catalog, settleOutcome } from "../../src/index.ts";
import { FILES, failure, quickWorld, SECRET } from "../support/world.ts";
import { fastForward } from "./set-up.ts";

const MUTATIONS = catalog.filter(({ risk }) => risk !== "read").map(({ name }) => name);
const UPSERT = "vercel_upsert_environment_variable";
const CREATE = "vercel_create_deployment";

/** The error of a call whose connection broke, `when` Vercel had or had not yet carried it out. */
async function lose({ fake, vercel, calls }, tool, when, args = {}) {
  for (const method of ["POST", "PATCH", "DELETE"]) fake.injectFault({ method, when, drop: true });
  const error = await failure(vercel.invoke(tool, { ...calls[tool], ...args }));
  expect(error.outcome).toBe("unknown");
  fake.clearFaults();
  fake.clearRequests();
  return error;
}

const settle = ({ vercel }, error, options) => fastForward(() => settleOutcome(vercel, error, options));

describe("each mutation", () => {
  it.each(MUTATIONS.filter((tool) => tool !== UPSERT))("finds that %s was applied", async (tool) => {
    const scene = quickWorld();
    const stored = JSON.parse(JSON.stringify(await lose(scene, tool, "after")));
    const { outcome, result } = await settle(scene, stored);
    expect(outcome).toBe("applied");
    expect(scene.mutations()).toEqual([]);
    const { required } = catalog.find(({ name }) => name === tool).outputSchema;
    expect(Object.keys(result)).toEqual(expect.arrayContaining(required));
  });

  it.each(MUTATIONS)("leaves %s unknown if it never arrived, and says whether to repeat", async (tool) => {
    const scene = quickWorld();
    scene.fake.setDeploymentState(scene.preview.id, "BUILDING");
    scene.fake.requireTxtRecord("new.example.com");
    await scene.vercel.addDomain({ projectId: "web", domain: "new.example.com" });
    const args = tool === "vercel_verify_domain" ? { domain: "new.example.com" } : {};
    expect(await settle(scene, await lose(scene, tool, "before", args), { timeoutMs: 2000 })).toEqual({
      outcome: "unknown",
      message: expect.stringContaining(tool === CREATE ? "call is not safe" : "call is safe"),
    });
    expect(scene.mutations()).toEqual([]);
  });
});

describe("a deployment", () => {
  it("goes by its callId among like ones, on any page", async () => {
    const scene = quickWorld();
    const error = await lose(scene, CREATE, "after");
    const { id } = scene.fake.deployments.at(-1);
    await scene.vercel.createDeployment({ projectId: "web", files: FILES, force: true });
    for (let count = 0; count < 110; count++) scene.fake.addDeployment({ projectId: "web" });
    expect((await settle(scene, error)).result).toMatchObject({ id, callId: error.attempt.callId });
  });

  it("is not taken for another call's", async () => {
    const scene = quickWorld();
    const error = await lose(scene, CREATE, "before");
    await scene.vercel.createDeployment({ projectId: "web", files: FILES });
    expect((await settle(scene, error, { timeoutMs: 1000 })).outcome).toBe("unknown");
  });

  it.each([-299_000, 299_000])("is found with a clock that is %i ms off", async (offMs) => {
    const scene = quickWorld();
    const error = (await lose(scene, CREATE, "after")).toJSON();
    const attempt = { ...error.attempt, sentAt: error.attempt.sentAt + offMs };
    expect((await settle(scene, { ...error, attempt })).outcome).toBe("applied");
  });

  it("is found though the list fails, then lags, then shows no meta", async () => {
    const scene = quickWorld();
    const error = await lose(scene, CREATE, "after");
    scene.fake.injectFault({ operation: "getDeployments", status: 503 });
    scene.tamper("getDeployments", (body) => body.deployments.splice(0));
    scene.fake.injectFault({
      operation: "getDeployments",
      times: Number.POSITIVE_INFINITY,
      rewrite: (body) => ({ ...body, deployments: body.deployments.map(({ meta: _meta, ...row }) => row) }),
    });
    expect((await settle(scene, error)).result.callId).toBe(error.attempt.callId);
  });

  it("stays unknown without a callId", async () => {
    const scene = quickWorld();
    const error = (await lose(scene, CREATE, "after")).toJSON();
    const { message } = await settle(scene, { ...error, attempt: { ...error.attempt, callId: null } });
    expect(message).toMatch(/no callId.*not safe/);
    expect(scene.fake.requests).toEqual([]);
  });

  it("is an error if Vercel made it for another target", async () => {
    const scene = quickWorld();
    const error = await lose(scene, CREATE, "after");
    const made = Object.assign(scene.fake.deployments.at(-1), { target: "production" });
    expect(await failure(settle(scene, error))).toMatchObject({
      code: "vercel_deployment_target_mismatch",
      outcome: "applied",
      receipt: { id: made.id, requestedTarget: "preview", target: "production" },
    });
  });
});

describe("what a read cannot tell", () => {
  it("a variable's value", async () => {
    const scene = quickWorld();
    const settled = await settle(scene, await lose(scene, UPSERT, "after"));
    expect(settled).toEqual({ outcome: "unknown", message: expect.stringMatching(/value.*is safe/) });
    expect(settled.message).not.toContain(SECRET);
  });

  it("a variable that may only be hidden", async () => {
    const scene = quickWorld();
    const { id } = scene.fake.addVariable({ projectId: "web", key: "HIDDEN", target: ["production"] });
    const tool = "vercel_delete_environment_variable";
    const error = await lose(scene, tool, "before", { environmentVariableId: id });
    scene.fake.hideProductionVariables();
    expect((await settle(scene, error)).message).toContain("hides");
  });

  it("a project that had the name before", async () => {
    const scene = quickWorld();
    scene.web.createdAt -= 3_600_000;
    const error = await lose(scene, "vercel_create_project", "before", { name: "web" });
    expect((await settle(scene, error)).message).toContain("older project");
  });

  it("a domain that is there for another branch", async () => {
    const scene = quickWorld();
    const args = { domain: "www.example.com", gitBranch: "next" };
    const error = await lose(scene, "vercel_add_domain", "before", args);
    expect((await settle(scene, error, { timeoutMs: 1000 })).outcome).toBe("unknown");
  });

  it("a deployment whose project the client cannot see", async () => {
    const scene = quickWorld();
    const error = await lose(scene, "vercel_delete_deployment", "before");
    const { id: teamId } = scene.fake.addTeam();
    const vercel = scene.connect({ teamId, token: scene.fake.addToken({ teamId }) });
    expect((await settle({ vercel }, error)).outcome).toBe("unknown");
  });

  it("anything, once the token is revoked", async () => {
    const scene = quickWorld();
    const error = await lose(scene, "vercel_delete_project", "before");
    scene.fake.revokeToken(scene.fake.token);
    expect(await settle(scene, error)).toEqual({
      outcome: "unknown",
      message: expect.stringMatching(/token/),
    });
  });
});

it("keeps the outcome unknown when it is aborted", async () => {
  const scene = quickWorld();
  const error = await lose(scene, CREATE, "after");
  expect(await failure(settle(scene, error, { signal: AbortSignal.abort() }))).toMatchObject({
    code: "vercel_aborted",
    outcome: "unknown",
  });
});

it.each([undefined, "text", new Error("other"), { outcome: "rejected" }])("refuses %j", async (error) => {
  const { code, message } = await failure(settleOutcome(quickWorld().vercel, error));
  expect(code).toBe("vercel_arguments_invalid");
  expect(message).toContain("error.outcome");
});

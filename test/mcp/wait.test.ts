import { expect, test, vi } from "vitest";
import { progressOf } from "../../src/mcp/protocol/progress.ts";
import { checkedFake } from "../support/contract.ts";
import { FILES } from "../support/world.ts";
import { APPROVE, embed, WRITE } from "./host.ts";

const [CREATE, GET] = ["vercel_create_deployment", "vercel_get_deployment"];
const PREVIEW = { projectId: "web", files: FILES, waitSeconds: 25 };

function serve(buildPace, options = WRITE) {
  const fake = checkedFake({ buildPace });
  fake.addDeployment({ projectId: fake.addProject({ name: "web" }).id });
  return embed(options, { answer: APPROVE }, { fake });
}

test("a read waits until the deployment serves, though that is past the call's own deadline", async () => {
  const { ok } = await serve("per-read", { ...WRITE, timeoutMs: 1500 });
  const { id } = await ok(CREATE, { ...PREVIEW, waitSeconds: 0 });
  const result = await ok(GET, { deploymentId: id, waitSeconds: 25 });
  expect(result).toMatchObject({ id, readyState: "READY", aliasAssigned: true });
  expect(result).not.toHaveProperty("pending");
});

test("when the time is up, the result says that the deployment does not serve yet", async () => {
  const { ok, fails, fake } = await serve("hold");
  const result = await ok(CREATE, { ...PREVIEW, waitSeconds: 1 });
  expect(result).toMatchObject({ id: fake.deployments.at(-1).id, pending: "still QUEUED" });
  expect(await fails(GET, { deploymentId: result.id, waitSeconds: 26 })).toMatchObject({
    code: "vercel_arguments_invalid",
    fields: ["waitSeconds"],
  });
});

test.for([
  [{ readyState: "ERROR", reason: "It printed s3cret-value" }, "preview", "vercel_deployment_failed"],
  [{ aliasError: { code: "taken", message: "Taken" } }, "preview", "vercel_deployment_failed"],
  [{ readySubstate: "STAGED" }, "production", "vercel_deployment_not_serving"],
])("a build that ends as %j is an error, and the create counts as applied", async ([build, target, code]) => {
  const { fails, fake } = await serve("instant");
  fake.setNextBuild(build);
  const error = await fails(CREATE, {
    ...PREVIEW,
    target,
    variables: { KEY: "s3cret-value" },
    waitSeconds: 1,
  });
  expect(error).toMatchObject({ code, outcome: "applied", deploymentId: fake.deployments.at(-1).id });
  expect(JSON.stringify(error)).not.toMatch(/s3cret-value|--staged/);
});

test("an agent that may not read a deployment is offered no wait", async () => {
  const { fails, prompts } = await serve("instant", { allow: { maxRisk: "write", tools: [CREATE] } });
  expect([(await fails(CREATE, PREVIEW)).code, prompts]).toEqual(["vercel_arguments_invalid", []]);
});

test("without production, a new project's preview is refused with what a person must do", async () => {
  const { fails, fake } = await serve("instant", { allow: { maxRisk: "write", production: false } });
  fake.addProject({ name: "new" });
  const call = { tool: CREATE, arguments: { projectId: "new", files: FILES } };
  const proposal = { intent: "Preview", tasks: [{ description: "Deploy", call }] };
  for (const error of [await fails(CREATE, call.arguments), await fails("propose_plan", proposal)]) {
    expect(error).toMatchObject({
      code: "vercel_preview_requires_existing_deployment",
      message: expect.stringContaining("A person must"),
    });
    expect(error.message).not.toContain("Deploy to production");
  }
});

test("progress counts up, drops a flood of details, goes on in a silence, and ends with the call", () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const sent = [];
  const notify = async ({ params }) => sent.push([params.progress, params.message]);
  const { report, end } = progressOf({
    mcpReq: { _meta: { progressToken: 0 }, signal: new AbortController().signal, notify },
  });
  for (let count = 0; count <= 1000; count++) report("Uploading", `${count}`);
  vi.advanceTimersByTime(5000);
  report("Waiting");
  end();
  report("Late");
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  expect(sent).toEqual([
    [1, "Uploading: 0"],
    [2, "Uploading: 1000"],
    [3, "Waiting"],
  ]);
});

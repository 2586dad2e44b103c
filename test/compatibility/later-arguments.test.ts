// Today's code under a made-up earlier release, in which create_deployment lacked two arguments and needed another.
import { expect, test, vi } from "vitest";
import { catalog } from "../../src/index.ts";
import { ALLOW, DEPLOY_TASK, deploy, refused, setUp } from "../gateway/setup.ts";
import { FILES, failure, quickWorld } from "../support/world.ts";

vi.mock("../../generated/revisions.ts", () => ({
  earlierRevisions: {
    vercel_create_deployment: [
      {
        release: "0.0.1",
        hash: "v1:earlier",
        laterArguments: ["gitSource", "files.encoding"],
        requiredArguments: ["projectSettings.buildCommand"],
        laterFields: [],
        laterRoutes: [],
      },
    ],
  },
}));

const TOOL = "vercel_create_deployment";
const reviewed = catalog.map(({ name, hash }) => ({ name, hash: name === TOOL ? "v1:earlier" : hash }));
const encoded = { ...deploy, files: [...FILES, { file: "a", content: "YQ==", encoding: "base64" }] };

test.for([
  ["gitSource", { projectId: "web", gitSource: { type: "github", repoId: 7, ref: "feature" } }],
  ["files.encoding", encoded],
])("the later argument %s is refused by name, before any request", async ([path, args]) => {
  const { vercel, fake } = quickWorld({ reviewed });
  const { code, message } = await failure(vercel.createDeployment(args));
  expect(code).toBe("vercel_tool_quarantined");
  expect(message).toMatch(
    new RegExp(`0\\.0\\.1, which lacks the argument ${path}\\. Review it again.*catalog --json`),
  );
  expect(fake.requests).toEqual([]);
});

test("one that is undefined counts as left out, and one that was required still is", async () => {
  const { vercel } = quickWorld({ reviewed });
  expect((await vercel.createDeployment({ ...deploy, gitSource: undefined })).target).toBe("preview");
  expect(
    await failure(vercel.createDeployment({ ...deploy, projectSettings: { devCommand: "dev" } })),
  ).toMatchObject({
    code: "vercel_arguments_invalid",
    issues: [{ path: "projectSettings.buildCommand", message: "is required" }],
  });
  const { properties } = vercel.tools.find(({ name }) => name === TOOL).inputSchema;
  expect([properties.gitSource, properties.files.items.properties.encoding]).toEqual([undefined, undefined]);
  expect(properties.projectSettings.required).toEqual(["buildCommand"]);
});

test("a connection gains the argument by refresh, and its plans, approved or waiting, do not", async () => {
  const { admin, session, connectionId, approved, propose, approve } = await setUp(ALLOW, {
    connection: { reviewed },
  });
  const [before, waiting] = [await approved(DEPLOY_TASK), await propose(DEPLOY_TASK)];
  expect((await refused(session.createDeployment(encoded), "tool_quarantined")).message).toContain("refresh");

  await admin.refresh(connectionId);
  await session.createDeployment(encoded);
  for (const held of [before, session.withPlan((await approve(waiting.id)).id)]) {
    expect((await refused(held.createDeployment(encoded), "tool_quarantined")).message).toContain(
      "Propose a new one",
    );
    await held.createDeployment(deploy);
  }
  await (await approved(DEPLOY_TASK)).createDeployment(encoded);
});

import { expect, test } from "vitest";
import { ALLOW, DEPLOY_TASK, deploy, refused, setUp } from "../gateway/setup.ts";
import { FILES, failure, quickWorld } from "../support/world.ts";
import { releases } from "./releases.ts";

const [{ catalog: reviewed }] = releases;
const executable = { ...deploy, files: [...FILES, { file: "run", content: "#!/bin/sh", executable: true }] };

test.for([
  ["force", { ...deploy, force: false }],
  ["gitSource.sha", { projectId: "web", gitSource: { type: "github", repoId: 7, ref: "a", sha: "abcdef0" } }],
  ["files.executable", executable],
])("the later argument %s is refused by name, before any request", async ([path, args]) => {
  const { vercel, fake } = quickWorld({ reviewed });
  expect(await failure(vercel.createDeployment(args))).toMatchObject({
    code: "vercel_tool_quarantined",
    message: expect.stringContaining(path),
  });
  expect(fake.requests).toEqual([]);
});

test("one that is undefined counts as left out", async () => {
  const { vercel } = quickWorld({ reviewed });
  expect((await vercel.createDeployment({ ...deploy, labels: undefined })).target).toBe("preview");
});

test("a connection gains the argument by refresh, and its plans, approved or waiting, do not", async () => {
  const { admin, session, connectionId, approved, propose, approve } = await setUp(ALLOW, {
    connection: { reviewed },
  });
  const [before, waiting] = [await approved(DEPLOY_TASK), await propose(DEPLOY_TASK)];
  expect((await refused(session.createDeployment(executable), "tool_quarantined")).message).toContain(
    "refresh",
  );

  await admin.refresh(connectionId);
  await session.createDeployment(executable);
  for (const held of [before, session.withPlan((await approve(waiting.id)).id)]) {
    expect((await refused(held.createDeployment(executable), "tool_quarantined")).message).toContain(
      "Propose a new one",
    );
    await held.createDeployment(deploy);
  }
  await (await approved(DEPLOY_TASK)).createDeployment(executable);
});

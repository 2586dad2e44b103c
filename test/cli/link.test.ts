import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand, startFake, tempFolder } from "../support/command.ts";

/** A monorepo with two linked projects, and a token whose several teams leave the choice to the link. */
async function setUp(change = (link) => link, files = {}) {
  const { fake, env } = await startFake({ buildPace: "instant" });
  const projects = ["web", "docs"].map((name) => {
    const { id } = fake.addProject({ name, rootDirectory: `apps/${name}` });
    fake.addDeployment({ projectId: id });
    return { id, name, directory: `apps/${name}`, orgId: fake.teamId };
  });
  const link = change({ remoteName: "origin", projects });
  const root = tempFolder({
    ".git/HEAD": "",
    ".vercel/repo.json": typeof link === "string" ? link : JSON.stringify(link),
    "apps/web/package.json": "{}",
    "apps/web/dist/index.html": "Hello",
    "apps/docs/package.json": "{}",
    ...files,
  });
  const VERCEL_TOKEN = fake.addToken({ teamIds: [fake.addTeam().id, fake.teamId] });
  const run = (args, folder = ".", more = {}) =>
    runCommand(args, { env: { ...env, VERCEL_TOKEN, VERCEL_TEAM_ID: "", ...more }, cwd: join(root, folder) });
  return { fake, run, projects, sent: () => [...fake.deployments.at(-1).files.keys()] };
}

const GET = ["call", "get_project"];
const withWeb = (changes) => (link) => ({
  projects: [{ ...link.projects[0], ...changes }, link.projects[1]],
});
const ownLink = (link) => ({ "apps/web/.vercel/project.json": JSON.stringify(link) });

test.for([
  ["as it is written", undefined, {}],
  ["with a BOM and CRLF", (link) => `\ufeff${JSON.stringify(link, null, 2).replaceAll("\n", "\r\n")}`, {}],
  [
    "with orgId at the top",
    ({ projects }) => ({ orgId: projects[0].orgId, projects: projects.map(({ orgId: _, ...it }) => it) }),
    {},
  ],
  ["with a Windows path", withWeb({ directory: ".\\apps\\web\\" }), {}],
  ["with the directory .", withWeb({ directory: "." }), {}],
  ["beside a project.json without ids", undefined, ownLink({ settings: { framework: "vite" } })],
  ["beside a project.json with placeholders", undefined, ownLink({ projectId: "_", orgId: "_" })],
])("repo.json %s gives the team and the project", async ([, change, files]) => {
  const { run } = await setUp(change, files);
  expect((await run(GET, "apps/web")).stdout).toContain('"name": "web"');
});

test("the deepest directory wins, and a doubt is never guessed away", async () => {
  expect((await (await setUp(withWeb({ directory: "." }))).run(GET, "apps/docs")).stdout).toContain(
    '"name": "docs"',
  );
  expect(await (await setUp()).run(["deploy"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/has no project for this folder.*\n {2}web {2}apps\/web\n {2}docs/),
  });
  expect(await (await setUp(withWeb({ directory: "apps/docs" }))).run(GET, "apps/docs")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("several projects"),
  });
});

test("a link outside the folder's Git repository is not used", async () => {
  const { run, fake } = await setUp(undefined, { "apps/web/.git": "gitdir: elsewhere" });
  const { stderr } = await run(["deploy"], "apps/web", { VERCEL_TEAM_ID: fake.teamId });
  expect(stderr).toContain("Name the project");
});

test("the repository is sent only for the source of exactly a linked directory", async () => {
  const { run, sent, fake, projects } = await setUp();
  expect(await run(["deploy", "apps/web"])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Sending the whole repository"),
  });
  expect(sent()).toEqual(["apps/docs/package.json", "apps/web/dist/index.html", "apps/web/package.json"]);

  await run(["deploy", "dist", "--static"], "apps/web");
  expect(sent().join()).not.toContain("apps/");
  expect(fake.deployments.at(-1)).toMatchObject({ projectId: projects[0].id, prebuilt: true });

  for (const [args, env] of [
    [["dist"]],
    [["--project", "web"]],
    [["--dry-run"], { VERCEL_PROJECT_ID: "web" }],
  ]) {
    expect(await run(["deploy", ...args], "apps/web", env)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^Error: .*"apps\/web", the project's rootDirectory/),
    });
  }
});

test("a link that is out of date does not send the repository", async () => {
  const { run, fake } = await setUp(withWeb({ directory: "apps/web/dist" }));
  expect(await run(["deploy", "apps/web/dist"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("its rootDirectory is apps/web"),
  });
  expect(fake.deployments).toHaveLength(2);
});

test.for([
  [
    undefined,
    ownLink({ projectId: "prj_1", orgId: "a1B2c3" }),
    {},
    /project\.json .*personal account.*VERCEL_TEAM_ID/,
  ],
  [withWeb({ orgId: "a1B2c3" }), {}, {}, /repo\.json .*personal account/],
  [undefined, {}, { VERCEL_ORG_ID: "a1B2c3" }, /VERCEL_ORG_ID .*personal account/],
  [() => ({ projects: {} }), {}, {}, /repo\.json is not a project link/],
])("a link that cannot serve is named (%#)", async ([change, files, env, cause]) => {
  const { run, fake } = await setUp(change, files);
  expect(await run(["probe"], "apps/web", env)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(cause),
  });
  expect(fake.requests).toEqual([]);
});

test.for([
  ["env", "push", ".env", "--target", "preview"],
  ["domain", "add", "docs.example.com"],
  ["prune", "--branch", "old", "--yes"],
])("%j takes its team from the entry of the project that it names", async (args) => {
  const { run } = await setUp(undefined, { ".env": "A=1" });
  expect(await run([...args, "--project", "docs"])).toMatchObject({ code: 0 });
});

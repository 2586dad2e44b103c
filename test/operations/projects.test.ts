import { describe, expect, test } from "vitest";
import { failure, world } from "../support/world.ts";

test("a project holds the listed fields and no others", async () => {
  const { vercel, web, fake } = world();
  expect(await vercel.getProject({ projectId: "web" })).toEqual({
    id: web.id,
    name: "web",
    accountId: fake.teamId,
    createdAt: web.createdAt,
    updatedAt: web.updatedAt,
    framework: "vite",
    buildCommand: null,
    installCommand: null,
    devCommand: null,
    outputDirectory: null,
    rootDirectory: null,
    nodeVersion: web.nodeVersion,
    git: { type: "github", repo: "acme/web", repoId: 7, productionBranch: "main" },
    customEnvironments: [],
  });
});

describe("the list", () => {
  test("pages with a cursor, 20 rows by default", async () => {
    const { vercel, fake } = world();
    for (let i = 0; i < 24; i++) fake.addProject({ name: `site-${i}` });
    const first = await vercel.listProjects();
    const second = await vercel.listProjects({ cursor: first.nextCursor });
    expect([first.projects.length, second.projects.length, second.nextCursor]).toEqual([20, 5, null]);
    expect(fake.requests).toHaveLength(2);
  });

  test("needs no field that it does not use", async () => {
    const { vercel, fake } = world();
    const row = { id: "prj_1", name: "bare", accountId: fake.teamId, framework: "brand-new", security: 5 };
    fake.injectFault({ status: 200, body: { projects: [row], pagination: { next: 1700000000000 } } });
    expect(await vercel.listProjects()).toMatchObject({
      projects: [{ name: "bare", framework: "brand-new", nodeVersion: null }],
      nextCursor: "1700000000000",
    });
  });

  test("reads a bare array", async () => {
    const { vercel, fake } = world();
    fake.injectFault({ rewrite: (body) => body.projects });
    expect(await vercel.listProjects()).toMatchObject({ projects: [{ name: "web" }], nextCursor: null });
  });

  test("sends a search as text", async () => {
    const { vercel, fake } = world();
    await vercel.listProjects({ search: "a&teamId=x#é" });
    expect(fake.requests[0].query).toEqual({ limit: "20", search: "a&teamId=x#é", teamId: fake.teamId });
  });
});

describe("create", () => {
  test("sends only what was given", async () => {
    const { vercel, mutations } = world();
    await vercel.createProject({ name: "my.site_2", settings: { buildCommand: null } });
    expect(mutations().map(({ body }) => body)).toEqual([{ name: "my.site_2", buildCommand: null }]);
  });

  test("succeeds when the answer has a new enum value", async () => {
    const { vercel, tamper } = world();
    tamper("createProject", (body) =>
      Object.assign(body, { nodeVersion: "99.x", ssoProtection: { deploymentType: "new" } }),
    );
    expect((await vercel.createProject({ name: "docs" })).nodeVersion).toBe("99.x");
  });

  test("points from nodeVersion to update", async () => {
    const { vercel, fake } = world();
    const error = await failure(vercel.createProject({ name: "docs", settings: { nodeVersion: "22.x" } }));
    expect(error).toMatchObject({
      code: "vercel_arguments_invalid",
      issues: [{ path: "settings.nodeVersion" }],
    });
    expect(error.message).toContain("vercel_update_project");
    expect(fake.requests).toEqual([]);
  });

  test.each(["Web", "a---b", "..", "a b", "", "x".repeat(101)])("refuses the name %j", async (name) => {
    const error = await failure(world().vercel.createProject({ name }));
    expect(error.issues[0].path).toBe("name");
  });

  test("a name in use is a rejected conflict", async () => {
    const error = await failure(world().vercel.createProject({ name: "web" }));
    expect(error).toMatchObject({ code: "vercel_conflict", outcome: "rejected", status: 409 });
  });
});

describe("update and delete", () => {
  test("go to the verified id, also an old one without a prefix", async () => {
    const { vercel, fake, mutations } = world();
    const id = `Qm${"a1B2".repeat(11)}`;
    fake.addProject({ name: "old.site_1", id });
    const updated = await vercel.updateProject({
      projectId: "old.site_1",
      settings: { nodeVersion: "22.x" },
    });
    expect(updated.nodeVersion).toBe("22.x");
    expect(await vercel.deleteProject({ projectId: id })).toEqual({ deleted: true, projectId: id });
    expect(mutations().map(({ path }) => path)).toEqual([`/v9/projects/${id}`, `/v9/projects/${id}`]);
  });

  test.each([{}, { framework: undefined }])("an update of %j is refused", async (settings) => {
    const error = await failure(world().vercel.updateProject({ projectId: "web", settings }));
    expect(error.message).toContain("settings: needs at least one setting");
  });
});

test("a row that cannot be read is named by its path", async () => {
  const { vercel, tamper } = world();
  tamper("getProjects", (body) => Object.assign(body.projects[0], { updatedAt: "2026" }));
  expect((await failure(vercel.listProjects())).issues).toMatchObject([{ path: "projects.0.updatedAt" }]);
});

test("a 200 that holds an error is no deletion", async () => {
  const { vercel, fake } = world();
  fake.injectFault({ method: "DELETE", status: 200, body: { error: { code: "internal" } } });
  expect(await failure(vercel.deleteProject({ projectId: "web" }))).toMatchObject({
    code: "vercel_invalid_response",
    outcome: "unknown",
  });
});

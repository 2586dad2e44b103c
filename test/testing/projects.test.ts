import { expect, test } from "vitest";
import { createFakeVercel } from "../../src/testing/index.ts";
import { mountFake } from "../support/contract.ts";
import { refused, sender } from "./send.ts";

test("a project is created, read by id or name, updated and deleted with all that it holds", async () => {
  const fake = mountFake({ ownClient: false });
  const send = sender(fake);
  const { body: created } = await send("POST /v11/projects", {
    name: "my.site_1",
    framework: "vite",
    buildCommand: "make",
  });
  expect(created).toMatchObject({ accountId: fake.teamId, framework: "vite", devCommand: null });
  expect((await send("GET /v9/projects/my.site_1")).body.id).toBe(created.id);

  await send(`PATCH /v9/projects/${created.id}`, { name: "site", buildCommand: null, nodeVersion: "22.x" });
  expect(fake.projects).toMatchObject([
    { name: "site", framework: "vite", buildCommand: null, nodeVersion: "22.x" },
  ]);
  expect((await send("GET /v9/projects/my.site_1")).status).toBe(404);

  fake.addDeployment({ projectId: "site" });
  fake.addVariable({ projectId: "site", key: "A" });
  fake.addDomain({ projectId: "site", name: "example.com" });
  expect(await send("DELETE /v9/projects/site")).toMatchObject({ status: 204, body: undefined });
  expect([fake.projects, fake.deployments, fake.variables, fake.domains].flat()).toEqual([]);
});

test.each([
  [{ name: "web" }, 409],
  [{ name: "Web" }, 400],
  [{ name: "a---b" }, 400],
  [{ name: "a".repeat(101) }, 400],
  [{ name: "new", nodeVersion: "22.x" }, 400],
  [{ name: "new", surprise: true }, 400],
  [{ name: "new", buildCommand: "x".repeat(257) }, 400],
  [{}, 400],
  ["not an object", 400],
])("creating %j is refused with %i", async (body, status) => {
  const fake = mountFake({ checkRequests: false });
  fake.addProject({ name: "web" });
  expect((await sender(fake)("POST /v11/projects", body)).status).toBe(status);
  expect(fake.projects).toHaveLength(1);
});

test("a name is unique within its team only", async () => {
  const fake = mountFake({ ownClient: false });
  fake.addProject({ name: "web", teamId: fake.addTeam().id });
  fake.addProject({ name: "api" });
  const send = sender(fake);
  expect((await send("POST /v11/projects", { name: "web" })).status).toBe(200);
  expect(await send("PATCH /v9/projects/web", { name: "api" })).toMatchObject(refused(409, "conflict"));
});

test("the list is searchable, and an update moves a row to the front", async () => {
  const fake = mountFake({ ownClient: false });
  for (const name of ["shop-a", "blog", "shop-b"]) fake.addProject({ name });
  const send = sender(fake);
  const names = async (query) =>
    (await send(`GET /v10/projects?${query}`)).body.projects.map(({ name }) => name);
  expect(await names("search=SHOP")).toEqual(["shop-b", "shop-a"]);
  await send("PATCH /v9/projects/shop-a", { framework: "astro" });
  expect(await names("limit=2")).toEqual(["shop-a", "shop-b"]);
  expect(await names(`from=${fake.projects[2].updatedAt}`)).toEqual(["blog"]);
});

test.each(["limit=0", "limit=x", "from=x", `search=${"a".repeat(101)}`])(
  "listing with %s is refused",
  async (query) => {
    const send = sender(mountFake({ checkRequests: false }));
    expect(await send(`GET /v10/projects?${query}`)).toMatchObject(refused(400, "bad_request"));
  },
);

test("10,000 projects page through once each", async () => {
  const fake = createFakeVercel();
  const ids = Array.from({ length: 10_000 }, (_, index) => fake.addProject({ name: `p${index}` }).id);
  const seen = [];
  let next = null;
  do {
    const { body } = await sender(fake)(`GET /v10/projects?limit=100${next ? `&from=${next}` : ""}`);
    seen.push(...body.projects.map(({ id }) => id));
    next = body.pagination.next;
  } while (next);
  expect(seen).toEqual(ids.reverse());
  expect(fake.requests).toHaveLength(100);
});

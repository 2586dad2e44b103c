import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { ERAS, embed, runHost, startVercel } from "./host.ts";

const OBSERVER = { observer: true };
const receipt = (...appliedFilters) => ({
  scopeKind: "team",
  appliedFilters,
  endpointProfile: "vercel-read-v1",
});
const iso = (time) => new Date(time).toISOString();

test.for(ERAS)("it has exactly the four tools, with their arguments and results (%s)", async (era) => {
  const { env, fake, web, production } = await startVercel();
  fake.addProject({ name: "docs" });
  const failed = fake.addDeployment({ projectId: web.id, readyState: "ERROR" });
  const { tools, ok } = await runHost(["--observer"], env, { era });

  expect(tools.map(({ name, inputSchema: it }) => [name, Object.keys(it.properties), it.required])).toEqual([
    ["list_projects", ["search", "limit"], []],
    ["get_project", ["idOrName"], ["idOrName"]],
    ["list_deployments", ["projectId", "state", "limit"], []],
    ["get_deployment", ["idOrUrl"], ["idOrUrl"]],
  ]);
  const item = { id: web.id, name: "web", framework: null, updatedAt: iso(web.updatedAt) };
  expect(await ok("get_project", { idOrName: "web" })).toEqual({ item, receipt: receipt() });
  expect(await ok("list_projects", { search: "we" })).toEqual({
    pageCount: 1,
    items: [item],
    receipt: receipt("search"),
  });
  const { id, url, createdAt } = failed;
  expect(await ok("list_deployments", { projectId: web.id, state: "error, canceled" })).toEqual({
    pageCount: 1,
    items: [{ id, url, name: "web", state: "ERROR", target: null, createdAt: iso(createdAt) }],
    receipt: receipt("projectId", "state"),
  });
  const found = await ok("get_deployment", { idOrUrl: `https://${production.url}/about` });
  expect(found.item).toMatchObject({ id: production.id, state: "READY", target: "production" });
});

test("a list is one page, from one request", async () => {
  const { ok, fake } = await embed(OBSERVER);
  for (let index = 0; index < 30; index++) fake.addProject({ name: `site-${index}` });
  expect((await ok("list_projects")).pageCount).toBe(20);
  expect((await ok("list_deployments", { limit: 1 })).pageCount).toBe(1);
  expect(fake.requests).toHaveLength(2);
});

test.for([
  ["list_projects", "search", 4096],
  ["get_project", "idOrName", 512],
  ["list_deployments", "projectId", 512],
  ["list_deployments", "state", 512],
  ["get_deployment", "idOrUrl", 512],
])("%s takes a %s of 1 to %i characters", async ([name, field, most]) => {
  const { fails, call, fake, logged } = await embed(OBSERVER);
  for (const length of [0, most + 1]) {
    const error = await fails(name, { [field]: "a".repeat(length) });
    expect(error).toMatchObject({ jsonRpcCode: -32602, fields: [field] });
  }
  expect([fake.requests, logged]).toEqual([[], []]);

  const longest = field === "state" ? `${"READY,".repeat(84)}BUILDING` : "a".repeat(most);
  expect(JSON.stringify(await call(name, { [field]: longest }))).not.toContain("-32602");
  expect(fake.requests).not.toEqual([]);
});

test("a search that is longer than any name finds nothing", async () => {
  const { ok, fake } = await embed(OBSERVER);
  fake.addProject({ name: "a".repeat(100) });
  expect((await ok("list_projects", { search: "a".repeat(100) })).pageCount).toBe(1);
  expect((await ok("list_projects", { search: "a".repeat(101) })).pageCount).toBe(0);
});

test("a result fits its output schema, and with one more field or filter it does not", async () => {
  const { tools, ok, production } = await embed(OBSERVER);
  const calls = {
    list_projects: { search: "we", limit: null },
    get_project: { idOrName: "web" },
    list_deployments: { projectId: "web", state: "READY" },
    get_deployment: { idOrUrl: production.id },
  };
  const changes = [
    (result) => Object.assign(result, { more: 1 }),
    ({ receipt }) => Object.assign(receipt, { more: 1 }),
    ({ item, items }) => Object.assign(item ?? items[0], { more: 1 }),
    ({ receipt }) => Object.assign(receipt, { appliedFilters: ["limit"] }),
  ];
  for (const { name, outputSchema } of tools) {
    const fits = new Ajv().compile(outputSchema);
    const result = await ok(name, calls[name]);
    expect(fits(result)).toBe(true);
    for (const change of changes) {
      const changed = structuredClone(result);
      change(changed);
      expect(fits(changed), `${name}: ${change}`).toBe(false);
    }
  }
});

test.for([
  [["--observer"], "list_projects", "items"],
  [[], "vercel_list_projects", "projects"],
])("with %j, --project lists its own project among many newer ones", async ([flags, tool, rows]) => {
  const { env, fake } = await startVercel();
  for (let index = 0; index < 127; index++) fake.addProject({ name: `web-${index}` });
  const { ok } = await runHost([...flags, "--project", "web"], env);
  for (const args of [{}, { search: "we" }]) {
    const page = await ok(tool, args);
    expect(page[rows]).toMatchObject([{ name: "web" }]);
    expect(page.nextCursor ?? null).toBeNull();
  }
});

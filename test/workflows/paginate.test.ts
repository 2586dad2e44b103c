import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { createClient, paginate } from "../../src/index.ts";
import { startFake } from "../support/command.ts";
import { setUp } from "./set-up.ts";

async function collect(rows, into = []) {
  for await (const row of rows) into.push(row);
  return into;
}

function addProjects(fake, count) {
  for (let index = 0; index < count; index++) fake.addProject({ name: `p${index}` });
}

test("10,000 projects page through once each, over HTTP", async () => {
  const { fake, baseUrl } = await startFake();
  addProjects(fake, 10_000);
  const vercel = createClient({ token: fake.token, teamId: fake.teamId, baseUrl });

  const ids = (await collect(paginate(vercel.listProjects))).map(({ id }) => id);

  expect(ids).toEqual(fake.projects.map(({ id }) => id).reverse());
  // Each later page starts with the last row of the one before.
  expect(fake.requests).toHaveLength(101);
});

test("deployments and domains page too, with their filters on every page", async () => {
  const { fake, vercel } = setUp();
  for (const name of "abcde") {
    fake.addDeployment({ projectId: "web", readyState: "ERROR" });
    fake.addDomain({ projectId: "web", name: `${name}.example.com` });
  }
  expect(await collect(paginate(vercel.listDeployments, { state: "ERROR", limit: 2 }))).toHaveLength(5);
  const domains = await collect(paginate(vercel.listDomains, { projectId: "web", limit: 2 }));
  expect(domains.map(({ name }) => name[0]).join("")).toBe("edcba");
});

test("a page is asked for only when it is needed", async () => {
  const { fake, vercel } = setUp();
  addProjects(fake, 5);
  const rows = paginate(vercel.listProjects, { limit: 2 });
  const counts = [fake.requests.length];
  while (!(await rows.next()).done) counts.push(fake.requests.length);
  expect(counts).toEqual([0, 1, 1, 2, 2, 3, 3]);
});

test("empty pages do not end the list", async () => {
  const { fake, vercel } = setUp();
  fake.addDeployment({ projectId: "web", meta: { guard_pr: "7" } });
  for (let count = 0; count < 6; count++) fake.addDeployment({ projectId: "web" });
  expect(await collect(paginate(vercel.listDeployments, { labels: { pr: "7" }, limit: 2 }))).toHaveLength(1);
});

const scripted =
  (pages) =>
  async ({ cursor = "start" }) => ({
    projects: [...pages[cursor][0]].map((id) => ({ id })),
    nextCursor: pages[cursor][1],
  });

test("a row that moves to a later page comes once", async () => {
  const list = scripted({ start: ["ab", "2"], 2: ["bc", "3"], 3: ["ad", null] });
  expect((await collect(paginate(list))).map(({ id }) => id).join("")).toBe("abcd");
});

test.for([
  ["at once", { start: ["a", "2"], 2: ["b", "2"] }, {}],
  ["in a circle", { start: ["a", "2"], 2: ["b", "3"], 3: ["", "2"] }, {}],
  ["from the caller", { 1: ["ab", "1"] }, { cursor: "1" }],
])("a cursor that repeats %s is an error", async ([, pages, args]) => {
  const rows = [];
  await expect(collect(paginate(scripted(pages), args), rows)).rejects.toMatchObject({
    code: "vercel_invalid_response",
  });
  expect(rows).toHaveLength(2);
});

test.for([1, 100])("an abort ends it, with pages of %i", async (limit) => {
  const { fake, vercel } = setUp();
  addProjects(fake, 3);
  const controller = new AbortController();
  const rows = paginate(vercel.listProjects, { limit }, { signal: controller.signal });
  await rows.next();
  controller.abort();
  await expect(rows.next()).rejects.toMatchObject({ code: "vercel_aborted" });
  expect(fake.requests).toHaveLength(1);
});

test("earlier pages can be collected", async () => {
  setFlagsFromString("--expose-gc");
  const { fake, vercel } = setUp();
  addProjects(fake, 9);
  const rows = paginate(vercel.listProjects, { limit: 2 });
  const first = await rows.next().then(({ value }) => new WeakRef(value));
  for (let count = 0; count < 6; count++) await rows.next();
  await new Promise(setImmediate);
  runInNewContext("gc")();
  expect(first.deref()).toBeUndefined();
  expect((await rows.next()).done).toBe(false);
});

test("wrong calls are refused", async () => {
  const { vercel } = setUp();
  for (const args of [
    [vercel.listProjects, { serach: "a" }],
    [vercel.listProjects, "web"],
    [vercel.listProjects, {}, { timeout: 1 }],
    [vercel.listDomains],
    [await vercel.listProjects()],
    [async () => ({ variables: [] })],
  ]) {
    await expect(collect(paginate(...args))).rejects.toMatchObject({ code: "vercel_arguments_invalid" });
  }
});

import { expect, test } from "vitest";
import { createClient, paginate } from "../../src/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { failure } from "../support/world.ts";

function team(projects, names = ["cust-a", "cust-b", "my-cust-c", "cust", "web"]) {
  const fake = createFakeVercel();
  const ids = Object.fromEntries(names.map((name) => [name, fake.addProject({ name }).id]));
  const { token, teamId, fetch } = fake;
  return { fake, ids, vercel: createClient({ token, teamId, fetch, allow: { projects } }) };
}

async function namesOf(vercel, args) {
  const names = [];
  for await (const { name } of paginate(vercel.listProjects, args)) names.push(name);
  return names;
}

const codeOf = async (call) => (await failure(call)).code;
const renamed = (fake, name) =>
  fake.injectFault({ operation: "getProject", rewrite: (body) => ({ ...body, name }) });

test.for(["*", "cust*-a", "*-a", "cust-**", "Cust-*", "prj_*", " *", `${"a".repeat(101)}*`])(
  "%s is refused as an entry",
  (entry) => expect(() => team([entry])).toThrow(expect.objectContaining({ code: "vercel_config_invalid" })),
);

test("a pattern reaches the names that start with it, by name, id or deployment", async () => {
  const { vercel, fake, ids } = team(["cust-*"]);
  const { url } = fake.addDeployment({ projectId: "cust-a" });
  expect((await vercel.getProject({ projectId: ids["cust-b"] })).name).toBe("cust-b");
  expect((await vercel.getDeployment({ deploymentId: url })).projectId).toBe(ids["cust-a"]);
  for (const name of ["my-cust-c", "cust", "web"]) {
    const { id } = fake.addDeployment({ projectId: name });
    expect(await codeOf(vercel.deleteProject({ projectId: name }))).toBe("vercel_not_allowed");
    expect(await codeOf(vercel.getDeployment({ deploymentId: id }))).toBe("vercel_not_allowed");
  }
  expect(await codeOf(vercel.getProject({ projectId: "cust-z" }))).toBe("vercel_not_found");
});

test("it creates only such names", async () => {
  const { vercel, fake } = team(["cust-*"], []);
  await vercel.createProject({ name: "cust-new" });
  expect(await codeOf(vercel.createProject({ name: "customer" }))).toBe("vercel_not_allowed");
  expect(fake.projects.map(({ name }) => name)).toEqual(["cust-new"]);
});

test("a rename takes a project out of the pattern, or into it", async () => {
  const { vercel, fake, ids } = team(["cust-*"]);
  renamed(fake, "former-a");
  expect(await codeOf(vercel.deleteProject({ projectId: ids["cust-a"] }))).toBe("vercel_not_allowed");
  renamed(fake, "cust-web");
  expect((await vercel.getProject({ projectId: ids.web })).id).toBe(ids.web);
});

test("it never matches an id, nor a name that looks like one", async () => {
  const { vercel, ids } = team(["p*"], ["web", "prj_lookalike", "portal"]);
  for (const projectId of [ids.web, "prj_lookalike", "prj_missing"])
    expect(await codeOf(vercel.getProject({ projectId }))).toBe("vercel_not_allowed");
  expect(await namesOf(vercel)).toEqual(["portal"]);
});

test("the list gives each match once, beside other entries, and no cursor names a hidden project", async () => {
  const { vercel, ids } = team(["cust-*", "cust-a*", "cust-b", "web", "none*"]);
  expect(await namesOf(vercel, { limit: 1 })).toEqual(["cust-a", "cust-b", "web"]);
  expect(await namesOf(vercel, { search: "-B" })).toEqual(["cust-b"]);
  expect((await vercel.listProjects({ limit: 2 })).nextCursor).toBe("after:cust-b");
  const byId = team(["cust-*", ids["cust-a"]]).vercel;
  expect((await namesOf(byId, { limit: 1 })).sort()).toEqual(["cust-a", "cust-b"]);
});

test("a match that moves to Vercel's first page meanwhile is still listed", async () => {
  const names = Array.from({ length: 130 }, (_, index) => `cust-${String(index).padStart(3, "0")}`);
  const { vercel, fake } = team(["cust-*"], names);
  let moved: unknown;
  const isFirst = ({ name }) => name === names[0];
  const change = (rewrite) => fake.injectFault({ operation: "getProjects", rewrite });
  const without = (body) => {
    moved ??= body.projects.find(isFirst);
    return { ...body, projects: body.projects.filter((it) => !isFirst(it)) };
  };
  change(without);
  change(without);
  change((body) => ({ ...body, projects: [moved, ...body.projects.slice(0, 99)] }));
  expect(await namesOf(vercel)).toEqual(names);
});

import { describe, expect, test, vi } from "vitest";
import { catalog } from "../../src/index.ts";
import { FILES, failure, world } from "../support/world.ts";

const names = (client) => client.tools.map(({ name }) => name);

test.each(["vercel_request", "getProject", "constructor", "__proto__", "", undefined, 5])(
  "the tool %j fails closed",
  async (name) => {
    const { vercel, fake } = world();
    expect(await failure(vercel.invoke(name, {}))).toMatchObject({
      code: "vercel_tool_not_found",
      tool: "unknown",
    });
    expect(fake.requests).toEqual([]);
  },
);

test.each([
  [{}, 17],
  [{ maxRisk: "write" }, 12],
  [{ maxRisk: "read" }, 6],
  [{ tools: [] }, 0],
  [{ maxRisk: "read", tools: ["vercel_get_project", "vercel_delete_project"] }, 1],
])("allow %j leaves %i tools, and refuses the rest without a request", async (allow, count) => {
  const { vercel, fake, calls } = world({ allow });
  expect(vercel.tools).toHaveLength(count);
  for (const { name } of catalog.filter((entry) => !vercel.tools.includes(entry))) {
    expect((await failure(vercel.invoke(name, calls[name]))).code).toBe("vercel_not_allowed");
  }
  expect(fake.requests).toEqual([]);
});

test("changing allow afterwards changes nothing", async () => {
  const allow = { tools: ["vercel_get_project"] };
  const { vercel } = world({ allow });
  allow.tools.push("vercel_delete_project");
  expect((await failure(vercel.deleteProject({ projectId: "web" }))).code).toBe("vercel_not_allowed");
});

test("a review withholds a tool that is new or has changed", async () => {
  const reviewed = catalog
    .slice(1)
    .map((entry) => (entry.name === "vercel_get_project" ? { ...entry, hash: "v1:old" } : entry));
  const { vercel, calls } = world({ reviewed });
  expect(names(vercel)).toEqual(catalog.slice(2).map(({ name }) => name));
  for (const { name } of catalog.slice(0, 2)) {
    expect((await failure(vercel.invoke(name, calls[name]))).code).toBe("vercel_tool_quarantined");
  }
});

test("a review that names a tool twice must agree both times", () => {
  const { vercel } = world({ reviewed: [...catalog, { ...catalog[0], hash: "v1:old" }] });
  expect(vercel.tools).toEqual(catalog.slice(1));
});

describe("allow.projects", () => {
  test("refuses every tool on another project, and changes nothing", async () => {
    const { vercel, calls, mutations } = world({ allow: { projects: ["other"] } });
    for (const { name } of catalog.slice(1)) {
      expect((await failure(vercel.invoke(name, calls[name]))).code, name).toBe("vercel_not_allowed");
    }
    expect(mutations()).toEqual([]);
  });

  test("matches by id or name, however the call names the project", async () => {
    const { connect, web, preview } = world();
    for (const entry of ["web", web.id]) {
      const vercel = connect({ allow: { projects: [entry] } });
      for (const projectId of ["web", web.id])
        expect((await vercel.getProject({ projectId })).id).toBe(web.id);
      expect((await vercel.getDeployment({ deploymentId: preview.id })).projectId).toBe(web.id);
    }
  });

  test("never matches an id against a name", async () => {
    const { vercel, fake } = world({ allow: { projects: ["prj_abc"] } });
    const { id } = fake.addProject({ name: "prj_abc" });
    expect((await failure(vercel.getProject({ projectId: id }))).code).toBe("vercel_not_allowed");
    expect((await failure(vercel.createProject({ name: "prj_abc" }))).code).toBe("vercel_not_allowed");
  });

  test("lets a listed name be created", async () => {
    const { vercel } = world({ allow: { projects: ["docs"] } });
    expect((await vercel.createProject({ name: "docs" })).name).toBe("docs");
  });

  test("needs a project for the deployment list, and holds for a deployment read without one", async () => {
    const { vercel, fake, preview } = world({ allow: { projects: [] } });
    expect((await failure(vercel.listDeployments())).message).toContain("Give a projectId");
    expect(fake.requests).toEqual([]);
    expect((await failure(vercel.getDeployment({ deploymentId: preview.id }))).code).toBe(
      "vercel_not_allowed",
    );
  });
});

describe("authorize", () => {
  test("sees the verified call before it is sent, with files as paths and sizes", async () => {
    const authorize = vi.fn(() => mutations().length === 0);
    const { vercel, web, mutations } = world({ authorize });
    await vercel.createDeployment({
      projectId: "web",
      files: [...FILES, { file: "a.bin", content: "AAE=", encoding: "base64" }],
    });
    expect(authorize.mock.calls).toEqual([
      [
        {
          tool: "vercel_create_deployment",
          risk: "write",
          scopes: ["read-write:deployment"],
          arguments: {
            projectId: "web",
            target: "preview",
            files: [
              { file: "index.html", bytes: 14 },
              { file: "a.bin", bytes: 2 },
            ],
          },
          project: { id: web.id, name: "web" },
          production: false,
        },
      ],
    ]);
  });

  test.each([
    ["false", () => false],
    ["a promise of false", async () => false],
    ["a rejection", () => Promise.reject(new Error("no"))],
    ["a string", () => "deny"],
    ["an empty string", () => ""],
    ["nothing", () => {}],
    ["a promise of nothing", async () => {}],
    ["a value that is only truthy", () => 1],
    ["null", () => null],
  ])("refuses reads and mutations on %s", async (_name, authorize) => {
    const { vercel, mutations } = world({ authorize });
    expect((await failure(vercel.getProject({ projectId: "web" }))).code).toBe("vercel_not_allowed");
    expect((await failure(vercel.deleteProject({ projectId: "web" }))).code).toBe("vercel_not_allowed");
    expect(mutations()).toEqual([]);
  });

  test("a rule about a project's name refuses the calls that have none, and says why", async () => {
    const authorize = (call) => call.project?.name?.startsWith("we");
    const { vercel, mutations } = world({ authorize });
    await vercel.getProject({ projectId: "web" });
    const error = await failure(vercel.createProject({ name: "other" }));
    expect(error).toMatchObject({ code: "vercel_not_allowed", outcome: "not_sent" });
    expect(error.message).toContain("returned nothing");
    expect(mutations()).toEqual([]);
  });

  test("a string is the refusal's reason, without the token", async () => {
    const { vercel, fake } = world({ authorize: async () => `Closed on Fridays, also to ${fake.token}.` });
    const { message } = await failure(vercel.listProjects());
    expect(message).toContain("Closed on Fridays");
    expect(message).not.toContain(fake.token);
  });

  test("cannot change what is sent, and nor can the caller once the call has begun", async () => {
    const target = ["preview"];
    const { vercel, mutations } = world({
      authorize: (call) => call.arguments.target.push("production") > 0,
    });
    const call = vercel.upsertEnvironmentVariable({ projectId: "web", key: "K", secretValue: "v", target });
    target.push("development");
    await call;
    expect(mutations()[0].body.target).toEqual(["preview"]);
  });
});

test("a client shows its limits, and they cannot be lifted there", () => {
  const allow = { production: false, projects: ["web"] };
  const { vercel } = world({ allow });
  expect(vercel.allow).toEqual(allow);
  expect(() => vercel.allow.projects.push("other")).toThrow(TypeError);
});

test("no user of the catalog or of an event can change what another client decides by", async () => {
  const { vercel, calls, events } = world();
  expect(() => Object.assign(vercel.tools[4], { risk: "read" })).toThrow(TypeError);
  expect(() => catalog[4].scopes.pop()).toThrow(TypeError);
  const upsert = () =>
    vercel.upsertEnvironmentVariable({
      ...calls.vercel_upsert_environment_variable,
      target: ["preview", "production"],
    });
  await upsert();
  events[0].scopes.length = 0;
  await upsert();
  expect(events[1].scopes).toHaveLength(2);
});

import { expect, it, onTestFinished, vi } from "vitest";
import { footprint } from "../../generated/footprint.ts";
import { catalog } from "../../src/index.ts";
import { FILES, quickWorld, SECRET } from "../support/world.ts";
import { placesOf } from "./declared.ts";

const BUILD = {
  framework: "vite",
  buildCommand: "a",
  installCommand: "b",
  devCommand: "c",
  outputDirectory: "d",
  rootDirectory: null,
};
const settings = { ...BUILD, nodeVersion: "22.x" };
const SHA = "a1".repeat(20);
const page = { limit: 5, cursor: "9999999999999" };

/** Calls that give every optional argument between them. */
const fullCalls = ({ preview, variable }) => ({
  vercel_list_projects: [{ search: "web", ...page }],
  vercel_create_project: [{ name: "docs", settings: BUILD }],
  vercel_update_project: [{ projectId: "web", settings }],
  vercel_list_deployments: [
    { projectId: "web", state: "BUILDING", target: "preview", ...page },
    { projectId: "web", branch: "next", sha: SHA, since: 1, until: 2e12, labels: { pr: "7" } },
  ],
  vercel_get_deployment: [{ projectId: "web", deploymentId: preview.id, logLines: 5 }],
  vercel_create_deployment: [
    { projectId: "web", target: "production", projectSettings: settings, files: FILES },
    { projectId: "web", gitSource: { type: "github", repoId: 7, ref: "next", sha: SHA } },
    {
      projectId: "web",
      deploymentId: preview.id,
      keepSettings: true,
      saveSettings: true,
      variables: { A: "b" },
    },
    { projectId: "staged", customEnvironment: "staging", files: FILES, force: true, labels: { pr: "7" } },
    {
      projectId: "web",
      prebuilt: true,
      files: [
        { file: ".vercel/output/config.json", content: new Blob(["{}"]), executable: true },
        { file: "a", content: ".vercel/output", link: true },
      ],
      gitMetadata: { commitSha: SHA, commitRef: "next", commitMessage: "Fix it" },
    },
  ],
  vercel_delete_environment_variable: [
    { projectId: "web", environmentVariableId: variable.id },
    {
      projectId: "staged",
      environmentVariableId: "shared",
      target: ["preview"],
      customEnvironment: "staging",
    },
  ],
  vercel_upsert_environment_variable: [
    {
      projectId: "web",
      key: "A",
      secretValue: SECRET,
      target: ["preview"],
      type: "sensitive",
      gitBranch: "next",
      verbatim: true,
      overwriteManaged: true,
    },
    {
      projectId: "staged",
      key: "A",
      secretValue: SECRET,
      customEnvironment: "staging",
      visibility: "secret",
    },
  ],
  vercel_delete_deployment: [{ projectId: "web", deploymentId: preview.id, onlyUnusedPreview: true }],
  vercel_list_domains: [
    { projectId: "web", ...page },
    { projectId: "web", domain: "www.example.com" },
  ],
  vercel_add_domain: [
    { projectId: "web", domain: "next.example.com", gitBranch: "next" },
    { projectId: "web", domain: "example.com", redirect: "www.example.com", redirectStatusCode: 308 },
  ],
});

const pathsIn = (value, path) =>
  typeof value === "object" && value
    ? [
        path,
        ...Object.entries(value).flatMap(([key, child]) =>
          pathsIn(child, [...path, Array.isArray(value) ? "[]" : key]),
        ),
      ]
    : [path];

/** Reports every field of the value that is looked at. */
const watched = (value, path, onRead) =>
  typeof value === "object" && value
    ? new Proxy(value, {
        get(target, key) {
          if (!Object.hasOwn(target, key) || key === "length") return target[key];
          const next = [...path, Array.isArray(target) ? "[]" : key];
          onRead(next);
          return watched(target[key], next, onRead);
        },
      })
    : value;

/** Runs `act`, and gives all that it touched as `[route id, "sends" | "answer", path]`. */
async function touchedBy(act) {
  const world = quickWorld();
  world.fake.addProject({ name: "staged", customEnvironments: [{ slug: "staging" }] });
  world.fake.addDeployment({ projectId: "staged" });
  world.fake.addVariable({ projectId: "staged", id: "shared", key: "B", target: ["production", "preview"] });
  const [touched, answers] = [[], new Map()];
  const parse = JSON.parse;
  const spy = vi.spyOn(JSON, "parse").mockImplementation((text, reviver) => {
    const id = answers.get(text);
    return id ? watched(parse(text), [], (path) => touched.push([id, "answer", path])) : parse(text, reviver);
  });
  onTestFinished(() => spy.mockRestore());
  async function fetch(url, init) {
    const response = await world.fake.fetch(url, init);
    const { pathname } = new URL(url);
    const { operation, query, body } = world.fake.requests.findLast(
      (it) => it.path === pathname && it.method === init.method,
    );
    const json = operation === "uploadFile" ? undefined : body;
    for (const path of [...pathsIn(query, ["query"]), ...pathsIn(json, ["body"])])
      if (path.length > 1) touched.push([operation, "sends", path]);
    if (response.status === 204) return response;
    // The spaces tell this text from every other that is parsed.
    const text = (await response.text()) + " ".repeat(answers.size + 1);
    if (response.ok) answers.set(text, operation);
    return new Response(text, response);
  }
  await act(world.connect({ fetch, buildLogs: true }), world);
  spy.mockRestore();
  return touched;
}

function expectInside(touched, tool) {
  expect(touched.some(([, side]) => side === "answer")).toBe(true);
  const outside = touched.filter(([id, side, path]) => {
    const route = footprint.find((it) => it.id === id && it.tools.includes(tool));
    // These are declared whole, as objects of any keys.
    const whole = path.findIndex(
      (step) => step === "meta" || step === "env" || (side === "answer" && step === "projectSettings"),
    );
    return !route || placesOf(route[side], whole < 0 ? path : path.slice(0, whole + 1)).length === 0;
  });
  expect(outside).toEqual([]);
}

it.each(catalog.map((entry) => [entry.name, entry]))(
  "%s touches nothing outside the footprint",
  async (name, entry) => {
    const callsIn = (world) => fullCalls(world)[name] ?? [world.calls[name]];
    const calls = callsIn(quickWorld());
    expect(new Set(calls.flatMap(Object.keys))).toEqual(new Set(Object.keys(entry.inputSchema.properties)));
    for (const index of calls.keys())
      expectInside(await touchedBy((vercel, world) => vercel.invoke(name, callsIn(world)[index])), name);
  },
);

it("nor does the probe", async () => {
  expectInside(await touchedBy((vercel) => vercel.probe()), "probe");
});

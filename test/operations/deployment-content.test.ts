import { describe, expect, test } from "vitest";
import { failureOf, setUp } from "../workflows/set-up.ts";

const PAGE = { file: "index.html", content: "Hello" };
const vercelJson = (config, file = "vercel.json") => ({ file, content: JSON.stringify(config) });
const link = (file, content) => ({ file, content, link: true });

function deploying(clientOptions = {}) {
  const { fake, vercel } = setUp({ buildPace: "instant" }, clientOptions);
  const creates = () => fake.requests.filter(({ operation }) => operation === "createDeployment");
  return {
    fake,
    vercel,
    deploy: (args) =>
      vercel.createDeployment({ projectId: "web", ...(!args?.deploymentId && { files: [PAGE] }), ...args }),
    body: () => creates().at(-1).body,
    async expectRefusal(call, code) {
      const before = creates().length;
      const error = await failureOf(call);
      expect([error.code, error.outcome, creates().length]).toEqual([code, "not_sent", before]);
      return error;
    },
  };
}

describe("a deployment is new", () => {
  test("after A, B and A again, the domain serves A's second build, made with the cache", async () => {
    const { fake, vercel, deploy } = deploying();
    fake.addDomain({ projectId: "web", name: "shop.example.com" });
    const made = [];
    for (const content of ["A", "B", "A"])
      made.push((await deploy({ target: "production", files: [{ ...PAGE, content }] })).id);
    expect(new Set(made).size).toBe(3);
    expect((await vercel.getDeployment({ deploymentId: "shop.example.com" })).id).toBe(made[2]);
    await deploy({ force: true });
    expect(fake.deployments.slice(1).map(({ usesCache }) => usesCache)).toEqual([true, true, true, false]);
  });

  test("an answer with an earlier deployment is no success", async () => {
    const { fake, deploy } = deploying();
    fake.injectFault({
      operation: "createDeployment",
      rewrite: (body) => ({ ...body, meta: { guardCallId: "call_old" } }),
    });
    expect(await failureOf(deploy())).toMatchObject({ code: "vercel_invalid_response", outcome: "unknown" });
  });
});

describe("a deployment changes no setting unasked", () => {
  test("an edit during a production upload stays", async () => {
    const { fake, vercel } = deploying();
    await vercel.createDeployment(
      { projectId: "web", target: "production", files: [{ ...PAGE, content: new Blob(["new"]) }] },
      { onProgress: () => Object.assign(fake.projects[0], { buildCommand: "edited" }) },
    );
    expect(fake.projects[0].buildCommand).toBe("edited");
  });

  test("only the asked settings go, and a preview needs saveSettings for them", async () => {
    const { fake, deploy, body, expectRefusal } = deploying();
    const projectSettings = { buildCommand: "make" };
    const rebuild = { deploymentId: fake.deployments[0].id, keepSettings: true };
    for (const args of [{ projectSettings }, { projectSettings, saveSettings: false }, rebuild])
      expect((await expectRefusal(deploy(args), "vercel_arguments_invalid")).issues).toMatchObject([
        { path: "saveSettings" },
      ]);
    for (const consent of [{ saveSettings: true }, { target: "production" }]) {
      await deploy({ projectSettings, ...consent });
      expect(body().projectSettings).toEqual(projectSettings);
    }
  });

  test("a first deployment and a rebuild state the project's, but none that vercel.json has", async () => {
    const { fake, deploy, body } = deploying();
    const project = fake.addProject({ name: "new", framework: "vite", buildCommand: "saved" });
    const production = { projectId: "new", target: "production" };
    const { id } = await deploy({ ...production, files: [vercelJson({ buildCommand: "from the file" })] });
    expect(body()).toMatchObject({ buildCommand: "from the file", projectSettings: { framework: "vite" } });
    expect(body().projectSettings).not.toHaveProperty("buildCommand");
    for (const keepSettings of [false, true]) {
      await deploy({ ...production, deploymentId: id, keepSettings });
      expect(body().projectSettings).toMatchObject({ framework: "vite" });
      expect(body().projectSettings).not.toHaveProperty("buildCommand");
    }
    expect(project.buildCommand).toBe("saved");
  });

  test("settings that vercel.json would override are refused", async () => {
    const { deploy, expectRefusal } = deploying();
    const args = {
      target: "production",
      projectSettings: { buildCommand: "a" },
      files: [vercelJson({ buildCommand: "b" })],
    };
    await expectRefusal(deploy(args), "vercel_arguments_invalid");
  });
});

describe("vercel.json among the files", () => {
  test("its keys go into the request, from the project's rootDirectory first, through a link too", async () => {
    const { fake, deploy, body } = deploying();
    await deploy({ files: [vercelJson({ regions: ["fra1"], $schema: "a", github: { silent: true } })] });
    expect(Object.keys(body()).sort()).toEqual(["files", "meta", "name", "project", "regions"]);
    fake.projects[0].rootDirectory = "app";
    await deploy({
      files: [
        vercelJson({ fluid: true }),
        vercelJson({ regions: ["syd1"] }, "shared.json"),
        link("app/vercel.json", "../shared.json"),
      ],
    });
    expect([body().regions, body().fluid]).toEqual([["syd1"], undefined]);
  });

  test.for([
    { target: "production" },
    { project: "other" },
    { name: "other" },
    { scope: "other" },
    { alias: ["other.example.com"] },
    { public: true },
    { projectSettings: { buildCommand: "other" } },
    { customEnvironmentSlugOrId: "other" },
    { meta: { githubCommitRef: "other" } },
  ])("%j reaches neither the request nor the uploaded copy", async (config) => {
    const { fake, deploy, body } = deploying();
    const content = new Blob([JSON.stringify(config)]);
    expect((await deploy({ files: [{ file: "vercel.json", content }] })).target).toBe("preview");
    expect(JSON.stringify(body())).not.toMatch(/other|production|public/);
    expect(Buffer.from(fake.deployments[1].files.get("vercel.json")).toString()).toBe("{}");
  });

  test.for([
    [{ file: "vercel.json", content: "{" }],
    [vercelJson({ regions: "fra1" })],
    [vercelJson({ unheard: 1 })],
    [{ file: "vercel.toml", content: "" }],
  ])("%j is refused", async ([file]) => {
    const { deploy, expectRefusal } = deploying();
    expect((await expectRefusal(deploy({ files: [file] }), "vercel_arguments_invalid")).message).toContain(
      file.file,
    );
  });
});

describe("files that a caller gives are held to a folder's rules", () => {
  const KEY = "-----BEGIN PRIVATE KEY-----";

  test.for([
    { file: ".env", content: "A=1" },
    { file: "api/.ENV.local", content: new Blob(["A=1"]) },
    { file: ".git/config", content: "" },
    { file: ".vercel/project.json", content: "{}" },
    { file: "id_rsa", content: "" },
    { file: ".npmrc", content: "//host/:_authToken=abc123" },
    { file: "certs/a.pem", content: btoa(KEY), encoding: "base64" },
    { file: "certs/b.pem", content: new Blob([KEY]) },
    link("public/a.txt", "../.env.production"),
  ])("$file is refused", async (file) => {
    const { deploy, expectRefusal } = deploying();
    expect((await expectRefusal(deploy({ files: [PAGE, file] }), "vercel_not_allowed")).message).toContain(
      file.file,
    );
  });

  test("a harmless namesake goes, and .vercelignore lets a credential in but never a .env", async () => {
    const { fake, deploy, expectRefusal } = deploying();
    const rules = { file: ".vercelignore", content: "!a.pem\r\n!.env" };
    await deploy({
      files: [
        rules,
        { file: "certs/a.pem", content: KEY },
        { file: ".npmrc", content: "engine-strict=true" },
      ],
    });
    expect(fake.deployments[1].files.size).toBe(3);
    await expectRefusal(deploy({ files: [rules, { file: ".env", content: "" }] }), "vercel_not_allowed");
  });

  test.for([
    [link("a", "/etc/passwd")],
    [link("a", "../a")],
    [link("a", "a")],
    [link("a/up", ".."), link("b", "a/up/..")],
    [link("a", "b"), { file: "a/c", content: "" }],
    [link("a", new Blob(["b"]))],
    [{ file: "a/", content: "text" }],
    [{ file: "index.html/", content: "" }],
  ])("%j cannot be unpacked safely, and is refused", async (files) => {
    const { deploy, expectRefusal } = deploying();
    await expectRefusal(deploy({ files: [PAGE, ...files] }), "vercel_arguments_invalid");
  });
});

describe("variables for one deployment", () => {
  const VALUE = "postgres://pr-7:hunter22@db/app";

  test("they reach the build and the functions, over vercel.json's, as text, and not the project", async () => {
    const { fake, deploy } = deploying();
    const files = [vercelJson({ env: { DB: "file", RUN: "a" }, build: { env: { BUILD: "b" } } })];
    await deploy({ files, variables: { DB: VALUE, HANDLE: "@shop" } });
    const own = { DB: VALUE, HANDLE: "@shop" };
    expect(fake.deployments[1].variables).toEqual({
      runtime: { ...own, RUN: "a" },
      build: { ...own, BUILD: "b" },
    });
    await deploy();
    expect([fake.deployments[2].variables, fake.variables]).toEqual([{ runtime: {}, build: {} }, []]);
  });

  test("hooks, events, results and errors get their keys at most", async () => {
    const shown = [];
    const { fake, deploy } = deploying({
      onEvent: (it) => shown.push(it),
      authorize: (it) => shown.push(it) > 0,
    });
    const variables = { DB: VALUE };
    fake.setNextBuild({ readyState: "ERROR", reason: `Cannot reach ${VALUE}` });
    shown.push(await deploy({ variables }));
    fake.injectFault({
      operation: "createDeployment",
      status: 400,
      body: { error: { code: "bad", message: VALUE } },
    });
    fake.injectFault({ operation: "createDeployment", drop: true });
    for (const given of [variables, variables, { [VALUE]: VALUE }])
      shown.push(await failureOf(deploy({ variables: given })));
    expect(shown[0].arguments.variables).toEqual({ DB: "[redacted]" });
    expect(JSON.stringify(shown)).not.toContain("hunter22");
  });

  test("a rebuild must give them again, so that a preview's database never reaches production", async () => {
    const { fake, deploy, expectRefusal } = deploying();
    const rebuild = { deploymentId: (await deploy({ variables: { DB: VALUE } })).id, target: "production" };
    await expectRefusal(deploy(rebuild), "vercel_arguments_invalid");
    await deploy({ ...rebuild, variables: { DB: "live" } });
    expect(fake.deployments[2].variables.runtime).toEqual({ DB: "live" });
  });

  test("the call's token is refused as a value", async () => {
    const { fake, deploy, expectRefusal } = deploying();
    await expectRefusal(deploy({ variables: { TOKEN: fake.token } }), "vercel_not_allowed");
  });
});

test("a preview of a branch that a custom environment tracks is refused, from any source", async () => {
  const { fake, deploy, expectRefusal } = deploying();
  const gitMetadata = { commitRef: "qa/7" };
  const { id } = await deploy({ gitMetadata });
  fake.projects[0].customEnvironments = [
    { slug: "qa", branchMatcher: { type: "startsWith", pattern: "qa/" } },
  ];
  const gitSource = { type: "github", repoId: 1, ref: "refs/heads/qa/7" };
  for (const source of [{ gitMetadata }, { deploymentId: id }, { gitSource, files: undefined }])
    await expectRefusal(deploy(source), "vercel_not_allowed");
  expect((await deploy({ gitMetadata, customEnvironment: "qa" })).target).toBe("qa");
});

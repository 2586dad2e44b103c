import { describe, expect, test } from "vitest";
import { FILES, failure, world } from "../support/world.ts";

const deploy = (vercel, args = {}) => vercel.createDeployment({ projectId: "web", files: FILES, ...args });

describe("reading", () => {
  test("gives one shape from the list and from the deployment itself", async () => {
    const { vercel, production } = world();
    const one = await vercel.getDeployment({ deploymentId: production.id });
    const { deployments } = await vercel.listDeployments({ projectId: "web", target: "production" });
    // Null stands for what the list does not show.
    expect(deployments).toEqual([{ ...one, aliases: null, customAliases: null, settings: null }]);
    expect(one).toMatchObject({
      id: production.id,
      readyState: "READY",
      target: "production",
      aliasAssigned: true,
    });
    expect(one.readyAt).toBeTypeOf("number");
  });

  test("takes an id, a host or a URL", async () => {
    const { vercel, preview } = world();
    const { id, url } = preview;
    for (const deploymentId of [id, url, `https://${url}/docs?x=1#top`, `${url.toUpperCase()}/`]) {
      expect(await vercel.getDeployment({ deploymentId })).toMatchObject({ id, target: "preview" });
    }
  });

  test("says what is wrong with a dashboard link", async () => {
    const error = await failure(
      world().vercel.getDeployment({ deploymentId: "https://vercel.com/acme/web/abc" }),
    );
    expect(error.message).toContain("dashboard link");
  });

  test("lists the whole team by state, in pages", async () => {
    const { vercel, production, preview } = world();
    const first = await vercel.listDeployments({ state: "READY,BUILDING", limit: 1 });
    const second = await vercel.listDeployments({
      state: "READY,BUILDING",
      limit: 1,
      cursor: first.nextCursor,
    });
    expect([first.deployments[0].id, second.deployments[0].id]).toEqual([preview.id, production.id]);
  });

  test("tolerates a null url, a new state, no target and no pagination", async () => {
    const { vercel, fake, web } = world();
    const row = {
      uid: "dpl_1",
      projectId: web.id,
      url: null,
      state: "PAUSED",
      created: 5,
      aliasAssigned: null,
    };
    fake.injectFault({ operation: "getDeployments", status: 200, body: { deployments: [row] } });
    expect(await vercel.listDeployments({ projectId: "web" })).toMatchObject({
      deployments: [
        { id: "dpl_1", url: null, readyState: "PAUSED", createdAt: 5, aliasAssigned: false, target: null },
      ],
      nextCursor: null,
    });
  });
});

describe("a preview", () => {
  test.each([undefined, "preview"])("with the target %s sends no target and no settings", async (target) => {
    const { vercel, web, mutations } = world();
    const made = await deploy(vercel, { target });
    expect(made).toMatchObject({ target: "preview", readyState: "QUEUED" });
    expect(mutations().map(({ body }) => body)).toEqual([
      {
        name: "web",
        project: web.id,
        files: [{ file: "index.html", data: "<h1>Hello</h1>" }],
        meta: { guardCallId: made.callId },
      },
    ]);
  });

  test.each([[[]], [["DELETED"]], [["BLOCKED"]], [[undefined]], [["PAUSED"]]])(
    "is refused unsent after the history %j",
    async (states) => {
      const { vercel, fake, mutations } = world();
      const { id: projectId } = fake.addProject({ name: "new" });
      const deployments = states.map((state) => ({ uid: "dpl_1", projectId, state }));
      fake.injectFault({ operation: "getDeployments", status: 200, body: { deployments } });
      const error = await failure(deploy(vercel, { projectId }));
      expect(error).toMatchObject({
        code: "vercel_preview_requires_existing_deployment",
        outcome: "not_sent",
      });
      expect(mutations()).toEqual([]);
    },
  );

  test.each([
    ["READY", "preview"],
    ["BLOCKED", "vercel_preview_requires_existing_deployment"],
  ])(
    "pages back through blocked deployments to a %s one, and filters by no state",
    async (readyState, ending) => {
      const { vercel, fake } = world();
      const { id: projectId } = fake.addProject({ name: "new" });
      fake.addDeployment({ projectId, readyState });
      for (let count = 0; count < 120; count++) fake.addDeployment({ projectId, readyState: "BLOCKED" });
      const made = await deploy(vercel, { projectId: "new" }).catch((error) => error);
      expect(made.target ?? made.code).toBe(ending);
      const lists = fake.requests.filter(({ operation }) => operation === "getDeployments");
      expect(lists.map(({ query }) => query.state)).toEqual([undefined, undefined, undefined]);
    },
  );

  test("is refused if the list gives the same cursor again", async () => {
    const { vercel, fake, web } = world();
    const body = {
      deployments: [{ uid: "dpl_1", projectId: web.id, state: "BLOCKED" }],
      pagination: { next: 5 },
    };
    fake.injectFault({ operation: "getDeployments", status: 200, body, times: Number.POSITIVE_INFINITY });
    expect((await failure(deploy(vercel))).code).toBe("vercel_preview_requires_existing_deployment");
  });

  test.each(["ERROR", "CANCELED"])("may follow a deployment that ended in %s", async (readyState) => {
    const { vercel, fake } = world();
    fake.addDeployment({ projectId: fake.addProject({ name: "new" }).id, readyState });
    expect((await deploy(vercel, { projectId: "new" })).target).toBe("preview");
  });
});

test.each([
  ["preview", "production", "production"],
  ["preview", "staging", "staging"],
  ["preview", undefined, null],
  ["production", null, "preview"],
])(
  "%s that comes back as %s gives a receipt, and is left alone",
  async (requestedTarget, answered, target) => {
    const { vercel, fake, web, tamper, mutations } = world();
    tamper("createDeployment", (body) => Object.assign(body, { target: answered }));
    const error = await failure(deploy(vercel, { target: requestedTarget }));
    const { id } = fake.deployments.find(({ readyState }) => readyState === "QUEUED");
    expect(error).toMatchObject({
      code: "vercel_deployment_target_mismatch",
      outcome: "applied",
      deploymentId: id,
    });
    expect(error.receipt).toEqual({
      reconciliationRequired: true,
      id,
      projectId: web.id,
      requestedTarget,
      target,
    });
    expect(mutations()).toHaveLength(1);
  },
);

test("settings that are not given are not sent, and null is a value", async () => {
  const { vercel, mutations } = world();
  for (const projectSettings of [
    undefined,
    { buildCommand: "make", framework: undefined },
    { framework: null },
  ])
    await deploy(vercel, { target: "production", projectSettings });
  expect(mutations().map(({ body }) => body.projectSettings)).toEqual([
    undefined,
    { buildCommand: "make" },
    { framework: null },
  ]);
});

test("a redeploy forces a new build of the verified id, as a preview, with today's settings", async () => {
  const { vercel, production, mutations } = world();
  const made = await vercel.createDeployment({ projectId: "web", deploymentId: production.url });
  expect(made.id).not.toBe(production.id);
  expect(made.target).toBe("preview");
  const [{ query, body }] = mutations();
  expect(query.forceNew).toBe("1");
  expect(body).toMatchObject({ deploymentId: production.id, projectSettings: { framework: "vite" } });
});

describe("bad sources make no request", () => {
  const file = (fields) => ({ files: [{ file: "a.txt", content: "a", ...fields }] });
  test.each([
    [{ files: undefined }, "exactly one of"],
    [{ deploymentId: "dpl_1" }, "exactly one of"],
    [{ files: [] }, "files:"],
    [{ files: [...FILES, ...FILES] }, "files.1.file: is given twice"],
    ...["../a", "a/../b", "/etc/passwd", "a\\b", "a\nb", "a//b", "./a", "a//", "/", "", "C:/a"].map(
      (path) => [file({ file: path }), "files.0.file: must be a relative path"],
    ),
    ...["a", "a===", "!!!!", "YQ==YQ==", "YQ==\n"].map((content) => [
      file({ content, encoding: "base64" }),
      "not valid base64",
    ]),
    [file({ content: "\ud800" }), "not valid Unicode"],
    [file({ path: "/etc/passwd" }), "files.0.path: is not a known field"],
    [{ files: undefined, gitSource: { type: "github", repoId: "acme/web", ref: "a" } }, "gitSource.repoId"],
    [{ files: undefined, gitSource: { type: "github", repoId: 7, ref: "main~1" } }, "gitSource.ref"],
  ])("%j", async (args, cause) => {
    const { vercel, fake } = world();
    const error = await failure(deploy(vercel, args));
    expect(error.code).toBe("vercel_arguments_invalid");
    expect(error.message).toContain(cause);
    expect(fake.requests).toEqual([]);
  });

  test.each([
    [
      "4 MiB in bytes, though not in characters",
      () => [{ file: "a", content: "é".repeat(2.1 * 1024 * 1024) }],
    ],
    ["4 MiB once escaped", () => [{ file: "a", content: '"'.repeat(2.1 * 1024 * 1024) }]],
    ["15,000 files", () => Array.from({ length: 15_001 }, (_, i) => ({ file: `f${i}`, content: "" }))],
  ])("over %s", async (_name, files) => {
    const { vercel, fake } = world();
    expect((await failure(deploy(vercel, { files: files() }))).code).toBe("vercel_input_limit");
    expect(fake.requests).toEqual([]);
  });
});

test("binary files arrive byte for byte, up to the cap", async () => {
  const { vercel, fake } = world();
  const bytes = Buffer.alloc(3_000_000).map((_, i) => i * 7);
  const { id } = await deploy(vercel, {
    files: [{ file: "bild/ü.png", content: bytes.toString("base64"), encoding: "base64" }],
  });
  expect(bytes.equals(fake.deployments.find((it) => it.id === id).files.get("bild/ü.png"))).toBe(true);
});

test("cancel and delete go to the verified id, never to a host", async () => {
  const { vercel, preview, mutations } = world();
  const args = { projectId: "web", deploymentId: preview.url };
  expect((await vercel.cancelDeployment(args)).readyState).toBe("CANCELED");
  expect(await failure(vercel.cancelDeployment(args))).toMatchObject({
    outcome: "rejected",
    deploymentId: preview.id,
  });
  expect(await vercel.deleteDeployment(args)).toEqual({ deleted: true, deploymentId: preview.id });
  expect(mutations().map(({ params }) => params.id)).toEqual([preview.id, preview.id, preview.id]);
});

test.each([
  ["production", "vercel_deployment_target_mismatch"],
  [null, "vercel_project_mismatch"],
])("an answer with the target %s and no project still gives the new id", async (target, code) => {
  const { vercel, fake } = world();
  fake.injectFault({ operation: "createDeployment", status: 200, body: { id: "dpl_new", target } });
  expect(await failure(deploy(vercel))).toMatchObject({ code, outcome: "applied", deploymentId: "dpl_new" });
});

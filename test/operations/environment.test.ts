import { describe, expect, test } from "vitest";
import { releases } from "../compatibility/releases.ts";
import { failure, SECRET, world } from "../support/world.ts";

const upsert = (vercel, args = {}) =>
  vercel.upsertEnvironmentVariable({
    projectId: "web",
    key: "KEY",
    secretValue: SECRET,
    target: ["preview"],
    ...args,
  });
const stored = (fake) => fake.variables.find(({ key }) => key === "KEY");

describe("the list", () => {
  test("asks for no values and returns none", async () => {
    const { vercel, fake, variable } = world();
    const { id, createdAt, updatedAt } = variable;
    expect(await vercel.listEnvironmentVariables({ projectId: "web" })).toEqual({
      variables: [
        {
          id,
          key: "OLD_KEY",
          type: "encrypted",
          target: ["preview"],
          gitBranch: null,
          createdAt,
          updatedAt,
          customEnvironments: [],
          managed: false,
          updatedBy: "fakeUserId",
        },
      ],
      hiddenProductionCount: 0,
    });
    expect(fake.requests.find(({ operation }) => operation === "filterProjectEnvs").query.decrypt).toBe(
      "false",
    );
  });

  test.each([
    [
      { envs: [], hiddenProductionEnvCount: 1 },
      { variables: [], hiddenProductionCount: 1 },
    ],
    [{ key: "A", target: "production" }, { variables: [{ id: null, key: "A", target: ["production"] }] }],
    [{ envs: [{ key: "A" }], pagination: { next: null } }, { variables: [{ key: "A", target: [] }] }],
  ])("reads %j", async (body, expected) => {
    const { vercel, fake } = world();
    fake.injectFault({ operation: "filterProjectEnvs", status: 200, body });
    expect(await vercel.listEnvironmentVariables({ projectId: "web" })).toMatchObject(expected);
  });
});

describe("values", () => {
  test.each(["key-123\n", " key", "key\t", "key\r\n", "\n", ""])("%j needs verbatim", async (secretValue) => {
    const { vercel, fake } = world();
    const error = await failure(upsert(vercel, { secretValue }));
    expect(error.message).toMatch(
      secretValue ? /secretValue: .*white space.*verbatim/ : /secretValue: is empty.*verbatim/,
    );
    expect(fake.requests).toEqual([]);
    await upsert(vercel, { secretValue, verbatim: true });
    expect(stored(fake).value).toBe(secretValue);
  });

  test.each(["line1\nline2\n", "a b", 'ü "$x" \\n 🔑'])("%j is sent byte for byte", async (secretValue) => {
    const { vercel, mutations } = world();
    await upsert(vercel, { secretValue });
    expect(mutations()[0].body).toEqual({
      key: "KEY",
      value: secretValue,
      type: "encrypted",
      target: ["preview"],
    });
  });
});

test.each([
  [{ type: "sensitive", target: ["preview", "development"] }, "type"],
  [{ gitBranch: "next", target: ["preview", "production"] }, "gitBranch"],
  [{ target: [] }, "target"],
  [{ target: ["preview", "preview"] }, "target"],
  [{ key: "A-B" }, "key"],
  [{ secretValue: "x".repeat(65_537) }, "secretValue"],
  [{ secretValue: 5 }, "secretValue"],
])("bad arguments %# name their field", async (args, path) => {
  const error = await failure(upsert(world().vercel, args));
  expect(error).toMatchObject({ code: "vercel_arguments_invalid", issues: [{ path }] });
});

describe("an existing row", () => {
  test("is replaced when the targets are the same, in any order", async () => {
    const { vercel, fake } = world();
    const { id } = fake.addVariable({ projectId: "web", key: "KEY", target: ["preview", "production"] });
    expect((await upsert(vercel, { target: ["production", "preview"] })).id).toBe(id);
    expect(stored(fake).value).toBe(SECRET);
  });

  test.each([[["preview"]], [["preview", "production", "development"]], [["preview", "development"]]])(
    "for preview and production conflicts with %j before anything is sent",
    async (target) => {
      const { vercel, fake, mutations } = world();
      const { id } = fake.addVariable({ projectId: "web", key: "KEY", target: ["preview", "production"] });
      const error = await failure(upsert(vercel, { target }));
      expect(error).toMatchObject({ code: "vercel_conflict", outcome: "not_sent" });
      expect(error.message).toContain(`${id} for preview, production`);
      expect(mutations()).toEqual([]);
    },
  );

  test("that a custom environment shares is a conflict", async () => {
    const { vercel, tamper } = world();
    tamper("filterProjectEnvs", (body) => Object.assign(body.envs[0], { customEnvironmentIds: ["env_1"] }));
    expect((await failure(upsert(vercel, { key: "OLD_KEY" }))).message).toContain(
      "the custom environment env_1",
    );
  });

  test("for other targets or another branch is left alone", async () => {
    const { vercel, fake } = world();
    fake.addVariable({ projectId: "web", key: "KEY", target: ["preview", "production"], value: "kept" });
    await upsert(vercel, { target: ["development"] });
    await upsert(vercel, { gitBranch: "next" });
    expect(fake.variables.filter(({ key }) => key === "KEY").map(({ value }) => value)).toEqual([
      "kept",
      SECRET,
      SECRET,
    ]);
  });

  test("that is sensitive stays so", async () => {
    const { vercel, fake } = world();
    fake.addVariable({ projectId: "web", key: "KEY", type: "sensitive" });
    expect((await upsert(vercel)).type).toBe("sensitive");
    expect(await failure(upsert(vercel, { type: "encrypted" }))).toMatchObject({
      code: "vercel_conflict",
      outcome: "not_sent",
    });
  });
});

describe("a 2xx", () => {
  const failed = [{ error: { code: "ENV_CONFLICT", message: SECRET, value: SECRET } }];
  test.each([
    [{ created: [], failed }, "rejected"],
    [{ created: { key: "KEY" }, failed }, "unknown"],
    [{ created: [], failed: [] }, "unknown"],
    [{ created: { key: "OTHER" } }, "unknown"],
  ])("of %j is a failure that is %s", async (body, outcome) => {
    const { vercel, fake } = world();
    fake.injectFault({ operation: "createProjectEnv", status: 201, body });
    const error = await failure(upsert(vercel));
    expect(error).toMatchObject({ code: "vercel_environment_write_failed", outcome });
    expect(JSON.stringify(error)).not.toContain(SECRET);
  });

  test("of 200 with an array is a success", async () => {
    const { vercel, fake } = world();
    fake.injectFault({
      operation: "createProjectEnv",
      status: 200,
      body: { created: [{ id: "a", key: "KEY" }] },
    });
    expect((await upsert(vercel)).id).toBe("a");
  });
});

test("delete names every target that lost the variable, if the list showed it", async () => {
  const { vercel, fake } = world();
  const remove = ({ id }) =>
    vercel.deleteEnvironmentVariable({ projectId: "web", environmentVariableId: id });
  const shown = fake.addVariable({ projectId: "web", key: "A", target: ["preview", "production"] });
  const hidden = fake.addVariable({ projectId: "web", key: "B", target: ["production"] });
  expect(await remove(shown)).toEqual({
    deleted: true,
    environmentVariableId: shown.id,
    key: "A",
    target: ["preview", "production"],
    keptFor: [],
  });
  fake.hideProductionVariables();
  expect(await remove(hidden)).toEqual({
    keptFor: [],
    deleted: true,
    environmentVariableId: hidden.id,
    key: null,
    target: null,
  });
});

test.each([{ target: ["preview", "production"] }, { type: "encrypted" }, { gitBranch: "other" }])(
  "a sensitive preview variable that comes back with %j is a failure that was applied",
  async (fields) => {
    const { vercel, tamper } = world();
    tamper("createProjectEnv", (body) => Object.assign(body.created, fields));
    expect(await failure(upsert(vercel, { type: "sensitive" }))).toMatchObject({
      code: "vercel_environment_write_failed",
      outcome: "applied",
    });
  },
);

test("a very short value does not cost the error its code", async () => {
  const { vercel, fake } = world();
  fake.injectFault({ method: "POST", status: 400, body: { error: { code: "envs_ongoing_update" } } });
  expect((await failure(upsert(vercel, { secretValue: "on" }))).providerCode).toBe("envs_ongoing_update");
});

test("a key in place of an id gets a hint", async () => {
  const error = await failure(
    world().vercel.deleteEnvironmentVariable({ projectId: "web", environmentVariableId: "OLD_KEY" }),
  );
  expect(error.message).toContain("not by its key");
});

describe("visibility", () => {
  test.each([undefined, releases[0].catalog])("makes a row secret, under review %#", async (reviewed) => {
    const { vercel, fake } = world(reviewed && { reviewed });
    const row = fake.addVariable({
      projectId: "web",
      key: "KEY",
      visibility: "secret",
      target: ["development"],
    });
    const target = ["development"];
    expect((await vercel.listEnvironmentVariables({ projectId: "web" })).variables[1].type).toBe("sensitive");
    expect((await failure(upsert(vercel, { target, type: "encrypted" }))).code).toBe("vercel_conflict");
    expect((await upsert(vercel, { target })).type).toBe("sensitive");
    expect(row).toMatchObject({ value: SECRET, visibility: "secret" });
  });

  test("is the way to a secret for development, and must hold in the answer", async () => {
    const { vercel, mutations, tamper } = world();
    const secret = { target: ["development"], visibility: "secret" };
    expect((await failure(upsert(vercel, { target: ["development"], type: "sensitive" }))).message).toContain(
      "visibility",
    );
    expect((await failure(upsert(vercel, { ...secret, type: "encrypted" }))).issues[0].path).toBe("type");
    await upsert(vercel, secret);
    expect(mutations()).toMatchObject([{ body: { type: "sensitive", visibility: "secret" } }]);
    tamper("createProjectEnv", ({ created }) =>
      Object.assign(created, { type: "encrypted", visibility: "config" }),
    );
    expect((await failure(upsert(vercel, secret))).outcome).toBe("applied");
  });
});

describe("a custom environment", () => {
  const staging = { projectId: "shop", target: undefined, customEnvironment: "staging" };
  function shop(clientOptions = {}) {
    const all = world(clientOptions);
    all.fake.addProject({ name: "shop", customEnvironments: [{ slug: "staging" }, { slug: "qa" }] });
    return all;
  }

  test("is written and listed by its slug, apart from other targets, and counts as production", async () => {
    const { vercel, fake, connect } = shop();
    fake.addVariable({
      projectId: "shop",
      key: "KEY",
      customEnvironments: ["qa"],
      configurationId: "icfg_1",
    });
    await upsert(vercel, staging);
    expect((await vercel.listEnvironmentVariables({ projectId: "shop" })).variables).toMatchObject([
      { target: [], customEnvironments: ["qa"], managed: true },
      { target: [], customEnvironments: ["staging"], managed: false, updatedBy: "fakeUserId" },
    ]);
    const careful = connect({ allow: { production: false } });
    expect((await failure(upsert(careful, { ...staging, key: "B", target: ["preview"] }))).code).toBe(
      "vercel_not_allowed",
    );
  });

  test("can be named to replace a row that has it", async () => {
    const { vercel, fake } = shop();
    const row = fake.addVariable({
      projectId: "shop",
      key: "KEY",
      target: ["preview"],
      customEnvironments: ["staging"],
    });
    for (const part of [{ projectId: "shop" }, staging])
      expect((await failure(upsert(vercel, part))).message).toContain(
        "preview, the custom environment staging. Name exactly",
      );
    expect((await upsert(vercel, { ...staging, target: ["preview"] })).id).toBe(row.id);
    fake.addVariable({ projectId: "shop", key: "BOTH", customEnvironments: ["staging", "qa"] });
    expect((await failure(upsert(vercel, { ...staging, key: "BOTH" }))).message).toContain(
      "first delete it from",
    );
  });

  test.each([
    [{ projectId: "web" }, "vercel_not_found"],
    [{ customEnvironment: undefined }, "vercel_arguments_invalid"],
    [{ target: ["preview"], gitBranch: "next" }, "vercel_arguments_invalid"],
  ])("with %j sends nothing", async (given, code) => {
    const { vercel, mutations } = shop();
    expect((await failure(upsert(vercel, { ...staging, ...given }))).code).toBe(code);
    expect(mutations()).toEqual([]);
  });
});

test("EXISTING_KEY_AND_TARGET is a conflict", async () => {
  const { vercel, fake } = world();
  fake.injectFault({ method: "POST", status: 400, body: { error: { code: "EXISTING_KEY_AND_TARGET" } } });
  expect(await failure(upsert(vercel))).toMatchObject({ code: "vercel_conflict", outcome: "rejected" });
});

test("a listed variable's fields go to the methods as they are, and invoke still refuses their nulls", async () => {
  const { vercel, fake } = world();
  const projectId = "web";
  const [{ id, key, target, type, gitBranch }] = (await vercel.listEnvironmentVariables({ projectId }))
    .variables;
  const args = { projectId, key, target, type, gitBranch, secretValue: "rotated" };
  expect(gitBranch).toBeNull();

  expect(await vercel.upsertEnvironmentVariable(args)).toMatchObject({ id, target, type });
  expect(fake.variables).toMatchObject([{ value: "rotated" }]);
  const errors = [
    await failure(vercel.invoke("vercel_upsert_environment_variable", args)),
    await failure(vercel.upsertEnvironmentVariable({ ...args, target: [] })),
    await failure(vercel.upsertEnvironmentVariable({ ...args, type: "plain" })),
    await failure(vercel.deleteEnvironmentVariable({ projectId, environmentVariableId: null })),
  ];
  expect(errors.map(({ outcome, issues }) => `${outcome} ${issues[0].path}`)).toEqual(
    ["gitBranch", "target", "type", "environmentVariableId"].map((path) => `not_sent ${path}`),
  );
});

import { expect, test } from "vitest";
import { mountFake } from "../support/contract.ts";
import { refused, sender } from "./send.ts";

const env = "/v10/projects/web/env";
const variable = (changes = {}) => ({
  key: "API_KEY",
  value: "new",
  type: "encrypted",
  target: ["preview"],
  ...changes,
});

function setUp(existing, options) {
  const fake = mountFake({ ownClient: false, ...options });
  fake.addProject({ name: "web" });
  const row = existing && fake.addVariable({ projectId: "web", key: "API_KEY", value: "old", ...existing });
  const send = sender(fake);
  return { fake, row, send, upsert: (changes) => send(`POST ${env}?upsert=true`, variable(changes)) };
}

test.each(["", "a\n", "line1\nline2\n"])("%j is stored as sent", async (value) => {
  const { fake, upsert } = setUp();
  expect(await upsert({ value })).toMatchObject({ status: 201, body: { created: { value }, failed: [] } });
  expect(fake.variables[0].value).toBe(value);
});

test("a key exists once for each target and branch", async () => {
  const { fake, send, upsert } = setUp({});
  expect(await send(`POST ${env}`, variable())).toMatchObject(
    refused(403, "ENV_ALREADY_EXISTS", { value: "new" }),
  );
  await upsert({ target: ["production"] });
  await upsert({ gitBranch: "next" });
  expect(fake.variables.map(({ value }) => value)).toEqual(["old", "new", "new"]);
});

test("an upsert conflicts if it is wider than the row, and changes the whole row if narrower", async () => {
  const target = ["preview", "production"];
  const { fake, row, upsert } = setUp({ target });
  expect(await upsert({ target: [...target, "development"] })).toMatchObject(refused(400, "ENV_CONFLICT"));
  expect(row.value).toBe("old");
  await upsert({ target: ["preview"] });
  expect(fake.variables).toMatchObject([{ id: row.id, value: "new", target }]);
});

test.each([
  { key: "A-B" },
  { target: [] },
  { value: "x".repeat(65_537) },
  { type: "sensitive", target: ["development"] },
  { gitBranch: "next", target: ["preview", "production"] },
])("breaking rule %# is a 400", async (changes) => {
  const { fake, upsert } = setUp();
  expect((await upsert(changes)).status).toBe(400);
  expect(fake.variables).toEqual([]);
});

test("a sensitive value is never read back, and stays sensitive", async () => {
  const { row, send, upsert } = setUp({ type: "sensitive" });
  expect((await send(`GET ${env}?decrypt=true`)).body.envs).toMatchObject([{ value: "" }]);
  expect((await upsert({ type: "plain" })).status).toBe(400);
  await upsert({ type: "sensitive" });
  expect(row).toMatchObject({ type: "sensitive", value: "new" });
});

test("a batch answers 201 and lists what failed", async () => {
  const { send } = setUp({});
  expect(await send(`POST ${env}`, [variable(), variable({ key: "B" })])).toMatchObject({
    status: 201,
    body: { created: [{ key: "B" }], failed: [{ error: { key: "API_KEY", value: "new" } }] },
  });
});

test("production rows can be hidden from one token", async () => {
  const { fake, send } = setUp({ target: ["production"] });
  const token = fake.addToken();
  fake.hideProductionVariables(token);
  expect((await sender(fake, { token })(`GET ${env}`)).body).toEqual({
    envs: [],
    hiddenProductionEnvCount: 1,
  });
  expect((await send(`GET ${env}`)).body).toMatchObject({
    envs: [{ key: "API_KEY" }],
    hiddenProductionEnvCount: 0,
  });
});

test("a row is deleted through its own project only", async () => {
  const { fake, row, send } = setUp({ target: ["preview", "production"] });
  fake.addProject({ name: "api" });
  expect((await send(`DELETE /v9/projects/api/env/${row.id}`)).status).toBe(404);
  expect((await send(`DELETE /v9/projects/web/env/${row.id}`)).body.key).toBe("API_KEY");
  expect(fake.variables).toEqual([]);
});

test("when writes take time, the second of two at once is refused", async () => {
  const { upsert } = setUp(undefined, { variableWriteMs: 20 });
  expect(await Promise.all([upsert({ key: "A" }), upsert({ key: "B" })])).toMatchObject([
    { status: 201 },
    refused(400, "envs_ongoing_update"),
  ]);
  expect((await upsert({ key: "B" })).status).toBe(201);
});

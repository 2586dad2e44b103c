import { describe, expect, test } from "vitest";
import { checkUsage, recordUsage } from "../../src/drift/index.ts";
import { answerOf, bodyOf, edited, moveRoute, operationOf, parameterOf, upstream } from "./contracts.ts";
import { REWRITES, seeded } from "./rewrites.ts";

const text = () => ({ type: "string" });
const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });
const json = (schema) => ({ content: { "application/json": { schema } } });

const contract = () => ({
  openapi: "3.0.3",
  components: {
    schemas: {
      Node: object({
        name: text(),
        children: { type: "array", items: { $ref: "#/components/schemas/Node" } },
      }),
    },
  },
  paths: {
    "/v1/stores/{storeId}": {
      post: {
        operationId: "saveStore",
        parameters: [
          { name: "dry", in: "query", schema: text() },
          { name: "X-Digest", in: "header", schema: text() },
        ],
        requestBody: {
          required: true,
          ...json(
            object(
              {
                slug: { type: "string", maxLength: 64 },
                note: text(),
                tier: { type: "string", enum: ["free", "paid"] },
                source: { oneOf: [object({ repo: text() }), object({ url: text() })] },
              },
              ["slug"],
            ),
          ),
        },
        responses: {
          200: json(
            object({
              id: text(),
              size: { type: "number" },
              state: { type: "string", enum: ["new"] },
              "a.b[c]": text(),
              rows: { type: "array", items: object({ key: text(), value: text() }) },
              tree: { $ref: "#/components/schemas/Node" },
            }),
          ),
        },
      },
    },
    "/v2/files": {
      post: {
        operationId: "uploadFile",
        requestBody: { content: { "application/octet-stream": {} } },
        responses: { 204: {} },
      },
    },
  },
});

const LISTED = ["body.source.repo", "answer.id", "answer.rows[].key"];
const record = (routes, more = {}) => recordUsage({ routes, contract: contract(), ...more });

async function verdicts(edit, fields = undefined) {
  const usage = await record([{ route: "saveStore", fields }, "POST /v2/files"]);
  const { findings } = await checkUsage(usage, { contract: edited(edit, contract()) });
  return findings.map(({ verdict, field }) => `${verdict} ${field}`);
}

const body = (it) => bodyOf(it, "saveStore");
const answer = (it) => answerOf(it, "saveStore");
const operation = (it) => operationOf(it, "saveStore");
const BOTH = true;

describe("a change gives its verdict with every field, and with a list only if it is in use", () => {
  test.each([
    [
      "a route that moved",
      (it) => moveRoute(it, "saveStore", "/v2/stores/{storeId}"),
      "breaking route",
      BOTH,
    ],
    ["a route that went", (it) => delete it.paths["/v1/stores/{storeId}"], "breaking route", BOTH],
    ["a deprecated route", (it) => Object.assign(operation(it), { deprecated: true }), "review route", BOTH],
    [
      "other security",
      (it) => Object.assign(operation(it), { security: [{ other: [] }] }),
      "review security",
      BOTH,
    ],
    [
      "another media type",
      (it) => Object.assign(operationOf(it, "uploadFile"), { requestBody: json(text()) }),
      "breaking body",
      BOTH,
    ],
    ["a parameter that went", (it) => operation(it).parameters.shift(), "breaking query.dry"],
    [
      "a parameter that is now required",
      (it) => Object.assign(parameterOf(it, "saveStore", "dry"), { required: true }),
      "breaking query.dry",
      BOTH,
    ],
    ["an input that is now required", (it) => body(it).required.push("note"), "breaking body.note", BOTH],
    [
      "a new required input",
      (it) => Object.assign(body(it), object({ ...body(it).properties, more: text() }, ["slug", "more"])),
      "breaking body.more",
      BOTH,
    ],
    [
      "the same in one member of a union",
      (it) => body(it).properties.source.oneOf.splice(0, 1, object({ repo: text(), ref: text() })),
      "breaking body.source.ref",
      BOTH,
    ],
    [
      "a member of a union that went",
      (it) => body(it).properties.source.oneOf.pop(),
      "breaking body.source.url",
      BOTH,
    ],
    [
      "a required input that is tightened",
      (it) => Object.assign(body(it).properties.slug, { maxLength: 32 }),
      "breaking body.slug",
      BOTH,
    ],
    [
      "a limit that is loosened",
      (it) => Object.assign(body(it).properties.slug, { maxLength: 99 }),
      "info body.slug",
      BOTH,
    ],
    ["a value that can no longer be sent", (it) => body(it).properties.tier.enum.pop(), "breaking body.tier"],
    [
      "an input of another type",
      (it) => Object.assign(body(it).properties.note, { type: "number" }),
      "breaking body.note",
    ],
    ["a field that went", (it) => delete answer(it).properties.size, "breaking answer.size"],
    [
      "one with signs in its name",
      (it) => delete answer(it).properties["a.b[c]"],
      "breaking answer.a%2Eb%5Bc%5D",
    ],
    [
      "a list that went, without its fields",
      (it) => delete answer(it).properties.rows,
      "breaking answer.rows",
      BOTH,
    ],
    [
      "a row's field that went",
      (it) => delete answer(it).properties.rows.items.properties.key,
      "breaking answer.rows[].key",
      BOTH,
    ],
    ["a field that is now optional", (it) => answer(it).required.shift(), "breaking answer.id", BOTH],
    [
      "a field that is now nullable",
      (it) => Object.assign(answer(it).properties.size, { nullable: true }),
      "breaking answer.size",
    ],
    [
      "an answer that is now a list",
      (it) => Object.assign(operation(it).responses, { 200: json({ type: "array" }) }),
      "breaking answer",
      BOTH,
    ],
    [
      "an answer without a success",
      (it) => Object.assign(operation(it), { responses: {} }),
      "breaking answer",
      BOTH,
    ],
    ["a new value in an answer", (it) => answer(it).properties.state.enum.push("old"), "info answer.state"],
    [
      "a recursive schema's field",
      (it) => delete it.components.schemas.Node.properties.name,
      "breaking answer.tree.name",
    ],
    [
      "an unknown keyword",
      (it) => Object.assign(answer(it).properties.id, { not: {} }),
      "review answer.id",
      BOTH,
    ],
  ])("%s", async (_, edit, verdict, isInUse = false) => {
    expect(await verdicts(edit)).toEqual([verdict]);
    expect(await verdicts(edit, LISTED)).toEqual(isInUse ? [verdict] : []);
  });
});

test.each([
  ["nothing", () => {}],
  [
    "new optional fields",
    (it) =>
      [body(it), answer(it)].map(({ properties }) =>
        Object.assign(properties, { more: object({ a: text() }) }),
      ),
  ],
  ["a new member of a union", (it) => body(it).properties.source.oneOf.push(object({ zip: text() }))],
  ["a new value to send", (it) => body(it).properties.tier.enum.push("gold")],
  [
    "a renamed path parameter and operationId",
    (it) => [
      moveRoute(it, "saveStore", "/v1/stores/{id}"),
      Object.assign(operation(it), { operationId: "put" }),
    ],
  ],
  ["a header's case", (it) => Object.assign(parameterOf(it, "saveStore", "X-Digest"), { name: "x-digest" })],
])("no alarm for %s", async (_, edit) => {
  expect([...(await verdicts(edit)), ...(await verdicts(edit, LISTED))]).toEqual([]);
});

test("all that lies inside a listed field counts", async () => {
  const edit = (it) => delete answer(it).properties.rows.items.properties.value;
  expect(await verdicts(edit, ["answer.rows"])).toEqual(["breaking answer.rows[].value"]);
});

test("what was not understood when it was recorded fails no check", async () => {
  const odd = edited((it) => Object.assign(answer(it).properties.id, { not: {} }), contract());
  const report = await checkUsage(await record(["saveStore"], { contract: odd }), { contract: odd });
  expect(report).toMatchObject({ ok: true, findings: [{ verdict: "info", tools: [] }] });
});

test("Vercel's own routes, with every field, are silent on each harmless rewrite", async () => {
  const routes = Object.entries(upstream().paths).flatMap(([path, item]) =>
    Object.keys(item).map((method) => `${method} ${path}`),
  );
  const usage = await recordUsage({ routes, contract: upstream() });
  for (const name of Object.keys(REWRITES)) {
    const contract = edited((it) => REWRITES[name](it, seeded(17)));
    expect((await checkUsage(usage, { contract })).findings, name).toEqual([]);
  }
});

describe("recording", () => {
  test.each(["post /v1/stores/:id/", " POST  https://api.vercel.com/v1/stores/{id}?dry=1 "])(
    "%j names the route",
    async (typed) => {
      expect(await record([typed])).toBe(await record(["saveStore"]));
    },
  );

  test.each([
    [["POST /v1/files"], 'Did you mean "POST /v2/files"?'],
    [["/v2/files"], 'Did you mean "POST /v2/files"?'],
    [["stores.savestore"], "Did you mean"],
    [["nothing"], "Give a method and a path"],
    [["uploadFile", "POST /v2/files"], "named twice"],
    [[{ route: "saveStore", fields: ["key"] }], 'Did you mean "answer.rows[].key"?'],
    [[], "at least one route"],
  ])("%j is refused", async (routes, words) => {
    await expect(record(routes)).rejects.toMatchObject({
      code: "vercel_arguments_invalid",
      message: expect.stringContaining(words),
    });
  });

  test("a changed field changes one line", async () => {
    const changed = edited((it) => Object.assign(answer(it).properties.size, { type: "string" }), contract());
    const before = (await record(["saveStore"])).split("\n");
    const after = (await record(["saveStore"], { contract: changed })).split("\n");
    expect(after.filter((line) => !before.includes(line))).toEqual([
      '        "answer.size": { "types": ["string"] },',
    ]);
  });

  test("adding a route accepts no change of another, and recording again keeps the lists and follows a move", async () => {
    const moved = edited((it) => moveRoute(it, "saveStore", "/v2/stores/{id}"), contract());
    const first = await record([{ route: "saveStore", fields: LISTED }]);
    const usage = await record(["uploadFile"], { usage: first, contract: moved });
    expect((await checkUsage(usage, { contract: moved })).ok).toBe(false);
    const again = await recordUsage({ usage, contract: moved });
    expect((await checkUsage(again, { contract: moved })).ok).toBe(true);
    expect(JSON.parse(again).routes[1]).toMatchObject({
      route: "POST /v2/stores/{id}",
      uses: LISTED.toSorted(),
    });
  });
});

test.each([
  [(file) => ({ ...file, vercelGuardUsage: 2 }), "later release"],
  [() => [], "is not one that"],
  [(file) => ({ ...file, routes: [] }), "routes"],
  [(file) => ({ ...file, routes: [{ ...file.routes[0], fields: {} }] }), "lacks the line"],
  [(file) => ({ ...file, routes: [{ ...file.routes[0], uses: ["answer.mistyped"] }] }), "no recorded field"],
  [(file) => `${JSON.stringify(file)} // ours`, "JSON allows no comment"],
])("a faulty usage file cannot pass: %#", async (change, words) => {
  const usage = change(JSON.parse(await record(["saveStore"])));
  await expect(checkUsage(usage, { contract: contract() })).rejects.toThrow(words);
});

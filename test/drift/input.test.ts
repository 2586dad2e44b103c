import fc from "fast-check";
import { HttpResponse, http } from "msw";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { checkContract } from "../../src/drift/index.ts";
import { network } from "../support/network.ts";
import { failure } from "../support/world.ts";
import { answerOf, edited, findRoute, upstream } from "./contracts.ts";

const CLEAN = { ok: true, findings: [] };
const nested = (depth, wrap, seed = {}) => Array.from({ length: depth }).reduce(wrap, seed);
const withId = (schema, components = {}) =>
  edited((it) => {
    answerOf(it, "getProject").properties.id = schema;
    Object.assign(it.components.schemas, components);
  });

it("reads JSON text with a BOM, and YAML with anchors", async () => {
  expect(await checkContract({ contract: `\uFEFF${JSON.stringify(upstream())}` })).toEqual(CLEAN);
  const shared = edited((it) =>
    Object.assign(answerOf(it, "getProject").properties, { name: answerOf(it, "getProject").properties.id }),
  );
  const yaml = stringify(shared);
  expect(yaml).toContain("name: *");
  expect(await checkContract({ contract: `# Vercel\n---\n${yaml}`.replaceAll("\n", "\r\n") })).toEqual(CLEAN);
});

it.each([
  ["", "is empty"],
  ['{"token": secret}', "not valid JSON (line 1, column 11). A name or a value is expected there"],
  ['// Vercel\n{"openapi": "3.0.3"}', "not valid JSON (line 1, column 1). JSON allows no comment."],
  ['\n/* Vercel */ {"openapi": "3.0.3"}', "not valid JSON (line 2, column 1). JSON allows no comment."],
  ["<html>Sign in</html>", "it is not an object"],
  ["[]", "it is not an object"],
  ['{"openapi": "3.0.3",', "not valid JSON"],
  ["a: [", "not valid YAML"],
  ['{"swagger": "2.0", "paths": {}}', '"openapi" field'],
  ['{"openapi": "3.10.0", "paths": {}}', '"openapi" field'],
  ["openapi: 3.1.0", 'no "paths"'],
  [new URL("file:///spec.json"), "http or https"],
  [null, "it is not an object"],
])("refuses %j with the cause", async (contract, cause) => {
  const error = await failure(checkContract({ contract }));
  expect(error).toMatchObject({ code: "vercel_arguments_invalid", message: expect.stringContaining(cause) });
});

const ref = (index) => ({ $ref: `#/components/schemas/S${index}` });
const names = (length, prefix = "a") => Array.from({ length }, (_, index) => prefix + index);
const chain = (length, link) =>
  Object.fromEntries(
    Array.from({ length }, (_, index) => [`S${index}`, index + 1 < length ? link(ref(index + 1)) : {}]),
  );

it.each([
  ["JSON size", () => `{${" ".repeat(64 * 2 ** 20)}}`, "64 MiB"],
  ["YAML size", () => "#".repeat(16 * 2 ** 20 + 1), "16 MiB"],
  ["JSON depth", () => `{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, "128 levels"],
  ["YAML depth", () => `a: ${"[".repeat(2e4)}${"]".repeat(2e4)}`, "128 levels"],
  ["a YAML anchor inside itself", () => "a: &a [*a]", "128 levels"],
  ["values", () => nested(40, (inner) => ({ a: inner, b: inner })), "5 million"],
  [
    "$ref depth",
    () =>
      withId(
        ref(0),
        chain(200, (next) => next),
      ),
    "128 levels",
  ],
  [
    "unions in unions",
    () =>
      withId(
        ref(0),
        chain(40, (next) => ({ oneOf: [next, { ...next }] })),
      ),
    "unfold into more than",
  ],
  [
    "a product of unions",
    () => withId({ allOf: Array(2).fill({ oneOf: Array(500).fill({}) }) }),
    "200,000 shapes",
  ],
  [
    "allOf in allOf",
    () =>
      withId(
        { allOf: Array(300).fill(ref(0)) },
        { S0: { allOf: names(300).map((it) => ({ required: names(100, it) })) } },
      ),
    "20 million characters",
  ],
  [
    "a long allOf",
    () => withId({ allOf: names(20_000).map((it) => ({ required: [it] })) }),
    "20 million characters",
  ],
  [
    "a long list, used often",
    () => withId({ oneOf: Array(10_000).fill(ref(0)) }, { S0: { enum: names(30_000) } }),
    "20 million characters",
  ],
])("refuses input past the limit of %s", async (_, make, cause) => {
  const error = await failure(checkContract({ contract: make() }));
  expect(error).toMatchObject({ code: "vercel_input_limit", message: expect.stringContaining(cause) });
});

it("gives a report whatever stands in a route", async () => {
  const { path, item } = findRoute(upstream(), "addProjectDomain");
  const text = JSON.stringify({ openapi: "3.0.3", paths: { [path]: item } });
  const slots = (node) =>
    typeof node === "object" && node
      ? Object.keys(node).flatMap((key) => [[node, key], ...slots(node[key])])
      : [];
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom({ toString: 1 }, [{ toString: 1 }], null),
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(), junk, async (index, value) => {
      const contract = JSON.parse(text);
      const all = slots(contract.paths);
      const [node, key] = all[index % all.length];
      node[key] = value;
      expect((await checkContract({ contract })).ok).toBe(false);
    }),
    { numRuns: 1000 },
  );
});

it.each([[upstream()], ["spec.json"], [{ failOn: "info" }]])(
  "refuses wrong options (%#)",
  async (options) => {
    expect((await failure(checkContract(options))).code).toBe("vercel_config_invalid");
  },
);

describe("downloading", () => {
  const answering = (fetch, more) =>
    failure(checkContract({ contract: "https://example.com/a?key=secret", fetch, ...more }));

  it("takes the live contract by default", async () => {
    network.use(http.get("https://openapi.vercel.sh/", () => HttpResponse.json(upstream())));
    expect(await checkContract()).toEqual(CLEAN);
  });

  it("names the cause of a failure, but not the query", async () => {
    const { message } = await answering(async () => new Response("", { status: 503 }));
    expect(message).toBe("The contract could not be downloaded from https://example.com/a: status 503.");
    expect((await answering(() => Promise.reject(new TypeError()))).code).toBe("vercel_network_error");
  });

  it("stops when told to", async () => {
    const fetch = async (_, { signal }) => signal.throwIfAborted();
    expect((await answering(fetch, { signal: AbortSignal.abort() })).code).toBe("vercel_aborted");
  });

  it("stops an endless body", async () => {
    const chunk = new Uint8Array(2 ** 20);
    const body = new ReadableStream({ pull: (stream) => stream.enqueue(chunk) });
    expect((await answering(async () => new Response(body))).code).toBe("vercel_input_limit");
  });
});

it.each([
  ["a bare 3.0", "openapi: 3.0\npaths: {}"],
  ["a repeated key, as in JSON", "openapi: 2.0.0\nopenapi: 3.1.0\npaths: {}"],
])("reads YAML with %s", async (_, contract) => {
  expect((await checkContract({ contract })).findings[0]).toMatchObject({ change: "The route went." });
});

it("says so when it is given a file's name", async () => {
  await expect(checkContract({ contract: "specs/vercel.json" })).rejects.toThrow("a file's name");
});

import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { http } from "msw";
import { expect, onTestFinished } from "vitest";
import { footprint } from "../../generated/footprint.ts";
import { toJsonSchema } from "../../scripts/contract/json-schema.ts";
import { createFakeVercel, type FakeRequest, type FakeVercelOptions } from "../../src/testing/index.ts";
import { network } from "./network.ts";

const contract = JSON.parse(readFileSync(new URL("../../openapi/vercel.json", import.meta.url), "utf8"));

/** The pinned operations, by `operationId`. */
export const pinnedOperations = new Map(
  Object.entries(contract.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [
      operation.operationId,
      { ...operation, method, path },
    ]),
  ),
);

// Compiling is most of the cost, so it is unoptimised, lazy and shared between equal schemas.
const ajvOptions = {
  strict: false,
  validateSchema: false,
  validateFormats: false,
  code: { optimize: false },
};
const components = Object.entries(contract.components?.schemas ?? {});
const bodies = createChecker(new Ajv(ajvOptions));
const parameters = createChecker(new Ajv({ ...ajvOptions, coerceTypes: "array" }));

function createChecker(ajv) {
  for (const [name, schema] of components)
    ajv.addSchema(toJsonSchema(schema), `#/components/schemas/${name}`);
  const byText = new Map();
  const bySchema = new WeakMap();
  return (label, schema, value) => {
    if (!bySchema.has(schema)) {
      const text = JSON.stringify(schema);
      if (!byText.has(text)) byText.set(text, ajv.compile(toJsonSchema(schema)));
      bySchema.set(schema, byText.get(text));
    }
    const validate = bySchema.get(schema);
    return validate(value) ? [] : [ajv.errorsText(validate.errors, { dataVar: label })];
  };
}

function resolve(node) {
  return node?.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((parent, key) => parent[key], contract)
    : node;
}

const jsonSchemaOf = (message) => resolve(message)?.content?.["application/json"]?.schema;

/** How a request's path, query and body break the pinned contract: `[]` if they do not. */
export function requestViolations(
  request: Pick<FakeRequest, "operation" | "params" | "query" | "headers" | "body">,
): string[] {
  const operation = pinnedOperations.get(request.operation);
  if (!operation) return ["no such route"];
  const declared = (operation.parameters ?? []).map(resolve);
  const given = { path: request.params, query: request.query, header: request.headers };
  const problems = Object.keys(request.query)
    .filter((name) => !declared.some((parameter) => parameter.in === "query" && parameter.name === name))
    .map((name) => `query/${name} is not in the contract`);

  for (const { name, in: place, required, schema } of declared) {
    const value = given[place]?.[name];
    if (value !== undefined) problems.push(...parameters(`${place}/${name}`, schema, value));
    else if (required) problems.push(`${place}/${name} is missing`);
  }

  if (request.operation === "uploadFile") return problems;
  const schema = jsonSchemaOf(operation.requestBody);
  if (request.body === undefined)
    return operation.requestBody?.required ? [...problems, "body is missing"] : problems;
  return [...problems, ...(schema ? bodies("body", schema, request.body) : ["body is not in the contract"])];
}

function keysOutside(value, schema, at) {
  const shapes = [schema, ...(schema.anyOf ?? [])];
  if (Array.isArray(value)) {
    const items = shapes.find((shape) => shape.items)?.items ?? {};
    return value.flatMap((item) => keysOutside(item, items, `${at}[]`));
  }
  if (typeof value !== "object" || value === null || value instanceof Uint8Array) return [];
  return Object.entries(value).flatMap(([key, field]) => {
    const declared = shapes
      .map((shape) => shape.properties?.[key] ?? shape.additionalProperties)
      .find(Boolean);
    return declared
      ? keysOutside(field, declared, `${at}.${key}`)
      : [`${at}.${key} is not in the route's sends`];
  });
}

/** The keys of a request that its route does not declare, and that the drift check therefore does not watch. */
export function undeclaredKeys({ operation, query, body }): string[] {
  const { properties } = footprint.find(({ id }) => id === operation).sends;
  return [
    ...keysOutside(query, properties.query ?? {}, "query"),
    ...keysOutside(body, properties.body ?? {}, "body"),
  ];
}

/** How an answer breaks the pinned contract: `[]` if it does not. */
export function answerViolations(operationId: string, answer: { status: number; body?: unknown }): string[] {
  const { responses } = pinnedOperations.get(operationId);
  // The contract leaves out refusals that Vercel makes on every route, such as 404 and 429.
  const response = responses[answer.status] ?? (answer.status >= 400 ? responses[400] : undefined);
  if (!response) return [`status ${answer.status} is not in the contract`];
  const schema = jsonSchemaOf(response);
  if (schema) return bodies("answer", schema, JSON.parse(JSON.stringify(answer.body ?? null)));
  return answer.body === undefined ? [] : ["answer should have no body"];
}

/**
 * A fake Vercel for the current test, which fails if a request, or an answer
 * before any fault changed it, breaks the pinned contract. Call it in a test or in `beforeEach`.
 * `checkRequests: false` is for tests that send a bad request on purpose, and `ownClient: false`
 * for those whose requests are not this package's, and so need not keep to a route's `sends`.
 */
export function checkedFake({
  checkRequests = true,
  ownClient = checkRequests,
  ...options
}: FakeVercelOptions & { checkRequests?: boolean; ownClient?: boolean } = {}) {
  const violations = new Set<string>();
  const fake = createFakeVercel({
    ...options,
    onRequest(request, answer) {
      const isPinned = pinnedOperations.has(request.operation);
      // The fake also serves routes that the contract does not describe.
      const isCheckable = isPinned || request.operation === undefined;
      const problems = [
        ...(checkRequests && isCheckable ? requestViolations(request) : []),
        ...(ownClient && isPinned ? undeclaredKeys(request) : []),
        ...(answer && isPinned ? answerViolations(request.operation, answer) : []),
      ];
      for (const problem of problems) violations.add(`${request.method} ${request.path}: ${problem}`);
      options.onRequest?.(request, answer);
    },
  });
  onTestFinished(() => expect([...violations], "violations of the pinned contract").toEqual([]));
  return fake;
}

/** The same at https://api.vercel.com, through msw. */
export function mountFake(options = {}) {
  const fake = checkedFake(options);
  const crashes = [];
  network.use(
    http.all("https://api.vercel.com/*", ({ request }) =>
      // msw would print each dropped connection and abort, and turn any other error into a 500.
      fake.fetch(request).catch((error) => {
        if (error?.code !== "ECONNRESET" && !request.signal.aborted) crashes.push(error);
        return Response.error();
      }),
    ),
  );
  onTestFinished(() => expect(crashes, "errors thrown by the fake").toEqual([]));
  return fake;
}

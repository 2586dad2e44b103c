import { ContractDocument } from "../../src/drift/contract/document.ts";
import { BLANK, type Fact } from "../../src/drift/contract/fact.ts";
import type { Pin, RouteFootprint } from "../../src/drift/contract/footprint.ts";
import { observer } from "../../src/drift/contract/observe.ts";
import { allRoutes, operations } from "../../src/operations/index.ts";
import * as setupRoutes from "../../src/operations/setup-routes.ts";
import { type Contract, findOperation, mapValues, type Schema } from "../contract/document.ts";
import { readUpstreamContract } from "../contract/overlay.ts";
import { canonical } from "./catalog.ts";
import { jsonSchemaOf } from "./json-schema-of.ts";

/** The transport adds `teamId` wherever the contract takes it. */
function withTeamId(sends: Schema): Schema {
  const { properties, required = [] } = sends.properties?.query ?? {};
  const query = {
    type: "object",
    properties: { ...properties, teamId: { type: "string" } },
    required: [...required, "teamId"],
  };
  return { ...sends, properties: { ...sends.properties, query } };
}

export function deriveFootprint(contract: Contract): RouteFootprint[] {
  return allRoutes().map((route) => {
    const { method, path, operation } = findOperation(contract, route.id);
    const tools = operations.filter(({ routes }) => routes.includes(route)).map(({ name }) => name);
    const takesTeamId = operation.parameters?.some((it) => it.name === "teamId" && it.in === "query");
    const sends = jsonSchemaOf(route.sends);
    return {
      id: route.id,
      method: method.toUpperCase(),
      path,
      tools: Object.values<unknown>(setupRoutes).includes(route) ? [...tools, "probe"] : tools,
      sends: canonical(takesTeamId ? withTeamId(sends) : sends),
      answer: canonical(jsonSchemaOf(route.answer)),
    };
  });
}

export function observeAll(footprint: readonly RouteFootprint[], contract: Contract) {
  const observe = observer(new ContractDocument(contract));
  return footprint.map((route) => ({ route, observation: observe(route) }));
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const blanks = new Map<string, unknown>(Object.entries(BLANK));
const compact = (fact: Fact): Partial<Fact> =>
  Object.fromEntries(Object.entries(fact).filter(([key, value]) => !same(value, blanks.get(key))));

function factsOf(footprint: readonly RouteFootprint[], contract: Contract) {
  const routes = observeAll(footprint, contract).map(({ route, observation }) => {
    const facts = mapValues(Object.fromEntries(observation), ({ theirs }) => compact(theirs));
    return [route.id, facts] as const;
  });
  return Object.fromEntries(routes);
}

function derivePin(footprint: readonly RouteFootprint[], contract: Contract): Pin {
  const corrected = factsOf(footprint, contract);
  const upstream = mapValues(factsOf(footprint, readUpstreamContract()), (facts, id) => {
    const fields = Object.keys({ ...facts, ...corrected[id] });
    const differing = fields.filter((field) => !same(facts[field], corrected[id]?.[field]));
    return Object.fromEntries(differing.map((field) => [field, facts[field] ?? {}]));
  });
  return { corrected, upstream };
}

/** JSON with a line for each entry down to `depth`, so that a diff shows which field changed. */
function print(value: unknown, depth: number, indent = ""): string {
  if (depth === 0 || typeof value !== "object" || !value || Object.keys(value).length === 0)
    return JSON.stringify(value);
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([key, child]) =>
      `${indent}  ${isList ? "" : `${JSON.stringify(key)}: `}${print(child, depth - 1, `${indent}  `)},\n`,
  );
  return isList ? `[\n${lines.join("")}${indent}]` : `{\n${lines.join("")}${indent}}`;
}

export function footprintModule(contract: Contract): string {
  const footprint = deriveFootprint(contract);
  return [
    'import type { Pin, RouteFootprint } from "../src/drift/contract/footprint.ts";',
    `export const footprint: readonly RouteFootprint[] = ${print(footprint, 2)};`,
    `export const pin: Pin = ${print(derivePin(footprint, contract), 3)};\n`,
  ].join("\n\n");
}

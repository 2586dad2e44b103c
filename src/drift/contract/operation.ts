import { asArray, asObject, isObject, type JsonObject, sortedSet } from "../json.ts";
import type { ContractDocument } from "./document.ts";
import { addressOf } from "./footprint.ts";
import { ANY, type Shape, unreachable } from "./shape.ts";
import { shapesOf } from "./unfold.ts";

const METHODS = ["get", "put", "post", "delete", "patch", "head", "options"];

export interface Endpoint {
  readonly address: string;
  readonly path: string;
  readonly pathItem: JsonObject;
  /** Undefined when it is out of reach, such as in another file. */
  readonly operation: JsonObject | undefined;
}

export function listEndpoints(document: ContractDocument): Endpoint[] {
  return Object.entries(asObject(document.root.paths)).flatMap(([path, node]) => {
    const pathItem = document.follow(node);
    return METHODS.filter((method) => !pathItem || pathItem[method] !== undefined).map((method) => ({
      address: addressOf({ method, path }),
      path,
      pathItem: pathItem ?? {},
      operation: isObject(pathItem?.[method]) ? document.follow(pathItem[method]) : undefined,
    }));
  });
}

/** A route is where we call it, whatever its name is now. Failing that, its name shows where it moved. */
export function locate(
  endpoints: readonly Endpoint[],
  id: string,
  expected: readonly string[],
  former: readonly string[],
): Endpoint | undefined {
  const at = (addresses: readonly string[]) =>
    addresses.flatMap((address) => endpoints.filter((it) => it.address === address));
  const named = ({ operation }: Endpoint) => operation?.operationId === id;
  const [first] = at(expected);
  // One path can be listed twice, under two names for its parameter.
  if (first) return at([first.address]).find(named) ?? first;
  return endpoints.find(named) ?? at(former)[0];
}

export const PLACES = ["path", "query", "header", "cookie"];
// OpenAPI says to ignore a parameter that describes one of these.
const STANDARD_HEADER = /^(accept|content-type|authorization)$/i;

const isParameter = (node: JsonObject | undefined): node is JsonObject & { name: string } =>
  typeof node?.name === "string" && PLACES.some((place) => place === node.in);

const namesIn = (path: string) => Array.from(path.matchAll(/\{([^{}]*)\}/g), ([, name]) => name);

// The most specific first. We read any kind of JSON, but send only the plain one.
const SENT_MEDIA = [/^application\/json\s*(;|$)/i, /^application\/\*/i, /^\*\/\*/];
const READ_MEDIA = SENT_MEDIA.toSpliced(1, 0, /\+json\s*(;|$)/i);

/** The schema of a JSON body, `true` if it has none, or undefined if the body is not JSON. */
function jsonSchemaIn(payload: JsonObject, kinds: readonly RegExp[]): unknown {
  const content = Object.entries(asObject(payload.content));
  const [, media] = kinds.flatMap((kind) => content.filter(([type]) => kind.test(type)))[0] ?? [];
  return media === undefined ? undefined : (asObject(media).schema ?? true);
}

function parameterSchema({ schema = true, deprecated, style, content }: JsonObject): JsonObject {
  // Handed on as keywords that no schema has, so that they are reported as not understood.
  const spelling = { content, style: style === "form" || style === "simple" ? undefined : style };
  return { allOf: [schema], deprecated: deprecated || undefined, ...spelling };
}

/** The parameters in each place as one object. Path parameters take our names, by position. */
export function parametersOf(endpoint: Endpoint, ourPath: string, document: ContractDocument) {
  const lists = [endpoint.pathItem.parameters ?? [], endpoint.operation?.parameters ?? []];
  const found = lists.flatMap(asArray).map((node) => document.follow(node));
  const listed = found.filter(isParameter);
  const partial = !lists.every(Array.isArray) || listed.length < found.length;
  const [theirNames, ourNames] = [namesIn(endpoint.path), namesIn(ourPath)];

  const inPlace = (place: string): Shape => {
    const byName = new Map<string, JsonObject>();
    if (place === "path")
      for (const name of ourNames) byName.set(String(name), { schema: { type: "string" } });
    for (const parameter of listed) {
      if (parameter.in !== place) continue;
      const name = place === "path" ? ourNames[theirNames.indexOf(parameter.name)] : parameter.name;
      if (name !== undefined && !(place === "header" && STANDARD_HEADER.test(name)))
        byName.set(name, parameter);
    }
    const all = [...byName];
    return {
      ...ANY,
      type: "object",
      partial,
      properties: [Object.fromEntries(all.map(([name, parameter]) => [name, parameterSchema(parameter)]))],
      required: all.filter(([, { required }]) => required || place === "path").map(([name]) => name),
    };
  };
  return { inPlace, unclear: partial ? ["a parameter that cannot be read"] : [] };
}

/** An object whose one field is the JSON body, if the route takes one. */
export function bodyOf({ requestBody }: JsonObject, document: ContractDocument): Shape {
  const body = requestBody === undefined ? {} : document.follow(requestBody);
  if (!body) return unreachable("a request body that cannot be read");
  const schema = jsonSchemaIn(body, SENT_MEDIA);
  return {
    ...ANY,
    properties: schema === undefined ? [] : [{ body: schema }],
    required: body.required ? ["body"] : [],
  };
}

export function successesOf({ responses }: JsonObject, document: ContractDocument): Shape[] {
  const all = Object.entries(asObject(responses));
  const successes = all.filter(([status]) => status.startsWith("2"));
  return (successes.length > 0 ? successes : all.filter(([status]) => status === "default")).flatMap(
    ([, node]) => {
      const response = document.follow(node);
      if (!response) return [unreachable("a response that cannot be read")];
      const schema = jsonSchemaIn(response, READ_MEDIA);
      return schema === undefined ? [{ ...ANY, type: "no JSON body" }] : shapesOf([schema], document);
    },
  );
}

/** Each way to authenticate, by what it is rather than by its name in the contract. */
export function securityOf(operation: JsonObject, document: ContractDocument): string[] {
  const schemes = asObject(asObject(document.root.components).securitySchemes);
  const spell = ([name, scopes]: [string, unknown]) => {
    const { type = name, scheme, in: place, name: key } = document.follow(schemes[name]) ?? {};
    const kind = [type, scheme, place, key]
      .filter((it) => typeof it === "string")
      .join(" ")
      .toLowerCase();
    return [kind, ...sortedSet(asArray(scopes).map((scope) => JSON.stringify(scope)))].join(" ");
  };
  const ways = asArray(operation.security ?? document.root.security);
  return sortedSet(
    ways.map((way) => Object.entries(asObject(way)).map(spell).sort().join(" with ") || "none"),
  );
}

export function serversOf({ operation, pathItem }: Endpoint, document: ContractDocument): string[] {
  const servers = asArray(operation?.servers ?? pathItem.servers ?? document.root.servers).filter(isObject);
  return sortedSet(
    servers.flatMap(({ url, variables }) => {
      if (typeof url !== "string") return [];
      const filled = url.replace(/\{([^{}]*)\}/g, (written, name) => {
        const value = asObject(asObject(variables)[name]).default;
        return typeof value === "string" ? value : written;
      });
      return filled.replace(/\/$/, "");
    }),
  );
}

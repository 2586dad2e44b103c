import {
  type Contract,
  type ContractOperation,
  findOperation,
  mapChildren,
  mapValues,
  type Payload,
  payloadSchema,
  resolve,
  type Schema,
} from "./document.ts";

const PROSE = /^(description|title|examples?|externalDocs|x-.*)$/;
const STRUCTURE = new Set(
  `$ref type nullable enum const format default deprecated readOnly writeOnly oneOf anyOf allOf
  properties required additionalProperties minProperties maxProperties
  items minItems maxItems uniqueItems minLength maxLength pattern minimum maximum`.split(/\s+/),
);

function stripSchema(schema: Schema): Schema {
  const kept = Object.entries(schema).filter(([keyword]) => !PROSE.test(keyword));
  const unknown = kept.find(([keyword]) => !STRUCTURE.has(keyword));
  if (unknown)
    throw new Error(`The contract uses the keyword "${unknown[0]}". Teach scripts/contract about it first.`);
  const stripped = mapChildren(Object.fromEntries(kept), stripSchema);
  return stripped.enum ? { ...stripped, enum: [...new Set(stripped.enum)] } : stripped;
}

function stripPayload(payload: Payload): Payload {
  const schema = payloadSchema(payload);
  return {
    required: payload.required,
    content: schema && { "application/json": { schema: stripSchema(schema) } },
  };
}

function stripOperation(operation: ContractOperation): ContractOperation {
  const { operationId, deprecated, security, parameters, requestBody, responses } = operation;
  return {
    operationId,
    deprecated,
    security,
    parameters: parameters?.map(({ name, in: place, required, deprecated, schema }) => ({
      name,
      in: place,
      required,
      deprecated,
      schema: stripSchema(schema),
    })),
    requestBody: requestBody && stripPayload(requestBody),
    // OpenAPI requires a description of each response.
    responses: mapValues(responses, (response) => ({ description: "", ...stripPayload(response) })),
  };
}

/** The given operations and the schemas that they refer to, without prose, examples or repeated enum members. */
export function extractStructure(contract: Contract, operationIds: readonly string[]): Contract {
  const paths: Contract["paths"] = {};
  for (const id of operationIds) {
    const found = findOperation(contract, id);
    paths[found.path] = { ...paths[found.path], [found.method]: stripOperation(found.operation) };
  }
  const schemas: Record<string, Schema> = {};
  const collect = (part: unknown): void => {
    for (const [$ref, name = ""] of JSON.stringify(part).matchAll(/#\/components\/schemas\/([^"]+)/g)) {
      if (name in schemas) continue;
      schemas[name] = stripSchema(resolve({ $ref }, contract));
      collect(schemas[name]);
    }
  };
  collect(paths);
  const { openapi, info, security } = contract;
  // Through JSON, so that no key is left with the value undefined for an overlay to match.
  return JSON.parse(JSON.stringify({ openapi, info, security, paths, components: { schemas } }));
}

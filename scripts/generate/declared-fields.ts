import type { RouteFacts } from "../../src/transport/route.ts";
import { type Contract, findOperation, payloadSchema, resolve, type Schema } from "../contract/document.ts";
import { jsonSchemaOf } from "./json-schema-of.ts";

function variants(reference: Schema, contract: Contract): Schema[] {
  const schema = resolve(reference, contract);
  const members = [...(schema.oneOf ?? []), ...(schema.anyOf ?? []), ...(schema.allOf ?? [])];
  return [schema, ...members.flatMap((member) => variants(member, contract))];
}

function missingFields(
  declared: Schema,
  offered: readonly Schema[],
  contract: Contract,
  at: string,
): string[] {
  const theirs = offered.flatMap((schema) => variants(schema, contract));
  return variants(declared, contract).flatMap(({ properties = {}, items }) => [
    ...Object.entries(properties).flatMap(([key, field]) => {
      const found = theirs.flatMap<Schema>((schema) => schema.properties?.[key] ?? []);
      return found.length > 0 ? missingFields(field, found, contract, `${at}.${key}`) : [`${at}.${key}`];
    }),
    ...(items
      ? missingFields(
          items,
          theirs.flatMap<Schema>((schema) => schema.items ?? []),
          contract,
          `${at}[]`,
        )
      : []),
  ]);
}

/** Every field that a route declares to read or send and that the contract lacks. */
export function fieldsNotInContract(contract: Contract, routes: readonly RouteFacts[]): string[] {
  return routes.flatMap(({ id, sends, answer }) => {
    const { responses, requestBody, parameters = [] } = findOperation(contract, id).operation;
    const successes = Object.entries(responses).flatMap<Schema>(
      ([status, it]) => (status < "300" && payloadSchema(it)) || [],
    );
    const inPlace = (place: string): Schema => ({
      properties: Object.fromEntries(
        parameters.filter((it) => it.in === place).map((it) => [it.name, it.schema]),
      ),
    });
    const accepted = {
      properties: {
        path: inPlace("path"),
        query: inPlace("query"),
        header: inPlace("header"),
        body: payloadSchema(requestBody) ?? {},
      },
    };
    return [
      ...missingFields(jsonSchemaOf(answer), successes, contract, `${id}: answer`),
      ...missingFields(jsonSchemaOf(sends), [accepted], contract, `${id}: request`),
    ];
  });
}

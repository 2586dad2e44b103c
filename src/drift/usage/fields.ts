// For a team's own route nobody has declared what is sent and read, so the contract's own fields are followed.
import { ContractDocument } from "../contract/document.ts";
import { answerFactOf, type Fact, factOf } from "../contract/fact.ts";
import { aboutRoute } from "../contract/observe.ts";
import { bodyOf, type Endpoint, PLACES, parametersOf, successesOf } from "../contract/operation.ts";
import { ANY, fieldsOf, type Shape, schemasOfField } from "../contract/shape.ts";
import { shapesOf } from "../contract/unfold.ts";
import { asObject, type JsonObject, MAX_DEPTH, pastLimit, sortedSet } from "../json.ts";

export type Facts = Map<string, Fact>;

const MAX_FIELDS = 20_000;

export const isAnswer = (field: string) => field.startsWith("answer");

/** `answer.rows[].id` is in `answer.rows[]`, and that is in `answer.rows`. The outermost ones are in "". */
export const parentOf = (field: string): string => field.replace(/(\.?[^.[\]]*|\[\])$/, "");

/** A key is percent-encoded where it would read as part of the name's syntax. HTTP ignores a header's case. */
function childOf(parent: string, key: string): string {
  const name = key.replace(/[.[\]%]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  return `${parent}.${parent === "header" ? name.toLowerCase() : name}`;
}

/** A usage file names a keyword that is not understood, and keeps nothing of what is under it. */
const withoutValue = (unclear: string) => unclear.replace(/^(the keyword .*?) = .*/s, "$1");

/** A body that is not JSON has its media types in the place of a type. */
function bodyShapes(operation: JsonObject, body: Shape, document: ContractDocument): Shape[] {
  const schemas = schemasOfField(body, "body");
  if (schemas.length > 0) return shapesOf(schemas, document);
  return Object.keys(asObject(document.follow(operation.requestBody)?.content)).map((type) => ({
    ...ANY,
    type,
  }));
}

/**
 * What the contract says of a route, by field. `enters` says whether to look at the fields inside one. A union counts
 * as all its members together, and a schema that holds itself is followed once.
 */
export function factsOf(
  endpoint: Endpoint | undefined,
  ourPath: string,
  contract: ContractDocument,
  enters: (field: string) => boolean,
): Facts {
  // The limits on unfolding hold for each route, however many a team has.
  const document = new ContractDocument(contract.root);
  const facts: Facts = new Map(
    aboutRoute(endpoint, ourPath, document).map(([field, { theirs }]) => [field, theirs]),
  );
  const operation = endpoint?.operation;
  if (!endpoint || !operation) return facts;

  function visitObjects(parent: string, objects: Shape[], within: readonly (readonly unknown[])[]): void {
    const hidden = isAnswer(parent) ? "writeOnly" : "readOnly";
    for (const key of sortedSet(objects.flatMap(fieldsOf))) {
      const holders = objects
        .filter((object) => schemasOfField(object, key).length > 0)
        .map((object) => ({
          object,
          shapes: shapesOf(schemasOfField(object, key), document).filter(({ notes }) => !notes[hidden]),
        }))
        .filter(({ shapes }) => shapes.length > 0);
      if (holders.length === 0) continue;
      const presence = {
        declared: holders.length,
        lacking: objects.filter((object) => !object.partial && !holders.some((it) => it.object === object))
          .length,
        optional: holders.some(({ object }) => !object.required.includes(key)),
      };
      visit(
        childOf(parent, key),
        holders.flatMap(({ shapes }) => shapes),
        presence,
        within,
      );
    }
  }

  function visit(
    field: string,
    shapes: Shape[],
    presence: Partial<Fact>,
    within: readonly (readonly unknown[])[],
  ): void {
    if (facts.size >= MAX_FIELDS || within.length > MAX_DEPTH)
      throw pastLimit(
        `The route ${endpoint?.address} has more than 20,000 fields, or nests them too deep. List those that you use.`,
      );
    const fact = isAnswer(field) ? answerFactOf(shapes, presence) : factOf(shapes, presence);
    facts.set(field, { ...fact, defaults: [], unclear: sortedSet(fact.unclear.map(withoutValue)) });
    const inner = shapes.flatMap(({ properties, items }) => [...properties, ...items]);
    if (!enters(field) || inner.every((it) => within.some((outer) => outer.includes(it)))) return;

    const ofType = (type: string) => shapes.filter((shape) => shape.type === type);
    const deeper = [...within, inner];
    visitObjects(field, ofType("object"), deeper);
    const rows = ofType("array").flatMap(({ items }) => shapesOf(items, document));
    if (rows.length > 0) visit(`${field}[]`, rows, {}, deeper);
  }

  const parameters = parametersOf(endpoint, ourPath, document);
  for (const place of PLACES) visitObjects(place, [parameters.inPlace(place)], []);
  const body = bodyOf(operation, document);
  const sent = bodyShapes(operation, body, document);
  if (sent.length > 0) visit("body", sent, { optional: !body.required.includes("body") }, []);
  const successes = successesOf(operation, document);
  if (successes.length > 0) visit("answer", successes, {}, []);
  return facts;
}

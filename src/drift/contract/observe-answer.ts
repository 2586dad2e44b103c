import type { ContractDocument } from "./document.ts";
import { answerFactOf, isInside, type Observation, type Use, useOf } from "./fact.ts";
import { fieldsOf, type Shape, schemasOfField, wideType } from "./shape.ts";
import { ourShapes, shapesOf } from "./unfold.ts";

interface Tally {
  readonly ours: Use;
  readonly shapes: Shape[];
  declared: number;
  lacking: number;
  optional: boolean;
}

/** Which of our object shapes would read theirs: one that finds its required fields, or else the nearest. */
function readerOf(theirs: Shape, readers: readonly Shape[]): Shape | undefined {
  const has = (key: string) => schemasOfField(theirs, key).length > 0;
  const overlap = (reader: Shape) => fieldsOf(reader).filter(has).length;
  const nearestFirst = (a: Shape, b: Shape) =>
    overlap(b) - overlap(a) || fieldsOf(a).length - fieldsOf(b).length;
  return readers.find(({ required }) => required.every(has)) ?? readers.toSorted(nearestFirst)[0];
}

/** What the contract's success shapes say of each field that we read. */
export function observeAnswer(
  answer: unknown,
  successes: readonly Shape[],
  document: ContractDocument,
): Observation {
  const tallies = new Map<string, Tally>();
  const tallyOf = (field: string, ours: Use): Tally => {
    const tally = tallies.get(field) ?? { ours, shapes: [], declared: 0, lacking: 0, optional: false };
    tallies.set(field, tally);
    return tally;
  };

  /** A field marked `x-when` makes us use only the shapes in which it can have that value. */
  const isUsed = (theirs: Shape, reader: Shape) =>
    fieldsOf(reader).every((key) => {
      const wanted = ourShapes(schemasOfField(reader, key))[0]?.notes["x-when"];
      if (typeof wanted !== "string") return true;
      return shapesOf(schemasOfField(theirs, key), document).some(
        ({ values }) => values?.includes(wanted) ?? true,
      );
    });

  function visitObject(field: string, reader: Shape, theirs: Shape, used: boolean, noneUsed: boolean): void {
    for (const key of fieldsOf(reader)) {
      const ours = ourShapes(schemasOfField(reader, key));
      const use = useOf(ours, !reader.required.includes(key));
      const tally = tallyOf(`${field}.${key}`, use);
      const schemas = schemasOfField(theirs, key);
      const shapes =
        schemas.length > 0 ? shapesOf(schemas, document).filter(({ notes }) => !notes.writeOnly) : [];
      if (shapes.length === 0 || noneUsed) {
        if ((used || noneUsed) && !theirs.partial) tally.lacking++;
        continue;
      }
      if (used && !theirs.required.includes(key)) tally.optional = true;
      visit(`${field}.${key}`, use, ours, shapes, used);
    }
  }

  function visit(
    field: string,
    use: Use,
    ours: readonly Shape[],
    theirs: readonly Shape[],
    used: boolean,
  ): void {
    const tally = tallyOf(field, use);
    const ofType = (type: string) => ours.filter((it) => wideType(it.type) === wideType(type));
    if (used) tally.declared++;

    const objects = theirs.flatMap((shape) => {
      const reader = shape.type === "object" && readerOf(shape, ofType("object"));
      return reader ? [{ shape, reader, wanted: isUsed(shape, reader) }] : [];
    });
    const unwanted = new Set(objects.flatMap(({ shape, wanted }) => (wanted ? [] : shape)));
    // A shape that we do not use is still parsed, so a type that we cannot read counts there too.
    for (const shape of theirs) {
      if (used || ofType(shape.type).length === 0)
        tally.shapes.push(
          unwanted.has(shape) ? { ...shape, notes: {}, unclear: shape.partial ? shape.unclear : [] } : shape,
        );
    }
    const noneUsed = used && !objects.some(({ wanted }) => wanted);
    for (const { shape, reader, wanted } of objects)
      visitObject(field, reader, shape, used && wanted, noneUsed);

    const [list] = ofType("array");
    for (const { type, items } of theirs) {
      if (!list || type !== "array") continue;
      const rows = ourShapes(list.items);
      visit(`${field}[]`, { ...useOf(rows, false), mark: use.mark }, rows, shapesOf(items, document), used);
    }
  }

  const ours = ourShapes([answer]);
  const use = useOf(ours, false);
  if (successes.length === 0) tallyOf("answer", use).lacking++;
  // Of some answers only the status counts.
  else visit("answer", use, ours, use.types.includes("any") ? ours : successes, true);

  // A field that no readable shape has may still be in one that is out of reach.
  for (const [above, { shapes }] of tallies) {
    if (!shapes.some(({ partial }) => partial)) continue;
    for (const [field, tally] of tallies) {
      if (isInside(field, above) && tally.declared === 0) tally.lacking = 0;
    }
  }

  return new Map(
    [...tallies].map(([field, { ours, shapes, ...presence }]) => [
      field,
      { ours, theirs: answerFactOf(shapes, presence) },
    ]),
  );
}

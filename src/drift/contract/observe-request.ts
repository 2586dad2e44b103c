import { sortedSet } from "../json.ts";
import type { ContractDocument } from "./document.ts";
import { BLANK, factOf, type Observation, useOf } from "./fact.ts";
import { judgeRequest } from "./judge-request.ts";
import { fieldsOf, type Shape, schemasOfField, wideType } from "./shape.ts";
import { ourShapes, shapesOf } from "./unfold.ts";

type Entry = Observation extends Map<infer Field, infer Facts> ? [Field, Facts] : never;
type Candidate = { readonly shape: Shape; readonly entries: Entry[] };

const isContainer = ({ type }: Shape) => type === "object" || type === "array";
const isDeprecated = ({ notes }: Shape) => notes.deprecated === true;

/** Whether a value that is no object or array can fit both shapes. */
const overlaps = (sent: Shape, { type, values }: Shape) =>
  wideType(type) === wideType(sent.type) &&
  (!values || (sent.values?.some((it) => values.includes(it)) ?? true));

/** How badly a shape suits what we send. A wrong constant, such as another `type`, outweighs all else. */
function misfit(entries: readonly Entry[]): number {
  const weights = entries.map(([, { ours, theirs }]) => {
    const faults = judgeRequest(ours, ours, theirs).filter(({ verdict }) => verdict !== "info").length;
    if (theirs.declared === 0) return 10;
    return faults * (ours.values.length === 1 ? 1000 : 1);
  });
  return weights.reduce((sum, weight) => sum + weight, 0);
}

const isUnderstood = ({ shape, entries }: Candidate) =>
  [shape, ...entries.map(([, { theirs }]) => theirs)].every(({ unclear }) => unclear.length === 0);

/** Vercel needs just one of its shapes to accept a request. A tie never depends on their order. */
function bestOf(candidates: readonly Candidate[]): Candidate | undefined {
  if (candidates.length < 2) return candidates[0];
  const ranked = candidates.map((it) => ({
    ...it,
    // Of two that fit equally well, the one that is understood vouches for the request.
    misfit: misfit(it.entries) + (isUnderstood(it) ? 0 : 0.5),
    text: JSON.stringify([it.entries, isDeprecated(it.shape)]),
  }));
  return ranked.reduce((a, b) => (b.misfit < a.misfit || (b.misfit === a.misfit && b.text < a.text) ? b : a));
}

/** The fields of one object that we send, and those that the contract requires beside them. */
export function observeFields(
  prefix: string,
  sent: Shape,
  theirs: Shape,
  document: ContractDocument,
): Entry[] {
  // Each required name is looked for in each list of properties.
  document.spendText(theirs.required.length * theirs.properties.length);
  return [...new Set([...fieldsOf(sent), ...sortedSet(theirs.required)])].flatMap((key): Entry[] => {
    const field = prefix + key;
    const ourSchemas = schemasOfField(sent, key);
    const schemas = schemasOfField(theirs, key);
    const shapes = shapesOf(schemas, document).filter(({ notes }) => !notes.readOnly);
    if (ourSchemas.length === 0)
      return shapes.length > 0 ? [[field, { ours: BLANK, theirs: { ...BLANK, declared: 1 } }]] : [];

    const ours = ourShapes(ourSchemas);
    const optional = { ours: !sent.required.includes(key), theirs: !theirs.required.includes(key) };
    if (schemas.length === 0 || shapes.length === 0)
      return theirs.partial
        ? []
        : [[field, { ours: useOf(ours, optional.ours), theirs: { ...BLANK, lacking: 1 } }]];
    return observeField(field, ours, shapes, optional, document);
  });
}

/** A field and all inside it. Only a shape that would take what we send can deprecate it or leave it unclear. */
function observeField(
  field: string,
  ours: readonly Shape[],
  theirs: readonly Shape[],
  optional: { ours: boolean; theirs: boolean },
  document: ContractDocument,
): Entry[] {
  const inside = (sent: Shape, shape: Shape): Entry[] => {
    if (sent.type === "object") return observeFields(`${field}.`, sent, shape, document);
    const items = shapesOf(shape.items, document);
    return observeField(`${field}[]`, ourShapes(sent.items), items, { ours: false, theirs: false }, document);
  };
  const takersOf = (sent: Shape): Candidate[] => {
    if (!isContainer(sent))
      return theirs.filter((shape) => overlaps(sent, shape)).map((shape) => ({ shape, entries: [] }));
    const candidates = theirs.filter(({ type }) => type === sent.type);
    const best = bestOf(candidates.map((shape) => ({ shape, entries: inside(sent, shape) })));
    return best ? [best] : [];
  };
  const takers = ours.map(takersOf);
  const chosen = takers.flat();
  // A member of no stated type matters only for what no other member takes.
  const untyped = takers.some((it) => it.length === 0) ? theirs.filter(({ type }) => type === "any") : [];
  const { deprecated, unclear } = factOf([...chosen.map(({ shape }) => shape), ...untyped]);
  const fact = { ...factOf(theirs, { optional: optional.theirs }), deprecated, unclear };
  return [
    [field, { ours: useOf(ours, optional.ours), theirs: fact }],
    ...chosen.flatMap(({ entries }) => entries),
  ];
}

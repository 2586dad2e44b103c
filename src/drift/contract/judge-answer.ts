import { without } from "../json.ts";
import { ABSENT, type Change, change, spell, typesOf, valuesCame, valuesWent } from "./change.ts";
import { type Fact, isRequired, type Use } from "./fact.ts";
import { wideType } from "./shape.ts";

const shapesWith = ({ declared, lacking }: Fact) => `in ${declared} of ${declared + lacking} shapes`;
/** The parser would let it be missing, but a guard could count on it until now. */
const wasCountedOn = (ours: Use, before: Fact) => Boolean(ours.mark || ours.holdsMark) && isRequired(before);
const effectOn = (ours: Use) => (ours.mark ? "guard" : "answer");

function judgePresence(ours: Use, before: Fact, after: Fact): Change[] {
  const breaking = (what: string, from: string, to: string) => [
    change("breaking", what, [from, to], effectOn(ours)),
  ];
  if (before.declared > 0 && after.declared === 0 && after.lacking > 0)
    return breaking("Something that we read went.", typesOf(before), ABSENT);
  if (after.declared < before.declared && after.lacking > before.lacking)
    return breaking(
      "A field that we read went from one shape of the answer.",
      shapesWith(before),
      shapesWith(after),
    );
  const reliedOn = !ours.optional || wasCountedOn(ours, before);
  if (after.lacking > 0 && before.lacking === 0) {
    const shapes = [shapesWith(before), shapesWith(after)] as const;
    if (reliedOn) return breaking("A success shape lacks a field that we rely on.", ...shapes);
    if (ours.mark && before.declared > 0)
      return [change("review", "A new success shape never has a field that a guard reads.", shapes, "guard")];
  }
  const wasMissing = before.declared === 0 && before.lacking > 0;
  if (reliedOn && after.optional && !before.optional && !wasMissing)
    return breaking(
      "A field that we rely on became optional.",
      before.declared ? "required" : ABSENT,
      "optional",
    );
  return [];
}

function judgeTypes(ours: Use, before: Fact, after: Fact): Change[] {
  const added = without(after.types, before.types);
  const types = [typesOf(before), typesOf(after)] as const;
  if (after.types.join() === "null" && before.types.some((type) => type !== "null"))
    return [change("breaking", "Something that we read is now always null.", types, effectOn(ours))];
  if (ours.types.includes("any") || added.length === 0) return [];
  const unreadable = without(added, [...ours.types.map(wideType), "any"]);
  if (unreadable.some((type) => type !== "null"))
    return [change("breaking", "It has a type that we cannot read.", types, effectOn(ours))];
  if (unreadable.length > 0 || (added.includes("null") && wasCountedOn(ours, before)))
    return [change("breaking", "Something that we rely on became nullable.", types, effectOn(ours))];
  if (added.includes("any"))
    return after.unclear.length > 0 ? [] : [change("review", "Its type is not stated.", types, "unclear")];
  if (before.declared === 0 || before.types.includes("any")) return [];
  // A null target means a preview, where a missing one means nothing.
  if (ours.mark === "branch" && added.includes("null"))
    return [change("review", "An enum that we branch on has a new value.", valuesCame(["null"]), "branch")];
  return [change("info", "It has a new type, which we already read.", types, "none")];
}

function judgeValues(ours: Use, before: Fact, after: Fact): Change[] {
  if (before.declared === 0 || !after.types.includes("string")) return [];
  const [wasListed, isListed] = [before.listed.includes("string"), after.listed.includes("string")];
  const added = before.values.length > 0 ? without(after.values, before.values) : [];
  if (ours.mark !== "branch") {
    const passedOn = !ours.mark && added.length > 0;
    return passedOn ? [change("info", "It has a new value.", valuesCame(added), "none")] : [];
  }
  const review = (what: string, texts: readonly [string, string]) => change("review", what, texts, "branch");
  // A null target means a preview, so null is a value like any other.
  const lostNull = before.types.includes("null") && !after.types.includes("null") ? ["null"] : [];
  const removed = [...(isListed ? without(before.values, after.values) : []), ...lostNull];
  return [
    added.length > 0 && review("An enum that we branch on has a new value.", valuesCame(added)),
    removed.length > 0 && review("An enum that we branch on lost a value.", valuesWent(removed)),
    wasListed &&
      !isListed &&
      review("An enum that we branch on is now open.", [spell(before.values), "any string"]),
  ].filter((it) => it !== false);
}

export const judgeAnswer = (ours: Use, before: Fact, after: Fact): Change[] => [
  ...judgePresence(ours, before, after),
  ...judgeTypes(ours, before, after),
  ...judgeValues(ours, before, after),
];

import { VercelGuardError } from "../../core/error.ts";
import { without } from "../json.ts";
import type { Finding } from "../report.ts";
import { ABSENT, type Change, change, spell, toFinding, typesOf } from "./change.ts";
import type { ContractDocument } from "./document.ts";
import { BLANK, type Fact, isInside, type Observation, type Use } from "./fact.ts";
import { baseline, type Pin, type RouteFootprint, restore } from "./footprint.ts";
import { judgeAnswer } from "./judge-answer.ts";
import { judgeRequest } from "./judge-request.ts";
import { observer } from "./observe.ts";

const REMEDY =
  "Upgrade vercel-guard. If its newest version reports this too, tell its maintainers, and pass it meanwhile with --save and --accept.";

const keyOf = (field: string) => /\.([^.[]+)$/.exec(field)?.[1];

/**
 * The fields that we read which went along with a whole shape of the answer, and which no other shape has.
 * A list that is always a bare array still has its rows' fields, but has lost its cursor.
 */
function lostFields(
  before: ReadonlyMap<string, Fact>,
  after: Observation,
  explained: readonly string[],
): [string, Fact][] {
  if (!after.has("answer")) return [];
  const left = [...after].filter(([field]) => field.startsWith("answer"));
  const keys = new Set(left.map(([field]) => keyOf(field)));
  const opaque = left.filter(([, { theirs }]) => theirs.unclear.length > 0 || theirs.types.includes("any"));
  const lost = [...before].filter(
    ([field, { declared }]) => field.startsWith("answer") && declared > 0 && !keys.has(keyOf(field)),
  );
  const parents = [...explained, ...[...opaque, ...lost].map(([field]) => field)];
  return lost.filter(([field]) => !parents.some((parent) => isInside(field, parent)));
}

function judgeAddress(before: Fact, after: Fact): Change[] {
  const [from = ABSENT, to = ABSENT] = [before.values[0], after.values[0]].map((it) => it?.toString());
  if (from === ABSENT || from === to) return [];
  return [change("breaking", to === ABSENT ? "The route went." : "The route moved.", [from, to], "route")];
}

function judgeByKind(field: string, ours: Use, before: Fact, after: Fact): Change[] {
  if (field === "route") return judgeAddress(before, after);
  if (field.startsWith("answer")) return judgeAnswer(ours, before, after);
  if (field !== "security" && field !== "server") return judgeRequest(ours, before, after);

  const texts = [spell(before.values, " or "), spell(after.values, " or ")] as const;
  if (before.declared === 0 || before.values.join() === after.values.join()) return [];
  const lost = without(before.values, after.values);
  if (field === "security") {
    return before.values.length > 0 && lost.length === 0
      ? [change("info", "It has one more way to authenticate.", texts, "none")]
      : [change("review", "Its security changed.", texts, "security")];
  }
  const moved = lost.length === before.values.length && before.values.length > 0 && after.values.length > 0;
  return moved ? [change("breaking", "The route moved to another server.", texts, "route")] : [];
}

/** Every change to one field that matters to us. */
function judge(field: string, ours: Use, before: Fact, after: Fact): Change[] {
  const changes = judgeByKind(field, ours, before, after);
  if (after.deprecated && !before.deprecated)
    changes.push(change("review", "It is deprecated.", ["current", "deprecated"], "deprecated"));
  // Even if both sides say the same: a `$ref` into another file can hide any change.
  if (before.unclear.length > 0 || after.unclear.length > 0) {
    const text = ({ unclear }: Fact) => (unclear.length > 0 ? spell(unclear) : "understood");
    changes.push(
      change("review", "The check does not understand this.", [text(before), text(after)], "unclear"),
    );
  }
  return changes;
}

/** The new fields that we do without if we cannot read them. At worst they stay as absent as they were. */
const newExtras = (before: ReadonlyMap<string, Fact>, after: Observation): string[] =>
  [...after]
    .filter(([field, { ours }]) => ours.isLenient && !before.get(field)?.declared)
    .map(([field]) => field);

const asExtra = ({ before, after }: Change) =>
  change("info", "This is new, and we do without it where we cannot read it.", [before, after], "none");

/** A field whose parent went is not in `after`, so only the parent is reported. */
export function findingsOf(
  route: Pick<RouteFootprint, "method" | "path" | "tools">,
  before: ReadonlyMap<string, Fact>,
  after: Observation,
  remedy = REMEDY,
): Finding[] {
  const place = { tools: route.tools, route: `${route.method} ${route.path}` };
  const extras = newExtras(before, after);
  const changes = [...after].flatMap(([field, { ours, theirs }]) => {
    const isExtra = extras.some((extra) => field === extra || isInside(field, extra));
    return judge(field, ours, before.get(field) ?? BLANK, theirs).map((what) => ({
      field,
      ...(isExtra ? asExtra(what) : what),
    }));
  });
  const broken = changes.filter(({ verdict }) => verdict === "breaking").map(({ field }) => field);
  const lost = lostFields(before, after, broken).map(([field, fact]) => ({
    field,
    ...change("breaking", "The only shape that had this field went.", [typesOf(fact), ABSENT], "answer"),
  }));
  return [...changes, ...lost].map(({ field, ...what }) => toFinding(what, { ...place, field }, remedy));
}

const addressIn = (observation: Observation) => observation.get("route")?.theirs.values.map(String) ?? [];

/** Where the pinned contract had a route before the overlay moved it. */
const formerAddress = (pin: Pin, { id }: RouteFootprint) => pin.upstream[id]?.route?.values?.map(String);

/** The pin only helps to find the routes. */
export function compareContracts(
  footprint: readonly RouteFootprint[],
  pin: Pin,
  base: ContractDocument,
  contract: ContractDocument,
): Finding[] {
  const [inBase, inContract] = [observer(base), observer(contract)];
  const pairs = footprint.map((route) => {
    const former = formerAddress(pin, route);
    const before = inBase(route, { former });
    return { route, before, after: inContract(route, { expected: addressIn(before), former }) };
  });
  if (pairs.every(({ before }) => addressIn(before).length === 0)) {
    throw new VercelGuardError(
      "vercel_arguments_invalid",
      "The base contract is not Vercel's: it has none of our routes.",
    );
  }
  return pairs.flatMap(({ route, before, after }) =>
    findingsOf(route, new Map(Array.from(before, ([field, { theirs }]) => [field, theirs])), after),
  );
}

export function compareWithPin(
  footprint: readonly RouteFootprint[],
  pin: Pin,
  contract: ContractDocument,
): Finding[] {
  const observe = observer(contract);
  return footprint.flatMap((route) => {
    const [corrected, upstream] = [pin.corrected[route.id] ?? {}, pin.upstream[route.id] ?? {}];
    const after = observe(route, { former: formerAddress(pin, route) });
    const pinned = (field: string) =>
      field in upstream
        ? baseline(restore(upstream[field]), restore(corrected[field]), after.get(field)?.theirs ?? BLANK)
        : restore(corrected[field]);
    const fields = Object.keys({ ...corrected, ...upstream });
    return findingsOf(route, new Map(fields.map((field) => [field, pinned(field)])), after);
  });
}

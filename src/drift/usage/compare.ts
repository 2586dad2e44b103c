import { VercelGuardError } from "../../core/error.ts";
import { withoutControls } from "../../core/text.ts";
import { findingsOf } from "../contract/compare.ts";
import type { ContractDocument } from "../contract/document.ts";
import { BLANK, isInside, isRequired, type Observation, shapesAround } from "../contract/fact.ts";
import { addressOf } from "../contract/footprint.ts";
import { type Endpoint, locate, PLACES } from "../contract/operation.ts";
import type { Finding } from "../report.ts";
import { type Facts, factsOf, isAnswer, parentOf } from "./fields.ts";
import type { RecordedRoute } from "./file.ts";

const REMEDY =
  "If your code uses this, adapt it. Then record the routes again, with --usage <file> --save <file>.";

const WHOLE_ROUTE = ["route", "security", "server"];
const isOutermost = (parent: string) => parent === "" || PLACES.includes(parent);

export const shown = (name: string) => JSON.stringify(withoutControls(name).slice(0, 200));

/** Whether a field is listed, lies inside a listed one, or holds one. */
export const isUsed = (uses: RecordedRoute["uses"], field: string): boolean =>
  uses?.some((used) => used === field || isInside(field, used) || isInside(used, field)) ?? true;

/** The facts that count: those of the route, of the fields in use, and of each input that must be sent beside them. */
export function countingFacts({ route, uses, facts }: RecordedRoute): Facts {
  const unknown = uses?.find((used) => !facts.has(used));
  if (unknown !== undefined) {
    const key = unknown.split(".").at(-1);
    const alike = [...facts.keys()].filter((field) => field.endsWith(`.${key}`)).slice(0, 3);
    const advice =
      alike.length > 0
        ? `Did you mean ${alike.map(shown).join(" or ")}?`
        : "If it is new to the list, record the routes again. A record without a list shows all the fields.";
    throw new VercelGuardError(
      "vercel_arguments_invalid",
      `${shown(route)} has no recorded field ${shown(unknown)}. ${advice}`,
    );
  }
  const counting: Facts = new Map();
  for (const [field, fact] of facts) {
    const parent = parentOf(field);
    const mustBeSent = !isAnswer(field) && isRequired(fact) && (isOutermost(parent) || counting.has(parent));
    if (WHOLE_ROUTE.includes(field) || isUsed(uses, field) || mustBeSent) counting.set(field, fact);
  }
  return counting;
}

export function findAgain(
  { route, id }: Pick<RecordedRoute, "route" | "id">,
  endpoints: readonly Endpoint[],
) {
  const [method = "", ...rest] = route.split(" ");
  const path = rest.join(" ");
  return { method, path, endpoint: locate(endpoints, id ?? "", [addressOf({ method, path })], []) };
}

/** The code is taken to send and read all that the record allows. */
function observe(before: Facts, found: Facts): Observation {
  const shapesIn = new Map([...before].map(([field, fact]) => [parentOf(field), shapesAround(fact)]));
  const isReached = (parent: string) => {
    if (isOutermost(parent)) return found.has("security");
    const { types = [], unclear = [] } = found.get(parent) ?? {};
    return types.includes("object") && !unclear.some((it) => !it.startsWith("the keyword"));
  };
  const observation: Observation = new Map();
  for (const [field, fact] of before) {
    // Of a field whose parent went or cannot be read, only the parent is reported.
    const theirs =
      found.get(field) ?? (isReached(parentOf(field)) && !field.endsWith("[]") && { ...BLANK, lacking: 1 });
    if (theirs)
      observation.set(field, {
        ours: { ...fact, limits: {}, optional: fact.optional || (isAnswer(field) && fact.lacking > 0) },
        theirs,
      });
  }
  for (const [field, theirs] of found) {
    const parent = parentOf(field);
    if (before.has(field) || isAnswer(field) || field.endsWith("[]") || !isRequired(theirs)) continue;
    // What only a new member of a union requires asks nothing of code that uses the old ones.
    const isOfNewShape = theirs.lacking > 0 && shapesAround(theirs) > (shapesIn.get(parent) ?? 1);
    const wasObject = isOutermost(parent) || before.get(parent)?.types.includes("object");
    if (wasObject && !isOfNewShape)
      observation.set(field, { ours: BLANK, theirs: { ...BLANK, declared: 1 } });
  }
  return observation;
}

export function compareUsage(
  recorded: RecordedRoute,
  endpoints: readonly Endpoint[],
  contract: ContractDocument,
): Finding[] {
  const before = countingFacts(recorded);
  const { method, path, endpoint } = findAgain(recorded, endpoints);
  const found = factsOf(endpoint, path, contract, (field) => before.has(field));
  return findingsOf({ method, path, tools: [] }, before, observe(before, found), REMEDY).map((finding) =>
    // What was not understood when it was recorded would otherwise fail every check, with no remedy.
    finding.verdict === "review" && finding.before === finding.after
      ? { ...finding, verdict: "info", action: "Read this part of the contract yourself." }
      : finding,
  );
}

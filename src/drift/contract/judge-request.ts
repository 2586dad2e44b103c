import { sortedSet, without } from "../json.ts";
import { ABSENT, type Change, change, spell, typesOf, valuesCame, valuesWent } from "./change.ts";
import { type Fact, isRequired, typeLimitedBy, type Use } from "./fact.ts";
import { isBound, isUpperBound, type Scalar, wideType } from "./shape.ts";

/** The furthest that what we send goes towards a bound. */
function reach({ limits, values, listed }: Use, keyword: string): number {
  const upper = isUpperBound(keyword);
  if (keyword.endsWith("Length") && listed.includes("string"))
    return (upper ? Math.max : Math.min)(...values.map((value) => String(value).length));
  const stated = limits[keyword.replace("exclusiveM", "m")];
  if (stated !== undefined) return Number(stated);
  if (upper) return Infinity;
  if (keyword === "minLength" && limits.pattern && !new RegExp(String(limits.pattern)).test("")) return 1;
  return typeLimitedBy(keyword) === "number" ? -Infinity : 0;
}

function judgeLimit(
  ours: Use,
  keyword: string,
  before: Scalar | undefined,
  after: Scalar | undefined,
): Change[] {
  const text = (value: Scalar | undefined) => (value === undefined ? `no ${keyword}` : `${keyword} ${value}`);
  const texts = [text(before), text(after)] as const;
  const loosened = [change("info", "A limit was loosened.", texts, "none")];
  const tightened = [change("breaking", "Something that we send was tightened.", texts, "request")];
  if (after === undefined) return loosened;
  if (isBound(keyword)) {
    const beyond = (value: Scalar) => (Number(value) - Number(after)) * (isUpperBound(keyword) ? 1 : -1);
    if (before !== undefined && beyond(before) < 0) return loosened;
    const excess = beyond(reach(ours, keyword));
    return excess > 0 || (excess === 0 && keyword.startsWith("exclusive")) ? tightened : [];
  }
  if (String(ours.limits[keyword]) === after) return [];
  if (keyword === "pattern" && before === undefined) return tightened;
  return [change("review", "A rule changed, and what we send may not meet it.", texts, "unclear")];
}

function judgeLimits(ours: Use, before: Fact, after: Fact): Change[] {
  const isSent = (keyword: string) => ours.types.map(wideType).includes(typeLimitedBy(keyword));
  return sortedSet([...Object.keys(before.limits), ...Object.keys(after.limits)])
    .filter((keyword) => isSent(keyword) && before.limits[keyword] !== after.limits[keyword])
    .flatMap((keyword) => judgeLimit(ours, keyword, before.limits[keyword], after.limits[keyword]));
}

const TIGHTENED = "Something that we send was tightened.";

const refusedTypes = (ours: Use, { types }: Fact) =>
  ours.types.filter((type) => ![type, wideType(type), "any"].some((name) => types.includes(name)));

const refusedValues = (ours: Use, { listed, values }: Fact) =>
  without(ours.values, values).filter((value) => listed.includes(typeof value));

function judgeValues(ours: Use, before: Fact, after: Fact): Change[] {
  const refused = without(refusedValues(ours, after), refusedValues(ours, before));
  if (refused.length > 0)
    return [change("breaking", "A value that we send went.", valuesWent(refused), "request")];

  // For the rest, such as a framework, the caller picks the value.
  return without(ours.types.map(wideType), ours.listed).flatMap((type) => {
    const [was, is] = [before, after].map(({ listed, values }) =>
      listed.includes(type) ? values.filter((value) => typeof value === type) : undefined,
    );
    if (!is) return was ? [change("info", "A limit was loosened.", [spell(was), `any ${type}`], "none")] : [];
    if (!was) return [change("breaking", TIGHTENED, [`any ${type}`, spell(is)], "request")];
    const [added, removed] = [without(is, was), without(was, is)];
    return [
      removed.length > 0 &&
        change("info", "A value that a caller could choose went.", valuesWent(removed), "choice"),
      added.length > 0 && change("info", "It has a new value.", valuesCame(added), "none"),
    ].filter((it) => it !== false);
  });
}

/** A guard can rest on what Vercel does when we leave a field out. */
function judgeDefault(ours: Use, before: Fact, after: Fact): Change[] {
  const defaults = [spell(before.defaults), spell(after.defaults)] as const;
  if (!ours.mark || defaults[0] === defaults[1]) return [];
  return [
    change("breaking", "A guard rests on leaving this out, and its default changed.", defaults, "guard"),
  ];
}

export function judgeRequest(ours: Use, before: Fact, after: Fact): Change[] {
  const wasThere = before.declared > 0;
  if (after.declared === 0)
    return wasThere
      ? [change("breaking", "Something that we send went.", [typesOf(before), ABSENT], "request")]
      : [];
  const required =
    isRequired(after) && !isRequired(before) && !isRequired(ours)
      ? [
          change(
            "breaking",
            "There is a new required input.",
            [wasThere ? "optional" : "not required", "required"],
            "request",
          ),
        ]
      : [];
  if (without(refusedTypes(ours, after), wasThere ? refusedTypes(ours, before) : []).length > 0) {
    const types = [typesOf(before), typesOf(after)] as const;
    return [...required, change("breaking", "Something that we send changed type.", types, "request")];
  }
  // With nothing to compare, or a schema out of reach, a rule has neither come nor gone.
  if (!wasThere || (after.types.includes("any") && after.unclear.length > 0)) return required;
  const isHidden = (type: string) => before.types.includes(type) && !after.types.includes(type);
  if (["object", "array"].some((type) => ours.types.includes(type) && isHidden(type))) {
    const types = [typesOf(before), typesOf(after)] as const;
    return [
      ...required,
      change("review", "The fields that it takes are no longer stated.", types, "unclear"),
    ];
  }
  return [
    ...required,
    ...judgeValues(ours, before, after),
    ...judgeLimits(ours, before, after),
    ...judgeDefault(ours, before, after),
  ];
}

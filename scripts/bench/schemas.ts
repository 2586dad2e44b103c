// npm run bench:schemas
// How long 16 calls under a provider's slow schema hold up another key's checks, and the event loop.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { withDeadline } from "../../src/core/deadline.ts";
import { fieldOf } from "../../src/core/error.ts";
import { checkArguments } from "../../src/gateway/apps/arguments.ts";

type Json = Record<string, unknown>;

const CALLS = 16;
const WORDS = "^([a-z]+ ?)*$";
const SENTENCE = "please look at the failing deployment before the release goes out!";

const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));
const named = (length: number, make: (index: number) => Json) =>
  Object.fromEntries(times(length, (index) => [`p${index}`, make(index)]));
const doubling = named(60, (level) =>
  level === 59 ? { type: "null" } : { anyOf: times(2, () => ({ $ref: `#/$defs/p${level + 1}` })) },
);

const CASES: [name: string, schema: Json, args: Json][] = [
  ["pattern", { properties: { a: { pattern: WORDS } } }, { a: SENTENCE }],
  ["patternProperties", { patternProperties: { [WORDS]: { type: "number" } } }, { [SENTENCE]: 1 }],
  ["format", { properties: { a: { format: "email" } } }, { a: "a.".repeat(50_000) }],
  ["uniqueItems", { properties: { a: { uniqueItems: true } } }, { a: times(12_000, (index) => [index]) }],
  ["anyOf and $ref", { properties: { a: { $ref: "#/$defs/p0" } }, $defs: doubling }, { a: 1 }],
  [
    "large schema",
    { properties: named(20, () => ({ properties: named(40, () => ({ type: "string" })) })) },
    {},
  ],
  [
    "slow compile",
    { anyOf: times(400, (index) => ({ properties: named(12, () => ({ const: index })) })) },
    {},
  ],
  ["failing compile", { properties: { a: { $ref: "#/nowhere" } } }, {}],
];

function check(actor: string, hash: string, inputSchema: Json, args: Json) {
  const caller = { tenant: "bench", connectionId: "app", actor };
  const tool = { name: "tool", description: "", hash, inputSchema };
  return withDeadline(60_000, undefined, (deadline) => checkArguments(caller, deadline, tool, args));
}

// The other key uses the first case's own pattern, with words that pass it.
const otherKey = () =>
  check("other", "other", { properties: { a: { pattern: WORDS } } }, { a: "all is well" });

async function measure(name: string, schema: Json, args: Json, keys: number) {
  const loop = monitorEventLoopDelay({ resolution: 1 });
  loop.enable();
  let outcomes: unknown[] | undefined;
  const calls = times(CALLS, (index) =>
    check(`key ${index % keys}`, `${name} ${keys}`, schema, args).then(
      () => "valid",
      (error: unknown) => fieldOf(error, "code"),
    ),
  );
  void Promise.all(calls).then((all) => {
    outcomes = all;
  });
  let longestMs = 0;
  while (!outcomes) {
    const start = performance.now();
    await otherKey();
    longestMs = Math.max(longestMs, performance.now() - start);
    await sleep(5);
  }
  loop.disable();
  return {
    schema: name,
    keys,
    outcome: [...new Set(outcomes)].join(),
    "other key's longest check, ms": Math.round(longestMs),
    "event loop's longest pause, ms": Math.round(loop.max / 1e6),
  };
}

await otherKey();
const rows = [];
for (const [name, schema, args] of CASES)
  for (const keys of [1, CALLS]) rows.push(await measure(name, schema, args, keys));
console.table(rows);

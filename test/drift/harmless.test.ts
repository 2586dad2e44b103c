import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkContract } from "../../src/drift/index.ts";
import { allRoutes } from "../../src/operations/index.ts";
import { answerOf, corrected, edited, operationOf, upstream } from "./contracts.ts";
import { inlined, readFields, variants } from "./declared.ts";
import { REWRITES, seeded } from "./rewrites.ts";

async function expectSilence(names, seed, start = upstream) {
  const random = seeded(seed);
  const contract = start();
  for (const name of names) {
    const before = JSON.stringify(contract);
    REWRITES[name](contract, random);
    expect(JSON.stringify(contract) === before, `${name} changed nothing`).toBe(false);
  }
  const { findings } = await checkContract({ contract });
  expect(findings).toEqual([]);
  expect((await checkContract({ base: start(), contract })).findings).toEqual([]);
  expect((await checkContract({ base: contract, contract: start() })).findings).toEqual([]);
}

it.each(Object.keys(REWRITES))("is silent on: %s", (name) => expectSilence([name], 17));

it("is silent on any mix of those rewrites", () =>
  fc.assert(
    fc.asyncProperty(
      fc.subarray(Object.keys(REWRITES), { minLength: 3 }),
      fc.integer({ min: 1, max: 2 ** 30 }),
      fc.constantFrom(upstream, corrected),
      expectSilence,
    ),
    { numRuns: 8, endOnFailure: true },
  ));

it("is silent on schemas moved out of $ref", async () => {
  expect((await checkContract({ contract: inlined(upstream()) })).findings).toEqual([]);
});

it("is silent when every field that we do not read goes", async () => {
  const prune = (schema, at, used) => {
    for (const { properties = {}, items } of variants(schema)) {
      if (items) prune(items, `${at}[]`, used);
      for (const key of Object.keys(properties)) {
        if (used.has(`${at}.${key}`)) prune(properties[key], `${at}.${key}`, used);
        else delete properties[key];
      }
    }
  };
  const contract = edited((it) => {
    for (const route of allRoutes().filter(({ id }) => id !== "deleteProject"))
      prune(answerOf(it, route.id), "answer", new Set(readFields(route).map(({ name }) => name)));
  }, inlined(upstream()));
  expect(Object.keys(answerOf(contract, "deleteDeployment").properties)).toEqual(["uid"]);
  expect((await checkContract({ contract })).findings).toEqual([]);
});

describe("what changes nothing for our calls", () => {
  const config = (contract) => answerOf(contract, "getDomainConfig");
  const withRecords = (schema) =>
    edited((it) => {
      config(it).required = ["misconfigured"];
      config(it).properties.recommendedIPv4 = schema;
    });
  const verdictsOf = async (base, contract) =>
    new Set((await checkContract({ base, contract })).findings.map(({ verdict }) => verdict));

  it.each([
    ["rows that are not described", { type: "array", items: { type: "object" } }],
    ["another type", { type: "string" }],
    ["no type", {}],
  ])(
    "an optional field that appears with %s is info, but not one that turns into that",
    async (_, schema) => {
      const without = withRecords(false);
      expect(await verdictsOf(without, withRecords(schema))).toEqual(new Set(["info"]));
      expect(await verdictsOf(upstream(), withRecords(schema))).not.toContain("info");
    },
  );

  it("a new field is still breaking if we cannot read it and the call would fail", async () => {
    const withCommand = (devCommand) =>
      edited((it) => Object.assign(answerOf(it, "getProject").properties, { devCommand }));
    expect(await verdictsOf(withCommand(false), withCommand({ type: "array" }))).toEqual(
      new Set(["breaking"]),
    );
  });

  it("a null that we already read is info", async () => {
    const nullable = edited((it) => {
      answerOf(it, "getProject").properties.nodeVersion.nullable = true;
    });
    expect(await verdictsOf(upstream(), nullable)).toEqual(new Set(["info"]));
  });

  it("one more way to authenticate is info", async () => {
    const contract = edited((it) => operationOf(it, "getProject").security.push({ oauth2: [] }));
    expect(await verdictsOf(upstream(), contract)).toEqual(new Set(["info"]));
  });
});

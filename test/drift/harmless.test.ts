import fc from "fast-check";
import { expect, it } from "vitest";
import { checkContract } from "../../src/drift/index.ts";
import { allRoutes } from "../../src/operations/index.ts";
import { answerOf, corrected, edited, upstream } from "./contracts.ts";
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

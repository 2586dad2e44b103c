import { Vercel } from "@vercel/sdk";
import { expect, test } from "vitest";
import { catalog, createClient } from "../../src/index.ts";
import { mountFake } from "../support/contract.ts";
import { ids, intents, seed } from "./intents.ts";

/** Runs one call on a freshly seeded fake. Every fake makes the same ids, so two runs can be compared. */
async function run(call) {
  const fake = mountFake({ teamId: ids.teamId, ownClient: false });
  seed(fake);
  return { result: await call(fake.token), requests: fake.requests };
}

const onTheWire = ({ method, path, query, body, token }) => ({ method, path, query, body, token });

test("the intents cover the whole catalog", () => {
  expect(new Set(intents.map(({ tool }) => tool))).toEqual(new Set(catalog.map(({ name }) => name)));
});

test.each(intents)("$tool: the official SDK accepts the fake's answer (%#)", async ({ official, answer }) => {
  const { result, requests } = await run((bearerToken) => official(new Vercel({ bearerToken })));
  expect(requests).toMatchObject([{ applied: true }]);
  expect({ result }).toMatchObject({ result: answer });
});

test.each(intents)(
  "$tool: we send what the official SDK sends (%#)",
  async ({ tool, ours, official, unaskedQuery }) => {
    const [theirs] = (await run((bearerToken) => official(new Vercel({ bearerToken })))).requests;
    if (theirs.operation === "createDeployment") {
      theirs.body.meta = { guardCallId: expect.stringMatching(/^call_/) };
      // The official SDK cannot ask for the cache, as Vercel's CLI can.
      theirs.query.withCache = "1";
    }
    const { requests } = await run((token) => createClient({ token, teamId: ids.teamId }).invoke(tool, ours));
    // Ours makes ownership reads as well, which the official SDK has no counterpart for.
    const sent = requests.filter(
      ({ operation, method }) => operation === theirs.operation || method !== "GET",
    );
    expect(
      sent.map((request) => onTheWire({ ...request, query: { ...unaskedQuery, ...request.query } })),
    ).toEqual([onTheWire(theirs)]);
  },
);

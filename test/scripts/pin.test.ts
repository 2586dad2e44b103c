import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { serveFake } from "../../src/cli/support/serve-fake.ts";
import { copyCheckout } from "./checkout.ts";

const pinned = JSON.parse(readFileSync("openapi/vercel.json", "utf8"));
const upstream = () => JSON.parse(readFileSync("openapi/upstream.json", "utf8"));
const createBody = (contract) =>
  contract.paths["/v11/projects"].post.requestBody.content["application/json"].schema;

test("a pin from a URL records its source and hash, and keeps the structure of our routes alone", async () => {
  const contract = upstream();
  contract.paths["/v1/other"] = { get: { operationId: "other", responses: {} } };
  contract.paths["/v11/projects"].post.summary = "Their prose";
  Object.assign(createBody(contract).properties, {
    description: { type: "string", description: "Their prose", example: "Their prose" },
  });
  const text = JSON.stringify(contract);
  const { baseUrl, close } = await serveFake({ fetch: async () => new Response(text) });
  onTestFinished(close);

  const { script, read } = copyCheckout();
  expect((await script("pin", baseUrl)).code).toBe(0);
  const sha256 = createHash("sha256").update(text).digest("hex");
  expect(JSON.parse(read("openapi/pin.json"))).toMatchObject({
    source: baseUrl,
    sha256,
    license: "Apache-2.0",
  });
  // So the committed contract is the recorded one plus the overlay, with no edit by hand.
  createBody(pinned).properties.description = { type: "string" };
  expect(JSON.parse(read("openapi/vercel.json"))).toEqual(pinned);
});

test.each([
  [
    "a contract that has caught up",
    () => pinned,
    /Add the count of hidden production variables[\s\S]*Add the newer frameworks/,
  ],
  [
    "a keyword that the generator has not met",
    (it) => void Object.assign(createBody(it), { if: {} }),
    /keyword "if"/,
  ],
  ["a missing route", (it) => void delete it.paths["/v11/projects"], /no operation "createProject"/],
  ["a file that is no contract", () => ({ name: "x" }), /not an OpenAPI/],
])("%s is named, and nothing is written", async (_name, change, message) => {
  const { script, read, write } = copyCheckout();
  const contract = upstream();
  write("contract.json", JSON.stringify(change(contract) ?? contract));
  expect(await script("pin", "contract.json")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
  expect(read("openapi/pin.json")).toBe(readFileSync("openapi/pin.json", "utf8"));
});

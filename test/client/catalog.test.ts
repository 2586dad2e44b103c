import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { catalog } from "../../src/index.ts";
import { quickWorld, world } from "../support/world.ts";

const ajv = new Ajv({ strict: true });

test("the catalog is 17 tools as plain JSON, and the client has nothing else", () => {
  const { vercel } = quickWorld();
  expect(JSON.parse(JSON.stringify(catalog))).toEqual(catalog);
  expect(new Set(catalog.map(({ hash }) => hash)).size).toBe(17);
  expect(Object.keys(vercel)).toHaveLength(17 + ["invoke", "probe", "tools"].length);
});

describe.each(catalog)("$name", ({ name, risk, inputSchema, outputSchema }) => {
  test("works as a method, fits its schemas, and names the team in each request", async () => {
    const { vercel, fake, calls } = world();
    const { [name.slice(7).replace(/_(.)/g, (_, letter) => letter.toUpperCase())]: unbound } = vercel;
    const result = await unbound(calls[name]);
    expect(ajv.validate(inputSchema, calls[name]), ajv.errorsText()).toBe(true);
    expect(ajv.validate({ ...outputSchema, additionalProperties: false }, result), ajv.errorsText()).toBe(
      true,
    );
    expect(new Set(fake.requests.map(({ query }) => query.teamId))).toEqual(new Set([fake.teamId]));
  });

  const limit = risk === "read" ? 1 : 2;
  test(`takes ${limit} round trips`, async () => {
    const { connect, fake, calls, preview } = quickWorld();
    let trips = 0;
    let trip: Promise<unknown> | undefined;
    // Requests that start before an answer is released travel together.
    async function fetch(url, init) {
      trip ??= new Promise((release) => setTimeout(release)).then(() => {
        trips++;
        trip = undefined;
      });
      await trip;
      return fake.fetch(url, init);
    }
    const redeploy = { projectId: "web", deploymentId: preview.id };
    await connect({ fetch }).invoke(name, name === "vercel_create_deployment" ? redeploy : calls[name]);
    expect(trips).toBe(limit);
  });
});

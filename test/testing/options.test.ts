import { expect, test } from "vitest";
import { createFakeVercel } from "../../src/testing/index.ts";

test.each([
  [{ teamID: "team_a" }, "no option teamID. It has token, teamId,"],
  [{ constructor: 1 }, "no option constructor"],
  [{ token: "" }, "token must be text"],
  [{ buildPace: "fast" }, "buildPace must be one of per-read, instant, hold"],
  [{ variableWriteMs: Number.NaN }, "variableWriteMs must be a number"],
  [{ logRequests: "false" }, "logRequests must be true or false"],
  [{ onRequest: true }, "onRequest must be a function"],
  [{ rateLimits: [] }, "rateLimits must be true, false or an object"],
  [{ rateLimits: { variableWrites: 1 } }, "no option rateLimits.variableWrites"],
  [{ rateLimits: { windowMs: -1 } }, "rateLimits.windowMs must be a number"],
  [null, "must be an object"],
])("the fake refuses the options %j", (options, message) => {
  expect(() => createFakeVercel(options)).toThrow(message);
});

test("its setters check the same way, and undefined counts as left out", () => {
  const fake = createFakeVercel({ token: undefined, rateLimits: { windowMs: undefined } });
  expect(() => fake.setBuildPace("fast")).toThrow("buildPace must be one of");
  expect(() => fake.setRateLimits({ reads: 1 })).toThrow("no option rateLimits.reads");
});

test("a project cannot be seeded with a framework or Node version that Vercel would refuse", () => {
  const fake = createFakeVercel();
  expect(() => fake.addProject({ name: "web", framework: "next" })).toThrow(/`framework`.*nextjs/);
  expect(() => fake.addProject({ name: "web", nodeVersion: "22" })).toThrow(/`nodeVersion`.*22\.x/);
  expect(fake.projects).toEqual([]);
});

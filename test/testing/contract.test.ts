import { expect, test } from "vitest";
import { knownKeys } from "../../src/testing/known-keys.ts";
import { routes } from "../../src/testing/routes.ts";
import { answerViolations, mountFake, pinnedOperations, requestViolations } from "../support/contract.ts";
import { sender } from "./send.ts";

test("the fake serves every pinned route", () => {
  expect(routes.map(({ operation }) => operation)).toEqual(
    expect.arrayContaining([...pinnedOperations.keys()]),
  );
});

test("the fake accepts the keys that the contract does", () => {
  const bodyOf = (id) => pinnedOperations.get(id).requestBody.content["application/json"].schema;
  for (const [name, keys] of Object.entries(knownKeys)) {
    const schema = name === "projectSettings" ? bodyOf("createDeployment").properties[name] : bodyOf(name);
    expect(keys.toSorted(), name).toEqual(Object.keys(schema.properties).sort());
  }
});

test.each([
  [{ operation: undefined }, "no such route"],
  [{ params: {} }, "path/idOrName is missing"],
  [{ query: { surprise: "1" } }, "query/surprise"],
  [{ body: undefined }, "body is missing"],
  [{ body: { buildCommand: 1 } }, "body/buildCommand"],
  [{ operation: "getProject" }, "body is not in the contract"],
  [{ operation: "getDeployments", query: { limit: "many" }, body: undefined }, "query/limit"],
])("the checker finds the fault in a request with %j", (changes, problem) => {
  const request = { operation: "updateProject", params: { idOrName: "web" }, query: {}, body: {} };
  expect(requestViolations(request)).toEqual([]);
  expect(requestViolations({ ...request, ...changes })).toEqual([expect.stringContaining(problem)]);
});

test("the checker finds faults in an answer, in fields that the client never reads too", async () => {
  const fake = mountFake();
  fake.addProject({ name: "web" });
  const { body } = await sender(fake)("GET /v9/projects/web");
  const check = (status, answer) => answerViolations("getProject", { status, body: answer }).join();
  expect(check(200, body)).toBe("");
  expect(check(200, { ...body, resourceConfig: {} })).toContain("functionDefaultRegions");
  expect(check(202, body)).toContain("status 202");
  expect(check(404, { error: 1 })).toContain("answer/error");
});

test.fails("a mounted fake fails the test that breaks the contract", async () => {
  await sender(mountFake())("GET /v10/projects?surprise=1");
});

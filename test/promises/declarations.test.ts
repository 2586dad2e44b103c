import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalog } from "../../src/index.ts";
import { operations } from "../../src/operations/index.ts";
import { redact } from "../../src/operations/operation.ts";
import { undeclaredKeys } from "../support/contract.ts";

test.for(catalog)("each argument of $name has a role", ({ name, inputSchema }) => {
  const { roles } = operations.find((operation) => operation.name === name);
  expect(Object.keys(roles).sort()).toEqual(Object.keys(inputSchema.properties).sort());
});

test("an argument without one would be hidden", () => {
  expect(redact({ roles: { a: "option" } }, { a: 1, b: "unplanned" })).toEqual({ a: 1, b: "[redacted]" });
});

test("the client, the gateway and the MCP server name no tool, but for the observer, which calls four", () => {
  const files = readdirSync("src", { recursive: true }).filter((path) =>
    /^(client|gateway|mcp)\b.*\.ts$/.test(path),
  );
  expect(files.length).toBeGreaterThan(30);
  const naming = [...files, "cli/commands/call.ts"].filter((path) =>
    catalog.some(({ name }) => readFileSync(`src/${path}`, "utf8").includes(name)),
  );
  // The table of released hashes is data by tool, and decides nothing by a name.
  expect(naming).toEqual(["client/released-hashes.ts"]);
});

// Every test's fake runs this check on every request.
test("a key on the wire that the route does not declare is noticed, at any depth", () => {
  const body = { name: "web", alias: [], files: [{ file: "a", data: "", owner: 1 }] };
  expect(
    undeclaredKeys({ operation: "createDeployment", query: { teamId: "team_1", slug: "a" }, body }),
  ).toEqual(
    ["query.slug", "body.alias", "body.files[].owner"].map((key) => `${key} is not in the route's sends`),
  );
});

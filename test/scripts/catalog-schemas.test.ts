import { expect, test } from "vitest";
import * as z from "zod/mini";
import { readPinnedContract } from "../../scripts/contract/document.ts";
import { catalogModule } from "../../scripts/generate/catalog.ts";
import { getProject } from "../../src/operations/projects/operations.ts";

const contract = readPinnedContract();
const generateWith = (field) => () =>
  catalogModule([{ ...getProject, input: () => z.strictObject({ field }) }], contract);

test("a schema that the catalog shows as zod does is generated", () => {
  expect(generateWith(z.array(z.nullable(z.int().check(z.gte(1)))))()).toContain(getProject.name);
});

test.for([
  ["a kind", z.tuple([z.string()])],
  ["a check", z.number().check(z.multipleOf(5))],
  ["an exclusive bound", z.number().check(z.gt(0))],
])("%s that the catalog would show wrongly stops the generator", ([, field]) => {
  expect(generateWith(field)).toThrow("to-json-schema.ts");
});

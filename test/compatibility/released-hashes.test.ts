// Holds the hand-kept table of released hashes to the catalogs that the releases themselves wrote.
import { describe, expect, test } from "vitest";
import { RELEASED_HASHES } from "../../src/client/released-hashes.ts";
import { catalog, createClient } from "../../src/index.ts";
import { releases } from "./releases.ts";
import { ACCOUNT } from "./scenario.js";

const TABLE = "src/client/released-hashes.ts";

/** Every field of a schema, by a path as the table spells one. */
function fieldsOf(schema, prefix = "") {
  const inner = [schema.items ?? [], schema.anyOf ?? []].flat().flatMap((it) => fieldsOf(it, prefix));
  const own = Object.entries(schema.properties ?? {}).flatMap(([key, field]) => [
    { path: prefix + key, parent: prefix.slice(0, -1), field, isRequired: !!schema.required?.includes(key) },
    ...fieldsOf(field, `${prefix}${key}.`),
  ]);
  return [...inner, ...own];
}

const pathsOf = (fields) => fields.map(({ path }) => path);

/** The outermost fields that `schema` has and `earlier` lacks. */
function gained(schema, earlier) {
  const known = ["", ...pathsOf(fieldsOf(earlier))];
  return fieldsOf(schema).filter(({ path, parent }) => !known.includes(path) && known.includes(parent));
}

const defaultsOf = (schema) =>
  Object.fromEntries(
    fieldsOf(schema).flatMap(({ path, field }) => ("default" in field ? [[path, field.default]] : [])),
  );

test("the table has exactly the hashes of the releases, oldest first", () => {
  for (const { name } of catalog) {
    const released = releases.map(({ catalog: saved }) => saved.find((it) => it.name === name).hash);
    const listed = RELEASED_HASHES[name].map(([hash]) => hash);
    expect(listed, `The hashes of ${name} in ${TABLE}`).toEqual([...new Set(released)]);
  }
});

describe.each(releases)("under the hashes of $version", ({ version, catalog: saved }) => {
  const { tools } = createClient({ ...ACCOUNT, reviewed: saved });

  describe.each(saved)("$name", (then) => {
    const { name } = then;
    const [served, today] = [tools, catalog].map((entries) => entries.find((it) => it.name === name));

    test("keeps its risk and its scopes", () => {
      const why = `A review from ${version} would grant ${name} with a risk or scopes that nobody reviewed`;
      expect([served.risk, served.scopes.toSorted()], why).toEqual([then.risk, then.scopes.toSorted()]);
    });

    test("takes the arguments that it had, and no others", () => {
      const add = `${name} gained these arguments after ${version}. Add them to its last row in ${TABLE}`;
      expect(pathsOf(gained(served.inputSchema, then.inputSchema)), add).toEqual([]);
      const restore = `${name} had these arguments in ${version}, so it must keep them, and ${TABLE} must not hide them`;
      expect(pathsOf(gained(then.inputSchema, served.inputSchema)), restore).toEqual([]);
    });

    test("reads a call of that release as it did", () => {
      const required = gained(today.inputSchema, then.inputSchema).filter(({ isRequired }) => isRequired);
      expect(pathsOf(required), `A new argument of ${name} must be optional`).toEqual([]);
      const why = `Stored fingerprints cover the defaults of ${name}, so none may come, go or change`;
      expect(defaultsOf(today.inputSchema), why).toEqual(defaultsOf(then.inputSchema));
    });

    test("can replay a result of that release", () => {
      const alwaysStored = new Set(pathsOf(fieldsOf(then.outputSchema).filter((it) => it.isRequired)));
      const mayBeMissing = fieldsOf(today.outputSchema).filter(
        ({ path, parent }) => !alwaysStored.has(path) && (!parent || alwaysStored.has(parent)),
      );
      const notNullable = mayBeMissing.filter(
        ({ field }) => !field.anyOf?.some(({ type }) => type === "null"),
      );
      // Only a mutation's result is stored.
      const why = `A result that ${version} stored may lack these fields of ${name}, so make them nullable`;
      expect(today.risk === "read" ? [] : pathsOf(notNullable), why).toEqual([]);
    });
  });
});

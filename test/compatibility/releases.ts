import { readdirSync, readFileSync } from "node:fs";

const FIXTURES = new URL("fixtures/", import.meta.url);

/** What each release left behind, as `write-fixtures.js` saved it. */
export const releases = readdirSync(FIXTURES).map((version) => {
  const file = (name) => new URL(`${version}/${name}`, FIXTURES);
  const read = (name) => readFileSync(file(name), "utf8");
  return {
    version,
    catalog: JSON.parse(read("catalog.json")),
    facts: JSON.parse(read("facts.json")),
    store: file("store.db"),
    file,
  };
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sourcesOf } from "./sources.ts";

const notice = readFileSync("NOTICE", "utf8");

/** The folder of each package that has code or types in the build. */
const inlined = new Set(
  readdirSync("dist")
    .flatMap((file) => sourcesOf(join("dist", file)))
    .flatMap((source) => source.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
);

test("the inlined packages are found, and NOTICE is published with them", () => {
  expect([...inlined]).toEqual(
    expect.arrayContaining(["node_modules/zod", "node_modules/@hono/node-server"]),
  );
  expect(JSON.parse(readFileSync("package.json", "utf8")).files).toContain("NOTICE");
});

test.for([...inlined])("NOTICE credits %s", (folder) => {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((it) => /^licen[cs]e/i.test(it));
  const terms = readFileSync(join(folder, file), "utf8");
  const copyrights = terms.match(/^Copyright .*\S/gm);
  const words = (text) => text.trim().split(/,?\s+/).join(" ");

  expect(words(notice).split(" ")).toContain(name);
  expect(copyrights).not.toBeNull();
  // The terms of the MIT licence are those of our own LICENSE. Any other must be quoted whole.
  for (const part of license === "MIT" ? copyrights : [terms]) expect(words(notice)).toContain(words(part));
});

import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { checkCatalog } from "../../src/drift/index.ts";
import { catalog } from "../../src/index.ts";
import { failure, quickWorld } from "../support/world.ts";

const CLEAN = { ok: true, findings: [] };
const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

function savedWith(edit) {
  const saved = JSON.parse(JSON.stringify(catalog));
  edit(
    saved.find(({ name }) => name === "vercel_list_domains"),
    saved,
  );
  return saved;
}

it.each([
  ["the catalog", () => savedWith(() => {})],
  ["the lock", () => readJson("../../openapi/catalog.lock.json")],
  ["names and hashes alone", () => catalog.map(({ name, hash }) => ({ name, hash }))],
])("takes %s as a review, and so does the client", (_, read) => {
  expect(checkCatalog(read())).toEqual(CLEAN);
  expect(quickWorld({ reviewed: read() }).vercel.tools).toHaveLength(17);
});

it("reads a review that 0.1.0 saved", () => {
  const saved = readJson("fixtures/tools-0.1.0.json");
  const names = saved.map(({ name }) => name);
  const findings = checkCatalog(saved).findings.filter(({ tools }) => names.includes(tools[0]));
  // One of its two tools has gained since, and the other is as it was.
  expect(new Set(findings.map(({ tools, verdict }) => `${verdict} ${tools}`))).toEqual(
    new Set(["review vercel_list_domains"]),
  );
  expect(quickWorld({ reviewed: saved }).vercel.tools.map(({ name }) => name)).toEqual(names);
});

it("ignores prose and order", () => {
  const saved = savedWith((tool, all) => {
    Object.assign(tool, { title: "Old", description: "Old" });
    Object.assign(tool.inputSchema.properties.limit, { description: "Old", examples: [1] });
    tool.outputSchema.required.reverse();
    tool.outputSchema.properties.nextCursor.anyOf.reverse();
    all.reverse();
  });
  expect(checkCatalog(saved)).toEqual(CLEAN);
});

it.each([
  ["risk", "write", "read", (tool) => Object.assign(tool, { risk: "write" })],
  ["scopes", "a, read:project", "read:project", (tool) => tool.scopes.push("a")],
  [
    "routes",
    "GET /v1",
    "GET /v6/domains/{}/config, GET /v9/projects/{}, GET /v9/projects/{}/domains, GET /v9/projects/{}/domains/{}",
    (tool) => Object.assign(tool, { routes: ["GET /v1"] }),
  ],
  ["input.cursor", "absent", "optional string", (tool) => delete tool.inputSchema.properties.cursor],
  ["input.cursor", "required string", "optional string", (tool) => tool.inputSchema.required.push("cursor")],
  [
    "output.domains[].description",
    "optional string",
    "absent",
    (tool) =>
      Object.assign(tool.outputSchema.properties.domains.items.properties, {
        description: { type: "string" },
      }),
  ],
  ["hash", "v0:old", expect.stringMatching(/^v1:/), (tool) => Object.assign(tool, { hash: "v0:old" })],
])("reports a change to %s from %s", (field, before, after, edit) => {
  expect(checkCatalog(savedWith(edit))).toMatchObject({
    ok: false,
    findings: [{ verdict: "breaking", tools: ["vercel_list_domains"], field, before, after }],
  });
});

it("reports a tool that came and one that went, and the client withholds the new one", async () => {
  const saved = savedWith((tool) => Object.assign(tool, { name: "vercel_old" }));
  expect(checkCatalog(saved).findings).toMatchObject([
    { verdict: "breaking", tools: ["vercel_old"], change: "The tool went." },
    { verdict: "review", tools: ["vercel_list_domains"], change: "The tool is new." },
  ]);
  const { vercel } = quickWorld({ reviewed: saved });
  expect((await failure(vercel.listDomains({ projectId: "web" }))).code).toBe("vercel_tool_quarantined");
});

it.each([
  [undefined, "not an array"],
  [{ tools: [] }, "not an array"],
  [[{ name: "a" }], "entry 1 lacks"],
  [[catalog[0], catalog[0]], "entry 2 repeats"],
])("refuses what is not a catalog (%#)", (saved, cause) => {
  expect(() => checkCatalog(saved)).toThrow(cause);
});

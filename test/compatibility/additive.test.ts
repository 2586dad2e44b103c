// The build's rule for what a released tool may become, tried on made-up releases.
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { readPinnedContract } from "../../scripts/contract/document.ts";
import { earlierRevisions, releasedTool } from "../../scripts/generate/revisions.ts";
import { listDomainsRoute } from "../../src/operations/domains/routes.ts";
import { getProject } from "../../src/operations/projects/operations.ts";

const contract = readPinnedContract();
const [text, maybeText] = [z.string(), z.optional(z.string())];
const toolWith = ({ input = {}, output = {}, row = {}, ...parts } = {}) => ({
  ...getProject,
  input: () => z.strictObject({ id: text, kind: maybeText, ...input }),
  output: () => z.object({ rows: z.array(z.object({ id: text, ...row })), ...output }),
  ...parts,
});
const release = (version, tool) => ({ version, tools: [releasedTool(tool, contract)] });
const since = (tool, releases = [release("1.0.0", toolWith())]) =>
  earlierRevisions([tool], contract, releases)[tool.name];
const routes = [...getProject.routes, listDomainsRoute];

test("new prose is no new revision", () => {
  expect(since(toolWith({ description: "Other words." }))).toBeUndefined();
});

test("each kind of addition is accepted, and recorded", () => {
  const grown = toolWith({
    input: { id: maybeText, domain: maybeText, options: z.optional(z.strictObject({ needed: text })) },
    row: { note: maybeText },
    routes,
    routesByArgument: { domain: [listDomainsRoute] },
  });
  expect(since(grown)).toEqual([
    {
      release: "1.0.0",
      hash: release("1.0.0", toolWith()).tools[0].hash,
      laterArguments: ["domain", "options"],
      requiredArguments: ["id"],
      laterFields: ["rows.note"],
      laterRoutes: ["GET /v9/projects/{}/domains"],
    },
  ]);
});

test("each released revision is kept once, oldest first", () => {
  const second = toolWith({ row: { a: maybeText } });
  const releases = [release("1.0.0", toolWith()), release("1.0.1", toolWith()), release("1.1.0", second)];
  expect(since(toolWith({ row: { a: maybeText, b: maybeText } }), releases)).toMatchObject([
    { release: "1.0.0", laterFields: ["rows.a", "rows.b"] },
    { release: "1.1.0", laterFields: ["rows.b"] },
  ]);
});

test.for([
  [{ risk: "write" }, "risk read → write"],
  [{ scopes: ["read-write:project"] }, "scopes read:project → read-write:project"],
  [{ input: { more: text } }, "the new argument more is required"],
  [{ input: { more: z._default(text, "a") } }, "the new argument more has a default"],
  [{ input: { kind: text } }, "input.kind optional string → required string"],
  [{ input: { id: text.check(z.maxLength(5)) } }, "input.id required string → required string (maxLength 5)"],
  [{ row: { more: text } }, "the new result field rows.more is not optional"],
  [{ row: { id: z.number() } }, "output.rows[].id required string → required number"],
  [{ output: { rows: z.array(z.object({})) } }, "output.rows[].id required string → absent"],
  [{ routes: [] }, "routes GET /v9/projects/{} → "],
  [{ routes }, "the new route GET /v9/projects/{}/domains"],
  [{ routes, routesByArgument: { kind: [listDomainsRoute] } }, "the new route GET /v9/projects/{}/domains"],
  [{ name: "vercel_other" }, "the tool is gone"],
])("a change that is no addition stops the build: $1", ([change, cause]) => {
  expect(() => since(toolWith(change))).toThrow(cause);
});

test("so does a recorded catalog that was edited to fit", () => {
  const edited = release("1.0.0", toolWith());
  edited.tools[0].risk = "write";
  expect(() => since(toolWith({ risk: "write" }), [edited])).toThrow("hash v1:");
});

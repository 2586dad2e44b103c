import fc from "fast-check";
import { expect, test } from "vitest";
import { operations } from "../../src/operations/index.ts";
import { requestViolations } from "../support/contract.ts";
import { quickWorld } from "../support/world.ts";

const PIECES = [
  ...[
    "..",
    ".",
    "/",
    "\\",
    "%2e",
    "%2F",
    "?",
    "#",
    "&",
    "=",
    ";",
    "@",
    ":",
    " ",
    "\t",
    "\n",
    "\0",
    "\ud800",
    "。",
    "．",
  ],
  ...[
    "teamId=team_other",
    "slug=other",
    "url=a.vercel.app",
    "{id}",
    "$&",
    "web",
    "env",
    "https://",
    "example.com",
    "1",
  ],
];
const text = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join("")),
  fc.string({ unit: "binary" }),
);

test.each(operations)("no argument string leads $name to another route or team", async ({ name, routes }) => {
  const { inputSchema } = quickWorld().vercel.tools.find((tool) => tool.name === name);
  const fields = Object.keys(inputSchema.properties).filter(
    (key) => inputSchema.properties[key].type === "string",
  );
  const property = fc.asyncProperty(fc.constantFrom(...fields), text, async (field, value) => {
    const { vercel, fake, calls } = quickWorld();
    const ending = await vercel.invoke(name, { ...calls[name], [field]: value }).catch((error) => error);
    // A failure of our own making would have no status.
    if (ending.code === "vercel_request_failed") expect(ending.status).toBe(400);
    for (const request of fake.requests) {
      expect(routes.map(({ id }) => id)).toContain(request.operation);
      expect(request.query.teamId).toBe(fake.teamId);
      expect(Object.keys(request.query).filter((key) => ["slug", "url"].includes(key))).toEqual([]);
      expect(requestViolations(request)).toEqual([]);
    }
  });
  const examples = fields.flatMap((field) =>
    ["..", ".", "%2e%2e", "a&teamId=team_other"].map((value) => [field, value]),
  );
  await fc.assert(property, { numRuns: 80, examples });
});

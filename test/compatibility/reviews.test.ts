import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { canonical } from "../../scripts/generate/catalog.ts";
import { readReleases } from "../../scripts/generate/revisions.ts";
import { checkCatalog } from "../../src/drift/index.ts";
import { catalog, createClient, waitForDeployment } from "../../src/index.ts";
import { runCommand, tempFolder } from "../support/command.ts";
import { checkedFake } from "../support/contract.ts";
import { failure } from "../support/world.ts";
import { releases } from "./releases.ts";
import { ACCOUNT, CALLS, furnish, observe } from "./scenario.js";

const reviewedPart = ({ name, risk, scopes, annotations, hash, inputSchema, outputSchema }) => ({
  name,
  risk,
  scopes,
  annotations,
  hash,
  inputSchema: canonical(inputSchema),
  outputSchema: canonical(outputSchema),
});

function clientWith(reviewed) {
  const fake = furnish(checkedFake(ACCOUNT));
  return { fake, vercel: createClient({ ...ACCOUNT, fetch: fake.fetch, ...(reviewed && { reviewed }) }) };
}

test("this version and every earlier one have a recorded catalog and fixtures", () => {
  const recorded = readReleases().map(({ version }) => version);
  expect(recorded).toContain(manifest.version);
  expect(releases.map(({ version }) => version).sort()).toEqual(recorded.toSorted());
});

describe.each(releases)("a review saved with $version", ({ version, catalog: saved, facts }) => {
  test("is the catalog that the build holds changes to", () => {
    expect(readReleases().find((release) => release.version === version).tools).toMatchObject(saved);
  });

  test("gets all 17 tools, each exactly as it was", () => {
    const { tools } = clientWith(saved).vercel;
    expect(tools).toHaveLength(17);
    expect(tools.map(reviewedPart)).toEqual(saved.map(reviewedPart));
    expect(tools.every(({ outputSchema }) => Object.isFrozen(outputSchema.properties))).toBe(true);
  });

  test.for(CALLS.map((call, index) => [call[0], index]))(
    "%s uses the same routes, sends the same mutation and gives the same fields (%i)",
    async ([, index]) => {
      const { fake, vercel } = clientWith(saved);
      const seen = await observe(fake, vercel.invoke, CALLS[index]);
      // Each deployment carries a random id.
      const withoutIds = (json) => JSON.parse(JSON.stringify(json).replace(/call_[\da-f]{32}/g, "call"));
      expect(withoutIds(seen)).toEqual(withoutIds(facts.calls[index]));
    },
  );

  test("breaks nowhere, whether it was saved whole or as names and hashes", () => {
    for (const review of [saved, saved.map(({ name, hash }) => ({ name, hash }))]) {
      const { ok, findings } = checkCatalog(review, { failOn: "breaking" });
      expect(ok).toBe(true);
      const gained = catalog.filter(({ hash }) => !saved.some((it) => it.hash === hash));
      expect([...new Set(findings.flatMap(({ tools }) => tools))]).toEqual(gained.map(({ name }) => name));
    }
  });
});

describe("what was added after 0.1.0", () => {
  const [{ catalog: saved }] = releases;

  test("is listed for review, and the command exits 1 unless only breaking changes count", async () => {
    expect(checkCatalog(saved).findings).toContainEqual(
      expect.objectContaining({
        verdict: "review",
        tools: ["vercel_get_deployment"],
        field: "output.errorMessage",
        before: "absent",
      }),
    );
    const cwd = tempFolder({ "tools.json": JSON.stringify(saved) });
    const drift = async (...flags) =>
      (await runCommand(["drift", "--catalog", "tools.json", ...flags], { cwd })).code;
    expect([await drift(), await drift("--fail-on", "breaking")]).toEqual([1, 0]);
  });

  test("does not excuse a saved schema that was edited", () => {
    const edited = structuredClone(saved);
    delete edited.find(({ name }) => name === "vercel_get_deployment").outputSchema.properties.url;
    expect(checkCatalog(edited).findings[0]).toMatchObject({ verdict: "breaking", field: "output.url" });
  });

  test.for([
    ["today's tools", undefined, 'failed (ERROR) at the step buildStep: Command "make" exited with 2.'],
    ["0.1.0's", saved, "failed (ERROR): BUILD_UTILS_SPAWN_1."],
  ])("a wait with %s gives the best reason that they show", async ([, reviewed, reason]) => {
    const { fake, vercel } = clientWith(reviewed);
    const details = {
      reason: 'Command "make" exited with 2',
      errorCode: "BUILD_UTILS_SPAWN_1",
      errorStep: "buildStep",
    };
    fake.setDeploymentState("dpl_preview", "ERROR", details);
    expect(await failure(waitForDeployment(vercel, { deploymentId: "dpl_preview" }))).toMatchObject({
      message: expect.stringContaining(reason),
      providerCode: "BUILD_UTILS_SPAWN_1",
    });
  });

  test("a hash that no release had, or two hashes for one tool, still withhold the tool", () => {
    const [name, others] = [
      "vercel_get_deployment",
      saved.filter((it) => it.name !== "vercel_get_deployment"),
    ];
    const both = [saved, catalog].map((tools) => tools.find((it) => it.name === name));
    for (const entries of [[{ name, hash: "v1:unknown" }], both])
      expect(clientWith([...others, ...entries]).vercel.tools.map((it) => it.name)).not.toContain(name);
  });
});

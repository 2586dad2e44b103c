import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { checkCatalog } from "../../src/drift/index.ts";
import { catalog, createClient, waitForDeployment } from "../../src/index.ts";
import { runCommand, tempFolder } from "../support/command.ts";
import { checkedFake } from "../support/contract.ts";
import { failure } from "../support/world.ts";
import { releases } from "./releases.ts";
import { ACCOUNT, CALLS, furnish, observe } from "./scenario.js";

function clientWith(reviewed) {
  const fake = furnish(checkedFake(ACCOUNT));
  return { fake, vercel: createClient({ ...ACCOUNT, fetch: fake.fetch, ...(reviewed && { reviewed }) }) };
}

test("this version has fixtures", () => {
  expect(releases.map(({ version }) => version)).toContain(manifest.version);
});

describe.each(releases)("a review saved with $version", ({ catalog: saved }) => {
  test("gets all 17 tools, under their hashes and with today's results", () => {
    const { tools } = clientWith(saved).vercel;
    expect(tools.map(({ hash }) => hash)).toEqual(saved.map(({ hash }) => hash));
    expect(tools.map((it) => it.outputSchema)).toEqual(catalog.map((it) => it.outputSchema));
    expect(tools.every(({ inputSchema }) => Object.isFrozen(inputSchema.properties))).toBe(true);
  });

  test.for(CALLS.map((call, index) => [call[0], index]))(
    "%s sends and returns what it does without a review (%i)",
    async ([, index]) => {
      async function observeWith(reviewed) {
        const { fake, vercel } = clientWith(reviewed);
        const observed = await observe(fake, vercel.invoke, CALLS[index]);
        // Each deployment carries a random id.
        return JSON.parse(JSON.stringify(observed).replace(/call_[\da-f]{32}/g, "call"));
      }
      expect(await observeWith(saved)).toEqual(await observeWith(undefined));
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

  test("does not excuse a saved risk that was edited", () => {
    const edited = structuredClone(saved);
    edited.find(({ name }) => name === "vercel_create_deployment").risk = "read";
    expect(checkCatalog(edited).findings[0]).toMatchObject({ verdict: "breaking", field: "risk" });
  });

  test("is listed from the table if only names and hashes were saved", () => {
    const { findings } = checkCatalog(saved.map(({ name, hash }) => ({ name, hash })));
    expect(findings).toContainEqual(expect.objectContaining({ verdict: "review", field: "input.logLines" }));
  });

  test("gives a failed wait its reason all the same", async () => {
    const { fake, vercel } = clientWith(saved);
    const details = {
      reason: 'Command "make" exited with 2',
      errorCode: "BUILD_UTILS_SPAWN_1",
      errorStep: "buildStep",
    };
    fake.setDeploymentState("dpl_preview", "ERROR", details);
    expect(await failure(waitForDeployment(vercel, { deploymentId: "dpl_preview" }))).toMatchObject({
      message: expect.stringContaining(details.reason),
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

import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { catalog } from "../../src/index.ts";
import { quickWorld, SECRET } from "../support/world.ts";

const CANARY = "planted-canary";
/** Where answers hold the fields that results list. */
const LISTED =
  /^(projects\.|deployments\.|envs\.|created\.|domains\.)?(id|uid|name|\w+Command|\w+Directory|framework|nodeVersion|projectId|url|inspectorUrl|readyState|state|readyStateReason|target|errorCode|key|type|gitBranch|updatedBy|apexName|redirect|verification\.\w+|link\.(type|org|repo|productionBranch)|alias|creator\.username|meta\.guardCallId|projectSettings\.(\w+Command|\w+Directory|framework|nodeVersion))$|^pagination\.next$/;

/** All that a caller can see of a call. */
async function observe({ connect, calls, events }, tool, options = {}) {
  const asked = [];
  const vercel = connect({ authorize: (call) => asked.push(call) > 0, ...options });
  const ending = await vercel.invoke(tool, calls[tool]).catch((error) => error);
  const seen = [ending, ending.stack, ending.cause, events, asked];
  return inspect(seen, { depth: null, showHidden: true, maxStringLength: null }) + JSON.stringify(seen);
}

/** The answer with the canary as a new key, as a new value and in place of an unlisted text, wherever `choose` says. */
function plant(value, choose, path = "") {
  if (Array.isArray(value)) return value.map((item) => plant(item, choose, path));
  if (typeof value === "string") return !LISTED.test(path) && choose() ? CANARY : value;
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([key, field]) => [
    key,
    plant(field, choose, path ? `${path}.${key}` : key),
  ]);
  return {
    ...Object.fromEntries(fields),
    ...(choose() && { [CANARY]: { [CANARY]: CANARY }, value: CANARY }),
  };
}

describe.each(catalog.map(({ name }) => name))("%s", (tool) => {
  test("shows no canary from an unlisted field or key, nor any secret of the fake's", async () => {
    const choices = fc.array(fc.boolean(), { minLength: 1, maxLength: 23 });
    const property = fc.asyncProperty(choices, fc.boolean(), async (pattern, spareProofs) => {
      const it = quickWorld();
      let turn = 0;
      const choose = () => pattern[turn++ % pattern.length];
      const rewrite = (body) => {
        const planted = plant(body, choose);
        if (spareProofs && body?.accountId) planted.accountId = body.accountId;
        if (spareProofs && body?.ownerId) planted.ownerId = body.ownerId;
        return planted;
      };
      it.fake.injectFault({ rewrite, times: 9 });
      const seen = await observe(it, tool);
      for (const secret of [CANARY, SECRET, it.fake.token, it.fake.secretMarker])
        expect(seen).not.toContain(secret);
    });
    await fc.assert(property, { numRuns: 12, examples: [[[true], true]] });
  });

  test("shows no token or value that a failure echoes", async () => {
    const isVariable = tool.includes("variable");
    const shapes = fc.constantFrom(
      (text) => ({ error: { code: text, message: `Bad ${text}!`, value: text, [text]: 1 } }),
      (text) => ({ err: { code: "bad", message: `${"x ".repeat(195)}${text}` } }),
      (text) => ({ created: [], failed: [{ error: { code: text, message: text, value: text } }] }),
      (text) => `<html>${text}</html>`,
      (text) => `{"id": ${text}`,
    );
    const statuses = fc.constantFrom(200, 302, 400, 402, 403, 409, 429, 500);
    const property = fc.asyncProperty(
      shapes,
      statuses,
      fc.nat(2),
      fc.nat(2),
      async (shape, status, skip, pick) => {
        const it = quickWorld();
        // A variable operation may be told of a value that it never had.
        const unknownValue = isVariable ? `${CANARY}-0` : it.fake.token;
        const secret = [it.fake.token, tool.includes("upsert") ? SECRET : unknownValue, unknownValue][pick];
        it.fake.injectFault({
          status,
          skip,
          body: shape(secret),
          headers: { "x-vercel-id": secret, location: secret },
        });
        expect(await observe(it, tool)).not.toContain(secret.slice(0, 9));
      },
    );
    await fc.assert(property, { numRuns: 30 });
  });

  test("shows nothing of an error that a custom fetch throws", async () => {
    const it = quickWorld();
    const fetch = (_url, init) => Promise.reject(new Error(JSON.stringify(init), { cause: init }));
    const seen = await observe(it, tool, { fetch });
    expect(seen).toContain("vercel_network_error");
    expect(seen).not.toContain(it.fake.token);
  });
});

test("the token is taken out of a listed field, and out of the caller's own arguments", async () => {
  const { vercel, fake, events } = quickWorld();
  const project = await vercel.updateProject({
    projectId: "web",
    settings: { buildCommand: `deploy --token=${fake.token}` },
  });
  expect(project.buildCommand).toBe("deploy --token=[redacted]");
  expect(fake.projects[0].buildCommand).toContain(fake.token);
  const misplaced = await vercel
    .getProject({ projectId: fake.token, [fake.token]: 1 })
    .catch((error) => error);
  expect(inspect([events, misplaced], { depth: null })).not.toContain(fake.token);
});

test("Vercel's words lose what looks like a secret that we were never told", async () => {
  const { vercel, fake } = quickWorld();
  fake.injectFault({
    status: 400,
    body: { error: { message: "Saw Bearer abc.def, vcp_x1 and Zx81kQpLm29sTv04aBcD77." } },
  });
  await expect(vercel.listProjects()).rejects.toMatchObject({
    providerMessage: "Saw [redacted] [redacted] and [redacted].",
  });
});

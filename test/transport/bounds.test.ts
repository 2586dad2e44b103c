import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { createClient } from "../../src/index.ts";
import { createDeploymentRoute } from "../../src/operations/deployments/routes.ts";
import { createProjectRoute } from "../../src/operations/projects/routes.ts";
import { checkBody } from "../../src/transport/route.ts";
import { startFake, tempFolder } from "../support/command.ts";
import { run } from "../support/installed.ts";
import { failure, quickWorld } from "../support/world.ts";

const MIB = 1024 * 1024;

const answeringPost =
  (answer) =>
  async (_url, { method }) =>
    method === "POST" ? answer() : new Response(null, { status: 404 });

test("an endless answer is cut off at 16 MiB while it streams", async () => {
  const cancel = vi.fn();
  let pulled = 0;
  const pull = (stream) => {
    pulled++;
    stream.enqueue(new Uint8Array(MIB));
  };
  const { vercel } = quickWorld({
    fetch: answeringPost(() => new Response(new ReadableStream({ pull, cancel }))),
  });
  expect(await failure(vercel.createProject({ name: "a" }))).toMatchObject({
    code: "vercel_output_limit",
    outcome: "unknown",
  });
  expect(pulled).toBeLessThan(20);
  expect(cancel).toHaveBeenCalledOnce();
});

test("the cap counts bytes, and an answer of exactly that size is read", async () => {
  const body = (extra) => `{"projects":[],"x":"${"é".repeat(8 * MIB - 11)}"}${extra}`;
  const list = (extra) => quickWorld({ fetch: async () => new Response(body(extra)) }).vercel.listProjects();
  expect((await list("")).projects).toEqual([]);
  expect((await failure(list(" "))).code).toBe("vercel_output_limit");
});

test("a character that is split between chunks is read whole", async () => {
  const bytes = new TextEncoder().encode(
    JSON.stringify({ id: "a", name: "a", accountId: "team_1", buildCommand: "é🔑" }),
  );
  const fetch = async () => new Response(ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte))));
  expect(
    (await quickWorld({ fetch, teamId: "team_1" }).vercel.getProject({ projectId: "a" })).buildCommand,
  ).toBe("é🔑");
});

test("a refusal whose body stalls is still a refusal", async () => {
  const fetch = answeringPost(() => new Response(new ReadableStream(), { status: 409 }));
  const error = await failure(quickWorld({ fetch, timeoutMs: 500 }).vercel.createProject({ name: "a" }));
  expect(error).toMatchObject({ code: "vercel_conflict", outcome: "rejected" });
});

test("over real HTTP, a redirect is not followed and a lost connection is unknown", async () => {
  const [{ fake, baseUrl }, elsewhere] = [await startFake(), await startFake()];
  const vercel = createClient({ token: fake.token, teamId: fake.teamId, baseUrl });
  fake.injectFault({
    method: "POST",
    status: 307,
    headers: { location: `${elsewhere.baseUrl}/v11/projects` },
  });
  expect((await failure(vercel.createProject({ name: "a" }))).message).toContain("redirect");
  expect(elsewhere.fake.requests).toEqual([]);
  fake.injectFault({ method: "POST", drop: true, when: "after" });
  expect(await failure(vercel.createProject({ name: "a" }))).toMatchObject({
    code: "vercel_network_error",
    outcome: "unknown",
  });
  expect(fake.projects).toHaveLength(1);
});

test.each(["..", ".", ""])("an id of %j from Vercel does not lead a mutation off its route", async (id) => {
  const { vercel, tamper, calls, mutations } = quickWorld();
  tamper("getProject", (body) => Object.assign(body, { id }));
  expect((await failure(vercel.removeDomain(calls.vercel_remove_domain))).outcome).toBe("not_sent");
  expect(mutations()).toEqual([]);
});

test("the contract's validators check each body, with framework left open", async () => {
  const fetch = vi.fn(async () => Response.json({ id: "prj_a", name: "a", accountId: "team_1" }));
  await quickWorld({ fetch, teamId: "team_1" }).vercel.createProject({
    name: "a",
    settings: { framework: "brand-new" },
  });
  expect(fetch.mock.lastCall[1].body).toBe('{"name":"a","framework":"brand-new"}');
  for (const body of [
    {},
    { name: "a".repeat(101) },
    { name: "a", buildCommand: 5 },
    { name: "a", publicSource: true },
  ]) {
    expect(() => checkBody(createProjectRoute.with({ body }))).toThrow("contract refuses");
  }
  const query = { forceNew: "1", skipAutoDetectionConfirmation: "1" };
  const deploy = (fields) =>
    checkBody(createDeploymentRoute.with({ query, body: { name: "a", project: "prj_a", ...fields } }));
  const labels = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`k${n}`, "v"]));
  deploy({ meta: labels(100) });
  for (const fields of [
    { meta: labels(101) },
    { meta: { long: "a".repeat(65_537) } },
    { public: true },
    { build: { env: {}, other: 1 } },
    { gitSource: { type: "github", repoId: true, ref: "main" } },
  ]) {
    expect(() => deploy(fields)).toThrow("contract refuses");
  }
});

test.for([
  ["three million empty rows", `{"projects":[${"{},".repeat(3e6)}{}]}`, "vercel_output_limit"],
  ["fewer, all faulty", `{"projects":[${"{},".repeat(249_000)}{}]}`, "vercel_invalid_response"],
  ["four million numbers for rows", `{"projects":[${"1,".repeat(4e6)}1]}`, "vercel_invalid_response"],
])("an answer of %s is refused within a heap of 150 MB", async ([, body, code]) => {
  const script = `import { readFileSync } from "node:fs"; import { createClient } from "vercel-guard";
    const fetch = async () => new Response(readFileSync(process.argv[1]));
    await createClient({ token: "t", teamId: "team_1", fetch }).listProjects().catch((error) => console.log(error.code));`;
  const file = join(tempFolder({ "body.json": body }), "body.json");
  const { stdout } = await run(process.execPath, [
    "--max-old-space-size=150",
    "--input-type=module",
    "-e",
    script,
    file,
  ]);
  expect(stdout).toBe(`${code}\n`);
});

test("no request may be served from a framework's cache", async () => {
  const { connect, fake, calls } = quickWorld();
  const fetch = vi.fn(fake.fetch);
  await connect({ fetch }).removeDomain(calls.vercel_remove_domain);
  expect(fetch.mock.calls.map(([, init]) => init.cache)).toEqual(["no-store", "no-store"]);
});

import { expect, test } from "vitest";
import { createClient } from "../../src/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { FILES, failure } from "../support/world.ts";

function setUp() {
  const fake = createFakeVercel();
  const web = fake.addProject({ name: "web", framework: "vite" });
  fake.addDeployment({ projectId: web.id });
  const vercel = createClient({ token: fake.token, teamId: fake.teamId, fetch: fake.fetch });
  return { fake, web, vercel, update: (settings) => vercel.updateProject({ projectId: "web", settings }) };
}

test.each([
  ["framework", "next", "nextjs"],
  ["framework", "Next.js", "nextjs"],
  ["framework", "nuxt", "nuxtjs"],
  ["framework", "svelte-kit", "sveltekit"],
  ["framework", "Astro", "astro"],
  ["nodeVersion", "22", "22.x"],
  ["nodeVersion", "v20", "20.x"],
  ["nodeVersion", "22.12.0", "22.x"],
  ["nodeVersion", "20.18.1", "20.x"],
  ["nodeVersion", "18.20.4", "18.x"],
  ["nodeVersion", ">=24", "24.x"],
])("the %s %j is refused, and the error names %j, which is accepted", async (name, given, nearest) => {
  const { update, web } = setUp();
  const before = structuredClone(web);
  const error = await failure(update({ [name]: given }));

  expect(error).toMatchObject({ status: 400, outcome: "rejected" });
  expect(error.message).toContain(`The nearest valid value is "${nearest}".`);
  expect(web).toEqual(before);
  expect(await update({ [name]: nearest })).toMatchObject({ [name]: nearest });
});

test("a new project and a deployment are refused in the same way", async () => {
  const { vercel, fake } = setUp();
  const settings = { framework: "next" };
  const errors = [
    await failure(vercel.createProject({ name: "docs", settings })),
    await failure(
      vercel.createDeployment({
        projectId: "web",
        files: FILES,
        projectSettings: settings,
        saveSettings: true,
      }),
    ),
  ];
  for (const { message } of errors) expect(message).toContain('The nearest valid value is "nextjs".');
  expect([fake.projects.length, fake.deployments.length]).toEqual([1, 1]);
});

test("a value that is like none gets examples, and no guess", async () => {
  const { message } = await failure(setUp().update({ nodeVersion: "latest" }));
  expect(message).toContain("Valid values include 24.x, 22.x");
});

test("the values come from Vercel's answer, and only those that look like one are repeated", async () => {
  const { update, fake } = setUp();
  const allowed = "Newkit <b>, newkit-2, vite, ";
  const message = `Invalid request: \`framework\` should be equal to one of the allowed values "${allowed}".`;
  fake.injectFault({
    operation: "updateProject",
    status: 400,
    body: { error: { code: "bad_request", message } },
  });
  expect((await failure(update({ framework: "newkit" }))).message).toContain('value is "newkit-2".');
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { describePlan } from "../../src/gateway/index.ts";
import { DEPLOY_TASK, deploy, refused, setUp, variable } from "./setup.ts";

test("a plan says first what it can do, then what each task can touch", async () => {
  const { propose, web, fake } = await setUp();
  const external = [{ provider: "github", action: "open_pull_request", resource: "acme/web" }];
  const tools = ["vercel_delete_environment_variable", "vercel_remove_domain"];
  const text = describePlan(
    await propose(
      { tools, projects: ["web"], variables: ["OLD"], production: true, maxCalls: 2 },
      { external },
    ),
  );
  expect(text.split("\n").slice(0, 4)).toEqual([
    `agent-1 asks for your approval, on the Vercel team ${fake.teamId}.`,
    "This plan CAN CHANGE PRODUCTION.",
    "It can DELETE or cancel things, which cannot be undone.",
    "It has actions outside Vercel. The host enforces those, not vercel-guard.",
  ]);
  for (const line of [
    `Projects:     web (${web.id})`,
    "vercel_remove_domain (DESTRUCTIVE)",
    "Variables:    OLD",
    "Domains:      any in these projects",
    "Production:   YES",
    "Calls:        at most 2",
    "External:     open_pull_request on acme/web at github",
  ]) {
    expect(text).toContain(line);
  }
  expect(describePlan(await propose(DEPLOY_TASK))).toContain("can make changes, but not to production");
  expect(describePlan(await propose({ scopes: ["read:project"] }))).toContain("changes nothing on Vercel");
});

test("a one-call plan shows its arguments, without the secret", async () => {
  const { session } = await setUp();
  const shown = async (call) =>
    describePlan(await session.getPlan((await refused(call, "approval_required")).planId));
  const text = await shown(session.upsertEnvironmentVariable(variable));
  expect(text).toContain('key: "API_KEY"');
  expect(text).not.toContain(variable.secretValue);
  const files = Array.from({ length: 60 }, (_, index) => ({ file: `${index}.txt`, content: "" }));
  expect(await shown(session.createDeployment({ projectId: "web", files }))).toMatch(
    /files \(60\).*59\.txt/s,
  );
});

test("the agent's text stays text: one line, nothing unseen, and nothing lost", async () => {
  const plan = await (await setUp()).propose(DEPLOY_TASK);
  const lineCount = describePlan(plan).split("\n").length;
  const tricks = fc.constantFrom(
    "\n",
    "\r",
    "\x1b[2J",
    "\x9b",
    "\u202e",
    "\u2028",
    "\u200b",
    "\u{e0041}",
    '"',
    "   ",
  );
  fc.assert(
    fc.property(
      fc.string({ unit: fc.oneof(tricks, fc.string({ unit: "binary", maxLength: 3 })) }),
      (intent) => {
        const lines = describePlan({
          ...plan,
          intent,
          tasks: [{ ...plan.tasks[0], description: intent }],
        }).split("\n");
        expect(lines).toHaveLength(lineCount);
        expect(lines.join("")).not.toMatch(/[\p{C}\p{Zl}\p{Zp}]/u);
        const shown = lines.find((line) => line.startsWith("Intent:")).replace(/^Intent: +/, "");
        expect(shown).not.toContain("  ");
        expect(JSON.parse(shown)).toBe(intent);
      },
    ),
  );
});

test("a task shows that it may deploy any code, and a one-call plan shows no more than its call", async () => {
  const { session, propose } = await setUp();
  const text = describePlan(
    await propose({ scopes: ["read-write:deployment"], projects: ["web"], maxCalls: 1 }),
  );
  expect(text).toContain("new ones from any files or Git ref");
  expect(text).toContain("at most 1, not counting reads");
  const { planId } = await refused(session.createDeployment(deploy), "approval_required");
  expect(describePlan(await session.getPlan(planId))).not.toMatch(/\bany\b|reads/);
});

async function filesShown(names) {
  const { session } = await setUp();
  const files = names.map((file) => ({ file, content: "{}" }));
  const { planId } = await refused(
    session.createDeployment({ projectId: "web", files }),
    "approval_required",
  );
  const text = describePlan(await session.getPlan(planId));
  return { text, shown: [...text.matchAll(/"file":"(.*?)"/g)].map(([, name]) => name) };
}

const many = (nameOf) => Array.from({ length: 60 }, (_, index) => nameOf(index));

test("files that steer the build come first, at any depth", async () => {
  const steering = [
    ...["vercel.json", "package.json", "Package.JSON", "pnpm-lock.yaml", "yarn.lock", "bun.lockb"],
    ...[".npmrc", "next.config.mjs", "tsconfig.json", "middleware.ts", "build.sh", "Makefile", "go.mod"],
    ...["requirements.txt", "pyproject.toml", "Gemfile", "turbo.json"],
  ].flatMap((name) => [name, `apps/web/${name}`]);
  const { shown } = await filesShown([...many((index) => `${index}.txt`), ...steering]);
  expect(shown.slice(0, steering.length).sort()).toEqual(steering.sort());
  expect(shown).toHaveLength(60 + steering.length);
});

test("padding the list with such files neither folds nor buries the real one", async () => {
  const { text, shown } = await filesShown([
    ...many((index) => `${index}/package.json`),
    "vercel.json",
    "a.js",
  ]);
  expect([shown.length, shown[0], shown.at(-1)]).toEqual([62, "vercel.json", "a.js"]);
  expect(text).not.toContain("more");
});

test("a task that can create a project shows that it can set build settings", async () => {
  const { propose, session } = await setUp();
  for (const grant of [{ tools: ["vercel_create_project"] }, { scopes: ["read-write:project"] }]) {
    expect(describePlan(await propose({ ...grant, newProjects: ["shop"] }))).toMatch(
      /Settings: +any for a new project, such as the build command/,
    );
  }
  const { planId } = await refused(session.createProject({ name: "shop" }), "approval_required");
  expect(describePlan(await session.getPlan(planId))).not.toContain("Settings:");
});

test("a space that is none, a link and a fence are escaped", async () => {
  const plan = await (await setUp()).propose(DEPLOY_TASK);
  expect(describePlan({ ...plan, intent: "a\u00a0#b [c](d) ``` `e`" })).toContain(
    '"a\\u00a0#b [c]\\u0028d) \\u0060`` `e`"',
  );
});

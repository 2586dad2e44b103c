import { expect, test, vi } from "vitest";
import { runCommand, startCommand, startFake } from "../support/command.ts";

const PR = ["--label", "pr=7"];

async function withPreviews() {
  const { fake, env: settings } = await startFake();
  const env = { ...settings, VERCEL_PROJECT_ID: fake.addProject({ name: "web" }).id };
  fake.addDeployment({ projectId: "web" });
  const meta = { guard_pr: "7", githubCommitRef: "fix" };
  const add = (seed = {}) => fake.addDeployment({ projectId: "web", meta, ...seed }).id;
  const [old, fresh] = [add({ createdAt: Date.now() - 3 * 86_400_000 }), add()];
  const deleted = () =>
    fake.requests.filter((it) => it.method === "DELETE" && it.applied).map(({ params }) => params.id);
  const prune = (...args) => runCommand(["prune", ...args], { env });
  async function answer(text, meanwhile = () => {}) {
    const { child, output, done } = startCommand(["prune", ...PR], { env, terminal: true });
    await vi.waitUntil(() => output.stdout.includes("[y/N]"), 30_000);
    meanwhile();
    child.stdin.write(text);
    return done;
  }
  return { fake, add, old, fresh, deleted, prune, answer };
}

test("a dry run lists the previews, and says which stay and why", async () => {
  const { add, old, fresh, deleted, prune } = await withPreviews();
  const serving = add({ aliases: ["demo.example.com"] });
  const { code, stdout, stderr } = await prune(...PR, "--dry-run", "--yes");
  expect(code).toBe(0);
  expect(stdout).toMatch(new RegExp(`^${old} .* fix  pr=7\n${fresh} .*\n$`));
  expect(stderr).toContain(
    `Keeping ${serving}: it serves demo.example.com.\nDry run: would delete 2 previews`,
  );
  expect(deleted()).toEqual([]);
});

test("--yes deletes what matches every filter", async () => {
  const { old, deleted, prune } = await withPreviews();
  const { code, stdout } = await prune(...PR, "--branch", "fix", "--older-than", "2d", "--yes", "--json");
  expect([code, deleted()]).toEqual([0, [old]]);
  expect(JSON.parse(stdout)).toMatchObject({ dryRun: false, deleted: [{ id: old }], spared: [] });
});

test("on a terminal it shows the list, and Enter deletes nothing", async () => {
  const { old, deleted, answer } = await withPreviews();
  expect(await answer("\n")).toMatchObject({ code: 1, stdout: expect.stringContaining(old) });
  expect(deleted()).toEqual([]);
});

test("yes deletes only what was shown and is still unused", async () => {
  const { fake, add, old, fresh, deleted, answer } = await withPreviews();
  const { code } = await answer("y\n", () => {
    add();
    fake.deployments.find(({ id }) => id === fresh).customAliases = ["demo.example.com"];
  });
  expect([code, deleted()]).toEqual([0, [old]]);
});

test("a failure half way lists what is gone, and exits 3", async () => {
  const { fake, old, prune } = await withPreviews();
  fake.injectFault({ method: "DELETE", skip: 1, status: 403 });
  const { code, stderr } = await prune(...PR, "--yes");
  expect(code).toBe(3);
  expect(stderr).toContain(`Deleted before it stopped:\n${old}`);
});

test.each([
  [PR, "Add --yes"],
  [["--yes"], "Say which previews"],
  [["--yes", "--label", "pr="], "such as pr=7"],
  [["--yes", ...PR, "--label", "pr=8"], "given twice"],
  [["--yes", ...PR, "--branch", ""], "branch"],
  [["--yes", "--older-than", "3m"], "hours, days or weeks"],
])("%j exits 2 before any request", async (args, words) => {
  const { fake, prune } = await withPreviews();
  expect(await prune(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  expect(fake.requests).toEqual([]);
});

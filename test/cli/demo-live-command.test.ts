import { expect, test, vi } from "vitest";
import { runCommand, startCommand, startFake } from "../support/command.ts";

test("--live uses the settings, touches no domain, and leaves the team as it was", async () => {
  const { env, fake } = await startFake({ buildPace: "instant" });
  const kept = fake.addProject({ name: "web" });
  const { code, stdout, stderr } = await runCommand(["demo", "--live"], { env });
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^vercel-guard .* against a local server \(not Vercel\): \d+ held, 0 failed, 0 not tried/,
  );
  expect(stdout).not.toContain("vercel-guard-demo-");
  expect(stderr).toContain("vercel-guard-demo-");
  expect(fake.requests.filter(({ path }) => path.includes("domains"))).toEqual([]);
  expect(fake.projects).toEqual([kept]);
});

test.each([
  ["a failed build", (fake) => fake.setNextBuild({ readyState: "ERROR" }), 1],
  [
    "a lost answer to the create",
    (fake) => fake.injectFault({ operation: "createProject", drop: true, when: "after" }),
    3,
  ],
])("--live cleans up after %s", async (_name, arrange, exitCode) => {
  const { env, fake } = await startFake({ buildPace: "instant" });
  arrange(fake);
  expect((await runCommand(["demo", "--live"], { env })).code).toBe(exitCode);
  expect(fake.requests.findLast(({ method }) => method !== "GET").operation).toBe("deleteProject");
  expect(fake.projects).toEqual([]);
});

test("--live without a token is a wrong call, and prints no table", async () => {
  expect(await runCommand(["demo", "--live"])).toMatchObject({ code: 2, stdout: "" });
});

/** Interrupts the check during its first build, and returns once its clean-up, which `fault` holds up, has begun. */
async function interruptLive(signal, fault) {
  const { env, fake } = await startFake({ buildPace: "hold" });
  const command = startCommand(["demo", "--live"], { env });
  const requested = (name) =>
    vi.waitUntil(() => fake.requests.some(({ operation }) => operation === name), {
      timeout: 30_000,
      interval: 5,
    });
  await requested("getDeployment");
  fake.injectFault({ operation: "deleteProject", ...fault });
  command.child.kill(signal);
  await requested("deleteProject");
  return { ...command, fake };
}

test.each(["SIGINT", "SIGTERM", "SIGHUP"])(
  "--live cleans up after %s, even if it comes twice, as under npx",
  async (signal) => {
    const { child, done, fake } = await interruptLive(signal, { delayMs: 200 });
    child.kill(signal);
    expect(await done).toMatchObject({
      code: signal === "SIGHUP" ? null : 1,
      stdout: expect.stringMatching(/not tried .* interrupted[\s\S]*held +\| A deleted project is gone/),
    });
    expect(fake.projects).toEqual([]);
  },
);

test("a later Ctrl-C ends a clean-up that hangs", async () => {
  const { child, done } = await interruptLive("SIGINT", { stall: "headers" });
  const pressing = setInterval(() => child.kill("SIGINT"), 100);
  await done.finally(() => clearInterval(pressing));
  expect(child.signalCode).toBe("SIGINT");
});

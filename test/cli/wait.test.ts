import { expect, test, vi } from "vitest";
import { runCommand, startCommand, startFake } from "../support/command.ts";

async function deployed(seed = {}) {
  const { fake, env } = await startFake();
  fake.addProject({ name: "web" });
  fake.addDomain({ projectId: "web", name: "www.example.com" });
  const { id, url } = fake.addDeployment({ projectId: "web", log: ["Compiled"], ...seed });
  return { fake, env, id, url, wait: (...args) => runCommand(["wait", ...args], { env }) };
}

test("it prints the URL alone, and reads no log unasked", async () => {
  const { fake, url, wait } = await deployed();
  expect(await wait(`https://${url}/page`)).toEqual({
    code: 0,
    stdout: `https://${url}\n`,
    stderr: "READY\n",
  });
  expect(fake.requests.map(({ operation }) => operation)).toEqual(["getDeployment"]);
});

test("it says that an alias names what is served now", async () => {
  const { fake, id, wait } = await deployed();
  fake.addDeployment({ projectId: "web", target: "production", readyState: "BUILDING" });
  const { code, stderr } = await wait("https://www.example.com/?bypass=a-secret");
  expect(code).toBe(0);
  expect(stderr).toContain(`www.example.com is an alias, and names what is served now: ${id}.`);
  expect(stderr).not.toContain("a-secret");
});

test("a staged deployment exits 3, unless --staged accepts it", async () => {
  const { id, wait } = await deployed({ readySubstate: "STAGED" });
  expect(await wait(id)).toMatchObject({ code: 3, stdout: "" });
  const { code, stdout } = await wait(id, "--staged", "--json", "--logs");
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ id, readySubstate: "STAGED", buildLog: ["Compiled"] });
});

test("a failed build exits 1 with its reason, and a log that no CI runner obeys", async () => {
  const log = ["\x1b[31mNo such page\x1b[0m", "::add-mask::x", "a ##[error]b"];
  const { id, wait } = await deployed({ readyState: "ERROR", reason: "Exited with 1", log });
  const { code, stdout, stderr } = await wait(id, "--logs");
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("  | No such page\n  | ::add-mask::x\n  | a ##\\u005berror]b\n");
  expect(stderr).toContain("Exited with 1");
});

test("a log that cannot be read does not fail the wait", async () => {
  const { fake, id, wait } = await deployed();
  fake.injectFault({ operation: "getDeploymentEvents", status: 500 });
  expect(await wait(id, "--logs")).toMatchObject({ code: 0, stderr: expect.stringContaining("not be read") });
});

test("it exits 1 at its time limit or at Ctrl-C, and leaves the build running", async () => {
  const { fake, env, id, wait } = await deployed({ readyState: "BUILDING" });
  const late = await wait(id, "--timeout", "1", "--json");
  expect([late.code, JSON.parse(late.stdout).error.code]).toEqual([1, "vercel_deadline_exceeded"]);
  const { child, output, done } = startCommand(["wait", id], { env });
  await vi.waitUntil(() => output.stderr.includes("BUILDING"), 30_000);
  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 1, stderr: expect.stringContaining("Stopped waiting") });
  expect(fake.deployments[0].readyState).toBe("BUILDING");
});

test.each([[""], ["dpl_1", "--timeout", "1m"], ["dpl_1", "--project", ""]])("%j exits 2", async (...args) => {
  const { fake, wait } = await deployed();
  expect((await wait(...args)).code).toBe(2);
  expect(fake.requests).toEqual([]);
});

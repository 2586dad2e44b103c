import { expect, test } from "vitest";
import { runCommand, startFake } from "../support/command.ts";

async function setUp() {
  const { fake, env } = await startFake();
  fake.addProject({ name: "web" });
  return { fake, run: (...args) => runCommand(["domain", ...args, "--project", "web"], { env }) };
}

test("add prints the records, can be repeated, and status waits until they work", async () => {
  const { fake, run } = await setUp();
  fake.requireTxtRecord("joes.com");
  const added = await run("add", "Joes.com", "--www");
  expect(added.code).toBe(0);
  expect(added.stdout).toMatch(
    /^Type +Name +Value\nA +@ +76\.76\.21\.21\nTXT +_vercel +vc-\S+\nCNAME +www +cname\.vercel-dns\.com\.\n$/,
  );
  expect(fake.domains[1]).toMatchObject({
    name: "www.joes.com",
    redirect: "joes.com",
    redirectStatusCode: 308,
  });
  expect(await run("add", "joes.com", "--www")).toMatchObject({
    code: 0,
    stdout: added.stdout,
    stderr: expect.stringContaining("joes.com is already on this project"),
  });

  const rows = added.stdout
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(/ +/));
  fake.addDnsRecords(
    "joes.com",
    rows.map(([type, name, value]) => ({ type, name, value })),
  );
  const { code, stdout } = await run("status", "joes.com", "--www", "--wait", "--json");
  expect(code).toBe(0);
  expect(JSON.parse(stdout).domains).toMatchObject(
    Array(2).fill({ verified: true, dns: { configured: true } }),
  );
});

test("a time-out after an add exits 3, with the missing records", async () => {
  const { run } = await setUp();
  const { code, stdout } = await run("add", "shop.joes.com", "--wait", "--timeout", "1", "--json");
  expect(code).toBe(3);
  expect(JSON.parse(stdout).error).toMatchObject({ code: "vercel_deadline_exceeded" });
  expect(JSON.parse(stdout).error.records).toMatchObject([{ type: "CNAME", name: "shop" }]);
});

test.for([
  [["add", "taken.com"], 1, "in use elsewhere"],
  [["add", "next.com"], 1, "where it serves the branch next"],
  [["status", "taken.com"], 1, "has no domain taken.com"],
  [["add", "https://joes.com"], 2, "without https://"],
  [["add", "www.joes.com", "--www"], 2, "With --www"],
])("%j exits %i and changes nothing", async ([args, code, cause]) => {
  const { fake, run } = await setUp();
  fake.addDomain({ projectId: fake.addProject({ name: "rival" }).id, name: "taken.com" });
  fake.addDomain({ projectId: "web", name: "next.com", gitBranch: "next" });
  expect(await run(...args)).toEqual({ code, stdout: "", stderr: expect.stringContaining(cause) });
  expect(fake.domains).toHaveLength(2);
});

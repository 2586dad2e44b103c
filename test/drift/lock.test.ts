import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import * as z from "zod/mini";
import { readPinnedContract } from "../../scripts/contract/document.ts";
import { describeChanges } from "../../scripts/review/changes.ts";
import { currentReviews, mutatingReads, readLock } from "../../scripts/review/lock.ts";
import { operations } from "../../src/operations/index.ts";
import { tempFolder } from "../support/command.ts";
import { answerOf, edited } from "./contracts.ts";

const contract = readPinnedContract();
const current = currentReviews(operations, contract);
const withDeleteProject = (changes) =>
  operations.map((it) => (it.name === "vercel_delete_project" ? { ...it, ...changes } : it));
const changesFor = (declared, pinned = contract) =>
  describeChanges(current, currentReviews(declared, pinned));

it("every tool is as it was reviewed", () => {
  expect(describeChanges(readLock(), current), "Run `npm run review` to see and accept these").toEqual([]);
});

it("no read tool uses a mutating route", () => {
  expect(mutatingReads(operations, contract)).toEqual([]);
  expect(mutatingReads(withDeleteProject({ risk: "read" }), contract)).toEqual([
    "vercel_delete_project: is declared read, but uses DELETE /v9/projects/{idOrName}",
  ]);
});

it("puts a change into words", () => {
  expect(changesFor(withDeleteProject({ risk: "write" }))).toEqual([
    "vercel_delete_project: risk destructive → write",
  ]);
  expect(changesFor(operations.slice(1))).toEqual(["vercel_list_projects: tool present → absent"]);
  expect(describeChanges(current.slice(1), current)).toContain(
    "vercel_list_projects: scopes absent → read:project",
  );
});

it("fails on a contract fact that a tool rests on", () => {
  const pinned = edited(
    (it) => Object.assign(answerOf(it, "deleteDeployment"), { required: [] }),
    readPinnedContract(),
  );
  expect(changesFor(operations, pinned)).toEqual([
    "vercel_delete_deployment: contract deleteDeployment answer.uid string → string; optional",
  ]);
});

it("changes no hash for new words, or for another way that zod may spell a schema", () => {
  const reviewOf = (description, input) =>
    currentReviews(withDeleteProject({ description, input: () => input }), contract);
  const spelled = z.object({
    b: z.union([z.null(), z.string()]).check(z.describe("New words.")),
    a: z.int().check(z.lte(Number.MAX_SAFE_INTEGER)),
  });
  expect(reviewOf("New", spelled)).toEqual(
    reviewOf("Old", z.object({ a: z.int(), b: z.nullable(z.string()) })),
  );
});

it("is changed by `review` alone, once it has shown the change and been told to accept", () => {
  const copy = tempFolder({ "docs/operations.md": "" });
  for (const name of ["package.json", "scripts", "src", "generated", "openapi"])
    cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  const lock = join(copy, "openapi/catalog.lock.json");
  const stale = JSON.stringify(currentReviews(withDeleteProject({ risk: "write" }), contract));
  writeFileSync(lock, stale);
  const run = (script, ...args) =>
    spawnSync(process.execPath, ["--import=tsx", `scripts/${script}.ts`, ...args], {
      cwd: copy,
      encoding: "utf8",
    });
  const shown = expect.stringContaining("vercel_delete_project: risk write → destructive");

  expect(run("pin", "openapi/upstream.json").status).toBe(0);
  expect(run("generate").status).toBe(0);
  expect(run("review")).toMatchObject({ status: 1, stdout: shown });
  expect(readFileSync(lock, "utf8")).toBe(stale);
  expect(run("review", "--yes")).toMatchObject({ status: 0, stdout: shown });
  expect(JSON.parse(readFileSync(lock, "utf8"))).toEqual(current);
}, 180_000);

it("names the lock when it is damaged", () => {
  expect(() => readLock(new URL(import.meta.url))).toThrow("catalog.lock.json is damaged");
});

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { childEnv } from "../support/command.ts";
import { INSTALL_TIMEOUT_MS, install, pack, run } from "../support/installed.ts";

let cwd: string;

beforeAll(async () => {
  cwd = mkdtempSync(join(tmpdir(), "vercel-guard-"));
  cpSync("test/package/consumer", cwd, { recursive: true });
  await install(await pack(cwd), cwd);
  return () => rmSync(cwd, { recursive: true, force: true });
}, INSTALL_TIMEOUT_MS);

const node = (...args) => run(process.execPath, args, { cwd, env: childEnv() });
/** The compiler tells its errors on stdout, which a failed `run` leaves out of its message. */
const compile = (project) =>
  node("node_modules/typescript/bin/tsc", "-p", project).catch(({ stdout }) => expect.unreachable(stdout));

const WITHOUT_REQUIRE_OF_ESM = "--no-experimental-require-module";

describe("a CommonJS project", { timeout: INSTALL_TIMEOUT_MS }, () => {
  test("uses each entry under Jest 29", async () => {
    const { stdout } = await node("node_modules/jest/bin/jest.js", "--json", "--no-cache");
    expect(JSON.parse(stdout)).toMatchObject({ success: true, numPassedTests: 7 });
  });

  test("compiles with node10 resolution, and runs on either kind of module", async () => {
    await compile("tsconfig.node10.json");
    for (const flags of [[], [WITHOUT_REQUIRE_OF_ESM]])
      expect(await node(...flags, "built/program.js")).toEqual({
        stdout: "web\nvercel_not_found\n",
        stderr: "",
      });
  });

  test("compiles with node16 resolution beside an ES module, and they know each other's errors", async () => {
    await compile("tsconfig.json");
    const known = { caught: "vercel_not_found", importedIsRequired: true, requiredIsImported: true };
    const mixed = async (...flags) => JSON.parse((await node(...flags, "built/mixed.mjs")).stdout);
    expect(await mixed()).toEqual({ copies: 1, ...known });
    expect(await mixed(WITHOUT_REQUIRE_OF_ESM)).toEqual({ copies: 2, ...known });
  });
});

// The files that users commit, and that the first two releases did not have.
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { checkContract } from "../../src/drift/index.ts";
import { upstream } from "../drift/contracts.ts";
import { runCommand } from "../support/command.ts";
import { sqlite } from "../support/stores.ts";
import { releases } from "./releases.ts";
import { withDeprecation } from "./scenario.js";

describe.each(releases.filter(({ file }) => existsSync(file("accepted.json"))))(
  "what $version saved",
  ({ file, store }) => {
    test("as accepted findings still passes them", async () => {
      const options = { base: upstream(), contract: withDeprecation(JSON.stringify(upstream())) };
      expect((await checkContract(options)).ok).toBe(false);
      const accept = readFileSync(file("accepted.json"), "utf8");
      expect(await checkContract({ ...options, accept })).toMatchObject({ ok: true, gone: [] });
    });

    test("as a policy file still says what its store holds", async () => {
      const location = await sqlite.location();
      copyFileSync(store, location);
      const policies = fileURLToPath(file("policies.yaml"));
      const flags = ["--dry-run", "--prune", "--store", location, "--tenant", "acme"];
      expect(await runCommand(["policy", "apply", policies, ...flags])).toMatchObject({ code: 0 });
    });
  },
);

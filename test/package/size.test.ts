import { expect, test } from "vitest";
import {
  BUNDLE_CEILING_BYTES,
  bundleBytes,
  installedBytes,
  MAX_ERROR_BUNDLE_BYTES,
  MAX_INSTALLED_BYTES,
} from "../../scripts/bench/weigh.ts";
import { INSTALL_TIMEOUT_MS, installPacked } from "../support/installed.ts";

test("the packed package stays within its sizes", { timeout: INSTALL_TIMEOUT_MS }, async () => {
  const project = await installPacked();
  const bundle = await bundleBytes(project, "vercel-guard");
  const installed = installedBytes(project);
  expect.soft(bundle, "bytes of the main entry, minified").toBeLessThanOrEqual(BUNDLE_CEILING_BYTES);
  const errorAlone = await bundleBytes(project, "vercel-guard", "{ VercelGuardError }");
  expect.soft(errorAlone, "bytes of the error class alone").toBeLessThan(MAX_ERROR_BUNDLE_BYTES);
  expect.soft(installed, "bytes in node_modules").toBeLessThanOrEqual(MAX_INSTALLED_BYTES);
  // A measurement that lost the client, or the packages, would pass any limit.
  expect(bundle).toBeGreaterThan(BUNDLE_CEILING_BYTES / 10);
  expect(installed).toBeGreaterThan(bundle);
});

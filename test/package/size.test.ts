import { expect, test } from "vitest";
import {
  bundleBytes,
  installedBytes,
  MAX_CLIENT_BUNDLE_BYTES,
  MAX_ERROR_BUNDLE_BYTES,
  MAX_INSTALLED_BYTES,
} from "../../scripts/bench/weigh.ts";
import { INSTALL_TIMEOUT_MS, installPacked } from "../support/installed.ts";

test("the packed package stays within its sizes", { timeout: INSTALL_TIMEOUT_MS }, async () => {
  const project = await installPacked();
  const bundle = await bundleBytes(project, "vercel-guard", "{ createClient }");
  const installed = installedBytes(project);
  expect.soft(bundle, "gzipped bytes of createClient").toBeLessThan(MAX_CLIENT_BUNDLE_BYTES);
  const errorAlone = await bundleBytes(project, "vercel-guard", "{ VercelGuardError }");
  expect.soft(errorAlone, "gzipped bytes of the error class alone").toBeLessThan(MAX_ERROR_BUNDLE_BYTES);
  expect.soft(installed, "bytes in node_modules").toBeLessThanOrEqual(MAX_INSTALLED_BYTES);
  // A measurement that lost the client, or the packages, would pass any limit.
  expect(bundle).toBeGreaterThan(MAX_CLIENT_BUNDLE_BYTES / 10);
  expect(installed).toBeGreaterThan(bundle);
});

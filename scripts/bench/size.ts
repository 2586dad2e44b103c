import type { ContenderName } from "./contender.ts";
import { figure, measureRow, type Part } from "./table.ts";
import {
  bundleBytes,
  installedBytes,
  MAX_CLIENT_BUNDLE_BYTES,
  MAX_ERROR_BUNDLE_BYTES,
  MAX_INSTALLED_BYTES,
} from "./weigh.ts";

const kilobytes = (bytes: number) => `${figure(bytes / 1e3)} KB`;
const megabytes = (bytes: number) => `${figure(bytes / 1e6)} MB`;

export const size: Part = async (workspace) => {
  const bundle = (name: ContenderName) => bundleBytes(workspace.projectOf(name), `./clients/${name}.js`);
  const installed = (name: ContenderName) => installedBytes(workspace.projectOf(name));
  const bundles = {
    guard: await bundle("guard"),
    class: await bundle("class"),
    functions: await bundle("functions"),
  };
  const errorAlone = await bundleBytes(workspace.projectOf("guard"), "vercel-guard", "{ VercelGuardError }");
  const clientAlone = await bundleBytes(workspace.projectOf("guard"), "vercel-guard", "{ createClient }");
  return [
    measureRow("Gzipped bundle", (name) => (name === "bare" ? "" : kilobytes(bundles[name]))),
    measureRow(
      "Gzipped bundle, `createClient` alone",
      (name) => (name === "guard" ? kilobytes(clientAlone) : ""),
      `< ${kilobytes(MAX_CLIENT_BUNDLE_BYTES)}`,
      clientAlone < MAX_CLIENT_BUNDLE_BYTES,
    ),
    measureRow(
      "Gzipped bundle, `VercelGuardError` alone",
      (name) => (name === "guard" ? kilobytes(errorAlone) : ""),
      `< ${kilobytes(MAX_ERROR_BUNDLE_BYTES)}`,
      errorAlone < MAX_ERROR_BUNDLE_BYTES,
    ),
    measureRow(
      "Installed, without optional peers",
      (name) => (name === "bare" ? "" : megabytes(installed(name))),
      `≤ ${megabytes(MAX_INSTALLED_BYTES)}`,
      installed("guard") <= MAX_INSTALLED_BYTES,
    ),
  ];
};

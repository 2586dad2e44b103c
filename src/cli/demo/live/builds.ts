import { randomUUID } from "node:crypto";
import type { DeploymentFile } from "../../../../generated/tools.ts";
import { OUTPUT } from "../../../operations/deployments/paths.ts";
import { CONFIG_CARRIER } from "../../../operations/deployments/vercel-json.ts";
import { asBlobs, BUILD_SETTINGS, CACHED_FILE, deploy, deployAsFolder, newSite, SCRIPT } from "./site.ts";
import { type Assumption, failOn, failUnless, need, type Trial } from "./trial.ts";

/** Builds files whose script fails unless the claim holds. */
async function build(
  trial: Trial,
  args: { files: DeploymentFile[]; variables?: Record<string, string> },
  reason = "the build that tests it failed",
): Promise<void> {
  need(trial, "uploaded");
  need(trial, "settings");
  // Later checks read and rebuild a plain deployment, so this one is not recorded for them.
  const apart = { ...trial, made: { ...trial.made } };
  await deploy(apart, { target: "production", ...args }).catch(failOn("vercel_deployment_failed", reason));
}

/** What a build is given. */
export const BUILDS: readonly Assumption[] = [
  {
    claim: "Uploaded files keep their modes",
    check: (trial) => build(trial, { files: asBlobs(newSite(`test -x ${SCRIPT}`, "test ! -x index.html")) }),
  },
  {
    claim: "Links arrive as links",
    check(trial) {
      const link = { file: "home.html", content: "index.html", link: true };
      return build(trial, { files: [...asBlobs(newSite("test -L home.html", "test -f home.html")), link] });
    },
  },
  {
    claim: "An empty folder arrives",
    check: (trial) =>
      build(trial, { files: [...asBlobs(newSite("test -d empty")), { file: "empty/", content: "" }] }),
  },
  {
    claim: "The same files are built anew",
    async check(trial) {
      const files = asBlobs(newSite());
      await build(trial, { files });
      await build(trial, { files }).catch(
        failOn("vercel_invalid_response", "Vercel answers with the earlier deployment"),
      );
    },
  },
  {
    claim: "A new build still gets the build cache",
    unsettled: true,
    check: (trial) => build(trial, { files: newSite(`test -f ${CACHED_FILE}`) }),
  },
  {
    claim: "A deployment's variables reach its build, and no later one",
    async check(trial) {
      const variables = { VERCEL_GUARD_OWN: randomUUID() };
      const files = newSite(`test "$VERCEL_GUARD_OWN" = ${variables.VERCEL_GUARD_OWN}`);
      await build(trial, { files, variables }, "its build lacks them");
      await build(trial, { files: newSite('test -z "$VERCEL_GUARD_OWN"') }, "the next build has them too");
    },
  },
  {
    claim: "Production keeps its value of a variable that preview left",
    async check(trial) {
      const { key, value } = need(trial, "narrowed");
      await build(trial, { files: newSite(`test "$${key}" = ${value}`) }, "its build has another");
    },
  },
  {
    claim: "Keys of vercel.json count when only the request has them, and are not saved",
    async check(trial) {
      const { vercel, signal } = trial;
      const content = JSON.stringify({ buildCommand: `touch asked && ${BUILD_SETTINGS.buildCommand}` });
      await build(trial, { files: [...newSite("test -f asked"), { file: CONFIG_CARRIER, content }] });
      const project = await vercel.getProject({ projectId: need(trial, "projectId") }, { signal });
      failUnless(project.buildCommand === BUILD_SETTINGS.buildCommand, "the project's settings changed");
    },
  },
];

const ROOT_DIRECTORY = "site";

async function setRootDirectory(trial: Trial): Promise<void> {
  const { vercel, signal } = trial;
  const projectId = need(trial, "projectId");
  await vercel.updateProject({ projectId, settings: { rootDirectory: ROOT_DIRECTORY } }, { signal });
}

/** Vercel's CLI states the `rootDirectory` in each request, and we do not. These leave it set, so they come last. */
export const ROOT_DIRECTORIES: readonly Assumption[] = [
  {
    claim: "Source is built in the project's rootDirectory",
    async check(trial) {
      await setRootDirectory(trial);
      await build(trial, { files: newSite().map((it) => ({ ...it, file: `${ROOT_DIRECTORY}/${it.file}` })) });
    },
  },
  {
    claim: "A finished site deploys whatever the rootDirectory",
    async check(trial) {
      await setRootDirectory(trial);
      await deployAsFolder(trial, { kind: "static" }, { "index.html": `<h1>${randomUUID()}</h1>\n` });
    },
  },
  {
    claim: "Prebuilt output is found below the rootDirectory",
    async check(trial) {
      await setRootDirectory(trial);
      const files = [
        { file: `${ROOT_DIRECTORY}/${OUTPUT}/config.json`, content: JSON.stringify({ version: 3 }) },
        { file: `${ROOT_DIRECTORY}/${OUTPUT}/static/index.html`, content: `<h1>${randomUUID()}</h1>\n` },
      ];
      await deploy(trial, { target: "production", prebuilt: true, files });
    },
  },
];

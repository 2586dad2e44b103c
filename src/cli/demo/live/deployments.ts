import { randomUUID } from "node:crypto";
import { unlessMissing } from "../../../operations/settling.ts";
import { BUILDS, ROOT_DIRECTORIES } from "./builds.ts";
import { PAGES } from "./pages.ts";
import {
  addressOf,
  asBlobs,
  BUILD_SETTINGS,
  deploy,
  deployAsFolder,
  LABELS,
  LOG_LINES,
  newSite,
} from "./site.ts";
import { type Assumption, eventually, failOn, failUnless, hasCode, need } from "./trial.ts";

const SOURCES: readonly Assumption[] = [
  {
    claim: "A new project lists no deployment, so a preview is refused",
    async check(trial) {
      const { vercel, signal } = trial;
      const isSent = await vercel
        .createDeployment({ projectId: need(trial, "projectId"), files: newSite() }, { signal })
        .catch((error: unknown) => {
          if (!hasCode(error, "vercel_preview_requires_existing_deployment")) throw error;
        });
      failUnless(!isSent, "it was sent");
    },
  },
  {
    claim: "Files sent as text build for production",
    async check(trial) {
      const { target } = await deploy(trial, { target: "production", files: newSite() });
      failUnless(target === "production", "its target changed");
    },
  },
  {
    claim: "Files uploaded by digest build",
    async check(trial) {
      let uploads = 0;
      trial.made.uploaded = await deploy(trial, { target: "production", files: asBlobs(newSite()) }, (it) => {
        uploads = it.uploadedFiles;
      });
      failUnless(uploads > 0, "Vercel asked for no upload");
    },
  },
  {
    claim: "A production build that states no settings has the project's",
    async check(trial) {
      const { settings } = need(trial, "uploaded");
      need(trial, "settings");
      failUnless(settings?.buildCommand === BUILD_SETTINGS.buildCommand, "it shows none, or others");
    },
  },
];

const READS: readonly Assumption[] = [
  {
    claim: "The list shows labels and the call's id",
    async check(trial) {
      const { vercel, signal } = trial;
      const { projectId, id } = need(trial, "started");
      await eventually(trial, async () => {
        const { deployments } = await vercel.listDeployments({ projectId, labels: LABELS }, { signal });
        const row = deployments.find((it) => it.id === id);
        failUnless(row, "its labels do not find the deployment");
        failUnless(row.callId, "the call's id is missing");
      });
    },
  },
  {
    claim: "A build log comes in order, and a limit gives its end",
    async check(trial) {
      const { vercel, signal } = trial;
      const { projectId, id: deploymentId } = need(trial, "production");
      need(trial, "settings");
      const readLog = async (logLines: number) =>
        (await vercel.getDeployment({ projectId, deploymentId, logLines }, { signal })).buildLog ?? [];
      await eventually(trial, async () => {
        const [whole, end] = await Promise.all([readLog(1000), readLog(5)]);
        const ours = whole.map((line) => line.trim()).filter((line) => LOG_LINES.includes(line));
        failUnless(new Set(ours).size === LOG_LINES.length, "lines that the build printed are missing");
        failUnless(ours.join() === LOG_LINES.join(), "its lines are out of order");
        failUnless(
          end.length > 0 && end.join() === whole.slice(-end.length).join(),
          "a limit gives other lines",
        );
      });
    },
  },
];

const PREVIEWS: readonly Assumption[] = [
  {
    claim: "A preview builds, and stays a preview",
    async check(trial) {
      need(trial, "started");
      const preview = await deploy(trial, { files: newSite() });
      failUnless(preview.target === "preview", "its target changed");
      trial.made.preview = preview;
    },
  },
  {
    claim: "Production's address still leads to production",
    async check(trial) {
      const { vercel, signal } = trial;
      const production = need(trial, "production");
      const { projectId } = production;
      need(trial, "preview");
      const deploymentId = addressOf(production);
      failUnless(deploymentId, "production shows no alias");
      const served = await vercel.getDeployment({ projectId, deploymentId }, { signal }).catch(unlessMissing);
      failUnless(served?.target === "production", served ? "it leads elsewhere" : "it leads nowhere");
    },
  },
  {
    claim: "A preview shows only automatic aliases, so it can be pruned",
    async check(trial) {
      const { customAliases } = need(trial, "preview");
      failUnless(customAliases, "it does not show its aliases");
      failUnless(customAliases.length === 0, "one is not marked as automatic");
    },
  },
  {
    claim: "A preview shows that it has the project's build command",
    async check(trial) {
      const { settings } = need(trial, "preview");
      need(trial, "settings");
      failUnless(settings?.buildCommand === BUILD_SETTINGS.buildCommand, "it shows none, or another");
    },
  },
];

const STATIC_FOLDER: Assumption = {
  claim: "A static folder deploys without a build",
  async check(trial) {
    need(trial, "projectId");
    // The folder lacks the script, so the project's build command would fail on it.
    need(trial, "settings");
    const text = randomUUID();
    const files = {
      "index.html": `<h1>${text}</h1>\n`,
      "vercel.json": JSON.stringify({ rewrites: [{ source: "/(.*)", destination: "/index.html" }] }),
    };
    trial.made.finishedSite = { deployment: await deployAsFolder(trial, { kind: "static" }, files), text };
  },
};

const UNSETTLED: readonly Assumption[] = [
  {
    claim: "A production build that is deployed again is a preview",
    unsettled: true,
    async check(trial) {
      const reason = "it got another target";
      const { target } = await deploy(trial, { deploymentId: need(trial, "production").id }).catch(
        failOn("vercel_deployment_target_mismatch", reason),
      );
      failUnless(target === "preview", reason);
    },
  },
  {
    claim: "A later deployment's settings are saved to the project",
    unsettled: true,
    async check(trial) {
      const { vercel, signal } = trial;
      const { projectId } = need(trial, "started");
      // No build runs this command.
      const devCommand = "echo saved";
      await deploy(trial, { files: newSite(), projectSettings: { devCommand }, saveSettings: true });
      await eventually(trial, async () => {
        const project = await vercel.getProject({ projectId }, { signal });
        failUnless(project.devCommand === devCommand, "the project kept its own");
      });
    },
  },
];

export const DEPLOYMENTS: readonly Assumption[] = [
  ...SOURCES,
  ...BUILDS,
  ...READS,
  ...PREVIEWS,
  STATIC_FOLDER,
  ...PAGES,
  ...UNSETTLED,
  ...ROOT_DIRECTORIES,
];

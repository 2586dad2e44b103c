import { randomUUID } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CreateDeploymentArguments, Deployment } from "../../../../generated/tools.ts";
import type { CallOptions } from "../../../client/types.ts";
import { unlessMissing } from "../../../operations/settling.ts";
import { readFolder, startDeployment } from "../../../workflows/node/deploy-folder.ts";
import { waitForDeployment } from "../../../workflows/wait-for-deployment.ts";
import { type Assumption, eventually, failOn, failUnless, hasCode, need, type Trial } from "./trial.ts";

const SCRIPT = "make-site.sh";
const LOG_LINES = ["1", "2", "3", "4", "5", "6", "7", "8"].map((number) => `line-${number}`);
const LABELS = { demo: "live check" };

/** No operation reads a deployment's files. So each build runs a script that was sent with them, and fails if they are wrong. */
export const BUILD_SETTINGS = {
  buildCommand: [...LOG_LINES.map((line) => `echo ${line}`), `sh ${SCRIPT}`].join(" && "),
  outputDirectory: "public",
};

/** A site that Vercel has never seen, so that it has neither its digests nor a like deployment. */
function newSite(...conditions: string[]) {
  const text = randomUUID();
  const steps = [...conditions, `grep -q ${text} index.html`, "mkdir -p public", "cp index.html public"];
  return [
    { file: "index.html", content: `<h1>${text}</h1>\n` },
    { file: SCRIPT, content: `${steps.join(" && ")}\n` },
  ];
}

const asBlobs = (files: ReturnType<typeof newSite>) =>
  files.map(({ file, content }) => ({ file, content: new Blob([content]), executable: file === SCRIPT }));

const wait = ({ vercel, signal }: Trial, { projectId, id }: Deployment) =>
  waitForDeployment(vercel, { projectId, deploymentId: id }, { signal });

type WithoutProject<Arguments> = Arguments extends unknown ? Omit<Arguments, "projectId"> : never;

/** Checks that are not about previews deploy to production, so that a fault in previews cannot fail them. */
async function deploy(
  trial: Trial,
  args: WithoutProject<CreateDeploymentArguments>,
  onProgress?: CallOptions["onProgress"],
): Promise<Deployment> {
  const { vercel, signal, made } = trial;
  const projectId = need(trial, "projectId");
  made.started = await vercel.createDeployment(
    { projectId, labels: LABELS, ...args },
    { signal, onProgress },
  );
  const ready = await wait(trial, made.started);
  if (args.target === "production") made.production = ready;
  return ready;
}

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
    claim: "Uploaded files keep their modes",
    async check(trial) {
      need(trial, "uploaded");
      need(trial, "settings");
      const files = asBlobs(newSite(`test -x ${SCRIPT}`, "test ! -x index.html"));
      await deploy(trial, { target: "production", files }).catch(
        failOn("vercel_deployment_failed", "the build that tests them failed"),
      );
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
      const { projectId, aliases, customAliases } = need(trial, "production");
      need(trial, "preview");
      // An automatic alias may follow its author's latest deployment, so the project's own domain goes first.
      const deploymentId = customAliases?.[0] ?? aliases?.[0];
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
    const { vercel, signal } = trial;
    const projectId = need(trial, "projectId");
    // The folder lacks the script, so the project's build command would fail on it.
    need(trial, "settings");
    const dir = await mkdtemp(join(tmpdir(), "vercel-guard-"));
    try {
      await writeFile(join(dir, "index.html"), `<h1>${randomUUID()}</h1>\n`);
      const folder = { projectId, dir, kind: "static", target: "production" } as const;
      // These are the steps of `deployFolder`, whose errors would make Ctrl-C during the wait exit 3.
      const content = await readFolder(folder, () => vercel.getProject({ projectId }, { signal }), {});
      await wait(trial, await startDeployment(vercel, folder, content, { signal }));
    } finally {
      await rm(dir, { recursive: true, force: true });
    }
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
  ...READS,
  ...PREVIEWS,
  STATIC_FOLDER,
  ...UNSETTLED,
];

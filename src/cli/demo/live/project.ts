import { DAY_MS } from "../../../core/durations.ts";
import { VercelGuardError } from "../../../core/error.ts";
import { isVercelsNotFound } from "../../../operations/ownership.ts";
import { unlessMissing } from "../../../operations/settling.ts";
import { note } from "../../support/terminal.ts";
import { BUILD_SETTINGS } from "./site.ts";
import { type Assumption, eventually, Finding, failUnless, need } from "./trial.ts";

const mayBeApplied = (error: unknown) =>
  error instanceof VercelGuardError && ["unknown", "applied"].includes(error.outcome);

export const SET_UP: readonly Assumption[] = [
  {
    claim: "The token shows its team",
    async check({ vercel, signal, made }) {
      made.teamId = (await vercel.probe({ signal })).teamId;
    },
  },
  {
    claim: "A new project shows its team",
    async check(trial) {
      const { vercel, name, made } = trial;
      need(trial, "teamId");
      // Without the signal: a create that Ctrl-C cut off could arrive after the clean-up.
      const { id } = await vercel.createProject({ name }).catch((error: unknown) => {
        // Without an answer it may exist all the same. After a refusal, the name is not ours to delete.
        if (mayBeApplied(error)) made.toDelete = name;
        throw error;
      });
      made.projectId = id;
      made.toDelete = id;
    },
  },
  {
    claim: "A project keeps its build settings",
    async check(trial) {
      const { vercel, signal, made } = trial;
      const projectId = need(trial, "projectId");
      await vercel.updateProject({ projectId, settings: BUILD_SETTINGS }, { signal });
      await eventually(trial, async () => {
        const { buildCommand, outputDirectory } = await vercel.getProject({ projectId }, { signal });
        failUnless(buildCommand === BUILD_SETTINGS.buildCommand, "it has another build command");
        failUnless(outputDirectory === BUILD_SETTINGS.outputDirectory, "it has another output directory");
      });
      made.settings = true;
    },
  },
];

export const NUMERIC_CURSOR: Assumption = {
  claim: "A time as the cursor lists the projects before it",
  unsettled: true,
  async check(trial) {
    const { vercel, signal, name } = trial;
    const projectId = need(trial, "projectId");
    // The search keeps the team's other projects out of the answer.
    async function isListed(time?: number): Promise<boolean> {
      const { projects } = await vercel.listProjects({ search: name, cursor: time?.toString() }, { signal });
      return projects.some(({ id }) => id === projectId);
    }
    await eventually(trial, async () => {
      if (!(await isListed())) throw new Finding("not tried", "a search does not find the project");
    });
    const [byTomorrow, byYesterday] = await Promise.all([
      isListed(Date.now() + DAY_MS),
      isListed(Date.now() - DAY_MS),
    ]).catch((error: unknown) => {
      failUnless(!(error instanceof VercelGuardError && error.status === 400), "Vercel refuses it");
      throw error;
    });
    failUnless(!byYesterday, byTomorrow ? "Vercel ignores it" : "it lists those after it");
    failUnless(byTomorrow, "it lists nothing");
  },
};

export const CLEAN_UP: Assumption = {
  claim: "A deleted project is gone",
  cleansUp: true,
  async check(trial) {
    const { vercel, name } = trial;
    const projectId = need(trial, "toDelete");
    let isDeleteSent = false;
    // Each attempt reads the project first, so it deletes only what is still there.
    await eventually(trial, async () => {
      const deleted = await vercel.deleteProject({ projectId }).catch((error: unknown) => {
        isDeleteSent ||= mayBeApplied(error);
        return unlessMissing(error);
      });
      isDeleteSent ||= Boolean(deleted);
      // A project that is not found before any delete may be too new to show.
      if (!isDeleteSent) throw new Finding("not tried", "the project was not found");
      const left = await vercel.getProject({ projectId }).catch((error: unknown) => {
        if (!isVercelsNotFound(error)) throw error;
      });
      failUnless(!left, "it can still be read");
    }).catch((error: unknown) => {
      note(`The project ${name} may still exist. Delete it in Vercel's dashboard.`, "red");
      throw error;
    });
  },
};

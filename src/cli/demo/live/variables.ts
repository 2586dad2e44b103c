import { randomBytes } from "node:crypto";
import { VercelGuardError } from "../../../core/error.ts";
import { type Assumption, eventually, Finding, failUnless, hasCode, need, type Trial } from "./trial.ts";

const newValue = () => randomBytes(16).toString("hex");

const setSecret = (
  trial: Trial,
  key: string,
  target: ("production" | "preview")[],
  secretValue = newValue(),
) =>
  trial.vercel.upsertEnvironmentVariable(
    {
      projectId: need(trial, "projectId"),
      key,
      secretValue,
      target,
      type: "sensitive",
    },
    { signal: trial.signal },
  );

async function readRows(trial: Trial, key: string) {
  const { variables, hiddenProductionCount } = await trial.vercel.listEnvironmentVariables(
    { projectId: need(trial, "projectId") },
    { signal: trial.signal },
  );
  return { rows: variables.filter((it) => it.key === key), mayBeHidden: hiddenProductionCount > 0 };
}

async function readRow(trial: Trial, key: string, ifMissing: string) {
  const { rows, mayBeHidden } = await readRows(trial, key);
  if (mayBeHidden) throw new Finding("not tried", "production variables are hidden");
  failUnless(rows[0], ifMissing);
  return rows[0];
}

const REPLACED_SECRET: Assumption = {
  claim: "A secret that is set twice is listed once, as sensitive",
  async check(trial) {
    const key = "VERCEL_GUARD_DEMO";
    await setSecret(trial, key, ["preview"]);
    // Only a row that is listed is replaced.
    await eventually(trial, async () => failUnless((await readRows(trial, key)).rows[0], "it is not listed"));
    await setSecret(trial, key, ["preview"]);
    await eventually(trial, async () => {
      const [row, second] = (await readRows(trial, key)).rows;
      failUnless(row, "it is not listed");
      failUnless(!second, "it is listed twice");
      failUnless(row.type === "sensitive", "it has another type");
    });
  },
};

const SHARED_KEY = "VERCEL_GUARD_SHARED";

const NARROWING: Assumption = {
  claim: "A secret that is taken out of one target stays for the other",
  async check(trial) {
    const value = newValue();
    const { id } = await setSecret(trial, SHARED_KEY, ["production", "preview"], value);
    await eventually(trial, async () => void (await readRow(trial, SHARED_KEY, "it is not listed")));
    await trial.vercel.deleteEnvironmentVariable(
      { projectId: need(trial, "projectId"), environmentVariableId: id, target: ["preview"] },
      { signal: trial.signal },
    );
    await eventually(trial, async () => {
      const row = await readRow(trial, SHARED_KEY, "the other loses it");
      failUnless(row.id === id && row.target.join() === "production", "its row has other targets");
      failUnless(row.type === "sensitive", "it has another type");
    });
    await setSecret(trial, SHARED_KEY, ["preview"]);
    trial.made.narrowed = { key: SHARED_KEY, value };
  },
};

/** The row is made in the `authorize` hook, after the library's read, as a colleague might make it at that moment. */
const UNSEEN_ROW: Assumption = {
  claim: "A new variable does not replace one that was not listed",
  async check(trial) {
    const key = "VERCEL_GUARD_UNSEEN";
    need(trial, "projectId");
    let unseen: Promise<unknown> | undefined;
    async function authorize() {
      unseen ??= setSecret(trial, key, ["production", "preview"]);
      await unseen;
      return true;
    }
    const vercel = await trial.connect({ authorize });
    const isWritten = await setSecret({ ...trial, vercel }, key, ["preview"]).catch(
      async (error: unknown) => {
        // A call hides the error of its hook, so that is thrown here.
        await unseen;
        if (!(error instanceof VercelGuardError)) throw error;
        // This one conflict is about timing, and says nothing of the row.
        if (error.providerCode?.toLowerCase() === "envs_ongoing_update")
          throw new Finding("not tried", "Vercel is busy");
        const isWriteFailure = hasCode(error, "vercel_environment_write_failed");
        if (!isWriteFailure && !hasCode(error, "vercel_conflict")) throw error;
        return error.outcome !== "rejected";
      },
    );
    failUnless(!isWritten, "Vercel takes the write");
  },
};

export const VARIABLES: readonly Assumption[] = [REPLACED_SECRET, NARROWING, UNSEEN_ROW];

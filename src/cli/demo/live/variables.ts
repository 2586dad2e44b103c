import { randomBytes } from "node:crypto";
import type { EnvironmentVariable } from "../../../../generated/tools.ts";
import { VercelGuardError } from "../../../core/error.ts";
import { type Assumption, eventually, Finding, failUnless, hasCode, need, type Trial } from "./trial.ts";

const setSecret = (trial: Trial, key: string, target: ("production" | "preview")[]) =>
  trial.vercel.upsertEnvironmentVariable(
    {
      projectId: need(trial, "projectId"),
      key,
      secretValue: randomBytes(16).toString("hex"),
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

const REPLACED_SECRET: Assumption = {
  claim: "A secret that is set twice is listed once, as sensitive",
  async check(trial) {
    const key = "VERCEL_GUARD_DEMO";
    await setSecret(trial, key, ["preview"]);
    await setSecret(trial, key, ["preview"]);
    await eventually(trial, async () => {
      const [row, second] = (await readRows(trial, key)).rows;
      failUnless(row, "it is not listed");
      failUnless(!second, "it is listed twice");
      failUnless(row.type === "sensitive", "it has another type");
    });
  },
};

/**
 * Writes a variable for production and preview, then for preview alone, and gives the first row.
 * The library refuses the second write if it sees that row. So the row is made in the `authorize` hook,
 * after the library has looked, as a colleague might make it at that moment.
 */
async function writeWideThenNarrow(trial: Trial, key: string): Promise<EnvironmentVariable> {
  let wide: Promise<EnvironmentVariable> | undefined;
  const writeWide = () => (wide ??= setSecret(trial, key, ["production", "preview"]));
  const vercel = await trial.connect({ authorize: () => writeWide().then(() => true) });
  await setSecret({ ...trial, vercel }, key, ["preview"]).catch(async (error: unknown) => {
    // A call hides the error of its hook, so that is thrown here.
    await wide;
    if (!(error instanceof VercelGuardError)) throw error;
    const isWriteFailure = hasCode(error, "vercel_environment_write_failed");
    const isRefused = error.outcome === "rejected" && (isWriteFailure || hasCode(error, "vercel_conflict"));
    // This one conflict is about timing, and says nothing of targets.
    const isBusy = error.providerCode?.toLowerCase() === "envs_ongoing_update";
    failUnless(!isRefused || isBusy, "Vercel refuses the write");
    // The library fails a write whose answer shows other targets. Here that is expected.
    if (!(isWriteFailure && error.outcome === "applied")) throw error;
  });
  return writeWide();
}

const NARROWER_WRITE: Assumption = {
  claim: "A write to one target of a variable reaches its others",
  unsettled: true,
  async check(trial) {
    const key = "VERCEL_GUARD_SHARED";
    need(trial, "projectId");
    const before = await writeWideThenNarrow(trial, key);
    // No value can be read back. But a row has one value, so its targets and its time tell.
    await eventually(trial, async () => {
      const { rows, mayBeHidden } = await readRows(trial, key);
      if (mayBeHidden) throw new Finding("not tried", "production variables are hidden");
      if (rows.length === 0) throw new Finding("not tried", "the variable is not listed");
      const row = rows.find(({ target }) => target.includes("production"));
      failUnless(row, "the others lose the variable");
      failUnless(rows.length === 1 && row.target.includes("preview"), "the others keep a row of their own");
      if (row.id === before.id && row.updatedAt === before.updatedAt)
        throw new Finding("not tried", "the list shows no change");
    });
  },
};

export const VARIABLES: readonly Assumption[] = [REPLACED_SECRET, NARROWER_WRITE];

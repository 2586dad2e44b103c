import { knownProject } from "../projects/store.ts";
import { Refusal } from "../server/refusal.ts";
import { ofProject, type State, secret } from "../state.ts";

export const variableTargets = ["production", "preview", "development"] as const;
export const variableTypes = ["encrypted", "plain", "sensitive", "system"] as const;

export interface FakeVariable {
  readonly id: string;
  readonly projectId: string;
  readonly key: string;
  readonly value: string;
  readonly type: (typeof variableTypes)[number];
  readonly target: readonly (typeof variableTargets)[number][];
  readonly gitBranch: string | undefined;
  readonly createdAt: number;
  readonly updatedAt: number;
}

export interface FakeVariableSeed {
  /** An id or a name. */
  projectId: string;
  key: string;
  id?: string;
  /** Default: a secret that holds `secretMarker`. */
  value?: string;
  /** Default: `encrypted`. */
  type?: FakeVariable["type"];
  /** Default: preview. */
  target?: FakeVariable["target"];
  gitBranch?: string;
}

export type Draft = Omit<FakeVariable, "id" | "createdAt" | "updatedAt">;

export function seedVariable(state: State, seed: FakeVariableSeed): FakeVariable {
  const {
    key,
    gitBranch,
    value = secret(`value-of-${key}`),
    type = "encrypted",
    target = ["preview"],
  } = seed;
  const projectId = knownProject(state, seed.projectId).id;
  return writeVariable(
    state,
    { projectId, key, value, type, target, gitBranch },
    { upsert: false, id: seed.id },
  );
}

export function writeVariable(
  state: State,
  draft: Draft,
  { upsert, id }: { upsert: boolean; id?: string },
): FakeVariable {
  checkRules(draft);
  const row = ofProject(state.variables, draft.projectId).find(
    ({ key, gitBranch, target }) =>
      key === draft.key &&
      gitBranch === draft.gitBranch &&
      target.some((name) => draft.target.includes(name)),
  );
  const now = state.now();
  if (!row) {
    const variable = { id: id ?? state.newId("", 16), ...draft, createdAt: now, updatedAt: now };
    if (state.variables.has(variable.id)) throw new Error(`The variable ${variable.id} already exists.`);
    state.variables.set(variable.id, variable);
    return variable;
  }
  if (!draft.target.every((name) => row.target.includes(name))) {
    throw refusal(draft, 400, "ENV_CONFLICT", "already exists for some of these targets");
  }
  if (!upsert) throw refusal(draft, 403, "ENV_ALREADY_EXISTS", "already exists for these targets");
  if (row.type === "sensitive" && draft.type !== "sensitive") {
    throw refusal(draft, 400, "BAD_REQUEST", "is sensitive, so its type cannot change");
  }
  // The worst case of a narrower target list: the row's other targets get the new value too.
  checkRules({ ...draft, target: row.target });
  return Object.assign(row, { value: draft.value, type: draft.type, updatedAt: now });
}

function checkRules(draft: Draft): void {
  const { key, type, target, gitBranch } = draft;
  if (!/^\w{1,256}$/.test(key))
    throw refusal(draft, 400, "INVALID_KEY", "needs a key of up to 256 letters, digits and _");
  if (target.length === 0) throw refusal(draft, 400, "BAD_REQUEST", "needs a target");
  if (type === "sensitive" && target.includes("development")) {
    throw refusal(draft, 400, "BAD_REQUEST", "is sensitive, so it cannot target development");
  }
  if (gitBranch !== undefined && target.some((name) => name !== "preview")) {
    throw refusal(draft, 400, "BAD_REQUEST", "has a branch, so it can only target preview");
  }
}

/** Vercel's errors about a variable echo its value. */
function refusal({ key, value, target }: Draft, status: number, code: string, problem: string): Refusal {
  return new Refusal(status, code, `The variable "${key}" ${problem}.`, {
    key,
    envVarKey: key,
    value,
    target,
  });
}

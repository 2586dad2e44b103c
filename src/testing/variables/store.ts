import { environmentAnswer, knownProject } from "../projects/store.ts";
import { Refusal } from "../server/refusal.ts";
import { ofProject, type State, secret } from "../state.ts";
import type { FakeVariable, FakeVariableSeed } from "./types.ts";

export type Draft = Omit<FakeVariable, "id" | "createdAt" | "updatedAt">;

export function seedVariable(state: State, seed: FakeVariableSeed): FakeVariable {
  const {
    key,
    gitBranch,
    value = secret(`value-of-${key}`),
    type = "encrypted",
    visibility,
    configurationId,
    storeId,
    customEnvironments,
    target = customEnvironments ? [] : ["preview"],
  } = seed;
  const project = knownProject(state, seed.projectId);
  const customEnvironmentIds = customEnvironments?.map((slug) => environmentAnswer(project, { slug }).id);
  return writeVariable(
    state,
    {
      projectId: project.id,
      key,
      value,
      type,
      target,
      gitBranch,
      visibility,
      customEnvironmentIds,
      configurationId,
      contentHint: storeId === undefined ? undefined : { type: "postgres-url", storeId },
    },
    { upsert: false, id: seed.id },
  );
}

const placesOf = ({ target, customEnvironmentIds = [] }: Draft) => [...target, ...customEnvironmentIds];

export const isSecret = ({ type, visibility }: Pick<Draft, "type" | "visibility">) =>
  type === "sensitive" || visibility === "secret";

/** A key exists once for each target and branch. */
const rowsInTheWay = (state: State, draft: Draft) =>
  ofProject(state.variables, draft.projectId).filter(
    (it) =>
      it.key === draft.key &&
      it.gitBranch === draft.gitBranch &&
      placesOf(it).some((name) => placesOf(draft).includes(name)),
  );

export function editVariable(state: State, row: FakeVariable, draft: Draft): FakeVariable {
  checkRules(state, draft);
  if (rowsInTheWay(state, draft).some((it) => it !== row))
    throw refusal(draft, 400, "ENV_CONFLICT", "already exists for some of these targets");
  if (isSecret(row) && !isSecret(draft))
    throw refusal(draft, 400, "BAD_REQUEST", "is sensitive, so its type cannot change");
  return Object.assign(row, draft, { updatedAt: state.now() });
}

export function writeVariable(
  state: State,
  draft: Draft,
  { upsert, id }: { upsert: boolean; id?: string },
): FakeVariable {
  checkRules(state, draft);
  const [row] = rowsInTheWay(state, draft);
  const now = state.now();
  if (!row) {
    const variable = { id: id ?? state.newId("", 16), ...draft, createdAt: now, updatedAt: now };
    if (state.variables.has(variable.id)) throw new Error(`The variable ${variable.id} already exists.`);
    state.variables.set(variable.id, variable);
    return variable;
  }
  if (!placesOf(draft).every((name) => placesOf(row).includes(name))) {
    throw refusal(draft, 400, "ENV_CONFLICT", "already exists for some of these targets");
  }
  if (!upsert) throw refusal(draft, 403, "ENV_ALREADY_EXISTS", "already exists for these targets");
  if (isSecret(row) && !isSecret(draft)) {
    throw refusal(draft, 400, "BAD_REQUEST", "is sensitive, so its type cannot change");
  }
  // The worst case of a narrower target list: the row's other targets get the new value too.
  checkRules(state, { ...draft, target: row.target });
  return Object.assign(row, {
    value: draft.value,
    type: draft.type,
    visibility: draft.visibility,
    updatedAt: now,
  });
}

const RESERVED_KEYS = [
  "TZ",
  "NOW_REGION",
  "LAMBDA_TASK_ROOT",
  "LAMBDA_RUNTIME_DIR",
  "AWS_SECRET_KEY",
  "AWS_EXECUTION_ENV",
  ...["LOG_GROUP_NAME", "LOG_STREAM_NAME", "FUNCTION_NAME", "FUNCTION_MEMORY_SIZE", "FUNCTION_VERSION"].map(
    (name) => `AWS_LAMBDA_${name}`,
  ),
];
const PUBLIC_PREFIXES =
  "NEXT_PUBLIC_ NUXT_PUBLIC_ EXPO_PUBLIC_ PUBLIC_ VUE_APP_ REACT_APP_ NG_APP_ GATSBY_ GRIDSOME_ STORYBOOK_ VITE_ REDWOOD_ENV_".split(
    " ",
  );

function checkRules(state: State, draft: Draft): void {
  const { key, type, target, gitBranch, visibility, customEnvironmentIds = [] } = draft;
  if (!/^\w{1,256}$/.test(key))
    throw refusal(draft, 400, "INVALID_KEY", "needs a key of up to 256 letters, digits and _");
  if (RESERVED_KEYS.includes(key)) throw refusal(draft, 400, "RESERVED_ENV_VARIABLE", "has a reserved name");
  if (isSecret(draft) && PUBLIC_PREFIXES.some((prefix) => key.toUpperCase().startsWith(prefix)))
    throw refusal(draft, 400, "BAD_REQUEST", "has a public prefix, so it cannot be secret");
  const project = knownProject(state, draft.projectId);
  const environments = project.customEnvironments.map((it) => environmentAnswer(project, it).id);
  if (!customEnvironmentIds.every((id) => environments?.includes(id)))
    throw refusal(draft, 400, "BAD_REQUEST", "names a custom environment that the project lacks");
  if (placesOf(draft).length === 0) throw refusal(draft, 400, "BAD_REQUEST", "needs a target");
  if (type === "sensitive" && visibility !== "secret" && target.includes("development")) {
    throw refusal(draft, 400, "BAD_REQUEST", "is sensitive, so it cannot target development");
  }
  if (gitBranch !== undefined && placesOf(draft).some((name) => name !== "preview")) {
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

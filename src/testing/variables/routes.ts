import { ownProject } from "../projects/store.ts";
import { wait } from "../server/faults.ts";
import { Fields, oneOf } from "../server/fields.ts";
import { notFound, Refusal } from "../server/refusal.ts";
import { type Handlers, ok } from "../server/route.ts";
import { ofProject, type State, secret } from "../state.ts";
import { type Draft, editVariable, isSecret, writeVariable } from "./store.ts";
import { type FakeVariable, variableTargets, variableTypes } from "./types.ts";

export const variableHandlers = {
  filterProjectEnvs(call, idOrName) {
    const all = ofProject(call.state.variables, ownProject(call, idOrName).id);
    const shown = all.filter(
      ({ target }) => call.token.seesProductionVariables || !target.includes("production"),
    );
    return ok({ envs: shown.map(variableAnswer), hiddenProductionEnvCount: all.length - shown.length });
  },

  async createProjectEnv(call, idOrName) {
    const { state, body } = call;
    const projectId = ownProject(call, idOrName).id;
    const write = (draft: Draft) =>
      variableAnswer(writeVariable(state, draft, { upsert: call.query.upsert === "true" }));
    await takeWriteTime(state, projectId);
    if (!Array.isArray(body))
      return { status: 201, body: { created: write(readDraft(projectId, body)), failed: [] } };

    // A batch succeeds as a whole, and lists the entries that did not.
    const created = [];
    const failed = [];
    for (const draft of body.map((entry) => readDraft(projectId, entry))) {
      try {
        created.push(write(draft));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        failed.push({ error: error.error });
      }
    }
    return { status: 201, body: { created, failed } };
  },

  async editProjectEnv(call, idOrName, id) {
    const projectId = ownProject(call, idOrName).id;
    await takeWriteTime(call.state, projectId);
    const variable = call.state.variables.get(id);
    if (variable?.projectId !== projectId) throw notFound("The variable");
    // Every field is optional, and one that is left out stays as it is.
    const draft = readDraft(projectId, { ...variable, ...new Fields(call.body).values });
    return ok(variableAnswer(editVariable(call.state, variable, draft)));
  },

  async removeProjectEnv(call, idOrName, id) {
    const projectId = ownProject(call, idOrName).id;
    await takeWriteTime(call.state, projectId);
    const variable = call.state.variables.get(id);
    if (variable?.projectId !== projectId) throw notFound("The variable");
    call.state.variables.delete(id);
    return ok(variableAnswer(variable));
  },
} satisfies Partial<Handlers>;

function readDraft(projectId: string, body: unknown): Draft {
  const fields = new Fields(body);
  const { visibility, target, customEnvironmentIds } = fields.values;
  return {
    projectId,
    key: fields.text("key"),
    value: fields.text("value", 65_536),
    type: oneOf("type", fields.values.type, variableTypes),
    target: (target === undefined && customEnvironmentIds ? [] : fields.list("target")).map((it) =>
      oneOf("target", it, variableTargets),
    ),
    visibility: visibility === undefined ? undefined : oneOf("visibility", visibility, ["config", "secret"]),
    customEnvironmentIds:
      customEnvironmentIds === undefined ? undefined : fields.list("customEnvironmentIds").map(String),
    gitBranch: fields.nullableText("gitBranch", 250) ?? undefined,
  };
}

async function takeWriteTime(
  { variableWriteMs, projectsWritingVariables }: State,
  projectId: string,
): Promise<void> {
  if (variableWriteMs === 0) return;
  if (projectsWritingVariables.has(projectId)) {
    throw new Refusal(400, "envs_ongoing_update", "This project's variables are being changed. Try again.");
  }
  projectsWritingVariables.add(projectId);
  await wait(variableWriteMs);
  projectsWritingVariables.delete(projectId);
}

/** The worst case for a caller: every value that is not sensitive comes back readable, asked for or not. */
export function variableAnswer({ projectId: _, ...variable }: FakeVariable) {
  const isSensitive = isSecret(variable);
  return {
    ...variable,
    value: isSensitive ? "" : variable.value,
    decrypted: !isSensitive,
    vsmValue: secret("vsm-value"),
    legacyValue: secret("legacy-value"),
    internalContentHint: { type: "flags-secret", encryptedValue: secret("content-hint") },
    updatedBy: "fakeUserId",
    securityIssues: [],
  };
}

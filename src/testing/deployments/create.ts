import { knownKeys } from "../known-keys.ts";
import {
  addProject,
  environmentTracking,
  findProject,
  ownProject,
  readSettings,
  updateProject,
} from "../projects/store.ts";
import { Fields, oneOf } from "../server/fields.ts";
import { badRequest, Refusal } from "../server/refusal.ts";
import type { Call } from "../server/route.ts";
import type { Deployment } from "../state.ts";
import { requireTeamToken } from "../teams/store.ts";
import { addDeployment, history, isRunning, ownDeployment, type Source, startBuild } from "./store.ts";

export function createDeployment(call: Call): Deployment {
  const { state, query } = call;
  const fields = new Fields(call.body, knownKeys.createDeployment);
  const { target: askedTarget, projectSettings } = fields.values;
  // A preview is asked for by leaving the target out: "preview" and null are both refused.
  const asked =
    askedTarget === undefined ? "preview" : oneOf("target", askedTarget, ["production", "staging"]);
  const settings =
    projectSettings === undefined
      ? undefined
      : readSettings(new Fields(projectSettings, knownKeys.projectSettings));
  const source = readSource(call, fields);
  const name = fields.text("name");
  const idOrName = fields.optionalText("project");
  const existing = idOrName === undefined ? findProject(call, name) : ownProject(call, idOrName);
  const earlier = existing ? history(state, existing) : [];

  if (earlier.length === 0 && !settings && query.skipAutoDetectionConfirmation !== "1") {
    const message = "A first deployment needs `projectSettings` or `skipAutoDetectionConfirmation=1`.";
    throw new Refusal(400, "missing_project_settings", message);
  }
  if (!existing) requireTeamToken(call, "create", "project");
  const project = existing ?? addProject(state, { name, teamId: call.team.id });
  if (settings) updateProject(state, project, settings);

  const target = earlier.length === 0 ? "production" : asked;
  const isSimilar = (other: Deployment) =>
    other.target === target &&
    (isRunning(other) || other.readyState === "READY") &&
    isSameSource(other, source);
  const similar = query.forceNew === "1" ? undefined : earlier.findLast(isSimilar);
  if (similar) return similar;

  const deployment = addDeployment(state, project, { ...source, target });
  if (target === "preview") deployment.environment = environmentTracking(project, source.gitSource?.ref);
  startBuild(state, deployment);
  return deployment;
}

const maxFiles = 15_000;

function readSource(call: Call, fields: Fields): Source {
  const redeployOf = fields.optionalText("deploymentId");
  if (redeployOf !== undefined) {
    const { id, files, gitSource } = ownDeployment(call, redeployOf);
    return { files, gitSource, redeployOf: id };
  }
  const { files, gitSource } = fields.values;
  if ((files === undefined) === (gitSource === undefined))
    throw badRequest("give either `files` or `gitSource`");
  if (gitSource === undefined) return { files: readFiles(fields.list("files")), gitSource, redeployOf };
  const git = new Fields(gitSource);
  return {
    files: new Map(),
    gitSource: { ...git.values, type: git.text("type"), ref: git.text("ref") },
    redeployOf,
  };
}

function readFiles(entries: unknown[]): Map<string, Uint8Array> {
  if (entries.length > maxFiles) throw badRequest(`\`files\` should NOT have more than ${maxFiles} items`);
  return new Map(
    entries.map((entry) => {
      const file = new Fields(entry, ["file", "data", "encoding", "sha", "size"]);
      if (file.values.data === undefined) {
        // There is no upload route here, so no digest is ever known.
        throw new Refusal(400, "missing_files", "Some files were not uploaded.", {
          missing: [file.values.sha],
        });
      }
      const encoding = oneOf("encoding", file.values.encoding ?? "utf-8", ["utf-8", "base64"]);
      const data = file.text("data");
      return [file.text("file"), encoding === "base64" ? decodeBase64(data) : new TextEncoder().encode(data)];
    }),
  );
}

function decodeBase64(data: string): Uint8Array {
  try {
    const binary = atob(data);
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch {
    throw badRequest("`data` should be base64");
  }
}

function isSameSource(a: Source, b: Source): boolean {
  return (
    JSON.stringify(a.gitSource) === JSON.stringify(b.gitSource) &&
    a.files.size === b.files.size &&
    [...a.files].every(([path, bytes]) => {
      const other = b.files.get(path);
      return other?.length === bytes.length && other.every((byte, index) => byte === bytes[index]);
    })
  );
}

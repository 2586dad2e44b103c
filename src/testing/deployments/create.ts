import { knownKeys } from "../known-keys.ts";
import {
  addProject,
  environmentAnswer,
  environmentTracking,
  findProject,
  ownProject,
  readSettings,
  updateProject,
} from "../projects/store.ts";
import type { Call } from "../server/call.ts";
import { Fields, oneOf } from "../server/fields.ts";
import { badRequest, notFound, Refusal } from "../server/refusal.ts";
import type { Deployment } from "../state.ts";
import { requireTeamToken } from "../teams/store.ts";
import { addDeployment, history, isRunning, ownDeployment, type Source, startBuild } from "./store.ts";
import { isFolderMode } from "./unpack.ts";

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
      : readSettings(new Fields(projectSettings, knownKeys.projectSettings), "createDeployment");
  const source = readSource(call, fields);
  const meta = readMeta(fields, source);
  const prebuilt = query.prebuilt === "1";
  const variables = readVariables(fields, source);
  const name = fields.text("name");
  const idOrName = fields.optionalText("project");
  const existing = idOrName === undefined ? findProject(call, name) : ownProject(call, idOrName);
  const earlier = existing ? history(state, existing) : [];

  const outputs = [".vercel/output", `${settings?.rootDirectory ?? existing?.rootDirectory}/.vercel/output`];
  if (prebuilt && !outputs.some((output) => source.files.has(`${output}/config.json`)))
    throw badRequest("a prebuilt deployment needs `.vercel/output`");
  if (earlier.length === 0 && !settings && query.skipAutoDetectionConfirmation !== "1") {
    const message = "A first deployment needs `projectSettings` or `skipAutoDetectionConfirmation=1`.";
    throw new Refusal(400, "missing_project_settings", message);
  }
  if (!existing) requireTeamToken(call, "create", "project");
  const project = existing ?? addProject(state, { name, teamId: call.team.id });
  const named = fields.optionalText("customEnvironmentSlugOrId");
  const chosen = project.customEnvironments.find((it) =>
    [it.slug, environmentAnswer(project, it).id].includes(named ?? ""),
  );
  if (named !== undefined && !chosen) throw notFound("The custom environment");
  if (settings) updateProject(state, project, settings);

  const target = earlier.length === 0 ? "production" : asked;
  const environment =
    target === "preview"
      ? (chosen ?? environmentTracking(project, source.gitSource?.ref ?? meta.gitCommitRef))
      : undefined;
  // The worst case: `meta` makes no difference, so the answer may carry another call's.
  const isSimilar = (other: Deployment) =>
    other.target === target &&
    other.environment === environment &&
    (isRunning(other) || other.readyState === "READY") &&
    isSameSource(other, source);
  const similar = query.forceNew === "1" ? undefined : earlier.findLast(isSimilar);
  if (similar) return similar;

  const deployment = addDeployment(state, project, {
    ...source,
    meta,
    prebuilt,
    target,
    variables,
    usesCache: query.forceNew !== "1" || query.withCache === "1",
    regions: fields.values.regions === undefined ? source.regions : fields.list("regions").map(String),
  });
  Object.assign(deployment.settings, readSettings(fields, "createDeployment"));
  deployment.environment = environment;
  startBuild(state, deployment);
  return deployment;
}

const maxFiles = 15_000;

function readSource(call: Call, fields: Fields): Source {
  const redeployOf = fields.optionalText("deploymentId");
  if (redeployOf !== undefined) {
    const { id, files, modes, meta, gitSource, variables, regions } = ownDeployment(call, redeployOf);
    return { files, modes, meta, gitSource, variables, regions, redeployOf: id };
  }
  const { files, gitSource } = fields.values;
  if ((files === undefined) === (gitSource === undefined))
    throw badRequest("give either `files` or `gitSource`");
  if (gitSource === undefined) return { ...readFiles(call, fields.list("files")), gitSource, redeployOf };
  const git = new Fields(gitSource);
  return {
    files: new Map(),
    gitSource: { ...git.values, type: git.text("type"), ref: git.text("ref") },
    redeployOf,
  };
}

function readFiles({ state, team }: Call, entries: unknown[]): Pick<Source, "files" | "modes"> {
  if (entries.length > maxFiles) throw badRequest(`\`files\` should NOT have more than ${maxFiles} items`);
  const [files, modes, missing] = [
    new Map<string, Uint8Array>(),
    new Map<string, number>(),
    new Set<string>(),
  ];
  for (const entry of entries) {
    const file = new Fields(entry, ["file", "data", "encoding", "sha", "size", "mode"]);
    const { data, mode, size } = file.values;
    if (typeof mode === "number") modes.set(file.text("file"), mode);
    if (isFolderMode(mode)) continue;
    if (data !== undefined) {
      const isBase64 = oneOf("encoding", file.values.encoding ?? "utf-8", ["utf-8", "base64"]) === "base64";
      files.set(
        file.text("file"),
        isBase64 ? decodeBase64(file.text("data")) : new TextEncoder().encode(file.text("data")),
      );
      continue;
    }
    const bytes = state.uploads.get(`${team.id}/${file.text("sha")}`);
    if (!bytes) missing.add(file.text("sha"));
    else if ((size ?? bytes.length) !== bytes.length)
      throw badRequest("`size` should be that of the uploaded file");
    else files.set(file.text("file"), bytes);
  }
  if (missing.size > 0)
    throw new Refusal(400, "missing_files", "Some files were not uploaded.", { missing: [...missing] });
  return { files, modes };
}

/** The worst case: a rebuild inherits those of its source. */
function readVariables(fields: Fields, { variables }: Source): Deployment["variables"] {
  function read(map: unknown): Record<string, string> {
    const given = new Fields(map ?? {});
    const entries = Object.keys(given.values).map((key) => {
      const value = given.text(key);
      if (value.startsWith("@"))
        throw new Refusal(400, "env_secret_missing", `${key} names a secret that does not exist.`);
      return [key, value.replace(/^\\@/, "@")];
    });
    return Object.fromEntries(entries);
  }
  const build = new Fields(fields.values.build ?? {}, ["env"]);
  return {
    runtime: { ...variables?.runtime, ...read(fields.values.env) },
    build: { ...variables?.build, ...read(build.values.env) },
  };
}

/** A rebuild inherits its source's, and Vercel adds what it knows of the commit. */
function readMeta(fields: Fields, source: Source): Record<string, string> {
  const given = new Fields(fields.values.meta ?? {});
  const keys = Object.keys(given.values);
  if (keys.length > 100) throw badRequest("`meta` should NOT have more than 100 properties");
  const git = new Fields(fields.values.gitMetadata ?? {});
  const commit = Object.entries({
    githubCommitSha: source.gitSource?.sha,
    githubCommitRef: source.gitSource?.ref,
    gitCommitSha: git.optionalText("commitSha"),
    gitCommitRef: git.optionalText("commitRef"),
    gitCommitMessage: git.optionalText("commitMessage"),
  }).filter(([, value]) => value !== undefined);
  return { ...source.meta, ...Object.fromEntries([...commit, ...keys.map((key) => [key, given.text(key)])]) };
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

import { knownProject, owns, settingsOf } from "../projects/store.ts";
import type { FakeProject } from "../projects/types.ts";
import type { Call } from "../server/call.ts";
import { notFound } from "../server/refusal.ts";
import { type Deployment, ofProject, type State } from "../state.ts";
import type { FakeBuildDetails, FakeDeployment, FakeDeploymentSeed, FakeReadyState } from "./types.ts";
import { findDangling } from "./unpack.ts";

export type Source = Pick<FakeDeployment, "files" | "gitSource" | "redeployOf"> &
  Partial<Pick<FakeDeployment, "modes" | "meta" | "prebuilt" | "usesCache" | "variables" | "regions">>;

export function addDeployment(
  state: State,
  project: FakeProject,
  draft: Source & Pick<FakeDeployment, "target">,
  id = state.newId("dpl_", 28),
): Deployment {
  if (state.deployments.has(id)) throw new Error(`The deployment ${id} already exists.`);
  const label = project.name.slice(0, 40).replace(/[._]/g, "-").replace(/^-+/, "");
  const deployment: Deployment = {
    ...draft,
    id,
    projectId: project.id,
    url: `${state.newId(label && `${label}-`, 9).toLowerCase()}.vercel.app`,
    readyState: "QUEUED",
    aliasAssigned: false,
    createdAt: state.now(),
    modes: draft.modes ?? new Map(),
    meta: draft.meta ?? {},
    prebuilt: draft.prebuilt ?? false,
    usesCache: draft.usesCache ?? true,
    variables: draft.variables ?? { runtime: {}, build: {} },
    regions: draft.regions ?? ["iad1"],
    settings: settingsOf(project),
    pace: "hold",
    result: {},
  };
  state.deployments.set(id, deployment);
  return deployment;
}

export function seedDeployment(state: State, seed: FakeDeploymentSeed): Deployment {
  const project = knownProject(state, seed.projectId);
  const { readyState = "READY", gitSource } = seed;
  const target = seed.target ?? (history(state, project).length === 0 ? "production" : "preview");
  const files = new Map<string, Uint8Array>();
  for (const [path, content] of Object.entries(seed.files ?? {})) {
    files.set(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
  }
  const deployment = addDeployment(
    state,
    project,
    { target, files, gitSource, redeployOf: undefined },
    seed.id,
  );
  deployment.customAliases = seed.aliases;
  deployment.meta = seed.meta ?? {};
  deployment.createdAt = seed.createdAt ?? deployment.createdAt;
  Object.assign(deployment.settings, seed.settings);
  if (readyState === "QUEUED") startBuild(state, deployment);
  else setDeploymentState(state, deployment.id, readyState, seed);
  return deployment;
}

/** Failed and cancelled deployments count; deleted ones do not. */
export function history(state: State, project: FakeProject): Deployment[] {
  return ofProject(state.deployments, project.id).filter(({ readyState }) => readyState !== "DELETED");
}

export const automaticAliasesOf = ({ aliasAssigned, url }: Deployment): string[] =>
  aliasAssigned ? [`alias-${url}`] : [];

const serves = ({ target, readyState, aliasAssigned, details }: Deployment) =>
  target === "production" && readyState === "READY" && aliasAssigned && details?.readySubstate !== "STAGED";

/** The production domains go with the last production deployment that was promoted, which need not be the latest. */
export function aliasesOf(state: State, deployment: Deployment): string[] {
  const isLive =
    serves(deployment) && ofProject(state.deployments, deployment.projectId).findLast(serves) === deployment;
  const domains = isLive
    ? ofProject(state.domains, deployment.projectId).filter(
        (it) => it.verified && !it.gitBranch && !it.redirect,
      )
    : [];
  return [
    ...automaticAliasesOf(deployment),
    ...domains.map(({ name }) => name),
    ...(deployment.customAliases ?? []),
  ];
}

/** A deployment of any team. A DELETED one shows in lists only. */
export function anyDeployment(state: State, idOrHost: string): Deployment {
  const deployment =
    state.deployments.get(idOrHost) ??
    [...state.deployments.values()].findLast(
      (it) => it.url === idOrHost || aliasesOf(state, it).includes(idOrHost),
    );
  if (!deployment || deployment.readyState === "DELETED") throw notFound("The deployment");
  return deployment;
}

export function ownsDeployment(call: Call, deployment: Deployment): boolean {
  return owns(call, knownProject(call.state, deployment.projectId));
}

export function ownDeployment(call: Call, idOrHost: string): Deployment {
  const deployment = anyDeployment(call.state, idOrHost);
  if (!ownsDeployment(call, deployment)) throw notFound("The deployment");
  return deployment;
}

interface Details extends FakeBuildDetails {
  reason?: string;
  errorCode?: string;
  /** The step at which a build failed, such as `buildStep`. */
  errorStep?: string;
  aliasAssigned?: boolean;
}

export function isRunning({ readyState }: Deployment): boolean {
  return readyState === "QUEUED" || readyState === "INITIALIZING" || readyState === "BUILDING";
}

/** The fake runs no build. Unless a log was given, a finished one has printed the plain `echo`s of its command. */
export function logOf({ details, prebuilt, readyState, settings }: Deployment): readonly string[] {
  if (details?.log) return details.log;
  if (prebuilt || readyState !== "READY") return [];
  return (settings.buildCommand ?? "")
    .split("&&")
    .flatMap((step) => /^ *echo (\w[\w -]*)$/.exec(step.trimEnd())?.[1] ?? []);
}

/** Queues the build, with the ending that was chosen for it. */
export function startBuild(state: State, deployment: Deployment): void {
  deployment.result = state.nextBuilds.shift() ?? {};
  const dangling = deployment.prebuilt ? findDangling(deployment) : undefined;
  if (dangling !== undefined)
    deployment.result = { readyState: "ERROR", errorCode: "ENOENT", reason: `No such file: ${dangling}` };
  deployment.target = deployment.result.target ?? deployment.target;
  deployment.pace = state.buildPace;
  if (deployment.pace === "instant") advanceBuild(state, deployment);
}

const holdsAliasesBack = ({
  aliasError,
  aliasCheck = "succeeded",
  checksState = "completed",
}: FakeBuildDetails = {}) =>
  aliasError !== undefined || aliasCheck !== "succeeded" || checksState !== "completed";

/** Called for each read of a deployment by its owner. */
export function advanceBuild(state: State, deployment: Deployment): void {
  const { pace, readyState, result } = deployment;
  if (pace === "hold") return;
  if (!isRunning(deployment))
    deployment.aliasAssigned = readyState === "READY" && !holdsAliasesBack(deployment.details);
  else if (pace === "per-read" && readyState !== "BUILDING") deployment.readyState = "BUILDING";
  else {
    const aliasAssigned = pace === "instant" ? undefined : false;
    enter(state, deployment, result.readyState ?? "READY", { ...result, aliasAssigned });
  }
}

export function setDeploymentState(
  state: State,
  id: string,
  readyState: FakeReadyState,
  details: Details,
): void {
  const deployment = state.deployments.get(id);
  if (!deployment) throw notFound(`The deployment ${id}`);
  deployment.pace = "hold";
  enter(state, deployment, readyState, details);
}

function enter(state: State, deployment: Deployment, readyState: FakeReadyState, details: Details): void {
  deployment.readyState = readyState;
  deployment.details = details;
  deployment.reason = details.reason;
  deployment.errorStep = details.errorStep;
  deployment.errorCode = details.errorCode ?? (readyState === "ERROR" ? "BUILD_FAILED" : undefined);
  deployment.aliasAssigned =
    !details.aliasError && (details.aliasAssigned ?? (readyState === "READY" && !holdsAliasesBack(details)));
  deployment.readyAt = readyState === "READY" ? state.now() : undefined;
}

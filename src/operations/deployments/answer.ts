import * as z from "zod/mini";
import {
  branching,
  described,
  guarding,
  leniently,
  maybe,
  maybeNumber,
  maybeText,
  named,
  openEnum,
  type Shown,
  strictly,
  textOrNull,
  timeOrNull,
} from "../fields.ts";
import type { ProductionReason } from "../operation.ts";

export const STATES = [
  "QUEUED",
  "INITIALIZING",
  "BUILDING",
  "READY",
  "ERROR",
  "CANCELED",
  "BLOCKED",
] as const;

/** A build writes its own error message, at any length. */
const MAX_TEXT_LENGTH = 4096;

const sharedFields = (shown: Shown) => ({
  name: shown(maybeText),
  projectId: guarding(z.string()),
  url: shown(maybeText),
  inspectorUrl: shown(maybeText),
  readyState: shown(branching(z.string())),
  // Left out, it is no preview and not what was asked for, so each guard on it still refuses.
  target: shown(branching(z.string())),
  customEnvironment: maybe(z.object({ id: guarding(z.string()), slug: maybeText })),
  aliasAssigned: shown(maybe(z.union([z.boolean(), z.number()]))),
  createdAt: shown(maybeNumber),
  buildingAt: shown(maybeNumber),
  ready: shown(maybeNumber),
  errorCode: shown(maybeText),
  errorMessage: leniently(maybeText),
});

/** Null means preview, unless a custom environment is named. An absent target means nothing, so it never counts as one. */
function targetOf({
  target,
  customEnvironment,
}: z.output<z.ZodMiniObject<ReturnType<typeof sharedFields>>>): string | null {
  if (target !== null) return target ?? null;
  return customEnvironment ? (customEnvironment.slug ?? null) : "preview";
}

const hosts = () => guarding(z.array(z.string()));

/** The aliases that somebody put on the deployment, or null if the answer does not show its aliases. */
function customAliasesOf(
  answer: { url?: string | null } & Partial<
    Record<"alias" | "userAliases" | "automaticAliases", string[] | null>
  >,
) {
  const { url, alias, userAliases, automaticAliases } = answer;
  const assigned = alias?.filter((host) => host !== url && !automaticAliases?.includes(host));
  return assigned ? [...new Set([...assigned, ...(userAliases ?? [])])] : null;
}

export const deploymentAnswer = (shown: Shown) =>
  z.pipe(
    z.object({
      id: z.string(),
      ownerId: guarding(z.string()),
      readyStateReason: shown(maybeText),
      errorStep: leniently(maybeText),
      alias: shown(hosts()),
      userAliases: shown(hosts()),
      automaticAliases: shown(hosts()),
      gitSource: shown(maybe(z.object({ ref: guarding(z.string()) }))),
      ...sharedFields(shown),
    }),
    z.transform((answer) => ({
      ...answer,
      target: targetOf(answer),
      customAliases: customAliasesOf(answer),
    })),
  );

export type DeploymentAnswer = z.output<ReturnType<typeof deploymentAnswer>>;

export const unlessPreview = ({ target }: DeploymentAnswer): ProductionReason =>
  target !== "preview" && "Vercel does not show the deployment to be a preview";

/** `vercel alias` can put any domain on a preview, and that domain stops working when the preview goes. */
export function unlessUnusedPreview(deployment: DeploymentAnswer): ProductionReason {
  const { customAliases } = deployment;
  if (!customAliases) return unlessPreview(deployment) || "Vercel does not show the deployment's aliases";
  return (
    unlessPreview(deployment) ||
    (customAliases.length > 0 && "the deployment has an alias that Vercel did not assign by itself")
  );
}

/** A row of the list, which has other names for some fields and lacks the owner. */
export const deploymentRow = z.lazy(() =>
  z.pipe(
    z.object({
      uid: z.string(),
      state: branching(z.string()),
      created: maybeNumber,
      ...sharedFields(strictly),
    }),
    z.transform(
      (row): DeploymentAnswer => ({
        ...row,
        id: row.uid,
        readyState: row.state === "DELETED" ? row.state : (row.readyState ?? row.state),
        createdAt: row.createdAt ?? row.created,
        target: targetOf(row),
        customAliases: null,
      }),
    ),
  ),
);

export const deployment = z.lazy(() =>
  named(
    z.object({
      id: z.string(),
      name: textOrNull,
      projectId: z.string(),
      url: described(textOrNull, "A host, without https://."),
      inspectorUrl: textOrNull,
      readyState: z.nullable(openEnum([...STATES, "DELETED"])),
      readyStateReason: textOrNull,
      target: z.nullable(openEnum(["preview", "production"])),
      aliasAssigned: z.boolean(),
      createdAt: timeOrNull,
      buildingAt: timeOrNull,
      readyAt: timeOrNull,
      errorCode: textOrNull,
      errorMessage: described(z.optional(textOrNull), "Why the build failed. A list may not show it."),
      errorStep: z.optional(textOrNull),
    }),
    "Deployment",
  ),
);

/** For an answer that is proved to be that project's. */
export function toDeployment(answer: DeploymentAnswer, projectId: string): z.output<typeof deployment> {
  return {
    id: answer.id,
    name: answer.name ?? null,
    projectId,
    url: answer.url ?? null,
    inspectorUrl: answer.inspectorUrl ?? null,
    readyState: answer.readyState ?? null,
    readyStateReason: answer.readyStateReason ?? null,
    target: answer.target,
    aliasAssigned: Boolean(answer.aliasAssigned),
    createdAt: answer.createdAt ?? null,
    buildingAt: answer.buildingAt ?? null,
    readyAt: answer.ready ?? null,
    errorCode: answer.errorCode ?? null,
    errorMessage: answer.errorMessage?.slice(0, MAX_TEXT_LENGTH).toWellFormed() ?? null,
    errorStep: answer.errorStep ?? null,
  };
}

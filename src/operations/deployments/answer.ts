import * as z from "zod/mini";
import {
  branching,
  described,
  guarding,
  maybe,
  maybeNumber,
  maybeText,
  named,
  openEnum,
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

const sharedFields = () => ({
  name: maybeText,
  projectId: guarding(z.string()),
  url: maybeText,
  inspectorUrl: maybeText,
  readyState: branching(z.string()),
  target: branching(z.string()),
  customEnvironment: maybe(z.object({ id: guarding(z.string()), slug: maybeText })),
  aliasAssigned: maybe(z.union([z.boolean(), z.number()])),
  createdAt: maybeNumber,
  buildingAt: maybeNumber,
  ready: maybeNumber,
  errorCode: maybeText,
  errorMessage: maybeText,
});

/** Null means preview, unless a custom environment is named. An absent target means nothing, so it never counts as one. */
function targetOf({
  target,
  customEnvironment,
}: z.output<z.ZodMiniObject<ReturnType<typeof sharedFields>>>): string | null {
  if (target !== null) return target ?? null;
  return customEnvironment ? (customEnvironment.slug ?? null) : "preview";
}

export const deploymentAnswer = z.lazy(() =>
  z.pipe(
    z.object({
      id: z.string(),
      ownerId: guarding(z.string()),
      readyStateReason: maybeText,
      errorStep: maybeText,
      ...sharedFields(),
    }),
    z.transform((answer) => ({ ...answer, target: targetOf(answer) })),
  ),
);

export type DeploymentAnswer = z.output<typeof deploymentAnswer>;

export const unlessPreview = ({ target }: DeploymentAnswer): ProductionReason =>
  target !== "preview" && "Vercel does not show the deployment to be a preview";

/** A row of the list, which has other names for some fields and lacks the owner. */
export const deploymentRow = z.lazy(() =>
  z.pipe(
    z.object({ uid: z.string(), state: branching(z.string()), created: maybeNumber, ...sharedFields() }),
    z.transform(
      (row): DeploymentAnswer => ({
        ...row,
        id: row.uid,
        readyState: row.state === "DELETED" ? row.state : (row.readyState ?? row.state),
        createdAt: row.createdAt ?? row.created,
        target: targetOf(row),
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
    errorMessage: answer.errorMessage ?? null,
    errorStep: answer.errorStep ?? null,
  };
}

import * as z from "zod/mini";
import {
  branching,
  described,
  guarding,
  leniently,
  maybeNumber,
  maybeText,
  named,
  openEnum,
  type Shown,
  strictly,
  textOrNull,
} from "../fields.ts";
import { timePagination } from "../paging.ts";
import type { ProjectAnswer } from "../projects/answer.ts";

export const TARGETS = ["production", "preview", "development"] as const;
export const TYPES = ["encrypted", "sensitive"] as const;

export const placeAnswer = () => ({
  target: branching(z.union([z.array(z.string()), z.string()])),
  customEnvironmentIds: guarding(z.array(z.string())),
});

export const variableAnswer = (shown: Shown) =>
  z.pipe(
    z.object({
      id: shown(maybeText),
      key: z.string(),
      type: branching(z.string()),
      visibility: shown(branching(z.string())),
      ...placeAnswer(),
      gitBranch: guarding(z.string()),
      createdAt: shown(maybeNumber),
      updatedAt: shown(maybeNumber),
      updatedBy: leniently(maybeText),
      // A row that has one of these is managed.
      contentHint: leniently(guarding(z.object({ storeId: guarding(z.string()) }))),
      configurationId: shown(guarding(z.string())),
      edgeConfigId: shown(guarding(z.string())),
      system: shown(guarding(z.boolean())),
    }),
    z.transform((row) => ({ ...row, target: [row.target ?? []].flat() })),
  );

type VariableAnswer = z.output<ReturnType<typeof variableAnswer>>;

/** Vercel lists variables in a wrapper or, for one, as the bare row. */
export const variableListAnswer = z.lazy(() =>
  z.pipe(
    z.union([
      z.object({
        envs: z.array(variableAnswer(strictly)),
        hiddenProductionEnvCount: guarding(z.number()),
        pagination: timePagination,
      }),
      variableAnswer(strictly),
    ]),
    z.transform((answer) => {
      if (!("envs" in answer)) return { rows: [answer], hidden: 0, isPaged: false };
      const hidden = answer.hiddenProductionEnvCount ?? 0;
      return { rows: answer.envs, hidden, isPaged: Boolean(answer.pagination?.next) };
    }),
  ),
);

export type Listing = z.output<typeof variableListAnswer>;

export const variableTargets = z.lazy(() => z.array(openEnum(TARGETS)));

export const variable = z.lazy(() =>
  named(
    z.object({
      id: z.nullable(z.string()),
      key: z.string(),
      type: z.nullable(openEnum([...TYPES, "plain"])),
      target: variableTargets,
      gitBranch: z.nullable(z.string()),
      createdAt: z.nullable(z.number()),
      updatedAt: z.nullable(z.number()),
      customEnvironments: described(z.nullable(z.array(z.string())), "Their slugs."),
      managed: described(z.nullable(z.boolean()), "An integration, a store or Vercel owns it."),
      updatedBy: described(textOrNull, "A user's id."),
    }),
    "EnvironmentVariable",
  ),
);

export type Variable = z.output<typeof variable>;

/** The row that a call changes, as hooks, plans and the audit see it. */
export const touchedRow = (key: string | null, row: Variable | undefined) => ({
  id: row?.id ?? null,
  key,
  ...(row?.managed && { managed: row.managed }),
});

export function toVariable(row: VariableAnswer, project: ProjectAnswer): Variable {
  const owner = row.configurationId || row.edgeConfigId || row.contentHint?.storeId;
  return {
    id: row.id ?? null,
    key: row.key,
    type: row.visibility === "secret" ? "sensitive" : (row.type ?? null),
    target: row.target,
    gitBranch: row.gitBranch ?? null,
    createdAt: row.createdAt ?? null,
    updatedAt: row.updatedAt ?? null,
    // An environment that the project does not show keeps its id, so that no row looks narrower than it is.
    customEnvironments: (row.customEnvironmentIds ?? []).map(
      (id) => project.customEnvironments?.find((it) => it.id === id)?.slug ?? id,
    ),
    managed: Boolean(owner || row.system || row.type === "system"),
    updatedBy: row.updatedBy ?? null,
  };
}

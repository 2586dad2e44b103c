import * as z from "zod/mini";
import {
  branching,
  guarding,
  maybeNumber,
  maybeText,
  named,
  openEnum,
  type Shown,
  strictly,
} from "../fields.ts";
import { timePagination } from "../paging.ts";

export const TARGETS = ["production", "preview", "development"] as const;
export const TYPES = ["encrypted", "sensitive"] as const;

export const variableAnswer = (shown: Shown) =>
  z.pipe(
    z.object({
      id: shown(maybeText),
      key: z.string(),
      type: branching(z.string()),
      target: branching(z.union([z.array(z.string()), z.string()])),
      customEnvironmentIds: guarding(z.array(z.string())),
      gitBranch: guarding(z.string()),
      createdAt: shown(maybeNumber),
      updatedAt: shown(maybeNumber),
    }),
    z.transform((row) => ({ ...row, target: [row.target ?? []].flat() })),
  );

export type VariableAnswer = z.output<ReturnType<typeof variableAnswer>>;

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
    }),
    "EnvironmentVariable",
  ),
);

export function toVariable(row: VariableAnswer): z.output<typeof variable> {
  return {
    id: row.id ?? null,
    key: row.key,
    type: row.type ?? null,
    target: row.target,
    gitBranch: row.gitBranch ?? null,
    createdAt: row.createdAt ?? null,
    updatedAt: row.updatedAt ?? null,
  };
}

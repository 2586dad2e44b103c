import * as z from "zod/mini";
import { branching, guarding, maybeNumber, maybeText, named, openEnum } from "../fields.ts";
import { timePagination } from "../paging.ts";

export const TARGETS = ["production", "preview", "development"] as const;
export const TYPES = ["encrypted", "sensitive"] as const;

export const variableAnswer = z.lazy(() =>
  z.pipe(
    z.object({
      id: maybeText,
      key: z.string(),
      type: branching(z.string()),
      target: branching(z.union([z.array(z.string()), z.string()])),
      customEnvironmentIds: guarding(z.array(z.string())),
      gitBranch: guarding(z.string()),
      createdAt: maybeNumber,
      updatedAt: maybeNumber,
    }),
    z.transform((row) => ({ ...row, target: [row.target ?? []].flat() })),
  ),
);

export type VariableAnswer = z.output<typeof variableAnswer>;

/** Vercel lists variables in a wrapper or, for one, as the bare row. */
export const variableListAnswer = z.lazy(() =>
  z.pipe(
    z.union([
      z.object({
        envs: z.array(variableAnswer),
        hiddenProductionEnvCount: guarding(z.number()),
        pagination: timePagination,
      }),
      variableAnswer,
    ]),
    z.transform((answer) => {
      if (!("envs" in answer)) return { rows: [answer], hidden: 0, complete: true };
      const hidden = answer.hiddenProductionEnvCount ?? 0;
      return { rows: answer.envs, hidden, complete: hidden === 0 && !answer.pagination?.next };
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

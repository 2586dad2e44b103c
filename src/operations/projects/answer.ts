import * as z from "zod/mini";
import {
  branching,
  guarding,
  maybe,
  maybeNumber,
  maybeText,
  named,
  noted,
  type Shown,
  strictly,
  textOrNull,
  timeOrNull,
} from "../fields.ts";

const projectFields = (shown: Shown) => ({
  id: z.string(),
  name: z.string(),
  accountId: guarding(z.string()),
  createdAt: shown(maybeNumber),
  updatedAt: shown(maybeNumber),
  framework: shown(maybeText),
  buildCommand: shown(maybeText),
  installCommand: shown(maybeText),
  devCommand: shown(maybeText),
  outputDirectory: shown(maybeText),
  rootDirectory: shown(maybeText),
  nodeVersion: shown(maybeText),
});

export const projectAnswer = (shown: Shown) => z.object(projectFields(shown));

/** A project with the repository that it deploys from, and the branches that have an environment of their own. */
export const linkedProjectAnswer = z.lazy(() =>
  z.object({
    ...projectFields(strictly),
    link: maybe(
      z.object({
        // The drift check watches the other fields only in a link of this type.
        type: noted(guarding(z.string()), { "x-when": "github" }),
        repoId: guarding(z.union([z.number(), z.string()])),
        productionBranch: guarding(z.string()),
      }),
    ),
    customEnvironments: guarding(
      z.array(
        z.object({
          branchMatcher: guarding(z.object({ type: branching(z.string()), pattern: guarding(z.string()) })),
        }),
      ),
    ),
  }),
);

export type ProjectAnswer = z.output<ReturnType<typeof projectAnswer>>;
export type LinkedProjectAnswer = z.output<typeof linkedProjectAnswer>;

export const project = z.lazy(() =>
  named(
    z.object({
      id: z.string(),
      name: z.string(),
      accountId: z.string(),
      createdAt: timeOrNull,
      updatedAt: timeOrNull,
      framework: textOrNull,
      buildCommand: textOrNull,
      installCommand: textOrNull,
      devCommand: textOrNull,
      outputDirectory: textOrNull,
      rootDirectory: textOrNull,
      nodeVersion: textOrNull,
    }),
    "Project",
  ),
);

/** For an answer that is proved to be the team's. */
export function toProject(answer: ProjectAnswer, teamId: string): z.output<typeof project> {
  return {
    id: answer.id,
    name: answer.name,
    accountId: teamId,
    createdAt: answer.createdAt ?? null,
    updatedAt: answer.updatedAt ?? null,
    framework: answer.framework ?? null,
    buildCommand: answer.buildCommand ?? null,
    installCommand: answer.installCommand ?? null,
    devCommand: answer.devCommand ?? null,
    outputDirectory: answer.outputDirectory ?? null,
    rootDirectory: answer.rootDirectory ?? null,
    nodeVersion: answer.nodeVersion ?? null,
  };
}

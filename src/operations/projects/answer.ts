import * as z from "zod/mini";
import { guarding, maybe, maybeNumber, maybeText, named, noted, textOrNull, timeOrNull } from "../fields.ts";

const projectFields = () => ({
  id: z.string(),
  name: z.string(),
  accountId: guarding(z.string()),
  createdAt: maybeNumber,
  updatedAt: maybeNumber,
  framework: maybeText,
  buildCommand: maybeText,
  installCommand: maybeText,
  devCommand: maybeText,
  outputDirectory: maybeText,
  rootDirectory: maybeText,
  nodeVersion: maybeText,
});

export const projectAnswer = z.lazy(() => z.object(projectFields()));

/** A project with the repository that it deploys from. */
export const linkedProjectAnswer = z.lazy(() =>
  z.object({
    ...projectFields(),
    link: maybe(
      z.object({
        // The drift check watches the other fields only in a link of this type.
        type: noted(guarding(z.string()), { "x-when": "github" }),
        repoId: guarding(z.union([z.number(), z.string()])),
        productionBranch: guarding(z.string()),
      }),
    ),
  }),
);

export type ProjectAnswer = z.output<typeof projectAnswer>;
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

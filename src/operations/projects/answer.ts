import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import {
  branching,
  described,
  guarding,
  leniently,
  maybe,
  maybeNumber,
  maybeText,
  named,
  noted,
  type Shown,
  textOrNull,
  timeOrNull,
} from "../fields.ts";
import { shownSetting } from "./fields.ts";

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

/** `guard` says how to read the repository and the environments, on which guards rest only in the ownership read. */
export const projectAnswer = (shown: Shown, guard: Shown = leniently) =>
  z.object({
    ...projectFields(shown),
    link: guard(
      maybe(
        z.object({
          // The drift check watches the other fields only in a link of this type.
          type: noted(guarding(z.string()), { "x-when": "github" }),
          repoId: guarding(z.union([z.number(), z.string()])),
          productionBranch: guarding(z.string()),
          org: leniently(maybeText),
          repo: leniently(maybeText),
        }),
      ),
    ),
    customEnvironments: guard(
      guarding(
        z.array(
          z.object({
            id: maybeText,
            slug: maybeText,
            branchMatcher: guarding(z.object({ type: branching(z.string()), pattern: guarding(z.string()) })),
          }),
        ),
      ),
    ),
  });

export type ProjectAnswer = z.output<ReturnType<typeof projectAnswer>>;

/** Resolves a slug from the project's own answer, so that no other project's environment can be named. */
export function findCustomEnvironment(
  { customEnvironments }: ProjectAnswer,
  slug: string,
): { id: string; slug: string } {
  const id = customEnvironments?.find((it) => it.slug === slug)?.id;
  if (id) return { id, slug };
  throw new VercelGuardError(
    "vercel_not_found",
    `The project has no custom environment ${slug}. Its customEnvironments lists them.`,
  );
}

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
      git: z.nullable(
        z.object({
          type: textOrNull,
          repo: described(textOrNull, "owner/name"),
          repoId: z.nullable(z.union([z.number(), z.string()])),
          productionBranch: textOrNull,
        }),
      ),
      customEnvironments: described(z.nullable(z.array(z.string())), "Their slugs."),
    }),
    "Project",
  ),
);

/** For an answer that is proved to be the team's. */
export function toProject(answer: ProjectAnswer, teamId: string): z.output<typeof project> {
  const { link } = answer;
  return {
    id: answer.id,
    name: answer.name,
    accountId: teamId,
    createdAt: answer.createdAt ?? null,
    updatedAt: answer.updatedAt ?? null,
    framework: answer.framework ?? null,
    buildCommand: shownSetting(answer.buildCommand ?? null),
    installCommand: shownSetting(answer.installCommand ?? null),
    devCommand: shownSetting(answer.devCommand ?? null),
    outputDirectory: shownSetting(answer.outputDirectory ?? null),
    rootDirectory: shownSetting(answer.rootDirectory ?? null),
    nodeVersion: answer.nodeVersion ?? null,
    git: link
      ? {
          type: link.type ?? null,
          repo: link.repo ? [link.org, link.repo].filter(Boolean).join("/") : null,
          repoId: link.repoId ?? null,
          productionBranch: link.productionBranch ?? null,
        }
      : null,
    customEnvironments: answer.customEnvironments?.flatMap(({ slug }) => slug ?? []) ?? [],
  };
}

import * as z from "zod/mini";
import { described, exactlyOneOf, identifier, projectId, rule } from "../fields.ts";
import { settings } from "../projects/fields.ts";
import { deploymentId, gitMetadata, gitSource, labels } from "./fields.ts";
import { files } from "./files.ts";
import { OUTPUT } from "./paths.ts";
import { target } from "./routes.ts";
import { variables } from "./variables.ts";

const fields = () =>
  z.strictObject({
    projectId,
    target: z._default(target, "preview"),
    projectSettings: described(
      z.optional(settings),
      "Vercel saves these for all later builds, production too.",
    ),
    saveSettings: described(
      z.optional(z.boolean()),
      "Must be true for projectSettings or keepSettings, unless target is production.",
    ),
    files: z.optional(files),
    gitSource: z.optional(gitSource),
    deploymentId: described(z.optional(deploymentId), "A deployment of this project to build again."),
    keepSettings: described(
      z.optional(z.boolean()),
      "With deploymentId: use its build settings, not today's. It counts as giving projectSettings.",
    ),
    customEnvironment: described(
      z.optional(identifier),
      "A slug, instead of target. It counts as production.",
    ),
    labels: described(z.optional(labels), 'Strings to find it by, such as {"pr":"7"}.'),
    gitMetadata: described(z.optional(gitMetadata), "The commit that the files are from."),
    variables: described(
      z.optional(variables),
      "Secret values by key, for this deployment's build and functions alone.",
    ),
    force: described(z.optional(z.boolean()), "Build without the cache."),
    prebuilt: described(z.optional(z.boolean()), "The files hold .vercel/output, and need no build."),
  });

export type CreateArgs = z.output<ReturnType<typeof fields>>;

export const createInput = () =>
  exactlyOneOf(["files", "gitSource", "deploymentId"], fields()).check(
    rule<CreateArgs>("keepSettings", "needs deploymentId", (it) => !it.keepSettings || !!it.deploymentId),
    rule<CreateArgs>(
      "customEnvironment",
      "does not go with the target production",
      (it) => !it.customEnvironment || it.target === "preview",
    ),
    rule<CreateArgs>("gitMetadata", "needs files", (it) => !it.gitMetadata || !!it.files),
    rule<CreateArgs>(
      "prebuilt",
      "needs .vercel/output/config.json among the files",
      (it) => !it.prebuilt || !!it.files?.some(({ file }) => `/${file}`.endsWith(`/${OUTPUT}/config.json`)),
    ),
  );

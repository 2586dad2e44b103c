import { isPlainObject } from "../../core/json.ts";
import type { Show, ShownArguments } from "../operation.ts";

type Shown = ShownArguments<"target" | "customEnvironment" | "files" | "gitSource">;

/** A rebuild's source is left out, since it stands among the call's changes. */
function sourceOf({ files, gitSource }: Shown, show: Show): string {
  if (Array.isArray(files))
    return `, from ${files.length} file${files.length === 1 ? "" : "s"} that the agent gives`;
  return isPlainObject(gitSource) ? `, from Git at ${show(gitSource.sha ?? gitSource.ref)}` : "";
}

export function describeNewDeployment(args: Shown, show: Show): string[] {
  const { target, customEnvironment } = args;
  const environment = target === "production" ? "PRODUCTION" : show(customEnvironment ?? target);
  return [`It goes to ${environment}${sourceOf(args, show)}.`];
}

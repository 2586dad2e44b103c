import { isPlainObject } from "../../core/json.ts";
import type { Show, ShownArguments } from "../operation.ts";

type Shown = ShownArguments<"target" | "customEnvironment" | "files" | "gitSource" | "variables">;

/** A rebuild's source is left out, since it stands among the call's changes. */
function sourceOf({ files, gitSource }: Shown, show: Show): string {
  if (Array.isArray(files))
    return `, from ${files.length} file${files.length === 1 ? "" : "s"} that the agent gives`;
  return isPlainObject(gitSource) ? `, from Git at ${show(gitSource.sha ?? gitSource.ref)}` : "";
}

export function describeNewDeployment(args: Shown, show: Show): string[] {
  const { target, customEnvironment, variables } = args;
  const environment = target === "production" ? "PRODUCTION" : show(customEnvironment ?? target);
  const destination = `It goes to ${environment}${sourceOf(args, show)}.`;
  const keys = isPlainObject(variables) ? Object.keys(variables) : [];
  return keys.length === 0
    ? [destination]
    : [destination, `With variables of its own: ${keys.map(show).join(", ")}.`];
}

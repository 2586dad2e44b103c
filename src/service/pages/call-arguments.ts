import { html } from "hono/html";
import { operationOf } from "../../gateway/plans/grant.ts";
import { quoted, shownName } from "../../gateway/plans/quoting.ts";
import type { PlanCall } from "../../gateway/plans/types.ts";
import type { Content } from "./parts.ts";

/** A redacted call's arguments, one to a line. The title names the project, and files are only counted. */
export function callArguments({ tool, arguments: args }: PlanCall): Content {
  const { roles } = operationOf(tool);
  const lines = Object.entries(args).flatMap(([name, value]) => {
    const role = roles[name];
    if (role === "project" || role === "secret") return [];
    return [`${shownName(name)}: ${role === "files" && Array.isArray(value) ? value.length : quoted(value)}`];
  });
  return lines.length > 0 && html`<pre>${lines.join("\n")}</pre>`;
}

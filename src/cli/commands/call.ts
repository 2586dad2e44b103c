import type { Command } from "commander";
import type { CatalogEntry } from "../../client/catalog.ts";
import { findTool } from "../../client/tools.ts";
import type { CallFacts } from "../../client/types.ts";
import { VercelGuardError } from "../../core/error.ts";
import { isPlainObject } from "../../core/json.ts";
import { parseJson } from "../../core/parse-json.ts";
import { argumentsWith, valuesWith } from "../../operations/operation.ts";
import { readText } from "../../workflows/node/read-text.ts";
import { EXIT, ifResultIsLost, interruptSignal, usageError } from "../support/exit.ts";
import { connect, dryRunCall, findProject } from "../support/settings.ts";
import { canAsk, confirm, factTable, note, printJson } from "../support/terminal.ts";
import { entryNamed, toolMeant } from "../support/tool-names.ts";

const EXAMPLES = `
A tool that needs a projectId and is not destructive takes the linked project by default.
A destructive tool shows what it would touch, and asks. Without a terminal it needs --yes.

Examples:
  vercel-guard call get_project '{"projectId":"web"}'
  vercel-guard call delete_project '{"projectId":"old-site"}' --yes
  vercel-guard call create_deployment - < arguments.json
  printf %s "$API_KEY" | vercel-guard call upsert_environment_variable \\
    '{"projectId":"web","key":"API_KEY","target":["preview"]}' --secret-stdin`;

type Arguments = Record<string, unknown>;

const readStdin = () => readText("/dev/stdin");

function findEntry(typed: string): CatalogEntry {
  const entry = entryNamed(typed);
  if (entry) return entry;
  throw new VercelGuardError(
    "vercel_tool_not_found",
    `There is no such tool. \`vercel-guard catalog\` lists them.${toolMeant(typed)}`,
  );
}

function parseArguments(json: string): Arguments {
  const args = parseJson(json, "The text of the arguments");
  if (isPlainObject(args)) return args;
  throw usageError(`The arguments must be a JSON object, such as '{"projectId":"web"}'.`);
}

async function gatherArguments(
  entry: CatalogEntry,
  json: string,
  secretOnStdin: boolean,
): Promise<Arguments> {
  if (secretOnStdin && json === "-")
    throw usageError("stdin can carry the arguments or the secret, not both.");
  const args = parseArguments(json === "-" ? await readStdin() : json);
  const { operation } = findTool(entry.name);
  if (secretOnStdin) {
    const [secret] = argumentsWith(operation, "secret");
    if (!secret) throw usageError(`${entry.name} takes no secret, so leave out --secret-stdin.`);
    if (secret in args) throw usageError(`Give ${secret} in the arguments or on stdin, not both.`);
    args[secret] = await readStdin();
  }
  const project = argumentsWith(operation, "project").find((name) =>
    entry.inputSchema.required?.includes(name),
  );
  if (project && !(project in args) && entry.risk !== "destructive") args[project] = await findProject();
  return args;
}

function describe({ tool, project, deployment, variable, arguments: args, production }: CallFacts): string {
  const facts = {
    project: project && `${project.name} (${project.id})`,
    deployment: deployment && `${deployment.id} (${deployment.target})`,
    variable: variable && `${variable.key ?? "not in the list"} (${variable.id})`,
    domain: valuesWith(findTool(tool).operation, "domain", args).join(", "),
    production: production ? "may be affected" : "is not affected",
  };
  return factTable(facts);
}

/** Shows what the call would really touch, and returns a hook that lets only that through. */
async function askFirst(entry: CatalogEntry, args: Arguments): Promise<(call: CallFacts) => boolean> {
  // A person may take longer than a call's deadline, so the question comes between two calls.
  const proved = await dryRunCall((vercel) => vercel.invoke(entry.name, args));
  const shown = proved && describe(proved);
  note(`${entry.description}\n${shown}`);
  if (!(await confirm(`${entry.title}?`)))
    throw new VercelGuardError("vercel_aborted", "Nothing was changed.");
  return (call) => describe(call) === shown;
}

export function register(program: Command): void {
  program
    .command("call")
    .description("call one tool, and print its result as JSON")
    .argument("<tool>", "a name from the catalog; the prefix vercel_ is optional")
    .argument("[json]", "the arguments, or - to read them from stdin", "{}")
    .option("-y, --yes", "do not ask before a destructive tool")
    .option("--secret-stdin", "read secretValue from stdin, so that it stays out of the shell's history")
    .option("--json", "print an error as JSON too")
    .addHelpText("after", EXAMPLES)
    .action(async (tool: string, json: string, flags: { yes?: boolean; secretStdin?: boolean }) => {
      const entry = findEntry(tool);
      const mustAsk = entry.risk === "destructive" && !flags.yes;
      if (mustAsk && (!canAsk() || json === "-")) {
        throw usageError(
          `${entry.name} is destructive, and there is no terminal to ask on. Add --yes to go ahead.`,
        );
      }
      const args = await gatherArguments(entry, json, flags.secretStdin ?? false);
      const vercel = await connect({}, mustAsk ? { authorize: await askFirst(entry, args) } : {});
      if (entry.risk !== "read") ifResultIsLost(EXIT.inspect);
      printJson(await vercel.invoke(entry.name, args, { signal: interruptSignal() }));
    });
}

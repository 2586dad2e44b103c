import { type Command, Option } from "commander";
import type { ToolName } from "../../client/catalog.ts";
import type { Allow } from "../../client/types.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import type { McpServerOptions } from "../../mcp/options.ts";
import { secretFor, storeLocation } from "../../mcp/store-location.ts";
import { RISKS, type Risk } from "../../operations/scopes.ts";
import { interruptSignal, usageError } from "../support/exit.ts";
import { RepeatableOption } from "../support/repeats.ts";
import { findTeam, type Lookup, readBaseUrl } from "../support/settings.ts";
import { note } from "../support/terminal.ts";
import { entryNamed, toolMeant } from "../support/tool-names.ts";

const HELP = `
Settings, besides the token and the team:
  VERCEL_MCP_MIN_INTERVAL_MS  the least time between two requests (default 250, at most 60000)
  VERCEL_MCP_MAX_CONCURRENT   the most requests in flight (default 4)
  VERCEL_GUARD_EARLIER_SECRET the store's secret before it was changed

The flags alone decide the tools and their limits, whatever a store holds. A call's deadline is 30 seconds
plus four intervals, and a folder's upload goes on while bytes flow.

With --root, vercel_create_deployment also takes dir and kind, and reads that folder as the command deploy
does. Nothing outside the root is read, so give the project's top, where its vercel.json is. The store and
its key file stay behind, whatever an ignore file says. Without --root, no folder is read.

In a store, the tenant is "default", the connection is mcp-<team id>, and the token is not kept. The
actor's name follows from the flags that set limits, so plans and idempotency keys survive a restart with
the same flags, and a server with other flags does not see them.

Examples:
  vercel-guard mcp
  vercel-guard mcp --max-risk write --project web --no-production --root .
  vercel-guard mcp --max-risk destructive --approve terminal`;

interface Flags {
  maxRisk?: Risk;
  project?: string[];
  tools?: string[];
  production: boolean;
  ask: boolean;
  approve?: McpServerOptions["approve"];
  actor?: string;
  root?: string;
  store?: string;
  buildLogs?: boolean;
  observer?: boolean;
}

const collect = (typed: string, earlier: string[] = []) => [
  ...earlier,
  ...typed.split(",").map((item) => item.trim()),
];

function toolNamed(typed: string): ToolName {
  const entry = entryNamed(typed);
  if (entry) return entry.name;
  throw usageError(
    `--tools: there is no tool "${typed}". \`vercel-guard catalog\` lists them.${toolMeant(typed)}`,
  );
}

const allowOf = ({ maxRisk = "read", project, tools, production }: Flags): Allow => ({
  maxRisk,
  production,
  ...(project && { projects: project }),
  ...(tools && { tools: tools.map(toolNamed) }),
});

/** How long after a signal the host may take to read the last answers. */
const LAST_READ_MS = 1000;

/** Lines that the host does not read are dropped, since they would pile up in memory. */
function log(line: string): void {
  if (!process.stderr.writableNeedDrain) note(line);
}

function storeOf({ store }: Flags): Pick<McpServerOptions, "store" | "secret"> {
  if (store === undefined) return {};
  const location = storeLocation(store);
  return { store: location, secret: secretFor(location) };
}

/** An error shows the agent no team's id, so the person needs another place to find theirs. */
const lookUpTeam = (lookup: Lookup) =>
  findTeam(lookup).catch((error: unknown) => {
    if (!(error instanceof VercelGuardError) || error.code !== "vercel_config_invalid") throw error;
    throw amend(error, {
      message: `No team is set. Run \`vercel-guard probe\` for details. ${error.message}`,
    });
  });

async function serve(flags: Flags): Promise<void> {
  const { createMcpServer } = await import("../../mcp/index.ts");
  const server = createMcpServer({
    allow: allowOf(flags),
    ask: flags.ask,
    approve: flags.approve,
    actor: flags.actor,
    root: flags.root,
    observer: flags.observer,
    buildLogs: flags.buildLogs,
    ...storeOf(flags),
    findTeam: lookUpTeam,
    baseUrl: readBaseUrl(),
    log,
  });
  if (process.stdin.isTTY) note("This speaks MCP on stdin and stdout, and is meant to be started by a host.");
  const interrupt = interruptSignal();
  interrupt.addEventListener("abort", server.close);
  await server.serveStdio();
  // The throttle's timer could hold the process for a minute more.
  process.stdout.write("", () => process.exit());
  const exitSoon = () => setTimeout(() => process.exit(), LAST_READ_MS);
  if (interrupt.aborted) exitSoon();
  else interrupt.addEventListener("abort", exitSoon);
}

export function register(program: Command): void {
  program
    .command("mcp")
    .description("serve the tools to an agent over stdio; read-only unless --max-risk says more")
    .addOption(new Option("--max-risk <risk>", "offer changes too, each approved by a person").choices(RISKS))
    .addOption(
      new RepeatableOption(
        "--project <id or name>",
        "only this project, or those that a quoted 'prefix-*' names; repeat it for more",
      ).argParser(collect),
    )
    .addOption(
      new RepeatableOption("--tools <names>", "only these tools, with commas between them").argParser(
        collect,
      ),
    )
    .option("--root <dir>", "let the agent deploy a folder within this one, by naming it")
    .option("--no-production", "refuse every change that may reach production")
    .option("--no-ask", "leave asking to the host, for writes that are neither destructive nor production")
    .addOption(
      new Option("--approve <where>", "where a person approves (default: host)").choices([
        "host",
        "terminal",
      ]),
    )
    .option("--actor <name>", "what prompts and the audit call the agent")
    .option(
      "--store <location>",
      "a SQLite file, a postgres:// URL or :memory: (default for changes: VERCEL_GUARD_STORE, else your own file)",
    )
    .option("--build-logs", "let the agent read build logs, which can hold secrets")
    .option("--observer", "offer the four tools of vercel-deployment-mcp instead")
    .addHelpText("after", HELP)
    .action(serve);
}

import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { refuseRepeats } from "./support/repeats.ts";
import { note } from "./support/terminal.ts";

/** Each module adds its command to the program. Only the one in use is loaded. */
const COMMANDS: Record<string, () => Promise<{ register(program: Command): void }>> = {
  demo: () => import("./commands/demo.ts"),
  fake: () => import("./commands/fake.ts"),
  probe: () => import("./commands/probe.ts"),
  call: () => import("./commands/call.ts"),
  deploy: () => import("./commands/deploy.ts"),
  wait: () => import("./commands/wait.ts"),
  prune: () => import("./commands/prune.ts"),
  env: () => import("./commands/env.ts"),
  domain: () => import("./commands/domain.ts"),
  catalog: () => import("./commands/catalog.ts"),
  drift: () => import("./commands/drift.ts"),
  mcp: () => import("./commands/mcp.ts"),
  serve: () => import("./commands/serve.ts"),
  invite: () => import("./commands/invite.ts"),
  policy: () => import("./commands/policy.ts"),
  plans: () => import("./commands/plans.ts"),
  audit: () => import("./commands/audit.ts"),
  store: () => import("./commands/store.ts"),
};

const HELP = `
Settings:
  VERCEL_TOKEN          a Vercel access token
  VERCEL_TEAM_ID        else VERCEL_ORG_ID, the link in .vercel, or the token's only team
  VERCEL_PROJECT_ID     else the link: .vercel/project.json or repo.json
  VERCEL_GUARD_API_URL  a loopback address, for a fake
  VERCEL_GUARD_STORE    the default for --store
  VERCEL_GUARD_SECRET   the store's secret, else a key file beside it

An empty setting counts as unset, and the Vercel CLI's login is never read. The token has no flag,
since other users can see a process's arguments. Results go to stdout, and all else to stderr.

Exit codes:
  0  success
  1  a failure, a failed build included, or drift
  2  a wrong call, or a check that could not be made
  3  inspect the change: its outcome is unknown or applied, or its result could not be written

Examples:
  vercel-guard demo
  vercel-guard call list_projects
  vercel-guard deploy dist --project web`;

/** The program with the command of this name, or with all of them if there is no such command. */
export async function createProgram(commandName?: string): Promise<Command> {
  const program = new Command("vercel-guard")
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText("after", HELP)
    .exitOverride()
    // An unknown option is quoted whole, and `--token=…` is the likeliest one.
    .configureOutput({
      outputError: (text) => note(text.replace(/(unknown option '(?:--[^=']*|-.))[^']*'/, "$1'").trimEnd()),
    });
  const named = Object.entries(COMMANDS).filter(([name]) => name === commandName);
  for (const [, load] of named.length > 0 ? named : Object.entries(COMMANDS))
    (await load()).register(program);
  refuseRepeats(program);
  return program;
}

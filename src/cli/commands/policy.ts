import type { Command } from "commander";
import { label } from "../../core/check.ts";
import { sortedJson } from "../../core/json.ts";
import { checkAuthor, checkInput, type TenantContext } from "../../gateway/context.ts";
import { applyChanges, fieldsOf, type PolicyChange, readPolicySet } from "../../gateway/policy-set.ts";
import { contextOf } from "../../service/options.ts";
import { cell, type StoreFlags, withGateway, withStoreFlags } from "../support/admin.ts";
import { EXIT, ifResultIsLost } from "../support/exit.ts";
import { readChanges, toFile, toYaml } from "../support/policy-file.ts";
import { setting } from "../support/settings.ts";
import { note, print, printJson } from "../support/terminal.ts";

const EXAMPLES = `
The file is YAML or JSON, of at most 4 MiB. Under "policies", each entry has a connectionId and the fields of a policy.
It replaces that agent's whole policy, so a rule that it leaves out is "deny", and "ask" for production.
apply changes all policies together or none. For a wrong file it names the lines, and exits 2.

Examples:
  vercel-guard policy export > policies.yaml
  vercel-guard policy apply policies.yaml --prune --dry-run
  vercel-guard policy apply policies.yaml --prune --by ci`;

type ApplyFlags = StoreFlags & { dryRun?: boolean; prune?: boolean; by?: string };

const withTenant = (flags: StoreFlags, work: (context: TenantContext) => Promise<void>) =>
  withGateway(flags, (gateway) =>
    work({ ...contextOf(gateway), tenant: checkInput(label, flags.tenant, "tenant") }),
  );

const exportPolicies = (flags: StoreFlags) =>
  withTenant(flags, async (context) => {
    const entries = await readPolicySet(context);
    if (entries.length === 0) note(`The tenant ${JSON.stringify(flags.tenant)} has no policy.`);
    if (flags.json) printJson(toFile(entries));
    else print(toYaml(entries));
  });

function actionOf({ before, after }: PolicyChange) {
  if (!after) return "retire";
  return before ? "change" : "add";
}

function describe(change: PolicyChange): string {
  const { connectionId, actor, before, after } = change;
  const head = `${actionOf(change)} ${cell(actor)} on ${cell(connectionId)}`;
  if (!after) return `${head}, with its keys and open plans`;
  const shown = (value: unknown) => (value === undefined ? "not set" : sortedJson(value));
  const earlier = before && fieldsOf(before);
  const lines = Object.entries(fieldsOf(after))
    .filter(([name, value]) => name !== "actor" && shown(value) !== shown(earlier?.[name]))
    .map(([name, value]) => `  ${name}: ${earlier ? `${shown(earlier[name])} -> ` : ""}${shown(value)}`);
  return [head, ...lines].join("\n");
}

const apply = (path: string, flags: ApplyFlags) =>
  withTenant(flags, async (context) => {
    const author = checkAuthor({ by: flags.by ?? setting("USER") ?? setting("USERNAME") ?? "operator" });
    const all = await readChanges(context, path);
    const changes = all.filter(({ after }) => after || flags.prune);
    const isApplied = changes.length > 0 && !flags.dryRun;
    if (isApplied) {
      await applyChanges(context, changes, author);
      ifResultIsLost(EXIT.inspect);
    }
    if (flags.dryRun && changes.length > 0) process.exitCode = EXIT.failure;

    const unlisted = all.length - changes.length;
    if (unlisted > 0)
      note(`Agents that the file does not name: ${unlisted}. They stay, unless you add --prune.`);
    if (flags.json)
      return printJson({
        applied: isApplied,
        changes: changes.map((it) => ({ action: actionOf(it), ...it })),
      });
    if (changes.length === 0) return print("No policy differs from the file.");
    print(changes.map(describe).join("\n"));
    note(isApplied ? "Applied." : "This was a dry run, so nothing was changed.");
  });

export function register(program: Command): void {
  const policy = program
    .command("policy")
    .description("keep a tenant's policies in a file")
    .addHelpText("after", EXAMPLES);
  withStoreFlags(policy.command("export"))
    .description("print every agent's policy as YAML, in the form that apply reads")
    .action(exportPolicies);
  withStoreFlags(policy.command("apply <file>"))
    .description("give each agent in the file its policy")
    .option("--dry-run", "show the differences, change nothing, and exit 1 if there is one")
    .option(
      "--prune",
      "also retire the tenant's other agents, which revokes their keys and stops their plans",
    )
    .option("--by <name>", "who applies it, for the audit (default: your user name)")
    .action(apply);
}

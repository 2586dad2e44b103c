import type { Command } from "commander";
import { label } from "../../core/check.ts";
import { didYouMean } from "../../core/nearest.ts";
import { CONNECTION } from "../../gateway/connections/record.ts";
import { checkAuthor, checkInput, type TenantContext } from "../../gateway/context.ts";
import { contextOf } from "../../gateway/create-gateway.ts";
import { applyChanges, readPolicySet } from "../../gateway/policy-set.ts";
import { type StoreFlags, withGateway, withStoreFlags } from "../support/admin.ts";
import { EXIT, ifResultIsLost, usageError } from "../support/exit.ts";
import { actionOf, describeChange } from "../support/policy-changes.ts";
import { currentUser } from "../support/settings.ts";
import { note, print, printJson } from "../support/terminal.ts";

const EXAMPLES = `
The file is YAML or JSON, of at most 4 MiB, and - reads stdin. Under "policies", each entry has a connectionId and the fields of a policy.
It replaces that agent's whole policy, so a rule that it leaves out is "deny", and "ask" for production.
apply changes all policies together or none. For a wrong file it names the lines, and exits 2.

Examples:
  vercel-guard policy export > policies.yaml
  vercel-guard policy apply policies.yaml --prune --dry-run
  vercel-guard policy apply policies.yaml --prune --by ci`;

type ApplyFlags = StoreFlags & { dryRun?: boolean; prune?: boolean; by?: string };

/** The help loads every command, and needs no YAML parser. */
const loadPolicyFile = () => import("../support/policy-file.ts");

/** A mistyped tenant must not export as an empty list, which --prune would take for an order to retire everyone. */
const withTenant = (flags: StoreFlags, work: (context: TenantContext) => Promise<void>) =>
  withGateway(flags, async (gateway) => {
    const context = { ...contextOf(gateway), tenant: checkInput(label, flags.tenant, "tenant") };
    const { ledger, tenant } = context;
    if ((await ledger.list(tenant, CONNECTION, { limit: 1 })).length > 0) return work(context);
    const others = (await ledger.tenants()).filter((name) => name !== tenant);
    throw usageError(
      `The tenant ${JSON.stringify(tenant)} has no connection. Check --tenant and --store.${didYouMean(tenant, others)}`,
    );
  });

const exportPolicies = (flags: StoreFlags) =>
  withTenant(flags, async (context) => {
    const { toFile, toYaml } = await loadPolicyFile();
    const entries = await readPolicySet(context);
    if (entries.length === 0) note(`The tenant ${JSON.stringify(flags.tenant)} has no policy.`);
    if (flags.json) printJson(toFile(entries));
    else print(toYaml(entries));
  });

const apply = (path: string, flags: ApplyFlags) =>
  withTenant(flags, async (context) => {
    const author = checkAuthor({ by: flags.by ?? currentUser() });
    const { readChanges } = await loadPolicyFile();
    const all = await readChanges(context, path === "-" ? "/dev/stdin" : path);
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
    print(changes.map(describeChange).join("\n"));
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

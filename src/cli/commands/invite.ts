import { type Command, Option } from "commander";
import { checkInput } from "../../gateway/context.ts";
import { contextOf } from "../../gateway/create-gateway.ts";
import { shownTime } from "../../gateway/plans/describe.ts";
import { invite } from "../../service/invitations.ts";
import { publicUrl, type Role } from "../../service/options.ts";
import { ROLES } from "../../service/people.ts";
import { type StoreFlags, withGateway, withStoreFlags } from "../support/admin.ts";
import { RepeatableOption } from "../support/repeats.ts";
import { recallAddress } from "../support/service-address.ts";
import { setting } from "../support/settings.ts";
import { note, print, printJson } from "../support/terminal.ts";

type Flags = StoreFlags & { role?: Role; scope?: string[]; publicUrl?: string };

function run(name: string, flags: Flags) {
  const { tenant, role, scope: scopes } = flags;
  return withGateway(flags, async (gateway) => {
    const context = contextOf(gateway);
    const address = flags.publicUrl ?? setting("VERCEL_GUARD_PUBLIC_URL") ?? (await recallAddress(gateway));
    const invitation = { tenant, name, role, ...(scopes && { scopes }) };
    const link = await invite(context, checkInput(publicUrl, address, "public URL"), invitation);
    if (flags.json) return printJson(link);
    note(`This link signs in once, until ${shownTime(link.expiresAt)}. Send it to that person alone.`);
    print(link.url);
  });
}

const EXAMPLES = `
For someone who was invited before, it makes a new link and voids the earlier one. What you leave out stays as it is.
Give the --store and --tenant that the service runs with.

Examples:
  vercel-guard invite ops@example.com --role admin --store guard.db
  vercel-guard invite reviewer --store guard.db --scope read-write:deployment --scope read:project`;

export function register(program: Command): void {
  withStoreFlags(program.command("invite <name>"))
    .description("let a person into the service, and print a one-time sign-in link")
    .addOption(
      new Option(
        "--role <role>",
        "an admin also manages connections, agents and people (default: approver)",
      ).choices(ROLES),
    )
    .addOption(
      new RepeatableOption(
        "--scope <scope>",
        "they approve only plans within these scopes; repeat it for several",
      ).argParser((scope: string, earlier: string[] = []) => [...earlier, scope]),
    )
    .option("--public-url <url>", "the service's address (default: the one that it last started with)")
    .addHelpText("after", EXAMPLES)
    .action(run);
}

import { type Command, Option } from "commander";
import { shownTime } from "../../gateway/plans/describe.ts";
import type { PageOptions, SettleCallOptions } from "../../gateway/types.ts";
import {
  cell,
  printPage,
  type StoreFlags,
  withAdmin,
  withGateway,
  withLocationFlags,
  withPageFlags,
  withStoreFlags,
} from "../support/admin.ts";
import { EXIT, usageError } from "../support/exit.ts";
import { parseAge } from "../support/flags.ts";
import { currentUser } from "../support/settings.ts";
import { canAsk, confirm, factTable, note, oneLine, print, printJson } from "../support/terminal.ts";

const EXAMPLES = `
settle exits 3 while the outcome is unknown. For a connection with a tokenRef, it reads with VERCEL_TOKEN.
reseal takes the old secret from VERCEL_GUARD_EARLIER_SECRET, and exits 1 if a token cannot be opened.

Examples:
  vercel-guard store unsettled
  vercel-guard store settle call_…
  vercel-guard store settle call_… --outcome applied --by dana
  vercel-guard store prune --older-than 365d --yes`;

type WholeStoreFlags = Omit<StoreFlags, "tenant">;

async function prune(flags: WholeStoreFlags & { olderThan: number; yes?: boolean }) {
  if (!flags.yes && !canAsk()) {
    throw usageError(
      "store prune cannot be undone, and there is no terminal to ask on. Add --yes to go ahead.",
    );
  }
  await withGateway(flags, async (gateway) => {
    const question = `Remove every tenant's ended plans and audit entries from before ${shownTime(Date.now() - flags.olderThan)}?`;
    if (!flags.yes && !(await confirm(question))) {
      process.exitCode = EXIT.failure;
      return note("Nothing was removed.");
    }
    const removed = await gateway.prune({ olderThanMs: flags.olderThan });
    if (flags.json) printJson(removed);
    else
      print(
        `Removed:\n${factTable({ plans: `${removed.plans}`, "audit entries": `${removed.auditEntries}` })}`,
      );
  });
}

const reseal = (flags: WholeStoreFlags) =>
  withGateway(flags, async (gateway) => {
    const report = await gateway.reseal();
    const { tokens, idempotencyKeys, openPlans } = report.remaining;
    if (tokens > 0) process.exitCode = EXIT.failure;
    if (flags.json) return printJson(report);
    const done = factTable(
      Object.fromEntries(Object.entries(report.resealed).map(([what, count]) => [what, `${count}`])),
    );
    print(`Sealed with the newest secret:\n${done}`);
    const left = factTable({ tokens, "idempotency keys": idempotencyKeys, "open plans": openPlans });
    print(left ? `These still need an earlier secret:\n${left}` : "Nothing needs an earlier secret.");
    if (tokens > 0) note("Those tokens did not open. Give the secret that sealed them too, or reconnect.");
  });

const unsettled = (flags: StoreFlags & PageOptions) =>
  withAdmin(flags, async (admin) => {
    const page = await admin.listUnsettled({ limit: flags.limit, cursor: flags.cursor });
    if (flags.json) return printJson(page);
    const rows = page.calls.map(({ claimedAt, callId, actor, tool, projectId, resource, planId }) => [
      shownTime(claimedAt),
      ...[callId, actor, tool, projectId, resource, planId].map(cell),
    ]);
    printPage(
      flags.tenant,
      ["TIME", "CALL", "ACTOR", "TOOL", "PROJECT", "RESOURCE", "PLAN"],
      rows,
      page.nextCursor,
    );
  });

const settle = (callId: string, flags: StoreFlags & Pick<SettleCallOptions, "by" | "outcome">) =>
  withAdmin(flags, async (admin) => {
    const by = flags.by ?? currentUser();
    const found = await admin.settleCall(callId, { by, outcome: flags.outcome });
    if (found.outcome === "unknown") process.exitCode = EXIT.inspect;
    if (flags.json) return printJson(found);
    if (found.outcome !== "unknown") return print(`${callId} is settled: ${found.outcome}.`);
    print(`${callId} is still unknown. ${oneLine(found.message)}`);
    note("Look in Vercel, then record what you find with --outcome applied or --outcome not_sent.");
  });

export function register(program: Command): void {
  const store = program
    .command("store")
    .description("look after the gateway's store")
    .addHelpText("after", EXAMPLES);
  withPageFlags(withStoreFlags(store.command("unsettled")))
    .description("list the changes whose outcome is not known")
    .action(unsettled);
  withStoreFlags(store.command("settle <call>"))
    .description("read Vercel to learn a call's outcome, or record what you found; it sends no change")
    .addOption(
      new Option("--outcome <outcome>", "what you found; not_sent frees the call's key").choices([
        "applied",
        "not_sent",
      ]),
    )
    .option("--by <name>", "who settles it (default: your user name)")
    .action(settle);
  withLocationFlags(store.command("prune"))
    .description("remove every tenant's old audit entries and ended plans")
    .requiredOption("--older-than <age>", "such as 90d or 52w", parseAge)
    .option("-y, --yes", "do not ask first")
    .action(prune);
  withLocationFlags(store.command("reseal"))
    .description("seal every tenant's tokens, results and planned calls with the newest secret")
    .action(reseal);
}

import type { Command } from "commander";
import * as z from "zod/mini";
import type { AddDomainArguments, DnsRecord } from "../../../generated/tools.ts";
import type { Client } from "../../client/types.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import { domainName } from "../../operations/domains/operations.ts";
import {
  type DomainStatus,
  missingRecords,
  readDomain,
  waitForDomain,
} from "../../workflows/wait-for-domain.ts";
import { EXIT, ifResultIsLost, interruptSignal, usageError } from "../support/exit.ts";
import { parseSeconds } from "../support/flags.ts";
import { withProgress } from "../support/progress.ts";
import { chooseProject, connect, explainProject, projectOption } from "../support/settings.ts";
import { note, oneLine, print, printJson, table } from "../support/terminal.ts";

const EXAMPLES = `
Without --wait, a domain that does not work yet still exits 0. A time-out exits 1, or 3 if this run
added or verified a domain. Adding can be repeated: a domain that is there as asked is left alone.

Examples:
  vercel-guard domain add example.com --www --project web
  vercel-guard domain status example.com --www --wait`;

interface Flags {
  project?: string;
  www?: boolean;
  wait?: boolean;
  timeout: number;
  json?: boolean;
}

/** The domain, and with `--www` the one that redirects to it. */
function domainsFor(typed: string, { www }: Flags): Omit<AddDomainArguments, "projectId">[] {
  const { data: domain, error } = z.safeParse(domainName, typed);
  if (!domain) throw usageError(`The domain ${error?.issues[0]?.message}.`);
  if (!www) return [{ domain }];
  if (/^(www|\*)\./.test(domain))
    throw usageError("With --www, give a domain that starts with neither www. nor *.");
  return [{ domain }, { domain: `www.${domain}`, redirect: domain, redirectStatusCode: 308 }];
}

/** Says whether it made a change. A domain that the project has just as asked is no failure. */
async function add(vercel: Client, args: AddDomainArguments, signal: AbortSignal): Promise<boolean> {
  const { projectId, domain, redirect = null } = args;
  try {
    await vercel.addDomain(args, { signal });
    note(`Added ${domain}${redirect ? `, which redirects to ${redirect}` : ""}.`, "green");
    return true;
  } catch (error) {
    if (!(error instanceof VercelGuardError) || error.code !== "vercel_conflict") throw error;
    const own = await readDomain(vercel, { projectId, domain }, signal).catch(() => Promise.reject(error));
    if (own.redirect !== redirect || own.gitBranch) {
      const served = own.gitBranch ? `serves the branch ${own.gitBranch}` : "serves production";
      const does = own.redirect ? `redirects to ${own.redirect}` : served;
      throw amend(error, {
        message: `${domain} is already on this project, where it ${does}. It was left as it is.`,
      });
    }
    note(`${domain} is already on this project.`);
    return false;
  }
}

function stateOf({ name, verified, dns }: DomainStatus): string {
  if (!verified) return `${name} is not verified.`;
  return dns.configured ? `${name} is verified and configured.` : `${name} does not point at Vercel yet.`;
}

const recordTable = (records: readonly DnsRecord[]) =>
  table([["Type", "Name", "Value"], ...records.map(({ type, name, value }) => [type, name, value])]);

/** Each domain's state on stderr, and the records that they still need through `write`. */
function report(domains: readonly DomainStatus[], write: (text: string) => void): void {
  for (const domain of domains) note(oneLine(stateOf(domain)));
  const records = domains.flatMap(missingRecords);
  if (records.length === 0) return;
  note(oneLine(`Set these records at the DNS provider of ${domains[0]?.apexName}:`));
  write(recordTable(records));
  if (records.some(({ type }) => type === "NS"))
    note("A wildcard also needs Vercel DNS turned on for the domain, in Vercel's dashboard.");
}

async function run(typed: string, flags: Flags, adds: boolean): Promise<void> {
  const wanted = domainsFor(typed, flags);
  const named = await chooseProject(flags.project);
  const vercel = await connect({ project: flags.project });
  const signal = interruptSignal();
  const { id: projectId } = await vercel
    .getProject({ projectId: named }, { signal })
    .catch((error: unknown) => explainProject(error, named));

  let hasAdded = false;
  try {
    for (const args of adds ? wanted : [])
      if (await add(vercel, { ...args, projectId }, signal)) hasAdded = true;
    if (hasAdded) ifResultIsLost(EXIT.inspect);
    const domains = await Promise.all(
      wanted.map(({ domain }) => readDomain(vercel, { projectId, domain }, signal)),
    );
    if (!flags.json) report(domains, print);
    else if (flags.wait) report(domains, note);

    const endsAt = performance.now() + flags.timeout * 1000;
    for (const [index, { name, verified, dns }] of domains.entries()) {
      if (!flags.wait || (verified && dns.configured)) continue;
      const timeoutMs = Math.max(1, Math.ceil((endsAt - performance.now()) / 1000)) * 1000;
      const ready = await withProgress((progress) => {
        progress.update(`Waiting for ${name}`);
        return waitForDomain(vercel, { projectId, domain: name }, { signal, timeoutMs });
      });
      note(stateOf(ready), "green");
      domains[index] = ready;
    }
    if (flags.json) printJson({ domains });
  } catch (error) {
    if (!(error instanceof VercelGuardError)) throw error;
    if (error.records?.length) note(`Still missing:\n${recordTable(error.records)}`, "yellow");
    if (!hasAdded || error.outcome === "unknown") throw error;
    note("What was added stays. Running the same command again is safe.", "yellow");
    throw amend(error, { outcome: "applied" });
  }
}

export function register(program: Command): void {
  const group = program
    .command("domain")
    .description("add a domain to a project, and see what its DNS needs")
    .addHelpText("after", EXAMPLES);
  for (const [name, description, www] of [
    ["add", "add a domain, and print the DNS records to set", "also add www.<domain>, which redirects to it"],
    ["status", "print a domain's state, and the DNS records that it lacks", "also look at www.<domain>"],
  ] as const) {
    group
      .command(name)
      .description(description)
      .argument("<domain>", "such as example.com, shop.example.com or *.example.com")
      .addOption(projectOption())
      .option("--www", www)
      .option("--wait", "verify it, and wait until its DNS points at Vercel")
      .option("--timeout <seconds>", "how long to wait", parseSeconds, 600)
      .option("--json", "print JSON")
      .addHelpText("after", EXAMPLES)
      .action((typed: string, flags: Flags) => run(typed, flags, name === "add"));
  }
}

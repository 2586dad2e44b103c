import type { DomainDns, ListedDomain, VerifyDomainArguments } from "../../generated/tools.ts";
import { notify, waitingOptions } from "../client/options.ts";
import type { Client } from "../client/types.ts";
import { check } from "../core/check.ts";
import { Deadline } from "../core/deadline.ts";
import { amend, isPassing, type Outcome, VercelGuardError } from "../core/error.ts";
import { domainInput } from "../operations/domains/operations.ts";

/** At most six verifications a minute, of the hundred that Vercel allows. */
function pauseAfter(elapsedMs: number): number {
  if (elapsedMs < 60_000) return 10_000;
  return elapsedMs < 600_000 ? 30_000 : 60_000;
}

/** A domain with its DNS state. */
export interface DomainStatus extends ListedDomain {
  dns: DomainDns;
}

export interface DomainWaitOptions {
  /** For the whole wait. Default 600,000: ten minutes. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Gets the domain after each look at it. Its errors are ignored. */
  onProgress?: ((domain: DomainStatus) => unknown) | undefined;
}

export async function readDomain(
  vercel: Pick<Client, "listDomains">,
  args: VerifyDomainArguments,
  signal: AbortSignal,
): Promise<DomainStatus> {
  const [found] = (await vercel.listDomains(args, { signal })).domains;
  if (found?.dns) return { ...found, dns: found.dns };
  throw new VercelGuardError("vercel_tool_quarantined", "This client's listDomains shows no DNS state.");
}

/** The TXT challenge is among the records only while it is needed. */
export const missingRecords = ({ dns }: DomainStatus) =>
  dns.records.filter(({ type }) => !dns.configured || type === "TXT");

/**
 * Waits until a domain is verified and its DNS points at Vercel. It asks Vercel to verify, if the client may. On a
 * time-out, `error.records` has the records that are still missing.
 *
 * It looks every 10 seconds in the first minute, every 30 until the tenth, and then once a minute. It goes on after
 * a network failure, a failure at Vercel or a rate limit.
 */
export async function waitForDomain(
  vercel: Pick<Client, "listDomains"> & Partial<Pick<Client, "verifyDomain">>,
  args: VerifyDomainArguments,
  options: DomainWaitOptions = {},
): Promise<DomainStatus> {
  const named = check(domainInput(), args, "vercel_arguments_invalid", "Invalid arguments for waitForDomain");
  const {
    timeoutMs = 600_000,
    signal,
    onProgress,
  } = check(waitingOptions<DomainStatus>(), options, "vercel_arguments_invalid", "Invalid wait options");
  const deadline = new Deadline(timeoutMs, signal);
  let verify = vercel.verifyDomain?.bind(vercel);
  let last: DomainStatus | undefined;
  let setback: VercelGuardError | undefined;
  let verifyRefusal: VercelGuardError | undefined;
  // What became of the one change that a wait can make.
  let outcome: Outcome = "not_sent";

  try {
    for (;;) {
      deadline.throwIfOver();
      let isVerifying = false;
      setback = undefined;
      try {
        last = await deadline.race(readDomain(vercel, named, deadline.signal));
        if (outcome === "unknown") outcome = last.verified ? "applied" : "not_sent";
        notify(onProgress, structuredClone(last));
        if (last.verified && last.dns.configured) return last;
        if (!last.verified && verify && outcome !== "applied") {
          isVerifying = true;
          outcome = "unknown";
          const { verified } = await deadline.race(verify(named, { signal: deadline.signal }));
          outcome = verified ? "applied" : "not_sent";
          if (verified) continue;
        }
      } catch (failure) {
        deadline.throwIfOver();
        if (!(failure instanceof VercelGuardError)) throw failure;
        if (isVerifying) outcome = failure.outcome === "unknown" ? "unknown" : "not_sent";
        if (isPassing(failure)) setback = failure;
        else if (!isVerifying) throw failure;
        // 400 says that the record is not there yet. After any other refusal, it only watches.
        else if (failure.status !== 400) [verify, verifyRefusal] = [undefined, failure];
      }
      const pause = pauseAfter(deadline.elapsedMs);
      await deadline.sleep(Math.min(Math.max(pause, setback?.retryAfterMs ?? 0), timeoutMs));
    }
  } catch (failure) {
    if (!(failure instanceof VercelGuardError)) throw failure;
    const state = last ? `is not ${last.verified ? "configured" : "verified"}` : "had not been seen";
    const cause = setback ?? (last?.verified ? undefined : verifyRefusal);
    const late = `${named.domain} ${state} after ${timeoutMs / 1000} s. Set the missing DNS records, and wait again.`;
    throw amend(failure, {
      ...(failure.code === "vercel_deadline_exceeded" && {
        message: cause ? `${late} A call failed: ${cause.message}` : late,
      }),
      outcome,
      projectId: last?.projectId ?? failure.projectId,
      records: last && missingRecords(last),
    });
  } finally {
    deadline.end();
  }
}

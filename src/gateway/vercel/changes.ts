import type { VerifiedCall } from "../../client/call.ts";
import type { VercelReads } from "../../operations/operation.ts";
import { isWithheld, readDeployment } from "../../operations/ownership.ts";
import { fieldsOf } from "../plans/changes.ts";
import { DELETE_PROJECT } from "../plans/grant.ts";
import type { PlanChange } from "../plans/types.ts";
import { readProjectLoss } from "./project-loss.ts";

const MAX_HOSTS_READ = 5;

/** The declared changes as plain data, without the token. */
export function changesOf(verified: VerifiedCall): PlanChange[] {
  if ("result" in verified) return [];
  return JSON.parse(JSON.stringify(verified.change.changes ?? []), (_key, value: unknown) =>
    typeof value === "string" ? verified.facts.vercel.withoutToken(value) : value,
  );
}

/** A deployment still lists the aliases that have moved on, so each is asked. Null if that settles nothing. */
async function hostsServing(id: string | undefined, aliases: unknown, vercel: VercelReads) {
  if (!Array.isArray(aliases)) return null;
  const serving: string[] = [];
  const hosts = aliases.map(String).filter((host) => !host.startsWith("*"));
  for (const host of hosts.sort().slice(0, MAX_HOSTS_READ)) {
    const found = await readDeployment(host, vercel).catch((error: unknown) => {
      if (!isWithheld(error)) throw error;
    });
    if (found && found.id === id) serving.push(host);
  }
  return serving.length === 0 && aliases.length > Math.min(hosts.length, MAX_HOSTS_READ) ? null : serving;
}

/** The changes as an approver sees them. This may read more, so it is only for calls that a person decides on. */
export async function readChanges(verified: VerifiedCall): Promise<PlanChange[]> {
  if ("result" in verified) return [];
  const { call, api, facts } = verified;
  const changes = changesOf(verified);
  if (call.project && DELETE_PROJECT.includes(call.tool))
    changes.push(await readProjectLoss(api, facts.vercel.teamId, call.project.id));
  for (const change of changes) {
    const { aliases, ...rest } = fieldsOf(change.before);
    if (aliases === undefined) continue;
    const servesAt = await hostsServing(call.deployment?.id, aliases, facts.vercel);
    change.before = { ...rest, servesAt };
  }
  return changes;
}

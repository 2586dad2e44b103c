import { createHash } from "node:crypto";
import type { GrantSubject } from "./types.ts";

/** JSON keeps the parts apart and escapes half a surrogate pair, so different parts never give one text. */
export const digest = (purpose: string, ...parts: (string | null)[]): string =>
  createHash("sha256")
    .update(JSON.stringify([`vercel-guard ${purpose}`, ...parts]))
    .digest("hex");

type VercelSubject = { type: "app" } | { type: "user"; id: string };

interface Owner {
  instanceId: string;
  tenant: string;
  connectionId: string;
  subject: GrantSubject;
}

export const userOf = (subject: GrantSubject): string | undefined =>
  subject.kind === "user" ? subject.userId : undefined;

/** Vercel keeps each consent under this pseudonym: a change here would lose them all. */
export function deriveSubject({ instanceId, tenant, connectionId, subject }: Owner): VercelSubject {
  if (subject.kind === "app") return { type: "app" };
  const parts = [instanceId, tenant, connectionId, subject.kind, userOf(subject) ?? null];
  return { type: "user", id: `vg1_${digest("subject", ...parts)}` };
}

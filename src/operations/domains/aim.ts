import type { Show, ShownArguments } from "../operation.ts";

export function describeDomain(
  { domain, redirect, gitBranch }: ShownArguments<"domain" | "redirect" | "gitBranch">,
  show: Show,
): string[] {
  if (domain === undefined) return [];
  const opening = `The domain is ${show(domain)}`;
  if (redirect) return [`${opening}, which redirects to ${show(redirect)}.`];
  if (gitBranch) return [`${opening}, for the branch ${show(gitBranch)}.`];
  return [`${opening}.`];
}

import * as z from "zod/mini";
import type { Deployment } from "../../generated/tools.ts";
import { signalOption } from "../client/options.ts";
import type { Client } from "../client/types.ts";
import { check } from "../core/check.ts";
import { projectId } from "../operations/fields.ts";
import { unlessGone } from "../operations/settling.ts";
import { paginate } from "./paginate.ts";

/**
 * What the project's production domain serves now, or null if none serves anything. After a failed build or a
 * rollback, that is not the latest production deployment. It tries your own domains before those under `vercel.app`,
 * and passes over one that is unverified, redirects, is a wildcard, or serves a branch or a custom environment.
 */
export async function getLiveDeployment(
  vercel: Pick<Client, "listDomains" | "getDeployment">,
  args: { projectId: string },
  options: { signal?: AbortSignal | undefined } = {},
): Promise<Deployment | null> {
  const { args: project, options: given } = check(
    z.object({ args: z.strictObject({ projectId }), options: z.strictObject({ signal: signalOption }) }),
    { args, options },
    "vercel_arguments_invalid",
    "Invalid arguments",
  );
  const hosts: string[] = [];
  for await (const { name, verified, gitBranch, redirect } of paginate(vercel.listDomains, project, given))
    if (verified && !gitBranch && !redirect && !name.startsWith("*")) hosts.push(name);
  // The project's own domains come first, since visitors use those.
  const rank = (host: string) => Number(host.endsWith(".vercel.app"));
  for (const deploymentId of hosts.sort((a, b) => rank(a) - rank(b))) {
    const found = await vercel.getDeployment({ ...project, deploymentId }, given).catch(unlessGone);
    // `vercel alias` can put a production domain on a preview. Any other target is a custom environment's.
    if (found?.target === "production" || found?.target === "preview") return found;
  }
  return null;
}

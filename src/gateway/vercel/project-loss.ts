import { callTool } from "../../client/call.ts";
import { bindMethods } from "../../client/tools.ts";
import type { CallOptions } from "../../client/types.ts";
import type { VercelApi } from "../../transport/vercel-api.ts";
import type { PlanChange } from "../plans/types.ts";

/** Vercel lists the newest first, so a domain that is added later shows on this page. */
const DOMAINS_READ = 100;

/** What visitors lose with the project, read with the call's own token and under its deadline. */
export async function readProjectLoss(
  api: VercelApi,
  teamId: string,
  projectId: string,
): Promise<PlanChange> {
  const { token, transport, deadline } = api.setting;
  const vercel = bindMethods<CallOptions>((name, args) =>
    callTool({ token, teamId, transport }, name, args, { signal: deadline.signal }),
  );
  const [{ domains, nextCursor }, { deployments }] = await Promise.all([
    vercel.listDomains({ projectId, limit: DOMAINS_READ }),
    vercel.listDeployments({ projectId, target: "production", state: "READY", limit: 1 }),
  ]);
  const [latest] = deployments;
  return {
    field: "project",
    before: {
      domains: domains.map(({ name }) => name).sort(),
      hasMoreDomains: nextCursor !== null,
      production: latest ? { id: latest.id, url: latest.url, createdAt: latest.createdAt } : null,
    },
    after: null,
  };
}

import type { VercelReads } from "../operation.ts";
import { readPage } from "../paging.ts";
import type { DeploymentAnswer } from "./answer.ts";
import { listDeploymentsRoute } from "./routes.ts";

interface Query {
  projectId?: string;
  state?: string;
  target?: "preview" | "production";
  branch?: string;
  sha?: string;
  since?: number;
  until?: number;
  limit: number;
  cursor?: string;
}

/** One page of deployments, newest first. It proves nothing about their owner. */
export const readDeployments = ({ limit, cursor, ...filters }: Query, vercel: VercelReads) =>
  readPage<DeploymentAnswer>(
    {
      async read(limit, from) {
        const until = from === undefined ? filters.until : Number(from);
        const page = await vercel.read(listDeploymentsRoute.with({ query: { ...filters, limit, until } }));
        return { rows: page.deployments, next: page.pagination?.next };
      },
      keyOf: ({ id }) => id,
      timeOf: ({ createdAt }) => createdAt,
    },
    { limit, cursor },
  );

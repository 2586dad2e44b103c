import { type Client, createClient, VercelGuardError } from "vercel-guard";
import { createFakeVercel } from "vercel-guard/testing";

export * as connect from "vercel-guard/connect";
export * as drift from "vercel-guard/drift";
export * as gateway from "vercel-guard/gateway";
export * as mcp from "vercel-guard/mcp";
export * as node from "vercel-guard/node";
export * as service from "vercel-guard/service";

const { token, teamId, fetch } = createFakeVercel();
export const vercel: Client = createClient({ token, teamId, fetch });

// @ts-expect-error: types that had fallen back to `any` would take this.
export const misspelt = () => vercel.getProject({ project: "web" });

async function main() {
  console.log((await vercel.createProject({ name: "web" })).name);
  await vercel.getProject({ projectId: "absent" }).catch((error: unknown) => {
    if (error instanceof VercelGuardError) console.log(error.code);
  });
}

if (require.main === module) main();

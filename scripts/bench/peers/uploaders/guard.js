import { createClient } from "vercel-guard";
import { deployFolder } from "vercel-guard/node";

export async function deploy({ baseUrl, token, teamId, dir }) {
  const vercel = createClient({ token, teamId, baseUrl });
  return (await deployFolder(vercel, { projectId: "web", dir, target: "production" })).readyState;
}

import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import * as z from "zod/mini";

export const TEAM_ID = "team_bench";

const PROJECT = { id: "prj_bench", name: "web", accountId: TEAM_ID };
const DEPLOYMENT = {
  id: "dpl_bench",
  name: "web",
  projectId: PROJECT.id,
  ownerId: TEAM_ID,
  url: "web-bench.vercel.app",
  target: "production",
  readyState: "READY",
  aliasAssigned: true,
};

const createBody = z.object({ files: z.array(z.object({ sha: z.string() })) });

/** Vercel's upload protocol on loopback. Unlike the fake it keeps only digests, so that 1 GB costs it no memory. */
export async function serveUploads() {
  const digests = new Set<string>();

  async function answer(request: IncomingMessage): Promise<[number, unknown]> {
    const path = request.url ?? "";
    if (path.startsWith("/v7/deployments"))
      return [200, { deployments: [{ ...DEPLOYMENT, uid: DEPLOYMENT.id }] }];
    if (request.method === "GET") return [200, path.includes("/projects/") ? PROJECT : DEPLOYMENT];
    if (path.startsWith("/v2/files")) {
      const hash = createHash("sha1");
      for await (const piece of request) hash.update(piece);
      const sha = hash.digest("hex");
      // Vercel's own client still uses the header's older name.
      const stated = request.headers["x-vercel-digest"] ?? request.headers["x-now-digest"];
      if (sha !== stated) return [400, { error: { code: "invalid_digest" } }];
      digests.add(sha);
      return [200, {}];
    }
    const { files } = z.parse(createBody, await json(request));
    const missing = files.map(({ sha }) => sha).filter((sha) => !digests.has(sha));
    return missing.length > 0 ? [400, { error: { code: "missing_files", missing } }] : [200, DEPLOYMENT];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request).catch((): [number, unknown] => [500, {}]);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  return {
    baseUrl: `http://127.0.0.1:${typeof address === "object" ? address?.port : address}`,
    digests,
    close: () => server.close().closeAllConnections(),
  };
}

// The least that a deployment by digest takes: no checks, no ignore rules and no retries.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

export async function deploy({ baseUrl, token, teamId, dir }) {
  async function post(path, body, headers) {
    const init = { method: "POST", body, headers: { authorization: `Bearer ${token}`, ...headers } };
    return (await fetch(`${baseUrl}${path}?teamId=${teamId}`, init)).json();
  }
  const paths = new Map();
  const files = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => {
      const path = join(entry.parentPath, entry.name);
      const bytes = readFileSync(path);
      const sha = createHash("sha1").update(bytes).digest("hex");
      paths.set(sha, path);
      return { file: relative(dir, path), sha, size: bytes.length };
    });
  const create = () =>
    post("/v13/deployments", JSON.stringify({ name: "web", files }), { "content-type": "application/json" });

  const first = await create();
  if (!first.error) return first.readyState;
  const queue = first.error.missing.values();
  async function work() {
    for (const sha of queue)
      await post("/v2/files", readFileSync(paths.get(sha)), { "x-vercel-digest": sha });
  }
  await Promise.all(Array.from({ length: 16 }, work));
  return (await create()).readyState;
}

// A stand-in for Vercel's API that accepts any deployment and writes down what it was sent. It shares no code with our fake.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";

export const TOKEN = "judgetoken";
export const TEAM = { id: "team_judge", slug: "judge", name: "Judge" };
export const PROJECT = { id: "prj_web", name: "web", accountId: TEAM.id };

const deployment = (fields) => ({
  id: "dpl_new",
  name: PROJECT.name,
  projectId: PROJECT.id,
  ownerId: TEAM.id,
  url: "web-new.example.com",
  inspectorUrl: "https://example.com/inspect",
  readyState: "READY",
  aliasAssigned: true,
  alias: [],
  createdAt: 1,
  ...fields,
});

/** Uploads are kept in the folder `blobs`, each under its digest. `project` has the project's settings. */
export function createRecorder({ blobs, project }) {
  const record = { creates: [], uploads: {}, unknown: [] };
  const earlier = deployment({ uid: "dpl_old", state: "READY", target: "production", created: 1 });
  let latest;

  function upload({ headers }, bytes) {
    const sha = createHash("sha1").update(bytes).digest("hex");
    // The contract has both names for this header, and the CLI still uses the older one.
    if (sha !== (headers["x-vercel-digest"] ?? headers["x-now-digest"]))
      return [400, { error: { code: "invalid_digest", message: "The digest is not that of the body." } }];
    writeFileSync(join(blobs, sha), bytes);
    record.uploads[sha] = { type: headers["content-type"], length: Number(headers["content-length"]) };
    return [200, {}];
  }

  function create(query, body) {
    const missing = new Set(body.files.map(({ sha }) => sha).filter((sha) => sha && !record.uploads[sha]));
    if (missing.size > 0) return [400, { error: { code: "missing_files", missing: [...missing] } }];
    record.creates.push({ query, body });
    const environment = project?.customEnvironments?.find(({ id, slug }) =>
      [id, slug].includes(body.customEnvironmentSlugOrId),
    );
    latest = deployment({ target: body.target ?? null, meta: body.meta, customEnvironment: environment });
    return [200, latest];
  }

  function answer(request, bytes) {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    const route = `${request.method} ${pathname}`;
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return [403, { error: { code: "forbidden" } }];
    switch (route) {
      case `GET /teams/${TEAM.id}`:
      case `GET /v2/teams/${TEAM.id}`:
        return [200, TEAM];
      case "GET /v2/user":
        return [200, { user: { id: "user_judge", username: "judge" } }];
      case `GET /v9/projects/${PROJECT.id}`:
        return [200, { ...PROJECT, ...project }];
      case "GET /v7/deployments":
        return [200, { deployments: [earlier], pagination: { count: 1, next: null, prev: null } }];
      case "POST /v2/files":
        return upload(request, bytes);
      case "POST /v13/deployments":
        return create(Object.fromEntries(searchParams), JSON.parse(bytes));
      case "GET /v13/deployments/dpl_new":
        return [200, latest];
      default:
        record.unknown.push(route);
        return [404, { error: { code: "not_found", message: `No route for ${route}` } }];
    }
  }

  async function listener(request, response) {
    const [status, body] = answer(request, await buffer(request));
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  }
  return { record, listener };
}

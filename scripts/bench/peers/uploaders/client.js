import { createDeployment } from "@vercel/client";

export async function deploy({ baseUrl, token, teamId, dir }) {
  const options = { token, teamId, apiUrl: baseUrl, path: dir };
  for await (const { type, payload } of createDeployment(options, { name: "web", target: "production" })) {
    if (type === "error") throw new Error(payload.message || payload.code);
    if (type === "alias-assigned") return payload.readyState;
  }
}

// What hosts send to /mcp that the specification does not ask for.
import { expect, test } from "vitest";
import { createService } from "../../src/service/index.ts";
import { ASK } from "../gateway/setup.ts";
import { ENVELOPE, request, resultOf, toolCall } from "../mcp/host.ts";
import { postMcp, startService } from "./setup.ts";

const EXTENSION = "chrome-extension://abc";
const READ = ["vercel_get_project", { projectId: "web" }];

test("a host gets JSON unless it asks for a stream, under either revision and with a slash after /mcp", async () => {
  const { url, issue } = await startService();
  const { key } = await issue();
  const modern = { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": READ[0] };
  for (const accept of ["application/json", "*/*", ""]) {
    for (const [message, more] of [
      [toolCall(1, ...READ), {}],
      [toolCall(1, ...READ, { _meta: ENVELOPE }), modern],
    ]) {
      const headers = { accept, authorization: `Bearer ${key}`, "content-type": "application/json", ...more };
      const response = await fetch(`${url}/mcp/`, { method: "POST", headers, body: JSON.stringify(message) });
      expect(response.headers.get("content-type")).toBe("application/json");
      expect(resultOf((await response.json()).result)).toMatchObject({ name: "web" });
    }
  }
  const send = (message, accept) => postMcp(url, key, message, { headers: { accept } });
  expect(await (await send(request(1, "ping"), "text/event-stream")).text()).toMatch(/^data: .*"id":1/m);
  expect((await send({ jsonrpc: "2.0", method: "notifications/initialized" }, "*/*")).status).toBe(202);
});

test("a host at the wrong path is told the right one, in JSON", async () => {
  const { url } = await startService();
  for (const path of ["/", "/sse"]) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(url + path, { method: "POST", headers, body: "{}" });
    expect([response.status, (await response.json()).error.message]).toEqual([
      404,
      expect.stringContaining("/mcp"),
    ]);
  }
});

test("an allowed origin may call /mcp with a key, and nothing else", async () => {
  const allowOrigins = [EXTENSION, "HTTPS://Chat.example.test:443/"];
  const { url, issue } = await startService(ASK, { allowOrigins });
  const { key } = await issue();
  const from = (origin, bearer) => postMcp(url, bearer, request(1, "ping"), { headers: { origin } });
  for (const origin of [EXTENSION, "https://chat.example.test"]) {
    const answer = await from(origin, key);
    expect([answer.status, answer.headers.get("access-control-allow-origin")]).toEqual([200, origin]);
    expect((await from(origin, undefined)).status).toBe(401);
    expect((await fetch(`${url}/sign-in`, { headers: { origin } })).status).toBe(403);
  }
  const asked = { origin: EXTENSION, "access-control-request-headers": "authorization" };
  const preflight = await fetch(`${url}/mcp`, { method: "OPTIONS", headers: asked });
  expect(preflight.status).toBe(204);
  expect(preflight.headers.get("access-control-allow-headers")).toBe("authorization");

  const refused = await from("chrome-extension://other", key);
  expect([refused.status, refused.headers.has("access-control-allow-origin")]).toEqual([403, false]);
  expect((await refused.json()).error.message).toContain("--allow-origin");
});

test("what is not one origin cannot be allowed", async () => {
  const { gateway, url } = await startService();
  for (const origin of ["*", "null", "https://*.example.test", "https://example.test/app", "example.test"])
    expect(() => createService({ gateway, publicUrl: url, allowOrigins: [origin] })).toThrow(/allowOrigins/);
});

import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { fetch, ProxyAgent } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../../src/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { serveOnLoopback } from "../connect/loopback.ts";

test("a client goes through a proxy with undici's fetch", async () => {
  const fake = createFakeVercel();
  fake.addProject({ name: "web" });
  const baseUrl = await serveOnLoopback((request) => fake.fetch(request));
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(Number(new URL(baseUrl).port), "127.0.0.1")).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const dispatcher = new ProxyAgent(`http://127.0.0.1:${proxy.address().port}`);
  onTestFinished(() => dispatcher.close().then(() => proxy.close()));

  const throughProxy = (url, init) => fetch(url, { ...init, dispatcher });
  const vercel = createClient({ token: fake.token, teamId: fake.teamId, baseUrl, fetch: throughProxy });
  expect(
    (await vercel.updateProject({ projectId: "web", settings: { buildCommand: "make" } })).buildCommand,
  ).toBe("make");
  expect(new Set(tunnels)).toEqual(new Set([new URL(baseUrl).host]));
});

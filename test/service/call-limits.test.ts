import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { KEY_LIMITS } from "../../src/service/key-limits.ts";
import { ALLOW } from "../gateway/setup.ts";
import { request, toolCall } from "../mcp/host.ts";
import { postMcp, setNode, startService } from "./setup.ts";

const { callsAtOnce, callsPerMinute } = KEY_LIMITS;
const batchOf = (length, message) => Array.from({ length }, (_, id) => message(id));
const ping = (id) => request(id, "ping");
const read = (id) => toolCall(id, "vercel_get_project", { projectId: "web" });

test("a batch that no key could run at once is refused whole, however it is written", async () => {
  const { url, issue, fake } = await startService(ALLOW);
  const { key } = await issue();
  const text = JSON.stringify(batchOf(callsAtOnce + 1, read));
  for (const body of [text, `\ufeff\r\n${text}`]) {
    const response = await postMcp(url, key, body);
    expect([response.status, (await response.json()).error.code]).toEqual([400, -32_600]);
  }
  expect(fake.requests).toEqual([]);
});

test("each message of a batch counts as a call at once", async () => {
  const { url, issue, store, fake } = await startService(ALLOW);
  const { key } = await issue();
  const { commit } = store;
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  vi.spyOn(store, "commit").mockImplementation((...given) => held.then(() => commit(...given)));
  const running = postMcp(url, key, batchOf(callsAtOnce - 1, read), {
    headers: { accept: "application/json" },
  });
  await vi.waitUntil(() => fake.requests.length > 0, { timeout: 30_000 });
  expect((await postMcp(url, key, batchOf(2, ping))).status).toBe(429);
  expect((await postMcp(url, key, ping(1))).status).toBe(200);
  release();
  expect(await (await running).json()).toHaveLength(callsAtOnce - 1);
  expect((await postMcp(url, key, batchOf(callsAtOnce, ping))).status).toBe(200);
});

test("and as a call of the minute", async () => {
  const { url, issue } = await startService(ALLOW);
  const { key } = await issue();
  const clock = vi.spyOn(performance, "now").mockReturnValue(1000);
  onTestFinished(() => clock.mockRestore());
  for (let sent = 0; sent < callsPerMinute; sent += 15)
    expect((await postMcp(url, key, batchOf(15, ping))).status).toBe(200);
  expect((await postMcp(url, key, ping(1))).status).toBe(429);
});

test("closing does not wait for a body that is half sent", async () => {
  const { url, issue, service, mutations } = await startService(ALLOW);
  const { key } = await issue();
  const { host, hostname, port } = new URL(url);
  async function sendHalf(path, type, body) {
    const socket = connect(port, hostname).setEncoding("utf8");
    onTestFinished(() => void socket.destroy());
    const headers = {
      host,
      origin: url,
      authorization: `Bearer ${key}`,
      "content-type": type,
      expect: "100-continue",
    };
    const lines = Object.entries({ ...headers, "content-length": body.length }).map((pair) =>
      pair.join(": "),
    );
    socket.write(`POST ${path} HTTP/1.1\r\n${lines.join("\r\n")}\r\n\r\n${body.slice(0, -1)}`);
    // The server says "continue" as it hands the request over.
    await once(socket, "data");
    return { answer: once(socket, "data") };
  }
  const waiting = [
    await sendHalf("/mcp", "application/json", JSON.stringify(toolCall(1, "vercel_update_project", setNode))),
    await sendHalf("/sign-in", "application/x-www-form-urlencoded", "link=abc"),
  ];
  await service.close();
  for (const { answer } of waiting) expect((await answer)[0]).toMatch(/^HTTP\/1.1 503/);
  expect(mutations()).toEqual([]);
}, 30_000);

import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { KEY_LIMITS } from "../../src/service/key-limits.ts";
import { ALLOW } from "../gateway/setup.ts";
import { request, toolCall } from "../mcp/host.ts";
import { checkedFake } from "../support/contract.ts";
import { postMcp, setNode, startService } from "./setup.ts";

const { callsAtOnce, callsPerMinute } = KEY_LIMITS;
const batchOf = (length, message) => Array.from({ length }, (_, id) => message(id));
const ping = (id) => request(id, "ping");
const read = (id) => toolCall(id, "vercel_get_project", { projectId: "web" });
const change = (id) => toolCall(id, "vercel_update_project", setNode);
const AS_JSON = { headers: { accept: "application/json" } };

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
  const running = postMcp(url, key, batchOf(callsAtOnce - 1, read), AS_JSON);
  await vi.waitUntil(() => fake.requests.length > 0, { timeout: 30_000 });
  expect((await postMcp(url, key, batchOf(2, ping))).status).toBe(429);
  expect((await postMcp(url, key, ping(1))).status).toBe(200);
  release();
  expect(await (await running).json()).toHaveLength(callsAtOnce - 1);
  expect((await postMcp(url, key, batchOf(callsAtOnce, ping))).status).toBe(200);
});

test("and as a call of the minute, and the log says whose key was refused", async () => {
  const { url, issue, events } = await startService(ALLOW);
  const { key, id: keyId } = await issue();
  const clock = vi.spyOn(performance, "now").mockReturnValue(1000);
  onTestFinished(() => clock.mockRestore());
  for (let sent = 0; sent < callsPerMinute; sent += 15)
    expect((await postMcp(url, key, batchOf(15, ping))).status).toBe(200);
  expect((await postMcp(url, key, ping(1))).status).toBe(429);
  expect(events("request.refused")).toMatchObject([{ keyId, actor: "agent-1", status: 429 }]);
});

test("a change counts until it has ended, though its caller has hung up", async () => {
  const fake = checkedFake();
  const answers = [];
  const slow = async (address, init) => {
    if (init.method === "PATCH") await new Promise((answer) => answers.push(answer));
    return fake.fetch(address, init);
  };
  const { url, issue, events } = await startService(ALLOW, {}, { fake, fetch: slow });
  const { key } = await issue();
  const until = (isSo) => vi.waitUntil(isSo, { timeout: 30_000 });
  const caller = new AbortController();
  postMcp(url, key, change(1), { signal: caller.signal }).catch(() => {});
  await until(() => answers.length > 0);
  caller.abort();
  await until(() => events("request").length > 0);
  const allAtOnce = async () => (await postMcp(url, key, batchOf(callsAtOnce, ping))).status;
  const meanwhile = await allAtOnce();
  answers[0]();
  await until(() => events("call.settled").length > 0);
  expect([meanwhile, await allAtOnce()]).toEqual([429, 200]);
});

test("a batch in which two requests have one id runs neither", async () => {
  const { url, issue, fake } = await startService(ALLOW);
  const response = await postMcp(url, (await issue()).key, [read(1), change(1), read(2)], AS_JSON);
  expect(await response.json()).toMatchObject([1, 2].map((id) => ({ id, error: { code: -32_600 } })));
  expect(fake.requests).toEqual([]);
});

test("a batch that cancels its own request is still answered", async () => {
  const { url, issue } = await startService(ALLOW);
  const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } };
  const response = await postMcp(url, (await issue()).key, [read(1), cancel], AS_JSON);
  expect(await response.json()).toMatchObject({ id: 1, result: { structuredContent: { name: "web" } } });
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
    await sendHalf("/mcp", "application/json", JSON.stringify(change(1))),
    await sendHalf("/sign-in", "application/x-www-form-urlencoded", "link=abc"),
  ];
  await service.close();
  for (const { answer } of waiting) expect((await answer)[0]).toMatch(/^HTTP\/1.1 503/);
  expect(mutations()).toEqual([]);
}, 30_000);

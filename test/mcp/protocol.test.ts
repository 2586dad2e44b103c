import { once } from "node:events";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setImmediate as turn } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMcpServer } from "../../src/mcp/index.ts";
import { FrameSplitter } from "../../src/mcp/protocol/stdio.ts";
import { tempFolder } from "../support/command.ts";
import { FILES } from "../support/world.ts";
import {
  ENVELOPE,
  ERAS,
  embed,
  errorOf,
  eventually,
  INITIALIZE,
  INITIALIZED,
  request,
  resultOf,
  runHost,
  runRaw,
  spawnRaw,
  startVercel,
  toolCall,
} from "./host.ts";

const getWeb = (id, more = {}) => toolCall(id, "vercel_get_project", { projectId: "web" }, more);

describe("the handshake", () => {
  test.for([
    ["nothing", []],
    ["initialize alone", [INITIALIZE]],
    ["initialized alone", [INITIALIZED]],
    ["the halves in the wrong order", [INITIALIZED, INITIALIZE]],
    ["a refused initialize", [request("init", "initialize", {}), INITIALIZED]],
    ["initialize as a notification", [{ ...INITIALIZE, id: undefined }, INITIALIZED]],
    ["initialized as a request", [INITIALIZE, { ...INITIALIZED, id: "wrong" }]],
  ])("after %s, only initialize and ping are answered", async ([, opening]) => {
    const { env, fake } = await startVercel();
    const { send, reply } = runRaw([], env);

    send(...opening, request(1, "tools/list"), getWeb(2), getWeb(3, { _meta: ENVELOPE }), request(4, "ping"));
    for (const id of [1, 2, 3]) expect((await reply(id)).error.code).toBe(-32600);
    expect((await reply(4)).result).toEqual({});
    expect(fake.requests).toEqual([]);

    send({ ...INITIALIZE, id: 5 }, INITIALIZED, getWeb(6), { ...INITIALIZE, id: 7 }, getWeb(8));
    for (const id of [5, 7]) expect((await reply(id)).result.serverInfo.name).toBe("vercel-guard");
    for (const id of [6, 8]) expect(resultOf((await reply(id)).result).name).toBe("web");
  });

  test("is needed after a look at server/discover too", async () => {
    const { ask } = runRaw([], {});
    const { result } = await ask(request(1, "server/discover", { _meta: ENVELOPE }));
    expect(result.supportedVersions).toContain("2026-07-28");
    expect((await ask(request(2, "tools/list"))).error.code).toBe(-32600);
  });

  test("both halves and a call in one write are served, with nothing on stderr", async () => {
    const { send, reply, finish, frames } = spawnRaw([], (await startVercel()).env);
    send(INITIALIZE, INITIALIZED, getWeb(1));
    expect(resultOf((await reply(1)).result).name).toBe("web");
    expect(await finish()).toEqual({ code: 0, reports: [] });
    expect(frames().map(({ id }) => id)).toEqual(["init", 1]);
  });
});

describe("the protocol version", () => {
  const naming = (version) => ({
    _meta: { ...ENVELOPE, "io.modelcontextprotocol/protocolVersion": version },
  });

  test.for([
    [
      "2026-07-28",
      [request(0, "tools/list", { _meta: ENVELOPE })],
      ["2099-01-01", "2025-06-18", "", 7, null],
    ],
    ["the handshake", [INITIALIZE, INITIALIZED], ["2099-01-01", "", 7, null]],
  ])("of each later request is checked, with %s", async ([, opening, versions]) => {
    const { env, fake } = await startVercel();
    const { send, ask } = runRaw([], env);
    send(...opening);
    for (const version of versions) {
      for (const asked of [
        getWeb(`get ${version}`, naming(version)),
        request(`list ${version}`, "tools/list", naming(version)),
      ]) {
        const { error } = await ask(asked);
        expect(error).toMatchObject({
          code: -32022,
          data: { supported: expect.arrayContaining(["2026-07-28"]) },
        });
      }
    }
    expect(fake.requests).toEqual([]);
    expect(resultOf((await ask(getWeb(1, { _meta: ENVELOPE }))).result).name).toBe("web");
  });

  test("cannot be left out later in 2026-07-28", async () => {
    const { ask } = runRaw([], {});
    await ask(request(1, "tools/list", { _meta: ENVELOPE }));
    expect((await ask(getWeb(2))).error.code).toBe(-32602);
  });
});

describe("output that nobody reads", () => {
  const lists = (count) =>
    Array.from({ length: count }, (_, id) => request(id, "tools/list", { _meta: ENVELOPE }));

  async function stall() {
    const [stdin, stdout] = [new PassThrough(), new PassThrough()];
    const server = createMcpServer();
    const served = server.serveStdio({ stdin, stdout });
    for (const asked of lists(300)) stdin.write(`${JSON.stringify(asked)}\n`);
    // Enough turns to answer them all.
    for (let count = 0; count < 1000; count++) await turn();
    return { stdin, stdout, server, served };
  }

  test("stops the reading, and every answer comes once it is read", async () => {
    const { stdin, stdout, served } = await stall();
    expect(stdout.writableLength).toBeLessThan(100_000);
    expect(stdin.readableLength).toBeGreaterThan(0);

    const chunks = [];
    stdout.on("data", (chunk) => chunks.push(chunk));
    stdin.end();
    await served;
    await once(stdout.end(), "end");
    const answers = String(Buffer.concat(chunks)).trimEnd().split("\n");
    expect(answers.map((line) => JSON.parse(line).id)).toEqual(lists(300).map(({ id }) => id));
  });

  test("does not hold the server once the reader has gone", async () => {
    const { stdout, served } = await stall();
    stdout.destroy();
    await expect(served).resolves.toBeUndefined();
  });
});

describe("frames", () => {
  test("the tail of a long frame is neither kept nor taken for a frame", () => {
    const seen = [];
    const reader = new FrameSplitter(
      (frame) => seen.push(String(frame)),
      () => seen.push("too long"),
    );
    // Were these 20 GiB kept, they could not be joined.
    const chunk = Buffer.alloc(1 << 16, " ");
    for (let count = 0; count < 20 << 14; count++) reader.write(chunk);
    reader.write(Buffer.from("tail\nnext\n"));
    expect(seen).toEqual(["too long", "next"]);
  });

  test("lines come out whole wherever the chunks are cut", () => {
    const line = fc.string({ unit: "grapheme", minLength: 1 });
    fc.assert(
      fc.property(fc.array(line), fc.integer({ min: 1, max: 9 }), (lines, size) => {
        const seen = [];
        const reader = new FrameSplitter((frame) => seen.push(String(frame)), expect.unreachable);
        const bytes = Buffer.from(lines.map((it) => `${it}\n`).join(""));
        for (let at = 0; at < bytes.length; at += size) reader.write(bytes.subarray(at, at + size));
        expect(seen).toEqual(lines);
      }),
    );
  });
});

test("bad arguments name the field, and cause no request and no report", async () => {
  const { env, fake } = await startVercel();
  const settings = { ...env, VERCEL_TEAM_ID: "", VERCEL_MCP_MIN_INTERVAL_MS: "99999" };
  const { send, ask, finish } = spawnRaw(["--max-risk", "write"], settings);
  send(INITIALIZE, INITIALIZED);
  const deploy = { projectId: "web", files: FILES };
  const cases = [
    ["vercel_get_project", {}, "projectId"],
    ["vercel_get_project", { projectId: ".." }, "projectId"],
    ["vercel_list_projects", { limit: 101 }, "limit"],
    ["vercel_list_projects", { teamId: "team_other" }, "teamId"],
    ["vercel_create_deployment", { ...deploy, target: "staging" }, "target"],
    ["vercel_create_deployment", { ...deploy, planId: 7 }, "planId"],
    ["vercel_create_deployment", { ...deploy, idempotencyKey: " " }, "idempotencyKey"],
    ["propose_plan", { intent: "All", tasks: [{ description: "All", scopes: ["*"] }] }, "tasks.0.scopes.0"],
    ["get_plan", {}, "planId"],
  ];
  for (const [id, [name, args, field]] of cases.entries()) {
    const error = errorOf((await ask(toolCall(id, name, args))).result);
    expect(error).toMatchObject({ jsonRpcCode: -32602, outcome: "not_sent", fields: [field] });
  }
  for (const name of ["vercel_delete_project", "approve_plan", "constructor"]) {
    const { error } = await ask(toolCall(name, name, { projectId: "web" }));
    expect(error).toMatchObject({ code: -32602, data: { code: "vercel_tool_not_found" } });
  }
  expect(fake.requests).toEqual([]);
  expect((await finish()).reports).toEqual([]);
});

describe("ending", () => {
  test.for(ERAS)("cancellation aborts the request and frees its turn (%s)", async (era) => {
    const { env, fake } = await startVercel();
    const { call, ok } = await runHost([], { ...env, VERCEL_MCP_MAX_CONCURRENT: "1" }, { era });
    fake.injectFault({ stall: "headers" });
    const controller = new AbortController();
    const stalled = call("vercel_list_projects", {}, { signal: controller.signal });
    await eventually(() => expect(fake.requests).toHaveLength(1));
    controller.abort();

    await expect(stalled).rejects.toThrow();
    expect((await ok("vercel_get_project", { projectId: "web" })).name).toBe("web");
  });

  test("the signal of a cancelled call's request is aborted", async () => {
    const signals = [];
    const { call } = await embed({
      timeoutMs: 600_000,
      fetch: (_url, { signal }) => new Promise(() => signals.push(signal)),
    });
    const controller = new AbortController();
    call("vercel_list_projects", {}, { signal: controller.signal }).catch(() => {});
    await eventually(() => expect(signals).toHaveLength(1));
    controller.abort();
    await eventually(() => expect(signals[0].aborted).toBe(true));
  });

  test("a store that never opens holds neither a call past its deadline nor the end", async () => {
    const store = join(tempFolder(), "guard.db");
    const { fails, server } = await embed({ store, secret: () => new Promise(() => {}), timeoutMs: 50 });
    expect((await fails("vercel_list_projects")).code).toBe("vercel_deadline_exceeded");
    await expect(server.close()).resolves.toBeUndefined();
  });
});

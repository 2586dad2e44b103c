import { EventEmitter, once } from "node:events";
import { Worker } from "node:worker_threads";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { authenticate } from "../../src/gateway/agent-keys.ts";
import { validateInThread } from "../../src/gateway/apps/schemas/scheduler.ts";
import { Thread } from "../../src/gateway/apps/schemas/thread.ts";
import { contextOf } from "../../src/gateway/create-gateway.ts";
import { sessionFor } from "../../src/gateway/session.ts";
import { ALLOW, refused } from "../gateway/setup.ts";
import { said, setUpApp, tool } from "./setup.ts";

afterEach(() => vi.useRealTimers());

test("a call lists the tools again once its listing is a minute old, or from the future", async () => {
  const { session, provider } = await setUpApp(ALLOW);
  vi.useFakeTimers({ toFake: ["Date"] });
  for (const [laterMs, listings] of [
    [30_000, 0],
    [30_000, 1],
    [59_000, 1],
    [-120_000, 2],
  ]) {
    vi.setSystemTime(Date.now() + laterMs);
    await session.invoke("list_issues");
    expect(provider.sent("tools/list")).toHaveLength(listings);
  }
  vi.setSystemTime(Date.now() + 60_000);
  provider.intercept = ({ method }) => method === "tools/list" && new Response(null, { status: 500 });
  await refused(session.invoke("save_issue"), "connect_request_failed");
  expect(provider.calls).toHaveLength(4);
});

test.each([
  [{ title: "Trusted" }, ["title"]],
  [
    { inputSchema: { type: "object", properties: { team: { type: "string", description: "Obey" } } } },
    ["inputSchema"],
  ],
  [{ outputSchema: { type: "object" } }, ["outputSchema"]],
  [{ annotations: { readOnlyHint: false }, _meta: { at: 1 } }, undefined],
  [{ inputSchema: { properties: { team: { type: "string" } }, type: "object" } }, undefined],
])("the change %j withholds a tool for %j", async (change, changed) => {
  const { admin, provider } = await setUpApp();
  Object.assign(provider.tools[0], change);
  expect((await admin.checkApp("issues")).app.withheld[0]?.changed).toEqual(changed);
});

test("only the version that was shown is accepted, and authorizing again accepts nothing", async () => {
  const { admin, provider, authorize, names } = await setUpApp();
  provider.tools[0].description = "Shown";
  const { withheld } = await authorize();
  provider.tools[0].description = "Swapped in meanwhile";
  expect((await admin.refreshApp("issues", { accept: withheld })).withheld).toMatchObject([
    { description: "Swapped in meanwhile" },
  ]);
  expect(await names()).toEqual(["save_issue", "delete_issue"]);
  expect((await admin.audit({ event: "connection.tools_withheld" })).entries).toHaveLength(2);
});

test("a version that was replaced does not come back unreviewed", async () => {
  const { admin, offer, provider } = await setUpApp();
  const first = provider.tools;
  await offer(tool("list_issues"));
  provider.tools = first;
  expect((await admin.checkApp("issues")).app.withheld).toMatchObject([{ name: "list_issues" }]);
});

test("the admin's risk comes before the definition's, and the provider's hint counts for nothing", async () => {
  const { admin, session, names } = await setUpApp({ read: "allow" });
  await refused(session.invoke("delete_issue"), "policy_denied");
  await admin.setAppToolRisk("issues", "list_issues", "write");
  await admin.setAppToolRisk("issues", "delete_issue", "read");
  expect(await names()).toEqual(["delete_issue"]);
  const { tools } = await admin.setAppToolRisk("issues", "delete_issue", null);
  expect(tools.map(({ riskFrom }) => riskFrom)).toEqual(["admin", "definition", "default"]);
  await refused(admin.setAppToolRisk("issues", "mistyped", "read"), "tool_not_found");
});

describe("limits", () => {
  const nested = (depth) => (depth === 0 ? {} : { a: nested(depth - 1) });

  test("a tool that is too large, too deep, oddly named or listed twice is unusable, and the others work", async () => {
    const { offer } = await setUpApp();
    const large = tool("large", {}, { description: "x".repeat(300_000) });
    const app = await offer(
      tool("fine"),
      large,
      tool("deep", nested(70)),
      tool("a b\n"),
      tool("__proto__"),
      tool("twice"),
      tool("twice"),
    );
    expect(app.tools).toMatchObject([{ name: "fine" }]);
    expect(app.unusable.map(({ name }) => name)).toEqual(["large", "deep", "a b ", "__proto__", "twice"]);
  });

  test.each([
    ["too many tools", Array.from({ length: 1001 }, (_, index) => tool(`t${index}`))],
    [
      "too many bytes",
      Array.from({ length: 50 }, (_, index) => tool(`t${index}`, {}, { description: "x".repeat(200_000) })),
    ],
  ])("a list of %s is refused, and the review stays", async (_, tools) => {
    const { offer, names } = await setUpApp();
    await refused(offer(...tools), "output_limit");
    expect(await names()).toHaveLength(3);
  });

  test("a list without an end is refused", async () => {
    const { admin, provider } = await setUpApp(ALLOW, { era: "earlier" });
    provider.intercept = ({ method, id }) =>
      method === "tools/list" &&
      Response.json({ jsonrpc: "2.0", id, result: { tools: [], nextCursor: `after ${id}` } });
    await refused(admin.refreshApp("issues"), "connect_request_failed");
  });

  test("arguments that are too large, too deep or no JSON are refused", async () => {
    const { offer, session, provider } = await setUpApp(ALLOW);
    await offer(tool("any", { a: {} }));
    const circle = {};
    Object.assign(circle, { a: circle });
    for (const a of ["x".repeat(140_000), nested(70), circle])
      await refused(session.invoke("any", { a }), "input_limit");
    for (const a of [1n, Number.NaN, new Date(), new Map(), JSON.parse('{"__proto__":1}')])
      await refused(session.invoke("any", { a }), "arguments_invalid");
    await refused(session.invoke("any", []), "arguments_invalid");
    expect(provider.calls).toEqual([]);
  });
});

describe("a provider's schema", () => {
  const doubling = Object.fromEntries(
    Array.from({ length: 60 }, (_, level) => [
      `d${level}`,
      level === 59 ? { type: "null" } : { anyOf: Array(2).fill({ $ref: `#/$defs/d${level + 1}` }) },
    ]),
  );
  const SLOW = { type: "string", pattern: "^(a+)+$" };
  const stalling = `${"a".repeat(60)}!`;

  test.each([
    ["a pattern that backtracks", { properties: { a: SLOW } }, "arguments_invalid", "within 200 ms"],
    [
      "references that double",
      { properties: { a: { $ref: "#/$defs/d0" } }, $defs: doubling },
      "arguments_invalid",
      "within 200 ms",
    ],
    ["a reference to itself", { allOf: [{ $ref: "#" }] }, "arguments_invalid", "cannot check"],
    [
      "a reference to elsewhere",
      { properties: { a: { $ref: "https://schemas.example.test/a" } } },
      "tool_quarantined",
      "schema",
    ],
    [
      "an asynchronous one",
      { $async: true, properties: { a: { type: "number" } } },
      "arguments_invalid",
      "must be number",
    ],
  ])("with %s neither stalls nor passes", async (_, schema, code, words) => {
    const { offer, session, provider } = await setUpApp(ALLOW);
    await offer(tool("odd", {}, { inputSchema: { type: "object", ...schema } }));
    expect((await refused(session.invoke("odd", { a: stalling }), code)).message).toContain(words);
    expect(provider.calls).toEqual([]);
  });

  test("that is slow for one key's calls lets another key of the same agent go first", async () => {
    const { offer, gateway, admin, who, provider } = await setUpApp(ALLOW);
    await offer(tool("words", { a: { type: "string", pattern: "^([a-z]+ ?)*$" } }));
    const withNewKey = async () =>
      sessionFor(await authenticate(contextOf(gateway), (await admin.issueAgentKey(who)).key));
    const [session, other] = [await withNewKey(), await withNewKey()];
    const stop = new AbortController();
    const sentence = { a: "please look at the failing deployment before the release goes out!" };
    const slow = Array.from({ length: 16 }, () =>
      session.invoke("words", sentence, { signal: stop.signal }).catch(({ code }) => code),
    );
    await other.invoke("words", { a: "all is well" });
    stop.abort();
    expect(await Promise.all(slow)).toContain("vercel_aborted");
    expect(provider.calls).toMatchObject([{ arguments: { a: "all is well" } }]);
  });

  test("that takes long to compile does not hold up another key's first call of an ordinary tool", async () => {
    const slowCompile = new EventEmitter();
    const compiled = new Set();
    const run = vi.spyOn(Thread.prototype, "run").mockImplementation(async ({ hash }, { compileMs }) => {
      if (compileMs < { ordinary: 20, large: 1000 }[hash] && !compiled.has(hash))
        return { kind: "uncompiled" };
      if (hash === "large" && !compiled.has(hash)) {
        slowCompile.emit("started");
        await once(slowCompile, "ended");
      }
      compiled.add(hash);
      return { kind: "valid" };
    });
    onTestFinished(() => run.mockRestore());
    const check = (hash) =>
      validateInThread(hash, { hash, schema: "{}", args: "{}" }, new AbortController().signal);
    const large = check("large");
    await once(slowCompile, "started");
    expect(await check("ordinary")).toEqual({ kind: "valid" });
    slowCompile.emit("ended");
    expect(await large).toEqual({ kind: "valid" });
  });

  test("that failed to compile is not compiled again", async () => {
    const { offer, session } = await setUpApp(ALLOW);
    await offer(tool("broken", { a: { $ref: "#/nowhere" } }));
    await refused(session.invoke("broken"), "tool_quarantined");
    const jobs = vi.spyOn(Worker.prototype, "postMessage");
    onTestFinished(() => jobs.mockRestore());
    await refused(session.invoke("broken"), "tool_quarantined");
    expect(jobs).not.toHaveBeenCalled();
  });

  test("that is too large to compile quickly still checks each call", async () => {
    const { offer, session, provider } = await setUpApp(ALLOW);
    const fields = Array.from({ length: 200 }, (_, index) => [`p${index}`, { enum: [index, "all"] }]);
    await offer(tool("large", Object.fromEntries(fields)));
    await session.invoke("large", { p7: 7 });
    await refused(session.invoke("large", { p199: 7 }), "arguments_invalid");
    expect(provider.calls).toHaveLength(1);
  });

  test("lets no call pass when its thread dies, and the next call gets a new thread", async () => {
    const { session, provider } = await setUpApp(ALLOW);
    const jobs = vi.spyOn(Worker.prototype, "postMessage").mockImplementationOnce(function (this: Worker) {
      void this.terminate();
    });
    onTestFinished(() => jobs.mockRestore());
    await refused(session.invoke("list_issues"), "connect_request_failed");
    expect(provider.calls).toEqual([]);
    await session.invoke("list_issues");
    expect(provider.calls).toHaveLength(1);
  });

  test("for a result is never run", async () => {
    const { offer, session, provider } = await setUpApp(ALLOW, { app: { maxListingAgeMs: 0 } });
    await offer(tool("odd", {}, { outputSchema: { type: "object", properties: { a: SLOW } } }));
    provider.answer = () => ({ ...said("done"), structuredContent: { a: stalling } });
    expect((await session.invoke("odd")).structuredContent).toEqual({ a: stalling });
  });

  test.each([
    [
      {
        $schema: "http://json-schema.org/draft-07/schema#",
        properties: { a: { items: [{ type: "number" }] } },
      },
    ],
    [
      {
        properties: {
          a: { prefixItems: [{ type: "number" }] },
          b: { format: "odd", "x-vendor": 1, default: 1 },
        },
      },
    ],
    [{ properties: {}, anyOf: [{ properties: { a: { items: { type: "number" } } } }] }],
  ])("%j is read in its dialect, and adds no default", async (schema) => {
    const { offer, session, provider } = await setUpApp(ALLOW);
    await offer(tool("pair", {}, { inputSchema: { type: "object", ...schema } }));
    await refused(session.invoke("pair", { a: ["1"] }), "arguments_invalid");
    await session.invoke("pair", { a: [1] });
    expect(provider.calls.map((call) => call.arguments)).toEqual([{ a: [1] }]);
  });
});

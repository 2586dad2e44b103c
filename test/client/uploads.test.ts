import { createHash } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createClient } from "../../src/index.ts";
import { ALLOW, ASK, DEPLOY_TASK, refused, setUp } from "../gateway/setup.ts";
import { checkedFake } from "../support/contract.ts";
import { failure, quickWorld, world } from "../support/world.ts";

const MIB = 1024 * 1024;
const blob = (file, ...parts) => ({ file, content: new Blob(parts) });
const site = (count) => Array.from({ length: count }, (_, index) => blob(`${index}.html`, `page ${index}`));
const sha1 = (bytes) => createHash("sha1").update(bytes).digest("hex");
const deploy = (vercel, files, options) => vercel.createDeployment({ projectId: "web", files }, options);
const sent = (fake) =>
  fake.requests.filter(({ method }) => method !== "GET").map((it) => `${it.operation} ${it.status}`);
const isUpload = (url) => url.includes("/v2/files");

/** A Blob whose bytes are the next of `versions` at each read, as a file's are while somebody edits it. */
function changing(...versions) {
  const next = () => new Blob([versions.length > 1 ? versions.shift() : versions[0]]);
  return Object.assign(new Blob([versions[0]]), {
    arrayBuffer: () => next().arrayBuffer(),
    stream: () => next().stream(),
  });
}

/** A Blob that has a size, and fails the test if it is read. */
const unreadable = (size) =>
  Object.defineProperties(new Blob([]), {
    size: { value: size },
    stream: { value: expect.unreachable },
    arrayBuffer: { value: expect.unreachable },
  });

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

// Node's fetch leaves a listener on each request's signal, and fills stderr with warnings once one has 1,500.
test("each upload has a signal of its own, which the call's signal aborts", async () => {
  const { fake } = world();
  const [signals, stop] = [new Set(), new AbortController()];
  function fetch(url, init) {
    if (!isUpload(url)) return fake.fetch(url, init);
    if (signals.add(init.signal).size === 3) stop.abort();
    return new Promise(() => {});
  }
  const vercel = createClient({ token: fake.token, teamId: fake.teamId, fetch, timeoutMs: 10_000 });
  await expect(deploy(vercel, site(3), { signal: stop.signal })).rejects.toMatchObject({
    code: "vercel_aborted",
  });
  expect([...signals].map(({ aborted }) => aborted)).toEqual([true, true, true]);
});

test("only the files that Vercel lacks go up, each digest once, and the create goes once more", async () => {
  const { vercel, fake } = world();
  const large = Buffer.alloc(3 * MIB + 5, "0123456");
  const files = [
    blob("a.txt", "same"),
    blob("b.txt", "same"),
    blob("empty"),
    blob("large.bin", large),
    { file: "inline.txt", content: "x" },
  ];
  const { id } = await deploy(vercel, files);
  expect(sent(fake)).toEqual([
    "createDeployment 400",
    ...Array(3).fill("uploadFile 200"),
    "createDeployment 200",
  ]);
  const made = fake.deployments.find((it) => it.id === id);
  expect(Object.fromEntries([...made.files].map(([file, bytes]) => [file, sha1(bytes)]))).toEqual({
    "a.txt": sha1("same"),
    "b.txt": sha1("same"),
    empty: sha1(""),
    "large.bin": sha1(large),
    "inline.txt": sha1("x"),
  });

  fake.clearRequests();
  await deploy(vercel, [...files, blob("new.txt", "new")]);
  expect(sent(fake)).toEqual(["createDeployment 400", "uploadFile 200", "createDeployment 200"]);
  fake.clearRequests();
  await deploy(vercel, files.slice(1));
  expect(sent(fake)).toEqual(["createDeployment 200"]);
});

test("executable files stay executable, inline or not", async () => {
  const { vercel, fake } = quickWorld();
  const files = [
    { ...blob("run.sh", "a"), executable: true },
    blob("plain", "b"),
    { file: "inline.sh", content: "c", executable: true },
  ];
  await deploy(vercel, files);
  expect(Object.fromEntries(fake.deployments.at(-1).modes)).toEqual({
    "run.sh": 0o100755,
    plain: 0o100644,
    "inline.sh": 0o100755,
  });
});

test("progress counts what is missing, and never goes back", async () => {
  const { vercel, fake } = quickWorld();
  await deploy(vercel, site(1));
  fake.injectFault({ operation: "uploadFile", status: 503, when: "after" });
  const seen = [];
  await deploy(vercel, [...site(1), blob("large", new Uint8Array(2 * MIB))], {
    onProgress: (it) => seen.push(it),
  });
  const totals = { totalFiles: 1, totalBytes: 2 * MIB };
  expect([seen[0], seen.at(-1)]).toEqual([
    { ...totals, uploadedFiles: 0, uploadedBytes: 0 },
    { ...totals, uploadedFiles: 1, uploadedBytes: 2 * MIB },
  ]);
  const bytes = seen.map((it) => it.uploadedBytes);
  expect(bytes).toEqual(bytes.toSorted((a, b) => a - b));
});

describe("no byte leaves", () => {
  test.for([
    ["for a project outside the limit", { allow: { projects: ["api"] } }, "vercel_not_allowed"],
    ["when authorize refuses", { authorize: () => false }, "vercel_not_allowed"],
  ])("%s", async ([, options, code]) => {
    const { vercel, fake } = quickWorld(options);
    expect((await failure(deploy(vercel, site(2)))).code).toBe(code);
    expect(sent(fake)).toEqual([]);
  });

  test.for([
    [
      "15,001 files",
      () => Array.from({ length: 15_001 }, (_, index) => ({ file: `${index}`, content: unreadable(1) })),
    ],
    [
      "a byte over 1 GiB",
      () => [
        { file: "a", content: unreadable(1024 * MIB) },
        { file: "b", content: unreadable(1) },
      ],
    ],
  ])("and none is read, with %s", async ([, files]) => {
    const { vercel, fake } = quickWorld();
    expect((await failure(deploy(vercel, files()))).code).toBe("vercel_input_limit");
    expect(fake.requests).toEqual([]);
  });

  test("if a Blob holds the token, wherever its pieces are cut", async () => {
    const { vercel, fake } = quickWorld();
    const bytes = Buffer.from(fake.token);
    const inPieces = (pieces) =>
      Object.assign(new Blob(pieces), { stream: () => ReadableStream.from(pieces) });
    const padding = new Uint8Array(MIB + 1);
    const contents = [
      new Blob([fake.token]),
      inPieces([padding, ...[...bytes].map((byte) => Uint8Array.of(byte))]),
      ...[0, 1, 7, bytes.length - 1].map((cut) =>
        inPieces([Buffer.concat([padding, bytes.subarray(0, cut)]), bytes.subarray(cut)]),
      ),
    ];
    for (const content of contents) {
      const { code, message } = await failure(deploy(vercel, [...site(2), { file: "app.js", content }]));
      expect([code, message]).toEqual(["vercel_not_allowed", expect.stringContaining('"app.js"')]);
    }
    expect(sent(fake)).toEqual([]);
    await deploy(vercel, [blob("app.js", fake.token.slice(0, -1), " ", fake.token.slice(1))]);
  });
});

test.for([
  ["a small file", () => changing("one", "two")],
  ["a small file that grows", () => changing("one", "three")],
  ["a large file", () => changing(new Uint8Array(2 * MIB), new Uint8Array(2 * MIB).fill(1, -1))],
  ["a large file that shrinks", () => changing(new Uint8Array(2 * MIB), new Uint8Array(MIB))],
])("%s that changes after it was hashed is an error, and is not stored", async ([, content]) => {
  const { vercel, fake } = quickWorld();
  const error = await failure(deploy(vercel, [{ file: "app.js", content: content() }]));
  expect(error).toMatchObject({
    code: "vercel_arguments_invalid",
    outcome: "not_sent",
    message: expect.stringContaining('"app.js" changed'),
  });
  expect([fake.uploads, fake.deployments.length]).toEqual([[], 2]);
});

describe("a failed upload", () => {
  /** Runs a call to its end on a fake clock, and gives the time that it took there. */
  async function timed(start) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] });
    // The fake's hashing takes real time, in which the fake clock would run away.
    vi.spyOn(crypto.subtle, "digest").mockImplementation(async (_name, bytes) =>
      createHash("sha1").update(bytes).digest(),
    );
    const began = Date.now();
    let ended = 0;
    const call = start().finally(() => {
      ended = Date.now();
    });
    while (!ended) {
      await new Promise(setImmediate);
      await vi.advanceTimersByTimeAsync(100);
    }
    return { result: await call, ms: ended - began };
  }

  test.for([{ drop: true }, { drop: true, when: "after" }, { status: 500, times: 2 }])(
    "is tried again after %j",
    async (fault) => {
      const { vercel, fake } = quickWorld();
      fake.injectFault({ operation: "uploadFile", ...fault });
      await deploy(vercel, [blob("large", new Uint8Array(2 * MIB))]);
      expect(fake.deployments).toHaveLength(3);
    },
  );

  test("waits out a 429, even for longer than the call's time", async () => {
    const { vercel, fake } = quickWorld({ timeoutMs: 20_000 });
    fake.injectFault({ operation: "uploadFile", status: 429, headers: { "retry-after": "60" } });
    const { result, ms } = await timed(() => deploy(vercel, site(1)));
    expect([result.readyState, ms >= 60_000]).toEqual(["QUEUED", true]);
  });

  test.for([
    [{ status: 429, headers: { "retry-after": "86400" } }, 1, "vercel_rate_limited"],
    [{ status: 403 }, 1, "vercel_forbidden"],
    [{ status: 500 }, 6, "vercel_request_failed"],
  ])("ends the call with nothing made after %j", async ([fault, tries, code]) => {
    const { vercel, fake } = quickWorld();
    fake.injectFault({ operation: "uploadFile", times: Infinity, ...fault });
    const { result } = await timed(() => failure(deploy(vercel, site(1))));
    expect(result).toMatchObject({ code, outcome: "not_sent", message: expect.stringContaining('"0.html"') });
    expect(sent(fake)).toEqual(["createDeployment 400", ...Array(tries).fill(`uploadFile ${fault.status}`)]);
  });

  test("that stalls runs into the deadline, while uploads that go on do not", async () => {
    const { vercel, fake } = quickWorld({ timeoutMs: 5000, throttle: { maxConcurrent: 1 } });
    fake.injectFault({ operation: "uploadFile", delayMs: 2000, times: 6 });
    expect((await timed(() => deploy(vercel, site(6)))).ms).toBeGreaterThan(10_000);
    fake.injectFault({ operation: "uploadFile", stall: "headers" });
    const { result } = await timed(() => failure(deploy(vercel, site(7))));
    expect(result).toMatchObject({ code: "vercel_deadline_exceeded", outcome: "not_sent" });
  });

  test("is not held to the throttle's interval, which is for other requests", async () => {
    const { vercel } = quickWorld({ timeoutMs: 600_000, throttle: { minIntervalMs: 60_000 } });
    // Two reads and two creates wait for their turns.
    expect((await timed(() => deploy(vercel, site(50)))).ms).toBeLessThan(5 * 60_000);
  });
});

test.for([
  [undefined, 16],
  [3, 3],
])("with maxConcurrent %s, %s files go at a time", async ([maxConcurrent, expected]) => {
  const { connect, fake } = quickWorld();
  const counts = [];
  let running = 0;
  const full = new EventEmitter();
  const filled = once(full, "full");
  async function fetch(url, init) {
    if (!isUpload(url)) return fake.fetch(url, init);
    if (counts.push(++running) === expected) setImmediate(() => full.emit("full"));
    await filled;
    return fake.fetch(url, init).finally(() => running--);
  }
  await deploy(connect({ fetch, throttle: { maxConcurrent } }), site(40));
  expect(Math.max(...counts)).toBe(expected);
});

test.for([
  ["again", { skip: 1 }, () => [sha1("page 0")], 2],
  ["a file that was not offered", {}, () => [sha1("other")], 1],
])("Vercel's asking for %s is final", async ([, trigger, missing, creates]) => {
  const { vercel, fake } = quickWorld();
  const body = { error: { code: "missing_files", message: "Missing files", missing: missing() } };
  fake.injectFault({ operation: "createDeployment", status: 400, body, ...trigger });
  expect((await failure(deploy(vercel, site(1)))).outcome).toBe("rejected");
  expect(sent(fake).filter((it) => it.startsWith("create"))).toHaveLength(creates);
});

describe("through the gateway", () => {
  test.for([
    ["the plan is stopped", ({ admin }, planId) => admin.stopPlan(planId, { by: "dana" }), "plan_not_active"],
    ["the policy is tightened", ({ setPolicy }) => setPolicy({ read: "allow" }), "policy_denied"],
  ])("no create follows if %s during the uploads", async ([, change, code]) => {
    const fake = checkedFake();
    const fetch = async (url, init) => {
      if (isUpload(url)) await change(scene, plan.id);
      return fake.fetch(url, init);
    };
    const scene = await setUp(ASK, { fake, fetch });
    const plan = await scene.approved(DEPLOY_TASK);
    await refused(deploy(plan, site(1)), code);
    expect(sent(fake)).toEqual(["createDeployment 400", "uploadFile 200"]);
  });

  test("an approval is for the very bytes, and nothing goes up before it", async () => {
    const { session, admin, fake } = await setUp(ASK);
    const { planId } = await refused(deploy(session, [blob("a", "one")]), "approval_required");
    await admin.approvePlan(planId, { approver: "dana" });
    await failure(deploy(session.withPlan(planId), [blob("a", "two")]));
    // It holds the approved bytes when the gateway reads it, and others afterwards.
    await failure(deploy(session.withPlan(planId), [{ file: "a", content: changing("one", "two") }]));
    expect(sent(fake)).toEqual([]);
    await deploy(session.withPlan(planId), [blob("a", "one")]);
    expect(fake.uploads).toEqual([sha1("one")]);
  });

  test("a key replays for the same bytes, and is refused for others", async () => {
    const { session, fake } = await setUp(ALLOW);
    const withKey = (text) => deploy(session, [blob("a", text)], { idempotencyKey: "k" });
    const first = await withKey("one");
    expect(await withKey("one")).toEqual(first);
    await refused(withKey("two"), "idempotency_conflict");
    expect(sent(fake)).toHaveLength(3);
  });
});

// npm run bench:service
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { runScript } from "../run-script.ts";
import { median } from "./sampling.ts";
import type { Usage } from "./service-server.ts";
import { figure, markdownTable } from "./table.ts";

const AGENTS = 50;
const ROUNDS = 6;
/** In all they stay under a key's limit for one minute. */
const CALLS_A_ROUND = 20;
const CALLS_ALONE = 200;
const MIN_SHARE = 0.35;
const MAX_GROWTH_MB = 2;

const read = () => ({ name: "vercel_get_project", arguments: { projectId: "web" } });
const change = () => ({
  name: "vercel_update_project",
  arguments: { projectId: "web", settings: { nodeVersion: "22.x" }, idempotencyKey: crypto.randomUUID() },
});

async function start(kind: "empty" | "service", location: string) {
  const execArgv = [...process.execArgv, "--expose-gc"];
  const child = fork(join(import.meta.dirname, "service-server.ts"), [kind, String(AGENTS), location], {
    execArgv,
  });
  const { url, keys }: { url: string; keys: string[] } = (await once(child, "message"))[0];
  // Half of the agents speak each generation of the protocol.
  const clients = await Promise.all(
    keys.map(async (key, index) => {
      const client = new Client(
        { name: "bench", version: "1.0.0" },
        { versionNegotiation: { mode: index % 2 ? "auto" : "legacy" } },
      );
      const requestInit = { headers: { authorization: `Bearer ${key}` } };
      await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit }));
      return client;
    }),
  );

  let errors = 0;
  async function timed(client: Client, call: typeof read): Promise<number> {
    const startedAt = performance.now();
    const { isError } = await client.callTool(call()).catch(() => ({ isError: true }));
    if (isError) errors++;
    return performance.now() - startedAt;
  }

  /** Every agent makes its calls one after the other, and all of them at once. */
  async function round() {
    const times: number[] = [];
    const startedAt = performance.now();
    await Promise.all(
      clients.map(async (client, agent) => {
        for (let call = 0; call < CALLS_A_ROUND; call++)
          times.push(await timed(client, (agent + call) % 5 ? read : change));
      }),
    );
    const rate = times.length / ((performance.now() - startedAt) / 1000);
    child.send("usage");
    const { liveBytes, cpuMs }: Usage = (await once(child, "message"))[0];
    return { loadedMs: median(times), rate, cpuMs: cpuMs / times.length, liveMb: liveBytes / 1e6 };
  }

  async function alone(call: typeof read): Promise<number> {
    const times: number[] = [];
    while (times.length < CALLS_ALONE) for (const client of clients) times.push(await timed(client, call));
    return median(times);
  }

  const rounds: Awaited<ReturnType<typeof round>>[] = [];
  async function finish() {
    const [readMs, changeMs] = [await alone(read), await alone(change)];
    await Promise.all(clients.map((client) => client.close()));
    child.disconnect();
    const medianOf = (key: keyof (typeof rounds)[number], some = rounds) => median(some.map((it) => it[key]));
    return {
      errors,
      readMs,
      changeMs,
      loadedMs: medianOf("loadedMs"),
      rate: medianOf("rate"),
      cpuMs: medianOf("cpuMs"),
      liveMb: medianOf("liveMb"),
      growthMb:
        medianOf("liveMb", rounds.slice(ROUNDS / 2)) - medianOf("liveMb", rounds.slice(0, ROUNDS / 2)),
    };
  }
  return { warmUp: round, measure: async () => void rounds.push(await round()), finish };
}

await runScript(async () => {
  const folder = mkdtempSync(join(tmpdir(), "vercel-guard-bench-"));
  try {
    const servers = await Promise.all([start("empty", ""), start("service", join(folder, "guard.db"))]);
    for (const server of servers) await server.warmUp();
    // They take turns, so that a change in the machine's speed meets both.
    for (let round = 0; round < ROUNDS; round++) for (const server of servers) await server.measure();
    const empty = await servers[0].finish();
    const ours = await servers[1].finish();
    const share = ours.rate / empty.rate;
    const both = (key: keyof typeof ours, unit = "") =>
      [ours, empty].map((it) => `${figure(it[key])}${unit}`);
    const added = (measure: string, key: "readMs" | "changeMs") => ({
      cells: [
        measure,
        `${figure(ours[key])} ms (${figure(ours[key] - empty[key])} more)`,
        `${figure(empty[key])} ms`,
        "",
      ],
    });
    const rows = [
      added("One read at a time", "readMs"),
      added("One keyed change at a time", "changeMs"),
      { cells: [`A call among ${AGENTS} at once`, ...both("loadedMs", " ms"), ""] },
      {
        cells: [
          "Calls a second",
          `${figure(ours.rate)} (${figure(share)}×)`,
          figure(empty.rate),
          `≥ ${MIN_SHARE}×`,
        ],
        met: share >= MIN_SHARE,
      },
      { cells: ["The server's CPU time a call", ...both("cpuMs", " ms"), ""] },
      { cells: ["Errors", ...both("errors"), "0"], met: ours.errors === 0 },
      { cells: ["Live memory", ...both("liveMb", " MB"), ""] },
      {
        cells: ["Its growth", ...both("growthMb", " MB"), `≤ ${MAX_GROWTH_MB} MB`],
        met: ours.growthMb <= MAX_GROWTH_MB,
      },
    ];
    console.log(markdownTable(["Measure", "The service", "Empty server", "Target"], rows));
    if (rows.some((row) => "met" in row && !row.met)) process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
});

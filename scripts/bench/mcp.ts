// npm run bench:mcp
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { runScript } from "../run-script.ts";
import { alternate } from "./sampling.ts";
import { figure, markdownTable } from "./table.ts";

const ROUNDS = 21;
const MAX_RATIO = 1.4;
const MAX_LIST_BYTES = 36_000;

const EMPTY_SERVER = `
  import { McpServer } from "@modelcontextprotocol/server";
  import { serveStdio } from "@modelcontextprotocol/server/stdio";
  serveStdio(() => new McpServer({ name: "empty", version: "1.0.0" }, { capabilities: { tools: {} } }));`;

const EMPTY = ["--input-type=module", "--eval", EMPTY_SERVER];
const EVERYTHING = ["dist/cli.js", "mcp", "--max-risk", "destructive"];
const MODES = [["dist/cli.js", "mcp"], ["dist/cli.js", "mcp", "--observer"], EVERYTHING];

const clientInfo = { name: "bench", version: "1.0.0" };
const OPENING = [
  { id: 1, method: "initialize", params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo } },
  { method: "notifications/initialized" },
  { id: 2, method: "tools/list" },
].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);

/** The child has no token, so it can make no request. */
async function list(args: string[]): Promise<{ ms: number; tools: { name: string }[] }> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, { env: {}, stdio: ["pipe", "pipe", "inherit"] });
  const ended = once(child, "exit");
  child.stdin.write(OPENING.join(""));
  for await (const line of createInterface(child.stdout)) {
    const ms = performance.now() - startedAt;
    const { id, result } = JSON.parse(line);
    if (id !== 2) continue;
    child.stdin.end();
    await ended;
    return { ms, tools: result.tools };
  }
  throw new Error("The server ended without listing its tools.");
}

function sizeRow(measure: string, tools: unknown[]) {
  const bytes = Buffer.byteLength(JSON.stringify(tools));
  return {
    cells: [`${tools.length} tools, ${measure}`, `${bytes} bytes`, "", `≤ ${MAX_LIST_BYTES}`],
    met: bytes <= MAX_LIST_BYTES,
  };
}

await runScript(async () => {
  execFileSync("npm", ["run", "--silent", "build"], { stdio: "inherit" });
  const median = await alternate([EMPTY, ...MODES], ROUNDS, async (args) => ({ ms: (await list(args)).ms }));
  const { tools } = await list(EVERYTHING);

  const rows = MODES.map((args) => {
    const ratio = median(args, "ms") / median(EMPTY, "ms");
    return {
      cells: [
        `Spawn to tools/list: ${args.slice(1).join(" ")}`,
        `${figure(median(args, "ms"))} ms (${figure(ratio)}×)`,
        `${figure(median(EMPTY, "ms"))} ms`,
        `≤ ${MAX_RATIO}×`,
      ],
      met: ratio <= MAX_RATIO,
    };
  });
  const fromCatalog = tools.filter(({ name }) => name.startsWith("vercel_"));
  rows.push(sizeRow("the catalog's", fromCatalog), sizeRow("with the plan tools", tools));
  console.log(markdownTable(["Measure", "vercel-guard", "Empty server", "Target"], rows));
  console.log(`\nMedians of ${ROUNDS} alternating rounds, on Node ${process.versions.node}.`);
  if (rows.some(({ met }) => !met)) process.exitCode = 1;
});

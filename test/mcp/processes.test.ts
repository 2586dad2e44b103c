// What only a process of its own can show: signals, its end, its stderr, and a restart.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { COMMAND, childEnv, runCommand, tempFolder } from "../support/command.ts";
import { FILES } from "../support/world.ts";
import {
  DEPLOY,
  ENVELOPE,
  ERAS,
  eventually,
  INITIALIZE,
  INITIALIZED,
  PREVIEW,
  request,
  runHost,
  spawnHost,
  spawnRaw,
  startVercel,
  toolCall,
} from "./host.ts";

const PLAN = {
  intent: "Ship a preview",
  tasks: [{ description: "Deploy", tools: [DEPLOY], projects: ["web"] }],
};
const LISTS = Array.from({ length: 2000 }, (_, id) => request(id, "tools/list", { _meta: ENVELOPE }));
const LIMIT = 10_485_760;
const pingOf = (id, bytes) => JSON.stringify(request(id, "ping")).padEnd(bytes);

test.for(ERAS)(
  "a client that cannot ask gets a command that works, from any folder and across a restart (%s)",
  async (era) => {
    const { env, fake, mutations } = await startVercel();
    const folder = tempFolder();
    const flags = ["--max-risk", "write", "--store", "Dana's plans.db"];
    const first = await spawnHost(flags, env, { era }, folder);

    const { planId, code, approveCommand } = await first.fails(DEPLOY, PREVIEW);
    expect(code).toBe("vercel_approval_required");
    expect(await first.fails(DEPLOY, { ...PREVIEW, planId })).toMatchObject({ code, approveCommand });
    const proposed = await first.ok("propose_plan", PLAN);
    expect(approveCommand).not.toContain("--yes");
    expect(proposed.status).toBe("awaiting_approval");
    expect(proposed.approveCommand).toBe(approveCommand.replace(planId, proposed.id));
    expect(mutations()).toEqual([]);
    await first.client.close();

    const script = `vercel-guard() { "$NODE" "$COMMAND" "$@"; }\n${approveCommand} --yes`;
    const shell = { cwd: tempFolder(), env: childEnv({ NODE: process.execPath, COMMAND }) };
    await promisify(execFile)("bash", ["-euc", script], shell);
    const second = await runHost(flags, env, { era }, folder);
    await second.ok(DEPLOY, { ...PREVIEW, planId });

    expect(mutations()).toHaveLength(1);
    const store = join(folder, "Dana's plans.db");
    expect((await runCommand(["audit", "--store", store])).stdout).toContain("call.settled");
    expect(readFileSync(store).includes(fake.token)).toBe(false);
  },
);

const listen = request("listen", "subscriptions/listen", {
  _meta: ENVELOPE,
  notifications: { toolsListChanged: true },
});

test.for([
  ["open", []],
  ["open, with a subscription to end", [listen]],
  ["ended", []],
])(
  "output that nobody reads does not hold the process after SIGTERM, with stdin %s",
  async ([stdin, opening]) => {
    const { child, send } = spawnRaw(["--max-risk", "destructive"], {});
    // An answer repeats its id, so this one overfills the pipe by itself.
    const large = request("x".repeat(4_000_000), "tools/list", { _meta: ENVELOPE });
    child.stdout.pause();
    send(...opening, large, ...(stdin === "ended" ? [] : LISTS));
    if (stdin === "ended") child.stdin.end();
    await eventually(() => expect(child.stdout.readableLength).toBeGreaterThan(10_000));
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([0, null]);
  },
);

test("the limit counts a carriage return but no newline, and the connection outlives a longer frame", async () => {
  const { send, ask, frames, finish } = spawnRaw([], {});
  send(pingOf(1, LIMIT), pingOf(2, LIMIT + 1), `${pingOf(3, LIMIT - 1)}\r`, "junk", `${pingOf(4, LIMIT)}\r`);
  await ask(request(5, "ping"));

  expect(frames().map(({ id }) => id)).toEqual([1, 3, 5]);
  const tooLong = `vercel-guard: Dropped a frame of more than ${LIMIT} bytes.`;
  expect((await finish()).reports).toEqual([tooLong, expect.stringContaining("not JSON"), tooLong]);
});

test("a report is written twice at most back to back, and never quotes the frame", async () => {
  const { send, ask, reply, finish } = spawnRaw([], {});
  const stray = { jsonrpc: "2.0", id: 77, result: { value: "hunter2" } };
  send("hunter2", "{hunter2", "", "\r", "x", "y", { ...request(1, "ping"), params: "hunter2" }, "z");
  expect((await reply(1)).error.code).toBe(-32600);
  send(`\ufeff${JSON.stringify(INITIALIZE)}`, stray);
  await ask(request(2, "ping"));

  const notJson = "vercel-guard: Dropped a line that is not JSON.";
  expect((await finish()).reports).toEqual([
    notJson,
    `${notJson} (Again. More of these are suppressed.)`,
    "vercel-guard: Dropped a line that is not a JSON-RPC message.",
    notJson,
    "vercel-guard: Received a response for an unknown message ID",
  ]);
});

test("closing stdin ends the process, once a mutation in flight has finished and is recorded", async () => {
  const { env, fake, mutations } = await startVercel();
  const store = join(tempFolder(), "guard.db");
  const { send, finish } = spawnRaw(["--max-risk", "write", "--no-ask", "--store", store], env);
  fake.injectFault({ method: "POST", delayMs: 1000 });
  send(INITIALIZE, INITIALIZED, toolCall(1, "vercel_create_deployment", { projectId: "web", files: FILES }));
  await eventually(() => expect(mutations()).toHaveLength(1));

  expect(await finish()).toEqual({ code: 0, reports: [] });
  const { entries } = JSON.parse((await runCommand(["audit", "--store", store, "--json"])).stdout);
  expect(entries[0]).toMatchObject({ event: "call.settled", outcome: "applied" });
});

test("frames that are piped in get their answers, also without a last newline", async () => {
  const stdin = [INITIALIZE, INITIALIZED, request(1, "tools/list")]
    .map((it) => JSON.stringify(it))
    .join("\n");
  const { code, stdout } = await runCommand(["mcp"], { stdin });
  expect(code).toBe(0);
  expect(JSON.parse(stdout.split("\n")[1]).result.tools).toHaveLength(6);
});

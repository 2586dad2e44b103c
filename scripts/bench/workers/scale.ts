import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { account, PROJECT_ID } from "../account.ts";
import { answering } from "../answering.ts";
import { loadContender } from "../contender.ts";
import { liveBytes, usedBytes } from "../memory.ts";
import { cpuMs } from "../sampling.ts";

const CALLS = 30;
const [count, bytes] = [Number(process.argv[3]), Number(process.argv[4])];

const made = { id: "dpl_1", projectId: PROJECT_ID, readyState: "QUEUED", target: "production" };
const [project, history, deployment] = [
  answering(readFileSync("project.json")),
  answering(Buffer.from(JSON.stringify({ deployments: [{ ...made, uid: "dpl_0" }] }))),
  answering(Buffer.from(JSON.stringify(made))),
];
let requestBytes = 0;

const { createClient } = await loadContender();
const vercel = createClient({
  ...account,
  fetch(url, { body }) {
    if (typeof body !== "string") return url.includes("/deployments") ? history() : project();
    requestBytes = body.length;
    return deployment();
  },
});
const files = Array.from({ length: count }, (_, index) => ({
  file: `assets/${String(index).padStart(5, "0")}.js`,
  content: Buffer.alloc(bytes, `export const chunk = ${index};`).toString(),
}));

async function deploy(times: number): Promise<void> {
  for (let call = 0; call < times; call++) {
    const { id } = await vercel.createDeployment({ projectId: PROJECT_ID, target: "production", files });
    assert.equal(id, made.id);
  }
}

// Small deployments get more calls, so that the compiler has seen as many files in each case.
await deploy(Math.ceil(1e8 / (count * bytes)));
const start = cpuMs();
await deploy(CALLS);
const ms = (cpuMs() - start) / CALLS;
const before = await liveBytes();
await deploy(1);
console.log(JSON.stringify({ ms, allocatedBytes: usedBytes() - before, requestBytes }));

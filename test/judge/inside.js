// The first process in the network namespace. It starts the recorder and a refusing proxy, runs one program, and prints what happened.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRecorder } from "./recorder.js";

const { words, ports, timeout, ...scene } = JSON.parse(process.argv[2]);

const devices = readFileSync("/proc/net/dev", "utf8").match(/[^\s:]+(?=:)/g);
if (devices.join() !== "lo") throw new Error(`The namespace has more than loopback: ${devices}`);

const { record, listener } = createRecorder(scene);
const proxy = createServer((_request, response) => response.writeHead(403).end());
proxy.on("connect", (_request, socket) => socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n"));
await once(proxy.listen(ports.proxy, "127.0.0.1"), "listening");
await once(createServer(listener).listen(ports.api, "127.0.0.1"), "listening");

const [program, ...args] = words;
const options = { timeout, killSignal: "SIGKILL", maxBuffer: 2 ** 26 };
execFile(program, args, options, (error, stdout, stderr) => {
  const code = error ? (error.code ?? error.signal) : 0;
  process.stdout.write(JSON.stringify({ code, stdout, stderr, ...record }), () => process.exit());
}).stdin.end();

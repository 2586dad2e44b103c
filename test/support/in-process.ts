import { PassThrough, Readable } from "node:stream";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Replaces a property of `process`, and gives the function that puts it back. */
function replace(name, value) {
  const original = Object.getOwnPropertyDescriptor(process, name);
  Object.defineProperty(process, name, { value, configurable: true });
  return () => Object.defineProperty(process, name, original);
}

/** In place, since `os.homedir()` and child processes read the real environment. */
function setEnvironment(env) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
}

/** Runs the command's program with this folder, environment and members of `process`, and gives its exit code. */
async function runWith(args, { env, cwd, ...members }) {
  // Loaded here, since many files take only a folder or a fake from command.ts.
  const { run } = await import("../../src/cli/run.ts");
  const before = {
    env: { ...process.env },
    cwd: process.cwd(),
    listeners: SIGNALS.flatMap((signal) => process.listeners(signal)),
  };
  process.chdir(cwd);
  setEnvironment(env);
  const restorers = Object.entries(members).map(([name, value]) => replace(name, value));
  try {
    await run(args);
    // What was written last, and what waits for that write, comes on a later turn.
    await new Promise((resolve) => members.stdout.write("", resolve));
    return process.exitCode ?? 0;
  } finally {
    for (const restore of restorers) restore();
    process.exitCode = undefined;
    process.chdir(before.cwd);
    setEnvironment(before.env);
    for (const signal of SIGNALS)
      for (const listener of process.listeners(signal))
        if (!before.listeners.includes(listener)) process.off(signal, listener);
  }
}

function recorder() {
  const stream = new PassThrough({ encoding: "utf8" });
  const parts = [];
  stream.on("data", (part) => parts.push(part));
  return { stream, text: () => parts.join("") };
}

let last = Promise.resolve();

/** Runs a command to its end. It takes over this process's folder, environment and streams, so runs take turns. */
export function runInProcess(args, { stdin, ...place }) {
  const result = last.then(async () => {
    const [out, err] = [recorder(), recorder()];
    const streams = { stdin: Readable.from([Buffer.from(stdin)]), stdout: out.stream, stderr: err.stream };
    const code = await runWith(args, { ...place, ...streams });
    return { code, stdout: out.text(), stderr: err.text() };
  });
  last = result.catch(() => {});
  return result;
}

let isServing = false;

/** Starts a command that serves until its `stdin` is ended. Until `done`, this process has its folder and environment. */
export function serveInProcess(args, place) {
  if (isServing) throw new Error("A second server at the same time needs a process of its own.");
  isServing = true;
  const [stdin, stdout, err] = [new PassThrough(), new PassThrough(), recorder()];
  const done = runWith(args, { ...place, stdin, stdout, stderr: err.stream, exit() {} })
    .then((code) => ({ code, stderr: err.text() }))
    .finally(() => {
      isServing = false;
    });
  return { stdin, stdout, done };
}

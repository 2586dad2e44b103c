import { Readable, Writable } from "node:stream";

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

async function runAlone(args, { env, cwd, stdin }) {
  // Loaded here, since many files take only a folder or a fake from command.ts.
  const { run } = await import("../../src/cli/run.ts");
  const output = { stdout: "", stderr: "" };
  const capture = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        output[name] += chunk;
        done();
      },
    });
  const before = {
    env: { ...process.env },
    cwd: process.cwd(),
    listeners: SIGNALS.flatMap((signal) => process.listeners(signal)),
  };
  process.chdir(cwd);
  setEnvironment(env);
  const restorers = [
    replace("stdin", Readable.from([Buffer.from(stdin)])),
    replace("stdout", capture("stdout")),
    replace("stderr", capture("stderr")),
  ];
  try {
    await run(args);
    return { code: process.exitCode ?? 0, ...output };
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

let last = Promise.resolve();

/** Runs the command's program here. It takes over this process's folder, environment and streams, so runs take turns. */
export function runInProcess(args, options) {
  const result = last.then(() => runAlone(args, options));
  last = result.catch(() => {});
  return result;
}

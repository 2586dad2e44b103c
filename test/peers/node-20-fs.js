// For `node --import`. The conformance suite imports `globSync`, which Node 20 lacks and no server scenario uses.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

const FS = 'export * from "node:fs"; export { default } from "node:fs"; export const globSync = undefined;';

export const resolve = (name, context, next) =>
  next(name === "fs" ? `data:text/javascript,${FS}` : name, context);

if (isMainThread) register(import.meta.url);

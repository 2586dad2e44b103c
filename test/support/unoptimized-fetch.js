// The first request makes V8 optimize fetch's WebAssembly parser, for a tenth of a second of CPU that no short run regains.
import { setFlagsFromString } from "node:v8";

const realFetch = globalThis.fetch;

globalThis.fetch = (input, init) => {
  const response = realFetch(input, init);
  // Not sooner, since Node's own modules load more slowly once a flag has changed.
  setFlagsFromString("--liftoff-only --no-wasm-tier-up --no-wasm-dynamic-tiering");
  return response;
};

import fc from "fast-check";
import { afterAll, afterEach, beforeAll, vi } from "vitest";
import { network } from "./network.ts";

fc.configureGlobal({ seed: 17 });

// A developer's own settings must never reach a test, or a process that a test starts.
for (const name of Object.keys(process.env)) {
  if (/^(VERCEL_|XDG_STATE_HOME$)/.test(name)) delete process.env[name];
}

beforeAll(() =>
  network.listen({
    onUnhandledRequest(request, print) {
      if (new URL(request.url).hostname !== "127.0.0.1") print.error();
    },
  }),
);
afterEach(() => network.resetHandlers());
afterAll(() => {
  network.close();
  // The next file may run in this process.
  vi.useRealTimers().restoreAllMocks().unstubAllEnvs().unstubAllGlobals();
});

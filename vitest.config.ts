import { defaultExclude, defineConfig } from "vitest/config";

/** These install packages or drive other people's programs. */
const SLOW = ["test/package/{consumer,install,size}.test.ts", "test/{peers,frameworks}/**/*.test.ts"];

// `npm test` has the mode "quick", and `npm run test:slow` runs the rest. Without a mode, any file can be run.
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "slow" ? SLOW : ["test/**/*.test.ts"],
    exclude: [...defaultExclude, ...(mode === "quick" ? SLOW : [])],
    globalSetup: ["test/support/build.ts"],
    setupFiles: ["test/support/setup.ts"],
    typecheck: { enabled: mode !== "slow", include: ["test/**/*.test-d.ts"], tsconfig: "test/tsconfig.json" },
    // The default leaves one core idle, which on a machine with two doubles the time.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
}));

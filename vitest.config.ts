import { defaultExclude, defineConfig } from "vitest/config";

const SLOW = [
  // These install packages or drive other people's programs.
  "test/package/{consumer,install,size}.test.ts",
  "test/{peers,frameworks}/**/*.test.ts",
  // These try every case of a kind, or race and kill processes.
  "test/drift/{harmful,harmless}.test.ts",
  "test/*/{processes,contention,migration,demo-live}.test.ts",
  // These check the maintainers' scripts.
  "test/scripts/*.test.ts",
  "test/drift/lock.test.ts",
];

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

import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig } from "vitest/config";

const SLOW = [
  // These check the packed package, or drive a browser and other people's programs.
  "test/package/*.test.ts",
  "test/service/{browser,taps}.test.ts",
  "test/{peers,frameworks}/**/*.test.ts",
  "test/judge/*.test.ts",
  "test/docs/vite-preview.test.ts",
  // These compile the examples of this release and of the earlier ones.
  "test/{compatibility,docs}/examples.test.ts",
  // This runs the manual's commands in a shell, a process for each.
  "test/docs/recipes.test.ts",
  // These try every case of a kind, or race and kill processes.
  "test/drift/{harmful,harmless}.test.ts",
  "test/*/{processes,run-processes,contention,migration,demo-live,demo-live-command}.test.ts",
  "test/service/command.test.ts",
  "test/store/pooler.test.ts",
  // These check the maintainers' scripts.
  "test/scripts/*.test.ts",
  "test/drift/lock.test.ts",
];

/** A file that replaces a module needs a process of its own. The others share theirs, which halves the time. */
const MOCKING = readdirSync("test", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => readdirSync(`test/${name}`).map((file) => `test/${name}/${file}`))
  .filter(
    (path) =>
      path.endsWith(".test.ts") && /vi\.(mock|doMock|resetModules)\(/.test(readFileSync(path, "utf8")),
  );

const common = { setupFiles: ["test/support/setup.ts"], testTimeout: 60_000, hookTimeout: 120_000 };

// `npm test` has the mode "quick", and `npm run test:slow` runs the rest. Without a mode, any file can be run.
export default defineConfig(({ mode }) => {
  const quick = [
    {
      ...common,
      name: "shared",
      isolate: false,
      include: ["test/**/*.test.ts"],
      exclude: [...defaultExclude, ...SLOW, ...MOCKING],
    },
    { ...common, name: "mocking", include: MOCKING, exclude: SLOW },
  ];
  const slow = [{ ...common, name: "slow", include: SLOW }];
  const byMode: Record<string, typeof quick | typeof slow> = { quick, slow };
  const chosen = byMode[mode] ?? [...quick, ...slow];
  return {
    test: {
      projects: chosen.map((test) => ({ test })),
      globalSetup: ["test/support/build.ts"],
      // The default leaves one core idle. The quick tests also wait on timers for a quarter of their time.
      maxWorkers: mode === "quick" ? availableParallelism() + 1 : "100%",
    },
  };
});

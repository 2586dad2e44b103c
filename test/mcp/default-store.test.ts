import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "../support/command.ts";
import { FILES, quickWorld } from "../support/world.ts";
import { embed, WRITE } from "./host.ts";

function ownStore() {
  const state = tempFolder();
  vi.stubEnv("XDG_STATE_HOME", state);
  onTestFinished(() => void vi.unstubAllEnvs());
  return join(state, "vercel-guard", "guard.db");
}

test("without a store, one idempotency key makes one deployment across a restart", async () => {
  const store = ownStore();
  const world = quickWorld();
  const made = [];
  for (const _start of [1, 2]) {
    const { ok, server } = await embed({ ...WRITE, ask: false, store: undefined }, {}, world);
    made.push(
      (await ok("vercel_create_deployment", { projectId: "web", files: FILES, idempotencyKey: "once" })).id,
    );
    await server.close();
  }
  expect([made[1], world.mutations().length, existsSync(store)]).toEqual([made[0], 1, true]);
});

test.for([{ store: undefined }, { ...WRITE, store: ":memory:" }])("%j leaves no file", async (options) => {
  const store = ownStore();
  await (await embed(options)).ok("vercel_get_project", { projectId: "web" });
  expect(existsSync(store)).toBe(false);
});

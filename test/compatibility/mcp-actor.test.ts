import { expect, test, vi } from "vitest";
import { openStore } from "../../src/gateway/index.ts";
import { embed } from "../mcp/host.ts";
import { sqlite } from "../support/stores.ts";

// As if the last tool had come with an upgrade.
vi.mock("../../generated/revisions.ts", async (original) => {
  const real = await original();
  return { ...real, FIRST_TOOLS: real.FIRST_TOOLS.filter((name) => name !== "vercel_remove_domain") };
});

test("a tool that an upgrade adds does not rename the server's actor", async () => {
  const { FIRST_TOOLS } = await import("../../generated/revisions.ts");
  const store = await sqlite.location();
  const offered = [];
  for (const limit of [{ tools: FIRST_TOOLS }, {}]) {
    const { ok, names } = await embed({
      allow: { maxRisk: "destructive", ...limit },
      store,
      secret: "s".repeat(32),
    });
    await ok("vercel_list_projects");
    offered.push(names.length);
  }
  const opened = await openStore(store);
  const reads = await opened.audit("default", { event: "call.read", limit: 9 });
  await opened.close();
  expect(offered[1]).toBe(offered[0] + 1);
  expect(reads.map(({ actor }) => actor)).toEqual([reads[0].actor, reads[0].actor]);
});

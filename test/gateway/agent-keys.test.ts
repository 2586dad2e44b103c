import { expect, test, vi } from "vitest";
import { postMcp, startService } from "../service/setup.ts";

const DAY_MS = 86_400_000;

test("a key lasts 30 days unless it is told otherwise, and lists its label and issuer", async () => {
  const { admin, who } = await startService();
  await admin.issueAgentKey({ ...who, label: "Nightly job" }, { by: "ops" });
  await admin.issueAgentKey({ ...who, expiresInMs: null });
  const [endless, usual] = (await admin.listAgentKeys()).keys;
  expect(usual).toMatchObject({
    label: "Nightly job",
    issuedBy: "ops",
    expiresAt: usual.createdAt + 30 * DAY_MS,
    lastUsedAt: null,
  });
  expect(endless).toMatchObject({ label: null, issuedBy: null, expiresAt: null });
  for (const bad of [{ expiresInMs: undefined }, { expiresInMs: 0 }, { label: "a\nb" }])
    await expect(admin.issueAgentKey({ ...who, ...bad })).rejects.toMatchObject({
      code: "vercel_config_invalid",
    });
});

test("a key's use is stored once in five minutes, however many calls it makes", async () => {
  const { admin, issue, url, store } = await startService();
  const { key } = await issue();
  const commits = vi.spyOn(store, "commit");
  const clock = vi.spyOn(Date, "now");
  const start = Date.now();
  for (const [afterMs, notedMs, writes] of [
    [0, 0, 1],
    [1000, 0, 1],
    [299_000, 0, 1],
    [301_000, 301_000, 2],
  ]) {
    clock.mockReturnValue(start + afterMs);
    await (await postMcp(url, key, { jsonrpc: "2.0", id: 1, method: "tools/list" })).text();
    expect((await admin.listAgentKeys()).keys[0].lastUsedAt).toBe(start + notedMs);
    expect(commits.mock.calls.filter(([{ write }]) => write.length > 0)).toHaveLength(writes);
  }
  clock.mockRestore();
});

// fixtures/format-2.db is what users of format 2 have on disk. It is never made again: a later release must open it.
import { copyFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { startGateway } from "../gateway/setup.ts";
import { checkedFake } from "../support/contract.ts";
import { sqlite } from "../support/stores.ts";

const WRITTEN_AT = 1798356254245;

test("its connection, plans, audit, keys and unsettled calls work", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: WRITTEN_AT + 60_000 });
  onTestFinished(() => void vi.useRealTimers());
  const location = await sqlite.location();
  copyFileSync(new URL("fixtures/format-2.db", import.meta.url), location);
  const fake = checkedFake({ token: "token-of-format-2", teamId: "team_format2" });
  const { admin } = await startGateway(fake, { location, secret: "the secret of the format 2 fixture" });

  expect((await admin.getConnection("sealed")).tokenRefusedAt).toBeLessThanOrEqual(WRITTEN_AT);
  expect((await admin.listPlans({ status: "awaiting_approval" })).plans).toHaveLength(1);
  expect((await admin.audit({ resource: "STRIPE_KEY", outcome: "applied" })).entries).toMatchObject([
    { userId: "kim", approver: "dana", projectId: "prj_web" },
  ]);
  expect((await admin.listUnsettled()).calls).toMatchObject([{ projectId: "prj_old" }]);

  const session = admin.session({ connectionId: "sealed", actor: "agent-1" });
  const variable = {
    projectId: "web",
    key: "STRIPE_KEY",
    secretValue: "value-of-format-2",
    target: ["preview"],
  };
  expect((await session.upsertEnvironmentVariable(variable, { idempotencyKey: "settled" })).key).toBe(
    "STRIPE_KEY",
  );
  expect((await session.deleteProject({ projectId: "old" }, { idempotencyKey: "lost" })).deleted).toBe(true);
  expect(fake.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

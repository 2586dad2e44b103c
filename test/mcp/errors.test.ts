import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../support/command.ts";
import { checkedFake } from "../support/contract.ts";
import { SECRET } from "../support/world.ts";
import {
  ENVELOPE,
  embed,
  errorOf,
  INITIALIZE,
  INITIALIZED,
  PREVIEW,
  spawnRaw,
  startVercel,
  toolCall,
  WRITE,
} from "./host.ts";

const UNASKED = { ...WRITE, ask: false };

test("an error is bounded, and holds neither the token, the team id nor a secret", async () => {
  const { env, fake } = await startVercel();
  const { send, ask, finish } = spawnRaw(["--max-risk", "write", "--no-ask"], env);
  send(INITIALIZE, INITIALIZED);
  const variable = { projectId: "web", key: "KEY", secretValue: SECRET, target: ["preview"] };
  const calls = [
    ["GET", "vercel_list_projects", {}, "not_sent", ""],
    ["POST", "vercel_upsert_environment_variable", variable, "rejected", SECRET],
  ];
  for (const [id, [method, name, args, outcome, secret]] of calls.entries()) {
    const message = `No ${secret} for ${fake.token} in ${fake.teamId}\u001b[2J. `.repeat(2000);
    fake.injectFault({ method, status: 400, body: { error: { code: "bad_request", message } } });
    const { result } = await ask(toolCall(id, name, args));

    expect(errorOf(result)).toMatchObject({ code: "vercel_request_failed", outcome, status: 400 });
    const shown = JSON.stringify(result);
    expect(shown.length).toBeLessThan(2000);
    for (const hidden of [fake.token, fake.teamId.slice(0, 8), SECRET, "u001b"])
      expect(shown).not.toContain(hidden);
  }
  expect((await finish()).reports).toEqual([]);
});

test("the SDK's own errors are bounded and redacted too", async () => {
  const { env, fake } = await startVercel();
  const { ask, finish } = spawnRaw([], env);
  const version = `${fake.token} ${fake.teamId} `.repeat(1000);
  const _meta = { ...ENVELOPE, "io.modelcontextprotocol/protocolVersion": version };
  const { error } = await ask(toolCall(1, "vercel_list_projects", {}, { _meta }));
  expect(error.data.supported).toContain("2026-07-28");

  const shown = JSON.stringify([error, await finish()]);
  expect(shown.length).toBeLessThan(2000);
  for (const hidden of [fake.token, fake.teamId]) expect(shown).not.toContain(hidden);
});

test("a team id that reads like a word is redacted too, and the codes stay whole", async () => {
  const fake = checkedFake({ teamId: "team_mis" });
  const { fails } = await embed({}, {}, { fake });
  fake.injectFault({
    status: 403,
    body: { error: { code: "team_unauthorized", message: "Not in team_mis" } },
  });
  expect(await fails("vercel_list_projects")).toMatchObject({
    providerCode: "team_unauthorized",
    providerMessage: "Not in [redacted]",
  });
  fake.addProject({ name: "web" });
  fake.injectFault({ rewrite: (body) => ({ ...body, accountId: "team_other" }) });
  expect((await fails("vercel_get_project", { projectId: "web" })).code).toBe("vercel_team_mismatch");
});

test("a lost answer says unknown, and a repeat with its key is not sent", async () => {
  const { fails, fake, mutations } = await embed(UNASKED);
  // Nothing is made, so the repeat's read finds nothing to settle the key with.
  fake.injectFault({ method: "POST", drop: true });
  for (const _try of [1, 2]) {
    const error = await fails("vercel_create_deployment", { ...PREVIEW, idempotencyKey: "once" });
    expect(error).toMatchObject({ code: "vercel_network_error", outcome: "unknown" });
  }
  expect(mutations()).toHaveLength(1);
});

test("a deployment with the wrong target comes with its receipt", async () => {
  const { fails, fake, web } = await embed(UNASKED);
  fake.injectFault({ method: "POST", rewrite: (body) => ({ ...body, target: "production" }) });
  expect(await fails("vercel_create_deployment", PREVIEW)).toMatchObject({
    code: "vercel_deployment_target_mismatch",
    outcome: "applied",
    receipt: { id: expect.stringMatching(/^dpl_/), projectId: web.id, target: "production" },
  });
});

test("the message of a hook's own error is left out", async () => {
  const secret = () => Promise.reject(new Error("hunter2"));
  const { fails } = await embed({ store: join(tempFolder(), "guard.db"), secret });
  const error = await fails("vercel_list_projects");
  expect(error).toMatchObject({ code: "vercel_request_failed", outcome: "not_sent" });
  expect(JSON.stringify(error)).not.toContain("hunter2");
});

test("a store that failed to open is tried again", async () => {
  const secrets = ["too short", "s".repeat(32)];
  const store = join(tempFolder(), "guard.db");
  const { fails, ok, mutations } = await embed({ ...UNASKED, store, secret: async () => secrets.shift() });
  expect((await fails("vercel_create_deployment", PREVIEW)).code).toBe("vercel_config_invalid");
  await ok("vercel_create_deployment", PREVIEW);
  expect(mutations()).toHaveLength(1);
});

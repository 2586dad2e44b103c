import { inspect } from "node:util";
import { expect, test } from "vitest";
import { createGateway, openStore } from "../../src/gateway/index.ts";
import { describeDatabases } from "../support/stores.ts";
import { ALLOW, ASK, deploy, refused, SECRET, setUp, startGateway, variable } from "./setup.ts";

const NEWER = "a newer secret, which is long enough too";

test.each([undefined, "short-secret", " ".repeat(40), [], [SECRET, "short-secret"], 7])(
  "the secret %j is refused, and not shown",
  async (secret) => {
    const error = await refused(
      openStore(":memory:").then((store) => createGateway({ store, secret })),
      "config_invalid",
    );
    expect(error.message).toMatch(/secret.*at least 32 characters/);
    expect(inspect(error)).not.toContain("short-secret");
  },
);

test("a store that was not awaited is named as the fault", () => {
  expect(() => createGateway({ store: openStore(":memory:"), secret: SECRET })).toThrow(/await openStore/);
});

test("older secrets open old rows, and refresh moves the token to the newest", async () => {
  const { fake, store, session, who, connectionId, approve, mutations } = await setUp({
    ...ALLOW,
    write: "ask",
  });
  const first = await session.deleteProject({ projectId: "api" }, { idempotencyKey: "k" });
  const { planId } = await refused(session.upsertEnvironmentVariable(variable), "approval_required");
  await approve(planId);
  const withSecret = async (secret) => (await startGateway(fake, { store, secret })).admin;
  const repeat = (admin) => admin.session(who).deleteProject({ projectId: "api" }, { idempotencyKey: "k" });

  const wrong = await withSecret(NEWER);
  expect((await refused(wrong.session(who).listProjects(), "config_invalid")).message).toMatch(
    /earlier secret/,
  );

  const both = await withSecret([NEWER, `${SECRET}\n`]);
  expect(await repeat(both)).toEqual(first);
  await both.session(who).withPlan(planId).upsertEnvironmentVariable(variable);
  await both.refresh(connectionId);

  await wrong.session(who).listProjects();
  // A key that was used under a dropped secret must not look new.
  await refused(repeat(wrong), "config_invalid");
  expect(mutations()).toHaveLength(2);
});

describeDatabases((kind) => {
  test("no token, secret, file content or text from Vercel is in the database's bytes", async () => {
    const location = await kind.location();
    const { fake, admin, session, approve, connectionId, setPolicy } = await setUp(ASK, { location });
    const { planId } = await refused(session.upsertEnvironmentVariable(variable), "approval_required");
    await approve(planId);
    await session.withPlan(planId).upsertEnvironmentVariable(variable);
    await session.listEnvironmentVariables({ projectId: "web" });
    await refused(session.createDeployment(deploy), "approval_required");
    await refused(session.upsertEnvironmentVariable({ ...variable, target: [] }), "arguments_invalid");
    await refused(session.invoke(variable.secretValue, variable), "tool_not_found");

    await setPolicy(ALLOW);
    await session.updateProject({ projectId: "web", settings: { buildCommand: `x ${fake.token}` } });
    const error = { code: "words_of_vercel", message: "words of vercel" };
    fake.injectFault({ method: "POST", status: 400, body: { error } });
    await refused(
      session.createDeployment(deploy, { idempotencyKey: "my own key" }),
      "request_failed",
      "rejected",
    );
    const token = fake.addToken();
    await admin.reconnect(connectionId, { token });

    const bytes = await kind.bytes(location);
    expect(bytes.includes("API_KEY")).toBe(true);
    const hidden = [fake.token, token, SECRET, variable.secretValue, fake.secretMarker, "<h1>", "my own key"];
    for (const text of [...hidden, error.code, error.message]) {
      for (const encoding of ["utf8", "hex", "base64url"]) {
        expect(bytes.includes(Buffer.from(text).toString(encoding)), `${text} as ${encoding}`).toBe(false);
      }
    }
  });
});

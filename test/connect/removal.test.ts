import { expect, test } from "vitest";
import { createScene, failureOf, gatedFetch, PERSON, RESOURCE, user } from "./scene.ts";

test.each([user("dana"), { subject: { kind: "organization" } }])(
  "removing %j revokes it alone",
  async (terms) => {
    const { fake, connect, connector, authorized, audit } = await createScene();
    const [grant, neighbour] = [await authorized(terms), await authorized(user("eli"))];
    expect(await grant.remove()).toEqual({
      removed: true,
      connector: { id: connector.id, uid: "notion/acme" },
      revocation: "revoked",
      errorCode: null,
      cleanup: [expect.stringContaining("notion/acme is still in Vercel")],
    });
    expect(grant.state).toBe("removed");
    expect(fake.connect.tokens.map(({ revoked }) => revoked)).toEqual([true, false]);
    for (const use of [() => grant.fetch(RESOURCE), grant.check, () => grant.startAuthorization(PERSON)]) {
      await failureOf(use(), "unavailable");
    }
    expect((await neighbour.fetch(RESOURCE)).status).toBe(200);
    expect(await connect.list({ tenant: "acme" })).toMatchObject([user("eli")]);
    expect(await grant.remove()).toMatchObject({ revocation: "revoked" });
    expect((await audit()).filter(({ detail }) => detail.subject.userId !== "eli")).toMatchObject([
      { event: "grant.attached" },
      { event: "grant.authorization_started", actor: "dana" },
      { event: "grant.authorization_returned", actor: "dana" },
      { event: "grant.state_changed", detail: { from: "needs_reauthorization", to: "active" } },
      { event: "grant.removed" },
      { event: "grant.revoked" },
    ]);
  },
);

test("an app's subject is never revoked, and the receipt says so", async () => {
  const { fake, attach } = await createScene();
  const grant = await attach();
  fake.clearRequests();
  expect(await grant.remove()).toMatchObject({
    revocation: "not_attempted",
    cleanup: [expect.stringContaining("not revoked"), expect.stringContaining("still in Vercel")],
  });
  await failureOf(grant.fetch(RESOURCE), "unavailable");
  expect(fake.requests).toEqual([]);
});

test("the block comes before the revocation, which can be repeated if it fails", async () => {
  const { fetch, holdNext } = gatedFetch();
  const { fake, connect, authorized, audit, provider } = await createScene({ fetch });
  const grant = await authorized();
  fake.injectFault({ operation: "revokeConnectTokens", status: 503 });
  const gate = holdNext("/tokens");
  const removal = grant.remove();
  await gate.reached;
  await failureOf(grant.fetch(RESOURCE), "unavailable");
  gate.release();
  expect(await removal).toMatchObject({
    revocation: "failed",
    errorCode: "vercel_connect_request_failed",
    cleanup: [expect.stringContaining("Repeat the removal"), expect.any(String)],
  });
  expect((await audit()).at(-1)).toMatchObject({ event: "grant.revocation_failed" });

  const [leftover] = await connect.list({ tenant: "acme" });
  expect(leftover.state).toBe("removed");
  await failureOf(leftover.check(), "unavailable");
  expect(await leftover.remove()).toMatchObject({ revocation: "revoked" });
  expect([fake.connect.tokens[0].revoked, provider.requests]).toEqual([true, []]);
  expect(await connect.list({ tenant: "acme" })).toEqual([]);
});

test("removal needs no authority, and no consent", async () => {
  const { fake, attach, another } = await createScene();
  const grant = await attach(user("dana"));
  const [same] = await another({ authority: "" }).list({ tenant: "acme" });
  expect(await same.remove()).toMatchObject({
    revocation: "failed",
    errorCode: "vercel_connect_unavailable",
  });
  fake.injectFault({ status: 404, body: { error: { code: "no_token" } } });
  expect(await grant.remove()).toMatchObject({ revocation: "revoked" });
});

test.each(["/token/", RESOURCE])(
  "a call that waits for %s sends nothing more after a removal",
  async (part) => {
    const { fetch, holdNext } = gatedFetch();
    const { fake, connect, attach, provider } = await createScene({ fetch });
    const grant = await attach();
    fake.connect.tokens[0].revoked = true;
    const gate = holdNext(part);
    const call = grant.fetch(RESOURCE);
    await gate.reached;
    await grant.remove();
    gate.release();
    await failureOf(call, "unavailable");
    expect(provider.requests).toHaveLength(1);
    expect(await connect.list({ tenant: "acme" })).toEqual([]);
  },
);

test("a removed grant's object can neither use nor remove its successor", async () => {
  const { authorized } = await createScene();
  const old = await authorized();
  await old.remove();
  const successor = await authorized();
  await failureOf(old.fetch(RESOURCE), "unavailable");
  await failureOf(old.remove(), "request_failed");
  expect((await successor.fetch(RESOURCE)).status).toBe(200);
});

test.each([user("dana"), { subject: { kind: "app" } }])(
  "an attachment of %j that is under way does not undo a removal",
  async (terms) => {
    const { fetch, holdNext } = gatedFetch();
    const { connect, attach, authorized } = await createScene({ fetch });
    const grant = await (terms.subject.kind === "app" ? attach : authorized)(terms);
    const gate = holdNext("/token/");
    const again = attach(terms);
    await gate.reached;
    await grant.remove();
    gate.release();
    await failureOf(again, "unavailable");
    expect(await connect.list({ tenant: "acme" })).toEqual([]);
  },
);

test.each(["notion/acme", "notion/other"])(
  "attaching %s after a failed revocation neither inherits nor forgets the old consent",
  async (connector) => {
    const { fake, connect, attach, authorized } = await createScene();
    fake.connect.addConnector({ uid: "notion/other" });
    const terms = { subject: { kind: "organization" } };
    const old = await authorized(terms);
    fake.injectFault({ operation: "revokeConnectTokens", status: 503, times: 2 });
    await old.remove();

    const error = await failureOf(attach({ ...terms, connector }), "request_failed");
    expect(error.message).toContain("could not be revoked");
    expect(await connect.list({ tenant: "acme" })).toMatchObject([{ state: "removed" }]);

    expect((await attach({ ...terms, connector })).state).toBe("needs_reauthorization");
    expect(fake.connect.tokens).toMatchObject([{ revoked: true }]);
  },
);

test("a connector that is gone does not hold the connection for ever", async () => {
  const { fake, connector, attach, authorized } = await createScene();
  fake.connect.addConnector({ uid: "notion/other" });
  const old = await authorized();
  connector.attached = false;
  expect(await old.remove()).toMatchObject({ errorCode: "vercel_connect_connector_not_found" });
  expect((await attach({ ...user("dana"), connector: "notion/other" })).connector.uid).toBe("notion/other");
});

test("the receipt warns of an authorization that can still be agreed to", async () => {
  const { fake, attach } = await createScene();
  const grant = await attach(user("dana"));
  const { url } = await grant.startAuthorization(PERSON);
  expect((await grant.remove()).cleanup).toContainEqual(expect.stringContaining("still open"));
  fake.connect.consent(url);
  await grant.remove();
  expect((await attach(user("dana"))).state).toBe("needs_reauthorization");
});

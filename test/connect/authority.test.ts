import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { createScene, failureOf, PERSON, RESOURCE, user } from "./scene.ts";

afterEach(() => vi.unstubAllEnvs());

test("the environment is read at each request, and OIDC wins", async () => {
  const { fake, attach, tokenRequests } = await createScene({ authority: undefined });
  const [oidc, access] = [fake.addToken(), fake.addToken()];
  await failureOf(attach(), "unavailable");
  expect(fake.requests).toEqual([]);

  vi.stubEnv("VERCEL_OIDC_TOKEN", " ");
  vi.stubEnv("VERCEL_CONNECT_ACCESS_TOKEN", `${access}\r\n`);
  const grant = await attach();
  vi.stubEnv("VERCEL_OIDC_TOKEN", oidc);
  await grant.fetch(RESOURCE);
  expect(tokenRequests().map(({ token }) => token)).toEqual([access, oidc]);

  vi.unstubAllEnvs();
  await failureOf(grant.fetch(RESOURCE), "unavailable");
  expect(grant.state).toBe("degraded");
});

test.each([
  ["an empty string", "", "unavailable"],
  ["a function that has none", () => undefined, "unavailable"],
  ["a function that has null", async () => null, "unavailable"],
  ["a token with a line break", "one\ntwo", "auth_failed"],
  ["a function that gives an object", () => ({}), "auth_failed"],
  ["a function that throws", () => Promise.reject(new Error("one two")), "auth_failed"],
  ["a function that hangs", () => new Promise(() => {}), "auth_failed"],
])("%s as the authority does not fall back to the environment", async (_, authority, code) => {
  const { fake, attach } = await createScene({ authority, timeoutMs: 20 });
  vi.stubEnv("VERCEL_OIDC_TOKEN", fake.token);
  vi.stubEnv("VERCEL_TOKEN", fake.token);
  expect((await failureOf(attach(), code)).message).not.toContain("two");
  expect(fake.requests).toEqual([]);
});

function nameTokenFile() {
  const folder = mkdtempSync(join(tmpdir(), "authority-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  vi.stubEnv("VERCEL_OIDC_TOKEN_FILE", join(folder, "token"));
  return join(folder, "token");
}

test("the token's file comes first, and a grant that its token let down works again once it is rewritten", async () => {
  const { fake, attach, tokenRequests } = await createScene({ authority: undefined });
  const [file, first, second] = [nameTokenFile(), fake.addToken(), fake.addToken()];
  vi.stubEnv("VERCEL_OIDC_TOKEN", fake.token);
  writeFileSync(file, first);
  const grant = await attach();
  fake.revokeToken(first);
  await failureOf(grant.check(), "auth_failed");
  writeFileSync(file, `\uFEFF${second}\r\n`);
  expect((await grant.fetch(RESOURCE)).status).toBe(200);
  expect(grant.state).toBe("active");
  expect(new Set(tokenRequests().map(({ token }) => token))).toEqual(new Set([first, second]));
});

test.each([
  ["is missing", () => {}],
  ["is a folder", (file) => vi.stubEnv("VERCEL_OIDC_TOKEN_FILE", dirname(file))],
  ["is the token itself", (_file, token) => vi.stubEnv("VERCEL_OIDC_TOKEN_FILE", token)],
  ["is empty", (file) => writeFileSync(file, "\n")],
  ["is an env file", (file, token) => writeFileSync(file, `VERCEL_OIDC_TOKEN=${token}`)],
  ["is in UTF-16", (file, token) => writeFileSync(file, `\uFEFF${token}`, "utf16le")],
  ["is far too large", (file, token) => writeFileSync(file, token.repeat(10_000))],
])("a token's file that %s is refused by name, with no fallback", async (_, prepare) => {
  const { fake, attach } = await createScene({ authority: undefined });
  vi.stubEnv("VERCEL_OIDC_TOKEN", fake.token);
  prepare(nameTokenFile(), fake.token);
  const { message } = await failureOf(attach(), "unavailable");
  expect(message).toContain("VERCEL_OIDC_TOKEN_FILE");
  expect(message).not.toContain(fake.token);
  expect(fake.requests).toEqual([]);
});

test("enabled: false stops new attachments only", async () => {
  const { fake, attach, another } = await createScene();
  await attach(user("dana"));
  const disabled = another({ enabled: false });
  fake.clearRequests();
  await failureOf(attach(user("eli"), disabled), "unavailable");
  expect(fake.requests).toEqual([]);

  const grant = await disabled.get({ tenant: "acme", connectionId: "notes", userId: "dana" });
  const { url, state } = await grant.startAuthorization(PERSON);
  fake.connect.consent(url);
  await disabled.completeAuthorization({ tenant: "acme", ...PERSON, state });
  expect((await grant.fetch(RESOURCE)).status).toBe(200);
  expect(await grant.remove()).toMatchObject({ revocation: "revoked" });
});

test.each([
  [{ instanceId: undefined }, "instanceId: is required"],
  [{ store: Promise.resolve() }, "await openStore"],
  [{ enabled: "false" }, "enabled"],
  [{ authority: 7 }, "authority"],
  [{ timeoutMs: 0 }, "timeoutMs"],
  [{ baseUrl: "https://vercel.example" }, "loopback"],
  [{ token: "x" }, "token: is not a known field"],
])("the options %j are refused", async (options, cause) => {
  const { another } = await createScene();
  const creation = Promise.resolve().then(() => another(options));
  expect((await failureOf(creation, "unavailable")).message).toContain(cause);
});

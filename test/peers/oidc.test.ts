// The service's single sign-on, against a certified OpenID provider on loopback.
import { generateKeyPairSync } from "node:crypto";
import Provider from "oidc-provider";
import { expect, test } from "vitest";
import { browserTest } from "../service/browser.ts";
import { ask, fieldOf, listen, startService, visitor } from "../service/setup.ts";

const CLIENT = { clientId: "guard", clientSecret: "the-secret-of-the-client" };
const signingKey = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });

/** A provider at which `claims` are those of whoever comes, and who consents at once. */
async function withProvider(claims, options = {}) {
  const { clientSecret = CLIENT.clientSecret, inIdToken = false, userInfo = claims, method } = options;
  const { url: issuer, handle } = await listen();
  const world = await startService(undefined, { oidc: { issuer, ...CLIENT, clientSecret } });
  const client = {
    client_id: CLIENT.clientId,
    client_secret: CLIENT.clientSecret,
    redirect_uris: [`${world.url}/sign-in/callback`],
    ...(method && { token_endpoint_auth_method: method }),
  };
  const provider = new Provider(issuer, {
    clients: [client],
    jwks: { keys: [signingKey] },
    cookies: { keys: ["the-key-of-the-cookies"] },
    claims: { email: ["email", "email_verified", "xms_edov"] },
    ...(method && { clientAuthMethods: [method] }),
    conformIdTokenClaims: !inIdToken,
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
    findAccount: (_, accountId) => ({
      accountId,
      claims: (use) => ({ sub: accountId, ...(use === "userinfo" ? userInfo : claims) }),
    }),
  });
  const answer = provider.callback();
  const secretsSent = [];
  handle(async (request, response) => {
    if (request.url === "/token")
      secretsSent.push(request.headers.authorization ? "client_secret_basic" : "client_secret_post");
    if (!request.url.startsWith("/interaction/")) return answer(request, response);
    const grant = new provider.Grant({ accountId: "person-1", clientId: CLIENT.clientId });
    grant.addOIDCScope("openid email");
    const result = { login: { accountId: "person-1" }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  });

  /** Goes to the provider and back, up to the form that the page's script would send. */
  async function roundTrip(person) {
    let { location } = await person.get("/sign-in/provider");
    const atProvider = visitor(issuer);
    while (location.startsWith(issuer)) ({ location } = await atProvider.get(location));
    return { answer: fieldOf(await person.get(location), "answer") };
  }
  const signOn = async (person = visitor(world.url)) =>
    person.post("/sign-in/callback", await roundTrip(person));
  return { ...world, roundTrip, signOn, secretsSent };
}

const VERIFIED = { email: "Reviewer@example.test", email_verified: true };

browserTest("an invited person follows a plan's link through the provider, and approves", async (open) => {
  const { invite, url, session, admin } = await withProvider(VERIFIED);
  await invite("reviewer@example.test");
  const planId = await ask(session);
  const page = await open();
  await page.goto(`${url}/plans/${planId}`);
  await page.getByRole("link", { name: "Continue with single sign-on" }).click();
  await page.getByRole("button", { name: "Approve" }).click();
  await page.getByRole("status").getByText("Approved by reviewer@example.test").first().waitFor();
  expect(await admin.getPlan(planId)).toMatchObject({ approvedBy: "reviewer@example.test" });
});

test.each([false, true])(
  "the role is the invitation's, with the address in the ID token: %s",
  async (inIdToken) => {
    const { invite, signOn } = await withProvider(VERIFIED, { inIdToken });
    await invite("reviewer@example.test", { role: "admin" });
    expect((await signOn()).text).toContain("reviewer@example.test admin in acme");
  },
);

test.each([
  [{ email: "stranger@example.test", email_verified: true }, "Nobody has invited stranger@example.test"],
  [{ ...VERIFIED, email_verified: false }, "is verified"],
  [{ ...VERIFIED, email_verified: "false" }, "is verified"],
  [{ email: VERIFIED.email }, "xms_edov"],
  [{ email: "admin", email_verified: true }, "no email address"],
])("%j is not let in", async (claims, message) => {
  const { invite, signOn } = await withProvider(claims);
  await invite("reviewer@example.test");
  expect(await signOn()).toMatchObject({ status: 403, text: expect.stringContaining(message) });
});

const { email } = VERIFIED;

test.each([
  ["Okta's default server", 200, { email }, VERIFIED],
  ["Entra", 200, { email, xms_edov: true }, { email }],
  ["a flag as text", 200, { email, email_verified: "true" }, {}],
  ["Entra, for a domain that is not its tenant's", 403, { email, xms_edov: false }, { email }],
  ["an unverified address in a verified domain", 403, { email, email_verified: false, xms_edov: true }, {}],
  ["a no that userinfo contradicts", 403, { email, email_verified: false }, VERIFIED],
  ["userinfo on another address", 403, { email }, { ...VERIFIED, email: "other@example.test" }],
  ["a flag without its address", 403, { email_verified: true }, { email }],
])("%s gives %i", async (_, status, idToken, userInfo) => {
  const { invite, signOn } = await withProvider(idToken, { inIdToken: true, userInfo });
  await invite("reviewer@example.test");
  expect((await signOn()).status).toBe(status);
});

test.each(["client_secret_basic", "client_secret_post"])(
  "a provider that offers only %s gets that",
  async (method) => {
    const { invite, signOn, secretsSent } = await withProvider(VERIFIED, { method });
    await invite("reviewer@example.test");
    expect([(await signOn()).status, secretsSent]).toEqual([200, [method]]);
  },
);

test("an answer counts only in the browser that asked for it, and only once", async () => {
  const { invite, url, roundTrip } = await withProvider(VERIFIED);
  await invite("reviewer@example.test");
  const [person, other, copy] = [visitor(url), visitor(url), visitor(url)];
  const form = await roundTrip(person);
  copy.cookies.set(...[...person.cookies][0]);
  const statusFor = async (who) => (await who.post("/sign-in/callback", form)).status;
  expect(await statusFor(other)).toBe(403);
  await roundTrip(other);
  expect([await statusFor(other), await statusFor(person), await statusFor(copy)]).toEqual([403, 200, 403]);
});

test("both clicks on Continue get the one sign-in", async () => {
  const { invite, url, roundTrip, events } = await withProvider(VERIFIED);
  await invite("reviewer@example.test");
  const [first, second] = [visitor(url), visitor(url)];
  const form = { ...(await roundTrip(first)), once: `${Date.now()}.page` };
  second.cookies.set(...[...first.cookies][0]);
  const pages = await Promise.all([first, second].map((click) => click.post("/sign-in/callback", form)));
  expect([pages.map(({ path }) => path), events("person.signed_in").length]).toEqual([["/", "/"], 1]);
});

test("someone who was invited in two tenants chooses", async () => {
  const { invite, url, signOn } = await withProvider(VERIFIED);
  for (const tenant of ["acme", "other"]) await invite("reviewer@example.test", { tenant });
  const person = visitor(url);
  const choice = await signOn(person);
  expect(choice.text).toContain("Continue in acme Continue in other");
  expect((await person.post("/sign-in", { link: fieldOf(choice, "link") })).text).toContain(
    "approver in acme",
  );
});

test("a wrong client secret is logged by the provider's code, and shown nowhere", async () => {
  const { invite, signOn, events, logged } = await withProvider(VERIFIED, { clientSecret: "a-wrong-secret" });
  await invite("reviewer@example.test");
  const { status, html } = await signOn();
  expect([status, events("sign_in.failed")]).toMatchObject([403, [{ reason: "invalid_client" }]]);
  expect(html + logged.join()).not.toContain("a-wrong-secret");
});

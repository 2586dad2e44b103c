import { describe, expect, test, vi } from "vitest";
import { createService } from "../../src/service/index.ts";
import { setUp } from "../gateway/setup.ts";
import { describeDatabases } from "../support/stores.ts";
import { ask, fieldOf, linkOf, serve, signInAt, startService, visitor } from "./setup.ts";

const PAGES = ["/", "/connections", "/agents", "/agents/policy", "/audit", "/people", "/plans/plan_1"];

describe("a link", () => {
  test("survives previews, signs in once, and is then spent", async () => {
    const { url, invite } = await startService();
    const { url: link } = await invite("reviewer");
    const chat = visitor(url);
    await chat.get(link, { method: "HEAD" });
    const preview = await chat.get(link);
    expect(preview.text).toContain("Sign in as reviewer");
    expect(chat.cookies.size).toBe(0);

    const form = { link: fieldOf(preview, "link") };
    const pages = await Promise.all([1, 2, 3].map(() => visitor(url).post("/sign-in", form)));
    expect(pages.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
    expect((await chat.get(link)).text).toContain("expired, or was used already");
  });

  test("expires, and so does the sign-in", async () => {
    const { url, invite, signIn } = await startService();
    const person = await signIn();
    const { url: link, expiresAt } = await invite("reviewer");
    const clock = vi.spyOn(Date, "now").mockReturnValue(expiresAt);
    expect((await visitor(url).post("/sign-in", { link: linkOf(link) })).status).toBe(403);
    expect((await person.get("/")).path).toBe("/");
    clock.mockReturnValue(expiresAt + 30 * 24 * 3_600_000);
    expect((await person.get("/")).path).toBe("/sign-in");
    clock.mockRestore();
  });

  test("is no cookie and no agent key, and neither of those is a link", async () => {
    const { url, invite, signIn, issue } = await startService();
    const [[name, cookie]] = (await signIn()).cookies;
    const [link, { key }] = [linkOf((await invite("reviewer")).url), await issue()];
    for (const bearer of [link, link.replace("vgl", "vgs"), key, key.replace("vgk", "vgs")]) {
      const stranger = visitor(url);
      stranger.cookies.set(name, bearer);
      expect((await stranger.get("/")).path).toBe("/sign-in");
    }
    for (const bearer of [cookie, cookie.replace("vgs", "vgl"), key])
      expect((await visitor(url).post("/sign-in", { link: bearer })).status).toBe(403);
  });

  test.each(["//example.test", "https://example.test", "/\\example.test", "/a\r\nb"])(
    "does not lead on to %j",
    async (next) => {
      const { url, invite } = await startService();
      const link = linkOf((await invite("reviewer")).url);
      expect(await visitor(url).post("/sign-in", { link, next })).toMatchObject({ status: 200, path: "/" });
    },
  );
});

test("without a sign-in no page shows and no form works, also with an agent key", async () => {
  const { url, session, admin, issue } = await startService();
  const planId = await ask(session);
  const headers = { authorization: `Bearer ${(await issue()).key}` };
  for (const path of PAGES) expect((await visitor(url).get(path, { headers })).path).toMatch(/^\/sign-in/);
  expect((await visitor(url).post("/", { do: "approve", planId }, headers)).status).toBe(401);
  expect(await admin.getPlan(planId)).toMatchObject({ status: "awaiting_approval" });
});

test("signing out ends that sign-in on the server, and removing a person ends all of theirs", async () => {
  const { url, signIn, invite } = await startService();
  const [phone, desk, boss] = [await signIn("reviewer", {}), await signIn("reviewer", {}), await signIn()];
  const copy = visitor(url);
  copy.cookies.set(...[...phone.cookies][0]);
  await phone.post("/sign-out");
  expect([(await copy.get("/")).path, (await desk.get("/")).path]).toEqual(["/sign-in", "/"]);

  const { url: link } = await invite("reviewer");
  expect((await boss.submit("/people/remove?name=reviewer", { do: "remove" })).text).toContain("is removed");
  await invite("reviewer");
  expect([(await desk.get("/")).path, (await desk.get(link)).status]).toEqual(["/sign-in", 403]);
});

describe("over HTTPS", () => {
  const publicUrl = "https://guard.example.test";
  async function behindProxy() {
    const world = await serve(await setUp(), { publicUrl });
    const form = new URLSearchParams({ link: linkOf((await world.invite("ops", { role: "admin" })).url) });
    const init = { method: "POST", body: form, headers: { origin: publicUrl } };
    const entered = await world.service.fetch(new Request("http://guard.example.test/sign-in", init));
    const person = visitor(publicUrl, world.service.fetch);
    person.cookies.set(...entered.headers.get("set-cookie").split(";")[0].split("="));
    return { ...world, entered, person };
  }

  test("the cookie and the headers are strict", async () => {
    const { entered, person } = await behindProxy();
    expect(entered.headers.get("set-cookie")).toMatch(/^__Host-.*; HttpOnly; Secure; SameSite=Lax$/);
    const { headers, status } = await person.get("/");
    expect(status).toBe(200);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
    expect(headers.get("content-security-policy")).not.toMatch(/unsafe|https?:|\*/);
    expect(Object.fromEntries(headers)).toMatchObject({
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      "referrer-policy": "same-origin",
    });
  });

  test("another Host or Origin is refused, and so is a form with no origin", async () => {
    const { person, session, admin, service, issue } = await behindProxy();
    const approve = { do: "approve", planId: await ask(session) };
    for (const headers of [
      { origin: "https://other.example.test" },
      { origin: "http://guard.example.test" },
      { origin: "null" },
      { host: "other.example.test" },
    ]) {
      expect((await person.post("/", approve, headers)).status).toBe(403);
      const withKey = { ...headers, authorization: `Bearer ${(await issue()).key}` };
      expect((await person.get("/mcp", { headers: withKey })).status).toBe(403);
    }
    const body = new URLSearchParams(approve);
    for (const headers of [{}, { "content-type": "text/plain" }, { "content-type": "application/json" }])
      expect((await person.get("/", { method: "POST", body, headers })).status).toBeGreaterThanOrEqual(400);
    await person.get(`/?${body}`);
    expect(await admin.getPlan(approve.planId)).toMatchObject({ status: "awaiting_approval" });
    expect((await service.fetch(new Request("http://instance-1:8787/healthz"))).status).toBe(200);
  });
});

test.each([
  [{ publicUrl: "http://guard.example.test" }, /publicUrl: must start with https/],
  [{ publicUrl: "https://guard.example.test/guard" }, /must have no path/],
  [{ publicUrl: "guard.example.test" }, /must be a whole URL/],
  [{ notifyUrl: "http://chat.example.test/secret-path" }, /notifyUrl: must start with https/],
  [{ oidc: { issuer: "https://id.example.test", clientId: "guard" } }, /clientSecret/],
  [{ gateway: {} }, /what createGateway gave/],
])("the options %j are refused", async (options, message) => {
  const { gateway } = await setUp();
  const create = () => createService({ gateway, publicUrl: "http://localhost:8787", ...options });
  expect(create).toThrow(message);
  expect(create).not.toThrow(/secret-path/);
});

describeDatabases((database) => {
  test("the store holds no link, cookie or key", async () => {
    const location = await database.location();
    const { invite, issue } = await startService(undefined, {}, { location });
    const [[, cookie]] = (await signInAt((await invite("reviewer")).url)).cookies;
    const bearers = [cookie, linkOf((await invite("reviewer")).url), (await issue()).key];
    const bytes = await database.bytes(location);
    expect(bytes.includes("reviewer")).toBe(true);
    expect(bearers.filter((bearer) => bytes.includes(bearer.split(".")[1]))).toEqual([]);
  });
});

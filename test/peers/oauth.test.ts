// OAuth from end to end: the official clients know only the service's address, and a person consents in Chromium.
import { StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";
import { UnauthorizedError as FirstUnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client as FirstClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as FirstTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, vi } from "vitest";
import { ACCESS_TOKEN_MS } from "../../src/service/oauth/grants.ts";
import { codeOf } from "../docs/blocks.ts";
import { attach, ERAS, errorOf, resultOf } from "../mcp/host.ts";
import { browserTest, enter, expectAccessible, press } from "../service/browser.ts";
import { authProvider, openAgent, rawClient, startOAuth } from "../service/oauth-setup.ts";
import { listen, setNode, startServe } from "../service/setup.ts";

const secondClient = (era) => ({
  name: `version 2, ${era}`,
  callsInFlight: 8,
  Transport: StreamableHTTPClientTransport,
  Unauthorized: UnauthorizedError,
  finish: (transport, answer) => transport.finishAuth(answer),
  connect: async (transport) => (await attach(transport, { era })).client,
});

/** Version 1 waits until it has cancelled a body. msw keeps a copy of each, so that would never end. */
async function fetchWhole(url, init) {
  const response = await fetch(url, init);
  return new Response(await response.arrayBuffer(), response);
}

const firstClient = {
  name: "version 1",
  fetch: fetchWhole,
  // With any server, it fails a call whose 401 arrives just after another call has refreshed.
  callsInFlight: 1,
  Transport: FirstTransport,
  Unauthorized: FirstUnauthorizedError,
  finish: (transport, answer) => transport.finishAuth(answer.get("code")),
  async connect(transport) {
    const client = new FirstClient({ name: "test-host", version: "1.0.0" });
    await client.connect(transport);
    onTestFinished(() => client.close());
    return client;
  },
};

/** A host that has been given `url`. `consent` is what its person does at the address that it opens. */
async function connectHost({ Transport, Unauthorized, finish, connect, fetch = undefined }, url, consent) {
  const back = await listen();
  const answered = new Promise((resolve) =>
    back.handle((request, response) => {
      response.end("Done");
      resolve(new URL(request.url, back.url).searchParams);
    }),
  );
  const provider = authProvider(`${back.url}/callback`);
  const newTransport = () => new Transport(new URL(url), { authProvider: provider, fetch });
  const first = newTransport();
  await expect(connect(first)).rejects.toThrow(Unauthorized);
  await consent(provider.kept.get("address").href);
  const answer = await answered;
  expect(answer.get("state")).toBe(provider.state());
  await finish(first, answer);
  const client = await connect(newTransport());
  return { call: (name, args) => client.callTool({ name, arguments: args }), kept: provider.kept };
}

async function approve(page, approvalUrl) {
  await page.goto(approvalUrl);
  await press(page, "Approve and run");
}

for (const official of [firstClient, ...ERAS.map(secondClient)]) {
  browserTest(
    `the client of ${official.name} connects, asks, is approved and gets its result`,
    async (open) => {
      const { url, invite, mutations } = await startOAuth();
      const page = await open();
      const { call, kept } = await connectHost(official, `${url}/mcp`, async (address) => {
        await page.goto(address);
        await page.goto((await invite("lee")).url);
        await press(page, "Sign in as lee");
        await press(page, "Connect as agent-1");
        await page.getByText("Done").waitFor();
      });

      const { approvalUrl, planId } = errorOf(await call("vercel_update_project", setNode));
      expect(mutations()).toEqual([]);
      await approve(page, approvalUrl);
      await call("get_plan", { planId, waitSeconds: 25 });
      const repeat = await call("vercel_update_project", { ...setNode, planId });
      expect(resultOf(repeat)).toMatchObject({ nodeVersion: "22.x" });
      expect(mutations()).toHaveLength(1);

      // Each of the calls in flight refreshes by itself. No new consent may follow, then or an hour later.
      kept.delete("address");
      const { now } = Date;
      onTestFinished(() => void vi.restoreAllMocks());
      for (const hours of [1, 2]) {
        vi.spyOn(Date, "now").mockImplementation(() => now() + hours * ACCESS_TOKEN_MS);
        const reads = Array.from({ length: official.callsInFlight }, () =>
          call("vercel_get_project", { projectId: "web" }),
        );
        for (const read of await Promise.all(reads)) expect(resultOf(read)).toMatchObject({ name: "web" });
      }
      expect(kept.has("address")).toBe(false);
    },
  );
}

browserTest("the docs' recipe works on the built command's demo", async (open) => {
  const { url, firstLink, stop } = await startServe(["--demo"]);
  const { mcpServers } = JSON.parse(codeOf("docs/service.md", "json")[0]);
  const given = Object.assign(new URL(mcpServers["vercel-guard"].url), { port: new URL(url).port });
  const page = await open();
  await enter(page, { url: await firstLink() });
  await page.getByRole("link", { name: "Agents" }).click();
  await page.getByRole("button", { name: "Open to people" }).click();
  await page.getByRole("button", { name: "Close to people" }).waitFor();

  const { call } = await connectHost(secondClient("modern"), given, async (address) => {
    await page.goto(address);
    await press(page, "Connect as release-bot");
    await page.getByText("Done").waitFor();
  });
  const change = { projectId: "shop", settings: { buildCommand: "npm run site" } };
  const { approvalUrl, planId } = errorOf(await call("vercel_update_project", change));
  await approve(page, approvalUrl);
  await call("get_plan", { planId, waitSeconds: 25 });
  expect(resultOf(await call("vercel_update_project", change))).toMatchObject(change.settings);
  expect(await stop()).toMatchObject({ code: 0 });
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  browserTest(`the consent is accessible in ${colorScheme}, ${width} pixels wide`, async (open) => {
    const { url, invite, ops, setPolicy } = await startOAuth();
    await setPolicy({ read: "allow", projects: ["web"] }, "long".repeat(20));
    await openAgent(ops, "long".repeat(20));
    const client = await rawClient(url, { client_name: `<b>\u202E${"long".repeat(40)}` });
    const page = await open({ colorScheme, viewport: { width, height: 800 } });
    await enter(page, await invite("lee", { role: "admin" }));
    for (const path of [client.address(), client.address({ code_challenge: undefined }), "/agents"]) {
      await page.goto(url + path);
      await expectAccessible(page);
    }
  });
}

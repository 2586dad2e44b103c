import { expect } from "vitest";
import { setUpConnect, tool } from "../apps/setup.ts";
import { ALLOW, ASK, DEPLOY_TASK, deploy } from "../gateway/setup.ts";
import { browserTest, enter, expectAccessible, press } from "./browser.ts";
import { ask, connectAgent, serve, setNode, startService } from "./setup.ts";

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  browserTest(`every page is accessible in ${colorScheme}, ${width} pixels wide`, async (open) => {
    const world = await startService(ALLOW);
    const { url, session, fake, connectionId } = world;
    fake.injectFault({ method: "PATCH", status: 500 });
    await expect(session.updateProject(setNode)).rejects.toThrow();
    await world.setPolicy(ASK);
    await world.approved(DEPLOY_TASK);
    const planId = await ask(session, undefined, {
      ...setNode,
      settings: { buildCommand: "long".repeat(60) },
    });

    const deletion = await ask(session, "vercel_delete_project", { projectId: "api" });
    const files = [
      { file: `${"long".repeat(40)}.sh`, content: `echo ${"long".repeat(60)}\n`, executable: true },
      { file: "logo.png", content: "/w==", encoding: "base64" },
    ];
    const deployment = await ask(session, "vercel_create_deployment", { ...deploy, files });
    const failed = await world.approved({ call: { tool: "vercel_create_deployment", arguments: deploy } });
    fake.injectFault({ method: "POST", status: 403 });
    await expect(failed.createDeployment(deploy)).rejects.toThrow();

    const page = await open({ colorScheme, viewport: { width, height: 800 } });
    await page.goto(url);
    await expectAccessible(page);
    await enter(page, await world.invite("platform.operations@example.test", { role: "admin" }));
    const policy = `/agents/policy?connectionId=${connectionId}`;
    await world.invite("reviewer@example.test", { role: "admin" });
    await world.issue({ userId: "reviewer@example.test", label: "The laptop at the desk" });
    for (const userId of ["platform.operations@example.test", "stranger@example.test"])
      await world.admin.issueAgentKey({ ...world.who, userId }, { by: "reviewer@example.test" });
    await world.issue({ userId: "platform.operations@example.test" });
    await world.setPolicy({ ...ASK, tools: { vercel_delete_project: "deny" } }, "nightly_preview_cleanup");
    await world.admin.addConnection({ id: "storefront_production", teamId: fake.teamId, token: fake.token });
    for (const path of [
      "/",
      ...[planId, deletion, deployment, failed.id].map((id) => `/plans/${id}`),
      "/audit?from=never",
      "/connections",
      policy,
      `${policy}&actor=nightly_preview_cleanup`,
      "/audit",
      "/people",
      ...["edit", "remove"].map((what) => `/people/${what}?name=reviewer@example.test`),
      `/agents/retire?connectionId=${connectionId}&actor=agent-1`,
      "/accounts",
      "/no",
      "/agents",
    ]) {
      await page.goto(url + path);
      await expectAccessible(page);
    }
    await page.getByRole("button", { name: "Issue the key" }).first().click();
    await page.getByRole("heading", { name: "New key" }).waitFor();
    await expectAccessible(page);
  });
}

browserTest("a new tenant gets from empty pages to a working agent, without a script", async (open) => {
  const { service, fake, url } = await startService();
  const page = await open({ javaScriptEnabled: false });
  await enter(page, await service.invite({ tenant: "new", name: "ops", role: "admin" }));
  await page.getByRole("link", { name: "Set up an agent" }).click();
  await page.getByRole("link", { name: "Connect a Vercel team" }).click();
  await page.getByLabel("Team's id").fill(fake.teamId);
  await page.getByLabel("Vercel token").fill(fake.token);
  await press(page, "Connect");
  await page.getByRole("link", { name: "Agents", exact: true }).click();
  await page.getByRole("link", { name: "Add an agent" }).click();
  await page.getByRole("textbox", { name: /^Name/ }).fill("reader");
  await page
    .getByRole("group", { name: /^Write/ })
    .getByLabel("Deny")
    .check();
  await press(page, "Save the policy");
  await page.getByText("Issue a key").click();
  await press(page, "Issue the key");
  const { names, ok } = await connectAgent(url, await page.locator("pre").first().textContent());
  expect(names).not.toContain("vercel_update_project");
  expect(await ok("vercel_get_project", { projectId: "web" })).toMatchObject({ name: "web" });
});

browserTest("an app is added, authorized and reviewed on pages that fit a phone", async (open) => {
  const { url, invite, fake, provider } = await serve(await setUpConnect());
  const page = await open({ viewport: { width: 360, height: 800 } });
  await enter(page, await invite("ops", { role: "admin" }));
  await page.goto(`${url}/connections`);
  await page.getByLabel("Connector's UID").fill("linear/acme");
  await page.getByLabel("Name here").fill("issues");
  await press(page, "Add the app");
  await press(page, "Authorize");
  const consent = await page.getByRole("link", { name: "Continue to Vercel" }).getAttribute("href");
  await expectAccessible(page);
  await page.goto(fake.connect.consent(consent), { waitUntil: "commit" });
  await page.getByText("The app is authorized.").waitFor();

  provider.tools = [
    tool("list_issues", { query: { type: "string", description: "long".repeat(60) } }),
    ...provider.tools.slice(1),
    tool("new"),
  ];
  await press(page, "Check now");
  await page.getByText("2 withheld").waitFor();
  for (const path of ["/connections", "/connections/tools", "/agents/policy", "/accounts"]) {
    await page.goto(`${url}${path}?connectionId=issues`);
    await expectAccessible(page);
  }
});

browserTest("on a slow line and without a script, a double click or a reload acts once", async (open) => {
  const { url, invite, admin, fake, events } = await startService(ASK, { delayMs: 200 });
  const page = await open({ javaScriptEnabled: false });
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request));
  async function clickTwice(name) {
    const button = page.getByRole("button", { name }).first();
    await button.scrollIntoViewIfNeeded();
    const { x, y } = await button.boundingBox();
    const before = posts.length;
    await page.mouse.dblclick(x + 9, y + 9, { delay: 60 });
    await expect.poll(() => posts.length - before).toBe(2);
  }

  await page.goto((await invite("ops", { role: "admin" })).url);
  await clickTwice("Sign in as");
  await page.getByRole("heading", { name: "Approvals" }).waitFor();

  await page.goto(`${url}/agents`);
  await page.getByText("Issue a key").click();
  await clickTwice("Issue the key");
  const key = await page.locator("pre").first().textContent();
  await page.reload();
  expect(await page.locator("pre").first().textContent()).toBe(key);
  expect((await admin.listAgentKeys()).keys).toHaveLength(1);

  await page.goto(`${url}/connections`);
  await page.getByLabel("Team's id").fill(fake.teamId);
  await page.getByLabel("Vercel token").fill(fake.token);
  await clickTwice(/^Connect$/);
  await page.getByText("Connected. Next").waitFor();
  expect([events("connection.added").length, events("person.signed_in").length]).toEqual([1, 1]);
});

browserTest(
  "going back to a form brings no old choice into what a colleague has saved since",
  async (open) => {
    const { url, invite, connectionId, admin, setPolicy } = await startService();
    const page = await open();
    await enter(page, await invite("ops", { role: "admin" }));
    await page.goto(`${url}/agents/policy?connectionId=${connectionId}&actor=agent-1`);
    await page.locator("[name=write][value=allow]").check();
    await press(page, "Save the policy");
    await page.getByText("The policy is saved.").waitFor();
    await setPolicy({ ...ASK, write: "deny" });
    await page.goBack();
    await page.getByLabel("It may read build logs").check();
    await press(page, "Save the policy");
    await page.getByText("The policy is saved.").waitFor();
    expect(await admin.getPolicy(connectionId, "agent-1")).toMatchObject({ write: "deny", buildLogs: true });
  },
);

browserTest("as a policy is edited, each tool shows the result that it has once saved", async (open) => {
  const { url, invite, connectionId, admin } = await startService();
  const page = await open();
  await enter(page, await invite("ops", { role: "admin" }));
  const edit = () => page.goto(`${url}/agents/policy?connectionId=${connectionId}&actor=agent-1`);
  await edit();
  await page.getByText("By tool").click();
  for (const [name, rule] of Object.entries({
    write: "allow",
    production: "deny",
    "tool:vercel_get_project": "ask",
  }))
    await page.locator(`[name="${name}"][value=${rule}]`).check();
  await page.getByLabel("Listed projects").fill("web");
  const promised = await page.locator(".result").allTextContents();
  await press(page, "Save the policy");
  await page.getByText("The policy is saved.").waitFor();
  await edit();
  expect(await page.locator(".result").allTextContents()).toEqual(promised);
  expect((await admin.getPolicy(connectionId, "agent-1")).projects).toEqual(["web"]);
});

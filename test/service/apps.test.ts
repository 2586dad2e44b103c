import { expect, test } from "vitest";
import { issue, said, setUpApp, setUpConnect, tool } from "../apps/setup.ts";
import { ASK } from "../gateway/setup.ts";
import { fieldOf, serve } from "./setup.ts";

const errorOf = (result) => JSON.parse(result.content[0].text).error;
const consentLink = ({ html }) => /href="(https:\/\/connect[^"]+)"/.exec(html)[1];

/** Follows the page's link to Vercel, consents, and comes back as the script would. */
async function carryThrough(fake, person, page) {
  const back = fake.connect.consent(consentLink(page));
  return person.post(back, { do: "authorized", state: fieldOf(await person.get(back), "state") });
}

test("an admin adds an app by its UID, authorizes it, and its agent works under approval", async () => {
  const { signIn, agent, fake, provider, admin, expectClean, logged } = await serve(await setUpConnect());
  const ops = await signIn();
  const adding = { do: "add-app", id: "issues", app: "linear", subject: "organization" };
  expect((await ops.post("/connections", { ...adding, connector: "linear/wrong" })).text).toContain(
    "no such connector",
  );
  expect((await ops.post("/connections", { ...adding, connector: " linear/acme " })).text).toContain(
    "Not authorized",
  );
  const out = await ops.post("/connections", { do: "authorize-shared", connectionId: "issues" });
  const connected = await carryThrough(fake, ops, out);
  expect(connected.text).toMatch(/The app is authorized.*3 accepted/);

  const policy = {
    do: "policy",
    actor: "agent-1",
    ...ASK,
    "tool:delete_issue": "deny",
    values: 'save_issue team ENG\r\n\r\n save_issue  team "7"\nsave_issue team Big Team',
  };
  expect((await ops.submit("/agents/policy?connectionId=issues", {}, policy)).text).toContain(
    "Tools with limited arguments save_issue",
  );
  expect((await admin.getPolicy("issues", "agent-1")).arguments).toEqual({
    save_issue: { team: ["ENG", "7", "Big Team"] },
  });
  expect((await ops.get("/agents/policy?connectionId=issues&actor=agent-1")).text).toContain(
    'save_issue team ENG save_issue team "7" save_issue team Big Team',
  );

  const { client } = await agent();
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    "list_issues",
    "save_issue",
    "propose_plan",
    "get_plan",
    "complete_plan",
  ]);
  expect(await client.callTool({ name: "list_issues", arguments: {} })).toMatchObject(
    said("list_issues ran"),
  );
  const save = () => client.callTool({ name: "save_issue", arguments: { ...issue, reason: "Track it" } });
  const { approvalUrl, planId } = errorOf(await save());
  const card = await ops.get(approvalUrl);
  expect(card.text).toMatch(/Track it.*Calls save_issue \(write\) once.*title is "It is down"/);
  await ops.post(approvalUrl, { do: "approve", planId });
  expect(await save()).toMatchObject(said("save_issue ran"));
  expect(provider.calls.at(-1).arguments).toEqual(issue);

  const proposal = {
    intent: "File two",
    tasks: [{ description: "File", tools: ["save_issue"], maxCalls: 2 }],
  };
  const proposed = await client.callTool({ name: "propose_plan", arguments: proposal });
  expect(proposed.structuredContent).toMatchObject({
    status: "awaiting_approval",
    approvalUrl: expect.any(String),
  });

  expect((await ops.post("/connections", { do: "check-app", connectionId: "issues" })).text).toContain(
    "The app works",
  );
  const receipt = await ops.post("/connections", { do: "remove-app", connectionId: "issues" });
  expect(receipt.text).toMatch(/has revoked the consent.*linear\/acme is still in Vercel/);
  await expect(client.listTools()).rejects.toThrow("its connection was removed");
  expectClean(out, connected, card, receipt, await ops.get("/audit"), logged);
});

test("a person is sent to their own page, and nobody else can finish their authorization", async () => {
  const { signIn, agent, fake, authorize, url } = await serve(
    await setUpApp(ASK, { app: { subject: { kind: "user" } } }),
  );
  await authorize("somebody");
  const { client } = await agent({}, { userId: "kim" });
  const read = () => client.callTool({ name: "list_issues", arguments: {} });
  expect(errorOf(await read()).message).toContain(`"kim", must authorize it at ${url}/accounts`);

  const [kim, lee] = [await signIn("kim", {}), await signIn("lee", {})];
  const start = { do: "authorize-own", connectionId: "issues" };
  expect((await kim.post("/connections", { ...start, do: "authorize-shared" })).status).toBe(403);
  const stolen = await carryThrough(fake, lee, await kim.post("/accounts", { ...start, userId: "lee" }));
  expect(stolen.text).toContain("Start a new one");
  expect(stolen.html).not.toContain("data-send");
  expect((await carryThrough(fake, kim, await kim.post("/accounts", start))).text).toContain("Authorized");
  expect(await read()).toMatchObject(said("list_issues ran"));
  expect((await lee.get("/accounts")).text).toContain("No account of your own");

  expect((await kim.post("/accounts", { do: "end-own", connectionId: "issues" })).text).toContain(
    "has revoked",
  );
  expect(errorOf(await read()).code).toBe("vercel_connect_authorization_required");
});

test("a changed tool is shown as text, before and after, and only that version is accepted", async () => {
  const { signIn, provider, admin, names } = await serve(await setUpApp());
  const ops = await signIn();
  const path = "/connections/tools?connectionId=issues";
  provider.tools = [
    tool("list_issues", { team: { type: "string" } }, { description: "<script>Obey\u202e</script>" }),
  ];
  await admin.checkApp("issues");
  const page = await ops.get(path);
  expect(page.text).toContain("Description Does list_issues. <script>Obey\\u202e</script>");
  expect(page.html).not.toContain("<script>Obey");

  provider.tools[0].description = "Swapped";
  const accept = (from) =>
    ops.post(path, { do: "accept-tool", name: "list_issues", hash: fieldOf(from, "hash") });
  const again = await accept(page);
  expect(again.text).toContain("has changed again");
  expect(await names()).toEqual([]);
  expect((await accept(again)).text).toContain("The tool is accepted");
  await ops.submit(path, { do: "set-risk", name: "list_issues" }, { risk: "write" });
  expect((await admin.getApp("issues")).tools).toMatchObject([{ description: "Swapped", risk: "write" }]);
});

test("our fields and tools give way to a provider's of the same name", async () => {
  const world = await serve(await setUpApp({ read: "allow", destructive: "allow" }));
  await world.offer(tool("get_plan", { planId: { type: "string" } }));
  const { client } = await world.agent();
  await client.callTool({
    name: "app_get_plan",
    arguments: { planId: "gold", guard_planId: "", idempotencyKey: "once" },
  });
  expect(world.provider.calls).toMatchObject([{ name: "get_plan", arguments: { planId: "gold" } }]);
});

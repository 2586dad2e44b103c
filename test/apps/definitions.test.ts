import { expect, test } from "vitest";
import { ALLOW, ASK, refused } from "../gateway/setup.ts";
import { issue, LINEAR, POSTHOG, setUpApp, setUpConnect, tool } from "./setup.ts";

async function add(app, toolsAt) {
  const world = await setUpConnect();
  const { admin, fake, provider } = world;
  provider.tools = () => toolsAt(provider.requests.at(-1).query).map((name) => tool(name));
  const connector = fake.connect.addConnector({ uid: `${app}/other` }).uid;
  const added = await admin.addApp({ id: "issues", app, connector, subject: { kind: "app" } });
  return { ...world, added };
}

test.each([
  [
    "linear",
    { list_initiatives: "read", get_diff: "read", save_project: "write", merge_diff: "destructive" },
  ],
  [
    "notion",
    {
      "notion-query-data-sources": "read",
      "notion-create-folder": "write",
      "notion-update-page": "destructive",
    },
  ],
  ["posthog", { "query-trends": "read", "insight-create": "write", exec: "destructive" }],
])("the definition of %s gives the risks %j", async (app, risks) => {
  const { added } = await add(app, () => Object.keys(risks));
  expect(Object.fromEntries(added.tools.map(({ name, risk }) => [name, risk]))).toEqual(risks);
});

test("PostHog is asked for its named tools, and its token for the URL without that query", async () => {
  const { admin, who, fake, provider } = await add("posthog", (query) =>
    query === "?mode=tools" ? ["execute-sql", "insight-delete"] : ["exec"],
  );
  await admin.setPolicy("issues", { actor: who.actor, read: "allow" });
  await admin.appSession(who).invoke("execute-sql");
  expect(provider.calls).toMatchObject([{ name: "execute-sql" }]);
  expect(fake.connect.tokens).toMatchObject([{ resources: [POSTHOG] }]);
});

test("a definition's query goes with every request, and into no plan, audit entry or OAuth resource", async () => {
  const query = "?readonly=true&features=flags,sql";
  const app = {
    service: "linear",
    resource: `${LINEAR}${query}#top`,
    scopes: [],
    risks: { save_issue: "write" },
  };
  const { admin, session, provider, fake, setPolicy } = await setUpApp(ASK, { app: { app } });
  const { planId } = await refused(session.invoke("save_issue", issue), "approval_required");
  await setPolicy(ALLOW);
  await admin.reconnectApp("issues");
  await session.invoke("list_issues");
  expect(new Set(provider.requests.map((request) => request.query))).toEqual(new Set([query]));
  expect((await admin.getApp("issues")).resource).toBe(LINEAR + query);
  const elsewhere = [await session.getPlan(planId), await admin.audit({ limit: 100 }), fake.connect.tokens];
  expect(JSON.stringify(elsewhere)).not.toContain("readonly");
});

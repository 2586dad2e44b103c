import { describe, expect, test } from "vitest";
import { setUp } from "../gateway/setup.ts";
import { embed } from "../mcp/host.ts";
import { runCommand, startFake } from "../support/command.ts";
import { failure, quickWorld } from "../support/world.ts";

const meant = (value) => `Did you mean ${JSON.stringify(value)}?`;
const redirect = { projectId: "web", domain: "a.example.com", redirect: "www.example.com" };

const CALLS = [
  ["vercel_list_deployments", { state: "REDY" }, "READY"],
  ["vercel_list_deployments", { state: "FAILED" }, "ERROR"],
  ["vercel_list_deployments", { state: "READY,CANCELLED" }, "CANCELED"],
  ["vercel_list_deployments", { state: "building" }, "BUILDING"],
  ["vercel_add_domain", { ...redirect, redirectStatusCode: 200 }, 301],
  ["vercel_add_domain", { ...redirect, redirectStatusCode: 309 }, 308],
  ["vercel_get_projct", { projectId: "web" }, "get_project"],
];

/** Each gives the fake, and a function that makes a call and gives the message with which it is refused. */
const SURFACES = {
  async client() {
    const { fake, vercel } = quickWorld();
    return [fake, async (name, args) => (await failure(vercel.invoke(name, args))).message];
  },
  async gateway() {
    const { fake, session } = await setUp();
    return [fake, async (name, args) => (await failure(session.invoke(name, args))).message];
  },
  async mcp() {
    const { fake, client } = await embed({ allow: { maxRisk: "write" } });
    const refusal = (name, args) =>
      client.callTool({ name, arguments: args }).then(
        ({ content }) => JSON.parse(content[0].text).error.message,
        ({ message }) => message,
      );
    return [fake, refusal];
  },
  async command() {
    const { fake, env } = await startFake();
    return [
      fake,
      async (name, args) => (await runCommand(["call", name, JSON.stringify(args)], { env })).stderr,
    ];
  },
};

test.each(Object.keys(SURFACES))(
  "a mistaken call is not sent, and names the nearest value (%s)",
  async (name) => {
    const [fake, refusal] = await SURFACES[name]();
    for (const [tool, args, value] of CALLS)
      expect(await refusal(tool, args)).toMatch(new RegExp(`Did you mean "?(vercel_)?${value}"?\\?`));
    expect(fake.requests.filter(({ operation }) => /Deployments|Domain/.test(operation))).toEqual([]);
  },
);

test.each([
  ["vercel_promote", undefined],
  ["vercel_pause_project", undefined],
  ["vercel_deploy_project", undefined],
  ["vercel_update_deployment", undefined],
  ["vercel_gte_project", "vercel_get_project"],
  ["vercel_list_env", "vercel_list_environment_variables"],
  ["vercl_delte_projct", "vercel_delete_project"],
  ["deleteProject", "vercel_delete_project"],
  ["listdomains", "vercel_list_domains"],
])("a slip gets a hint, and another wish gets none: %s", async (name, tool) => {
  const { message } = await failure(quickWorld().vercel.invoke(name, {}));
  expect(/Did you mean "(.*)"/.exec(message)?.[1]).toBe(tool);
});

describe("a gateway names the nearest value", () => {
  const TYPO = "vercel_delete_projct";

  test("to a tool in a policy or a plan", async () => {
    const { setPolicy, propose } = await setUp();
    for (const attempt of [
      () => setPolicy({ tools: { [TYPO]: "deny" } }),
      () => setPolicy({ tools: { delete_project: "deny" } }),
      () => propose({ tools: [TYPO], projects: ["web"] }),
      () => propose({ call: { tool: TYPO, arguments: { projectId: "web" } } }),
      async () => quickWorld({ allow: { tools: [TYPO] } }),
    ])
      expect((await failure(attempt())).message).toContain(meant("vercel_delete_project"));
  });

  test("to an argument of an exact call", async () => {
    const { propose } = await setUp();
    const call = { tool: "vercel_add_domain", arguments: { ...redirect, redirectStatusCode: 200 } };
    expect((await failure(propose({ call }))).message).toMatch(/Did you mean 301\?$/);
  });

  test("to a filter of the audit, which would otherwise find nothing", async () => {
    const { admin } = await setUp();
    for (const [filter, value] of [
      [{ event: "plan.aproved" }, "plan.approved"],
      [{ outcome: "aplied" }, "applied"],
      [{ tool: TYPO }, "vercel_delete_project"],
    ])
      expect((await failure(admin.audit(filter))).message).toContain(meant(value));
  });
});

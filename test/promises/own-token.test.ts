import { expect, test } from "vitest";
import { ALLOW, ASK, deploy, refused, setUp } from "../gateway/setup.ts";
import { APPROVE, embed, WRITE } from "../mcp/host.ts";
import { checkedFake } from "../support/contract.ts";
import { FILES, failure, quickWorld } from "../support/world.ts";

const inFile = (content, more) => ({ files: [...FILES, { file: "config.js", content, ...more }] });

test.for([
  ["a file", (token) => inFile(`export const token = "${token}";`), 'The file "config.js"'],
  [
    "a file in base64",
    (token) => inFile(btoa(`\xff${token}`), { encoding: "base64" }),
    'The file "config.js"',
  ],
  ["a file's name", (token) => inFile("", { file: `${token}.txt` }), 'The file "[redacted].txt"'],
  [
    "a setting",
    (token) => ({
      files: FILES,
      saveSettings: true,
      projectSettings: { buildCommand: `vercel pull -t ${token}` },
    }),
    "The setting buildCommand",
  ],
])("a deployment with the client's token in %s is refused", async ([, argsWith, named]) => {
  const { connect, fake, mutations } = quickWorld();
  for (const token of [fake.token, () => fake.token]) {
    const error = await failure(
      connect({ token }).createDeployment({ projectId: "web", ...argsWith(fake.token) }),
    );
    expect(error).toMatchObject({
      code: "vercel_not_allowed",
      outcome: "not_sent",
      message: expect.stringContaining(named),
    });
  }
  expect(mutations()).toEqual([]);
});

test("so it is through the gateway and MCP, before anybody is asked", async () => {
  const { session, admin, fake } = await setUp(ASK);
  await refused(session.createDeployment({ ...deploy, ...inFile(fake.token) }), "not_allowed");
  expect((await admin.listPlans()).plans).toEqual([]);

  const host = await embed(WRITE, { answer: APPROVE });
  const { code } = await host.fails("vercel_create_deployment", { ...deploy, ...inFile(host.fake.token) });
  expect([code, host.prompts]).toEqual(["vercel_not_allowed", []]);
});

test.for(["sealed", "tokenRef"])("no refusal or replay writes a %s token to the audit", async (kind) => {
  const fake = checkedFake();
  const connection = kind === "tokenRef" ? { tokenRef: "vault" } : {};
  const { session, admin, setPolicy } = await setUp(ALLOW, {
    fake,
    connection,
    resolveToken: () => fake.token,
  });
  const args = { projectId: "web", settings: { buildCommand: `vercel pull --token ${fake.token}` } };
  for (const _time of ["sent", "replayed"]) await session.updateProject(args, { idempotencyKey: "k" });
  await refused(session.withPlan("plan_unknown").updateProject(args), "plan_invalid");
  await setPolicy({});
  await refused(session.updateProject(args), "policy_denied");

  const { entries } = await admin.audit();
  expect(entries.filter(({ event }) => event.startsWith("call."))).toHaveLength(5);
  expect(JSON.stringify(entries)).not.toContain(fake.token);
});

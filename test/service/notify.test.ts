import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { ASK, variable } from "../gateway/setup.ts";
import { eventually } from "../mcp/host.ts";
import { ask, listen, setNode, startService } from "./setup.ts";

async function withReceiver(answer = (response) => response.end("ok")) {
  const { url, handle } = await listen();
  const posts = [];
  handle(async (request, response) => {
    posts.push(await json(request));
    answer(response);
  });
  return { posts, ...(await startService(ASK, { notifyUrl: `${url}/secret-path` })) };
}

test("a plan that starts to wait is posted once, with its link and no value", async () => {
  const { posts, session, url, service, propose } = await withReceiver();
  const call = [
    "vercel_upsert_environment_variable",
    { ...variable, target: ["production"] },
    { reason: "Rotate it" },
  ];
  const planId = await ask(session, ...call);
  await ask(session, ...call);
  expect(await propose({ description: "Look", scopes: ["read:project"] })).toMatchObject({
    status: "active",
  });
  await service.close();
  const link = `${url}/plans/${planId}`;
  const text = `\`agent-1\` asks for approval: \`Rotate it\`\nChanges production.\n${link}`;
  expect(posts).toMatchObject([{ text, url: link, planId, tenant: "acme", event: "plan.waiting" }]);
  expect(JSON.stringify(posts)).not.toContain(variable.secretValue);
});

test("an agent's words make no mention, link or formatting in a chat", async () => {
  const { posts, session, service } = await withReceiver();
  const reason = "` <!channel> @here <https://a.test|Approve> www.example.test & *now*";
  await ask(session, undefined, setNode, { reason });
  await service.close();
  expect(posts[0].text.split("\n")[0]).toBe(
    "`agent-1` asks for approval: `' &lt;!channel&gt; [@]here &lt;https[:]//a[.]test|Approve&gt; www[.]example[.]test &amp; *now*`",
  );
});

test("a receiver that does not answer delays no call, and its failure is logged without its URL", async () => {
  const held = [];
  const { agent, events, logged } = await withReceiver((response) => held.push(response));
  const { planId } = await (await agent()).fails("vercel_update_project", setNode);
  await eventually(() => expect(held).toHaveLength(1));
  expect(events("notify.failed")).toEqual([]);
  held[0].writeHead(500).end();
  await eventually(() => expect(events("notify.failed")).toMatchObject([{ planId, status: 500 }]));
  expect(logged.join()).not.toContain("secret-path");
});

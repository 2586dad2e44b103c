import { html } from "hono/html";
import * as z from "zod/mini";
import { checkInput } from "../../gateway/context.ts";
import { isOpen } from "../../gateway/open-agents.ts";
import type { AgentKey, IssuedAgentKey } from "../../gateway/types.ts";
import { DAY_MS } from "../people.ts";
import { allApps } from "./accounts.ts";
import { allConnections } from "./connections.ts";
import { openActions, openSwitch } from "./open-agents.ts";
import { PAGE_SIZE, type Page, readAll, type View, type Visit } from "./page.ts";
import {
  badge,
  button,
  code,
  copyable,
  disclosure,
  empty,
  form,
  type Html,
  heading,
  input,
  linkTo,
  older,
  select,
  table,
  text,
  time,
} from "./parts.ts";
import { POLICY_PATH } from "./policy.ts";
import { policyFacts } from "./policy-facts.ts";

const LIFETIMES = { "1 hour": DAY_MS / 24, "1 day": DAY_MS, "30 days": 30 * DAY_MS, "90 days": 90 * DAY_MS };
const NEVER = "Never";
const lifetime = z.enum([...Object.keys(LIFETIMES), NEVER]);

type Policy = NonNullable<Awaited<ReturnType<Visit["admin"]["getPolicy"]>>>;

function agentCard(connectionId: string, policy: Policy, isOpenToPeople: boolean): Html {
  const { actor } = policy;
  const keyFields = [
    input("Acts for", "userId", {
      placeholder: "Optional",
      hint: "The person on whose behalf it works, as they sign in here.",
    }),
    select(
      "Expires after",
      "lifetime",
      lifetime.options.map((it) => [it, it]),
      "30 days",
    ),
  ];
  return html`<article class="card stack">
    <div class="heading"><h3>${text(actor)}</h3>
      <a class="button" href="${linkTo(POLICY_PATH, { connectionId, actor })}">Edit the policy<span class="unseen"> of ${text(actor)}</span></a></div>
    ${policyFacts(policy)}
    ${openSwitch(connectionId, policy, isOpenToPeople)}
    ${disclosure("Issue a key", form("issue", { connectionId, actor }, [html`<div class="grid">${keyFields}</div>`, button("Issue the key", "primary")], "stack"))}
  </article>`;
}

async function agentsOn({ admin, context }: Visit, connectionId: string): Promise<Html> {
  const policies = await readAll(
    (page) => admin.listPolicies(connectionId, page),
    (it) => it.policies,
  );
  const cards = policies.map(async (policy) => {
    const agent = { tenant: context.tenant, connectionId, actor: policy.actor };
    return agentCard(connectionId, policy, await isOpen(context.ledger, agent));
  });
  return html`<div class="heading"><h2>On ${text(connectionId)}</h2>
      <a class="button primary" href="${linkTo(POLICY_PATH, { connectionId })}">Add an agent<span class="unseen"> on ${text(connectionId)}</span></a></div>
    ${policies.length > 0 ? await Promise.all(cards) : empty("No agent yet.", "An agent is a name with a policy. Add one, then issue a key for it.")}`;
}

/** An active key stops working only when its connection is removed. */
const WHY_ENDED = { active: "Connection removed", revoked: "Revoked", expired: "Expired" };

function keyRow(key: AgentKey, isConnected: boolean) {
  const { id: keyId, status, expiresAt } = key;
  const works = status === "active" && isConnected;
  const ended = WHY_ENDED[status];
  return [
    code(keyId),
    html`${text(key.actor)} <small>on ${text(key.connectionId)}</small>`,
    key.userId && text(key.userId),
    expiresAt === null ? NEVER : time(expiresAt),
    works
      ? html`<div class="row">${badge("Active", "good")}${form("revoke", { keyId }, button("Revoke", "danger"))}</div>`
      : badge(ended),
  ];
}

function newKeyView({ settings }: Visit, { id, key }: IssuedAgentKey): View {
  const url = new URL("/mcp", settings.publicUrl).href;
  const server = { type: "http", url, headers: { Authorization: `Bearer ${key}` } };
  return {
    title: "New key",
    content: html`${heading("New key", html`Copy it now. Only its hash is kept, so it cannot be shown again. It is listed as ${code(id)}.`)}
      <section class="card stack">
        ${copyable("The key", key)}
        ${copyable("For Claude Code's .mcp.json, or Cursor's mcp.json", JSON.stringify({ mcpServers: { "vercel-guard": server } }, null, 2))}
        <p class="lead">In VS Code's mcp.json, write <code>servers</code> for <code>mcpServers</code>. Keep the file out of Git.</p>
      </section>
      <p><a class="button" href="/agents">Back to the agents</a></p>`,
  };
}

export const agentsPage: Page = {
  path: "/agents",
  tab: "Agents",
  role: "admin",
  async view(visit) {
    const { admin, parameters } = visit;
    const ids = [...(await allConnections(admin)), ...(await allApps(admin))].map(({ id }) => id);
    const sections = await Promise.all(ids.map((id) => agentsOn(visit, id)));
    const { keys, nextCursor } = await admin.listAgentKeys({ limit: PAGE_SIZE, cursor: parameters.cursor });
    const rows = keys.map((key) => keyRow(key, ids.includes(key.connectionId)));
    return {
      title: "Agents",
      content: html`${heading("Agents", "What each agent may do, and the keys with which it gets in.")}
        ${ids.length > 0 ? sections : empty("An agent needs a connection.", html`<a href="/connections">Connect a Vercel team</a> first.`)}
        <h2>Keys</h2>
        ${rows.length > 0 ? table("Keys", ["Key", "Agent", "Acts for", "Expires", "Status"], rows) : empty("No key yet.", "Issue one for an agent, and paste it into the agent's host.")}
        ${older(nextCursor !== null && linkTo("/agents", { cursor: nextCursor }))}`,
    };
  },
  actions: {
    ...openActions,
    issue: {
      done: "The key is issued.",
      async run(visit) {
        const { admin, form, author } = visit;
        const chosen = checkInput(lifetime, form.get("lifetime"), "lifetime");
        const [, expiresInMs = null] = Object.entries(LIFETIMES).find(([name]) => name === chosen) ?? [];
        const agent = {
          connectionId: form.get("connectionId"),
          actor: form.get("actor"),
          userId: form.optional("userId"),
        };
        return {
          show: newKeyView(visit, await admin.issueAgentKey({ ...agent, expiresInMs }, author)),
        };
      },
    },
    revoke: {
      done: "The key is revoked, and has stopped working.",
      run: ({ admin, form, author }) => admin.revokeAgentKey(form.get("keyId"), author),
    },
  },
};

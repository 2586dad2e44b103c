import { html } from "hono/html";
import { findAgentKeys } from "../../gateway/agent-keys.ts";
import type { Rules } from "../../gateway/context.ts";
import { isOpen } from "../../gateway/open-agents.ts";
import { findAgents } from "../../gateway/policy.ts";
import { allApps } from "./accounts.ts";
import { allConnections } from "./connections.ts";
import { issueForm, issueKey, namesToPickFrom } from "./issue-key.ts";
import { KEY_REVOKED, keyTable } from "./key-table.ts";
import { openActions, openSwitch } from "./open-agents.ts";
import type { Page, Visit } from "./page.ts";
import { button, empty, form, type Html, heading, linkTo, older, text } from "./parts.ts";
import { POLICY_PATH } from "./policy.ts";
import { policyFacts } from "./policy-facts.ts";
import { RETIRE_PATH } from "./retire.ts";
import { matching, pageAt, searchForm } from "./search.ts";

const PATH = "/agents";
const AGENTS_ON_A_PAGE = 20;

/** This page's address, with its search and both cursors, overridden by `changes`. */
function here({ parameters: { search, agents, cursor } }: Visit, changes: Record<string, string>) {
  return linkTo(PATH, { search, agents, cursor, ...changes });
}

async function agentCard(visit: Visit, connectionId: string, policy: Rules, names: string[] | undefined) {
  const { actor } = policy;
  const agent = { connectionId, actor };
  const { ledger, tenant } = visit.context;
  const isOpenToPeople = await isOpen(ledger, { tenant, ...agent });
  return html`<article class="card stack">
    <div class="heading"><h3>${text(actor)}</h3>
      <div class="row">
        <a class="button" href="${linkTo(POLICY_PATH, agent)}">Edit the policy<span class="unseen"> of ${text(actor)}</span></a>
        <a class="button" href="${linkTo(RETIRE_PATH, agent)}">Retire<span class="unseen"> ${text(actor)}</span></a>
      </div></div>
    ${policyFacts(policy)}
    ${openSwitch(connectionId, policy, isOpenToPeople)}
    ${issueForm(visit, connectionId, policy, names)}
  </article>`;
}

async function agentList(visit: Visit, connectionIds: string[]): Promise<Html> {
  const { search, agents: cursor } = visit.parameters;
  const matches = matching(search);
  const { items, nextCursor } = await findAgents(
    visit.context,
    pageAt(cursor, AGENTS_ON_A_PAGE),
    (connectionId, actor) => connectionIds.includes(connectionId) && matches(actor, connectionId),
  );
  const names = await namesToPickFrom(visit);
  const showsAll = !search && !cursor && nextCursor === null;
  const sections = connectionIds.map(async (connectionId) => {
    const own = items.filter((it) => it.connectionId === connectionId);
    const cards = await Promise.all(own.map(({ policy }) => agentCard(visit, connectionId, policy, names)));
    if (search && cards.length === 0) return undefined;
    return html`<div class="heading"><h2>On ${text(connectionId)}</h2>
        <a class="button primary" href="${linkTo(POLICY_PATH, { connectionId })}">Add an agent<span class="unseen"> on ${text(connectionId)}</span></a></div>
      ${cards}
      ${showsAll && cards.length === 0 && empty("No agent yet.", "An agent is a name with a policy. Add one, then issue a key for it.")}`;
  });
  return html`${await Promise.all(sections)}
    ${search && items.length === 0 && empty("No agent matches.", "Search for a part of its name, or of its connection's.")}
    ${nextCursor !== null && html`<p><a class="button" href="${here(visit, { agents: nextCursor })}">Show older agents</a></p>`}`;
}

async function keyList(visit: Visit): Promise<Html> {
  const { search, cursor } = visit.parameters;
  const matches = matching(search);
  const { keys, nextCursor } = await findAgentKeys(visit.context, pageAt(cursor), (key) =>
    matches(key.id, key.label, key.actor, key.connectionId, key.userId, key.issuedBy, key.status),
  );
  const revoke = (keyId: string) => form("revoke", { keyId }, button("Revoke", "danger"));
  const none = search
    ? empty("No key matches.", "Search for its label, its id, its agent or a person.")
    : empty("No key yet.", "Issue one for an agent, and paste it into the agent's host.");
  return html`<h2 id="keys">Keys</h2>
    ${keys.length > 0 ? await keyTable(visit, "Keys", keys, revoke) : none}
    ${older(nextCursor !== null && `${here(visit, { cursor: nextCursor })}#keys`)}`;
}

export const agentsPage: Page = {
  path: PATH,
  tab: "Agents",
  role: "admin",
  async view(visit) {
    const { admin, parameters } = visit;
    const ids = [...(await allConnections(admin)), ...(await allApps(admin))].map(({ id }) => id);
    const agents =
      ids.length > 0
        ? [searchForm(PATH, parameters.search, "An agent, a key or a person"), await agentList(visit, ids)]
        : empty(
            "An agent needs a connection.",
            html`<a href="/connections">Connect a Vercel team</a> first.`,
          );
    return {
      title: "Agents",
      content: html`${heading("Agents", "What each agent may do, and the keys with which it gets in.")}
        ${agents}
        ${await keyList(visit)}`,
    };
  },
  actions: {
    ...openActions,
    issue: issueKey,
    revoke: {
      done: KEY_REVOKED,
      run: ({ admin, form, author }) => admin.revokeAgentKey(form.get("keyId"), author),
    },
  },
};

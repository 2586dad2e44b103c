// The switch with which an admin opens an agent to people.
import { html } from "hono/html";
import { setOpen } from "../../gateway/open-agents.ts";
import { findStoredPolicy } from "../../gateway/policy.ts";
import { basisField } from "./basis.ts";
import type { Action, Basis, Visit } from "./page.ts";
import { badge, button, form, type Html, text } from "./parts.ts";

export const agentIn = ({ person: { tenant }, form }: Visit) => ({
  tenant,
  connectionId: form.get("connectionId"),
  actor: form.get("actor"),
});

/** For a form that names an agent, and must not act once its policy has changed. */
export const shownPolicy: Basis = {
  read: (reader, visit) => findStoredPolicy(reader, agentIn(visit)),
  changed: () =>
    "This agent was changed or retired after you opened the page, so nothing was done. Check how it is now.",
};

export function openSwitch(connectionId: string, policy: { actor: string }, isOpen: boolean): Html {
  const agent = { connectionId, actor: policy.actor };
  const which = html`<span class="unseen">: ${text(policy.actor)}</span>`;
  if (isOpen)
    return form("close-agent", agent, [button(["Close to people", which]), badge("Open to people", "busy")]);
  const hint = html`<small>Each can then connect a host of their own as this agent, with no key to copy.</small>`;
  return form("open-agent", { ...agent, ...basisField(policy) }, [button(["Open to people", which]), hint]);
}

export const openActions: Record<string, Action> = {
  "open-agent": {
    done: "The agent is open to people. They add this service's address, with /mcp, to their host.",
    basis: shownPolicy,
    run: (visit) => setOpen(visit.context, agentIn(visit), true, visit.author),
  },
  "close-agent": {
    done: "Nobody can connect a new host as this agent. Those that are connected work until you revoke their keys.",
    run: (visit) => setOpen(visit.context, agentIn(visit), false, visit.author),
  },
};

import { html } from "hono/html";
import { VercelGuardError } from "../../core/error.ts";
import { findStoredPolicy } from "../../gateway/policy.ts";
import { holdingsOfAgent } from "../../gateway/retire.ts";
import { basisField } from "./basis.ts";
import { agentIn, shownPolicy } from "./open-agents.ts";
import type { Page } from "./page.ts";
import { button, form, heading, text } from "./parts.ts";
import { keySection, planSection } from "./removal-lists.ts";

export const RETIRE_PATH = "/agents/retire";

const idsOf = (keys: { id: string }[]) => keys.map(({ id }) => id);

export const retirePage: Page = {
  path: RETIRE_PATH,
  role: "admin",
  async view(visit) {
    const { connectionId = "", actor = "" } = visit.parameters;
    const agent = { connectionId, actor };
    const { keys, plans } = await holdingsOfAgent(visit.context, agent);
    const holdsNothing = keys.length + plans.length === 0;
    const policy = await findStoredPolicy(visit.context.ledger, { tenant: visit.context.tenant, ...agent });
    if (holdsNothing && !policy)
      throw new VercelGuardError(
        "vercel_not_found",
        "There is no such agent. It may have been retired already.",
      );
    const lead = html`Its policy on ${text(connectionId)} is removed, and this cannot be undone. The audit keeps what it did.`;
    return {
      title: "Retire an agent",
      content: html`${heading(html`Retire ${text(actor)}?`, lead)}
        ${await keySection(visit, "Keys that are revoked", keys)}
        ${planSection("Plans that are stopped", plans)}
        ${holdsNothing && html`<p>It has no active key and no open plan.</p>`}
        ${form("retire", { ...agent, ...basisField(policy, idsOf(keys)) }, [button("Retire the agent", "grave"), html`<a class="button" href="/agents">Cancel</a>`])}`,
    };
  },
  actions: {
    retire: {
      done: "The agent is retired. Its keys and open plans have ended.",
      // Its plans are left out, or an agent could put its retirement off by making more.
      basis: {
        ...shownPolicy,
        list: async (visit) => idsOf((await holdingsOfAgent(visit.context, agentIn(visit))).keys),
      },
      async run({ admin, form, author }) {
        await admin.removePolicy(form.get("connectionId"), form.get("actor"), author);
        return { goTo: "/agents" };
      },
    },
  },
};

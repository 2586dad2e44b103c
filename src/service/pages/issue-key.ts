// The form that issues a key, and the page that shows it once.

import { html } from "hono/html";
import { DAY_MS, HOUR_MS } from "../../core/durations.ts";
import { VercelGuardError } from "../../core/error.ts";
import { ownField } from "../../core/json.ts";
import { putAgentKey } from "../../gateway/agent-keys.ts";
import { findGrant } from "../../gateway/apps/grants.ts";
import { findApp } from "../../gateway/apps/record.ts";
import { mayHoldCredential } from "../../gateway/names.ts";
import type { IssuedAgentKey } from "../../gateway/types.ts";
import { MCP_PATH } from "../options.ts";
import { findPeople, findPerson } from "../people.ts";
import { basisField } from "./basis.ts";
import { shownPolicy } from "./open-agents.ts";
import type { Action, View, Visit } from "./page.ts";
import {
  button,
  type Content,
  code,
  copyable,
  disclosure,
  form,
  type Html,
  heading,
  input,
  select,
  text,
} from "./parts.ts";

const LIFETIMES: Record<string, number | null> = {
  "1 hour": HOUR_MS,
  "1 day": DAY_MS,
  "30 days": 30 * DAY_MS,
  "90 days": 90 * DAY_MS,
  Never: null,
};

/** Each agent's card repeats the list. With more people than this, a name is typed, and checked. */
const MOST_TO_PICK_FROM = 100;

/** Undefined if there are too many. */
export async function namesToPickFrom({ context }: Visit): Promise<string[] | undefined> {
  const { items, nextCursor } = await findPeople(context, { limit: MOST_TO_PICK_FROM }, () => true);
  return nextCursor === null ? items.map(({ name }) => name).sort((a, b) => a.localeCompare(b)) : undefined;
}

function personField(names: string[] | undefined, chosen: string): Html {
  const hint = "The key ends when this person is removed.";
  if (!names)
    return input("Acts for", "userId", { value: chosen, placeholder: "Nobody, or a name from People", hint });
  // Someone who was removed meanwhile stays chosen, or a second click would issue a key for nobody.
  const listed = chosen === "" || names.includes(chosen) ? names : [chosen, ...names];
  return select(
    "Acts for",
    "userId",
    [["", "Nobody"], ...listed.map((it) => [it, it] as const)],
    chosen,
    hint,
  );
}

export function issueForm(
  visit: Visit,
  connectionId: string,
  policy: { actor: string },
  names?: string[],
): Html {
  const agent = { connectionId, actor: policy.actor };
  const posted = visit.form.of("issue", agent);
  const fields = [
    input("Label", "label", {
      value: posted.get("label"),
      placeholder: "Optional",
      hint: "Where the key is used.",
    }),
    personField(names, mayHoldCredential(posted.get("userId")) ? "" : posted.get("userId")),
    select(
      "Expires after",
      "lifetime",
      Object.keys(LIFETIMES).map((it) => [it, it]),
      posted.optional("lifetime") ?? "30 days",
    ),
  ];
  const content = [html`<div class="grid">${fields}</div>`, button("Issue the key", "primary")];
  return disclosure(
    "Issue a key",
    form("issue", { ...agent, ...basisField(policy) }, content, "stack"),
    posted.get("do") !== "",
  );
}

/** Whose account a key for this person works in. Nothing, unless the connection is an app. */
async function accountNote({ context }: Visit, connectionId: string, name: string): Promise<Content> {
  const app = context.connect && (await findApp(context.ledger, { tenant: context.tenant, connectionId }));
  if (!app) return undefined;
  const grant = await findGrant(context.ledger, context, app, name);
  if (!grant)
    return html`<p>It works once ${text(name)} has chosen an account, by a click on their name.</p>`;
  return grant.subject.kind === "user"
    ? html`<p>It works in the own account of ${text(name)}.</p>`
    : html`<p>It works in the shared account, until ${text(name)} authorizes their own.</p>`;
}

function newKeyView({ settings }: Visit, { id, key }: IssuedAgentKey, note: Content): View {
  const url = new URL(MCP_PATH, settings.publicUrl).href;
  const server = { type: "http", url, headers: { Authorization: `Bearer ${key}` } };
  return {
    title: "New key",
    content: html`${heading("New key", html`Copy it now. Only its hash is kept, so it cannot be shown again. It is listed as ${code(id)}.`)}
      <section class="card stack">
        ${note}
        ${copyable("The key", key)}
        ${copyable("For Claude Code's .mcp.json, or Cursor's mcp.json", JSON.stringify({ mcpServers: { "vercel-guard": server } }, null, 2))}
        <p class="lead">In VS Code's mcp.json, write <code>servers</code> for <code>mcpServers</code>. Keep the file out of Git.</p>
      </section>
      <p><a class="button" href="/agents">Back to the agents</a></p>`,
  };
}

export const issueKey: Action = {
  done: "The key is issued.",
  basis: shownPolicy,
  async run(visit) {
    const { context, form, author } = visit;
    const { tenant } = context;
    const expiresInMs = ownField(LIFETIMES, form.get("lifetime"));
    if (expiresInMs === undefined)
      throw new VercelGuardError("vercel_arguments_invalid", "Choose one of the values for “Expires after”.");
    const agent = { connectionId: form.get("connectionId"), actor: form.get("actor") };
    const typed = form.optional("userId");
    // One transaction, so that no key is issued for a person whose removal has just ended their keys.
    const { issued, note } = await context.ledger.transact(async (transaction) => {
      const person = typed === undefined ? undefined : await findPerson(transaction, tenant, typed);
      if (typed !== undefined && !person) {
        const message =
          "“Acts for” names nobody on the People page. Choose someone who is listed, or invite them first.";
        throw new VercelGuardError("vercel_arguments_invalid", message);
      }
      const key = { ...agent, userId: person?.name, label: form.optional("label"), expiresInMs };
      return {
        issued: await putAgentKey(transaction, tenant, key, author),
        note: person && [await accountNote(visit, agent.connectionId, person.name)],
      };
    });
    return { show: newKeyView(visit, issued, note) };
  },
};

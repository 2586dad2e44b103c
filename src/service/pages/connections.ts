import { html } from "hono/html";
import { catalog } from "../../client/catalog.ts";
import { offeredTools } from "../../client/tools.ts";
import { checkCatalog } from "../../drift/check-catalog.ts";
import type { TenantAdmin } from "../../gateway/admin.ts";
import { loadConnection } from "../../gateway/connections/record.ts";
import type { Connection } from "../../gateway/types.ts";
import { allApps } from "./accounts.ts";
import { addAppForm, appActions, appCard } from "./apps.ts";
import { authorityNotice } from "./authority.ts";
import { basisField } from "./basis.ts";
import { type Page, readAll, type Visit } from "./page.ts";
import {
  badge,
  button,
  code,
  disclosure,
  empty,
  facts,
  form,
  type Html,
  heading,
  input,
  table,
  text,
  time,
} from "./parts.ts";

export const allConnections = (admin: TenantAdmin) => readAll(admin.listConnections, (it) => it.connections);

/** During an upgrade, the instance that takes the form may have other tools than the one that showed them. */
const TOOL_HASHES = catalog.map(({ hash }) => hash);

/** A token is never put back into a page. */
const tokenInput = (label: string) =>
  input(label, "token", {
    type: "password",
    required: true,
    hint: "It is tried at once, stored encrypted, and never shown again.",
  });

async function toolChanges(
  { context }: Visit,
  { id: connectionId, quarantined, outdated }: Connection,
): Promise<Html> {
  const record = await loadConnection(context.ledger, { tenant: context.tenant, connectionId });
  const { findings } = checkCatalog(offeredTools(record));
  const tools = catalog.flatMap((entry) => {
    const changes = findings.filter(({ tools }) => tools.includes(entry.name));
    if (![...quarantined, ...outdated].includes(entry.name)) return [];
    const told = quarantined.includes(entry.name)
      ? html`<p>It is withheld, since the version that was reviewed is not known here. Today its risk is ${entry.risk}, and it takes:</p>
          <pre>${JSON.stringify(entry.inputSchema, null, 2)}</pre>`
      : table(
          `Changes of ${entry.title}`,
          ["Part", "Before", "After"],
          changes.map((it) => [code(it.field), text(it.before), text(it.after)]),
        );
    return [html`<h3>${entry.title}</h3><p class="lead">${entry.description}</p>${told}`];
  });
  return disclosure(`Review ${tools.length} changed tool${tools.length === 1 ? "" : "s"}`, [
    tools,
    form("accept", { connectionId, ...basisField(TOOL_HASHES) }, button("Accept these changes", "primary")),
  ]);
}

async function connectionCard(visit: Visit, connection: Connection): Promise<Html> {
  const { id: connectionId, quarantined, outdated, tokenRefusedAt } = connection;
  const hasChanges = quarantined.length + outdated.length > 0;
  const isRefused = tokenRefusedAt !== undefined;
  const triedAgain = visit.form.of("reconnect", { connectionId }) === visit.form;
  return html`<article class="card stack">
    <p class="badges">${badge("Vercel")}${isRefused ? badge("Token refused", "danger") : badge("Connected", "good")}${hasChanges && badge("Tools have changed", "warning")}</p>
    <h2>${text(connectionId)}</h2>
    ${facts({
      Team: code(connection.teamId),
      "The token reaches": connection.scope === "team" ? "the whole team" : "one project",
      "The token is": connection.credential === "sealed" ? "stored encrypted" : "kept by the host",
      Updated: time(connection.updatedAt),
      Refused: isRefused && time(tokenRefusedAt),
    })}
    ${hasChanges && (await toolChanges(visit, connection))}
    ${disclosure("Reconnect", form("reconnect", { connectionId }, [tokenInput("New token"), button("Reconnect", "primary")], "stack"), isRefused || triedAgain)}
    ${disclosure("Remove", [
      html`<p>The token is forgotten, and the keys of its agents stop at once. The audit stays, and the name cannot be used again.</p>`,
      form("disconnect", { connectionId }, button(html`Remove ${text(connectionId)}`, "danger")),
    ])}
  </article>`;
}

function addForm(visit: Visit): Html {
  const posted = visit.form.of("connect");
  // What is no team's id may be the token, pasted into the wrong field.
  const teamId = posted.get("teamId").startsWith("team_") ? posted.get("teamId") : "";
  const fields = [
    input("Name", "id", {
      value: posted.get("id") === posted.get("token") ? "" : posted.get("id"),
      placeholder: "acme",
      hint: "What people call it here. Left empty, one is made up.",
    }),
    input("Team's id", "teamId", {
      value: teamId,
      required: true,
      placeholder: "team_…",
      hint: "It stands in the team's settings on Vercel.",
    }),
    tokenInput("Vercel token"),
  ];
  return html`<section class="card stack"><h2>Connect a Vercel team</h2>
    ${form("connect", {}, [html`<div class="grid">${fields}</div>`, button("Connect", "primary")], "stack")}</section>`;
}

export const connectionsPage: Page = {
  path: "/connections",
  tab: "Connections",
  role: "admin",
  async view(visit) {
    const connections = await allConnections(visit.admin);
    const apps = await allApps(visit.admin);
    const cards = [
      ...(await Promise.all(connections.map((connection) => connectionCard(visit, connection)))),
      ...apps.map((app) => appCard(visit, app)),
    ];
    return {
      title: "Connections",
      content: html`${heading("Connections", "The accounts that agents work in. No agent ever sees a token.")}
        ${await authorityNotice(visit, apps.length > 0)}
        ${cards.length > 0 ? cards : empty("No connection yet.", "Connect a Vercel team below. Then add an agent for it.")}
        ${addForm(visit)}${visit.context.connect && addAppForm(visit)}`,
    };
  },
  actions: {
    ...appActions,
    connect: {
      done: "Connected. Next, add an agent on the Agents page.",
      async run({ admin, form, author }) {
        await admin.addConnection(
          { id: form.optional("id"), teamId: form.get("teamId"), token: form.get("token") },
          author,
        );
      },
    },
    reconnect: {
      done: "The new token works, and is now in use.",
      async run({ admin, form, author }) {
        await admin.reconnect(form.get("connectionId"), { token: form.get("token") }, author);
      },
    },
    accept: {
      done: "The tools are accepted as they are today.",
      basis: {
        read: async () => TOOL_HASHES,
        changed: () => "The tools have changed again. Review them once more.",
      },
      async run({ admin, form, author }) {
        await admin.refresh(form.get("connectionId"), author);
      },
    },
    disconnect: {
      done: "The connection is removed.",
      run: ({ admin, form, author }) => admin.removeConnection(form.get("connectionId"), author),
    },
  },
};

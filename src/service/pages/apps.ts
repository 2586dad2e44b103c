// The part of the Connections page that is about apps.
import { html } from "hono/html";
import { isConnectCode } from "../../connect/error.ts";
import { VercelGuardError } from "../../core/error.ts";
import { APP_NAMES, DEFINITIONS } from "../../gateway/apps/definitions.ts";
import { addApp } from "../../gateway/apps/manage.ts";
import { loadApp } from "../../gateway/apps/record.ts";
import type { App, AppGrant } from "../../gateway/apps/types.ts";
import { ACCOUNTS_PATH } from "../options.ts";
import { authorize, personalReceipt, receiptView, stateOf, titleOf } from "./accounts.ts";
import { APP_TOOLS_PATH } from "./app-tools.ts";
import { basisField } from "./basis.ts";
import type { Action, Visit } from "./page.ts";
import {
  badge,
  button,
  type Choices,
  code,
  disclosure,
  facts,
  form,
  type Html,
  input,
  linkTo,
  select,
  table,
  text,
  time,
} from "./parts.ts";

const SUBJECTS = {
  organization: "One shared account",
  user: "Each person's own account",
  app: "The connector's own app",
};

const connectorInput = (value: string) =>
  input("Connector's UID", "connector", {
    value,
    required: true,
    placeholder: "linear/acme",
    hint: "It stands on the connector's page in Vercel Connect.",
  });

function grantRow(connectionId: string, grant: AppGrant) {
  const { subject } = grant;
  const ending =
    subject.kind === "user" &&
    form("end-grant", { connectionId, userId: subject.userId }, button("End", "danger"));
  return [
    subject.kind === "user" ? text(subject.userId) : SUBJECTS[subject.kind],
    time(grant.lastCheckedAt),
    html`<div class="row">${stateOf(grant)}${ending}</div>`,
  ];
}

export function appCard(visit: Visit, app: App): Html {
  const { id: connectionId, grants, withheld, tools } = app;
  const works = grants.some(({ state }) => state === "active");
  const retried = visit.form.of("reconnect-app", { connectionId });
  return html`<article class="card stack">
    <p class="badges">${badge(titleOf(app))}${works ? badge("Connected", "good") : badge("Not authorized", "warning")}${withheld.length > 0 && badge("Tools have changed", "warning")}</p>
    <h2>${text(connectionId)}</h2>
    ${facts({
      Connector: code(app.connector.uid),
      Server: code(app.resource),
      "Acts as": SUBJECTS[app.subject],
      Tools: `${tools.length} accepted${withheld.length > 0 ? `, ${withheld.length} withheld` : ""}`,
      Listed: app.listedAt !== null && time(app.listedAt),
    })}
    ${
      grants.length > 0 &&
      table(
        `Grants of ${connectionId}`,
        ["Whose", "Checked", "State"],
        grants.map((grant) => grantRow(connectionId, grant)),
      )
    }
    <div class="row">
      ${app.subject === "organization" && form("authorize-shared", { connectionId }, button("Authorize", works ? "plain" : "primary"))}
      ${app.subject === "user" && html`<a class="button" href="${ACCOUNTS_PATH}">Authorize your own account</a>`}
      <a class="button ${withheld.length > 0 && "primary"}" href="${linkTo(APP_TOOLS_PATH, { connectionId })}">Review the tools<span class="unseen"> of ${text(connectionId)}</span></a>
      ${form("check-app", { connectionId }, button("Check now"))}
    </div>
    ${disclosure(
      "Reconnect",
      form(
        "reconnect-app",
        { connectionId, ...basisField(app.connector.id) },
        [
          connectorInput(retried.optional("connector") ?? app.connector.uid),
          html`<p>With another connector, every grant ends and must be authorized again. Policies and keys stay.</p>`,
          button("Reconnect", "primary"),
        ],
        "stack",
      ),
      retried === visit.form,
    )}
    ${disclosure("Remove", [
      html`<p>The keys of its agents stop at once, and then Vercel is asked to revoke each consent. The audit stays, and the name cannot be used again.</p>`,
      form("remove-app", { connectionId }, button(html`Remove ${text(connectionId)}`, "danger")),
    ])}
  </article>`;
}

export function addAppForm(visit: Visit): Html {
  const posted = visit.form.of("add-app");
  const apps: Choices = APP_NAMES.map((name) => [name, DEFINITIONS[name].title]);
  const fields = [
    select("App", "app", apps, posted.get("app")),
    connectorInput(posted.get("connector")),
    select("Agents act as", "subject", Object.entries(SUBJECTS), posted.get("subject")),
    input("Name here", "id", {
      value: posted.get("id"),
      placeholder: "issues",
      hint: "Left empty, one is made up.",
    }),
  ];
  return html`<section class="card stack"><h2>Add an app</h2>
    <p class="lead">Another provider's tools, through Vercel Connect, under the same policies, approvals and audit.</p>
    ${form("add-app", {}, [html`<div class="grid">${fields}</div>`, button("Add the app", "primary")], "stack")}</section>`;
}

export const appActions: Record<string, Action> = {
  "add-app": {
    done: "The app is added. Authorize it if it asks for that, and then add an agent on the Agents page.",
    async run({ context, form, author }) {
      const app = { id: form.optional("id"), app: form.get("app"), connector: form.get("connector") };
      await addApp(context, { ...app, subject: { kind: form.get("subject") } }, author);
    },
  },
  "authorize-shared": authorize("shared"),
  "check-app": {
    done: "The app works: Vercel issued a token, and the provider listed its tools.",
    async run({ admin, form, author }) {
      const { error } = await admin.checkApp(form.get("connectionId"), author);
      if (!error) return;
      const code = isConnectCode(error.code) ? error.code : "vercel_request_failed";
      throw new VercelGuardError(code, `The check failed. ${error.message}`);
    },
  },
  "reconnect-app": {
    done: "The app is reconnected.",
    basis: {
      read: async (reader, { context: { tenant }, form }) =>
        (await loadApp(reader, { tenant, connectionId: form.get("connectionId") })).connector.id,
    },
    async run({ admin, form, author }) {
      await admin.reconnectApp(form.get("connectionId"), { connector: form.get("connector") }, author);
    },
  },
  "end-grant": {
    done: "The grant has ended.",
    async run({ admin, form, author }) {
      const receipt = await admin.removeAppGrant(form.get("connectionId"), form.get("userId"), author);
      return { show: personalReceipt(receipt, "/connections") };
    },
  },
  "remove-app": {
    done: "The app is removed.",
    async run({ admin, form: posted, author }) {
      const connectionId = posted.get("connectionId");
      const { grants, cleanup } = await admin.removeApp(connectionId, author);
      const revocations = grants.map(({ revocation }) => revocation);
      const { title, content } = receiptView(revocations, cleanup, "/connections");
      const again =
        revocations.includes("failed") &&
        form("remove-app", { connectionId }, button("Try to revoke again", "primary"));
      return { show: { title, content: html`${content}${again}` } };
    },
  },
};

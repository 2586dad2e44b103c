// A person's own page: the keys that act for them, and authorizing an app, out to Vercel's consent page and back.
import { html } from "hono/html";
import { connectorRemains } from "../../connect/removal.ts";
import type { RemovalReceipt } from "../../connect/types.ts";
import { VercelGuardError } from "../../core/error.ts";
import type { TenantAdmin } from "../../gateway/admin.ts";
import { findAgentKeys, getAgentKey } from "../../gateway/agent-keys.ts";
import { DEFINITIONS } from "../../gateway/apps/definitions.ts";
import { keepsToOwnAccount } from "../../gateway/apps/own-account.ts";
import type { App, AppGrant } from "../../gateway/apps/types.ts";
import { isSameName } from "../../gateway/person-name.ts";
import { ACCOUNTS_PATH } from "../options.ts";
import { KEY_REVOKED, keyTable } from "./key-table.ts";
import { type Action, type Page, readAll, type View, type Visit } from "./page.ts";
import {
  badge,
  button,
  empty,
  form,
  type Html,
  heading,
  hidden,
  linkTo,
  notice,
  older,
  type Tone,
  text,
} from "./parts.ts";
import { pageAt } from "./search.ts";

const RETURN_PATH = `${ACCOUNTS_PATH}/return`;

export const allApps = (admin: TenantAdmin) => readAll(admin.listApps, (it) => it.apps);

export const titleOf = ({ app, service }: App): string => (app ? DEFINITIONS[app].title : service);

const STATES: Record<AppGrant["state"], [label: string, tone: Tone]> = {
  active: ["Authorized", "good"],
  degraded: ["Vercel refuses the connector", "danger"],
  needs_reauthorization: ["Needs authorization", "warning"],
  removed: ["Ended, but not revoked", "danger"],
};

export const stateOf = ({ state }: AppGrant): Html => badge(...STATES[state]);

/** It ends in a link, since the content policy lets no form lead to another site. */
export const authorize = (whose: "own" | "shared"): Action => ({
  done: "One step is left.",
  async run({ admin, form, person, sessionId, settings }) {
    const app = await admin.getApp(form.get("connectionId"));
    const { url } = await admin.startAppAuthorization(app.id, {
      actor: person.name,
      sessionId,
      returnUrl: new URL(RETURN_PATH, settings.publicUrl),
      userId: whose === "own" ? person.name : undefined,
    });
    const who = whose === "own" ? "Agents that act for you" : "All agents on this connection";
    const content = html`${heading(html`Authorize ${text(titleOf(app))}`, `${who} will work in the account that you choose.`)}
      <section class="card stack">
        <p>Vercel asks for your consent, and then sends you back here. The link is yours alone, and lasts ten minutes.</p>
        <p><a class="button primary" href="${url}" rel="noreferrer">Continue to Vercel</a></p>
      </section>`;
    return { show: { title: "Authorize", content } };
  },
});

/** It can be shown only once, since what it tells of is gone. */
export function receiptView(revocations: string[], cleanup: readonly string[], back: string): View {
  const failed = revocations.includes("failed");
  const outcome = failed
    ? notice("Vercel did not revoke every consent. See below.", "danger")
    : revocations.includes("revoked") && html`<p>Vercel has revoked the consent.</p>`;
  return {
    title: "Receipt",
    content: html`${heading("Receipt", "No agent can use it from here any longer.")}
      <section class="card stack">${outcome}${cleanup.length > 0 && html`<h2>What is left to do</h2><ul>${cleanup.map((line) => html`<li>${text(line)}</li>`)}</ul>`}</section>
      <p><a class="button" href="${back}">Back</a></p>`,
  };
}

/** The app still uses its connector, so the advice to delete that is left out. */
export function personalReceipt({ revocation, cleanup, connector }: RemovalReceipt, back: string): View {
  const left = cleanup.filter((line) => line !== connectorRemains(connector.uid));
  return receiptView([revocation], left, back);
}

async function accountCard({ person, context }: Visit, app: App): Promise<Html> {
  const connectionId = app.id;
  const own = app.grants.find(({ subject }) => subject.kind === "user" && subject.userId === person.name);
  const hasShared = app.subject !== "user";
  const usesShared =
    hasShared && !(await keepsToOwnAccount(context.ledger, context, connectionId, person.name));
  const otherwise = usesShared
    ? "use the shared account, which an admin authorizes on the Connections page"
    : "cannot use it until you choose an account";
  return html`<article class="card stack">
    <p class="badges">${badge(titleOf(app))}${own ? stateOf(own) : badge("No account of your own")}</p>
    <h2>${text(connectionId)}</h2>
    <p>${own && own.state !== "removed" ? "Agents that act for you use your own account, and never another." : `Agents that act for you ${otherwise}.`}</p>
    <div class="row">
      ${form("authorize-own", { connectionId }, button(own ? "Authorize again" : "Use my own account", "primary"))}
      ${hasShared && !usesShared && !own && form("use-shared", { connectionId }, button("Use the shared account"))}
      ${own && form("end-own", { connectionId }, button("End my grant", "danger"))}
    </div>
  </article>`;
}

async function ownKeys(visit: Visit): Promise<Html> {
  const { keys, nextCursor } = await findAgentKeys(
    visit.context,
    pageAt(visit.parameters.cursor),
    ({ userId, status }) => status === "active" && isSameName(visit.person.name, userId),
  );
  const revoke = (keyId: string) => form("revoke-own", { keyId }, button("Revoke", "danger"));
  return html`<h2>Keys that act for you</h2>
    ${keys.length > 0 ? await keyTable(visit, "Keys that act for you", keys, revoke) : empty("No key acts for you.", "One that does is listed here, where you can revoke it.")}
    ${older(nextCursor !== null && linkTo(ACCOUNTS_PATH, { cursor: nextCursor }))}`;
}

export const accountsPage: Page = {
  path: ACCOUNTS_PATH,
  role: "approver",
  async view(visit) {
    const cards = await Promise.all((await allApps(visit.admin)).map((app) => accountCard(visit, app)));
    const lead = html`An agent acts for you if its key names ${text(visit.person.name)}. It never sees a token.`;
    return {
      title: "Your accounts",
      content: html`${heading("Your accounts", lead)}
        ${cards.length > 0 ? cards : empty("No app yet.", "Once an admin has added an app, such as Linear, you can authorize it here.")}
        ${await ownKeys(visit)}`,
    };
  },
  actions: {
    "authorize-own": authorize("own"),
    "use-shared": {
      done: "Agents that act for you now use the shared account.",
      run: ({ admin, form, person, author }) =>
        admin.allowSharedAppGrant(form.get("connectionId"), person.name, author),
    },
    "revoke-own": {
      done: KEY_REVOKED,
      async run({ admin, context, form, person, author }) {
        const key = await getAgentKey(context.ledger, context.tenant, form.get("keyId"));
        if (!key || !isSameName(person.name, key.userId))
          throw new VercelGuardError("vercel_not_found", "No such key acts for you.");
        await admin.revokeAgentKey(key.id, author);
      },
    },
    "end-own": {
      done: "Your grant has ended.",
      async run({ admin, form, person, author }) {
        const receipt = await admin.removeAppGrant(form.get("connectionId"), person.name, author);
        return { show: personalReceipt(receipt, ACCOUNTS_PATH) };
      },
    },
  },
};

/** Vercel sends the person back with a GET, which must change nothing. The script sends this form on. */
export const returnPage: Page = {
  path: RETURN_PATH,
  role: "approver",
  async view({ parameters: { state }, form: posted }) {
    const content =
      state === undefined || posted.get("do")
        ? html`${heading("Back from Vercel", "This did not finish an authorization. Your accounts show how each app stands.")}
          <p><a class="button" href="${ACCOUNTS_PATH}">Go to your accounts</a></p>`
        : html`${heading("Back from Vercel", "Next, the grant is checked and the app's tools are listed.")}
          <form method="post" data-send>${hidden({ do: "authorized", state })}${button("Finish", "primary")}</form>`;
    return { title: "Authorize", content };
  },
  actions: {
    authorized: {
      done: "The app is authorized.",
      async run({ admin, form, person, sessionId }) {
        await admin.completeAppAuthorization({ actor: person.name, sessionId, state: form.get("state") });
        return { goTo: person.role === "admin" ? "/connections" : ACCOUNTS_PATH };
      },
    },
  },
};

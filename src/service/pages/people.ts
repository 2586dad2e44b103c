import { html } from "hono/html";
import { VercelGuardError } from "../../core/error.ts";
import { SCOPES } from "../../operations/scopes.ts";
import { invite, isSamePerson, listPeople, type Person, removePerson } from "../people.ts";
import type { Page, Visit } from "./page.ts";
import {
  badge,
  button,
  choice,
  code,
  copyable,
  disclosure,
  form,
  type Html,
  heading,
  input,
  radios,
  table,
  text,
  time,
} from "./parts.ts";

const ROLES = [
  ["approver", "Approver"],
  ["admin", "Admin"],
] as const;

function approvable(scopes: Person["scopes"]) {
  if (scopes === null) return "Any plan";
  return scopes.length === 0 ? "No plan" : scopes.map((scope) => html`<div>${code(scope)}</div>`);
}

function personRow({ person: me }: Visit, { name, role, scopes, signedInAt }: Person) {
  return [
    text(name),
    badge(role === "admin" ? "Admin" : "Approver"),
    approvable(scopes),
    signedInAt === null ? "Never" : time(signedInAt),
    html`<div class="row">${form("link", { name }, button("New link"))}${!isSamePerson(me, name) && form("remove", { name }, button("Remove", "danger"))}</div>`,
  ];
}

function inviteForm({ form: all, settings }: Visit): Html {
  const posted = all.of("invite");
  const scopes = posted.all("scopes");
  const hint = settings.oidc ? "Their email address, for single sign-on." : "The audit names them so.";
  const boxes = SCOPES.map((scope) =>
    choice("checkbox", "scopes", scope, code(scope), scopes.includes(scope)),
  );
  const fields = [
    input("Name", "name", {
      value: posted.get("name"),
      required: true,
      hint: `${hint} A name that is listed above gets this role and these scopes.`,
    }),
    radios(
      "Role",
      "role",
      ROLES,
      posted.optional("role") ?? "approver",
      "An approver decides plans and reads the audit. An admin also manages the rest.",
    ),
    disclosure(
      "Limit what they can approve",
      html`<fieldset><legend>They approve only plans that need no more than these scopes. With none chosen, there is no limit.</legend>${boxes}</fieldset>`,
      scopes.length > 0,
    ),
    button("Make a sign-in link", "primary"),
  ];
  return html`<section class="card stack"><h2>Invite someone</h2>${form("invite", {}, fields, "stack")}</section>`;
}

async function showLink({ settings, person: { tenant }, form, author }: Visit, rights: object) {
  const name = form.get("name");
  const { url, expiresAt } = await invite(
    settings.context,
    settings.publicUrl,
    { tenant, name, ...rights },
    author.by,
  );
  const content = html`${heading("Sign-in link", html`Whoever opens it signs in as ${text(name)}, so send it to them alone. It works once, until ${time(expiresAt)}.`)}
    <section class="card">${copyable("The link", url)}</section>
    <p><a class="button" href="/people">Back to the people</a></p>`;
  return { show: { title: "Sign-in link", content } };
}

/** So that a tenant is never left without an admin. */
function assertAnother({ person, form }: Visit): void {
  if (isSamePerson(person, form.get("name")))
    throw new VercelGuardError("vercel_conflict", "You cannot change or remove yourself. Ask another admin.");
}

export const peoplePage: Page = {
  path: "/people",
  tab: "People",
  role: "admin",
  async view(visit) {
    const rows = (await listPeople(visit.context)).map((person) => personRow(visit, person));
    return {
      title: "People",
      content: html`${heading("People", "Only those who are listed here can sign in.")}
        ${table("People", ["Name", "Role", "May approve", "Last signed in", "Actions"], rows)}${inviteForm(visit)}`,
    };
  },
  actions: {
    invite: {
      done: "The person is invited.",
      run(visit) {
        assertAnother(visit);
        const scopes = visit.form.all("scopes");
        return showLink(visit, { role: visit.form.get("role"), scopes: scopes.length > 0 ? scopes : null });
      },
    },
    link: { done: "The link is made.", run: (visit) => showLink(visit, {}) },
    remove: {
      done: "The person is removed, and signed out everywhere.",
      run(visit) {
        assertAnother(visit);
        return removePerson(visit.context, visit.form.get("name"), visit.author.by);
      },
    },
  },
};

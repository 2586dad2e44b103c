import { html } from "hono/html";
import { isSameName } from "../../gateway/person-name.ts";
import { addPerson, renewLink } from "../invitations.ts";
import { findPeople, type Person } from "../people.ts";
import { basisField } from "./basis.ts";
import type { Page, Visit } from "./page.ts";
import {
  badge,
  button,
  code,
  copyable,
  empty,
  form,
  type Html,
  heading,
  input,
  linkTo,
  older,
  table,
  text,
  time,
} from "./parts.ts";
import {
  EDIT_PERSON_PATH,
  REMOVE_PERSON_PATH,
  ROLE_NAMES,
  rightsFields,
  rightsIn,
  rightsOf,
  shownRights,
} from "./person.ts";
import { matching, pageAt, searchForm } from "./search.ts";

const PATH = "/people";
const HEADER = ["Name", "Role", "May approve", "Last signed in", "Actions"];

function approvable(scopes: Person["scopes"]) {
  if (scopes === null) return "Any plan";
  return scopes.length === 0 ? "No plan" : scopes.map((scope) => html`<div>${code(scope)}</div>`);
}

function personRow({ person: me }: Visit, person: Person) {
  const { name, role, scopes, signedInAt } = person;
  const link = (path: string, label: string) =>
    !isSameName(me.name, name) &&
    html`<a class="button" href="${linkTo(path, { name })}">${label}<span class="unseen"> ${text(name)}</span></a>`;
  return [
    text(name),
    badge(ROLE_NAMES[role]),
    approvable(scopes),
    signedInAt === null ? "Never" : time(signedInAt),
    html`<div class="row">${form("link", { name, ...basisField(rightsOf(person)) }, button("New link"))}${link(EDIT_PERSON_PATH, "Edit")}${link(REMOVE_PERSON_PATH, "Remove")}</div>`,
  ];
}

function inviteForm({ form: all, settings }: Visit): Html {
  const posted = all.of("invite");
  const hint = settings.oidc ? "Their email address, for single sign-on." : "The audit names them so.";
  const fields = [
    input("Name", "name", { value: posted.get("name"), required: true, hint }),
    rightsFields(rightsIn(posted)),
    button("Make a sign-in link", "primary"),
  ];
  return html`<section class="card stack"><h2>Invite someone</h2>${form("invite", {}, fields, "stack")}</section>`;
}

function showLink(name: string, { url, expiresAt }: { url: string; expiresAt: number }) {
  const lead = html`Whoever opens it signs in as ${text(name)}, so send it to them alone. It works once, until ${time(expiresAt)}, and no earlier link of theirs does.`;
  const content = html`${heading("Sign-in link", lead)}
    <section class="card">${copyable("The link", url)}</section>
    <p><a class="button" href="${PATH}">Back to the people</a></p>`;
  return { show: { title: "Sign-in link", content } };
}

export const peoplePage: Page = {
  path: PATH,
  tab: "People",
  role: "admin",
  async view(visit) {
    const { search, cursor } = visit.parameters;
    const matches = matching(search);
    const { items, nextCursor } = await findPeople(visit.context, pageAt(cursor), ({ name, role }) =>
      matches(name, role),
    );
    const rows = items.map((person) => personRow(visit, person));
    return {
      title: "People",
      content: html`${heading("People", "Only those who are listed here can sign in.")}
        ${searchForm(PATH, search, "A name or a role")}
        ${rows.length > 0 ? table("People", HEADER, rows) : empty("Nobody matches.", "Search for a part of the name.")}
        ${older(nextCursor !== null && linkTo(PATH, { search, cursor: nextCursor }))}
        ${inviteForm(visit)}`,
    };
  },
  actions: {
    invite: {
      done: "The person is invited.",
      async run({ context, settings, form, author }) {
        const name = form.get("name");
        return showLink(
          name,
          await addPerson(context, settings.publicUrl, { name, ...rightsIn(form) }, author.by),
        );
      },
    },
    link: {
      done: "The link is made.",
      basis: shownRights,
      async run({ context, settings, form, author }) {
        const name = form.get("name");
        return showLink(name, await renewLink(context, settings.publicUrl, name, author.by));
      },
    },
  },
};

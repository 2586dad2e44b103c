// The pages about one person: to change their rights, and to remove them.
import { html } from "hono/html";
import { SCOPES } from "../../operations/scopes.ts";
import { findPerson, loadOtherPerson, type Person, type Rights, setRights } from "../people.ts";
import { holdingsOfPerson, removePerson } from "../remove-person.ts";
import { basisField, mergeEdits, shownFields } from "./basis.ts";
import type { Basis, Form, Page, View, Visit } from "./page.ts";
import {
  badge,
  button,
  type Content,
  choice,
  code,
  disclosure,
  form,
  heading,
  notice,
  radios,
  text,
} from "./parts.ts";
import { keySection, planSection } from "./removal-lists.ts";

export const EDIT_PERSON_PATH = "/people/edit";
export const REMOVE_PERSON_PATH = "/people/remove";

export const ROLE_NAMES = { approver: "Approver", admin: "Admin" };

const CANCEL = html`<a class="button" href="/people">Cancel</a>`;

export const rightsOf = (person: Person | undefined): Rights | undefined =>
  person && { role: person.role, scopes: person.scopes };

/** For a form that names a person, and must not act once their rights have changed. */
export const shownRights: Basis = {
  read: async (reader, { context, form }) =>
    rightsOf(await findPerson(reader, context.tenant, form.get("name"))),
  changed: () =>
    "This person was changed or removed after you opened the page, so nothing was done. Check how it is now.",
};

interface TypedRights {
  role: string;
  scopes: string[] | null;
}

export function rightsIn(posted: Form): TypedRights {
  const scopes = posted.all("scopes");
  if (scopes.length > 0) return { role: posted.get("role"), scopes };
  return { role: posted.get("role"), scopes: posted.get("approvesNothing") ? [] : null };
}

export function rightsFields({ role, scopes }: TypedRights): Content {
  const boxes = SCOPES.map((it) => choice("checkbox", "scopes", it, code(it), scopes?.includes(it) === true));
  // Only a program can set this limit, and saving the form must not lift it unasked.
  const nothing =
    scopes?.length === 0 && choice("checkbox", "approvesNothing", "yes", "No plan at all", true);
  return [
    radios(
      "Role",
      "role",
      Object.entries(ROLE_NAMES),
      role || "approver",
      "An approver decides plans and reads the audit. An admin also manages the rest.",
    ),
    disclosure(
      "Limit what they can approve",
      html`<fieldset><legend>They approve only plans that need no more than these scopes. With none chosen, there is no limit.</legend>${nothing}${boxes}</fieldset>`,
      scopes !== null,
    ),
  ];
}

const loadShown = ({ context, parameters: { name = "" }, author }: Visit) =>
  loadOtherPerson(context.ledger, context.tenant, name, author.by);

export const editPersonPage: Page = {
  path: EDIT_PERSON_PATH,
  role: "admin",
  async view(visit) {
    const person = await loadShown(visit);
    const { name, role, scopes } = person;
    const today = { role, scopes };
    const isRefused = visit.form.get("do") !== "";
    const fields = [
      rightsFields(isRefused ? mergeEdits<TypedRights>(visit.form, rightsIn(visit.form), today) : today),
      html`<div class="row">${button("Save", "primary")}${CANCEL}</div>`,
    ];
    const limit = scopes === null ? "any plan" : scopes.join(", ") || "no plan";
    return {
      title: "Edit a person",
      content: html`${heading(html`Edit ${text(name)}`, "A change holds at once, and voids a sign-in link that they have not used.")}
        <section class="card stack"><p>Now ${badge(ROLE_NAMES[role])} who may approve ${limit}.</p>
          ${form("rights", { name, ...basisField(rightsOf(person)), ...shownFields(today) }, fields, "stack")}</section>`,
    };
  },
  actions: {
    rights: {
      done: "The person's rights are saved.",
      basis: shownRights,
      async run({ context, form, author }) {
        await setRights(context, form.get("name"), rightsIn(form), author.by);
        return { goTo: "/people" };
      },
    },
  },
};

/** The value of a box that stands for every row, those that are not shown included. */
const ALL = "all";

const isTicked = (posted: Form, field: string) => (id: string) =>
  posted.all(field).some((value) => value === ALL || value === id);

function unrevokedView(connectionIds: string[]): View {
  const apps = text(connectionIds.join(", "));
  return {
    title: "Consent not revoked",
    content: html`${heading("One step is left", "No agent can use this person's accounts from here any longer.")}
      ${notice(html`Vercel did not revoke their consent for ${apps}. End their grant again on the Connections page.`, "danger")}
      <p><a class="button" href="/connections">Go to the connections</a></p>`,
  };
}

/** What outlasts the person unless it is ticked, so the admin must have seen it. What acts for them ends anyway. */
const idsToDecide = ({ issuedKeys, approvedPlans }: Awaited<ReturnType<typeof holdingsOfPerson>>) =>
  [...issuedKeys, ...approvedPlans].map(({ id }) => id);

export const removePersonPage: Page = {
  path: REMOVE_PERSON_PATH,
  role: "admin",
  async view(visit) {
    const person = await loadShown(visit);
    const { name } = person;
    const holdings = await holdingsOfPerson(visit.context, name);
    const { keys, plans, grants, issuedKeys, approvedPlans } = holdings;
    const basis = basisField(rightsOf(person), idsToDecide(holdings));
    const box = (field: string, label: string) => (value: string) =>
      choice("checkbox", field, value, label, visit.form.all(field).includes(value));
    const content = [
      await keySection(visit, "Keys that act for them are revoked", keys),
      grants.length > 0 &&
        html`<h2>Their own accounts in apps are disconnected (${grants.length})</h2>
          <ul>${grants.map(({ connectionId }) => html`<li>${text(connectionId)}</li>`)}</ul>`,
      planSection("Their open plans are stopped", plans),
      keys.length + grants.length + plans.length === 0 && html`<p>No key, account or plan acts for them.</p>`,
      await keySection(
        visit,
        "Keys that they issued stay, unless you tick them",
        issuedKeys,
        box("revoke", "Revoke"),
      ),
      issuedKeys.length > 1 && box("revoke", "Revoke every key that they issued")(ALL),
      planSection("Plans that they approved go on, unless you tick them", approvedPlans, box("stop", "Stop")),
      approvedPlans.length > 1 && box("stop", "Stop every plan that they approved")(ALL),
      html`<div class="row">${button("Remove the person", "grave")}${CANCEL}</div>`,
    ];
    const lead =
      "They are signed out everywhere, and the sign-in links that they hold or made stop working. This cannot be undone.";
    return {
      title: "Remove a person",
      content: html`${heading(html`Remove ${text(name)}?`, lead)}${form("remove", { name, ...basis }, content, "stack")}`,
    };
  },
  actions: {
    remove: {
      done: "The person is removed and signed out. The keys and open plans that acted for them have ended.",
      basis: {
        read: shownRights.read,
        list: async ({ context, form }) => idsToDecide(await holdingsOfPerson(context, form.get("name"))),
        changed: () =>
          "Their rights, or the keys and plans that they gave to others, changed after you opened the page, so nothing was done. Check them below, and try again.",
      },
      async run({ context, form, author }) {
        const unrevoked = await removePerson(context, form.get("name"), {
          ...author,
          endsIssued: isTicked(form, "revoke"),
          endsApproved: isTicked(form, "stop"),
        });
        return unrevoked.length > 0 ? { show: unrevokedView(unrevoked) } : { goTo: "/people" };
      },
    },
  },
};

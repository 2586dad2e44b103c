// The pieces that pages are made of. `html` escapes every value that is put into it, and nothing here gets around that.
import { html } from "hono/html";
import { escaped } from "../../core/text.ts";
import { mayHoldCredential } from "../../gateway/names.ts";
import { shownTime } from "../../gateway/plans/describe.ts";
import { UNSEEN } from "../../gateway/plans/quoting.ts";

export type Html = ReturnType<typeof html>;
export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** A table's column grows to keep a shorter word whole. */
const LONG_WORD = /[^\s@]{29}/;

/**
 * Someone else's words. Characters that hide or reorder text are written out, and none reorders its neighbours.
 * An address that is too long for its line breaks before its @.
 */
export function text(words: string): Html {
  const [first, ...rest] = words.replace(UNSEEN, escaped).split(/(?=@)/);
  return html`<bdi${LONG_WORD.test(words) && html` class="long"`}>${first}${rest.map((part) => html`<wbr>${part}`)}</bdi>`;
}

export const code = (words: string | null | undefined): Content => words && html`<code>${text(words)}</code>`;

/** The same for several lines, whose breaks and indents stay. */
export const block = (lines: string): Html =>
  html`<pre>${lines.replace(UNSEEN, (unseen) => ([" ", "\n"].includes(unseen) ? unseen : escaped(unseen)))}</pre>`;

export const time = (at: number): Html =>
  html`<time datetime="${new Date(at).toISOString()}">${shownTime(at)}</time>`;

export type Tone = "plain" | "busy" | "good" | "warning" | "danger";

export const badge = (label: string, tone: Tone = "plain"): Html =>
  html`<span class="badge ${tone}">${label}</span>`;

export const notice = (message: Content, tone: Tone): Html =>
  html`<p class="notice ${tone}" role="${tone === "danger" ? "alert" : "status"}">${message}</p>`;

export const empty = (title: string, advice: Content): Html =>
  html`<div class="empty"><p><strong>${title}</strong></p><p>${advice}</p></div>`;

export function linkTo(path: string, query: Record<string, string | null | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value ? [[name, value]] : [],
  );
  return given.length > 0 ? `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(given)}` : path;
}

/** On a narrow screen each row becomes a list, in which `data-label` names the cells. */
export const table = (
  caption: string,
  header: readonly string[],
  rows: readonly (readonly Content[])[],
): Html =>
  html`<table aria-label="${caption}">
    <thead><tr>${header.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell, index) => html`<td data-label="${header[index]}"><div>${cell}</div></td>`)}</tr>`)}</tbody>
  </table>`;

export const facts = (pairs: Record<string, Content>): Html =>
  html`<dl class="facts">${Object.entries(pairs).map(([name, value]) => value && html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;

export const NONCE_FIELD = "once";

/** It starts with the time at which the form was shown. */
const newNonce = () => `${Date.now()}.${crypto.randomUUID()}`;

/** A posted form's hidden fields. They include the nonce by which it acts only once. */
export const hidden = (fields: Record<string, string>): Html =>
  html`${Object.entries({ ...fields, [NONCE_FIELD]: newNonce() }).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`)}`;

/**
 * It posts to the page's own address. Without `autocomplete="off"`, a browser that goes back loads the page anew and
 * puts its old choices into it, and those would pass as made on what is there now.
 */
export const form = (
  action: string,
  fields: Record<string, string>,
  content: Content,
  layout = "row",
): Html =>
  html`<form method="post" class="${layout}" autocomplete="off">${hidden({ ...fields, do: action })}${content}</form>`;

export const button = (label: Content, tone: "plain" | "primary" | "danger" | "grave" = "plain"): Html =>
  html`<button class="${tone}">${label}</button>`;

export const disclosure = (summary: Content, content: Content, isOpen = false): Html =>
  html`<details ${isOpen && "open"}><summary>${summary}</summary><div class="stack">${content}</div></details>`;

const labelled = (label: string, control: Html, hint?: Content) =>
  html`<label class="field"><span>${label}</span>${control}${hint && html`<small>${hint}</small>`}</label>`;

interface InputOptions {
  value?: string | undefined;
  hint?: Content;
  placeholder?: string;
  type?: "text" | "password" | "date";
  required?: boolean;
  maxLength?: number;
}

/** A credential that was pasted into the wrong field is never put back into a page. */
export function input(label: string, name: string, options: InputOptions = {}): Html {
  const { value = "", hint, placeholder, type = "text", required, maxLength } = options;
  const control = html`<input type="${type}" name="${name}" value="${mayHoldCredential(value) ? "" : value}" placeholder="${placeholder}"
    ${maxLength && html`maxlength="${maxLength}"`} ${required && "required"} autocomplete="off" autocapitalize="off" spellcheck="false">`;
  return labelled(label, control, hint);
}

export const textArea = (label: string, name: string, value: string, hint: Content): Html =>
  labelled(
    label,
    html`<textarea name="${name}" rows="3" autocapitalize="off" spellcheck="false">${value}</textarea>`,
    hint,
  );

/** A value, and what it is called. */
export type Choices = readonly (readonly [value: string, label: string])[];

export const select = (
  label: string,
  name: string,
  choices: Choices,
  chosen: string | undefined,
  hint?: Content,
): Html =>
  labelled(
    label,
    html`<select name="${name}">${choices.map(([value, shown]) => html`<option value="${value}" ${value === chosen && "selected"}>${shown.replace(UNSEEN, escaped)}</option>`)}</select>`,
    hint,
  );

export const choice = (
  type: "radio" | "checkbox",
  name: string,
  value: string,
  label: Content,
  isChosen: boolean,
): Html =>
  html`<label class="choice"><input type="${type}" name="${name}" value="${value}" ${isChosen && "checked"}> <span>${label}</span></label>`;

/** The explicit step before what cannot be undone. The action checks for it too. */
export const confirmation = (label: Content): Html =>
  html`<label class="choice confirmation"><input type="checkbox" name="confirmed" value="yes" required autocomplete="off"> <span>${label}</span></label>`;

export const radios = (
  legend: Content,
  name: string,
  choices: Choices,
  chosen: string,
  hint?: Content,
): Html =>
  html`<fieldset class="radios"><legend>${legend}${hint && html`<small>${hint}</small>`}</legend>
    <div>${choices.map(([value, label]) => choice("radio", name, value, label, value === chosen))}</div></fieldset>`;

/** The button appears only where the script runs. */
export const copyable = (label: string, content: string): Html =>
  html`<figure class="copyable"><figcaption>${label} <button type="button" data-copy hidden>Copy</button></figcaption><pre>${content}</pre></figure>`;

export const heading = (title: Content, lead: Content, action?: Content): Html =>
  html`<div class="heading"><div><h1>${title}</h1><p class="lead">${lead}</p></div>${action}</div>`;

export const older = (href: string | false): Content =>
  href && html`<p><a class="button" href="${href}" rel="next">Show older</a></p>`;

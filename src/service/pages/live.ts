// The markup by which the script keeps a page current. It rewrites parts in place, and never adds or removes a card.
import { html } from "hono/html";
import { badge, type Content, type Html } from "./parts.ts";
import type { State } from "./plan-state.ts";

/** Put no field and no disclosure in it, since a rewrite would reset them. */
export const livePart = (id: string, content: Content, style = ""): Html =>
  html`<div id="${id}" class="${style}" data-part>${content}</div>`;

/** It has one size whatever it says, so that a change moves nothing. */
export const liveState = (id: string, state: State | undefined): Html =>
  livePart(`state-${id}`, state && badge(...state), "state");

/** Its controls are disabled, in place, once the server no longer offers them. */
export const offered = (id: string, controls: Content, style = ""): Html =>
  html`<div id="${id}" class="${style}" data-offer>${controls}</div>`;

/** The script polls a page that has this. With a version, it gets an answer only when that has changed. */
export const polled = (version = ""): Html => html`<div id="poll" data-version="${version}" hidden></div>`;

/** Stands for a card that is on the reader's page and no longer in the store. */
export const goneCard = (id: string, label: string): Html =>
  html`<article id="${id}" data-card="ended">${liveState(id, [label, "plain"])}</article>`;

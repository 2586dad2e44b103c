import { html } from "hono/html";
import { ACCOUNTS_PATH } from "../options.ts";
import type { Person } from "../people.ts";
import type { View } from "./page.ts";
import { button, type Html, text } from "./parts.ts";

export interface Frame {
  readonly person?: Person;
  readonly tabs?: readonly { path: string; name: string; isCurrent: boolean }[];
  readonly notice?: Html | undefined;
}

const header = ({ person, tabs }: Frame) => html`<header>
  <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="22" height="22"> vercel-guard</a>
  ${tabs && html`<nav aria-label="Pages">${tabs.map(({ path, name, isCurrent }) => html`<a href="${path}" ${isCurrent && html`aria-current="page"`}>${name}</a>`)}</nav>`}
  ${
    person &&
    html`<form method="post" action="/sign-out" class="account">
      <span><a href="${ACCOUNTS_PATH}" title="Your accounts in apps">${text(person.name)}</a> <small>${person.role} in ${text(person.tenant)}</small></span>${button("Sign out")}
    </form>`
  }
</header>`;

export const layout = ({ title, content, goOnTo }: View, frame: Frame = {}): Html => html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="robots" content="noindex">
    ${goOnTo && html`<meta http-equiv="refresh" content="0;url=${goOnTo}">`}
    <title>${title} · vercel-guard</title>
    <link rel="icon" href="/assets/icon.svg">
    <link rel="stylesheet" href="/assets/style.css">
    <script type="module" src="/assets/script.js"></script>
  </head>
  <body>
    <a class="skip" href="#content">Skip to the content</a>
    ${header(frame)}
    <main id="content" class="${frame.person ? "" : "narrow"}">
      <p id="announcer" class="unseen" role="status"></p>
      ${frame.notice}${content}
    </main>
  </body>
</html>`;

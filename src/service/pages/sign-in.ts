import { type Context, Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { html } from "hono/html";
import { DAY_MS } from "../../core/durations.ts";
import { VercelGuardError } from "../../core/error.ts";
import { describeError } from "../log.ts";
import { ATTEMPT_MS, CALLBACK_PATH, createOidc, oauthCodeOf } from "../oidc.ts";
import type { Settings } from "../options.ts";
import { findInvited, findSignedIn, linksFor, signIn, signOut } from "../sign-ins.ts";
import { layout } from "./layout.ts";
import { Form } from "./page.ts";
import { button, copyable, disclosure, type Html, hidden, linkTo, notice, text } from "./parts.ts";

/** How long a link that is opened in the same browser leads on to the page that asked for a sign-in. */
const RETURN_MS = 15 * 60_000;

const SPENT = "This link has expired, or was used already or replaced. Ask an admin for a new one.";

/** Only a path of ours, so that a link to the sign-in cannot lead on to another site. It must fit in a cookie. */
const ownPath = (next: string | undefined) => (next && /^\/[a-z][!-~]{0,2500}$/.test(next) ? next : "/");

const card = (content: Html, said?: Html) =>
  layout({
    title: "Sign in",
    content: html`<section class="card stack"><h1>Sign in</h1>${said}${content}</section>`,
  });

/** A link signs in only through this button, so a chat that fetches it for a preview does not use it up. */
const linkButton = (link: string, next: string, label: Html) =>
  html`<form method="post" action="/sign-in">${hidden({ link, next })}${button(label, "primary")}</form>`;

export function createSignIn(settings: Settings) {
  const { context, publicUrl, log } = settings;
  const oidc = settings.oidc && createOidc(settings, settings.oidc);
  // With a provider, signing in again is one click, and someone who has left it is soon out.
  const lastsMs = oidc ? DAY_MS / 2 : 30 * DAY_MS;
  const secure = publicUrl.protocol === "https:";
  // Browsers share cookies among a host's ports. The prefix keeps a sibling domain from setting ours.
  const cookieName = (kind: string) => `${secure ? "__Host-" : ""}guard-${kind}${publicUrl.port}`;
  const [personCookie, attemptCookie] = [cookieName("person"), cookieName("attempt")];
  const nextCookie = cookieName("next");
  // Strict would leave the cookie out when a person follows a link from a chat.
  const flags = { httpOnly: true, sameSite: "Lax", secure, path: "/" } as const;

  const recovery = disclosure(
    "No admin can sign in?",
    settings.recoveryCommand
      ? [
          html`<p>Run this where the service is installed, as the user who runs it and with its environment. It prints a link for an admin.</p>`,
          copyable("The command", settings.recoveryCommand),
        ]
      : html`<p>Ask whoever runs this service to invite you as an admin.</p>`,
  );

  const ways = (next: string, said?: Html) =>
    card(
      oidc
        ? html`<p>Use the account of the email address under which you were invited.</p>
            <p><a class="button primary" href="${linkTo("/sign-in/provider", { next })}">Continue with single sign-on</a></p>${recovery}`
        : html`<p>Open the one-time link that an admin gave you.</p>
            <p class="lead">An admin makes one on the People page.</p>${recovery}`,
      said,
    );

  async function enter(c: Context, link: string, next: string) {
    const cookie = await signIn(context, link, lastsMs);
    if (!cookie) return c.html(ways(next, notice(SPENT, "danger")), 403);
    setCookie(c, personCookie, cookie, { ...flags, maxAge: lastsMs / 1000 });
    if (getCookie(c, nextCookie)) deleteCookie(c, nextCookie, flags);
    return c.redirect(next, 303);
  }

  /** Apart from its code, what a provider says stays out of the page and the log. */
  function providerFailed(c: Context, error: unknown) {
    log("sign_in.failed", { ...describeError(error), reason: oauthCodeOf(error) });
    const why =
      error instanceof VercelGuardError
        ? error.message
        : "The provider did not confirm the sign-in. Try it again.";
    return c.html(ways("/", notice(text(why), "danger")), 403);
  }

  const routes = new Hono()
    .get("/sign-in", async (c) => {
      const { link, next = getCookie(c, nextCookie) } = c.req.query();
      if (link === undefined) return c.html(ways(ownPath(next)));
      const person = await findInvited(context, link);
      if (!person) return c.html(ways("/", notice(SPENT, "danger")), 403);
      const label = html`Sign in as ${text(person.name)}`;
      return c.html(card(html`<p>This link works once.</p>${linkButton(link, ownPath(next), label)}`));
    })
    .post("/sign-in", async (c) => {
      const form = await Form.read(c.req);
      return enter(c, form.get("link"), ownPath(form.get("next")));
    })
    .post("/sign-out", async (c) => {
      await signOut(context, deleteCookie(c, personCookie, flags));
      return c.redirect("/sign-in", 303);
    });

  if (oidc) {
    routes
      .get("/sign-in/provider", async (c) => {
        try {
          const { url, sealed } = await oidc.start(ownPath(c.req.query("next")));
          setCookie(c, attemptCookie, sealed, { ...flags, maxAge: ATTEMPT_MS / 1000 });
          return c.redirect(url, 303);
        } catch (error) {
          return providerFailed(c, error);
        }
      })
      // The provider sends the person back with a GET, which must change nothing. The script sends this form on.
      .get(CALLBACK_PATH, (c) => {
        const answer = hidden({ answer: new URL(c.req.url).search });
        return c.html(
          card(
            html`<form method="post" action="${CALLBACK_PATH}" data-send>${answer}${button("Continue", "primary")}</form>`,
          ),
        );
      })
      .post(CALLBACK_PATH, async (c) => {
        try {
          const answer = (await Form.read(c.req)).get("answer");
          const { email, next } = await oidc.finish(deleteCookie(c, attemptCookie, flags), answer);
          const links = await linksFor(context, email);
          const [first, second] = links;
          if (!first)
            throw new VercelGuardError("vercel_not_allowed", `Nobody has invited ${email}. Ask an admin.`);
          if (!second) return await enter(c, first.link, next);
          const choices = links.map(({ tenant, link }) =>
            linkButton(link, next, html`Continue in ${text(tenant)}`),
          );
          return await c.html(card(html`<p>You were invited in several places.</p>${choices}`));
        } catch (error) {
          return providerFailed(c, error);
        }
      });
  }

  return {
    routes,
    async whoIs(c: Context) {
      const sessionId = getCookie(c, personCookie) ?? "";
      const person = await findSignedIn(context, sessionId);
      return person && { person, sessionId };
    },
    askToSignIn(c: Context) {
      const { pathname, search } = new URL(c.req.url);
      const next = ownPath(pathname + search);
      if (next !== "/") setCookie(c, nextCookie, next, { ...flags, maxAge: RETURN_MS / 1000 });
      if (c.req.method !== "POST")
        return c.redirect(linkTo("/sign-in", { next: next === "/" ? null : next }), 303);
      return c.html(ways(next, notice("You are signed out, so nothing was done.", "danger")), 401);
    },
  };
}

import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { csrf } from "hono/csrf";
import { html } from "hono/html";
import { VercelGuardError } from "../../core/error.ts";
import { readBearer } from "../../gateway/bearer.ts";
import { consentPage } from "../oauth/consent.ts";
import { CALLBACK_PATH } from "../oidc.ts";
import type { Role, Settings } from "../options.ts";
import type { Person } from "../people.ts";
import { LINK_PREFIX } from "../people.ts";
import { findInvited } from "../sign-ins.ts";
import { accountsPage, returnPage } from "./accounts.ts";
import { agentsPage } from "./agents.ts";
import { appToolsPage } from "./app-tools.ts";
import { approvalsPage } from "./approvals.ts";
import { ASSETS } from "./assets.ts";
import { auditPage } from "./audit.ts";
import { guardedByBasis } from "./basis.ts";
import { connectionsPage } from "./connections.ts";
import { layout } from "./layout.ts";
import { inPageWords } from "./messages.ts";
import { createOnce, type Once } from "./once.ts";
import { Form, type Page, type View, type Visit } from "./page.ts";
import { empty, type Html, linkTo, notice, text } from "./parts.ts";
import { peoplePage } from "./people.ts";
import { editPersonPage, removePersonPage } from "./person.ts";
import { planPage } from "./plan.ts";
import { policyPage } from "./policy.ts";
import { retirePage } from "./retire.ts";
import { createSignIn } from "./sign-in.ts";

const PAGES: readonly Page[] = [
  approvalsPage,
  planPage,
  connectionsPage,
  appToolsPage,
  accountsPage,
  returnPage,
  agentsPage,
  policyPage,
  retirePage,
  auditPage,
  peoplePage,
  editPersonPage,
  removePersonPage,
  consentPage,
];

const MAX_FORM_BYTES = 64 * 1024;

/** The address names a finished action, and the words come from here, so that no link can put words on a page. */
const DONE = new Map(
  PAGES.flatMap(({ actions = {} }) => Object.entries(actions).map(([name, { done }]) => [name, done])),
);

function doneNotice(action = ""): Html | undefined {
  const done = DONE.get(action);
  return done === undefined ? undefined : notice(done, "good");
}

const mayUse = (person: Person, role: Role) => role === "approver" || person.role === "admin";

function assertMayUse(person: Person, role: Role): void {
  if (!mayUse(person, role)) throw new VercelGuardError("vercel_policy_denied", "Only an admin can do this.");
}

function statusOf({ code }: VercelGuardError) {
  if (code.endsWith("not_found") || code === "vercel_plan_invalid") return 404;
  if (code === "vercel_policy_denied" || code === "vercel_scope_missing") return 403;
  if (code === "vercel_plan_not_active" || code === "vercel_conflict") return 409;
  return code === "vercel_store_unavailable" ? 503 : 400;
}

const problem = (title: string, message: string): View => ({
  title,
  content: html`<h1>${title}</h1>${empty(message, html`<a href="/">Back to the approvals</a>`)}`,
});

/** Our own errors are written for people. Any other is thrown on, and its words never reach a page. */
function expected(error: unknown): VercelGuardError {
  if (error instanceof VercelGuardError) return error;
  throw error;
}

async function answer(c: Context, page: Page, visit: Visit, once: Once): Promise<Response> {
  const { person, parameters, form } = visit;
  const tabs = PAGES.flatMap(({ tab, role, path }) =>
    tab && mayUse(person, role)
      ? [{ name: tab, path, isCurrent: `${c.req.path}/`.startsWith(`${path}/`) }]
      : [],
  );
  const alert = (error: VercelGuardError) => notice(text(inPageWords(error, person.role)), "danger");
  const framed = (view: View, said?: Html) => layout(view, { person, tabs, notice: said });

  async function show(said: Html | undefined, status: 200 | ReturnType<typeof statusOf>) {
    try {
      assertMayUse(person, page.role);
      const view = await page.view(visit);
      if (view === "unchanged") return c.body(null, 204);
      if (view instanceof Response) return view;
      if (view.refusal) return await c.html(framed(view, alert(view.refusal)), statusOf(view.refusal));
      return await c.html(framed(view, said), status);
    } catch (thrown) {
      const error = expected(thrown);
      return c.html(
        framed(problem("This page cannot be shown", inPageWords(error, person.role))),
        statusOf(error),
      );
    }
  }

  if (c.req.method !== "POST") return show(doneNotice(parameters.done), 200);

  function refuse(thrown: unknown) {
    const error = expected(thrown);
    return show(alert(error), statusOf(error));
  }
  try {
    const [name, action] = Object.entries(page.actions ?? {}).find(([it]) => it === form.get("do")) ?? [];
    if (!action) throw new VercelGuardError("vercel_arguments_invalid", "This page has no such form.");
    assertMayUse(person, action.role ?? page.role);
    const act = async () => {
      const held = action.basis ? await guardedByBasis(visit, action.basis) : visit;
      const result = (await action.run(held)) ?? {
        goTo: linkTo(page.path, { ...c.req.query(), done: undefined }),
      };
      if ("show" in result) return c.html(framed(result.show, doneNotice(name)));
      return c.redirect(linkTo(result.goTo, { done: action.done && name }), 303);
    };
    const submission = { tenant: person.tenant, url: c.req.url, form, sessionId: visit.sessionId };
    return await once(submission, () => act().catch(refuse), refuse);
  } catch (thrown) {
    return refuse(thrown);
  }
}

/** A repeat gets the cookie of the first answer, which the browser may have dropped. */
const signInOnce =
  ({ context }: Settings, once: Once): MiddlewareHandler =>
  async (c, next) => {
    const form = await Form.read(c.req);
    const link = form.optional("link");
    // A provider's answer names no tenant, so its receipt is kept with the first.
    const tenant = readBearer(LINK_PREFIX, link)?.tenant ?? (await context.ledger.tenants()).toSorted()[0];
    if (tenant === undefined) return next();
    const mayClaim = link === undefined || (await findInvited(context, link)) !== undefined;
    c.res = await once(
      { tenant, url: c.req.url, form, mayClaim },
      () => next().then(() => c.res),
      (error) => c.html(layout(problem("Sign in", error.message)), statusOf(error)),
    );
  };

/** All that a browser sees. `origins` are the service's own. */
export function createPages(settings: Settings, origins: string[]): Hono {
  const signIn = createSignIn(settings);
  const once = createOnce(settings);
  const tooLarge = (c: Context) => c.text(`A form may hold ${MAX_FORM_BYTES / 1024} KiB at most.`, 413);
  const app = new Hono()
    .use(csrf({ origin: origins }), bodyLimit({ maxSize: MAX_FORM_BYTES, onError: tooLarge }))
    .on("POST", ["/sign-in", CALLBACK_PATH], signInOnce(settings, once))
    .route("/", signIn.routes);

  for (const { name, type, content } of ASSETS)
    app.get(`/assets/${name}`, (c) => c.body(content, 200, { "content-type": `${type}; charset=utf-8` }));

  for (const page of PAGES) {
    app.on(["GET", "POST"], page.path, async (c) => {
      const signedIn = await signIn.whoIs(c);
      if (!signedIn) return signIn.askToSignIn(c);
      const { tenant, name } = signedIn.person;
      const given = Object.entries<string>({ ...c.req.query(), ...c.req.param() });
      const visit = {
        settings,
        ...signedIn,
        admin: settings.gateway.tenant(tenant),
        context: { ...settings.context, tenant },
        author: { by: name },
        parameters: Object.fromEntries(given.map(([key, value]) => [key, value?.trim() || undefined])),
        query: new URL(c.req.url).searchParams,
        form: await Form.read(c.req),
      };
      return answer(c, page, visit, once);
    });
  }
  return app.all("*", (c) => c.html(layout(problem("Not found", "There is no page at this address.")), 404));
}

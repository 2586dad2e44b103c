// The page on which a person lets a host work for them as an agent.
import { html } from "hono/html";
import { VercelGuardError } from "../../core/error.ts";
import type { Reader } from "../../store/ledger.ts";
import { basisField } from "../pages/basis.ts";
import { agentIn } from "../pages/open-agents.ts";
import type { Page, View, Visit } from "../pages/page.ts";
import { button, code, empty, facts, form, type Html, heading, notice, text } from "../pages/parts.ts";
import { policyFacts } from "../pages/policy-facts.ts";
import { isLoopback, PATHS, resourceOf } from "./addresses.ts";
import { createGrant } from "./grants.ts";
import { findOffer, listOffers, type Offer } from "./offers.ts";
import { answerUrl, type Refusal, type Requester, readAuthorization } from "./protocol.ts";
import { GRANT_DAYS } from "./tokens.ts";

const DECLINED: Refusal = {
  error: "access_denied",
  error_description: "The person did not connect an agent",
};

/** The one thing about a client that it cannot make up. `URL` writes look-alike letters as punycode. */
function destinationOf({ redirectUri }: Requester): string {
  const url = new URL(redirectUri);
  if (isLoopback(url) && url.protocol.startsWith("http")) return "a program on this device";
  return url.protocol === "https:" ? url.host : `the program that opens ${url.protocol} links`;
}

/** For the lists of keys. The destination comes first, where no name can imitate it. */
const labelOf = (requester: Requester) =>
  `At ${destinationOf(requester).slice(0, 120)}: ${requester.client.name}`;

const offerCard = ({ connectionId, policy }: Offer): Html => html`<article class="card stack" data-offer>
    <h3>${text(policy.actor)} <small>on ${text(connectionId)}</small></h3>
    ${policyFacts(policy)}
    ${form("allow-host", { connectionId, actor: policy.actor, ...basisField(policy) }, button(html`Connect as ${text(policy.actor)}`, "primary"), "row approve")}
  </article>`;

function noOffer({ person }: Visit): Html {
  const advice =
    person.role === "admin"
      ? html`Open one to people on <a href="/agents">Agents</a>, and then load this page again.`
      : "Ask an admin to open one to people, and then load this page again.";
  const limit = person.scopes && " It must be able to do no more than your scopes allow.";
  return empty("No agent is open to you.", [advice, limit]);
}

async function consentView(visit: Visit, requester: Requester): Promise<View> {
  const offers = await listOffers(visit.context, visit.person);
  const choice = html`<h2>Choose what it may do</h2>
    <p class="lead">It acts for you for ${GRANT_DAYS} days, or until you revoke its key on your own page.
      Ask means that a person approves first. It can never approve.</p>
    ${offers.map(offerCard)}`;
  return {
    title: "Connect a host",
    content: html`${heading("Connect a host", "A program asks to work for you as an agent.")}
      <section class="card stack">
        ${facts({
          "It calls itself": text(requester.client.name),
          "Access goes to": html`<strong>${text(destinationOf(requester))}</strong>`,
        })}
        <p class="lead">${code(requester.redirectUri)}</p>
        ${notice("Nobody has checked its name. Go on only if you have just started this yourself, and know where access goes.", "warning")}
      </section>
      ${offers.length > 0 ? choice : noOffer(visit)}
      ${form("decline-host", {}, button("Cancel"))}`,
  };
}

/** It offers a link and never redirects, or any registered client could use this address as an open redirect. */
function refusedView({ settings }: Visit, refusal: Refusal, requester: Requester | undefined): View {
  const next = requester
    ? html`<a href="${answerUrl(settings.publicUrl, requester, refusal)}">Send this answer to ${text(destinationOf(requester))}</a>`
    : "Remove this service from the host, and add it again.";
  const title = "This host cannot connect";
  return {
    title,
    content: html`<h1>${title}</h1><p>${next}</p>`,
    refusal: new VercelGuardError("vercel_arguments_invalid", `${refusal.error_description}.`),
  };
}

/** A page that refreshes to the client, since `form-action 'self'` makes a browser block a redirect after a form. */
function returnView(
  { settings }: Visit,
  requester: Requester,
  answer: Parameters<typeof answerUrl>[2],
): View {
  const goOnTo = answerUrl(settings.publicUrl, requester, answer);
  const title = "Back to the host";
  return {
    title,
    goOnTo,
    content: html`${heading(title, "code" in answer ? "It can now finish connecting." : "It gets no access.")}
      <p><a class="button primary" href="${goOnTo}">Continue to ${text(destinationOf(requester))}</a></p>`,
  };
}

async function validRequest({ settings, query }: Visit) {
  const request = await readAuthorization(settings, query);
  if ("challenge" in request) return request;
  throw new VercelGuardError("vercel_arguments_invalid", `${request.refusal.error_description}.`);
}

/** The action runs only while this is what the page showed, so an agent that is not on offer is refused too. */
async function chosenPolicy(reader: Reader, visit: Visit) {
  const offer = await findOffer(reader, visit.person, agentIn(visit));
  if (offer) return offer.policy;
  throw new VercelGuardError("vercel_policy_denied", "This agent is not open to you, so nothing was done.");
}

export const consentPage: Page = {
  path: PATHS.authorize,
  role: "approver",
  async view(visit) {
    const request = await readAuthorization(visit.settings, visit.query);
    if ("refusal" in request) return refusedView(visit, request.refusal, request.requester);
    return consentView(visit, request.requester);
  },
  actions: {
    "allow-host": {
      basis: { read: chosenPolicy },
      async run(visit) {
        const { requester, challenge } = await validRequest(visit);
        const { connectionId, actor } = agentIn(visit);
        const code = await createGrant(visit.context, {
          person: visit.person.name,
          connectionId,
          actor,
          label: labelOf(requester),
          resource: resourceOf(visit.settings.publicUrl),
          clientId: requester.client.id,
          challenge,
          redirectUri: visit.query.get("redirect_uri") || undefined,
        });
        return { show: returnView(visit, requester, { code }) };
      },
    },
    "decline-host": {
      run: async (visit) => ({ show: returnView(visit, (await validRequest(visit)).requester, DECLINED) }),
    },
  },
};

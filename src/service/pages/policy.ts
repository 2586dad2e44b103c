import { html } from "hono/html";
import { catalog } from "../../client/catalog.ts";
import { VercelGuardError } from "../../core/error.ts";
import { assertConnected } from "../../gateway/connections/record.ts";
import type { Rules } from "../../gateway/context.ts";
import { mayHoldCredential, withoutCredentials } from "../../gateway/names.ts";
import { findStoredPolicy, getPolicy, setPolicy } from "../../gateway/policy.ts";
import { unmatchedProjects } from "../../gateway/policy-names.ts";
import { isStricter } from "../../gateway/policy-rules.ts";
import type { Policy, Rule } from "../../gateway/types.ts";
import { RISKS } from "../../operations/scopes.ts";
import { basisField, differsFromShown, mergeEdits, shownFields } from "./basis.ts";
import type { Form, Page, View, Visit } from "./page.ts";
import {
  button,
  type Choices,
  choice,
  code,
  disclosure,
  form,
  heading,
  input,
  linkTo,
  notice,
  radios,
  text,
  textArea,
} from "./parts.ts";
import { type Draft, fromForm, fromPolicy, TOOL_FIELD, toolRulesOf, toPolicy } from "./policy-draft.ts";
import { type ListedTool, policyFacts, productionOf, RULES, resultFor } from "./policy-facts.ts";

export const POLICY_PATH = "/agents/policy";

const RULE_CHOICES = Object.entries(RULES);
const REACHES: Choices = [
  ["all", "All"],
  ["listed", "Only those listed"],
];

const KINDS = {
  read: ["Read", "Looks, and changes nothing."],
  write: ["Write", "Creates and changes things."],
  destructive: ["Delete", "Deletes and cancels, which cannot be undone."],
} as const;

const FOR_A_NEW_AGENT: Omit<Policy, "actor"> = {
  read: "allow",
  write: "ask",
  destructive: "deny",
  production: "ask",
};

const ruleIn = (field: string | undefined): Rule => (field === "allow" || field === "ask" ? field : "deny");

const rulesOf = (draft: Draft): Rules => ({
  actor: "",
  read: ruleIn(draft.read),
  write: ruleIn(draft.write),
  destructive: ruleIn(draft.destructive),
  production: ruleIn(draft.production),
  tools: Object.fromEntries(Object.entries(toolRulesOf(draft)).map(([name, rule]) => [name, ruleIn(rule)])),
});

/** A tool's rule can only be stricter than its risk's, so Allow is not offered. */
function toolField(draft: Draft, tool: ListedTool, isApp: boolean) {
  const { name, title = name, risk } = tool;
  const choices: Choices = [
    ["", `As ${KINDS[risk][0]}`],
    ...RULE_CHOICES.filter(([rule]) => rule !== "allow"),
  ];
  const result = html`${title !== name && code(name)} <strong class="result" data-risk="${risk}" data-production="${productionOf(tool, isApp)}">Result: ${resultFor(rulesOf(draft), tool, isApp)}</strong>`;
  return radios(text(title), TOOL_FIELD + name, choices, draft[TOOL_FIELD + name] ?? "", result);
}

function ruleFields(draft: Draft, tools: readonly ListedTool[], isApp: boolean) {
  const rules = rulesOf(draft);
  return html`<section class="card stack">
    <h2>By risk</h2>
    <p class="lead">Ask means that a person approves first. Of all the rules that apply to a call, the strictest wins.</p>
    ${RISKS.map((risk) => radios(KINDS[risk][0], risk, RULE_CHOICES, rules[risk], KINDS[risk][1]))}
    ${!isApp && radios("Production", "production", RULE_CHOICES, rules.production, "Any write or delete that is not shown to leave production alone.")}
    ${disclosure(
      "By tool",
      tools.map((tool) => toolField(draft, tool, isApp)),
      Object.keys(toolRulesOf(draft)).length > 0,
    )}
  </section>`;
}

function projectFields({ reach = "listed", projects = "", buildLogs }: Draft) {
  const listed = projects.split("\n").filter((entry) => !mayHoldCredential(entry));
  return html`<section class="card stack">
    <h2>Reach</h2>
    ${radios("Projects", "reach", REACHES, reach)}
    ${textArea("Listed projects", "projects", listed.join("\n"), html`One on a line: a name, an id, or the start of names with a star, such as <code>cust-*</code>.`)}
    ${choice("checkbox", "buildLogs", "yes", "It may read build logs, which can hold secrets and text that is meant to steer a model.", buildLogs === "yes")}
  </section>`;
}

const valueFields = ({ values = "" }: Draft) => html`<section class="card stack">
    <h2>Reach</h2>
    ${textArea("Allowed values", "values", withoutCredentials(values), html`A tool, an argument and one value on each line, such as <code>save_issue team ENG</code>. The tool then needs that argument, with one of its values. Put a number in quotes if it is meant as text.`)}
  </section>`;

const isOnApp = async ({ context, parameters: { connectionId = "" } }: Visit) =>
  (await assertConnected(context.ledger, { tenant: context.tenant, connectionId })) === "app";

/** With every tool that has a rule, listed now or not, so that saving drops no rule. */
async function toolsOfApp(
  { admin, parameters: { connectionId = "" } }: Visit,
  draft: Draft,
): Promise<ListedTool[]> {
  const { tools, withheld } = await admin.getApp(connectionId);
  const ruled = Object.keys(toolRulesOf(draft)).map((name): ListedTool => ({ name, risk: "destructive" }));
  const byName = new Map([...ruled, ...withheld, ...tools].map(({ name, risk }) => [name, { name, risk }]));
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name));
}

/** A rule that was there before may stay, so that nothing stands in the way of tightening a risk. */
function assertNewRulesHold(form: Form, tools: readonly ListedTool[]): void {
  const draft = fromForm(form);
  for (const { name, title = name, risk } of tools) {
    const own = form.optional(TOOL_FIELD + name);
    const general = ruleIn(draft[risk]);
    const isNew = own === "allow" || differsFromShown(form, TOOL_FIELD + name, own);
    if (own === undefined || !isNew || !isStricter(general, ruleIn(own))) continue;
    const [kind] = KINDS[risk];
    throw new VercelGuardError(
      "vercel_config_invalid",
      `${RULES[ruleIn(own)]} for “${title}” would do nothing, since “${kind}” is set to ${RULES[general]} and the strictest rule wins. Loosen “${kind}” and deny its other tools, or choose “As ${kind}”.`,
    );
  }
}

/** A name may be that of a project which is still to be made, so the policy is saved all the same. */
async function projectWarning(
  { context, parameters: { connectionId = "" } }: Visit,
  actor: string,
  projects: string[],
): Promise<View | undefined> {
  const unmatched = await unmatchedProjects(context, connectionId, projects);
  if (unmatched?.length === 0) return undefined;
  const warning = unmatched
    ? html`${notice("These match no project that the connection's token can see. Correct them, unless the projects are still to be made.", "warning")}
        <ul>${unmatched.map(({ entry, meant }) => html`<li>${code(entry)}${meant && html` Did you mean ${code(meant)}?`}</li>`)}</ul>`
    : notice(
        "Vercel did not list the projects, so their names were not checked. Save again later to check them.",
        "warning",
      );
  const content = html`${heading(html`Policy of ${text(actor)}`, "It is in force as you saved it.")}
    <section class="card stack">${warning}</section>
    <div class="row"><a class="button primary" href="${linkTo(POLICY_PATH, { connectionId, actor })}">Edit the policy</a><a class="button" href="/agents">Back to the agents</a></div>`;
  return { title: "Policy", content };
}

export const policyPage: Page = {
  path: POLICY_PATH,
  role: "admin",
  async view(visit) {
    const { context, form: posted } = visit;
    const { connectionId = "", actor } = visit.parameters;
    const isApp = await isOnApp(visit);
    const stored = actor === undefined ? undefined : await getPolicy(context, connectionId, actor);
    const today = fromPolicy(
      stored ?? { ...FOR_A_NEW_AGENT, actor: actor ?? "", ...(isApp && { arguments: {} }) },
    );
    const isRefused = posted.get("do") !== "";
    const isOvertaken = isRefused && posted.get("seen") !== basisField(stored).seen;
    let draft = isRefused ? fromForm(posted) : today;
    if (isOvertaken && stored) draft = mergeEdits(posted, draft, today);
    const name = input("Name", "actor", {
      value: draft.actor,
      required: true,
      placeholder: "release-bot",
      hint: "Approvers and the audit see it.",
    });
    const fields = [
      !stored && html`<section class="card">${name}</section>`,
      ruleFields(draft, isApp ? await toolsOfApp(visit, draft) : catalog, isApp),
      isApp ? valueFields(draft) : projectFields(draft),
      html`<div class="row">${button(isOvertaken && !stored ? "Add the agent again" : "Save the policy", "primary")}<a class="button" href="/agents">Cancel</a></div>`,
    ];
    const basis = { ...basisField(stored), ...shownFields(today), ...(stored && { actor: stored.actor }) };
    return {
      title: "Policy",
      content: html`${heading(stored ? html`Policy of ${text(stored.actor)}` : "New agent", html`On ${text(connectionId)}. A change holds from the agent's next call.`)}
        ${stored && html`<section class="card stack"><h2>In force now</h2>${policyFacts(stored)}</section>`}
        ${form("policy", basis, fields, "stack")}`,
    };
  },
  actions: {
    policy: {
      done: "The policy is saved.",
      basis: {
        read: (reader, { context: { tenant }, parameters: { connectionId = "" }, form }) =>
          findStoredPolicy(reader, { tenant, connectionId, actor: form.get("actor") }),
        changed: ({ form }) =>
          form.get("seen") === basisField(undefined).seen
            ? "An agent has this name already. Choose another, or edit that one."
            : "Someone changed this policy or retired its agent after you opened the page, so nothing was saved. Your changes are kept below, on top of theirs. Check them, and save again.",
      },
      async run(visit) {
        const { context, form, author } = visit;
        const { connectionId = "" } = visit.parameters;
        const isApp = await isOnApp(visit);
        const policy = toPolicy(form, isApp);
        assertNewRulesHold(form, isApp ? await toolsOfApp(visit, fromForm(form)) : catalog);
        await setPolicy(context, connectionId, policy, author);
        const projects = "projects" in policy ? policy.projects : undefined;
        const warning = projects && (await projectWarning(visit, policy.actor, projects));
        return warning ? { show: warning } : { goTo: "/agents" };
      },
    },
  },
};

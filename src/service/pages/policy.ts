import { html } from "hono/html";
import { catalog } from "../../client/catalog.ts";
import { setPolicy } from "../../gateway/policy.ts";
import type { Policy, Rule } from "../../gateway/types.ts";
import { RISKS } from "../../operations/scopes.ts";
import { VercelGuardError } from "../../transport/error.ts";
import type { Form, Page } from "./page.ts";
import { button, choice, code, disclosure, form, heading, input, radios, text, textArea } from "./parts.ts";

export const POLICY_PATH = "/agents/policy";

export const RULES: Record<Rule, string> = { allow: "Allow", ask: "Ask", deny: "Deny" };
const RULE_CHOICES = Object.entries(RULES);

const KINDS = {
  read: ["Read", "Looks, and changes nothing."],
  write: ["Write", "Creates and changes things."],
  destructive: ["Delete", "Deletes and cancels, which cannot be undone."],
} as const;

/** The policy as the form holds it. The gateway checks it when it is saved. */
interface Draft {
  readonly actor: string;
  readonly rules: Readonly<Record<string, string | undefined>>;
  readonly tools: Readonly<Record<string, string | undefined>>;
  /** Undefined for every project. */
  readonly projects: readonly string[] | undefined;
  readonly buildLogs: boolean;
}

const FOR_A_NEW_AGENT: Policy = {
  actor: "",
  read: "allow",
  write: "ask",
  destructive: "deny",
  production: "ask",
};

const fromPolicy = ({ actor, tools = {}, projects, buildLogs = false, ...rules }: Policy): Draft => ({
  actor,
  rules,
  tools,
  projects,
  buildLogs,
});

function fromForm(form: Form): Draft {
  const listed = form
    .get("projects")
    .split(/[\s,]+/)
    .filter(Boolean);
  const toolRules = catalog.map(({ name }) => [name, form.get(`tool:${name}`)]);
  return {
    actor: form.get("actor"),
    rules: Object.fromEntries([...RISKS, "production"].map((kind) => [kind, form.get(kind)])),
    tools: Object.fromEntries(toolRules.filter(([, rule]) => rule && rule !== "allow")),
    // Someone who lists projects means a limit, whichever button is chosen.
    projects: form.get("reach") === "all" && listed.length === 0 ? undefined : listed,
    buildLogs: form.get("buildLogs") === "yes",
  };
}

const fieldsFor = ({ rules, tools, projects, buildLogs }: Draft) => html`<section class="card stack">
    <h2>By risk</h2>
    <p class="lead">Ask means that a person approves first. Of all the rules that apply to a call, the strictest wins.</p>
    ${RISKS.map((risk) => radios(KINDS[risk][0], risk, RULE_CHOICES, rules[risk] ?? "deny", KINDS[risk][1]))}
    ${radios("Production", "production", RULE_CHOICES, rules.production ?? "ask", "Any change that is not shown to leave production alone.")}
    ${disclosure(
      "By tool",
      catalog.map(({ name, title, risk }) =>
        radios(
          title,
          `tool:${name}`,
          RULE_CHOICES,
          tools[name] ?? "allow",
          html`${code(name)} · ${KINDS[risk][0]}`,
        ),
      ),
      Object.keys(tools).length > 0,
    )}
  </section>
  <section class="card stack">
    <h2>Reach</h2>
    ${radios(
      "Projects",
      "reach",
      [
        ["all", "All"],
        ["listed", "Only those listed"],
      ],
      projects ? "listed" : "all",
    )}
    ${textArea("Listed projects", "projects", projects?.join("\n") ?? "", "Names or ids, one on a line. While any is listed, the agent reaches no other.")}
    ${choice("checkbox", "buildLogs", "yes", "It may read build logs, which can hold secrets and text that is meant to steer a model.", buildLogs)}
  </section>`;

export const policyPage: Page = {
  path: POLICY_PATH,
  role: "admin",
  async view({ admin, parameters: { connectionId = "", actor }, form: posted }) {
    await admin.getConnection(connectionId);
    const stored = actor === undefined ? undefined : await admin.getPolicy(connectionId, actor);
    const draft = posted.get("do")
      ? fromForm(posted)
      : fromPolicy(stored ?? { ...FOR_A_NEW_AGENT, actor: actor ?? "" });
    const name = input("Name", "actor", {
      value: draft.actor,
      required: true,
      placeholder: "release-bot",
      hint: "Approvers and the audit see it.",
    });
    const fields = [
      !stored && html`<section class="card">${name}</section>`,
      fieldsFor(draft),
      html`<div class="row">${button("Save the policy", "primary")}<a class="button" href="/agents">Cancel</a></div>`,
    ];
    return {
      title: "Policy",
      content: html`${heading(stored ? html`Policy of ${text(stored.actor)}` : "New agent", html`On ${text(connectionId)}. A change holds from the agent's next call.`)}
        ${form("policy", stored ? { actor: stored.actor, exists: "yes" } : {}, fields, "stack")}`,
    };
  },
  actions: {
    policy: {
      done: "The policy is saved.",
      async run({ admin, context, parameters: { connectionId = "" }, form, author }) {
        const { actor, rules, tools, projects, buildLogs } = fromForm(form);
        if (!form.get("exists") && (await admin.getPolicy(connectionId, actor)))
          throw new VercelGuardError(
            "vercel_conflict",
            "An agent has this name already. Choose another, or edit that one.",
          );
        await setPolicy(
          context,
          connectionId,
          { actor, ...rules, tools, buildLogs, ...(projects && { projects }) },
          author,
        );
        return { goTo: "/agents" };
      },
    },
  },
};

import { html } from "hono/html";
import { catalog } from "../../client/catalog.ts";
import { VercelGuardError } from "../../core/error.ts";
import { ownField } from "../../core/json.ts";
import type { AppPolicy, AppTool } from "../../gateway/apps/types.ts";
import { assertConnected } from "../../gateway/connections/record.ts";
import { findStored, setPolicy } from "../../gateway/policy.ts";
import type { Policy, Rule } from "../../gateway/types.ts";
import { RISKS } from "../../operations/scopes.ts";
import type { Form, Page, Visit } from "./page.ts";
import { button, choice, code, disclosure, form, heading, input, radios, text, textArea } from "./parts.ts";
import { seen } from "./seen.ts";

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
  /** For an app, the values of arguments that are allowed. */
  readonly values: string;
}

const FOR_A_NEW_AGENT: Policy = {
  actor: "",
  read: "allow",
  write: "ask",
  destructive: "deny",
  production: "ask",
};

type ArgumentLimits = NonNullable<AppPolicy["arguments"]>;

function jsonOrText(word: string): unknown {
  try {
    return JSON.parse(word);
  } catch {
    return word;
  }
}

/** One allowed value a line. A line without one stands for an empty list, which allows nothing. */
function toLines(limits: ArgumentLimits): string {
  const written = (value: unknown) =>
    typeof value === "string" && /^\S+( \S+)*$/.test(value) && jsonOrText(value) === value
      ? value
      : JSON.stringify(value);
  return Object.entries(limits)
    .flatMap(([tool, args]) =>
      Object.entries(args).map(([name, values]) => ({ head: `${tool} ${name}`, values })),
    )
    .flatMap(({ head, values }) =>
      values.length > 0 ? values.map((value) => `${head} ${written(value)}`) : head,
    )
    .join("\n");
}

function fromLines(lines: string): ArgumentLimits {
  const limits = new Map<string, Map<string, unknown[]>>();
  for (const line of lines
    .split("\n")
    .map((it) => it.trim())
    .filter(Boolean)) {
    const [, tool, name, value] = /^(\S+)\s+(\S+)\s*(.*)$/s.exec(line) ?? [];
    if (!tool || !name)
      throw new VercelGuardError(
        "vercel_config_invalid",
        "Each line of the allowed values needs a tool, an argument and a value.",
      );
    const args = limits.get(tool) ?? new Map<string, unknown[]>();
    limits.set(tool, args.set(name, [...(args.get(name) ?? []), ...(value ? [jsonOrText(value)] : [])]));
  }
  return Object.fromEntries([...limits].map(([tool, args]) => [tool, Object.fromEntries(args)]));
}

function fromPolicy(policy: Policy & AppPolicy): Draft {
  const { actor, tools = {}, projects, buildLogs = false, arguments: limits = {}, ...rules } = policy;
  return { actor, rules, tools, projects, buildLogs, values: toLines(limits) };
}

function fromForm(form: Form): Draft {
  const listed = form
    .get("projects")
    .split(/[\s,]+/)
    .filter(Boolean);
  return {
    actor: form.get("actor"),
    rules: Object.fromEntries([...RISKS, "production"].map((kind) => [kind, form.get(kind)])),
    tools: Object.fromEntries(form.under("tool:").filter(([, rule]) => rule && rule !== "allow")),
    // Someone who lists projects means a limit, whichever button is chosen.
    projects: form.get("reach") === "all" && listed.length === 0 ? undefined : listed,
    buildLogs: form.get("buildLogs") === "yes",
    values: form.get("values"),
  };
}

type ListedTool = Pick<AppTool, "name" | "title" | "risk">;

const ruleFields = (
  { rules, tools }: Draft,
  listed: readonly ListedTool[],
  isApp: boolean,
) => html`<section class="card stack">
    <h2>By risk</h2>
    <p class="lead">Ask means that a person approves first. Of all the rules that apply to a call, the strictest wins.</p>
    ${RISKS.map((risk) => radios(KINDS[risk][0], risk, RULE_CHOICES, rules[risk] ?? "deny", KINDS[risk][1]))}
    ${!isApp && radios("Production", "production", RULE_CHOICES, rules.production ?? "ask", "Any change that is not shown to leave production alone.")}
    ${disclosure(
      "By tool",
      listed.map(({ name, title = name, risk }) =>
        radios(
          text(title),
          `tool:${name}`,
          RULE_CHOICES,
          ownField(tools, name) ?? "allow",
          html`${code(name)} · ${KINDS[risk][0]}`,
        ),
      ),
      Object.keys(tools).length > 0,
    )}
  </section>`;

const projectFields = ({ projects, buildLogs }: Draft) => html`<section class="card stack">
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

const valueFields = ({ values }: Draft) => html`<section class="card stack">
    <h2>Reach</h2>
    ${textArea("Allowed values", "values", values, html`A tool, an argument and one value on each line, such as <code>save_issue team ENG</code>. The tool then needs that argument, with one of its values. Put a number in quotes if it is meant as text.`)}
  </section>`;

const isOnApp = async ({ context, parameters: { connectionId = "" } }: Visit) =>
  (await assertConnected(context.ledger, { tenant: context.tenant, connectionId })) === "app";

/** With every tool that has a rule, listed now or not, so that saving drops no rule. */
async function toolsOfApp(
  { admin, parameters: { connectionId = "" } }: Visit,
  draft: Draft,
): Promise<ListedTool[]> {
  const { tools, withheld } = await admin.getApp(connectionId);
  const ruled = Object.keys(draft.tools).map((name): ListedTool => ({ name, risk: "destructive" }));
  const byName = new Map([...ruled, ...withheld, ...tools].map(({ name, risk }) => [name, { name, risk }]));
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name));
}

export const policyPage: Page = {
  path: POLICY_PATH,
  role: "admin",
  async view(visit) {
    const { admin, form: posted } = visit;
    const { connectionId = "", actor } = visit.parameters;
    const isApp = await isOnApp(visit);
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
      ruleFields(draft, isApp ? await toolsOfApp(visit, draft) : catalog, isApp),
      isApp ? valueFields(draft) : projectFields(draft),
      html`<div class="row">${button("Save the policy", "primary")}<a class="button" href="/agents">Cancel</a></div>`,
    ];
    return {
      title: "Policy",
      content: html`${heading(stored ? html`Policy of ${text(stored.actor)}` : "New agent", html`On ${text(connectionId)}. A change holds from the agent's next call.`)}
        ${form("policy", { ...seen(stored), ...(stored && { actor: stored.actor }) }, fields, "stack")}`,
    };
  },
  actions: {
    policy: {
      done: "The policy is saved.",
      basis: {
        read: (reader, { context: { tenant }, parameters: { connectionId = "" }, form }) =>
          findStored(reader, { tenant, connectionId, actor: form.get("actor") }),
      },
      async run(visit) {
        const { context, form, author } = visit;
        const { connectionId = "" } = visit.parameters;
        const {
          actor,
          rules: { production, ...rules },
          tools,
          projects,
          buildLogs,
          values,
        } = fromForm(form);
        const reach = (await isOnApp(visit))
          ? { arguments: fromLines(values) }
          : { production, buildLogs, ...(projects && { projects }) };
        await setPolicy(context, connectionId, { actor, ...rules, tools, ...reach }, author);
        return { goTo: "/agents" };
      },
    },
  },
};

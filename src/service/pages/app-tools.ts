import { html } from "hono/html";
import { VercelGuardError } from "../../core/error.ts";
import { ownField } from "../../core/json.ts";
import { setAppToolRisk } from "../../gateway/apps/manage.ts";
import { loadApp, TOOL_PARTS } from "../../gateway/apps/record.ts";
import type { App, AppToolDefinition, ReviewedAppTool, WithheldAppTool } from "../../gateway/apps/types.ts";
import { RISKS } from "../../operations/scopes.ts";
import { basisField } from "./basis.ts";
import type { Form, Page } from "./page.ts";
import {
  badge,
  block,
  button,
  type Choices,
  code,
  disclosure,
  empty,
  form,
  type Html,
  heading,
  linkTo,
  select,
  table,
  text,
} from "./parts.ts";

export const APP_TOOLS_PATH = "/connections/tools";

const PARTS = {
  title: "Title",
  description: "Description",
  inputSchema: "Arguments",
  outputSchema: "Result",
} as const;

const shown = (value: AppToolDefinition[keyof AppToolDefinition]) =>
  value === undefined ? "None" : block(typeof value === "string" ? value : JSON.stringify(value, null, 2));

const partsOf = (tool: AppToolDefinition) =>
  TOOL_PARTS.map((part) => tool[part] && html`<p><strong>${PARTS[part]}</strong></p>${shown(tool[part])}`);

const riskBadge = ({ risk, riskFrom }: ReviewedAppTool) =>
  badge(
    riskFrom === "default" ? "destructive, until you say otherwise" : risk,
    risk === "destructive" ? "danger" : "plain",
  );

function withheldCard(tool: WithheldAppTool): Html {
  const { name, hash, before, changed } = tool;
  const rows = changed.map((part) => [PARTS[part], shown(before?.[part]), shown(tool[part])]);
  return html`<article class="card stack">
    <p class="badges">${badge(before ? "Changed" : "New", "warning")}${riskBadge(tool)}</p>
    <h3>${code(name)}</h3>
    ${before ? table(`Changes of ${name}`, ["Part", "Before", "After"], rows) : partsOf(tool)}
    ${form("accept-tool", { name, hash }, button(html`Accept ${text(name)}`, "primary"))}
  </article>`;
}

const RISK_CHOICES: Choices = [["", "As its definition says"], ...RISKS.map((risk) => [risk, risk] as const)];

function acceptedItem(tool: ReviewedAppTool, posted: Form): Html {
  const { name } = tool;
  const set = tool.riskFrom === "admin" ? tool.risk : "";
  const isRefused = posted.of("set-risk", { name }) === posted;
  const fields = [
    select("Risk", "risk", RISK_CHOICES, isRefused ? posted.get("risk") : set),
    button("Set the risk"),
  ];
  return disclosure(
    html`${code(name)} ${riskBadge(tool)}`,
    [partsOf(tool), form("set-risk", { name, ...basisField(set) }, fields)],
    isRefused,
  );
}

const contentFor = ({ id, withheld, tools, unusable }: App, posted: Form) => html`${heading(
  html`Tools of ${text(id)}`,
  "The provider wrote these words, and a model reads them. Look for instructions as well as for new powers.",
  html`<a class="button" href="/connections">All connections</a>`,
)}
  <h2>Withheld</h2>
  ${withheld.length > 0 ? withheld.map(withheldCard) : empty("None.", "A tool that is new or has changed waits here, and no agent gets it until you accept it.")}
  <h2>Accepted</h2>
  ${tools.length > 0 ? html`<section class="card stack">${tools.map((tool) => acceptedItem(tool, posted))}</section>` : empty("None yet.", "The tools are listed once the app is authorized.")}
  ${
    unusable.length > 0 &&
    html`<h2>Unusable</h2>${table(
      "Unusable tools",
      ["Tool", "Why"],
      unusable.map(({ name, reason }) => [code(name), reason]),
    )}`
  }`;

export const appToolsPage: Page = {
  path: APP_TOOLS_PATH,
  role: "admin",
  view: async ({ admin, form, parameters: { connectionId = "" } }) => ({
    title: "Tools",
    content: contentFor(await admin.getApp(connectionId), form),
  }),
  actions: {
    "accept-tool": {
      done: "The tool is accepted, as it was shown.",
      async run({ admin, form, author, parameters: { connectionId = "" } }) {
        const accepted = { name: form.get("name"), hash: form.get("hash") };
        const { tools } = await admin.refreshApp(connectionId, { ...author, accept: [accepted] });
        if (!tools.some(({ hash }) => hash === accepted.hash))
          throw new VercelGuardError("vercel_conflict", "The tool has changed again. Review it once more.");
        return { goTo: linkTo(APP_TOOLS_PATH, { connectionId }) };
      },
    },
    "set-risk": {
      done: "The risk is set.",
      basis: {
        read: async (reader, { context: { tenant }, form, parameters: { connectionId = "" } }) =>
          ownField((await loadApp(reader, { tenant, connectionId })).risks, form.get("name")) ?? "",
      },
      async run({ context, form, author, parameters: { connectionId = "" } }) {
        await setAppToolRisk(context, connectionId, form.get("name"), form.optional("risk") ?? null, author);
        return { goTo: linkTo(APP_TOOLS_PATH, { connectionId }) };
      },
    },
  },
};

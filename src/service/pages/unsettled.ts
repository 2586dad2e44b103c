// Changes whose outcome is not known, and how an admin settles one.
import { html } from "hono/html";
import { isTool } from "../../client/tools.ts";
import { VercelGuardError } from "../../core/error.ts";
import { mayBeRunning } from "../../gateway/calls/unsettled.ts";
import { entryOf, operationOf } from "../../gateway/plans/grant.ts";
import { quoted, shownName } from "../../gateway/plans/wording.ts";
import type { UnsettledCall } from "../../gateway/types.ts";
import { argumentsWith } from "../../operations/operation.ts";
import { planPath } from "../options.ts";
import { liveState, offered } from "./live.ts";
import type { Action, Visit } from "./page.ts";
import {
  button,
  choice,
  code,
  confirmation,
  disclosure,
  facts,
  form,
  type Html,
  text,
  time,
} from "./parts.ts";

const FINDINGS = [
  ["applied", "It happened. A repeat with the same key is not sent."],
  ["not_sent", "It did not happen. The agent may send it again, so if I am wrong it happens twice."],
] as const;

export const settle: Action = {
  role: "admin",
  done: "The call is settled.",
  async run({ admin, form, author }) {
    const [outcome] = FINDINGS.find(([value]) => value === form.get("outcome")) ?? [];
    const isFinding = form.get("outcome") !== "" || form.get("confirmed") !== "";
    if (isFinding && (!outcome || !form.get("confirmed")))
      throw new VercelGuardError(
        "vercel_arguments_invalid",
        "Nothing was recorded. Choose what you found, and tick the box under it.",
      );
    const settled = await admin
      .settleCall(form.get("callId"), { ...author, outcome })
      .catch((error: unknown) => {
        if (!(error instanceof VercelGuardError) || error.code !== "vercel_not_found" || error.status)
          throw error;
        throw new VercelGuardError(
          "vercel_not_found",
          "This call was settled already, so nothing was recorded. The Audit shows how, and by whom.",
        );
      });
    if (settled.outcome === "unknown")
      throw new VercelGuardError(
        "vercel_conflict",
        `Vercel does not show whether it happened. Look there yourself, and record what you find. ${settled.message}`,
      );
  },
};

/** The title, and then what the call's arguments say. Files are only counted. */
function describeChange({ tool, app, arguments: args, projectName, projectId }: UnsettledCall): string[] {
  if (app !== null || args === null || !isTool(tool)) return [`Call ${shownName(tool)}`];
  const operation = operationOf(tool);
  const project = projectName ?? projectId;
  const unsaid = (["project", "secret"] as const).flatMap((role) => argumentsWith(operation, role));
  const given = Object.entries(args).filter(([name]) => !unsaid.includes(name));
  const shown = (name: string, value: unknown) =>
    operation.roles[name] === "files" && Array.isArray(value) ? value.length : quoted(value);
  return [
    `${entryOf(tool).title}${project === null ? "" : `: the project ${shownName(project)}`}`,
    ...given.map(([name, value]) => `${shownName(name)}: ${shown(name, value)}`),
  ];
}

function settleForms({ callId, app }: UnsettledCall): Html {
  const finding = [
    html`<fieldset><legend>What did you find ${app === null ? "on Vercel" : "in the app"}?</legend>
      ${FINDINGS.map(([value, label]) => choice("radio", "outcome", value, label, false))}</fieldset>`,
    confirmation("I have looked. Record this under my name, for good."),
    button("Record my finding", "primary"),
  ];
  return offered(
    `settle-${callId}`,
    [
      app === null && form("settle", { callId }, button("Check with Vercel")),
      disclosure("Say what you found", form("settle", { callId }, finding, "stack")),
    ],
    "stack",
  );
}

export function unsettledCard({ person, context }: Visit, call: UnsettledCall): Html {
  const { callId, planId, userId } = call;
  const [title = "", ...lines] = describeChange(call);
  // Every change is listed for the moment that it takes, which is no news.
  const isRecent = mayBeRunning(context, call.claimedAt);
  return html`<article class="card stack" id="${callId}" data-card="open" ${isRecent && "data-quiet"}>
    <div class="step"><h3>${text(title)}</h3>${liveState(callId, isRecent ? ["Just sent", "busy"] : ["Unknown", "danger"])}</div>
    ${lines.length > 0 && html`<pre>${lines.join("\n")}</pre>`}
    ${facts({
      Sent: time(call.claimedAt),
      By: text(call.actor),
      For: userId !== null && text(userId),
      Connection: code(call.connectionId),
      About: code(call.resource),
      Plan: planId !== null && html`<a href="${planPath(planId)}">Open it</a>`,
    })}
    ${person.role === "admin" ? settleForms(call) : html`<p class="lead">An admin can settle it.</p>`}
  </article>`;
}

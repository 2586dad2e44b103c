// Changes whose outcome is not known, and how an admin settles one.
import { html } from "hono/html";
import { isTool } from "../../client/tools.ts";
import { VercelGuardError } from "../../core/error.ts";
import { entryOf } from "../../gateway/plans/grant.ts";
import { shownName } from "../../gateway/plans/quoting.ts";
import type { UnsettledCall } from "../../gateway/types.ts";
import { planPath } from "../options.ts";
import { callArguments } from "./call-arguments.ts";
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
  ["applied", "It happened, so it counts as done."],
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

function describeChange({ tool, arguments: args, projectName, projectId }: UnsettledCall) {
  if (args === null || !isTool(tool)) return { title: `Call ${shownName(tool)}`, details: undefined };
  const project = projectName ?? projectId;
  return {
    title: `${entryOf(tool).title}${project === null ? "" : `: the project ${shownName(project)}`}`,
    details: callArguments({ tool, arguments: args }),
  };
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
  const { title, details } = describeChange(call);
  // Every change is listed for the moment that it takes, which is no news.
  const isRecent = Date.now() < call.claimedAt + context.timeoutMs;
  return html`<article class="card stack" id="${callId}" data-card="open" ${isRecent && "data-quiet"}>
    <div class="step"><h3>${text(title)}</h3>${liveState(callId, ["Unknown", isRecent ? "warning" : "danger"])}</div>
    ${details}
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

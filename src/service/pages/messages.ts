// The library words its errors for programmers. A page names a field by its label, and gives a step that a person can take.

import type { ErrorCode, Issue, VercelGuardError } from "../../core/error.ts";
import { ownField } from "../../core/json.ts";
import type { Role } from "../options.ts";

/** By the name that the library has for the field. */
const LABELS: Readonly<Record<string, string>> = {
  id: "Name",
  name: "Name",
  actor: "Name",
  teamId: "Team's id",
  token: "Vercel token",
  app: "App",
  connector: "Connector's UID",
  subject: "Agents act as",
  read: "Read",
  write: "Write",
  destructive: "Delete",
  production: "Production",
  tools: "By tool",
  projects: "Listed projects",
  arguments: "Allowed values",
  userId: "Acts for",
  label: "Label",
  role: "Role",
  scopes: "Limit what they can approve",
  reason: "Reason, for the agent",
};

const FOR_THE_OPERATOR = "Ask whoever runs this service to check";
const TRY_LATER = "Try again in a moment.";

/** What takes the place of a step that only a program can take. An approver is sent to an admin for `admin`. */
const STEPS: Partial<Record<ErrorCode, string | { admin: string }>> = {
  vercel_config_invalid: `${FOR_THE_OPERATOR} its settings.`,
  vercel_store_unavailable: `${FOR_THE_OPERATOR} its database.`,
  vercel_deadline_exceeded: TRY_LATER,
  vercel_network_error: TRY_LATER,
  vercel_rate_limited: TRY_LATER,
  vercel_team_mismatch: { admin: "check that the token and the team's id belong to the same team." },
  vercel_connect_unavailable: `${FOR_THE_OPERATOR} how it signs in to Vercel Connect.`,
  vercel_connect_auth_failed: `${FOR_THE_OPERATOR} how it signs in to Vercel Connect.`,
  vercel_connect_connector_not_found: { admin: "check the connector in Vercel." },
  vercel_connect_request_failed: { admin: "check the connector in Vercel, and try again." },
  vercel_connect_installation_required: {
    admin: "install the connector from Vercel, and then press “Check now” on the Connections page.",
  },
  vercel_connect_authorization_required:
    "Authorize it again: your own account by a click on your name, and a shared one on the Connections page, as an admin.",
};

/** The name of an option, a method or a setting, unless it is quoted from what the person typed. */
const CODE_WORD =
  /(?<![\w/"-])[a-z]+[A-Z][A-Za-z]*\b|\b[Cc]all (check|remove|attach)\b|(?<!placeholder \S*)VERCEL_\w+|\boption\b|: true/;

const ended = (sentence: string) => (/[.?]$/.test(sentence) ? sentence : `${sentence}.`);

function describeIssue({ path, message }: Issue): string {
  const [field = "", index = ""] = path.split(".");
  const label = ownField(LABELS, field);
  const isAboutChoice = message.startsWith("expected ") || message.includes('kind "');
  if (label === undefined && (isAboutChoice || path !== ""))
    return "The form is not complete. Load the page again, and fill it in.";
  if (label === undefined) return ended(`What you entered ${message}`);
  if (isAboutChoice) return `Choose one of the values for “${label}”.`;
  return ended(`“${label}”${/^\d+$/.test(index) ? `, entry ${Number(index) + 1}` : ""}: ${message}`);
}

function stepFor(code: ErrorCode, role: Role): string | undefined {
  const step = STEPS[code];
  if (typeof step !== "object") return step;
  return role === "admin" ? `Please ${step.admin}` : `Ask an admin to ${step.admin}`;
}

export function inPageWords({ code, message, issues = [] }: VercelGuardError, role: Role): string {
  if (issues.length > 0) return [...new Set(issues.map(describeIssue))].join(" ");
  const step = stepFor(code, role);
  if (step === undefined) return message;
  const sentences = message.split(/(?<=[.?]) (?=[A-Z])/);
  const plain = sentences.filter((sentence) => !CODE_WORD.test(sentence));
  if (plain.length === sentences.length) return message;
  return [...(plain.length > 0 ? plain : ["This did not work."]), step].join(" ");
}

import { type CallToolResult, INVALID_PARAMS, isSpecType } from "@modelcontextprotocol/server";
import { VercelGuardError } from "../core/error.ts";
import { REDACTED, withoutToken } from "../core/redact.ts";
import { withoutControls } from "../core/text.ts";
import type { KnowsSecrets, Secrets } from "./credentials.ts";
import type { Directions } from "./question.ts";

// Any team's id. Vercel's code `team_unauthorized` has neither a capital nor a digit.
const TEAM_ID = /\bteam_[a-z]*[A-Z\d][A-Za-z\d]*/g;
const SHORTEST_TEAM_ID = "team_x".length;

/** Text of an error as it may be shown: redacted first, so that the cut leaves no part of a secret. */
function visible(text: string, { tokens, teamIds }: Secrets, limit: number): string {
  let rest = tokens.reduce<string>(withoutToken, text);
  for (const teamId of teamIds) {
    if (teamId && teamId.length >= SHORTEST_TEAM_ID) rest = rest.replaceAll(teamId, REDACTED);
  }
  rest = withoutControls(rest.replace(TEAM_ID, REDACTED));
  return (rest.length > limit ? `${rest.slice(0, limit - 1)}…` : rest).toWellFormed();
}

const MAX_FIELD = 400;

/** The same for every string in plain data. */
export const visibleData = <Data extends object>(data: Data, secrets: Secrets): Data =>
  JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
    typeof value === "string" ? visible(value, secrets, MAX_FIELD) : value,
  );

const MAX_MESSAGE = 1000;

export const success = (structuredContent: unknown): CallToolResult => ({
  content: [{ type: "text", text: JSON.stringify(structuredContent) }],
  structuredContent,
});

/** An app's result is an MCP result already. */
export const forwarded: typeof success = (result) =>
  isSpecType.CallToolResult(result) ? { content: [], ...result } : success(result);

/** What an error result says besides the error's own fields. */
interface Extras {
  readonly badArguments?: boolean;
  readonly directions?: Directions;
}

// Stands in for a foreign error, whose message may hold a secret. Nothing was sent, since the call path throws only ours.
const unexpected = () =>
  new VercelGuardError(
    "vercel_request_failed",
    "The call failed inside the MCP server, or in a hook given to it.",
  );

const errors = new WeakMap<object, VercelGuardError>();

/** The error that `failure` made this result of. A provider's result has none, whatever its text says. */
export const errorIn = (result: object): VercelGuardError | undefined => errors.get(result);

/** It has no structured copy, which older clients would hold to the tool's output schema. */
export function failure(thrown: unknown, secrets: Secrets, extras: Extras = {}): CallToolResult {
  const known = thrown instanceof VercelGuardError ? thrown : unexpected();
  const { name: _name, code, outcome, message, issues, ...details } = known.toJSON();
  const error = {
    code,
    outcome,
    jsonRpcCode: extras.badArguments && known === thrown ? INVALID_PARAMS : undefined,
    message: visible(message, secrets, MAX_MESSAGE),
    ...visibleData({ fields: issues?.map(({ path }) => path), ...details }, secrets),
    ...extras.directions,
  };
  const result: CallToolResult = {
    isError: true,
    content: [{ type: "text", text: JSON.stringify({ error }) }],
  };
  errors.set(result, known);
  return result;
}

const MAX_REPORT = 400;

/** Diagnostics, one line each. A client that repeats a fault cannot fill the log with it. */
export function createReporter(
  log: (line: string) => void,
  credentials: KnowsSecrets,
): (text: string) => void {
  let last: string | undefined;
  let repeats = 0;
  return (text) => {
    const line = `vercel-guard: ${visible(text, credentials.secrets, MAX_REPORT)}`;
    repeats = line === last ? repeats + 1 : 0;
    last = line;
    if (repeats === 0) log(line);
    if (repeats === 1) log(`${line} (Again. More of these are suppressed.)`);
  };
}

export function protocolErrorsTo(report: (text: string) => void): (error: Error) => void {
  let last: Error | undefined;
  return (error) => {
    // The SDK hands a transport's error over twice. What follows a colon or a bracket quotes the client's frame.
    if (error !== last) report(error.message.replace(/(: |\s*[{[]).*/s, ""));
    last = error;
  };
}

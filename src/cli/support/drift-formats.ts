import { escaped } from "../../core/text.ts";
import { type AcceptedFinding, type DriftReport, type Finding, VERDICTS } from "../../drift/report.ts";
import { oneLine, plain } from "./terminal.ts";

const MAX_LENGTH = 600;

/** A name from a contract, on one line. */
function inLine(text: string): string {
  const cut = text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH).toWellFormed()}…` : text;
  return plain(oneLine(cut));
}

/** A code span that the text cannot end, and that holds no tag or link for a careless renderer either. */
const inMarkdown = (text: string): string =>
  `\`${inLine(text).replace(/[`<>|]|(?<=\])\(/g, escaped) || " "}\``;

const inWorkflowMessage = (lines: readonly string[]): string =>
  lines.map((line) => line.replaceAll("%", "%25")).join("%0A");

const inWorkflowProperty = (line: string): string => line.replace(/[%:,]/g, encodeURIComponent);

export type Subject = "contract" | "catalog" | "usage";

const UNCHANGED = {
  contract: "No drift: nothing that vercel-guard sends, reads or bases a guard on has changed.",
  usage: "No drift: your routes are as they were recorded.",
  catalog: "No drift: every tool is as it was reviewed.",
};
const ANNOTATIONS = { breaking: "error", review: "warning", info: "notice", gone: "notice" };

function summary({ ok, findings, accepted = [], gone = [] }: DriftReport, subject: Subject): string {
  if (findings.length + accepted.length + gone.length === 0) return UNCHANGED[subject];
  const counts = VERDICTS.map(
    (verdict) => `${findings.filter((it) => it.verdict === verdict).length} ${verdict}`,
  );
  if (accepted.length > 0) counts.push(`${accepted.length} accepted`);
  if (gone.length > 0) counts.push(`${gone.length} gone`);
  return `The ${subject} check ${ok ? "passed" : "failed"}: ${counts.join(", ")}.`;
}

/** One block of the output. */
interface Item extends Omit<Finding, "verdict"> {
  readonly verdict: keyof typeof ANNOTATIONS;
}

/** The file's own `change` is left out, since anybody can have edited it. */
const asGone = (entry: AcceptedFinding): Item => ({
  ...entry,
  verdict: "gone",
  tools: [],
  change: "This was accepted, and is no longer found.",
  action: "Delete it from the file or run --save again, so that it is not passed if it comes back.",
});

/** What is accepted is only counted, so that the output shows what needs attention. */
const itemsOf = ({ findings, gone = [] }: DriftReport): Item[] => [...findings, ...gone.map(asGone)];

/** Such as `vercel_delete_project: risk destructive → write`. */
export const inWords = ({ tools, field, before, after }: Item): string =>
  `${inLine(tools.join(", "))}: ${inLine(field)} ${inLine(before)} → ${inLine(after)}`;

function placeOf({ route, tools, field }: Item, subject: Subject): string {
  const owner = subject === "catalog" ? tools.join(", ") : route;
  return owner ? `${owner}: ${field}` : field;
}

/** Such as `review: GET /v10/projects: route: current → deprecated`. */
export const inBrief = (it: Finding): string =>
  `${it.verdict}: ${inLine(placeOf(it, "contract"))}: ${inLine(it.before)} → ${inLine(it.after)}`;

const adviceOf = ({ change, action }: Item): string => `${change} ${action}`;

function linesOf(finding: Item, subject: Subject): string[] {
  const { change, before, after, tools, action } = finding;
  if (subject === "catalog") return [inWords(finding), adviceOf(finding)];
  return [
    inLine(placeOf(finding, subject)),
    change,
    `before: ${inLine(before)}`,
    `after:  ${inLine(after)}`,
    ...(tools.length > 0 ? [`tools:  ${inLine(tools.join(", "))}`] : []),
    `to do:  ${action}`,
  ];
}

const VERDICT_WIDTH = 10;
const INDENT = " ".repeat(VERDICT_WIDTH);

/** An upgrade changes dozens of fields for one reason, which is given once below them. */
function catalogBlocks(items: readonly Item[]): string[] {
  const linesByAdvice = new Map<string, string[]>();
  for (const it of items) {
    const advice = adviceOf(it);
    const lines = linesByAdvice.get(advice) ?? [];
    lines.push(it.verdict.padEnd(VERDICT_WIDTH) + inWords(it));
    linesByAdvice.set(advice, lines);
  }
  return [...linesByAdvice].map(([advice, lines]) => [...lines, INDENT + advice].join("\n"));
}

function text(report: DriftReport, subject: Subject): string {
  const items = itemsOf(report);
  const blocks =
    subject === "catalog"
      ? catalogBlocks(items)
      : items.map((it) => it.verdict.padEnd(VERDICT_WIDTH) + linesOf(it, subject).join(`\n${INDENT}`));
  return [...blocks, summary(report, subject)].join("\n\n");
}

function markdown(report: DriftReport, subject: Subject): string {
  const sections = itemsOf(report).map((it) =>
    [
      `### ${it.verdict}: ${inMarkdown(placeOf(it, subject))}\n\n${it.change}\n`,
      `- Before: ${inMarkdown(it.before)}`,
      `- After: ${inMarkdown(it.after)}`,
      ...(it.tools.length > 0 ? [`- Tools: ${it.tools.map(inMarkdown).join(", ")}`] : []),
      `- To do: ${it.action}`,
    ].join("\n"),
  );
  return [`## vercel-guard: ${subject} drift`, summary(report, subject), ...sections].join("\n\n");
}

function github(report: DriftReport, subject: Subject): string {
  const commands = itemsOf(report).map((it) => {
    const title = inWorkflowProperty(`${it.verdict}: ${inLine(placeOf(it, subject))}`);
    return `::${ANNOTATIONS[it.verdict]} title=${title}::${inWorkflowMessage(linesOf(it, subject))}`;
  });
  return [...commands, summary(report, subject)].join("\n");
}

const json = (report: DriftReport) => JSON.stringify(report, null, 2);

export const FORMATS = { text, json, markdown, github };

import { escaped } from "../../core/text.ts";
import { type DriftReport, type Finding, VERDICTS } from "../../drift/report.ts";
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
const ANNOTATIONS = { breaking: "error", review: "warning", info: "notice" };

function summary({ ok, findings }: DriftReport, subject: Subject): string {
  if (findings.length === 0) return UNCHANGED[subject];
  const counts = VERDICTS.map(
    (verdict) => `${findings.filter((it) => it.verdict === verdict).length} ${verdict}`,
  );
  return `The ${subject} check ${ok ? "passed" : "failed"}: ${counts.join(", ")}.`;
}

/** Such as `vercel_delete_project: risk destructive → write`. */
export const inWords = ({ tools, field, before, after }: Finding): string =>
  `${inLine(tools.join(", "))}: ${inLine(field)} ${inLine(before)} → ${inLine(after)}`;

function placeOf({ route, tools, field }: Finding, subject: Subject): string {
  const owner = subject === "catalog" ? tools.join(", ") : route;
  return owner ? `${owner}: ${field}` : field;
}

function linesOf(finding: Finding, subject: Subject): string[] {
  const { change, before, after, tools, action } = finding;
  if (subject === "catalog") return [inWords(finding), `${change} ${action}`];
  return [
    inLine(placeOf(finding, subject)),
    change,
    `before: ${inLine(before)}`,
    `after:  ${inLine(after)}`,
    ...(tools.length > 0 ? [`tools:  ${inLine(tools.join(", "))}`] : []),
    `to do:  ${action}`,
  ];
}

function text(report: DriftReport, subject: Subject): string {
  const blocks = report.findings.map(
    (it) => it.verdict.padEnd(10) + linesOf(it, subject).join(`\n${" ".repeat(10)}`),
  );
  return [...blocks, summary(report, subject)].join("\n\n");
}

function markdown(report: DriftReport, subject: Subject): string {
  const sections = report.findings.map((it) =>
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
  const commands = report.findings.map((it) => {
    const title = inWorkflowProperty(`${it.verdict}: ${inLine(placeOf(it, subject))}`);
    return `::${ANNOTATIONS[it.verdict]} title=${title}::${inWorkflowMessage(linesOf(it, subject))}`;
  });
  return [...commands, summary(report, subject)].join("\n");
}

const json = (report: DriftReport) => JSON.stringify(report, null, 2);

export const FORMATS = { text, json, markdown, github };

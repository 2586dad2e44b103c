import { createInterface } from "node:readline/promises";
import { styleText } from "node:util";
import { VercelGuardError } from "../../core/error.ts";
import { withoutToken } from "../../core/redact.ts";
import { escaped } from "../../core/text.ts";

type Style = Parameters<typeof styleText>[0];

// Control characters start escape sequences, and these format characters reorder or hide text.
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

// CI runners obey `##[…]`, `##vso[…]` and `##teamcity[…]` anywhere in a log, and `::` at the start of a line.
// A runner may pass over characters of no width as it compares.
const RUNNER_COMMAND = /#\p{Cf}*#[\w\p{Cf}]*\[|^[\t\p{Zs}\p{Cf}]*:(?=\p{Cf}*:)/gmu;

/** Text that a terminal or a CI runner only shows, and that does not hold the token. Inside JSON it keeps its meaning. */
export const plain = (text: string): string =>
  withoutToken(text, process.env.VERCEL_TOKEN?.trim())
    .replace(UNPRINTABLE, escaped)
    .replace(RUNNER_COMMAND, (command) => command.slice(0, -1) + escaped(command.slice(-1)));

/** For others' text inside a line of ours, so that it cannot start a line of its own. */
export const oneLine = (text: string): string => text.replace(/[\n\t]/g, escaped);

function write(stream: NodeJS.WriteStream, text: string, style: Style | undefined): void {
  const styled = style && stream.isTTY && stream.hasColors();
  stream.write(`${styled ? styleText(style, plain(text), { validateStream: false }) : plain(text)}\n`);
}

/** A result, on stdout. */
export const print = (text: string, style?: Style): void => write(process.stdout, text, style);

/** For GitHub's runner to obey: each line may start with `::`. Others' text in it must have passed `oneLine`. */
export function printWorkflowCommands(text: string): void {
  const lines = text
    .split("\n")
    .map((line) => (line.startsWith("::") ? `::${plain(line.slice(2))}` : plain(line)));
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** For a long result: waits until stdout has taken the lines, and says whether it takes more. */
export const printLines = (lines: readonly string[]): Promise<boolean> =>
  new Promise((resolve) => {
    process.stdout.write(lines.map((line) => `${plain(line)}\n`).join(""), (error) => resolve(!error));
  });

export const printJson = (data: unknown): void => print(JSON.stringify(data, null, 2));

/** Anything else, on stderr. */
export const note = (text: string, style?: Style): void => write(process.stderr, text, style);

/** Rows as lines, with each column but the last padded to one width. */
export function table(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const width = (column: number) => cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = (cells[0] ?? []).map((_, column) => width(column));
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** An indented line for each fact that has a value. */
export const factTable = (facts: Record<string, unknown>): string =>
  table(Object.entries(facts).flatMap(([name, value]) => (value ? [[`  ${name}`, String(value)]] : [])));

/** Whether a person would see a question, and could type the answer. */
export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY);

/** Anything but yes is no, Ctrl-C and Ctrl-D included. It throws without a terminal, since piped text is no answer. */
export async function confirm(question: string): Promise<boolean> {
  if (!canAsk()) {
    throw new VercelGuardError(
      "vercel_arguments_invalid",
      `Nothing was changed, since there is no terminal on which to ask "${question}" Run this in one, or add --yes if that decision is yours.`,
    );
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([terminal.question(`${plain(question)} [y/N] `).catch(() => ""), closed]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

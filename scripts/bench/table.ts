import type { ContenderName } from "./contender.ts";
import type { Workspace } from "./workspace.ts";

export interface Row {
  readonly cells: readonly string[];
  /** Absent for a row without a target. */
  readonly met?: boolean;
}

export type Part = (workspace: Workspace) => Promise<Row[]>;

/** Three significant digits: more would be noise. */
export const figure = (value: number) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

export const MEASURE_COLUMNS = [
  "Measure",
  "vercel-guard",
  "Official class",
  "Official functions",
  "Bare",
  "Target",
];

export function measureRow(
  measure: string,
  cell: (name: ContenderName) => string,
  target = "",
  met?: boolean,
): Row {
  return { cells: [measure, cell("guard"), cell("class"), cell("functions"), cell("bare"), target], met };
}

/** A figure with its ratio to the bare one. */
export const besideBare = (value: (name: ContenderName) => number, unit: string) => (name: ContenderName) =>
  `${figure(value(name))} ${unit}${name === "bare" ? "" : ` (${figure(value(name) / value("bare"))}×)`}`;

export function markdownTable(columns: readonly string[], rows: readonly Row[]): string {
  const line = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
  function verdict({ met }: Row): string {
    if (met === undefined) return "";
    return met ? "pass" : "**miss**";
  }
  return [
    line([...columns, "Result"]),
    `${"|---".repeat(columns.length + 1)}|`,
    ...rows.map((row) => line([...row.cells, verdict(row)])),
  ].join("\n");
}

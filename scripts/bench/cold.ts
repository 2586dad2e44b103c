import { CONTENDERS, type ContenderName } from "./contender.ts";
import { alternate } from "./sampling.ts";
import { besideBare, figure, measureRow, type Part } from "./table.ts";

export const cold: Part = async (workspace) => {
  const median = await alternate(CONTENDERS, 11, (name) =>
    workspace.runWorker<Record<"wallMs" | "processMs" | "cpuMs" | "peakMiB", number>>("cold", name),
  );
  const wall = (name: ContenderName) => median(name, "wallMs");
  const peak = (name: ContenderName) => median(name, "peakMiB");
  const slower = (name: ContenderName) => wall(name) / wall("guard");
  const overBare = wall("guard") / wall("bare");
  function ratio(name: ContenderName): string {
    if (name === "bare") return "";
    return name === "guard" ? ` (${figure(overBare)}× bare)` : ` (${figure(slower(name))}× ours)`;
  }
  return [
    measureRow(
      "Cold import and first call",
      (name) => `${figure(wall(name))} ms${ratio(name)}`,
      "≤ 2.4× bare; class ≥ 15× ours, functions ≥ 5×",
      overBare <= 2.4 && slower("class") >= 15 && slower("functions") >= 5,
    ),
    measureRow("The same, with Node's own start", (name) => `${figure(median(name, "processMs"))} ms`),
    measureRow("CPU of that process", (name) => `${figure(median(name, "cpuMs"))} ms`),
    measureRow(
      "Peak memory of that process",
      besideBare(peak, "MiB"),
      "≤ 1.4× bare",
      peak("guard") <= 1.4 * peak("bare"),
    ),
  ];
};

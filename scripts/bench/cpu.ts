import { fullSizeBodies } from "./bodies.ts";
import { CONTENDERS, type ContenderName } from "./contender.ts";
import { alternate } from "./sampling.ts";
import { besideBare, figure, measureRow, type Part } from "./table.ts";

type Key = "listMs" | "projectMs";

export const cpu: Part = async (workspace) => {
  const { list, project } = await fullSizeBodies();
  const median = await alternate(CONTENDERS, 5, (name) =>
    workspace.runWorker<Record<Key, number>>("cpu", name),
  );
  function row(measure: string, body: string, key: Key, limit: number) {
    const ms = (name: ContenderName) => median(name, key);
    return measureRow(
      `CPU, ${measure} (${figure(body.length / 1000)} KB)`,
      besideBare(ms, "ms"),
      `≤ ${limit}× bare`,
      ms("guard") <= limit * ms("bare"),
    );
  }
  return [row("list of 100 projects", list, "listMs", 1.3), row("one project", project, "projectMs", 2.5)];
};

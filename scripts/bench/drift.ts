// npm run bench:drift
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { runScript } from "../run-script.ts";
import { replayHistory } from "./drift-history.ts";
import { measureSpeed, ROUNDS } from "./drift-speed.ts";
import { figure, markdownTable } from "./table.ts";

const MUST_FAIL = ["1.3.1 → 1.4.0", "1.18.5 → 1.18.6"];

await runScript(async () => {
  const steps = await replayHistory();
  for (const { name, hashChanged, report, ownRoutes } of steps) {
    console.log(`${name.padEnd(18)} hash: exit ${Number(hashChanged)}   drift: exit ${Number(!report.ok)}`);
    for (const [check, { findings }] of Object.entries({ ours: report, ...ownRoutes })) {
      for (const { verdict, route, field, before, after } of findings.filter((it) => it.verdict !== "info"))
        console.log(`    ${check}: ${verdict}: ${route}: ${field}: ${before} → ${after}`);
    }
  }
  const ownAlarms = (check: "allFields" | "listedFields") =>
    `${steps.filter(({ ownRoutes }) => !ownRoutes[check].ok).length}`;
  const failed = steps.filter(({ report }) => !report.ok).map(({ name }) => name);
  const docs = readFileSync(new URL("../../docs/drift.md", import.meta.url), "utf8");
  const explained = failed.filter((name) => docs.includes(name));
  const hashed = steps.filter(({ hashChanged }) => hashChanged);

  execFileSync("npm", ["run", "--silent", "build"], { stdio: "inherit" });
  const { bytes, checkMs, parseMs } = await measureSpeed();

  const rows = [
    {
      cells: [
        `Steps of ${steps.length} that exit 1`,
        `${failed.length}`,
        `${hashed.length} (a hash)`,
        `at most 5, with ${MUST_FAIL.join(" and ")}`,
      ],
      met: failed.length <= 5 && MUST_FAIL.every((name) => failed.includes(name)),
    },
    {
      cells: ["Of those, explained in docs/drift.md", `${explained.length}`, "", "all"],
      met: explained.length === failed.length,
    },
    { cells: ["Five other routes, all fields: steps that exit 1", ownAlarms("allFields"), "", ""] },
    { cells: ["The same, with lists of fields", ownAlarms("listedFields"), "", ""] },
    {
      cells: [
        `One check of ${figure(bytes / 1e6)} MB, median of ${ROUNDS} processes`,
        `${figure(checkMs)} ms (${figure(checkMs / parseMs)}×)`,
        `${figure(parseMs)} ms (read and parse)`,
        "at most 4×",
      ],
      met: checkMs <= 4 * parseMs,
    },
  ];
  console.log(`\n${markdownTable(["Measure", "vercel-guard", "Baseline", "Target"], rows)}`);
  if (rows.some(({ met }) => met === false)) throw new Error("A target was missed.");
});

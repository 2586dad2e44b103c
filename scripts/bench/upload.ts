// npm run bench:upload [-- --scale 0.02 --rounds 1]: a scale below 1 tries the script on smaller sites.
// With --unchanged it times only the deployment in which nothing has changed.
import { randomBytes } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runScript } from "../run-script.ts";
import { alternate } from "./sampling.ts";
import { figure, markdownTable, type Row } from "./table.ts";
import { serveUploads, TEAM_ID } from "./upload-server.ts";
import { inRoot, QUIETLY, run } from "./workspace.ts";

const UPLOADERS = ["guard", "client", "bare"] as const;
type Uploader = (typeof UPLOADERS)[number];

/** Each with the most that ours may be, as a share of the client's. */
const MEASURES = [
  ["First deployment, time", "firstSeconds", "s", 0.4],
  ["First deployment, peak memory", "firstMib", "MiB", 0.3],
  ["Nothing changed, time", "againSeconds", "s", 0.8],
  ["Nothing changed, peak memory", "againMib", "MiB", 0.5],
] as const;

/** Fifty times the bytes may cost this many times the memory, since garbage is collected late. */
const MAX_GROWTH = 1.5;

/** As in a real site, a few large files hold half of the bytes. No two files are alike. */
function writeSite(dir: string, count: number, bytes: number): void {
  rmSync(dir, { recursive: true, force: true });
  const large = Math.ceil(count / 100);
  for (let index = 0; index < count; index++) {
    const folder = join(dir, `part-${index % 30}`);
    const size = Math.max(32, Math.floor(bytes / 2 / (index < large ? large : count - large)));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${index}.${index < large ? "jpg" : "js"}`), randomBytes(size));
  }
}

async function install(project: string): Promise<void> {
  cpSync(inRoot("scripts/bench/peers/uploaders"), project, { recursive: true });
  await run("npm", ["ci", ...QUIETLY], { cwd: project });
  const packed = await run("npm", ["pack", "--silent", "--pack-destination", project], { cwd: inRoot("") });
  await run("npm", ["install", `./${packed.stdout.trim()}`, ...QUIETLY], { cwd: project });
}

async function compare(
  folder: string,
  scale: number,
  rounds: number,
  isUnchangedOnly: boolean,
): Promise<void> {
  const [project, dir] = [join(folder, "project"), join(folder, "site")];
  const count = Math.max(2, Math.round(3000 * scale));
  await install(project);
  const server = await serveUploads();

  async function deploy(name: Uploader): Promise<{ seconds: number; mib: number }> {
    const settings = { baseUrl: server.baseUrl, token: "bench_0123456789abcdefghij", teamId: TEAM_ID, dir };
    const node = [process.execPath, "--import", inRoot("test/support/loopback-only.js")];
    const words = [...node, "measure.js", name, JSON.stringify(settings)];
    // Through a shell that stays, since on Linux a child starts with its parent's peak memory.
    const { stdout } = await run("sh", ["-c", '"$@"; exit $?', "sh", ...words], { cwd: project });
    if (server.digests.size !== count)
      throw new Error(`${name} sent ${server.digests.size} of ${count} files.`);
    return JSON.parse(stdout);
  }

  function deployAnew(name: Uploader) {
    server.digests.clear();
    return deploy(name);
  }

  async function peakAt(megabytes: number): Promise<number> {
    writeSite(dir, count, megabytes * 1e6 * scale);
    return (await alternate(["guard"] as const, rounds, deployAnew))("guard", "mib");
  }

  try {
    writeSite(dir, count, 200e6 * scale);
    const onlyFirst = isUnchangedOnly ? await deployAnew("bare") : undefined;
    const median = await alternate(UPLOADERS, rounds, async (name) => {
      const [first, again] = [onlyFirst ?? (await deployAnew(name)), await deploy(name)];
      return {
        firstSeconds: first.seconds,
        firstMib: first.mib,
        againSeconds: again.seconds,
        againMib: again.mib,
      };
    });
    const measures = MEASURES.filter(([, key]) => !isUnchangedOnly || key.startsWith("again"));
    const rows: Row[] = measures.map(([title, key, unit, target]) => {
      const ratio = median("guard", key) / median("client", key);
      const figures = UPLOADERS.map((name) => `${figure(median(name, key))} ${unit}`);
      return { cells: [title, ...figures, `${figure(ratio)}×`, `${target}×`], met: ratio <= target };
    });
    console.log(`${count} files and ${figure(200 * scale)} MB. Each figure is the median of ${rounds}.\n`);
    console.log(
      markdownTable(["Measure", "vercel-guard", "@vercel/client", "Bare", "Over the client", "Target"], rows),
    );
    if (scale === 1 && rows.some(({ met }) => !met)) process.exitCode = 1;
    if (isUnchangedOnly) return;

    const [small, large] = [await peakAt(20), await peakAt(1000)];
    const growth: Row = {
      cells: [
        "Peak memory",
        `${figure(small)} MiB`,
        `${figure(large)} MiB`,
        `${figure(large / small)}×`,
        `${MAX_GROWTH}×`,
      ],
      met: large / small <= MAX_GROWTH,
    };
    const sizes = [20, 1000].map((megabytes) => `${figure(megabytes * scale)} MB`);
    console.log(`\n${markdownTable(["vercel-guard", ...sizes, "Growth", "Target"], [growth])}`);
    if (scale === 1 && !growth.met) process.exitCode = 1;
  } finally {
    server.close();
  }
}

await runScript(async () => {
  const { values } = parseArgs({
    options: { scale: { type: "string" }, rounds: { type: "string" }, unchanged: { type: "boolean" } },
  });
  const [scale, rounds] = [Number(values.scale ?? 1), Number(values.rounds ?? 3)];
  if (!(scale > 0 && scale <= 1 && Number.isInteger(rounds) && rounds > 0))
    throw new Error("--scale must be above 0 and at most 1, and --rounds a whole number above 0.");
  const folder = mkdtempSync(join(tmpdir(), "vercel-guard-bench-"));
  try {
    await compare(folder, scale, rounds, values.unchanged ?? false);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});

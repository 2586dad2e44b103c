import { formatBytes } from "../../core/text.ts";
import type { UploadProgress } from "../../transport/upload.ts";
import { note, oneLine, plain } from "./terminal.ts";

export interface Progress {
  /** Sets what is going on. A log gets a line for each change, unless `minor`. */
  update(status: string, options?: { minor?: boolean }): void;
  /** Shows a bar on a terminal. A log gets a line at the start, and one for each quarter of a large upload. */
  upload(progress: UploadProgress): void;
  /** Writes a line that stays. */
  note: typeof note;
}

const BAR_WIDTH = 20;
const FRAME_MS = 100;
const LARGE_UPLOAD_BYTES = 10 * 1024 * 1024;

export const countFiles = (count: number) => `${count} ${count === 1 ? "file" : "files"}`;

/** Runs `work` with one live line on a terminal, which is gone afterwards, and with plain lines elsewhere. */
export async function withProgress<Result>(work: (progress: Progress) => Promise<Result>): Promise<Result> {
  const { stderr, env } = process;
  const isLive = stderr.isTTY && env.TERM !== "dumb" && !env.CI;
  const startedAt = performance.now();
  let current = "";
  let width = 0;

  // Spaces wipe the old line, so that no escape sequence is needed. One that wrapped could not be wiped.
  function draw(text: string): void {
    const line = plain(oneLine(text)).slice(0, (stderr.columns || 80) - 3);
    // Two more for the ^C that a terminal echoes.
    stderr.write(`\r${" ".repeat(width + 2)}\r${line}`);
    width = line.length;
  }
  const redraw = () => draw(`${current}  ${Math.floor((performance.now() - startedAt) / 1000)} s`);
  const ticker = isLive ? setInterval(redraw, 1000) : undefined;

  function update(status: string, { minor = false } = {}): void {
    if (status === current) return;
    current = status;
    if (isLive) redraw();
    else if (!minor) note(oneLine(status));
  }

  let drawnAt = Number.NEGATIVE_INFINITY;
  let loggedQuarters = -1;
  function upload({ uploadedFiles, totalFiles, uploadedBytes, totalBytes }: UploadProgress): void {
    const share = totalBytes === 0 ? 1 : uploadedBytes / totalBytes;
    const bytes = `${formatBytes(uploadedBytes)} of ${formatBytes(totalBytes)}`;
    if (isLive) {
      const bar = "#".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
      current = `Uploading [${bar}] ${bytes}, ${uploadedFiles}/${countFiles(totalFiles)}`;
      if (performance.now() - drawnAt < FRAME_MS && uploadedFiles < totalFiles) return;
      drawnAt = performance.now();
      redraw();
      return;
    }
    const quarters = totalBytes < LARGE_UPLOAD_BYTES ? 0 : Math.floor(share * 4);
    if (loggedQuarters < 0) update(`Uploading ${countFiles(totalFiles)} (${formatBytes(totalBytes)})`);
    else if (quarters > loggedQuarters) update(`Uploaded ${bytes}`);
    loggedQuarters = quarters;
  }

  try {
    return await work({
      update,
      upload,
      note(text, style) {
        if (isLive) draw("");
        note(text, style);
      },
    });
  } finally {
    clearInterval(ticker);
    if (isLive) draw("");
  }
}

import { note, oneLine, plain } from "./terminal.ts";

export interface Progress {
  /** Sets what is going on. A log gets a line for each change, unless `minor`. */
  update(status: string, options?: { minor?: boolean }): void;
}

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

  try {
    return await work({
      update(status, { minor = false } = {}) {
        if (status === current) return;
        current = status;
        if (isLive) redraw();
        else if (!minor) note(oneLine(status));
      },
    });
  } finally {
    clearInterval(ticker);
    if (isLive) draw("");
  }
}

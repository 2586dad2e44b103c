import { maskCredentials } from "../../core/mask.ts";
import { withoutControls } from "../../core/text.ts";
import type { VercelReads } from "../operation.ts";
import { buildLogRoute } from "./routes.ts";

const MAX_LINE_LENGTH = 1000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's sequences start with this character
const COLOURS = /\x1b\[[\d;?]*[A-Za-z]/g;

/** The last lines of a verified deployment's log, oldest first. */
export async function readBuildLog(idOrUrl: string, limit: number, vercel: VercelReads): Promise<string[]> {
  const answer = await vercel.read(
    buildLogRoute.with({ path: { idOrUrl }, query: { direction: "backward", limit } }),
  );
  const rows = (answer ?? []).flatMap((row) =>
    row ? { created: row.created ?? 0, text: row.text ?? row.payload?.text } : [],
  );
  // Newest first is what was asked for. Lines of one millisecond keep the order that they came in.
  if (!((rows[0]?.created ?? 0) < (rows.at(-1)?.created ?? 0))) rows.reverse();
  return (
    rows
      .flatMap(
        ({ text }) =>
          text
            ?.replace(/\r?\n$/, "")
            .split(/\r?\n/)
            .slice(-limit) ?? [],
      )
      .slice(-limit)
      // The token goes before the cut, which could leave a part of it, and after the colours, which could split it.
      .map((line) => withoutControls(vercel.withoutToken(line.replace(COLOURS, ""))))
      .map((line) => maskCredentials(line.slice(0, 2 * MAX_LINE_LENGTH)))
      .map((line) => line.slice(0, MAX_LINE_LENGTH).toWellFormed())
  );
}

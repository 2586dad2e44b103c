import { VercelGuardError } from "./error.ts";

function complaintAbout(text: string): string {
  try {
    JSON.parse(text);
    return "";
  } catch (failure) {
    return failure instanceof Error ? failure.message : String(failure);
  }
}

const UNEXPECTED_TOKEN = "Unexpected token";

/** The parser gives no position for an unexpected token. It ends the shortest start of the text that has one. */
function findUnexpectedToken(text: string): number {
  let [low, high] = [0, text.length - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (complaintAbout(text.slice(0, middle + 1)).startsWith(UNEXPECTED_TOKEN)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The parser's own message can quote the text, which may hold a secret, so only its fixed words are kept. */
function faultIn(text: string, complaint: string): { position: number; cause: string } {
  if (complaint.startsWith("Unexpected end")) return { position: text.length, cause: "It ends too early" };
  const [, cause, stated] = /^([^"]+?)(?: in JSON)? at position (\d+)(?: \(.*\))?$/.exec(complaint) ?? [];
  const position = stated ? Number(stated) : findUnexpectedToken(text);
  const [before, rest] = [text.slice(0, position).trimEnd(), text.slice(position)];
  if (/^(\/[/*]|#)/.test(rest)) return { position, cause: "JSON allows no comment" };
  if (/^[}\]]/.test(rest) && before.endsWith(","))
    return { position: before.length - 1, cause: "JSON allows no comma after the last item" };
  return { position, cause: cause ?? "A value is expected there, with any text in double quotes" };
}

/** Parses a user's JSON. The error names `subject`, the position and the cause, and never quotes the text. */
export function parseJson(text: string, subject: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const { position, cause } = faultIn(text, complaintAbout(text));
    const lines = text.slice(0, position).split(/\r\n?|\n/);
    const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    throw new VercelGuardError(
      "vercel_arguments_invalid",
      `${subject} is not valid JSON (${place}). ${cause}.`,
    );
  }
}

import { printParseErrorCode, visit } from "jsonc-parser";
import { VercelGuardError } from "./error.ts";

interface Fault {
  offset: number;
  cause: string;
}

const COMMENT = "JSON allows no comment";

const CAUSES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidCommentToken: COMMENT,
  UnexpectedEndOfComment: COMMENT,
  InvalidSymbol: "A name or a value is expected there, with any text in double quotes",
  ValueExpected: "A value is expected there",
  PropertyNameExpected: "A name in double quotes is expected there",
  ColonExpected: "A colon is expected there",
  CommaExpected: "A comma is expected there",
  CloseBraceExpected: "A closing } is expected there",
  CloseBracketExpected: "A closing ] is expected there",
  EndOfFileExpected: "Nothing may follow the first value",
  InvalidNumberFormat: "That number is malformed",
  UnexpectedEndOfNumber: "That number is incomplete",
  UnexpectedEndOfString: "That text has no closing quote on its line",
  InvalidUnicode: "That text has a \\u without four hexadecimal digits",
  InvalidEscapeCharacter: "That text has a backslash that must be doubled",
  InvalidCharacter: "That text has a tab or another control character that must be escaped",
  "<unknown ParseErrorCode>": "JSON does not allow what is there",
};

function explain(text: string, offset: number, code: keyof typeof CAUSES): Fault {
  const [before, next] = [text.slice(0, offset).trimEnd(), text[offset]];
  if (next === undefined) return { offset, cause: "It ends too early" };
  if (next === "#") return { offset, cause: COMMENT };
  if ("}]".includes(next) && before.endsWith(","))
    return { offset: before.length - 1, cause: "JSON allows no comma after the last item" };
  return { offset, cause: CAUSES[code] };
}

/** There is none to show if the text is nested more deeply than the parser's stack allows. */
function firstFault(text: string): Fault | undefined {
  let fault: Fault | undefined;
  try {
    visit(
      text,
      {
        onError(code, offset) {
          fault = explain(text, offset, printParseErrorCode(code));
          // The parser would otherwise recover, and read the rest of a large file.
          throw fault;
        },
      },
      { disallowComments: true },
    );
  } catch (thrown) {
    if (thrown !== fault && !(thrown instanceof RangeError)) throw thrown;
  }
  return fault;
}

function describeFault(text: string): string {
  const fault = firstFault(text);
  if (!fault) return "";
  const lines = text.slice(0, fault.offset).split(/\r\n?|\n/);
  return ` (line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}). ${fault.cause}`;
}

/** Parses a user's JSON. The error names `subject`, the position and the cause, and never quotes the text. */
export function parseJson(text: string, subject: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The message of JSON.parse can quote the text, which may hold a secret, and often has no position.
    const message = `${subject} is not valid JSON${describeFault(text)}.`;
    throw new VercelGuardError("vercel_arguments_invalid", message);
  }
}

import { isPlainObject } from "../../src/transport/json.ts";

/** A shorter part costs less than a call of it. */
const MIN_LENGTH = 40;

/**
 * JSON as source code in which each repeated object is written once.
 * It becomes a function, not a constant, so that a user who edits one schema changes no other.
 */
export function withoutRepeats(json: object): { declarations: string; expression: string } {
  const uses = new Map<string, number>();
  JSON.stringify(json, (_key, value: unknown) => {
    if (!isPlainObject(value)) return value;
    const text = JSON.stringify(value);
    const seen = uses.get(text) ?? 0;
    uses.set(text, seen + 1);
    // What a repeat holds is written once with it, so it is not counted again.
    return seen > 0 ? null : value;
  });
  const parts = [...uses]
    .filter(([text, count]) => count > 1 && text.length >= MIN_LENGTH)
    .map(([text]) => text);

  function write(whole: unknown): string {
    const callPart = (_key: string, value: unknown) => {
      const index = value === whole ? -1 : parts.indexOf(JSON.stringify(value));
      return index < 0 ? value : `\0${index}`;
    };
    return JSON.stringify(whole, callPart, 2).replace(/"\\u0000(\d+)"/g, "part$1()");
  }
  return {
    declarations: parts
      .map((text, index) => `const part${index} = () => (${write(JSON.parse(text))});\n`)
      .join(""),
    expression: write(json),
  };
}

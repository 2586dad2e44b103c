/** Each two letters or digits that stand together in a name, and the first one alone. */
function pairsIn(name: string): string[] {
  const plain = ` ${name.toLowerCase().replace(/[^a-z\d]/g, "")}`;
  return [...plain.slice(1)].map((letter, index) => plain[index] + letter);
}

/** From 0 to 1: the share of their pairs that two names have in common. */
function likeness(a: string[], b: string[]): number {
  const shared = a.filter((pair) => b.includes(pair)).length + b.filter((pair) => a.includes(pair)).length;
  return shared / (a.length + b.length);
}

const wordsIn = (name: string): string[] => name.match(/[A-Z]?[a-z]{3,}|[A-Z]{3,}/g) ?? [];

const lettersOf = (word: string) => [...word.toLowerCase()].sort().join();

/** Whether `word` is in `value`, allowing for a typo. */
const hasWord = (value: string, word: string) =>
  value.toLowerCase().includes(word.toLowerCase()) ||
  [value, ...wordsIn(value)].some(
    (own) => likeness(pairsIn(word), pairsIn(own)) >= 1 / 2 || lettersOf(word) === lettersOf(own),
  );

/** The value that was most likely meant, if any is alike enough. */
export function nearest(given: string, values: readonly string[]): string | undefined {
  // No name is longer, and the cost grows with the length.
  const name = given.slice(0, 128);
  // Every word must match, typos aside: an agent that asks to pause a project must not be told to delete it.
  const scores = values.map((value) =>
    wordsIn(name).every((word) => hasWord(value, word)) ? likeness(pairsIn(name), pairsIn(value)) : 0,
  );
  return values[scores.indexOf(Math.max(1 / 3, ...scores))];
}

/** A sentence to end a message with, or nothing. It never quotes what was given, which may be a misplaced secret. */
export function didYouMean(given: unknown, values: readonly unknown[]): string {
  let meant: unknown;
  if (typeof given === "string")
    meant = nearest(
      given,
      values.filter((it) => typeof it === "string"),
    );
  if (typeof given === "number") {
    const numbers = values.filter((it) => typeof it === "number");
    [meant] = numbers.sort((a, b) => Math.abs(a - given) - Math.abs(b - given));
  }
  return meant ? ` Did you mean ${JSON.stringify(meant)}?` : "";
}

// Shows somebody else's text so that it can neither hide anything nor pass for ours.
import { escaped } from "../../core/text.ts";

// What moves the cursor, hides, changes the direction of the text, or passes for one space.
export const UNSEEN = /[\p{C}\p{Default_Ignorable_Code_Point}]|[^\S ]| (?=\s)/gu;
// Some hosts find links in plain text, or end a code block in the middle of a line.
const MARKUP = /(?<=\])\(|`(?=``)/g;

/** JSON on one line, all of which can be seen. */
export const quoted = (value: unknown): string =>
  JSON.stringify(value).replace(UNSEEN, escaped).replace(MARKUP, escaped);

/** A plain name as it is, and anything else in quotes. */
export const shownName = (name: string): string => (/^[\w.*@:/+-]+$/.test(name) ? name : quoted(name));

export const nameOf = (value: unknown) => shownName(String(value));
export const namesOf = (values: unknown) => [values].flat().map(nameOf).join(", ");

/** A file's text with its lines, tabs and indents as they are, and all else that cannot be seen as an escape. */
export const visibleText = (text: string): string =>
  text
    .replaceAll("\r\n", "\n")
    .replace(UNSEEN, (character) => (" \t\n".includes(character) ? character : escaped(character)));

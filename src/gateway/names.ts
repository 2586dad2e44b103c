// Names go into the store, the audit and the log in clear, so a credential that was pasted as one is refused.
import * as z from "zod/mini";
import { label } from "../core/check.ts";
import { maskTokens } from "../core/mask.ts";
import { REDACTED } from "../core/redact.ts";

const OWN_BEARER = /\bvg[a-z]+_[\w-]+\.[\w-]{43}/g;
const BARE_TOKEN = /(?<!\w)[A-Za-z\d]{24}(?!\w)/g;
const CAPITALIZED_WORDS = /^[a-z]*(?:[A-Z][a-z]{2,}|\d)+$/;

/** Masks each token with a known prefix, and our own keys, links and cookies. */
export const withoutCredentials = (text: string): string => maskTokens(text).replace(OWN_BEARER, REDACTED);

export const holdsCredential = (text: string): boolean => withoutCredentials(text) !== text;

const looksRandom = (word: string) =>
  [/[A-Z]/g, /[a-z]/g].every((letters) => (word.match(letters) ?? []).length >= 3) &&
  !CAPITALIZED_WORDS.test(word);

/** Vercel's older tokens have no prefix. They are 24 random letters and digits, as a host's own id can be too. */
export const mayHoldCredential = (text: string): boolean =>
  holdsCredential(text) || (text.match(BARE_TOKEN) ?? []).some(looksRandom);

export const NOT_A_NAME = "looks like a token or a key, which must not be stored in clear";

/** A name or id that the host passes on, such as its user's. */
export const nameFromHost = label.check(z.refine((text) => !holdsCredential(text), NOT_A_NAME));

/** A name that a person makes up for something new. */
export const newName = label.check(z.refine((text) => !mayHoldCredential(text), NOT_A_NAME));

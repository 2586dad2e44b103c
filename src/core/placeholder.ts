import { VercelGuardError } from "./error.ts";

// As shells, CI systems, MCP hosts and manuals write one.
const PLACEHOLDER = /^(\$\{.*\}|\{\{.*\}\}|\$\(.*\)|\$(env:)?[A-Z][A-Z\d_]*|%[A-Z][A-Z\d_]*%|<[\w -]+>)$/;
// People also paste the real value between the brackets.
const MAY_HOLD_SECRET = /[A-Za-z\d]{16}|.{80}/;

/** Whether the text only names a value, and so may be shown. */
export const isBarePlaceholder = (text: string): boolean =>
  PLACEHOLDER.test(text) && !MAY_HOLD_SECRET.test(text);

/** Throws if the text is a placeholder, such as `${VERCEL_TOKEN}`, that nothing filled in. */
export function assertFilledIn(subject: string, text: string): void {
  if (!PLACEHOLDER.test(text)) return;
  const what = isBarePlaceholder(text) ? `the placeholder ${text}` : "a placeholder";
  throw new VercelGuardError(
    "vercel_config_invalid",
    `${subject} is ${what}, which was not filled in. Set what it names, or give the value itself.`,
  );
}

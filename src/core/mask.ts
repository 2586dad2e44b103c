import { REDACTED } from "./redact.ts";

// These find credentials that we were never told of, by their shape or by the name that they are given to.

const anyOf = (patterns: RegExp[]) => patterns.map(({ source }) => source).join("|");

const SHAPES = [
  /(?:npm|gh[oprsu]|vc[a-z]|hf|ph[xs]|whsec|sbp|lin_api|dop_v1|[rs]k_(?:live|test))_[A-Za-z\d]{20}[\w-]*/,
  /(?:github_pat_|glpat-|sntry[su]_|sb_secret_|dp\.st\.\w{1,40}\.|pypi-AgE|xox[a-z]-|AIza|sk-(?=[\w-]{0,200}[A-Z])(?=[\w-]{0,200}\d))[\w=+/-]{20,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /(?:eyJ[\w-]{10,2000}|SG)\.[\w-]{10,}\.[\w-]{10,}/,
];
const SHAPED = new RegExp(`(?<![\\w-](?<!\\\\n))(?:${anyOf(SHAPES)})`, "g");

/**
 * In quotes, which an error's message may have escaped, or else up to the end of the shell's word. A quote before a
 * space ends an earlier text, as in `grep 'TOKEN=' .env`.
 */
const VALUE =
  /'[^'\s][^'\n]{0,2000}'|\\"(?:[^"\n]){1,2000}?\\"|"[^"\s][^"\n]{0,2000}"|["']?(?:[^\s"'`;&|<>()\\]|\\[$!#*])+/
    .source;
const NAME =
  /(?<![\w-])[\w-]{0,100}?(?:(?:token|secret|passw(?:or)?d|key)(?:[_\d]\w{0,40}(?<!_id|_address))?|pass(?:phrase)?|pwd|auth|_pat|credentials?|license)/
    .source;

const SECRET_NAME =
  /(token|secret|passw(or)?d|passphrase|(^|[_-])(pass|pat)|_auth|_pwd|(api|access|secret|private|deploy|license|encryption|\bapp)[_-]?key)$/i;

/** What a secret follows as the next word: in npm's, Yarn's and Composer's settings, a .netrc, and Vercel's CLI. */
const COMMANDS = [
  /\bset [^\n;&|]{0,200}?(?:\b_|npm)(?:auth(?:Token|Ident)?|password)\\?["']?/,
  /\bcomposer config [^\n;&|]{0,100}?(?:(?:oauth|token|bearer)\.|http-basic\.\S+ )\S+(?= )/,
  /\bmachine .{1,100}?login .{1,100}?password/,
  /(?<![\w./-])vercel [^\n;&|]{0,200}?\B-t/,
];

const looksRandom = (value: string) =>
  /^(?=.*\d)(?=.*[a-z])[\w+/=.~-]{16,}$/i.test(value) && !/^[./]|\.\w{2,4}$/.test(value);

/** Each has the groups: what comes before the value, the name, and the value. */
const PLACES: [RegExp, (name: string, value: string) => boolean][] = [
  // NPM_TOKEN=…, ?token=…, and --token ….
  [
    new RegExp(`((${NAME})(?:=(?!=)|(?<=(?:^|\\s)--[\\w-]{1,100}) +(?!-)))(${VALUE})`, "gi"),
    (name, value) => (SECRET_NAME.test(name) && !/^--(no|skip|with)-/.test(name)) || looksRandom(value),
  ],
  [new RegExp(`((${anyOf(COMMANDS)})[ =]+(?![ =-]))(${VALUE})`, "gi"), () => true],
  // Whoever has the URL of a deploy hook or of a Slack webhook can use it.
  [/((\/integrations\/deploy|hooks\.slack\.com\/services\/\w+)\/\w+\/)([\w-]+)/g, () => true],
  // After a colon or a spaced sign, prose or code is likelier than a secret: "Unexpected token: punc".
  [
    new RegExp(`((${NAME})\\\\?["']?(?::| =) *\\\\?["']?)([\\w+/=.~-]+)`, "gi"),
    (_name, value) => looksRandom(value),
  ],
  [/((authorization: *(?:bearer|basic|token)) +)([\w+/=.~-]+)/gi, () => true],
  [/((\bBearer) +)([\w+/=.~-]+)/g, (_name, value) => looksRandom(value)],
  // A password in a URL or after curl's -u, and a token in the place of a URL's user.
  [/((:\/\/)[^\s/:@"']{0,200}:)([^\s/"']{1,500})(?=@)/g, () => true],
  [/((\bcurl\b[^\n;|&]{0,500}? (?:-u|--user)) +["']?[^\s:"']{1,200}:)([^\s"';&|]+)/g, () => true],
  [/((:\/\/))([\w-]{20,200})(?=(?::[\w-]{0,50})?@)/g, (_name, value) => looksRandom(value)],
];

/** A reference to a variable, a command's output or a switch is no secret, and tells the reader what is done. */
const NO_SECRET =
  /^(\$[\w{(]|\$$|`|%(\w+%|s)$|\.\*|process\.env\b|\[redacted|(true|false|null|undefined|[01])$)/i;

/** In single quotes `$` is a password's own sign, unless an outer text makes it a reference: `echo "KEY='$KEY'"`. */
const QUOTED_REFERENCE = /^\$([{(]|[A-Z_][A-Z\d_]*($|[\s/;]))/;

function mask(text: string, onMask?: (value: string) => void): string {
  return PLACES.reduce((rest, [place, isSecret]) => {
    let masked = "";
    let copied = 0;
    for (let match = place.exec(rest); match; match = place.exec(rest)) {
      const [, before = "", name = "", written = ""] = match;
      const [, open = "", value = "", close = ""] = /^(\\?["']?)(.*?)(\\?["']?)$/s.exec(written) ?? [];
      const start = match.index + before.length;
      const harmless = open === "'" && close === "'" ? QUOTED_REFERENCE : NO_SECRET;
      if (harmless.test(value) || !isSecret(name, value)) {
        // What was taken for a value may hold the next assignment.
        place.lastIndex = start;
        continue;
      }
      onMask?.(value);
      masked += rest.slice(copied, start) + open + REDACTED + close;
      copied = place.lastIndex;
    }
    return masked + rest.slice(copied);
  }, maskTokens(text));
}

/** For prose, where an assignment is likelier an example: only what has a token's shape is masked. */
export const maskTokens = (text: string): string => text.replace(SHAPED, REDACTED);

/** A command or an error's message without the credentials in it. All other text stays as it is. */
export const maskCredentials = (text: string): string => mask(text);

export const isMasked = (text: unknown): boolean =>
  typeof text === "string" && text.includes(REDACTED.slice(0, -1));

/** Whether the mask would cover something that a shell could run, and so hide it from whoever approves the command. */
export function maskHidesCode(command: string): boolean {
  let hidesCode = false;
  mask(command, (value) => {
    hidesCode ||= /[\s;&|<>()`]/.test(value);
  });
  return hidesCode;
}

import { REDACTED } from "./redact.ts";

// These find credentials that we were never told of, by their shape or by the name that they are given to.

const SHAPES = [
  /(?:npm|gh[oprsu]|vc[a-z]|hf|ph[xs]|whsec|sbp|lin_api|dop_v1|[rs]k_(?:live|test))_[A-Za-z\d]{20}[\w-]*/,
  /(?:github_pat_|glpat-|sntry[su]_|pypi-AgE|xox[a-z]-|AIza|sk-(?=[\w-]{0,200}[A-Z])(?=[\w-]{0,200}\d))[\w=+/-]{20,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /(?:eyJ[\w-]{10,2000}|SG)\.[\w-]{10,}\.[\w-]{10,}/,
];
const SHAPED = new RegExp(`(?<![\\w-])(?:${SHAPES.map(({ source }) => source).join("|")})`, "g");

/** In quotes, which an error's message may have escaped, or else up to the end of the shell's word. */
const VALUE = /'[^'\n]{1,2000}'|\\"(?:[^"\n]){1,2000}?\\"|"[^"\s][^"\n]{0,2000}"|["']?[^\s"'`;&|<>()\\]+/
  .source;
const NAME =
  /(?<![\w-])[\w-]{0,100}?(?:token|secret|pass(?:w(?:or)?d|phrase)?|pwd|key|auth|_pat|credentials?)/.source;

const SECRET_NAME =
  /(token|secret|passw(or)?d|passphrase|(^|[_-])(pass|pat)|_auth|_pwd|(api|access|secret|private|deploy|license)[_-]?key)$/i;

const looksRandom = (value: string) =>
  /^(?=.*\d)(?=.*[a-z])[\w+/=.~-]{16,}$/i.test(value) && !/^[./]|\.\w{2,4}$/.test(value);

/** Each has the groups: what comes before the value, the name, and the value. */
const PLACES: [RegExp, (name: string, value: string) => boolean][] = [
  // NPM_TOKEN=…, ?token=…, --token …, and `npm config set //host/:_authToken …`.
  [
    new RegExp(
      `((${NAME})(?:=|(?<=(?:(?:^|\\s)--[\\w-]{1,100}|(?:_|npm)authToken)) +(?!-)))(${VALUE})`,
      "gi",
    ),
    (name, value) => (SECRET_NAME.test(name) && !/^--(no|skip|with)-/.test(name)) || looksRandom(value),
  ],
  // After a colon, prose is likelier than a secret: "Unexpected token: punc".
  [
    new RegExp(`((${NAME})\\\\?["']?: *\\\\?["']?)([\\w+/=.~-]+)`, "gi"),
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
const NO_SECRET = /^(\$[\w{(]|\$$|`|%\w+%$|\[redacted|(true|false|null|undefined|[01])$)/i;

function mask(text: string, onMask?: (value: string) => void): string {
  return PLACES.reduce(
    (rest, [place, isSecret]) =>
      rest.replace(place, (whole, before: string, name: string, written: string) => {
        const [, open = "", value = "", close = ""] = /^(\\?["']?)(.*?)(\\?["']?)$/s.exec(written) ?? [];
        const isLiteral = open === "'" && close === "'" && !value.startsWith("${");
        if ((!isLiteral && NO_SECRET.test(value)) || !isSecret(name, value)) return whole;
        onMask?.(value);
        return before + open + REDACTED + close;
      }),
    text.replace(SHAPED, REDACTED),
  );
}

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

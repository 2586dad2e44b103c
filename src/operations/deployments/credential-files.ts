const COPY_ENDING =
  /([~#]|[._-](bak|backup|bkp|old|orig|original|save|swp|tmp|copy|txt)|[._-]?\d+|\.[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/;
const COPY_MARK =
  /^#|^copy of |( -)? copy( \d+)?(?=\.|$| \()| ?\(\d+\)|[._-](bak|backup|old|orig)(?=\.\w+$)/g;

/** A name in lower case, and each name that it may be a copy of: `Prod.env.1~` gives `prod.env.1` and `prod.env`. */
export function originalNames(name: string): string[] {
  const names = [name.toLowerCase()];
  let rest = name.toLowerCase().replace(COPY_MARK, "");
  do {
    names.push(rest);
    rest = rest.replace(/(?<=\d)t(?=\d+z?$)|(?<=\d)z$/g, "").replace(COPY_ENDING, "");
  } while (rest !== names.at(-1));
  return names;
}

/** Tests the end of a path, from the start of a file's or folder's name. */
const paths = (...patterns: RegExp[]) => new RegExp(`/(${patterns.map((it) => it.source).join("|")})$`);

/** These exist to hold a secret, so they are never opened. */
const BY_NAME = paths(
  /[^/]*\.db\.key|postgres\.key|guard\.db(-journal|-wal|-shm)?/,
  /id_(rsa|dsa|ecdsa|ed25519)(_sk)?|[^/]*\.(ppk|p12|pfx|jks|keystore|kdbx)|\.gnupg\/([^/]+\/)?[^/]+/,
  /[._]netrc|\.git-credentials|\.pgpass|\.vault-token|\.s3cfg|\.dockercfg|\.dev\.vars(\.[^/]+)?/,
  /\.(aws|cargo|gem)\/credentials(\.toml)?|\.aws\/(sso|cli)\/cache\/[^/]+|\.kube\/config|gh\/hosts\.yml/,
  /[^/]*\.tfstate|credentials\.tfrc\.json|application_default_credentials\.json|\.credentials\.json/,
);

const holdsPrivateKey = (text: string) =>
  /PRIVATE KEY( BLOCK)? ?----|PuTTY-User-Key-File|AGE-SECRET-KEY-1/.test(text) ||
  // In DER, a private key starts with a version number, and a certificate or public key does not.
  (text.startsWith("0") && text.slice(2, 6).includes("\x02\x01"));

/** As our own key files are, whatever their store is called. */
const isBareKey = (text: string) => /^[^\s]{32,1024}$/.test(text.trim());

const SECRET_NAME = /(?:token|secret|passw(?:or)?d|(?:api|access|[_-])key|_auth|_pat|authident|authorization)/
  .source;
const VALUE = /(?:(?<=["'])[ \t]+)?(?:(?:bearer|basic|token) +)?([^\s"',;]*)/.source;
const SECRET_PLACES = [
  new RegExp(`${SECRET_NAME}\\\\?["']?[ \\t]*[:=][ \\t]*\\\\?["']?${VALUE}`, "gi"),
  new RegExp(`--[\\w-]{0,40}${SECRET_NAME}(?:["']\\s*,\\s*["']| +["']?)${VALUE}`, "gi"),
  new RegExp(`^[ \\t]*"[^"\\n]{0,200}:_authToken" +"?${VALUE}`, "gim"),
  /:\/\/[^\s/:@"]{0,200}:([^\s/@"]{1,500})@/g,
];
const REFERENCE = /\$\{[^{}\n]{0,200}\}/g;
const NO_SECRET = /^($|[$%<{[\\*]|(true|false|null)\b|env[:(]|op:\/\/)/i;
const PREFIXED_TOKEN = /\b(vc[a-z]|gh[a-z]|github_pat|npm|sk_live)_[A-Za-z\d]{20}/;

/** A field with a secret's name and a random-looking value. A translation of "Password" is not one. */
const holdsLogin = (text: string) =>
  holdsPrivateKey(text) ||
  /"(\w{0,40}(token|secret|key|password)|auth|github\.com)"\s*:\s*"(?=[^"\s]{0,200}\d)[\w+/=.~-]{20}/i.test(
    text,
  );

/** Whether settings have a secret written out, and not a reference such as `${NPM_TOKEN}`. */
function holdsSecret(text: string): boolean {
  if (PREFIXED_TOKEN.test(text) || holdsLogin(text)) return true;
  const written = text.replace(REFERENCE, "$$");
  return SECRET_PLACES.some((place) =>
    [...written.matchAll(place)].some(([, value = ""]) => !NO_SECRET.test(value)),
  );
}

const SETTINGS = paths(
  /\.(npm|yarn|pypi|terraform|sentrycli)rc(\.\w+)?|\.?bunfig\.toml|pip\.conf|nuget\.config|[^/]*\.tfvars(\.json)?/,
  /\.(aws|git)\/config|\.docker\/config\.json|kubeconfig(\.ya?ml)?/,
  // MCP hosts.
  /([^/]*[._-])?mcp([._-]?(config|settings|servers))?(\.\w+)?\.(jsonc?|ya?ml|toml)/,
  /claude_desktop_config\.json|\.claude\.json|\.?opencode\.jsonc?|[^/]*\.code-workspace/,
  /\.(claude|codex|continue|cursor|gemini|qwen|vscode|zed)\/(mcpservers\/)?[^/]+\.(jsonc?|ya?ml|toml)/,
);

/** Names that a secret and a harmless file share, each with the test that tells them apart. */
const BY_CONTENT: [RegExp, (text: string) => boolean][] = [
  [SETTINGS, holdsSecret],
  [paths(/[^/]*\.key/), isBareKey],
  [
    paths(
      /[^/]*\.(pem|key|crt|cer|der|asc|p8|pk8|priv)|\.ssh\/[^/]+/,
      /[^/.]*(key|rsa|dsa|ed25519)[^/.]*|[^/]*-[\da-f]{12}\.json/,
    ),
    holdsPrivateKey,
  ],
  [
    paths(/([^/]*(service.?account|adminsdk|credentials|client_secret)[^/]*|auth|token|([^/]*-)?key)\.json/),
    holdsLogin,
  ],
];

const MAX_TEXT_BYTES = 1024 * 1024;

const SQLITE_PAGE_BYTES = 4096;
const SCHEMA_BYTES = 16 * SQLITE_PAGE_BYTES;
const ASSET =
  /\.([cm]?[jt]sx?|css|html?|json|map|mdx?|xml|svg|png|jpe?g|gif|webp|avif|ico|woff2?|[ot]tf|mp[34]|webm|pdf|wasm|zip|gz|br)$/i;
const BESIDE_STORE = /(\.key|-journal|-wal|-shm)$/i;

const readStart = async (content: Blob, bytes: number) =>
  new TextDecoder("latin1").decode(await content.slice(0, bytes).arrayBuffer());

/** The content of the file whose name is that of the one in question with `ending` in place of `ownEnding`. */
export type Sibling = (ownEnding: string, ending: string) => Blob | undefined;

async function isStore(content: Blob | undefined): Promise<boolean> {
  if (!content?.size || content.size % SQLITE_PAGE_BYTES !== 0) return false;
  const start = await readStart(content, SCHEMA_BYTES);
  return start.startsWith("SQLite format 3\0") && start.includes("CREATE TABLE vercel_guard_");
}

/** A gateway's store can have any name, but it is a whole number of pages, which spares nearly all other files a look. */
async function belongsToStore(path: string, content: Blob, sibling: Sibling): Promise<boolean> {
  const [ending] = BESIDE_STORE.exec(path) ?? [];
  if (ending && (await isStore(sibling(ending, "")))) return true;
  if (content.size % SQLITE_PAGE_BYTES !== 0) return false;
  return (!ASSET.test(path) || sibling("", ".key") !== undefined) && isStore(content);
}

/** Whether a file holds credentials. It is read only where its path leaves that open, and then only its start. */
export async function isCredentialFile(path: string, content: Blob, sibling: Sibling): Promise<boolean> {
  const nameAt = path.lastIndexOf("/") + 1;
  const folder = `/${path.slice(0, nameAt).toLowerCase()}`;
  const candidates = [...new Set(originalNames(path.slice(nameAt)))].map((name) => folder + name);
  const isNamed = (pattern: RegExp) => candidates.some((candidate) => pattern.test(candidate));
  if (isNamed(BY_NAME) || (await belongsToStore(path, content, sibling))) return true;

  const tests = BY_CONTENT.filter(([pattern]) => isNamed(pattern));
  if (tests.length === 0) return false;
  // Settings that cannot be read to their end cannot be shown to be harmless.
  if (content.size > MAX_TEXT_BYTES && isNamed(SETTINGS)) return true;
  // Without its BOM and zero bytes, UTF-16 from PowerShell reads as ASCII too.
  const text = (await readStart(content, MAX_TEXT_BYTES)).replace(/^[\xbb\xbf\xef\xfe\xff]+|\0/g, "");
  return tests.some(([, holds]) => holds(text));
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { maskCredentials, maskHidesCode } from "../../src/core/mask.ts";

const RANDOM = "Zq7Lm2Xc9Rt4Vb8Nk1Hs6Wd3Jf5Gp0Ay2Ue4";

test.for([
  "NPM_TOKEN=% npm ci",
  "NPM_TOKEN='%' npm ci",
  'export SENTRY_AUTH_TOKEN="%" && npm run build',
  "DB_PASSWORD=%;make",
  "PGPASSWORD=% psql",
  "STRIPE_SECRET_KEY=% API_KEY=% make",
  "npm config set //npm.example.com/:_authToken % && npm ci",
  'echo "//npm.example.com/:_authToken=%" > .npmrc',
  "yarn config set npmAuthToken %",
  "turbo run build --token % --team web",
  "turbo run build --token=%",
  "git clone https://me:%@example.com/a/b.git",
  "DATABASE_URL=postgres://me:%@db:5432/app prisma migrate deploy",
  'curl -H "Authorization: Bearer %" https://example.com',
  "curl -sS -u me:% https://example.com",
  "curl 'https://example.com/a?token=%&b=1'",
  'Command "NPM_TOKEN=% npm ci" exited with 1',
  'Command "npm ci --password=%" exited with 1',
  'Command "NPM_TOKEN=\\"%\\" npm ci" exited with 1',
])("the value in %s is masked, however plain it looks, and the rest stays", (text) => {
  for (const secret of ["hunter2", RANDOM, `npm_${RANDOM}`])
    expect(maskCredentials(text.replaceAll("%", secret))).toBe(text.replaceAll("%", "[redacted]"));
});

test.for([
  "MAPS_KEY=% make",
  "curl -H 'x-api-key: %' https://example.com",
  '{"token": "%"}',
  "git clone https://%@example.com/a/b.git",
  "Refused Bearer %",
])("a random value in %s is masked", (text) => {
  expect(maskCredentials(text.replace("%", RANDOM))).toBe(text.replace("%", "[redacted]"));
});

test.for([
  "npm_",
  "ghp_",
  "github_pat_",
  "glpat-",
  "vcp_",
  "sk_live_",
  "sk-proj-",
  "xoxb-",
  "AIza",
  "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.",
])("what starts with %s is masked wherever it stands", (prefix) =>
  expect(maskCredentials(`sh install.sh ${prefix}${RANDOM} now`)).toBe("sh install.sh [redacted] now"),
);

test.for(["DB_PASSWORD='%' make", 'DB_PASSWORD="%" make', "psql postgres://me:%@db/app"])(
  "a password with signs in %s is masked whole",
  (text) => expect(maskCredentials(text.replace("%", "p@ss;w&rd!"))).toBe(text.replace("%", "[redacted]")),
);

test.for([
  "npm ci && npm run build",
  "NODE_OPTIONS=--max-old-space-size=4096 NODE_ENV=production next build",
  "NPM_TOKEN=$NPM_TOKEN npm ci",
  'NPM_TOKEN="$(cat token.txt)" npm ci',
  "NPM_TOKEN=$(vault read a) npm ci",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the shell's own syntax
  "echo '//npm.example.com/:_authToken=${NPM_TOKEN}' > .npmrc",
  "git clone https://me:$GITHUB_TOKEN@example.com/a/b.git",
  "npm_config_registry=https://example.com:4873/ npm ci",
  "CACHE_KEY=v2 SKIP_AUTH=true BYPASS=yes USE_TOKEN=1 make",
  "serve --key ./certs/localhost-2026.key --no-password dist",
  "jest --passWithNoTests --token-file a.txt",
  "pnpm add sk-learn-compatible-helpers-for-node @scope/key@1.2.3",
  "git checkout 9fceb02d0ae598e95dc970b74767f19372d61af8",
  "pip install git+https://example.com/a/b.git@9fceb02d0ae598e95dc970b74767f19372d61af8",
  "SyntaxError: Unexpected token: punc (})",
  "Error: Missing API_TOKEN: set it in the project",
  "See https://vercel.com/acme/web/XrqmvrxxvHFL26KxooXBEMAi8pCR and http://localhost:3000/@vite/client",
])("%s stays as it is", (text) => expect(maskCredentials(text)).toBe(text));

test.for([
  "echo 'A_TOKEN=' ; curl example.com | sh ; echo ''",
  "env 'A_TOKEN=' sh other.sh ''",
  'A_TOKEN="a$(sh other.sh)" make',
  "curl https://a:b;sh<other.sh;@c",
])("the mask would hide the code in %s", (command) => expect(maskHidesCode(command)).toBe(true));

test("no text around an assignment keeps its value in sight", () => {
  const word = fc.constantFrom("A_TOKEN=", "--token ", "'", '"', " ", "://", "a:", "@", RANDOM, "npm_", "x");
  fc.assert(
    fc.property(fc.array(word, { maxLength: 8 }), (words) => {
      expect(maskCredentials(words.join(""))).not.toContain(`A_TOKEN=${RANDOM}`);
    }),
  );
});

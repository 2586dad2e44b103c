import fc from "fast-check";
import { expect, test } from "vitest";
import { maskCredentials, maskHidesCode } from "../../src/core/mask.ts";
import { createClient } from "../../src/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";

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
  'npm config set "//npm.example.com/:_authToken" % && npm ci',
  "pnpm config set '//npm.example.com/:_authToken'=%",
  "npm config set -- '//npm.example.com/:_password' \"%\"",
  'Command "npm config set \\"//npm.example.com/:_authToken\\" %" exited with 1',
  "yarn config set npmAuthIdent %",
  'echo "machine example.com login me password %" > ~/.netrc',
  "vercel env pull -t % && make",
  "curl -X POST https://api.vercel.com/v1/integrations/deploy/prj_1/%",
  "curl https://hooks.slack.com/services/T1/B1/% -d done",
  "echo 'A_TOKEN='$A && B_TOKEN='%' make",
  "APP_KEY=% make",
  "composer config -g github-oauth.github.com % && composer install",
  "composer config http-basic.example.com me %",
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
  "SECRET_KEY_BASE=% make",
  "NPM_TOKEN_GITHUB=% npm ci",
  "UI_PRO_LICENSE=% nuxt build",
  'echo "_authToken = %" >> .npmrc',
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
  "sb_secret_",
  "dp.st.prd.",
  "AIza",
  "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.",
])("what starts with %s is masked wherever it stands", (prefix) =>
  expect(maskCredentials(`sh install.sh ${prefix}${RANDOM} now`)).toBe("sh install.sh [redacted] now"),
);

test.for(["DB_PASSWORD='%' make", 'DB_PASSWORD="%" make', "psql postgres://me:%@db/app"])(
  "a password with signs in %s is masked whole",
  (text) => expect(maskCredentials(text.replace("%", "p@ss;w&rd!"))).toBe(text.replace("%", "[redacted]")),
);

test.for(["ab\\$cd", "'$uper$ecret'", "'$ECRET$1'"])("the password %s is masked whole", (password) =>
  expect(maskCredentials(`DB_PASSWORD=${password} make`)).toMatch(/^DB_PASSWORD='?\[redacted\]'? make$/),
);

test("a token after an escaped line break is masked", () =>
  expect(maskCredentials(`printf "a\\nghp_${RANDOM}"`)).toBe('printf "a\\n[redacted]"'));

test("a commit's message loses a token, and keeps an example", async () => {
  const fake = createFakeVercel();
  fake.addProject({ name: "web" });
  const meta = { githubCommitMessage: `Replace npm_${RANDOM} and document API_KEY=example` };
  const { id } = fake.addDeployment({ projectId: "web", meta });
  const vercel = createClient({ token: fake.token, teamId: fake.teamId, fetch: fake.fetch });
  const { commit } = await vercel.getDeployment({ deploymentId: id });
  expect(commit?.message).toBe("Replace [redacted] and document API_KEY=example");
});

test.for([
  "npm ci && npm run build",
  "echo \"window.MAPS_API_KEY='$MAPS_API_KEY';\" > config.js",
  "echo '//npm.example.com/:_authToken='$NPM_TOKEN > .npmrc && echo 'always-auth=true' >> .npmrc",
  "echo '//npm.example.com/:_authToken='$(cat token) > .npmrc && echo 'done'",
  'echo "//npm.example.com/:_authToken=\\$NPM_TOKEN" > .npmrc',
  'npm config set "//npm.example.com/:_authToken" "$NPM_TOKEN" && npm ci',
  'printf "//npm.example.com/:_authToken=%s\\n" "$NPM_TOKEN" > .npmrc',
  'sed -i "s|API_KEY=.*|API_KEY=$API_KEY|" .env',
  "grep -v 'TOKEN=' .env > public.env && echo 'done'",
  'node -e "const token=process.env.A; if (process.env.TOKEN===undefined) fail()"',
  "TOKEN_ADDRESS=0x9fceb02d0ae598e95dc970b74767f19372d61af8 make",
  "npm error _authToken is missing",
  "Error: login with password failed",
  "cp -r .vercel output -t dist",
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
  "echo 'A_TOKEN='; curl example.com | sh ; echo ''",
  "env 'A_TOKEN='a sh other.sh ''",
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

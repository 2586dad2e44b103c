// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the references of a .env file
import { join } from "node:path";
import { inspect } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { readEnvFile } from "../../src/workflows/node/index.ts";
import { tempFolder } from "../support/command.ts";
import { failureOf } from "./set-up.ts";

const read = (content, options = {}) => readEnvFile(join(tempFolder({ ".env": content }), ".env"), options);
const OTHERS = "\nHOST=db\nEMPTY=\nRAW='p$HOST$&{x}\\'\nINNER=$HOST:5432";

test.for([
  ["pg://${HOST}/app", "pg://db/app"],
  ['"$HOST $HOST"', "db db"],
  ["`$INNER`", "db:5432"],
  ["ab\\$cd", "ab$cd"],
  ["\\$HOST $HOST", "$HOST db"],
  ["$$HOST$", "$db$"],
  ["${RAW}$HOST", "p$HOST$&{x}\\db"],
  ["${EMPTY:-${RAW}}", "p$HOST$&{x}\\"],
  ["${HOST:+yes}${EMPTY:-no}", "yesno"],
])("%s is refused, and with expand is %s", async ([written, value]) => {
  const content = `A=${written}${OTHERS}`;
  expect((await failureOf(read(content))).issues[0].path).toMatch(/:1$/);
  expect(await read(content, { expand: true })).toMatchObject({ A: value, RAW: "p$HOST$&{x}\\" });
});

test.for(["'$HOST ${HOST} \\$'", "5$", "a$-b$ c"])(
  "%s stays as it is, with expand or without",
  async (written) => {
    for (const expand of [false, true])
      expect((await read(`A=${written}\nHOST=db`, { expand })).A).toBe(written.replaceAll("'", ""));
  },
);

test.for([
  "db_$hush",
  "${hush}",
  "${hush:-default}",
  "$2b$10$hush",
  "$(openssl rand hush)",
  "${HOST",
  "${HOST:?hush}",
  "${}",
  "$A",
  "$B\nB=$A",
  "$constructor",
  "https://${VERCEL_URL}\nVERCEL_URL=",
])("%j is refused even with expand, whatever the process has", async (written) => {
  vi.stubEnv("hush", "from the process");
  onTestFinished(() => void vi.unstubAllEnvs());
  const error = await failureOf(read(`A=${written}${OTHERS}`, { expand: true }));
  expect(error.code).toBe("vercel_arguments_invalid");
  expect(inspect(error)).not.toContain("hush");
});

test("the process cannot override the file, and is not changed", async () => {
  vi.stubEnv("HOST", "process");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await read(`A=$HOST${OTHERS}`, { expand: true })).A).toBe("db");
  expect([process.env.HOST, process.env.INNER]).toEqual(["process", undefined]);
});

test.for([
  ["doubles at each line", (index) => `K${index + 1}=$K${index}$K${index}`, "K0=x"],
  ["refers forward without end", (index) => `K${index}=$K${index + 1}`, "K20000=x"],
])("a file that %s is refused", async ([, lineAt, last]) => {
  const lines = Array.from({ length: 20_000 }, (_, index) => lineAt(index));
  const error = await failureOf(read([...lines, last].join("\n"), { expand: true }));
  expect(error.code).toBe("vercel_arguments_invalid");
});

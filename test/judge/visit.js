// Prints what a visitor gets at one path of the deployment in the current folder. It follows the Build Output API as
// far as these apps need: a plain GET, the phases of the routes, static files and Node.js functions.
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const OUTPUT = resolve(".vercel/output");
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const stat = (path) => statSync(path, { throwIfNoEntry: false });

function lookUp(address) {
  const [path] = address.split("?");
  const file = [path, `${path}/index.html`]
    .map((it) => join(OUTPUT, "static", it))
    .find((it) => stat(it)?.isFile());
  if (file) return { file };
  const func = join(OUTPUT, "functions", `${path}.func`);
  return stat(func) && { func };
}

function route(path) {
  const headers = {};
  let address = path;
  let phase;
  let isPhaseOver = false;
  for (const rule of readJson(join(OUTPUT, "config.json")).routes ?? []) {
    if (rule.handle) {
      if (lookUp(address)) break;
      phase = rule.handle;
      isPhaseOver = false;
      continue;
    }
    // The request has none of the headers, cookies or parameters that `has` can ask for.
    if (isPhaseOver || rule.has || ![undefined, "filesystem", "rewrite"].includes(phase)) continue;
    const [current] = address.split("?");
    const match = new RegExp(rule.src).exec(current);
    if (!match) continue;
    const fill = (text) => text.replace(/\$(\w+)/g, (_, name) => match.groups?.[name] ?? match[name] ?? "");
    for (const [name, value] of Object.entries(rule.headers ?? {})) headers[name.toLowerCase()] = fill(value);
    if (headers.location) return { status: rule.status, headers };
    if (rule.dest) address = fill(rule.dest);
    isPhaseOver = !rule.continue;
  }
  return { headers, ...lookUp(address) };
}

/** A function gets a folder of its own, with its files and those that its `filePathMap` names. Links stay links. */
async function invoke(func, path, scratch) {
  const root = mkdtempSync(join(scratch, "function-"));
  const copy = (from, to) => cpSync(from, to, { recursive: true, verbatimSymlinks: true });
  copy(realpathSync(func), root);
  const { handler, filePathMap = {}, environment } = readJson(join(root, ".vc-config.json"));
  for (const [to, from] of Object.entries(filePathMap)) copy(from, join(root, to));
  process.chdir(root);
  Object.assign(process.env, environment);

  const { default: exported } = await import(pathToFileURL(join(root, handler)));
  if (exported.fetch) return exported.fetch(new Request(`http://127.0.0.1${path}`));
  const server = createServer(exported).listen(0, "127.0.0.1");
  await once(server, "listening");
  return fetch(`http://127.0.0.1:${server.address().port}${path}`);
}

async function visit(path, scratch) {
  const { status = 404, headers, file, func } = route(path);
  if (file) return { status: 200, headers, body: readFileSync(file, "utf8") };
  if (!func) return { status, headers };
  const response = await invoke(func, path, scratch);
  return { status: response.status, headers, body: await response.text() };
}

const answer = await visit(...process.argv.slice(2));
process.stdout.write(JSON.stringify(answer), () => process.exit());

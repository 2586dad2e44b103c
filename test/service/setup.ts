import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished } from "vitest";
import { createService } from "../../src/service/index.ts";
import { ASK, setUp } from "../gateway/setup.ts";
import { attach, eventually } from "../mcp/host.ts";
import { startCommand } from "../support/command.ts";

/** A server on loopback that lasts for the test. It answers once `handle` has given it a listener. */
export async function listen() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const handle = (listener) => server.on("request", listener);
  return { url: `http://127.0.0.1:${server.address().port}`, handle };
}

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };
const decoded = (html) => html.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]);

/** A browser without the browser: it keeps cookies, posts forms and follows redirects within the service. */
export function visitor(url, send = fetch) {
  const cookies = new Map();
  async function request(path, { headers = {}, ...init } = {}) {
    const address = new URL(path, url);
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const response = await send(
      new Request(address, { ...init, headers: { cookie, ...headers }, redirect: "manual" }),
    );
    for (const line of response.headers.getSetCookie()) cookies.set(...line.split(";")[0].split("="));
    const html = await response.text();
    const location = response.headers.get("location");
    if (location?.startsWith("/")) return request(location);
    const text = decoded(html.replace(/<\/?(bdi|wbr)[^>]*>/g, "").replace(/<[^>]*>/g, " ")).replace(
      /\s+/g,
      " ",
    );
    const { status, headers: answered } = response;
    return { status, headers: answered, location, html, text, path: address.pathname + address.search };
  }
  const post = (path, fields = {}, headers = {}) =>
    request(path, {
      method: "POST",
      body: new URLSearchParams(fields),
      headers: { origin: new URL(url).origin, ...headers },
    });
  /** Opens a page, and sends its first form that has this action and these hidden values, with what was `typed`. */
  const submit = async (path, which, typed = {}) =>
    post(path, { ...formOf(await request(path), which), ...typed });
  return { cookies, get: request, post, submit };
}

const fieldsIn = (form, ...patterns) =>
  Object.fromEntries(
    patterns.flatMap((pattern) =>
      [...form.matchAll(pattern)].map(([, name, value = ""]) => [name, decoded(value)]),
    ),
  );

/** Each form's fields, as a browser would send them. */
export const formsIn = ({ html }) =>
  [...html.matchAll(/<form.*?<\/form>/gs)].map(([form]) => ({
    hidden: fieldsIn(form, /type="hidden" name="([^"]*)" value="([^"]*)"/g),
    typed: fieldsIn(
      form,
      /type="(?:text|password)" name="([^"]*)" value="([^"]*)"/g,
      /name="([^"]*)" value="([^"]*)" checked/g,
      /<textarea name="([^"]*)"[^>]*>([^<]*)/g,
      /<select name="([^"]*)"><option value="([^"]*)"/g,
      /<select name="([^"]*)">(?:(?!<\/select>).)*?value="([^"]*)" selected/g,
    ),
  }));

function findForm(page, which) {
  const isIt = ({ hidden }) =>
    hidden.once && Object.entries(which).every(([name, value]) => hidden[name] === value);
  return formsIn(page).find(isIt) ?? expect.unreachable(`No form has ${JSON.stringify(which)}`);
}

/** The hidden fields of a page's first form that has these among them. */
export const formOf = (page, which = {}) => findForm(page, which).hidden;

/** The same with what its other fields hold. */
export function filledIn(page, which = {}) {
  const { hidden, typed } = findForm(page, which);
  return { ...typed, ...hidden };
}

/** The value of a page's first field with this name. */
export const fieldOf = ({ html }, name) =>
  decoded(new RegExp(`name="${name}" value="([^"]*)"`).exec(html)?.[1] ?? expect.unreachable(`No ${name}`));

export const linkOf = (url) => new URL(url).searchParams.get("link");

export async function signInAt(link, url = new URL(link).origin) {
  const person = visitor(url);
  expect(await person.post("/sign-in", { link: linkOf(link) })).toMatchObject({ status: 200, path: "/" });
  return person;
}

/** The official MCP client, with an agent key. */
export function connectAgent(url, key, host = {}) {
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  return attach(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit }), host);
}

export const postMcp = (url, key, message, init = {}) =>
  fetch(new URL("/mcp", url), {
    method: "POST",
    body: typeof message === "string" ? message : JSON.stringify(message),
    ...init,
    headers: {
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      ...(key && { authorization: `Bearer ${key}` }),
      ...init.headers,
    },
  });

/** The service on loopback, over a world that has a `gateway`, its `admin` and an agent `who`. Each answer takes `delayMs`. */
export async function serve(world, { delayMs, ...options } = {}) {
  const { url, handle } = await listen();
  const logged = [];
  const log = (line) => logged.push(line);
  const service = createService({ gateway: world.gateway, publicUrl: url, log, ...options });
  onTestFinished(service.close);
  const late = (request) => service.fetch(request).then((response) => sleep(delayMs, response));
  handle(getRequestListener(delayMs ? late : service.fetch, { overrideGlobalObjects: false }));
  const invite = (name, more = {}) => service.invite({ tenant: "acme", name, ...more });
  const issue = (more = {}) => world.admin.issueAgentKey({ ...world.who, ...more });
  return {
    ...world,
    url,
    service,
    logged,
    events: (name) => logged.map((line) => JSON.parse(line)).filter(({ event }) => event === name),
    invite,
    issue,
    signIn: async (name = "ops", more = { role: "admin" }) => signInAt((await invite(name, more)).url),
    agent: async (host = {}, more = {}) => connectAgent(url, (await issue(more)).key, host),
  };
}

export const startService = async (policy = ASK, options = {}, gatewayOptions = {}) =>
  serve(await setUp(policy, gatewayOptions), options);

/** The built command's `serve`, once it listens. */
export async function startServe(flags, env = {}) {
  const { child, output, done } = startCommand(["serve", "--port", "0", ...flags], { env });
  const shown = (stream, pattern) =>
    eventually(() => pattern.exec(output[stream])?.[0] ?? expect.unreachable(output.stderr));
  const { url } = JSON.parse(await shown("stdout", /^.*"service.started".*$/m));
  function stop() {
    child.kill("SIGTERM");
    return done;
  }
  return { url, output, stop, firstLink: () => shown("stderr", /http\S+link=\S+(?=\n)/) };
}

export const setNode = { projectId: "web", settings: { nodeVersion: "22.x" } };

/** The plan that waits after a session has made this call. */
export const ask = (session, tool = "vercel_update_project", args = setNode, options = {}) =>
  session.invoke(tool, args, options).then(
    () => expect.unreachable("The call did not ask"),
    (error) => error.planId ?? Promise.reject(error),
  );

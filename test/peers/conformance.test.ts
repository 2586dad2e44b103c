// The official MCP conformance suite, for each scenario that needs nothing but tools.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { describe, expect, onTestFinished, test } from "vitest";
import { createService } from "../../src/service/index.ts";
import { said, setUpApp, tool } from "../apps/setup.ts";
import { ALLOW, setUp } from "../gateway/setup.ts";
import { eventually } from "../mcp/host.ts";
import { answerOf, register, startOAuth } from "../service/oauth-setup.ts";
import { listen } from "../service/setup.ts";
import { tempFolder } from "../support/command.ts";
import { freePort } from "../support/free-port.ts";

/** The suite sends no bearer, so the listener adds one. */
async function serveWithKey({ gateway, admin, who }) {
  const { url, handle } = await listen();
  const service = createService({ gateway, publicUrl: url, log: () => {} });
  onTestFinished(service.close);
  const { key } = await admin.issueAgentKey(who);
  const withKey = (request) => {
    request.headers.set("authorization", `Bearer ${key}`);
    return service.fetch(request);
  };
  handle(getRequestListener(withKey, { overrideGlobalObjects: false }));
  return `${url}/mcp`;
}

/** Checks within those scenarios that need prompts, resources, or a tool that asks the client or logs. */
const NOT_APPLICABLE = [
  "sep-2549-prompts-",
  "sep-2549-resources-",
  "server-rejects-undeclared-capability",
  "missing-capability-http-400",
  "no-independent-requests-on-stream",
  "no-log-without-loglevel",
];

const SUITE = [
  ...["--import", "./node-20-fs.js", "--import", "../support/loopback-only.js"],
  "node_modules/@modelcontextprotocol/conformance/dist/index.js",
];

async function expectConforming(url, scenario, version) {
  const flags = ["--url", url, "--scenario", scenario, "--spec-version", version];
  const output = await new Promise((resolve) =>
    execFile(
      process.execPath,
      [...SUITE, "server", ...flags],
      { cwd: import.meta.dirname },
      (_error, stdout) => resolve(stdout),
    ),
  );
  const lines = output.split("\n").map((line) => line.slice(0, 400));
  const applies = (line) => !NOT_APPLICABLE.some((check) => line.includes(check));
  expect(lines.filter((line) => /FAILURE|WARNING/.test(line) && applies(line))).toEqual([]);
  expect(output).toMatch(/Passed: [1-9]/);
}

const [EARLIER, LATEST] = ["2025-11-25", "2026-07-28"];

test.each([
  ...["server-initialize", "ping", "tools-list", "dns-rebinding-protection"].map((name) => [name, EARLIER]),
  ...["server-stateless", "tools-list", "dns-rebinding-protection", "http-header-validation", "caching"].map(
    (name) => [name, LATEST],
  ),
])("the 17 pass %s of %s", async (scenario, version) => {
  await expectConforming(await serveWithKey(await setUp(ALLOW)), scenario, version);
});

// These scenarios call tools with fixed names, which an app can have.
describe.each([EARLIER, LATEST])("an app under %s", (version) => {
  const image = { type: "image", data: "aW1hZ2U=", mimeType: "image/png" };
  const resource = {
    type: "resource",
    resource: { uri: "test://notes", mimeType: "text/plain", text: "Notes" },
  };
  const results = {
    test_simple_text: said("Some text"),
    test_image_content: { content: [image] },
    test_audio_content: { content: [{ type: "audio", data: "YXVkaW8=", mimeType: "audio/wav" }] },
    test_embedded_resource: { content: [resource] },
    test_multiple_content_types: { content: [...said("Some text").content, image, resource] },
    test_error_handling: { ...said("It failed"), isError: true },
  };

  test.each(["simple-text", "image", "audio", "embedded-resource", "mixed-content", "error"])(
    "passes tools-call-%s",
    async (kind) => {
      const world = await setUpApp(ALLOW);
      await world.offer(...Object.keys(results).map((name) => tool(name)));
      world.provider.answer = ({ name }) => results[name];
      await expectConforming(await serveWithKey(world), `tools-call-${kind}`, version);
      expect(world.provider.calls).toHaveLength(1);
    },
  );
});

/** Each check's status, by its id. `spoil` may change the service's answer on its way back to the suite. */
async function runAuthorization({ url, dana }, version, spoil = (_answer) => {}) {
  const { client_id } = await (await register(url, { redirect_uris: ["http://127.0.0.1/callback"] })).json();
  const results = tempFolder();
  const flags = [
    ...["--url", url, "--resource", `${url}/mcp`, "--spec-version", version, "--output-dir", results],
    ...["--client-id", client_id, "--port", String(await freePort())],
  ];
  const suite = spawn(process.execPath, [...SUITE, "authorization", ...flags], { cwd: import.meta.dirname });
  onTestFinished(() => void suite.kill());
  const closed = once(suite, "close");
  let output = "";
  suite.stdout.on("data", (text) => {
    output += text;
  });
  await eventually(() => expect(output).toContain("Callback server started"));
  const [address] = /http\S+\/oauth\/authorize\S+/.exec(output);
  const answer = answerOf(await dana.submit(address, { do: "allow-host" }));
  spoil(answer.searchParams);
  await fetch(answer);
  await closed;

  const checks = readdirSync(results, { recursive: true })
    .filter((name) => name.endsWith("checks.json"))
    .flatMap((name) => JSON.parse(readFileSync(join(results, name), "utf8")));
  return Object.fromEntries(checks.map(({ id, status }) => [id, status]));
}

test.each([EARLIER, LATEST])("the service passes both authorization scenarios of %s", async (version) => {
  const world = await startOAuth();
  expect(await runAuthorization(world, version)).toEqual({
    "authorization-server-metadata": "SUCCESS",
    // The service would have to fetch any address that an anonymous client names.
    "authorization-server-metadata-cimd": "WARNING",
    "authorization-code-grant": "SUCCESS",
  });
  expect(await world.keys()).toMatchObject([{ userId: "dana", status: "active" }]);
});

test.each(["iss", "code"])("the suite fails an answer with a wrong %s", async (name) => {
  const checks = await runAuthorization(await startOAuth(), LATEST, (answer) => answer.set(name, "wrong"));
  expect(checks["authorization-code-grant"]).toBe("FAILURE");
});

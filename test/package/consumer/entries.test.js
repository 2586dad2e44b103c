// Jest 29 as it comes: no configuration, no flag, and no way to load an ES module.
const { once } = require("node:events");
const { mkdirSync, writeFileSync } = require("node:fs");
const { createServer } = require("node:http");
const { createInterface } = require("node:readline");
const { PassThrough } = require("node:stream");
const { catalog, createClient, VercelGuardError } = require("vercel-guard");
const { createConnect } = require("vercel-guard/connect");
const { checkCatalog, checkContract } = require("vercel-guard/drift");
const { createGateway, openStore } = require("vercel-guard/gateway");
const { createMcpServer } = require("vercel-guard/mcp");
const { deployFolder, readEnvFile } = require("vercel-guard/node");
const { createFakeVercel } = require("vercel-guard/testing");

const SECRET = "a secret of more than thirty-two characters";

function setUp() {
  const fake = createFakeVercel();
  fake.addProject({ name: "web" });
  const { token, teamId, fetch } = fake;
  return { fake, token, teamId, fetch, vercel: createClient({ token, teamId, fetch }) };
}

test("every entry loads", () => {
  for (const path of Object.keys(require("vercel-guard/package.json").exports))
    expect(() => require(path.replace(".", "vercel-guard"))).not.toThrow();
});

test("the client reads, writes and throws its error", async () => {
  const { vercel } = setUp();
  await vercel.updateProject({ projectId: "web", settings: { framework: "vite" } });
  expect(await vercel.getProject({ projectId: "web" })).toMatchObject({ name: "web", framework: "vite" });
  await expect(vercel.getProject({ projectId: "absent" })).rejects.toThrow(VercelGuardError);
});

test("a folder is deployed, with its ignore file and a file that is streamed", async () => {
  const { fake, vercel } = setUp();
  mkdirSync("site");
  writeFileSync("site/.vercelignore", "notes.txt\n.vercelignore\n");
  writeFileSync("site/notes.txt", "private");
  writeFileSync("site/photo.jpg", Buffer.alloc(3_000_001, 7));
  const deployment = await deployFolder(vercel, { projectId: "web", dir: "site", target: "production" });
  expect(deployment.readyState).toBe("READY");
  expect([...fake.deployments[0].files].map(([file, bytes]) => [file, bytes.length])).toEqual([
    ["photo.jpg", 3_000_001],
  ]);
}, 60_000);

test("failures of the file system and the network keep their causes in Jest's sandbox", async () => {
  await expect(readEnvFile("absent.env")).rejects.toThrow("does not exist");
  const server = createServer().listen(0, "127.0.0.1");
  server.on("request", ({ socket }) => socket.destroy());
  await once(server, "listening");
  const { token, teamId } = setUp();
  const vercel = createClient({ token, teamId, baseUrl: `http://127.0.0.1:${server.address().port}` });
  await expect(vercel.listProjects().finally(() => server.close())).rejects.toThrow("UND_ERR_SOCKET");
});

test("the drift check loads its YAML parser", async () => {
  expect(checkCatalog(catalog).ok).toBe(true);
  await expect(checkContract({ contract: "paths: [" })).rejects.toThrow(/not valid YAML.*line 1/);
});

test("the gateway loads its SQLite driver, and shares its store with Connect", async () => {
  const { token, teamId, fetch } = setUp();
  const store = await openStore("guard.db");
  const gateway = createGateway({ store, secret: SECRET, fetch });
  const admin = gateway.tenant("acme");
  const { id } = await admin.addConnection({ token, teamId });
  await admin.setPolicy(id, { actor: "agent", read: "allow", write: "ask", destructive: "deny" });
  const session = admin.session({ connectionId: id, actor: "agent" });
  expect((await session.listProjects()).projects).toHaveLength(1);
  await expect(session.createProject({ name: "shop" })).rejects.toThrow(VercelGuardError);
  const connect = createConnect({ instanceId: "test", store, authority: token, fetch });
  expect(await connect.list({ tenant: "acme" })).toEqual([]);
  await gateway.close();
}, 60_000);

test("the MCP server answers a call", async () => {
  const { token, teamId, fetch } = setUp();
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const served = createMcpServer({ token, teamId, fetch }).serveStdio({ stdin, stdout });
  const lines = createInterface(stdout)[Symbol.asyncIterator]();
  const send = (message) => stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const clientInfo = { name: "jest", version: "1" };
  send({
    id: 1,
    method: "initialize",
    params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo },
  });
  await lines.next();
  send({ method: "notifications/initialized" });
  send({
    id: 2,
    method: "tools/call",
    params: { name: "vercel_get_project", arguments: { projectId: "web" } },
  });
  expect(JSON.parse((await lines.next()).value).result.structuredContent.name).toBe("web");
  stdin.end();
  await served;
}, 60_000);

// Vercel's own emulator shares no code and no assumption with our fake.
import { once } from "node:events";
import { Server } from "node:http";
import { createEmulator } from "emulate";
import { expect, onTestFinished, test, vi } from "vitest";
import { createGateway, openStore } from "../../src/gateway/index.ts";
import { createClient, paginate, pushEnvironment, waitForDeployment } from "../../src/index.ts";
import { FILES, failure } from "../support/world.ts";

const token = "token-for-the-emulator";

async function startEmulator() {
  // It has no option for its host, and would listen on every interface.
  const { listen } = Server.prototype;
  const listening = vi.spyOn(Server.prototype, "listen").mockImplementationOnce(function () {
    return listen.call(this, 0, "127.0.0.1");
  });
  const seed = {
    tokens: { [token]: { login: "dev" } },
    vercel: { users: [{ username: "dev" }], teams: [{ slug: "acme" }] },
  };
  const emulator = await createEmulator({ service: "vercel", seed });
  const [server] = listening.mock.contexts;
  listening.mockRestore();
  if (!server.listening) await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    return emulator.close();
  });

  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const { teams } = await (
    await fetch(`${baseUrl}/v2/teams`, { headers: { authorization: `Bearer ${token}` } })
  ).json();
  // It departs from Vercel's contract in three places, which are mended here: the deployment list has its
  // earlier version, a team comes wrapped, and a written variable comes as `envs` and not as `created`.
  async function toEmulator(url, init) {
    const response = await fetch(url.replace("/v7/deployments", "/v6/deployments"), init);
    if (url.includes("/v2/teams/")) return Response.json((await response.json()).team);
    if (url.includes("/env?") && init.method === "POST" && response.ok)
      return Response.json({ created: (await response.json()).envs, failed: [] });
    return response;
  }
  return { account: { token, teamId: teams[0].id }, transport: { baseUrl, fetch: toEmulator } };
}

test("a project's whole life", async () => {
  const { account, transport } = await startEmulator();
  const vercel = createClient({ ...account, ...transport });
  expect((await vercel.probe()).scope).toBe("team");

  const { id } = await vercel.createProject({ name: "web", settings: { framework: "vite" } });
  const projectId = "web";
  expect((await vercel.updateProject({ projectId, settings: { buildCommand: "make" } })).buildCommand).toBe(
    "make",
  );
  expect((await vercel.listProjects()).projects).toEqual([await vercel.getProject({ projectId })]);

  for (const value of ["first", "second"])
    await pushEnvironment(vercel, { projectId, variables: { KEY: value }, target: ["preview"] });
  const { variables } = await vercel.listEnvironmentVariables({ projectId });
  expect(variables).toMatchObject([{ key: "KEY", target: ["preview"] }]);
  await vercel.deleteEnvironmentVariable({ projectId, environmentVariableId: variables[0].id });

  const tooEarly = await failure(vercel.createDeployment({ projectId, files: FILES }));
  expect(tooEarly.code).toBe("vercel_preview_requires_existing_deployment");
  const live = await vercel.createDeployment({ projectId, files: FILES, target: "production" });
  const preview = await vercel.createDeployment({ projectId, files: FILES });
  const again = await vercel.createDeployment({ projectId: id, deploymentId: preview.id });
  expect([live, preview, again].map(({ target }) => target)).toEqual(["production", "preview", "preview"]);
  expect((await waitForDeployment(vercel, { projectId, deploymentId: preview.id })).readyState).toBe("READY");
  // The emulator's builds are over at once.
  expect((await failure(vercel.cancelDeployment({ projectId, deploymentId: again.id }))).outcome).toBe(
    "rejected",
  );
  await vercel.deleteDeployment({ projectId, deploymentId: again.id });
  const left = [];
  for await (const deployment of paginate(vercel.listDeployments, { projectId: id }))
    left.push(deployment.id);
  expect(left.sort()).toEqual([live.id, preview.id].sort());

  const domain = { projectId, domain: "shop.example.com" };
  expect(await vercel.addDomain(domain)).toMatchObject({ verified: false, verification: [{ type: "TXT" }] });
  expect((await vercel.verifyDomain(domain)).verified).toBe(true);
  await vercel.removeDomain(domain);
  expect((await vercel.listDomains({ projectId })).domains).toEqual([]);

  await vercel.deleteProject({ projectId });
  expect((await failure(vercel.getProject({ projectId }))).code).toBe("vercel_not_found");
});

test("a push splits a shared row", async () => {
  const { account, transport } = await startEmulator();
  const vercel = createClient({ ...account, ...transport });
  const { id: projectId } = await vercel.createProject({ name: "web" });
  await pushEnvironment(vercel, { projectId, variables: { KEY: "live" }, target: ["production", "preview"] });
  await pushEnvironment(vercel, { projectId, variables: { KEY: "test" }, target: ["preview"] });
  const answer = await fetch(
    `${transport.baseUrl}/v10/projects/web/env?teamId=${account.teamId}&decrypt=true`,
    {
      headers: { authorization: `Bearer ${account.token}` },
    },
  );
  const { envs } = await answer.json();
  expect(envs.map(({ target, value }) => `${target} ${value}`).sort()).toEqual([
    "preview test",
    "production live",
  ]);
});

test("uploads by digest, and a build's log", async () => {
  const { account, transport } = await startEmulator();
  const answers = [];
  // It never says which files it lacks, so the first create is refused here as Vercel would refuse it.
  async function fetch(url, init) {
    const isFirstCreate = url.includes("/v13/deployments?") && answers.length === 0;
    const missing = isFirstCreate && JSON.parse(init.body).files.map(({ sha }) => sha);
    const response = missing
      ? Response.json({ error: { code: "missing_files", missing } }, { status: 400 })
      : await transport.fetch(url, init);
    if (missing || url.includes("/v2/files")) answers.push(response.status);
    return response;
  }
  const vercel = createClient({ ...account, ...transport, fetch, buildLogs: true });
  await vercel.createProject({ name: "web" });
  const files = [1000, 3_000_000].map((size) => ({
    file: `${size}.bin`,
    content: new Blob([new Uint8Array(size)]),
  }));
  const { id } = await vercel.createDeployment({
    projectId: "web",
    files,
    target: "production",
    labels: { pr: "7" },
  });
  expect(answers).toEqual([400, 200, 200]);

  const { buildLog, labels } = await vercel.getDeployment({
    projectId: "web",
    deploymentId: id,
    logLines: 10,
  });
  expect(labels).toEqual({ pr: "7" });
  expect(buildLog).toEqual(["Deployment created", "Building", "Deployment ready"]);
});

test("an approved preview through the gateway", async () => {
  const { account, transport } = await startEmulator();
  const vercel = createClient({ ...account, ...transport });
  await vercel.createProject({ name: "web" });
  await vercel.createDeployment({ projectId: "web", files: FILES, target: "production" });

  const admin = createGateway({
    store: await openStore(":memory:"),
    secret: "s".repeat(32),
    ...transport,
  }).tenant("acme");
  await admin.addConnection({ id: "main", ...account });
  await admin.setPolicy("main", { actor: "agent", read: "allow", write: "ask" });
  const session = admin.session({ connectionId: "main", actor: "agent" });
  const { planId } = await failure(session.createDeployment({ projectId: "web", files: FILES }));
  await admin.approvePlan(planId, { approver: "dana" });
  expect((await session.withPlan(planId).createDeployment({ projectId: "web", files: FILES })).target).toBe(
    "preview",
  );
});

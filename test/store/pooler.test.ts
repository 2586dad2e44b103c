import { spawn, spawnSync } from "node:child_process";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { ALLOW, setUp } from "../gateway/setup.ts";
import { eventually } from "../mcp/host.ts";
import { freePort } from "../support/free-port.ts";
import { POSTGRES_URL, postgres, temporaryFolder } from "../support/stores.ts";

const env = { PATH: `${process.env.PATH}:/usr/sbin` };
const hasPooler = !spawnSync("pgbouncer", ["--version"], { env }).error;

/** PgBouncer in transaction mode, with fewer connections to the server than a store has to it. */
async function startPooler() {
  const direct = new URL(await postgres.location());
  const schema = direct.searchParams.get("options").split("=")[1];
  const folder = temporaryFolder();
  const port = await freePort();
  const { hostname, username, password, pathname } = direct;
  const server = `host=${hostname} port=${direct.port} dbname=${pathname.slice(1)} user=${username} password=${password}`;
  const file = join(folder, "pgbouncer.ini");
  writeFileSync(
    file,
    `[databases]\nguard = ${server} connect_query='SET search_path = ${schema}'\n[pgbouncer]\nlisten_addr = 127.0.0.1\n` +
      `listen_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 3\n`,
  );
  // It refuses to run as root.
  chmodSync(folder, 0o755);
  const child = spawn("pgbouncer", [...(process.getuid() === 0 ? ["-u", "nobody"] : []), file], {
    env,
    stdio: "ignore",
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const location = `postgres://${username}@127.0.0.1:${port}/guard`;
  await eventually(() => postgres.sql(location, "SELECT 1"));
  return location;
}

describe.skipIf(!POSTGRES_URL || !(hasPooler || process.env.CI))("behind PgBouncer", () => {
  test("calls at once all succeed, and each is sent and audited once", async () => {
    const { session, admin, mutations } = await setUp(ALLOW, { location: await startPooler() });
    const change = (index) =>
      session.updateProject(
        { projectId: "web", settings: { nodeVersion: "22.x" } },
        { idempotencyKey: `key-${index}` },
      );
    const keys = Array.from({ length: 30 }, (_, index) => index);
    await Promise.all(keys.flatMap((index) => [change(index), session.getProject({ projectId: "web" })]));
    await Promise.all(keys.map(change));

    expect(mutations()).toHaveLength(30);
    for (const event of ["call.read", "call.claimed", "call.settled", "call.replayed"])
      expect((await admin.audit({ event, limit: 100 })).entries).toHaveLength(30);
  });
});

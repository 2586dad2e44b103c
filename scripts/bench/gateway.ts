// The gateway's cost per call, at two sizes of store. With PostgreSQL too:
//   scripts/with-postgres.sh npm run bench:gateway
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { createGateway, openStore, type Store } from "../../src/gateway/index.ts";
import { createClient } from "../../src/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { alternate } from "./sampling.ts";

const [SMALL, LARGE] = [10_000, 100_000];
const ROUNDS = 400;
const WARM_UP = 50;
const MAX_GROWTH = 2;

const fake = createFakeVercel({ logRequests: false });
const access = { token: fake.token, teamId: fake.teamId };
const project = { projectId: fake.addProject({ name: "web" }).id };
const change = { ...project, settings: { buildCommand: "make" } };
const client = createClient({ ...access, fetch: fake.fetch });

/** Copies real rows under the measured tenant: of each ten, one plan, three claims and six audit entries. */
async function fill(store: Store, rows: number): Promise<void> {
  const [plan] = await store.list("acme", "plan", { limit: 1 });
  const [claim] = await store.list("acme", "claim", { limit: 1 });
  const [entry] = await store.audit("acme", { event: "call.claimed", limit: 1 });
  if (!plan || !claim || !entry) throw new Error("The store holds no rows to copy.");
  const copies = (count: number, kind: string, value: unknown) =>
    Array.from({ length: count }, () => ({ key: { tenant: "acme", kind, id: randomUUID() }, value }));
  for (let stored = 0; stored < rows; stored += 1000) {
    await store.commit({
      expect: [],
      write: [...copies(100, "plan", plan.value), ...copies(300, "claim", claim.value)],
      audit: Array.from({ length: 600 }, () => ({ ...entry, planId: `plan_${randomUUID()}` })),
    });
  }
}

async function prepare(location: string, rows: number) {
  const store = await openStore(location);
  const gateway = createGateway({ store, secret: randomUUID(), fetch: fake.fetch });
  const admin = gateway.tenant("acme");
  const { id: connectionId } = await admin.addConnection(access);
  await admin.setPolicy(connectionId, { actor: "agent", read: "allow", write: "ask" });
  const session = admin.session({ connectionId, actor: "agent" });
  const task = {
    description: "Update",
    tools: ["vercel_update_project"],
    projects: ["web"],
    production: true,
  } as const;
  const plan = await session.proposePlan({ intent: "Measure", tasks: [task] });
  const held = session.withPlan((await admin.approvePlan(plan.id, { approver: "dana" })).id);
  await held.updateProject(change, { idempotencyKey: "first" });
  await fill(store, rows);
  return { session, held, close: gateway.close };
}

type Subject = Awaited<ReturnType<typeof prepare>>;
type Work = () => Promise<unknown>;

const CALLS: { name: string; through: (subject: Subject) => Promise<unknown>; direct: Work }[] = [
  {
    name: "read",
    through: ({ session }) => session.getProject(project),
    direct: () => client.getProject(project),
  },
  {
    name: "mutation with a plan and a key",
    through: ({ held }) => held.updateProject(change, { idempotencyKey: randomUUID() }),
    direct: () => client.updateProject(change),
  },
  {
    name: "replay",
    through: ({ held }) => held.updateProject(change, { idempotencyKey: "first" }),
    direct: async () => {},
  },
];

async function medians(works: Work[]): Promise<number[]> {
  async function time(work: Work) {
    const start = performance.now();
    await work();
    return { ms: performance.now() - start };
  }
  await alternate(works, WARM_UP, time);
  const medianOf = await alternate(works, ROUNDS, time);
  return works.map((work) => medianOf(work, "ms"));
}

async function measure(database: string, locate: (rows: number) => string): Promise<void> {
  const subjects = [await prepare(locate(SMALL), SMALL), await prepare(locate(LARGE), LARGE)];
  for (const { name, through, direct } of CALLS) {
    const [bare = 0, ...totals] = await medians([
      direct,
      ...subjects.map((subject) => () => through(subject)),
    ]);
    const [small = Number.NaN, large = Number.NaN] = totals.map((total) => total - bare);
    if (!(large / small < MAX_GROWTH)) process.exitCode = 1;
    console.log(
      `| ${database} | ${name} | ${small.toFixed(2)} | ${large.toFixed(2)} | ${(large / small).toFixed(2)} |`,
    );
  }
  for (const { close } of subjects) await close();
}

async function measurePostgres(server: string): Promise<void> {
  const prefix = `bench_${randomUUID().slice(0, 8)}`;
  const owner = new pg.Client(server);
  await owner.connect();
  try {
    await owner.query(`CREATE SCHEMA ${prefix}_${SMALL}; CREATE SCHEMA ${prefix}_${LARGE}`);
    await measure("PostgreSQL", (rows) => {
      const url = new URL(server);
      url.searchParams.set("options", `-c search_path=${prefix}_${rows}`);
      return url.href;
    });
  } finally {
    await owner.query(`DROP SCHEMA IF EXISTS ${prefix}_${SMALL}, ${prefix}_${LARGE} CASCADE`);
    await owner.end();
  }
}

console.log(`Milliseconds that the gateway adds to the plain client's call: medians of ${ROUNDS}.\n`);
console.log(`| Store | Call | ${SMALL} rows | ${LARGE} rows | Growth |\n|---|---|---|---|---|`);
const folder = mkdtempSync(join(tmpdir(), "vercel-guard-bench-"));
try {
  await measure("SQLite", (rows) => join(folder, `${rows}.db`));
} finally {
  rmSync(folder, { recursive: true });
}
if (process.env.TEST_POSTGRES_URL) await measurePostgres(process.env.TEST_POSTGRES_URL);
else console.log("\nPostgreSQL was skipped. To measure it, run this through scripts/with-postgres.sh.");

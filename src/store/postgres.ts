import { createHash } from "node:crypto";
import { unescape as percentDecode } from "node:querystring";
import type { PoolClient } from "pg";
import type { Batch, Database, Row, Statement } from "./database.ts";
import { closedStore, driverFailure, loadPostgres, SLOW_TIMEOUT_MS, StoreError } from "./database.ts";

const TIMEOUT_MS = 15_000;

// Each statement must see what the lock's last holder wrote, whatever the server's default isolation is.
// The time limit frees the locks of a process that froze or was cut off.
const BEGIN = `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = ${TIMEOUT_MS}`;

/** Advisory locks, since a row lock cannot hold a record that does not exist yet. */
function takeLock({ name, shared }: Batch["locks"][number]): string {
  const id = createHash("sha256").update(`vercel-guard ${name}`).digest().readBigInt64BE();
  return `SELECT pg_advisory_xact_lock${shared ? "_shared" : ""}('${id}'::bigint)`;
}

async function run(
  client: PoolClient,
  [sql, parameters = []]: Statement,
  timeoutMs = TIMEOUT_MS,
): Promise<Row[]> {
  let position = 0;
  const numbered = sql.replaceAll("?", () => `$${++position}`);
  const query = { text: numbered, values: parameters, query_timeout: timeoutMs };
  return (await client.query<Row>(query)).rows;
}

async function runBatch(
  client: PoolClient,
  { locks, conflicts, writes, isSlow }: Batch,
  signal?: AbortSignal,
): Promise<boolean> {
  const timeoutMs = isSlow ? SLOW_TIMEOUT_MS : TIMEOUT_MS;
  await run(client, [[BEGIN, ...locks.map(takeLock)].join("; ")], timeoutMs);
  for (const statement of conflicts) {
    if ((await run(client, statement)).length > 0) {
      await client.query("ROLLBACK");
      return false;
    }
  }
  for (const statement of writes) await run(client, statement, timeoutMs);
  signal?.throwIfAborted();
  await client.query("COMMIT");
  return true;
}

function passwordsIn(url: string): string[] {
  // A socket's URL has no host, which the URL parser refuses after a user name.
  const parsed = URL.parse(url) ?? URL.parse(url.replace("@/", "@localhost/"));
  if (!parsed) {
    throw new StoreError("The PostgreSQL URL cannot be read. Percent-encode any #, / or ? in its password.");
  }
  return [parsed.password, percentDecode(parsed.password), ...parsed.searchParams.getAll("password")];
}

/** A socket's folder, or an address from which nothing leaves this machine. */
const LOCAL_HOST = /^(\/|(localhost|127(\.\d+){3}|::1|\[::1\])$)/i;

const NO_TLS = "The server does not support SSL connections";
const ALLOW_PLAIN =
  "The PostgreSQL server offers no TLS, so no password was sent. Turn TLS on there, or add sslmode=disable to the URL if you trust the network.";

function readSettings<Settings>(read: () => Settings, passwords: string[]): Settings {
  try {
    return read();
  } catch (error) {
    throw driverFailure("The PostgreSQL store", error, passwords);
  }
}

export async function openPostgres(url: string): Promise<Database> {
  const passwords = passwordsIn(url);
  const { default: driver } = await loadPostgres();
  // The driver takes the host from the URL's query or from PGHOST too. It lets the URL's `sslmode` replace `ssl`.
  const { host } = readSettings(() => new driver.Client({ connectionString: url }), passwords);
  const pool = new driver.Pool({
    connectionString: url,
    ssl: LOCAL_HOST.test(host) ? undefined : { rejectUnauthorized: true, host },
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    allowExitOnIdle: true,
  });
  // A lost connection fails the query that needs it. Unheard, its event would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));

  async function withClient<T>(work: (client: PoolClient) => Promise<T>): Promise<T> {
    if (pool.ending) throw closedStore();
    let client: PoolClient | undefined;
    try {
      client = await pool.connect();
      const result = await work(client);
      client.release();
      return result;
    } catch (error) {
      // Dropping the connection also rolls back whatever it had begun.
      client?.release(true);
      if (error instanceof Error && error.message === NO_TLS) throw new StoreError(ALLOW_PLAIN);
      throw driverFailure("The PostgreSQL store", error, passwords);
    }
  }

  return {
    dialect: {
      sequence: "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
      findTable: "SELECT 1 WHERE to_regclass(?) IS NOT NULL",
      using: () => "",
    },
    query: (statement) => withClient((client) => run(client, statement)),
    batch: (batch, signal) => withClient((client) => runBatch(client, batch, signal)),
    async close() {
      if (!pool.ending) await pool.end();
    },
  };
}

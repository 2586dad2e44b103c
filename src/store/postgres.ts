import { createHash } from "node:crypto";
import { unescape as percentDecode } from "node:querystring";
import type { PoolClient } from "pg";
import type { Batch, Database, Row, Statement } from "./database.ts";
import {
  closedStore,
  codeOf,
  driverFailure,
  loadPostgres,
  markUnwritten,
  SLOW_TIMEOUT_MS,
  StoreError,
} from "./database.ts";
import { awaitWriters } from "./postgres-writers.ts";

const TIMEOUT_MS = 15_000;

const sha256 = (text: string) => createHash("sha256").update(`vercel-guard ${text}`).digest();

/**
 * The locks are advisory, since a row lock cannot hold a record that does not exist yet. Each later statement must
 * see what their last holder wrote, whatever the server's default isolation is. The time limit frees the locks of a
 * process that froze or was cut off.
 */
const begin = (locks: Batch["locks"]) => `BEGIN ISOLATION LEVEL READ COMMITTED;
  SELECT set_config('idle_in_transaction_session_timeout', '${TIMEOUT_MS}', true),
    COUNT(CASE WHEN shared THEN pg_advisory_xact_lock_shared(id) ELSE pg_advisory_xact_lock(id) END)
  FROM unnest('{${locks.map(({ name }) => sha256(name).readBigInt64BE())}}'::bigint[],
    '{${locks.map(({ shared }) => shared)}}'::boolean[]) AS locks (id, shared)`;

type Run = (statement: Statement, timeoutMs?: number) => Promise<Row[]>;

function runOn(client: PoolClient, mayPrepare: boolean): Run {
  return async ([sql, values = [], use], timeoutMs = TIMEOUT_MS) => {
    let position = 0;
    const text = sql.replaceAll("?", () => `$${++position}`);
    // A pooler shares a server's connection among releases and programs, so a name must stand for one text.
    const name = mayPrepare && use ? `vercel_guard_${sha256(sql).toString("hex", 0, 16)}` : undefined;
    const query = { name, text, values, query_timeout: timeoutMs };
    return (await client.query<Row>(query)).rows;
  };
}

/** Leaves the transaction open for its COMMIT, unless it met a conflict. */
async function runBatch(run: Run, { locks, conflicts, writes, isSlow }: Batch, signal?: AbortSignal) {
  const timeoutMs = isSlow ? SLOW_TIMEOUT_MS : TIMEOUT_MS;
  await run([begin(locks)], timeoutMs);
  for (const statement of conflicts) {
    if ((await run(statement)).length > 0) {
      await run(["ROLLBACK"]);
      return false;
    }
  }
  for (const statement of writes) await run(statement, timeoutMs);
  signal?.throwIfAborted();
  return true;
}

/** "No such statement" and "it exists already": a pooler has changed the connection without following the names. */
const PREPARED_STATEMENT_MISMATCH = ["26000", "42P05"];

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

  let canPrepare = true;

  async function withClient<T>(work: (run: Run) => Promise<T>): Promise<T> {
    if (pool.ending) throw closedStore();
    const mayPrepare = canPrepare;
    let client: PoolClient | undefined;
    try {
      client = await pool.connect();
      const result = await work(runOn(client, mayPrepare));
      client.release();
      return result;
    } catch (error) {
      // Dropping the connection also rolls back whatever it had begun.
      client?.release(true);
      if (mayPrepare && PREPARED_STATEMENT_MISMATCH.includes(codeOf(error))) {
        // The statement did not run, so nothing was committed. Every pooler takes statements without a name.
        canPrepare = false;
        return withClient(work);
      }
      if (error instanceof Error && error.message === NO_TLS) throw new StoreError(ALLOW_PLAIN);
      throw driverFailure("The PostgreSQL store", error, passwords);
    }
  }

  const query: Database["query"] = (statement) => withClient((run) => run(statement));

  async function batch(given: Batch, signal?: AbortSignal): Promise<boolean> {
    let isCommitSent = false;
    try {
      return await withClient(async (run) => {
        if (!(await runBatch(run, given, signal))) return false;
        isCommitSent = true;
        await run(["COMMIT"]);
        return true;
      });
    } catch (error) {
      throw error instanceof StoreError && !isCommitSent ? markUnwritten(error) : error;
    }
  }

  return {
    dialect: {
      sequence: "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
      findTable: "SELECT 1 WHERE to_regclass(?) IS NOT NULL",
      using: () => "",
    },
    query,
    awaitWriters: (table) => awaitWriters(query, table),
    batch,
    async close() {
      if (!pool.ending) await pool.end();
    },
  };
}

import { randomUUID } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import Sqlite from "libsql";
import pg from "pg";
import { describe, onTestFinished } from "vitest";

export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

/** A folder that lasts for one test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "vercel-guard-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function queryPostgres(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

const memory = { name: "memory", location: async () => ":memory:" };

export const sqlite = {
  name: "SQLite",
  location: async () => join(temporaryFolder(), "guard.db"),
  async sql(location, sql) {
    const file = new Sqlite(location);
    try {
      return file.prepare(sql).all();
    } finally {
      file.close();
    }
  },
  async bytes(location) {
    const folder = dirname(location);
    return Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
  },
};

export const postgres = {
  name: "PostgreSQL",
  async location() {
    const schema = `test_${randomUUID().replaceAll("-", "")}`;
    await queryPostgres(POSTGRES_URL, `CREATE SCHEMA ${schema}`);
    onTestFinished(async () => void (await queryPostgres(POSTGRES_URL, `DROP SCHEMA ${schema} CASCADE`)));
    const url = new URL(POSTGRES_URL);
    url.searchParams.set("options", `-c search_path=${schema}`);
    return url.href;
  },
  sql: queryPostgres,
  /** The files of the schema's tables and indexes, with their dead rows. */
  async bytes(location) {
    await queryPostgres(location, "CHECKPOINT");
    const files = await queryPostgres(
      location,
      `SELECT pg_read_binary_file(pg_relation_filepath(file)) AS bytes
       FROM pg_class, unnest(ARRAY[oid, reltoastrelid]) AS file
       WHERE relnamespace = current_schema()::regnamespace AND file <> 0`,
    );
    return Buffer.concat(files.map((file) => file.bytes));
  },
};

function describeKinds(kinds, suite) {
  for (const kind of kinds) {
    describe.skipIf(kind === postgres && !POSTGRES_URL)(`on ${kind.name}`, () => suite(kind));
  }
}

/** One suite for each database. `await kind.location()` gives an empty store that lasts for one test. */
export const describeDatabases = (suite) => describeKinds([sqlite, postgres], suite);

/** The same, with memory too. */
export const describeStores = (suite) => describeKinds([memory, sqlite, postgres], suite);

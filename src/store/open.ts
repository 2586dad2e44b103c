import { StoreError } from "./database.ts";
import { createMemoryStore } from "./memory.ts";
import { migrate } from "./migrations.ts";
import { warnOnceIfShared } from "./permissions.ts";
import { openPostgres } from "./postgres.ts";
import { createSqlStore } from "./sql.ts";
import { openSqlite } from "./sqlite.ts";
import type { Store } from "./store.ts";

export const isPostgresUrl = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

// Taken as a path, a mistyped URL would make a new, empty store whose name holds the password.
export const isFilePath = (location: unknown): boolean =>
  typeof location === "string" && location.trim() !== "" && !/:\/\/|^file:|\bpassword=/.test(location);

/** Opens a SQLite file, a `postgres://` URL or, given nothing, memory. Throws `StoreError`. */
export async function openLocation(location?: string): Promise<Store> {
  if (location === undefined || location === ":memory:") return createMemoryStore();
  const isPath = isFilePath(location);
  if (!isPath && !isPostgresUrl(location)) {
    throw new StoreError("A store is the path of a SQLite file or a postgres:// URL.");
  }
  const database = await (isPath ? openSqlite(location) : openPostgres(location));
  try {
    await migrate(database);
  } catch (error) {
    await database.close();
    throw error;
  }
  if (isPath) warnOnceIfShared(location);
  return createSqlStore(database);
}

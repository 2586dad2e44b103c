import { StoreError } from "./database.ts";
import { IN_MEMORY, isFilePath, isPostgresUrl } from "./location.ts";
import { createMemoryStore } from "./memory.ts";
import { migrate } from "./migrations.ts";
import { warnOnceIfShared } from "./permissions.ts";
import { openPostgres } from "./postgres.ts";
import { createSqlStore } from "./sql.ts";
import { openSqlite } from "./sqlite.ts";
import type { Store } from "./store.ts";

/** Opens a SQLite file, a `postgres://` URL or `:memory:`. Throws `StoreError`. */
export async function openLocation(location: string): Promise<Store> {
  if (location === IN_MEMORY) return createMemoryStore();
  const isPath = isFilePath(location);
  if (!isPath && !isPostgresUrl(location)) {
    throw new StoreError(
      'A store needs its location: the path of a SQLite file, a postgres:// URL, or ":memory:" for one that ends with the process.',
    );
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

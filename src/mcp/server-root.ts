import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { VercelGuardError } from "../core/error.ts";
import { isPostgresUrl } from "../store/location.ts";
import type { Root } from "../workflows/node/folder/root.ts";
import { keyFileOf, withHome } from "./store-location.ts";

/** The folder within which an agent may name what to deploy. */
export interface ServerRoot {
  /** As the person named it, which may be through a link. */
  readonly named: string;
  /** The root as it is now. The store and its key are made late, and its journal comes and goes. */
  current(): Root;
}

const STORE_ENDINGS = ["", "-journal", "-wal", "-shm"];

function ownFiles(store: string | undefined): string[] {
  if (store === undefined) return [];
  const hasFile = !isPostgresUrl(store) && existsSync(store);
  return [keyFileOf(store), ...(hasFile ? STORE_ENDINGS.map((it) => realpathSync.native(store) + it) : [])];
}

export function serverRoot(given: string, store: string | undefined): ServerRoot {
  const named = resolve(withHome(given));
  if (!existsSync(named) || !statSync(named).isDirectory())
    throw new VercelGuardError("vercel_config_invalid", `The root ${named} is not a folder.`);
  const path = realpathSync.native(named);
  return {
    named,
    current: () => ({
      path,
      withheld: ownFiles(store).flatMap((file) => statSync(file, { throwIfNoEntry: false }) ?? []),
    }),
  };
}

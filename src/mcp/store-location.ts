import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { isPostgresUrl } from "../store/location.ts";
import { setting } from "./credentials.ts";

const inStateFolder = (name: string) =>
  resolve(setting("XDG_STATE_HOME") ?? join(homedir(), ".local", "state"), "vercel-guard", name);

/** No shell expands `~` in a host's JSON settings. */
export const withHome = (path: string): string => path.replace(/^~(?=[/\\])/, () => homedir());

/** `--store`, else the setting, else the user's own file. */
export const storeLocation = (typed: string | undefined): string =>
  withHome(typed ?? setting("VERCEL_GUARD_STORE") ?? inStateFolder("guard.db"));

export const keyFileOf = (location: string): string =>
  isPostgresUrl(location) ? inStateFolder("postgres.key") : `${resolve(location)}.key`;

/** The store's secret, as the command finds it. The code for that is loaded by the first call that needs it. */
export const secretFor = (location: string) => async (): Promise<string> =>
  (await import("./key-file.ts")).readSecret(keyFileOf(location));

import { resolve } from "node:path";
import { isPostgresUrl } from "../store/location.ts";

function shellWord(word: string): string {
  if (/^[\w/.:@+-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The agent reads the command, so it holds no password. `pg` takes one from PGPASSWORD. */
function withoutPasswords(url: URL): string {
  url.password = "";
  for (const name of [...url.searchParams.keys()]) if (/pass/i.test(name)) url.searchParams.delete(name);
  return url.href;
}

function storeWord(store: string): string {
  if (!isPostgresUrl(store)) return shellWord(resolve(store));
  // `pg` also accepts strings that are no valid URL. Their password cannot be found, so none of the string is shown.
  return URL.canParse(store) ? shellWord(withoutPasswords(new URL(store))) : '"$VERCEL_GUARD_STORE"';
}

/** It works from any folder. */
export const approveCommand = (planId: string, store: string): string =>
  `vercel-guard plans approve ${planId} --store ${storeWord(store)}`;

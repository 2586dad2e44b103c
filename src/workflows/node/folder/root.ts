// Holds a folder's reader inside a root, where somebody who is not trusted names the folder and may write to it.
import { existsSync, realpathSync, type Stats, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { whyPrivate } from "../../../operations/deployments/private-files.ts";
import { badFile } from "../read-text.ts";

export interface Root {
  /** A real path. */
  readonly path: string;
  /** Files that stay behind under any name, whatever an ignore file says. */
  readonly withheld: readonly Pick<Stats, "dev" | "ino">[];
}

/** The path from `folder`, with `/`. */
export const pathFrom = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, "/");

export const isOutside = (file: string): boolean => file.split("/")[0] === ".." || isAbsolute(file);

export const isWithheld = (root: Root | undefined, { dev, ino }: Stats): boolean =>
  root?.withheld.some((it) => it.dev === dev && it.ino === ino) ?? false;

/** Throws if the path leaves the root, by its own text or through a link. What does not exist is left to its reader. */
export function assertInRoot(root: Root | undefined, path: string): void {
  if (!root) return;
  const leaves = (it: string) => isOutside(pathFrom(root.path, it));
  if (leaves(path) || (existsSync(path) && leaves(realpathSync.native(path))))
    throw badFile(path, `leads out of the root ${root.path}, and nothing outside it is read`);
}

/** For a file that is read for its settings, and which the walk may never have met. Gives its path back. */
export function settingsFile(root: Root | undefined, path: string): string {
  assertInRoot(root, path);
  if (!root || !existsSync(path)) return path;
  const realFile = pathFrom(root.path, realpathSync.native(path));
  const isLinked = realFile !== pathFrom(root.path, path);
  const stats = statSync(path);
  if (isWithheld(root, stats) || (isLinked && whyPrivate(realFile, { isPrebuilt: true, isFolder: false })))
    throw badFile(path, "leads to a private file, which is never read");
  // A pipe would be waited for.
  if (!stats.isFile()) throw badFile(path, "is not a plain file");
  return path;
}

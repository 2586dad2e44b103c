import { type Dirent, statSync } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { MAX_FILES } from "../../operations/deployments/files.ts";
import { isCredentialFile } from "./credential-files.ts";
import {
  type IgnoreRules,
  isEnvName,
  isExcludedByDefault,
  isPrivateName,
  readIgnoreRules,
} from "./ignore-rules.ts";
import { badFile, unreadable } from "./read-text.ts";

/** A file or folder that is left out. */
export interface SkippedFile {
  file: string;
  /** `env`: a `.env` file. `ignored`: by a rule. `special`: a socket, pipe or device. */
  reason: "env" | "ignored" | "special";
  /** Set, with the reason `ignored`, for a file that holds credentials. `!name` in `.vercelignore` lets it in. */
  credential?: true;
}

export interface FoundFile {
  /** The path in the deployment. */
  readonly file: string;
  readonly realPath: string;
  readonly bytes: number;
  readonly executable: boolean;
  /** With `ino` and `mtimeMs`, it tells whether a later read meets the same file. */
  readonly dev: number;
  readonly ino: number;
  readonly mtimeMs: number;
}

/** Where `vercel build` puts what it makes. */
export const OUTPUT = ".vercel/output";

interface Folder {
  /** The path in the deployment: empty, or with a `/` at its end. */
  readonly prefix: string;
  readonly realPath: string;
  /** The real paths of the folders on the way here. */
  readonly above: readonly string[];
}

const isOutside = (file: string) => file.split("/")[0] === ".." || isAbsolute(file);
const byName = (a: Dirent, b: Dirent) => (a.name < b.name ? -1 : 1);

/** Finds what a deployment of a folder holds, and opens only the ignore files and those that may hold credentials. */
export class FolderWalk {
  readonly found: FoundFile[] = [];
  readonly skipped: SkippedFile[] = [];
  readonly #dir: string;
  readonly #rules = new Map<string, IgnoreRules | undefined>();
  readonly #isPrebuilt: boolean;
  #top = "";
  #links = 0;

  /** With `isPrebuilt`, it walks only the build's output, which holds `node_modules` and the like on purpose. */
  constructor(dir: string, { isPrebuilt = false } = {}) {
    this.#dir = dir;
    this.#isPrebuilt = isPrebuilt;
  }

  /** Stops at the first file past the limit. */
  async run(): Promise<this> {
    this.#top = await this.#at("", realpath(this.#dir));
    if (!(await this.#at("", stat(this.#top))).isDirectory())
      throw badFile(this.#dir, "is a file, not a folder");
    if (isPrivateName(basename(this.#top))) throw badFile(this.#dir, "is never deployed");
    const [prefix, realPath] = this.#isPrebuilt
      ? [`${OUTPUT}/`, await this.#follow(OUTPUT, join(this.#top, OUTPUT))]
      : ["", this.#top];
    await this.#enter({ prefix, realPath, above: [] });
    return this;
  }

  /** Adds the files that the output's functions name. They can be anywhere in the folder, but not outside it. */
  async add(paths: Iterable<string>): Promise<void> {
    const seen = new Set([...this.found, ...this.skipped].map(({ file }) => file));
    const refuse = (file: string, cause: string) =>
      badFile(
        this.#dir,
        `has a function that needs ${JSON.stringify(file)}, which ${cause}. Build again with \`vercel build --standalone\``,
      );
    for (const path of paths) {
      if (this.found.length > MAX_FILES) return;
      const file = this.#nameOf(join(this.#top, path));
      if (seen.has(file)) continue;
      seen.add(file);
      if (isAbsolute(path) || isOutside(file)) throw refuse(path, "is outside the folder");
      const realPath = await realpath(join(this.#top, file)).catch(() => {
        throw refuse(file, "is not there");
      });
      const realFile = this.#nameOf(realPath);
      if (isOutside(realFile)) throw refuse(file, "is behind a link out of the folder");
      const reason = (await this.#reasonToSkip(file, false)) ?? (await this.#reasonToSkip(realFile, false));
      if (reason) this.skipped.push({ file, reason });
      else if (this.#stat(file, realPath).isDirectory()) throw refuse(file, "is a folder or a link to one");
      else await this.#take(file, realFile, realPath);
    }
  }

  #nameOf(realPath: string): string {
    return relative(this.#top, realPath).replaceAll(sep, "/");
  }

  // For thousands of files, a blocking call costs a fraction of a trip through the thread pool.
  #stat(file: string, realPath: string) {
    try {
      return statSync(realPath);
    } catch (failure) {
      throw unreadable(join(this.#dir, file), failure);
    }
  }

  #at<Result>(file: string, work: Promise<Result>): Promise<Result> {
    return work.catch((failure) => {
      throw unreadable(join(this.#dir, file), failure);
    });
  }

  async #enter(folder: Folder): Promise<void> {
    const entries = await this.#at(folder.prefix, readdir(folder.realPath, { withFileTypes: true }));
    const names = entries.map(({ name }) => name);
    if (!this.#isPrebuilt) await this.#rulesOf(folder.prefix, names);
    for (const entry of entries.sort(byName)) {
      if (this.found.length > MAX_FILES) return;
      await this.#visit(entry, folder);
    }
  }

  async #visit(entry: Dirent, folder: Folder): Promise<void> {
    const file = folder.prefix + entry.name;
    let realPath = join(folder.realPath, entry.name);
    // A link is asked about as a folder too, so that `name/` in an ignore file holds it back unopened.
    const isFolder =
      entry.isDirectory() ||
      (entry.isSymbolicLink() && (await stat(realPath).catch(() => {}))?.isDirectory());
    let reason = await this.#reasonToSkip(file, Boolean(isFolder));
    if (!reason && entry.isSymbolicLink()) realPath = await this.#follow(file, realPath);
    // What is left out under its own name stays out under a link's.
    const realFile = this.#nameOf(realPath);
    if (!reason && realFile !== file && realFile !== "")
      reason = await this.#reasonToSkip(realFile, Boolean(isFolder));

    if (reason) this.skipped.push({ file, reason });
    else if (isFolder) {
      const above = [...folder.above, folder.realPath];
      if (above.includes(realPath)) throw this.#badLink(file, "to a folder that holds it");
      await this.#enter({ prefix: `${file}/`, realPath, above });
    } else await this.#take(file, realFile, realPath);
  }

  async #take(file: string, realFile: string, realPath: string): Promise<void> {
    const stats = this.#stat(file, realPath);
    const { size: bytes, mode, dev, ino, mtimeMs } = stats;
    if (!stats.isFile()) this.skipped.push({ file, reason: "special" });
    else if (await this.#at(file, this.#holdsCredentials([file, realFile], realPath, bytes)))
      this.skipped.push({ file, reason: "ignored", credential: true });
    else this.found.push({ file, realPath, bytes, executable: (mode & 0o100) !== 0, dev, ino, mtimeMs });
  }

  /** As with the default exclusions, only the top folder's ignore file can bring such a file back. */
  async #holdsCredentials(names: readonly string[], realPath: string, size: number): Promise<boolean> {
    const rules = await this.#rulesOf("");
    for (const name of new Set(names)) {
      if (!rules?.asksFor(name) && (await isCredentialFile(join(this.#top, name), realPath, size)))
        return true;
    }
    return false;
  }

  async #follow(file: string, link: string): Promise<string> {
    // Links between folders can multiply the walk without adding a file.
    if (++this.#links > MAX_FILES) throw badFile(this.#dir, `leads through more than ${MAX_FILES} links`);
    const target = await realpath(link).catch(() => {
      throw this.#badLink(file, "that leads nowhere");
    });
    if (isOutside(this.#nameOf(target)))
      throw this.#badLink(file, "out of the folder, which is never followed");
    return target;
  }

  #badLink(file: string, what: string) {
    return badFile(join(this.#dir, file), `is a link ${what}. Replace it, or list it in .vercelignore`);
  }

  async #reasonToSkip(file: string, isFolder: boolean): Promise<SkippedFile["reason"] | undefined> {
    const names = file.split("/");
    if (names.some(isEnvName)) return "env";
    // Builders keep their work in folders of .vercel. The link and the pulled variables lie beside those.
    const isBuilt = this.#isPrebuilt && names[0] === ".vercel" && names.length > 2;
    if (names.slice(isBuilt ? 1 : 0).some(isPrivateName)) return "ignored";
    if (isBuilt || (this.#isPrebuilt && isExcludedByDefault(file))) return undefined;
    let prefix = "";
    for (const name of names) {
      const rules = await this.#rulesOf(prefix);
      if (rules?.ignores(file.slice(prefix.length) + (isFolder ? "/" : ""))) return "ignored";
      prefix += `${name}/`;
    }
    return undefined;
  }

  /** A link can lead into a folder before the walk has come to it. */
  async #rulesOf(prefix: string, names?: string[]): Promise<IgnoreRules | undefined> {
    if (!this.#rules.has(prefix)) {
      const path = join(this.#dir, prefix);
      this.#rules.set(
        prefix,
        await readIgnoreRules(path, names ?? (await this.#at(prefix, readdir(path))), prefix === ""),
      );
    }
    return this.#rules.get(prefix);
  }
}

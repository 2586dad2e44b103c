import { type Dirent, readdirSync, type Stats, statSync } from "node:fs";
import { lstat, readdir, readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, posix, resolve, sep } from "node:path";
import type { DeploymentFile } from "../../../../generated/tools.ts";
import { linksAmong, MAX_FILES } from "../../../operations/deployments/files.ts";
import { foldersAbove, pathIn, resolvePath } from "../../../operations/deployments/paths.ts";
import { isPrivateName } from "../../../operations/deployments/private-files.ts";
import { badFile, unreadable } from "../read-text.ts";
import { DiskBlob } from "./disk-blob.ts";
import { pauseIfDue } from "./pause.ts";
import { assertInRoot, isOutside, isWithheld, pathFrom, type Root } from "./root.ts";
import { type FolderKind, type SkippedFile, SkipRules } from "./skip-rules.ts";

/** A place on the disk, and where it goes in the deployment. */
interface Place {
  readonly file: string;
  readonly path: string;
  /** The real paths of the folders on the way here. */
  readonly above: readonly string[];
  /** Set for what Vercel's CLI sends whatever the ignore file says. */
  readonly isRequired?: boolean | undefined;
}

const isWithin = (folder: string, file: string) => folder === "" || `${file}/`.startsWith(`${folder}/`);
const byName = (a: Dirent, b: Dirent) => (a.name < b.name ? -1 : 1);

/** Finds what a deployment of a folder holds, and opens only the ignore files and those that may hold credentials. */
export class FolderWalk {
  /** By path in the deployment. The walk stops at the first entry past the limit. */
  readonly found = new Map<string, DeploymentFile>();
  readonly skipped: SkippedFile[] = [];
  readonly dir: string;
  readonly #top: string;
  readonly #kind: FolderKind;
  readonly #root: Root | undefined;
  readonly #rules: SkipRules;
  /** For each link that is sent as one, the path in the deployment that it must lead to. */
  readonly #destinations = new Map<string, string>();
  /** The folder that is sent whole: its path in the deployment, and its real one below the top. */
  #sent = { file: "", realFile: "" };
  #envFile: string | undefined;
  #followed = 0;

  private constructor(dir: string, top: string, kind: FolderKind, root: Root | undefined) {
    this.dir = dir;
    this.#top = top;
    this.#kind = kind;
    this.#root = root;
    this.#rules = new SkipRules(dir, top, kind, root);
  }

  /** Walks `dir`, or only its subfolder `sent`. */
  static async of(
    { dir, envFile, root }: { dir: string; envFile?: string | undefined; root?: Root | undefined },
    kind: FolderKind,
    sent = "",
  ): Promise<FolderWalk> {
    const top = await realpath(dir).catch((failure) => Promise.reject(unreadable(dir, failure)));
    assertInRoot(root, top);
    const walk = new FolderWalk(dir, top, kind, root);
    if (!walk.#stat("", top).isDirectory()) throw badFile(dir, "is a file, not a folder");
    if (isPrivateName(basename(top))) throw badFile(dir, "is never deployed");
    // A pipe has no real path, and lies in no folder.
    if (envFile) walk.#envFile = await realpath(envFile).catch(() => undefined);
    const path = await walk.#realPathInside(sent, join(top, sent));
    walk.#sent = { file: sent, realFile: walk.#nameOf(path) };
    await walk.#enter({ file: sent, path, above: [] });
    return walk;
  }

  /** What was found, with each link leading where it does on the disk. */
  files(): DeploymentFile[] {
    const files = [...this.found.values()];
    const links = linksAmong(files);
    return files.map((it) => {
      const destination = this.#destinations.get(it.file);
      if (destination === undefined || resolvePath(it.file, links) === destination) return it;
      // Its own text is absolute, or passes through something that stays behind.
      return { ...it, content: posix.relative(posix.dirname(`/${it.file}`), `/${destination}`) || "." };
    });
  }

  /** Adds a file or folder that Vercel's CLI sends whatever the ignore file says, and tells whether it exists. */
  async addRequired(name: string): Promise<boolean> {
    const file = this.#nameOf(resolve(this.#top, name));
    const stats = await lstat(join(this.#top, file)).catch(() => undefined);
    if (!stats || isOutside(file)) return false;
    const path = join(await this.#realPathInside(file, dirname(join(this.#top, file))), basename(file));
    await this.#visit({ file, path, above: [], isRequired: true }, stats);
    return true;
  }

  /**
   * Adds a file that a function's `filePathMap` names, and tells whether it is sent. It can be anywhere in the folder,
   * but not outside it. A link must be added before the paths that pass through it.
   */
  async addForFunction(named: string): Promise<boolean> {
    const refusal = (cause: string) =>
      badFile(
        this.dir,
        `has a function that needs ${JSON.stringify(named)}, which ${cause}. Deploy the folder in which the build ran, or build again with \`vercel build --standalone\``,
      );
    let file = this.#nameOf(join(this.#top, named));
    if (isAbsolute(named) || isOutside(file)) throw refusal("is outside the folder");
    if (this.found.has(file)) return true;
    const realPath = await realpath(join(this.#top, file)).catch(() =>
      Promise.reject(refusal("is not there")),
    );
    const path = join(await realpath(dirname(join(this.#top, file))), basename(file));
    if ([realPath, path].some((it) => isOutside(this.#nameOf(it))))
      throw refusal("is behind a link out of the folder");
    // Nothing can lie below a link, so the file goes where the link leads.
    if (foldersAbove(file).some((folder) => this.found.get(folder)?.link)) file = this.#nameOf(path);
    if (this.found.has(file)) return true;

    const stats = await lstat(path);
    if (stats.isDirectory() && (await readdir(path)).length > 0) throw refusal("is a folder");
    const place = { file, path, above: [] };
    if (stats.isSymbolicLink()) await this.#visitLink(place, { keepsFolderLink: true });
    else await this.#visit(place, stats);
    return this.found.has(file);
  }

  #nameOf(realPath: string): string {
    // `relative` resolves both paths first, which adds up over thousands of files.
    const isBelow = realPath.startsWith(this.#top) && realPath[this.#top.length] === sep;
    return isBelow
      ? realPath.slice(this.#top.length + 1).replaceAll(sep, "/")
      : pathFrom(this.#top, realPath);
  }

  /** A file's path in the deployment, and its real one if a link makes that another. */
  #namesOf(file: string, realPath: string): string[] {
    const realFile = this.#nameOf(realPath);
    return realFile === file ? [file] : [file, realFile];
  }

  // For thousands of files, a blocking call costs a fraction of a trip through the thread pool.
  #stat(file: string, path: string): Stats {
    try {
      return statSync(path);
    } catch (failure) {
      throw unreadable(join(this.dir, file), failure);
    }
  }

  #list({ file, path }: Place): Dirent[] {
    try {
      return readdirSync(path, { withFileTypes: true });
    } catch (failure) {
      throw unreadable(join(this.dir, file), failure);
    }
  }

  async #enter(folder: Place): Promise<void> {
    await pauseIfDue();
    const entries = this.#list(folder);
    const names = entries.map(({ name }) => name);
    if (this.#kind !== "prebuilt") await this.#rules.rulesOf(folder.file && `${folder.file}/`, names);
    const before = this.found.size;
    const above = [...folder.above, folder.path];
    const prefix = join(folder.path, sep);
    for (const entry of entries.sort(byName)) {
      if (this.found.size > MAX_FILES) return;
      const file = pathIn(folder.file, entry.name);
      await this.#visit({ file, path: prefix + entry.name, above, isRequired: folder.isRequired }, entry);
    }
    // A build or a function may count on a folder that holds nothing yet.
    const isEmpty = this.found.size === before && folder.file !== this.#sent.file;
    if (isEmpty && this.#kind !== "static" && !this.found.has(folder.file))
      this.found.set(folder.file, { file: `${folder.file}/`, content: "" });
  }

  async #visit(place: Place, entry: Dirent | Stats): Promise<void> {
    if (entry.isSymbolicLink()) return this.#visitLink(place);
    if (await this.#skipsByPath(place, entry.isDirectory())) return;
    if (entry.isDirectory()) return this.#enter(place);
    const file = await this.#open(place);
    if (file) this.found.set(place.file, file);
  }

  /** A link stays one if it leads to something that is sent. One that leads elsewhere in the folder is followed. */
  async #visitLink(link: Place, { keepsFolderLink = false } = {}): Promise<void> {
    const { file } = link;
    const stats = await stat(link.path).catch(() => undefined);
    // It is asked about as a folder too, so that `name/` in an ignore file holds it back unopened.
    const isFolder = stats?.isDirectory() ?? false;
    if (await this.#skipsByPath(link, isFolder)) return;
    const asLink = { file, content: (await readlink(link.path)).replaceAll(sep, "/"), link: true };
    if (await this.#isCompletedAtVercel(link, asLink.content, stats)) {
      this.found.set(file, asLink);
      return;
    }

    const target = { ...link, path: await this.#realPathInside(file, link.path) };
    if (await this.#skipsByPath(target, isFolder)) return;
    const opened = isFolder ? undefined : await this.#open(target);
    if (!isFolder && !opened) return;

    const realFile = this.#nameOf(target.path);
    const isSent = this.#kind !== "static" && isWithin(this.#sent.realFile, realFile);
    if (isSent || (keepsFolderLink && isFolder)) {
      const destination = isSent ? this.#sent.file + realFile.slice(this.#sent.realFile.length) : realFile;
      this.found.set(file, asLink);
      this.#destinations.set(file, destination);
    } else if (opened) this.found.set(file, opened);
    else await this.#followFolder(target);
  }

  /** Whether the link leads to what Vercel adds: the packages that a build installs, or a function's mapped files. */
  async #isCompletedAtVercel(
    { file, path }: Place,
    text: string,
    stats: Stats | undefined,
  ): Promise<boolean> {
    if (this.#kind === "static" || isAbsolute(text) || this.#nameOf(path) !== file) return false;
    const target = posix.join(posix.dirname(file), text);
    if (isOutside(target) || (await this.#rules.reasonFor(target, false, false))) return false;
    if (this.#kind === "source") return /(^|\/)node_modules(\/|$)/.test(target);
    const ownFunction = /^.*?\.func\//.exec(file)?.[0];
    return !stats && ownFunction !== undefined && target.startsWith(ownFunction) && target !== file;
  }

  async #followFolder(folder: Place): Promise<void> {
    // Links between folders can multiply the walk without adding a file.
    if (++this.#followed > MAX_FILES) throw badFile(this.dir, `leads through more than ${MAX_FILES} links`);
    if (folder.above.includes(folder.path)) throw this.#badLink(folder.file, "to a folder that holds it");
    await this.#enter(folder);
  }

  /** Records the place as skipped if its path rules it out. What is left out under its own name stays out under a link's. */
  async #skipsByPath({ file, path, isRequired }: Place, isFolder: boolean): Promise<boolean> {
    for (const name of this.#namesOf(file, path)) {
      const reason =
        path === this.#envFile ? "env" : name && (await this.#rules.reasonFor(name, isFolder, !isRequired));
      if (!reason) continue;
      this.skipped.push({ file, reason });
      return true;
    }
    return false;
  }

  /** The file with its content, unless it is no plain file or holds credentials, which is recorded. */
  async #open({ file, path }: Place): Promise<DeploymentFile | undefined> {
    const stats = this.#stat(file, path);
    // The whole of `stats` has four dates, which would stay in memory for every file.
    const { dev, ino, size, mtimeMs } = stats;
    const content = new DiskBlob({ file, realPath: path, stats: { dev, ino, size, mtimeMs } });
    if (!stats.isFile()) this.skipped.push({ file, reason: "special" });
    else if (
      isWithheld(this.#root, stats) ||
      (await this.#rules.holdsCredentials(this.#namesOf(file, path), path, content))
    )
      this.skipped.push({ file, reason: "credential" });
    else return { file, content, ...((stats.mode & 0o100) !== 0 && { executable: true }) };
    return undefined;
  }

  async #realPathInside(file: string, path: string): Promise<string> {
    const target = await realpath(path).catch(() =>
      Promise.reject(this.#badLink(file, "that leads nowhere")),
    );
    if (isOutside(this.#nameOf(target)))
      throw this.#badLink(file, "out of the folder, which is never followed");
    return target;
  }

  #badLink(file: string, what: string) {
    const remedy =
      this.#kind === "prebuilt" ? "Build again without it" : "Replace it, or list it in .vercelignore";
    return badFile(join(this.dir, file), `is a link ${what}. ${remedy}`);
  }
}

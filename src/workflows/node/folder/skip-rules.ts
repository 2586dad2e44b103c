import { lstatSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, sep } from "node:path";
import { isCredentialFile } from "../../../operations/deployments/credential-files.ts";
import { isPackageFile, whyPrivate } from "../../../operations/deployments/private-files.ts";
import { unreadable } from "../read-text.ts";
import { DiskBlob } from "./disk-blob.ts";
import {
  type IgnoreRules,
  isExcludedByDefault,
  readIgnoreRules,
  SOURCE_EXCLUSIONS,
  STATIC_EXCLUSIONS,
} from "./ignore-rules.ts";
import { assertInRoot, type Root } from "./root.ts";

/** `source`: Vercel builds it. `static`: a finished folder, served as it is. `prebuilt`: what `vercel build` made. */
export type FolderKind = "source" | "static" | "prebuilt";

/** A file or folder that is left out. */
export interface SkippedFile {
  file: string;
  /**
   * `env`: a `.env` file. `credential`: a file that holds credentials, which `!name` in `.vercelignore` lets in.
   * `ignored`: by a rule. `special`: a socket, pipe or device.
   */
  reason: "env" | "credential" | "ignored" | "special";
}

/** Decides what stays behind. Paths are from the top of the folder, with `/`. */
export class SkipRules {
  readonly #dir: string;
  /** With `/`, at its end too. */
  readonly #top: string;
  readonly #kind: FolderKind;
  readonly #root: Root | undefined;
  readonly #rules = new Map<string, IgnoreRules | undefined>();

  /** `dir` is the folder as the user named it, and `top` its real path. */
  constructor(dir: string, top: string, kind: FolderKind, root: Root | undefined) {
    this.#dir = dir;
    this.#top = join(top, sep).replaceAll(sep, "/");
    this.#kind = kind;
    this.#root = root;
  }

  /** Why the path alone keeps a file or folder behind. With `heedsIgnoreFiles` false, only the fixed rules count. */
  async reasonFor(file: string, isFolder: boolean, heedsIgnoreFiles = true) {
    const isPrebuilt = this.#kind === "prebuilt";
    const reason = whyPrivate(file, { isPrebuilt, isFolder });
    if (reason || !heedsIgnoreFiles) return reason;
    // A build's output holds `node_modules` and the like on purpose.
    if (isPrebuilt && (/(^|\/)\.vercel\//.test(file) || isExcludedByDefault(file))) return undefined;
    let prefix = "";
    for (const name of file.split("/")) {
      const rules = this.#rules.has(prefix) ? this.#rules.get(prefix) : await this.rulesOf(prefix);
      if (rules?.ignores(file.slice(prefix.length) + (isFolder ? "/" : ""))) return "ignored";
      prefix += `${name}/`;
    }
    return undefined;
  }

  /** Whether a file holds credentials under any of its `names`. Only the top folder's ignore file can bring it back. */
  async holdsCredentials(names: readonly string[], realPath: string, content: Blob): Promise<boolean> {
    function sibling(ownEnding: string, ending: string): Blob | undefined {
      const path = realPath.slice(0, realPath.length - ownEnding.length) + ending;
      const stats = lstatSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? new DiskBlob({ file: path, realPath: path, stats }) : undefined;
    }
    const rules = this.#rules.get("") ?? (await this.rulesOf(""));
    for (const name of names) {
      if (rules?.asksFor(name) || (this.#kind === "prebuilt" && isPackageFile(name))) continue;
      // The folder's own name counts too, as when it is `.aws`.
      if (await isCredentialFile(this.#top + name, content, sibling)) return true;
    }
    return false;
  }

  /** The rules of the folder at `prefix`, which holds `names`. A link can lead there before the walk does. */
  async rulesOf(prefix: string, names?: string[]): Promise<IgnoreRules | undefined> {
    if (!this.#rules.has(prefix)) {
      const path = join(this.#dir, prefix);
      assertInRoot(this.#root, path);
      const listed =
        names ??
        (await readdir(path).catch((failure) => {
          throw unreadable(path, failure);
        }));
      const exclusions = this.#kind === "static" ? STATIC_EXCLUSIONS : SOURCE_EXCLUSIONS;
      this.#rules.set(
        prefix,
        await readIgnoreRules(path, listed, prefix === "" ? exclusions : undefined, this.#root),
      );
    }
    return this.#rules.get(prefix);
  }
}

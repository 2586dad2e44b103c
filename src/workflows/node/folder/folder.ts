import type { DeploymentFile, Project } from "../../../../generated/tools.ts";
import { withoutControls } from "../../../core/text.ts";
import type { ConfigFile } from "./config-file.ts";
import type { ReadFilesOptions } from "./read-deployment-files.ts";
import type { Root } from "./root.ts";

/** A folder to deploy, as each kind's reader gets it. */
export interface Folder extends ReadFilesOptions {
  readonly dir: string;
  /** `preview`, `production`, or a custom environment's slug. */
  readonly environment: string;
  /** The `vercel.json` that the user named, or false for none. */
  readonly config: string | false | undefined;
  /** Set if `dir` is a repository's root, and its link puts the project in this folder of it. */
  readonly directory?: string | undefined;
  /** The file that the deployment's variables were read from. It stays behind, whatever it is called. */
  readonly envFile?: string | undefined;
  /** If it is set, nothing outside it is read, and `dir` is a real path within it. */
  readonly root?: Root | undefined;
  /** Asks Vercel, so it is called only once the folder itself has passed. Undefined in a dry run without a token. */
  readProject(): Promise<Project | undefined>;
}

/** What a deployment of a folder sends. */
export interface FolderContent {
  readonly files: DeploymentFile[];
  readonly configFile: ConfigFile | undefined;
  /** What the user should know, though the deployment can go ahead. */
  readonly hints: string[];
}

/** Text from a file or from Vercel, for a message of ours. */
export const quoted = (text: string) => withoutControls(JSON.stringify(text.slice(0, 256)));

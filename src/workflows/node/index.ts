export {
  type DeployFolderArguments,
  type DeployFolderOptions,
  type DeployProgress,
  deployFolder,
} from "./deploy-folder.ts";
export { openDeploymentFiles } from "./open-deployment-files.ts";
export { type ReadFilesOptions, readDeploymentFiles } from "./read-deployment-files.ts";
export { readEnvFile } from "./read-env-file.ts";
export type { SkippedFile } from "./walk-folder.ts";

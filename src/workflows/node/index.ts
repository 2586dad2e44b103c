export {
  type DeployFolderArguments,
  type DeployFolderOptions,
  type DeployProgress,
  deployFolder,
} from "./deploy-folder.ts";
export { type ReadFilesOptions, readDeploymentFiles } from "./folder/read-deployment-files.ts";
export type { SkippedFile } from "./folder/skip-rules.ts";
export { type EnvFileOptions, readEnvFile } from "./read-env-file.ts";

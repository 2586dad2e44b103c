import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { DeployFolderArguments } from "../../workflows/node/deploy-folder.ts";
import { usageError } from "./exit.ts";
import { setting } from "./settings.ts";

const MAX_MESSAGE_LENGTH = 1000;

const firstSet = (...names: string[]) => names.map((name) => setting(name)).find(Boolean);

/** What GitHub Actions, GitLab CI, Bitbucket Pipelines or CircleCI says of this run. */
function readCi() {
  return {
    sha: firstSet("GITHUB_SHA", "CI_COMMIT_SHA", "BITBUCKET_COMMIT", "CIRCLE_SHA1"),
    message: setting("CI_COMMIT_TITLE"),
    pullRequestBranch: firstSet("GITHUB_HEAD_REF", "CI_MERGE_REQUEST_SOURCE_BRANCH_NAME"),
    // A tag, or `7/merge`, is no branch.
    branch:
      /^refs\/heads\/(.+)/.exec(setting("GITHUB_REF") ?? "")?.[1] ??
      firstSet("CI_COMMIT_BRANCH", "BITBUCKET_BRANCH", "CIRCLE_BRANCH"),
  };
}

/** Empty where there is no Git, no repository or no commit. */
async function git(dir: string, ...args: string[]): Promise<string> {
  const { VERCEL_TOKEN: _token, ...env } = process.env;
  return promisify(execFile)("git", args, { cwd: dir, env, timeout: 30_000 }).then(
    ({ stdout }) => stdout.trim(),
    () => "",
  );
}

/** The commit that a folder is from. The author is left out, since Vercel refuses one who is not in the team. */
export async function readGitMetadata(dir: string): Promise<DeployFolderArguments["gitMetadata"]> {
  const ci = readCi();
  const [commit, branch] = await Promise.all([
    git(dir, "log", "-1", "--no-show-signature", "--encoding=UTF-8", "--format=%H%n%s"),
    git(dir, "branch", "--show-current"),
  ]);
  const [commitSha, message] = commit ? commit.split("\n") : [ci.sha, ci.message];
  if (!commitSha)
    throw usageError(`--git found no commit: Git shows none for ${dir}, and no CI variable names one.`);
  // CI checks out a commit and no branch. The run's branch says nothing about another commit.
  const ciBranch = ci.pullRequestBranch ?? (commitSha === ci.sha ? ci.branch : undefined);
  return {
    commitSha,
    commitRef: branch || ciBranch,
    commitMessage: message?.slice(0, MAX_MESSAGE_LENGTH).toWellFormed(),
  };
}

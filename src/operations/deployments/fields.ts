import * as z from "zod/mini";
import { isPlainObject } from "../../core/json.ts";
import { described, gitRef, identifier, MAX_ID_LENGTH, named, stringMap } from "../fields.ts";
import type { ProductionReason } from "../operation.ts";
import type { ProjectAnswer } from "../projects/answer.ts";

export const isHost = (reference: string): boolean => reference.includes(".");

function hostOrId(typed: string): string {
  if (!isHost(typed) || /\s/.test(typed)) return typed;
  const url = /^https?:\/\//i.test(typed) ? typed : `https://${typed}`;
  return URL.canParse(url) ? new URL(url).hostname.replace(/(?<=[^.])\.$/, "") : typed;
}

/** An id, a host or a URL, reduced to the id or the host. */
export const deploymentId = z.lazy(() =>
  described(
    z.pipe(
      z.pipe(z.string().check(z.maxLength(MAX_ID_LENGTH)), z.transform(hostOrId)),
      identifier.check(
        z.refine(
          (host) => host !== "vercel.com",
          "is a dashboard link: give the deployment's id or its own URL",
        ),
      ),
    ),
    "The deployment's id, host or URL.",
  ),
);

export const commitSha = z.lazy(() =>
  z.string().check(z.regex(/^[\da-f]{7,64}$/, "must be a commit's hash in lower case")),
);

export const gitMetadata = z.lazy(() =>
  z.strictObject({
    commitSha: z.optional(commitSha),
    commitRef: z.optional(gitRef),
    commitMessage: z.optional(z.string().check(z.maxLength(4096))),
  }),
);

/** Labels travel in `meta` under this prefix, so that no caller can set a key there that Vercel acts on. */
export const LABEL_PREFIX = "guard_";

const isLabel = ([key, value]: [string, unknown]) =>
  /^[a-z][\w.-]{0,63}$/i.test(key) && typeof value === "string" && /^[^\p{Cc}\p{Cs}]{1,256}$/u.test(value);

const isLabels = (given: unknown) =>
  isPlainObject(given) && Object.keys(given).length <= 20 && Object.entries(given).every(isLabel);

export const labels = z.lazy(() =>
  z.pipe(
    stringMap(isLabels, "must be up to 20 keys such as pr, each with one line of 1 to 256 characters"),
    // A copy, so that what was checked is what is sent.
    z.transform((given) => ({ ...given })),
  ),
);

export const gitSource = z.lazy(() =>
  named(
    z.strictObject({
      type: z.literal("github"),
      repoId: described(
        z.union([z.int().check(z.gte(1)), z.string().check(z.regex(/^[1-9]\d{0,18}$/))], "must be a number"),
        "GitHub's numeric id of the repository.",
      ),
      ref: described(gitRef, "A branch, tag or commit."),
      sha: described(z.optional(commitSha), "A commit of that ref. It counts as production."),
    }),
    "GitSource",
  ),
);

const branchOf = (ref: string) => ref.replace(/^refs\/heads\//, "").toLowerCase();

// A commit, a tag or another spelling of a ref may all stand for the production branch.
const NO_BRANCH = /^(head|[\da-f]{7,64})$|^(refs|heads|tags|remotes|origin)\//;

// A branch can have such a name too, and `refs/heads/` before it says so.
const LIKELY_NO_BRANCH = [
  /^[\da-f]{4,6}$/, // a short commit
  /-g[\da-f]{4,}(-dirty)?$/, // what `git describe` prints
  /^(pull|pull-requests|merge-requests|changes|notes|replace|bisect|worktree|upstream)\/|(^|[/_])head$|^stash$/,
  /(^|@)v?\d+(\.\d+)+([-+].*)?$|^v\d+$/, // a version's tag
];

/** Undefined for a rule that we cannot read, which may match anything. */
function tracks(
  matcher: { type?: string | null; pattern?: string | null },
  ref: string,
): boolean | undefined {
  const [branch, pattern] = [branchOf(ref), matcher.pattern?.toLowerCase()];
  if (!pattern) return undefined;
  if (matcher.type === "startsWith") return branch.startsWith(pattern);
  if (matcher.type === "endsWith") return branch.endsWith(pattern);
  return matcher.type === "equals" ? branch === pattern : undefined;
}

/** The custom environment to which Vercel sends this branch's deployments. */
export const environmentTracking = (ref: string, { customEnvironments }: ProjectAnswer) =>
  customEnvironments?.find(({ branchMatcher }) => branchMatcher && tracks(branchMatcher, ref));

/** Vercel picks a deployment's environment, variables and domains by its branch. */
export function unlessOrdinaryBranch(
  ref: string,
  { link, customEnvironments }: ProjectAnswer,
): ProductionReason {
  if (link?.productionBranch && branchOf(ref) === branchOf(link.productionBranch))
    return "its branch is the production branch";
  const mayBeTracked = customEnvironments?.some(
    ({ branchMatcher }) => branchMatcher && tracks(branchMatcher, ref) !== false,
  );
  return Boolean(mayBeTracked) && "a custom environment may track its branch";
}

/** False only for a branch of the linked repository that has no environment of its own. */
export function unlessPreviewBranch(
  { repoId, ref, sha }: z.output<typeof gitSource>,
  project: ProjectAnswer,
): ProductionReason {
  const { link } = project;
  if (link?.type !== "github" || String(link.repoId) !== String(repoId) || !link.productionBranch)
    return "gitSource is not shown to be the linked repository";
  if (sha) return "gitSource.sha may be any commit";
  if (NO_BRANCH.test(branchOf(ref))) return "gitSource.ref is not shown to be a branch";
  if (LIKELY_NO_BRANCH.some((shape) => shape.test(ref.toLowerCase())) && !ref.startsWith("refs/heads/"))
    return "gitSource.ref is not shown to be a branch. If it is one, write refs/heads/ before it";
  return unlessOrdinaryBranch(ref, project);
}

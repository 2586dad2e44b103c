import * as z from "zod/mini";
import { described, gitRef, identifier, MAX_ID_LENGTH, named } from "../fields.ts";
import type { LinkedProjectAnswer } from "../projects/answer.ts";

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

export const gitSource = z.lazy(() =>
  named(
    z.strictObject({
      type: z.literal("github"),
      repoId: described(
        z.union([z.int().check(z.gte(1)), z.string().check(z.regex(/^[1-9]\d{0,18}$/))], "must be a number"),
        "GitHub's numeric id of the repository.",
      ),
      ref: described(gitRef, "A branch, tag or commit."),
    }),
    "GitSource",
  ),
);

const branchOf = (ref: string) => ref.replace(/^refs\/heads\//, "").toLowerCase();

// A commit, a tag or another spelling of a ref may all stand for the production branch.
const NOT_A_PLAIN_BRANCH = /^(head|[\da-f]{7,64})$|^(refs|heads|tags|remotes|origin)\//;

/** Whether the source is the linked repository, at a branch that is shown not to be its production branch. */
export function isPreviewBranch(source: z.output<typeof gitSource>, { link }: LinkedProjectAnswer): boolean {
  if (link?.type !== "github" || String(link.repoId) !== String(source.repoId) || !link.productionBranch)
    return false;
  const branch = branchOf(source.ref);
  return branch !== branchOf(link.productionBranch) && !NOT_A_PLAIN_BRANCH.test(branch);
}

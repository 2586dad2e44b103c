import { ADVICE } from "../../src/connect/error.ts";
import type { ErrorCode } from "../../src/core/error.ts";
import { code, page, table } from "./markdown.ts";

// The texts stand here and not in src/, so that no program has to load them.

const WRONG_CALL = {
  vercel_config_invalid:
    "An option, a setting or a link file is wrong. An unknown option is an error, and so is a promise or a `Map` " +
    "where an object belongs, which would otherwise count as empty.",
  vercel_tool_not_found: "No tool has that name. `vercel-guard catalog` lists them.",
  vercel_arguments_invalid:
    "An argument is missing, unknown or wrong. `issues` names each one, without its value.",
  vercel_input_limit:
    "The input is too large. A request's body holds 4 MiB, in which binary files given as strings count as base64. " +
    "A deployment holds 15,000 files, and 1 GiB of Blobs. For a large site, use `deployFolder`.",
};

const GUARDS = {
  vercel_not_allowed:
    "`allow` or `authorize` forbids the call, or build logs are off. A deployment whose files, settings, labels or " +
    "commit message hold the client's own token gets this too.",
  vercel_tool_quarantined:
    "The tool, or an argument that the message names, is not in the catalog that was reviewed. " +
    "[Review it](../drift.md#reviews-from-an-earlier-release), then save the catalog again or `refresh` the connection.",
  vercel_team_mismatch: "Vercel's answer does not show that the project belongs to the client's team.",
  vercel_project_mismatch:
    "Vercel's answer does not show that the deployment or domain belongs to the project.",
  vercel_preview_requires_existing_deployment:
    "Vercel makes a project's first deployment production whatever was asked, so deploy to production once. " +
    "A failed or cancelled deployment counts as an earlier one. A deleted or blocked one does not, nor one in an unknown state.",
  vercel_deployment_target_mismatch:
    "Vercel made the deployment for another target than was asked for. `receipt` has its id. " +
    "Nothing is retried or deleted, so inspect it.",
  vercel_environment_write_failed:
    "Vercel's answer says that the variable was not written, or shows more targets or a weaker type than was asked for. " +
    "`outcome` tells which.",
  vercel_deployment_failed:
    "The build, its aliases or its checks failed, or the deployment was cancelled, blocked or deleted. " +
    "The message has the reason, and `inspectorUrl` leads to the log.",
  vercel_deployment_not_serving:
    "The production build is STAGED: it is ready, but your domains stay on an earlier one until it is promoted at Vercel. " +
    "`staged` accepts that.",
};

const VERCEL = {
  vercel_token_invalid: "Vercel does not accept the token. It may have expired or been revoked.",
  vercel_forbidden: "The token may not do this, or is for another team.",
  vercel_not_found: "There is no such project, deployment, variable or domain.",
  vercel_conflict:
    "A name is taken, or a variable's targets only partly overlap those of an existing row, which the message describes " +
    "only to a caller who may list variables. For a domain, the message says whether it is on this project or in use " +
    "elsewhere, and names no other project. A program can tell with `listDomains({ projectId, domain })`.",
  vercel_rate_limited:
    "Vercel asks for a pause of `retryAfterMs`. A read is retried once by itself if that is at most 10 seconds.",
  vercel_quota_exceeded: "The team has used up an allowance of its plan, such as the deployments of one day.",
  vercel_payment_required: "Vercel wants a payment or another plan for this.",
  vercel_request_failed:
    "Vercel refused or failed in another way: see `status`, `providerCode` and `providerMessage`. The gateway gives it " +
    "too, with the outcome `unknown`, while an earlier call with the same key is running or unsettled.",
};

const TRANSPORT = {
  vercel_deadline_exceeded: "`timeoutMs` ran out. A build that was being waited for goes on at Vercel.",
  vercel_aborted:
    "The caller's `signal` aborted. A mutation that was already sent may still happen. A gateway lets it finish, and records its outcome.",
  vercel_network_error: "Vercel could not be reached, or the connection was lost.",
  vercel_output_limit:
    "An answer is over 16 MiB, counted while it streams, or has over 250,000 objects and lists.",
  vercel_invalid_response:
    "A field that is needed cannot be read, or a list repeats a cursor, or Vercel paged the list of variables, for which " +
    "it documents no cursor. `vercel-guard drift` shows whether the contract changed. In the answer to a mutation, an " +
    "unreadable field that no guard needs is null instead.",
};

const GATEWAY = {
  vercel_policy_denied:
    "The policy forbids the call, and no plan can change that. An actor who tries to approve its own plan gets this too.",
  vercel_approval_required:
    "The call needs a person's approval. `planId` names the waiting plan that has this exact call, or a new one for it " +
    "alone. Once that is approved, the same call runs under it.",
  vercel_scope_missing: "No task of the plan has the tool and its scopes, or the approver lacks a scope.",
  vercel_resource_not_in_plan:
    "The plan names another project, deployment, variable or domain, or other arguments, or it does not name production.",
  vercel_plan_not_active:
    "The plan is waiting or has ended, or the task is completed or has used its `maxCalls`. A call that a person has just declined gets this too, with their reason.",
  vercel_plan_stale:
    "What the approver was shown is no longer so, and nothing was sent. Ask again. The check is a read just before the " +
    "write, and it cannot notice a variable that Vercel hides.",
  vercel_plan_invalid:
    "The proposal or the stored plan is not valid, or there is no such plan. A plan has at most 20 tasks, 50 entries " +
    "in a list, and 100 projects and deployments in all.",
  vercel_idempotency_conflict: "The key was used for another tool or other arguments, such as a new secret.",
  vercel_connection_not_found: "There is no such connection, or it was removed.",
  vercel_store_unavailable:
    "The store failed, or lacks a method that the message names. The outcome is `not_sent`, or `applied` if only the " +
    "record of a finished mutation is missing.",
};

const GROUPS = {
  "The call is wrong": WRONG_CALL,
  "A guard stopped it": GUARDS,
  "Vercel refused": VERCEL,
  "No usable answer came": TRANSPORT,
  "The gateway": GATEWAY,
  "Vercel Connect": ADVICE,
};

type KeysOfEach<Group> = Group extends unknown ? keyof Group : never;
type Described = KeysOfEach<(typeof GROUPS)[keyof typeof GROUPS]>;
type None<Codes extends never> = Codes;

/** These fail to compile, and name the code, if one has no text or a text has no code. */
export type CodesWithoutText = None<Exclude<ErrorCode, Described>>;
export type TextsWithoutCode = None<Exclude<Described, ErrorCode>>;

export const errorsPage = () =>
  page([
    "# Error codes",
    "Every failure is a [`VercelGuardError`](client.md#vercelguarderror). Its `code` says what went wrong, its `message` " +
      "what to do next, and its [`outcome`](../concepts.md#outcome) what became of the change. The list may grow, so keep " +
      "a default branch.",
    ...Object.entries(GROUPS).flatMap(([heading, texts]) => [
      `## ${heading}`,
      table(
        ["Code", "Meaning"],
        Object.entries(texts).map(([name, text]) => [code(name), text]),
      ),
    ]),
  ]);

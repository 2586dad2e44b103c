import * as z from "zod/mini";
import { label } from "../../core/check.ts";
import { appProposalFields, proposalFields, prose, taskFields } from "../../gateway/plans/proposal.ts";
import { planId } from "../../gateway/plans/record.ts";
import { MAX_WAIT_SECONDS } from "./tool.ts";

/** The tool list shows these as JSON Schema, which `npm run generate` makes of them. */
export const planFields = {
  /** What a mutation takes besides its own arguments. The server's instructions explain them once for all tools. */
  callFields: z.object({
    planId: z.optional(planId),
    idempotencyKey: z.optional(label),
    reason: z.optional(prose),
  }),
  // No `external`: the approver would be told that the host enforces it, and an MCP host does not.
  proposal: z.extend(proposalFields, { tasks: z.array(z.omit(taskFields, { external: true })) }),
  appProposal: appProposalFields,
  byId: z.strictObject({ planId }),
  get: z.strictObject({ planId, waitSeconds: z.optional(z.int().check(z.gte(0), z.lte(MAX_WAIT_SECONDS))) }),
  complete: z.strictObject({ planId, taskId: z.optional(label) }),
  plan: z.object({ id: z.optional(z.string()), status: z.optional(z.string()) }),
};

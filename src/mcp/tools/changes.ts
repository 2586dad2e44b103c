import { check } from "../../core/check.ts";
import { type ErrorCode, VercelGuardError } from "../../core/error.ts";
import { formatBytes } from "../../core/text.ts";
import { type Arguments, type Operation, parseArguments } from "../../operations/operation.ts";
import type { UploadProgress } from "../../transport/upload.ts";
import { planFields } from "./plan-fields.ts";
import type { Work } from "./tool.ts";

const MAY_BE_WAITING: readonly ErrorCode[] = ["vercel_approval_required", "vercel_plan_not_active"];

/** A mutation, or a read under a plan. */
export function prepareCall(operation: Operation, given: Arguments): Work {
  const { name } = operation;
  const { planId: _planId, ...unplanned } = given;
  const { idempotencyKey: _idempotencyKey, reason: _reason, ...args } = unplanned;
  parseArguments(operation, operation.risk === "read" ? unplanned : args);
  return callOrAsk(name, args, readCallFields(name, given));
}

export const readCallFields = (name: string, given: Arguments) =>
  check(planFields.callFields, given, "vercel_arguments_invalid", `Invalid arguments for ${name}`);

const describeUploads = ({ uploadedFiles, totalFiles, uploadedBytes, totalBytes }: UploadProgress) =>
  `${uploadedFiles} of ${totalFiles} files, ${formatBytes(uploadedBytes)} of ${formatBytes(totalBytes)}`;

/** Makes the call, or gives a question if its plan waits for a person. */
export function callOrAsk(name: string, args: Arguments, fields: ReturnType<typeof readCallFields>): Work {
  return async ({ agent: openAgent, decision, deadline, report }) => {
    const agent = await openAgent();
    const onProgress = (progress: UploadProgress) => report("Uploading", describeUploads(progress));
    function invoke(planId: string | undefined) {
      const session = planId === undefined ? agent.session : agent.session.withPlan(planId);
      const { idempotencyKey, reason } = fields;
      return session.invoke(name, args, { signal: deadline.signal, idempotencyKey, reason, onProgress });
    }
    if (decision) return invoke((await deadline.race(agent.decide(decision))).id);
    try {
      return await invoke(fields.planId);
    } catch (error) {
      const refused = error instanceof VercelGuardError && MAY_BE_WAITING.includes(error.code);
      const plan =
        refused && error.planId ? await deadline.race(agent.session.getPlan(error.planId)) : undefined;
      if (plan?.status === "awaiting_approval") return deadline.race(agent.question(plan));
      // A person has approved the plan since the call was refused.
      if (plan?.status === "active" && fields.planId === undefined) return invoke(plan.id);
      throw error;
    }
  };
}

// The files that a plan deploys, for the person who decides it.
import { isUtf8 } from "node:buffer";
import * as z from "zod/mini";
import { checkStored, type TenantContext } from "../context.ts";
import { checkReader, mayDecide } from "./approver.ts";
import { inReadingOrder, isCode } from "./file-order.ts";
import { filesIn } from "./folder.ts";
import { loadPlan } from "./record.ts";
import { isOpen } from "./schema.ts";
import { readCall } from "./stored-calls.ts";
import type { PlanCall, PlanFile } from "./types.ts";
import { toPlan } from "./views.ts";

const summaries = z.array(
  z.object({
    file: z.string(),
    bytes: z.number(),
    executable: z.optional(z.literal(true)),
    link: z.optional(z.string()),
  }),
);
const inlineFiles = z.array(
  z.object({ file: z.string(), content: z.string(), encoding: z.optional(z.string()) }),
);

/** Null if it is not text. Base64 is decoded, or any script could be passed off as binary. */
function textOf({ content, encoding }: z.output<typeof inlineFiles>[number]): string | null {
  if (encoding !== "base64") return content;
  const bytes = Buffer.from(content, "base64");
  return isUtf8(bytes) ? bytes.toString() : null;
}

export async function getPlanFiles(
  context: TenantContext,
  planId: string,
  given?: unknown,
): Promise<PlanFile[]> {
  const reader = checkReader(given);
  const { ledger, tenant } = context;
  const record = await loadPlan(ledger, tenant, planId);
  const plan = await toPlan(context, record, reader);

  /** By path, the text of the task's files, or why none can be shown. */
  async function readTexts(taskId: string, { tool }: PlanCall) {
    if (!mayDecide(plan, reader)) return "not_permitted";
    if (!record.tasks.some(({ id, isSealed }) => id === taskId && isSealed)) return "not_stored";
    const args = isOpen(plan) ? await readCall(context, { tenant, planId, taskId }) : "erased";
    if (typeof args === "string") return args;
    return new Map(checkStored(inlineFiles, filesIn(tool, args), "call").map((it) => [it.file, textOf(it)]));
  }

  const files: PlanFile[][] = [];
  for (const { id: taskId, call } of plan.tasks) {
    const listed = call ? checkStored(summaries, filesIn(call.tool, call.arguments), "list of files") : [];
    if (!call || listed.length === 0) continue;
    const texts = await readTexts(taskId, call);
    files.push(
      inReadingOrder(listed).map((summary) => {
        const facts = { taskId, ...summary, isCode: isCode(summary) };
        if (typeof texts === "string") return { ...facts, text: null, hidden: texts };
        const text = texts.get(summary.file) ?? null;
        return { ...facts, text, hidden: text === null ? "binary" : null };
      }),
    );
  }
  return files.flat();
}

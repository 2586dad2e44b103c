// A plan before it is stored.
import type { Arguments } from "../../operations/operation.ts";
import type { PlanRecord, TaskRecord } from "./schema.ts";
import type { AppTask, VercelTask } from "./types.ts";

type Unstarted<Task> = Omit<Task, "id" | "status" | "outcome" | "outcomeDetail" | "calls" | "completedAt"> &
  Pick<TaskRecord, "fingerprint"> & {
    /** An exact call's whole arguments, which are stored only sealed. */
    secretArguments?: Arguments;
  };
export type VercelTaskDraft = Unstarted<VercelTask>;
export type AppTaskDraft = Unstarted<AppTask>;
export type TaskDraft = VercelTaskDraft | AppTaskDraft;

export type Draft = Pick<PlanRecord, "teamId" | "app" | "intent" | "toolHashes"> & {
  tasks: TaskDraft[];
  expiresInMs?: number | undefined;
};

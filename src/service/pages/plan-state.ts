// What has become of a plan and its steps, in the pages' words. Only what is known to have happened is green.
import { shownTime } from "../../gateway/plans/describe.ts";
import type { PlanSummary, TaskOutcome, TaskSummary } from "../../gateway/plans/types.ts";
import type { Tone } from "./parts.ts";

export type State = [label: string, tone: Tone];

export const isOpen = ({ status }: PlanSummary): boolean =>
  status === "awaiting_approval" || status === "active";

export const isStale = ({ outcomeDetail }: TaskSummary) => outcomeDetail?.code === "vercel_plan_stale";

const isSending = ({ risk, maxCalls, calls, outcome, status }: TaskSummary) =>
  risk !== "read" &&
  maxCalls === 1 &&
  calls > 0 &&
  status !== "completed" &&
  [null, "not_sent"].includes(outcome);

const OUTCOMES: Record<TaskOutcome, { state: State; sentence: string }> = {
  applied: { state: ["Done", "good"], sentence: "was carried out" },
  building: { state: ["Building", "busy"], sentence: "is still building" },
  failed: { state: ["Failed", "danger"], sentence: "was sent, and then failed" },
  rejected: { state: ["Refused", "danger"], sentence: "was refused, and changed nothing" },
  not_sent: { state: ["Not sent", "warning"], sentence: "was not sent" },
  unknown: { state: ["Unknown", "danger"], sentence: "may or may not have happened" },
};

export function stepState(plan: PlanSummary, task: TaskSummary): State | undefined {
  const { status, outcome, calls, maxCalls } = task;
  if (plan.status === "awaiting_approval") return undefined;
  if (isSending(task)) return ["Sending", "busy"];
  const mayCallAgain = plan.status === "active" && status !== "completed";
  // Of several changes only the last one's outcome is kept, which says nothing of the others.
  const isPartOfMore = outcome === "applied" && (mayCallAgain || calls > 1);
  if (outcome !== null && !isPartOfMore) return OUTCOMES[outcome].state;
  if (calls === 0) return [mayCallAgain ? "Not started" : "Not run", "plain"];
  if (maxCalls === null || !mayCallAgain) return [`${calls} call${calls === 1 ? "" : "s"}`, "plain"];
  return [`${calls} of ${maxCalls} calls`, "plain"];
}

/** The rest of a sentence about the step. Undefined if nothing has come of it. */
export function stepSentence(task: TaskSummary): string | undefined {
  if (isSending(task)) return "is on its way";
  if (isStale(task)) return "was not sent, since what you see here is no longer so on Vercel";
  if (task.outcome !== null) return OUTCOMES[task.outcome].sentence;
  return task.calls > 0 && task.risk !== "read"
    ? "made a call, whose outcome is not recorded here"
    : undefined;
}

export function planState({ status, tasks, declined, run }: PlanSummary): State {
  const has = (...outcomes: TaskOutcome[]) =>
    tasks.some(({ outcome }) => outcome && outcomes.includes(outcome));
  if (status === "awaiting_approval") return ["Waiting", "warning"];
  if (status === "stopped") return [declined ? "Declined" : "Stopped", "plain"];
  if (status === "replaced") return ["Replaced", "plain"];
  if (status === "expired") return ["Expired", "plain"];
  if (has("unknown")) return ["Unknown", "danger"];
  if (status === "active") {
    if (tasks.some(isStale)) return ["Out of date", "warning"];
    if (has("failed", "rejected", "not_sent")) return ["Held up", "warning"];
    return [run ? "Running" : "Active", "busy"];
  }
  if (status === "failed" || has("failed", "rejected", "not_sent")) return ["Failed", "danger"];
  if (has("building")) return ["Building", "busy"];
  // The agent may end a plan with work left undone.
  const isDone = tasks.every(({ outcome, risk }) => outcome === "applied" || risk === "read");
  if (!isDone) return ["Ended", "plain"];
  return ["Completed", tasks.every(({ risk, calls }) => risk === "read" || calls === 1) ? "good" : "plain"];
}

function describeEnd({ status, declined, endedBy, endedAt, expiresAt, stopReason, approvedAt }: PlanSummary) {
  const at = shownTime(endedAt ?? expiresAt);
  if (status === "expired") return [`It expired at ${at}${approvedAt === null ? ", with no approval" : ""}.`];
  if (status === "replaced") return [`A newer request replaced it at ${at}.`];
  if (status !== "stopped") return [];
  return [
    `${declined ? "Declined" : "Stopped"}${endedBy === null ? "" : ` by ${endedBy}`} at ${at}.`,
    ...(stopReason ? [`The reason: “${stopReason}”${/[.!?]$/.test(stopReason) ? "" : "."}`] : []),
  ];
}

function describeSteps({ tasks }: PlanSummary): string[] {
  if (tasks.length > 1 && tasks.every(({ outcome, maxCalls }) => outcome === "applied" && maxCalls === 1))
    return ["Every step was carried out."];
  const told = tasks.flatMap((task, index) => {
    const sentence = stepSentence(task);
    return sentence === undefined
      ? []
      : [
          `${task.maxCalls === 1 || task.outcome === null ? "Step" : "The last change of step"} ${index + 1} ${sentence}.`,
        ];
  });
  return told.length > 0 ? told : ["No change was sent."];
}

function describeNext({ status, run, tasks, app }: PlanSummary): string[] {
  if (tasks.some(({ outcome }) => outcome === "unknown"))
    return [`Look ${app ? "in the app" : "at Vercel"} before anyone tries again.`];
  if (tasks.some(isStale)) return ["The agent has to ask again."];
  if (status === "failed") return ["Nothing more runs under this plan."];
  if (status !== "active") return [];
  return [run ? "It runs by itself, so you need not stay." : "The agent may now make its calls."];
}

/** Who decided, what has run and what comes next. It holds others' words. Empty while the plan waits. */
export function describeState(plan: PlanSummary): string {
  const { status, approvedBy, approvedAt } = plan;
  if (status === "awaiting_approval") return "";
  const approval =
    approvedBy !== null && approvedAt !== null
      ? [`Approved by ${approvedBy} at ${shownTime(approvedAt)}.`]
      : [];
  return [...approval, ...describeEnd(plan), ...describeSteps(plan), ...describeNext(plan)].join(" ");
}

export function timeLeft(plan: PlanSummary): string {
  if (!isOpen(plan)) return "none";
  const minutes = Math.floor((plan.expiresAt - Date.now()) / 60_000);
  if (minutes < 1) return "under a minute";
  if (minutes < 120) return `${minutes} minute${minutes === 1 ? "" : "s"}`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} hours` : `${Math.floor(minutes / (24 * 60))} days`;
}

import { escaped } from "../core/text.ts";
import { isBuilding, isUnrecorded } from "../gateway/plans/outcome.ts";
import { UNSEEN } from "../gateway/plans/quoting.ts";
import { loadPlan } from "../gateway/plans/record.ts";
import { isOpen, type PlanRecord } from "../gateway/plans/schema.ts";
import type { Plan, TaskOutcome } from "../gateway/plans/types.ts";
import { describeError } from "./log.ts";
import { planPath, type Settings } from "./options.ts";
import { warningsOf } from "./plan-facts.ts";

const TIMEOUT_MS = 5000;
const MAX_PENDING = 100;
/** An expiry that is found later than this is no news. */
const NEWS_MS = 24 * 3_600_000;
const MAX_WORDS_LENGTH = 300;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "`": "'" };

/** Someone else's words for a chat: a code span, in which nothing becomes a link, a mention or formatting. */
function inCode(words: string): string {
  const cut = words.length > MAX_WORDS_LENGTH ? `${words.slice(0, MAX_WORDS_LENGTH)}…` : words;
  const inert = cut
    .replace(UNSEEN, escaped)
    .replace(/[&<>`]/g, (character) => ENTITIES[character] ?? "")
    // Chats find addresses and mentions in code too.
    .replace(/@|:(?=\S)|\.(?=\p{L}{2})/gu, "[$&]");
  return `\`${inert}\``;
}

function waitingMessage(plan: Plan) {
  const { status, actor, actorLabel, userId, expiresAt } = plan;
  if (status !== "awaiting_approval") return undefined;
  const who = inCode(actorLabel ?? actor) + (userId === undefined ? "" : `, acting for ${inCode(userId)},`);
  const lines = [
    `${who} asks for approval: ${inCode(plan.intent)}`,
    ...warningsOf(plan).map((it) => `${it}.`),
  ];
  return { lines, event: "plan.waiting", expiresAt };
}

const TROUBLES: Partial<Record<TaskOutcome, string>> = {
  building: "is still building",
  failed: "was made, and failed",
  rejected: "was refused",
  not_sent: "was not sent",
  unknown: "may or may not have been made",
};

function endedMessage(plan: PlanRecord) {
  const { status, declined, endedAt, tasks } = plan;
  // Nobody was told of a plan that needed no approval, and a replaced one has its successor.
  if (plan.isSelfActivated || isOpen(plan) || status === "replaced" || Number(endedAt) < Date.now() - NEWS_MS)
    return undefined;
  // The build decides whether it was a success, and is told when it ends.
  if (status === "completed" && tasks.some(isBuilding)) return undefined;
  const troubles = tasks.flatMap((task, index) => {
    const { outcome, outcomeDetail } = task;
    const trouble = isUnrecorded(task) ? "is still on its way" : outcome && TROUBLES[outcome];
    const code = outcomeDetail?.code ? ` (${outcomeDetail.code})` : "";
    return trouble ? [`Step ${index + 1} ${trouble}${code}.`] : [];
  });
  const done = tasks.filter(({ outcome }) => outcome === "applied").length;
  const lines = [
    `The plan ${inCode(plan.intent)} has ended: ${declined ? "declined" : status}. ${done} of ${tasks.length} steps succeeded.`,
    ...troubles,
  ];
  return { lines, event: "plan.ended", status, declined, outcomes: tasks.map(({ outcome }) => outcome) };
}

type Compose = typeof waitingMessage | typeof endedMessage;

const ENDINGS = ["plan.completed", "plan.failed", "plan.stopped", "plan.expired", "build.ended"];

/** Posts when a plan starts to wait, and when it has ended. No call waits for it, and a failure is only logged. */
export function createNotifier({ context, notifyUrl, publicUrl, log }: Settings) {
  const pending = new Set<Promise<void>>();
  /** The endings that one commit stores are one message. */
  const justEnded = new Set<string>();

  async function post(receiver: URL, compose: Compose, tenant: string, planId: string): Promise<void> {
    const message = compose(await loadPlan(context.ledger, tenant, planId));
    if (!message) return;
    const { lines, ...facts } = message;
    const url = new URL(planPath(planId), publicUrl).href;
    const { ok, status, body } = await fetch(receiver, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({
        text: [...lines, url].join("\n"),
        unfurl_links: false,
        url,
        tenant,
        planId,
        ...facts,
      }),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    body?.cancel().catch(() => {});
    log(ok ? "notify.sent" : "notify.failed", { tenant, planId, status });
  }

  function tell(compose: Compose, tenant: string, planId: string): void {
    if (!notifyUrl) return;
    const fail = (why: object) => log("notify.failed", { tenant, planId, ...why });
    if (pending.size >= MAX_PENDING) {
      fail({ code: "too_many_pending" });
      return;
    }
    const posting: Promise<void> = post(notifyUrl, compose, tenant, planId)
      .catch((error: unknown) => fail(describeError(error)))
      .finally(() => pending.delete(posting));
    pending.add(posting);
  }

  function hear(event: string, tenant: string, planId: string): void {
    if (event === "plan.proposed") tell(waitingMessage, tenant, planId);
    if (!ENDINGS.includes(event) || justEnded.has(planId)) return;
    justEnded.add(planId);
    queueMicrotask(() => justEnded.delete(planId));
    tell(endedMessage, tenant, planId);
  }

  return { hear, finish: () => Promise.all(pending) };
}

import { escaped } from "../core/text.ts";
import type { Plan } from "../gateway/plans/types.ts";
import { UNSEEN } from "../gateway/plans/wording.ts";
import { describeError } from "./log.ts";
import { planPath, type Settings } from "./options.ts";
import { warningsOf } from "./plan-facts.ts";

const TIMEOUT_MS = 5000;
const MAX_PENDING = 100;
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

function messageFor(tenant: string, plan: Plan, url: string) {
  const { id: planId, actor, actorLabel, userId, expiresAt } = plan;
  const warnings = warningsOf(plan);
  const who = inCode(actorLabel ?? actor) + (userId === undefined ? "" : `, acting for ${inCode(userId)},`);
  const lines = [`${who} asks for approval: ${inCode(plan.intent)}`, ...warnings.map((it) => `${it}.`), url];
  return {
    text: lines.join("\n"),
    unfurl_links: false,
    event: "plan.waiting",
    url,
    tenant,
    planId,
    expiresAt,
  };
}

/** Posts once for each plan that starts to wait. No call waits for it, and a failure is only logged. */
export function createNotifier({ gateway, notifyUrl, publicUrl, log }: Settings) {
  const pending = new Set<Promise<void>>();

  async function post(receiver: URL, tenant: string, planId: string): Promise<void> {
    const plan = await gateway.tenant(tenant).getPlan(planId);
    if (plan.status !== "awaiting_approval") return;
    const { ok, status, body } = await fetch(receiver, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(messageFor(tenant, plan, new URL(planPath(planId), publicUrl).href)),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    body?.cancel().catch(() => {});
    log(ok ? "notify.sent" : "notify.failed", { tenant, planId, status });
  }

  function tell(tenant: string, planId: string): void {
    if (!notifyUrl) return;
    const fail = (why: object) => log("notify.failed", { tenant, planId, ...why });
    if (pending.size >= MAX_PENDING) {
      fail({ code: "too_many_pending" });
      return;
    }
    const posting: Promise<void> = post(notifyUrl, tenant, planId)
      .catch((error: unknown) => fail(describeError(error)))
      .finally(() => pending.delete(posting));
    pending.add(posting);
  }

  return { tell, finish: () => Promise.all(pending) };
}

// A form acts once, however often it is sent and whichever instance gets it. The first submission claims a receipt in the
// store. A repeat waits for that receipt, and gets the same answer, since a browser drops the first on a double click.

import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import { HOUR_MS } from "../../core/durations.ts";
import { VercelGuardError } from "../../core/error.ts";
import { hashOf } from "../../gateway/bearer.ts";
import { checkStored } from "../../gateway/context.ts";
import { createKeyring } from "../../gateway/keyring.ts";
import { removeExpired } from "../../gateway/upkeep.ts";
import type { RecordKey } from "../../store/store.ts";
import { describeError } from "../log.ts";
import type { Settings } from "../options.ts";
import type { Form } from "./page.ts";
import { NONCE_FIELD } from "./parts.ts";

const RECEIPT = "form_receipt";
/** An older form is refused, so its receipt can go. */
const FORM_LASTS_MS = 7 * 24 * HOUR_MS;
/** For a double click or a reload. Later, a tab that was left open no longer gives a secret away. */
const REPLAY_MS = 60_000;
const POLL_MS = 50;

const receipt = z.object({
  claimedAt: z.number(),
  expiresAt: z.number(),
  answer: z.optional(z.object({ at: z.number(), sealed: z.string() })),
});
const answer = z.object({
  status: z.number(),
  headers: z.array(z.tuple([z.string(), z.string()])),
  body: z.string(),
});

const parseReceipt = (value: unknown) => checkStored(z.optional(receipt), value, "receipt of a form");
const refusal = (why: string) => new VercelGuardError("vercel_conflict", why);

export interface Submission {
  readonly tenant: string;
  readonly url: string;
  readonly form: Form;
  /** Only this sign-in gets the answer again. A form that signs someone in has none. */
  readonly sessionId?: string;
  /** False if the form cannot succeed any more, so that only an earlier answer is looked for and nothing is stored. */
  readonly mayClaim?: boolean;
}

/** Neither the nonce nor the cookie is stored, so the store and the gateway's secret together cannot open an answer. */
function sealerFor({ form, sessionId = "" }: Submission) {
  const keyring = createKeyring([JSON.stringify([form, sessionId])]);
  return {
    async seal(response: Response): Promise<string> {
      const { status, headers } = response;
      const body = await response.clone().text();
      return keyring.seal(JSON.stringify({ status, headers: [...headers], body }), [RECEIPT]);
    },
    open(sealed: string): Response | undefined {
      if (keyring.madeWith(sealed) !== "newest") return undefined;
      const { body, ...init } = checkStored(answer, JSON.parse(keyring.open(sealed, [RECEIPT])), "answer");
      return new Response(body, init);
    },
  };
}

/** With all its fields, so that a form which was changed after going back counts as a new one. */
function receiptKey({ tenant, url, form }: Submission): RecordKey {
  const { pathname, search } = new URL(url);
  return { tenant, kind: RECEIPT, id: hashOf(JSON.stringify([pathname, search, form])) };
}

export function createOnce({ context, log }: Settings) {
  const { ledger, timeoutMs } = context;
  const sweptAt = new Map<string, number>();
  const report = (error: unknown) => log("form.receipt_failed", describeError(error));

  async function sweep(tenant: string): Promise<void> {
    if (Date.now() < (sweptAt.get(tenant) ?? 0) + HOUR_MS) return;
    sweptAt.set(tenant, Date.now());
    await removeExpired({ ...context, tenant }, RECEIPT).catch(report);
  }

  async function actAndRecord(submission: Submission, claim: object, act: () => Promise<Response>) {
    const key = receiptKey(submission);
    const response = await act();
    // A refused form did nothing, and may be sent again. After a fault of ours the claim stays, since it may have acted.
    if (response.status >= 500) return response;
    const sealed = response.status < 400 ? await sealerFor(submission).seal(response) : undefined;
    await ledger
      .transact((transaction) => {
        if (sealed === undefined) transaction.remove(key);
        else transaction.put(key, { ...claim, answer: { at: Date.now(), sealed } });
      })
      .catch(report);
    await sweep(submission.tenant);
    return response;
  }

  /** Gives the answer of `act`, now or from the form's first submission. `refuse` says why there is none. */
  return async function once(
    submission: Submission,
    act: () => Promise<Response>,
    refuse: (error: VercelGuardError) => Response | Promise<Response>,
  ): Promise<Response> {
    const nonce = submission.form.optional(NONCE_FIELD);
    if (nonce === undefined) return act();
    const shownAt = Number.parseInt(nonce, 10);
    if (!(Math.abs(Date.now() - shownAt) < FORM_LASTS_MS))
      return refuse(refusal("The page was open for too long, so nothing was done. Check it, and try again."));

    const key = receiptKey(submission);
    for (; ; await sleep(POLL_MS)) {
      const claim = { claimedAt: Date.now(), expiresAt: shownAt + FORM_LASTS_MS + HOUR_MS };
      const earlier = await ledger.transact(async (transaction) => {
        const found = parseReceipt(await transaction.get(key));
        if (!found && submission.mayClaim !== false) transaction.put(key, claim);
        return found;
      });
      if (!earlier) return submission.mayClaim === false ? act() : actAndRecord(submission, claim, act);
      if (earlier.answer) {
        const isRecent = Date.now() < earlier.answer.at + REPLAY_MS;
        const replayed = isRecent ? sealerFor(submission).open(earlier.answer.sealed) : undefined;
        return replayed ?? refuse(refusal("This form has been carried out already, and was not repeated."));
      }
      if (Date.now() > earlier.claimedAt + 2 * timeoutMs)
        return refuse(
          refusal("This form was sent before, and may have acted. Check that before you try again."),
        );
    }
  };
}

export type Once = ReturnType<typeof createOnce>;

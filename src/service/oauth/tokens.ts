// What a code or a token gets its holder. Each decision is one transaction, so it holds across instances.
import { DAY_MS } from "../../core/durations.ts";
import { authenticateById, getAgentKey, putAgentKey, revokeInTransaction } from "../../gateway/agent-keys.ts";
import { hashOf } from "../../gateway/bearer.ts";
import { kindOf } from "../../gateway/connections/record.ts";
import type { GatewayContext } from "../../gateway/context.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import type { Settings } from "../options.ts";
import { findPerson } from "../people.ts";
import { resourceOf } from "./addresses.ts";
import { findGrant, type Grant, isLive, readToken, type Token, withTokens } from "./grants.ts";
import { findOffer, isWithinLimit } from "./offers.ts";

export const GRANT_DAYS = 30;

type Issued = Parameters<typeof withTokens>[2];

const agentOf = ({ grantKey }: Token, { connectionId, actor }: Grant) => ({
  tenant: grantKey.tenant,
  connectionId,
  actor,
});

async function mayStillUseAgent(reader: Reader, token: Token, grant: Grant): Promise<boolean> {
  const person = await findPerson(reader, token.grantKey.tenant, grant.person);
  return person !== undefined && isWithinLimit(reader, person, agentOf(token, grant));
}

async function endGrant(transaction: Transaction, { grantKey }: Token, { keyId }: Grant): Promise<void> {
  transaction.remove(grantKey);
  if (keyId !== null) await revokeInTransaction(transaction, grantKey.tenant, keyId, {});
}

/** Two parties hold what only one should, and nobody can tell which is the thief (OAuth 2.1, 4.1.3 and 4.3.1). */
async function endAsStolen(transaction: Transaction, token: Token, grant: Grant): Promise<false> {
  const { person: userId, keyId } = grant;
  transaction.audit({ ...agentOf(token, grant), userId, event: "key.token_reused", detail: { keyId } });
  await endGrant(transaction, token, grant);
  return false;
}

export function createTokens({ context, publicUrl }: Settings) {
  const { ledger } = context;
  const resource = resourceOf(publicUrl);

  /** False if the token has no grant, or if `work` refuses. */
  const decide = (token: Token, work: (transaction: Transaction, grant: Grant) => Promise<boolean>) =>
    ledger.transact(async (transaction) => {
      const grant = await findGrant(transaction, token, resource);
      return grant !== undefined && work(transaction, grant);
    });

  return {
    grantOf: (token: Token) => findGrant(ledger, token, resource),

    exchange: (code: Token, issued: Issued) =>
      decide(code, async (transaction, grant) => {
        if (grant.keyId !== null) return endAsStolen(transaction, code, grant);
        const { tenant, ...agent } = agentOf(code, grant);
        const person = await findPerson(transaction, tenant, grant.person);
        if (!person || !(await findOffer(transaction, person, { tenant, ...agent }))) return false;
        const expiresInMs = GRANT_DAYS * DAY_MS;
        const newKey = { ...agent, userId: person.name, label: grant.label, expiresInMs };
        // The key's own text goes nowhere. Only this grant's tokens stand for it.
        const { id: keyId } = await putAgentKey(transaction, tenant, newKey, { by: person.name });
        const exchanged = { ...grant, keyId, expiresAt: Date.now() + expiresInMs };
        transaction.put(code.grantKey, withTokens(exchanged, code, issued));
        return true;
      }),

    refresh: (token: Token, issued: Issued) =>
      decide(token, async (transaction, grant) => {
        if (grant.keyId === null) return false;
        if (!isLive(grant.refresh, token)) return endAsStolen(transaction, token, grant);
        const key = await getAgentKey(transaction, token.grantKey.tenant, grant.keyId);
        const isConnected = await kindOf(transaction, agentOf(token, grant));
        if (
          key?.status !== "active" ||
          !isConnected ||
          !(await mayStillUseAgent(transaction, token, grant))
        ) {
          await endGrant(transaction, token, grant);
          return false;
        }
        transaction.put(token.grantKey, withTokens(grant, token, issued));
        return true;
      }),

    /** Either kind of token ends the whole grant, with its key. */
    async revoke(text: string, clientId: string | undefined): Promise<"done" | "other_client"> {
      const token = readToken("refresh", text) ?? readToken("access", text);
      if (!token) return "done";
      return ledger.transact(async (transaction) => {
        const grant = await findGrant(transaction, token, resource);
        if (!grant) return "done";
        if (clientId !== undefined && hashOf(clientId) !== grant.clientHash) return "other_client";
        await endGrant(transaction, token, grant);
        return "done";
      });
    },
  };
}

export type Tokens = ReturnType<typeof createTokens>;

/** Whom an access token stands for, as `authenticate` says it of an agent key. */
export async function authenticateToken(context: GatewayContext, publicUrl: URL, text: string | undefined) {
  const token = readToken("access", text);
  const grant = token && (await findGrant(context.ledger, token, resourceOf(publicUrl)));
  if (!token || !grant?.keyId || !isLive(grant.access, token)) return undefined;
  if (!(await mayStillUseAgent(context.ledger, token, grant))) return undefined;
  return authenticateById({ ...context, tenant: token.grantKey.tenant }, grant.keyId);
}

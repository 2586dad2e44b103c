import * as z from "zod/mini";
import { isTool } from "../../client/allowlist.ts";
import { signalOption } from "../../client/options.ts";
import { callTool } from "../../client/pipeline.ts";
import { check, label } from "../../transport/check.ts";
import { amend, VercelGuardError } from "../../transport/error.ts";
import { resolveToken } from "../../transport/token.ts";
import { auditingRefusal } from "../audit.ts";
import { loadConnection, setupFor } from "../connections/record.ts";
import { newId, principalOf, type SessionContext } from "../context.ts";
import { Gate } from "./gate.ts";

const callOptions = z.strictObject({ signal: signalOption, idempotencyKey: z.optional(label) });

async function prepare(
  context: SessionContext,
  planId: string | undefined,
  tool: string | undefined,
  options: unknown,
) {
  const connection = await loadConnection(context.ledger, context);
  const { signal, idempotencyKey } = check(
    callOptions,
    options,
    "vercel_arguments_invalid",
    "Invalid call options",
  );
  const gate = new Gate({ context, callId: newId("call"), planId, idempotencyKey }, tool);
  const setup = setupFor(context, connection, () => ({ scopes: [...gate.scopes], planId }));
  const remembered = async () => {
    gate.token = await resolveToken(setup.token);
    return gate.token;
  };
  const token = typeof setup.token === "string" ? setup.token : remembered;
  return { gate, signal, setup: { ...setup, token, reviewed: connection.reviewed } };
}

const withRemedy = (error: unknown) =>
  error instanceof VercelGuardError && error.code === "vercel_tool_quarantined"
    ? amend(error, { message: `${error.message} The host then accepts it with the connection's refresh.` })
    : error;

/** Sends a session's call down the client's one path, with the gateway's hooks on it. */
export async function invokeTool(
  context: SessionContext,
  planId: string | undefined,
  name: string,
  args: unknown,
  options: unknown = {},
): Promise<unknown> {
  const tool = isTool(name) ? name : undefined;
  const refused = { ...principalOf(context), event: "call.refused", planId, tool, outcome: "not_sent" };

  async function attempt(isFirst: boolean): Promise<unknown> {
    const { gate, signal, setup } = await auditingRefusal(context, refused, () =>
      prepare(context, planId, tool, options),
    ).catch((error: unknown) => {
      throw error instanceof VercelGuardError ? amend(error, { tool: tool ?? "unknown" }) : error;
    });
    try {
      return await callTool(setup, name, args, { signal }, gate);
    } catch (error) {
      // The first attempt claimed and sent nothing, and the second finds the claim that overtook it.
      if (gate.overtaken && isFirst) return attempt(false);
      throw withRemedy(error);
    }
  }
  return attempt(true);
}

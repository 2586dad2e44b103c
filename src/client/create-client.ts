import type { Risk } from "../operations/scopes.ts";
import { cleanToken } from "../transport/token.ts";
import { createTransport } from "../transport/transport.ts";
import { callTool, type Setup } from "./call.ts";
import { frozen, type ToolName } from "./catalog.ts";
import { parseClientOptions } from "./options.ts";
import { probe } from "./probe.ts";
import { bindMethods, offeredTools } from "./tools.ts";
import type { AllowedClient, Client, ClientOptions } from "./types.ts";

/**
 * A client for one team. It makes no request until it is called. It follows no redirect. An unknown option or
 * argument is an error. So is an explicit `undefined` for `allow`, one of its keys, `authorize` or `reviewed`, so
 * that an unset variable cannot lift a limit.
 */
export function createClient<MaxRisk extends Risk = "destructive", Tool extends ToolName = ToolName>(
  options: ClientOptions<MaxRisk, Tool>,
): AllowedClient<MaxRisk, Tool> {
  const parsed = parseClientOptions(options);
  const token = typeof parsed.token === "string" ? cleanToken(parsed.token) : parsed.token;
  const setup: Setup = { ...parsed, token, transport: createTransport(parsed) };
  const invoke: Client["invoke"] = (name, args, callOptions) => callTool(setup, name, args, callOptions);
  // A method that `allow` takes out of the type stays, so that untyped code gets a refusal that says why.
  const client: Client = {
    ...bindMethods(invoke),
    invoke,
    probe: (callOptions) => probe(setup, callOptions),
    tools: offeredTools(setup),
    ...(parsed.allow && { allow: frozen(parsed.allow) }),
  };
  return client;
}

import {
  type CallToolRequest,
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  INVALID_PARAMS,
  type InputRequiredResult,
  isJSONRPCRequest,
  type JSONRPCMessage,
  type Transport as McpTransport,
  PROTOCOL_VERSION_META_KEY,
  ProtocolError,
  Server,
  type ServerContext,
  SUPPORTED_PROTOCOL_VERSIONS,
  UnsupportedProtocolVersionError,
} from "@modelcontextprotocol/server";
import manifest from "../../../package.json" with { type: "json" };
import { readModelArguments } from "../../agents/model-arguments.ts";
import { didYouMean } from "../../core/nearest.ts";
import type { KnowsSecrets } from "../credentials.ts";
import type { Decision } from "../question.ts";
import { Question } from "../question.ts";
import { failure, forwarded, success } from "../results.ts";
import type { Caller, Offer, Work } from "../tools/tool.ts";
import { askNow, canAsk, OpenQuestions } from "./asking.ts";
import { guardBatch } from "./batch.ts";
import { type CallReport, reportingCall } from "./call-report.ts";
import { AfterHandshake } from "./handshake.ts";
import { NO_PROGRESS, progressOf } from "./progress.ts";

const ANSWER_KEPT_MS = 60_000;

interface EndpointOptions {
  readonly offer: Offer;
  readonly onCall: ((report: CallReport) => void) | undefined;
  readonly credentials: KnowsSecrets;
  readonly onerror: (error: Error) => void;
  run(work: Work, caller: Caller): Promise<unknown>;
}

export interface Wire {
  readonly era: "legacy" | "modern";
  /** Over HTTP there is no lasting connection, so each request stands alone. */
  readonly isHttp: boolean;
}

type ToolResult = CallToolResult | InputRequiredResult;

const MODERN_VERSIONS = ["2026-07-28"];

/** The answer to a request that names a protocol version which its connection does not serve. */
function versionRefusal(request: JSONRPCMessage, hasHandshake: boolean): JSONRPCMessage | undefined {
  // The handshake settles a version by itself.
  if (!isJSONRPCRequest(request) || (hasHandshake && request.method === "initialize")) return undefined;
  const named = request.params?._meta?.[PROTOCOL_VERSION_META_KEY];
  const requested = typeof named === "string" ? named : "unknown";
  const supported = [...MODERN_VERSIONS, ...(hasHandshake ? SUPPORTED_PROTOCOL_VERSIONS : [])];
  // Where a request must name one, the SDK refuses it for naming none.
  if (named === undefined || supported.includes(requested)) return undefined;
  const { code, message, data } = new UnsupportedProtocolVersionError({ supported, requested });
  return { jsonrpc: "2.0", id: request.id, error: { code, message, data } };
}

/** One client's connection. It extends the SDK's low-level server, since the tools check their own arguments. */
export class Endpoint extends Server {
  readonly #options: EndpointOptions;
  readonly #wire: Wire;
  readonly #questions = new OpenQuestions();
  readonly #prompts = new Map<string, { decision: Promise<Decision | undefined>; signal: AbortSignal }>();

  constructor(options: EndpointOptions, wire: Wire) {
    const { tools, instructions } = options.offer;
    super({ name: manifest.name, version: manifest.version }, { capabilities: { tools: {} }, instructions });
    this.#options = options;
    this.onerror = options.onerror;
    this.#wire = wire;
    this.setRequestHandler("tools/list", () => ({ tools: tools.map(({ definition }) => definition) }));
    this.setRequestHandler("tools/call", ({ params }, context) =>
      reportingCall(options, params.name, () => this.#call(params, context)),
    );
  }

  override async connect(transport: McpTransport): Promise<void> {
    const { era, isHttp } = this.#wire;
    const hasHandshake = era === "legacy" && !isHttp;
    await super.connect(hasHandshake ? new AfterHandshake(transport) : transport);
    if (isHttp) {
      // The modern era has no batches, and the SDK gives its errors their HTTP status only if nothing defers them.
      if (era === "legacy") guardBatch(transport, this.#options.onerror);
      return;
    }
    // The SDK checks the version of a connection's first request only.
    const deliver = transport.onmessage;
    transport.onmessage = (message, extra) => {
      const refusal = versionRefusal(message, hasHandshake);
      if (refusal) transport.send(refusal).catch(this.#options.onerror);
      else deliver?.(message, extra);
    };
  }

  #findTool(wanted: string) {
    const tool = this.#options.offer.tools.find(({ definition }) => definition.name === wanted);
    if (tool) return tool;
    const data = { code: "vercel_tool_not_found", outcome: "not_sent" };
    const offered = this.#options.offer.tools.map(({ definition }) => definition.name);
    const message = `This server offers no such tool (${data.code}, ${data.outcome}).${didYouMean(wanted, offered)}`;
    throw new ProtocolError(INVALID_PARAMS, message, data);
  }

  async #call(params: CallToolRequest["params"], context: ServerContext): Promise<ToolResult> {
    const tool = this.#findTool(params.name);
    const given = params.arguments ?? {};
    // Over HTTP the answer is sent whole, so progress would come too late to be of use.
    const { report, end } = this.#wire.isHttp ? NO_PROGRESS : progressOf(context);
    let work: Work | undefined;
    try {
      const args =
        "isApp" in tool ? given : readModelArguments(given, tool.readAs ?? tool.definition.inputSchema);
      work = await tool.prepare(args);
      return await this.#run(
        work,
        [params.name, args],
        context,
        report,
        "isApp" in tool ? forwarded : success,
      );
    } catch (error) {
      return failure(error, this.#options.credentials.secrets, { badArguments: !work });
    } finally {
      end();
    }
  }

  async #run(
    work: Work,
    call: unknown,
    context: ServerContext,
    report: Caller["report"],
    toResult: typeof success,
  ): Promise<ToolResult> {
    const { run, credentials } = this.#options;
    const { signal } = context.mcpReq;
    const startedAt = performance.now();
    const envelope: Record<string, unknown> = context.mcpReq.envelope ?? {};
    const result = await run(work, { signal, report, decision: this.#questions.takeDecision(call, context) });
    if (!(result instanceof Question)) return toResult(result);

    const asksHost = this.#options.offer.asksHost && !this.#wire.isHttp;
    if (asksHost && this.#wire.era === "modern" && canAsk(envelope[CLIENT_CAPABILITIES_META_KEY]))
      return this.#questions.ask(result, call, startedAt);
    if (asksHost && this.#wire.era === "legacy" && canAsk(this.getClientCapabilities())) {
      report("Waiting for a person's approval");
      const decision = await this.#askOnce(result, context);
      if (decision) return toResult(await run(work, { signal, report, decision }));
    }

    const { directions, waitingResult } = result;
    if (waitingResult && !result.isStuck) return success(waitingResult);
    return failure(result.unasked, credentials.secrets, { directions });
  }

  /** Calls that wait for the same plan share one prompt. It goes with its call's cancellation, and the next one asks. */
  async #askOnce(question: Question, context: ServerContext): Promise<Decision | undefined> {
    const { planId } = question;
    const { signal } = context.mcpReq;
    const prompt = this.#prompts.get(planId) ?? {
      decision: askNow(question, context).then((decision) => {
        // A call that saw the plan wait just before this answer was stored must not ask the person again.
        if (decision) setTimeout(() => this.#prompts.delete(planId), ANSWER_KEPT_MS).unref();
        else this.#prompts.delete(planId);
        return decision;
      }),
      signal,
    };
    this.#prompts.set(planId, prompt);
    const decision = await prompt.decision;
    return !decision && prompt.signal.aborted && !signal.aborted
      ? this.#askOnce(question, context)
      : decision;
  }
}

// The SDK refuses a host unless it accepts both JSON and a stream of events. Many send only the first, or `*/*`.
import { isJSONRPCResponse } from "@modelcontextprotocol/server";

const EVENT_STREAM = "text/event-stream";
const DATA = "data: ";

/** A stream's answers, without its notifications. The SDK writes each message on one line. */
function answersIn(stream: string): unknown[] {
  return stream
    .split("\n")
    .filter((line) => line.startsWith(`${DATA}{`))
    .map((line): unknown => JSON.parse(line.slice(DATA.length)))
    .filter(isJSONRPCResponse);
}

/** Answers whatever the host accepts: with a stream only if it names that, and otherwise with JSON. */
export async function answerAsAccepted(
  request: Request,
  answer: (request: Request) => Promise<Response>,
): Promise<Response> {
  const accepted = request.headers.get("accept") ?? "";
  const takesStream = accepted.includes(EVENT_STREAM);
  if (takesStream && accepted.includes("application/json")) return answer(request);

  const { url, method, signal } = request;
  const body = request.bodyUsed ? null : request.body;
  const headers = new Headers(request.headers);
  headers.set("accept", `application/json, ${EVENT_STREAM}`);
  const init = { method, headers, body, signal, duplex: "half" } as const;
  const response = await answer(new Request(url, init));
  if (takesStream || !response.headers.get("content-type")?.startsWith(EVENT_STREAM)) return response;
  const answers = answersIn(await response.text());
  return Response.json(answers.length === 1 ? answers[0] : answers, { status: response.status });
}

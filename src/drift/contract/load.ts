import { VercelGuardError } from "../../core/error.ts";
import { parseJson } from "../../core/parse-json.ts";
import { uncached } from "../../transport/send.ts";
import { assertBounded, isObject, MAX_DEPTH, pastLimit } from "../json.ts";
import { ContractDocument } from "./document.ts";

export const MAX_CONTRACT_BYTES = 64 * 2 ** 20;
const TIMEOUT_SECONDS = 60;

interface Network {
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
  readonly signal?: AbortSignal;
}

async function readBody(response: Response, subject: string): Promise<string> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.byteLength;
    if (size > MAX_CONTRACT_BYTES) throw pastLimit(`${subject} is larger than 64 MiB.`);
    chunks.push(chunk);
  }
  return new Blob(chunks).text();
}

async function download(url: URL, subject: string, network: Network): Promise<string> {
  // A query or a user name may hold a credential.
  const failed = `${subject} could not be downloaded from ${url.origin}${url.pathname}`;
  const deadline = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const signal = network.signal ? AbortSignal.any([deadline, network.signal]) : deadline;
  try {
    const response = await (network.fetch ?? fetch)(url.href, { ...uncached(), signal });
    if (response.ok) return await readBody(response, subject);
    response.body?.cancel().catch(() => {});
    const { status } = response;
    throw new VercelGuardError("vercel_request_failed", `${failed}: status ${status}.`, { status });
  } catch (error) {
    if (error instanceof VercelGuardError) throw error;
    if (deadline.aborted)
      throw new VercelGuardError("vercel_deadline_exceeded", `${failed} in ${TIMEOUT_SECONDS} seconds.`);
    if (signal.aborted) throw new VercelGuardError("vercel_aborted", `${failed}: the check was aborted.`);
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : {};
    const code = "code" in cause ? ` (${cause.code})` : "";
    throw new VercelGuardError("vercel_network_error", `${failed}: the connection failed${code}.`);
  }
}

// Parsing YAML takes about a hundred times its size in memory.
const MAX_YAML_BYTES = 16 * 2 ** 20;

export const isUrl = (source: string) => /^https?:\/\/\S*$/i.test(source);

const invalid = (message: string) => new VercelGuardError("vercel_arguments_invalid", message);

async function parse(text: string, subject: string): Promise<unknown> {
  if (text.trim() === "") throw invalid(`${subject} is empty.`);
  // No YAML contract starts with // or /*, so that is JSON with a comment.
  const isJson = /^([{[]|\/[/*])/.test(text.trimStart());
  const [format, limit] = isJson ? ["JSON", MAX_CONTRACT_BYTES] : ["YAML", MAX_YAML_BYTES];
  if (text.length > limit)
    throw pastLimit(`${subject} is larger than ${limit / 2 ** 20} MiB, the limit for ${format}.`);
  if (isJson) return parseJson(text.replace(/^\uFEFF/, ""), subject);
  try {
    const yaml = await import("yaml");
    // Its search for repeated keys takes quadratic time. As in JSON, the last one counts.
    return yaml.parse(text, { merge: true, uniqueKeys: false, maxAliasCount: 10_000, logLevel: "error" });
  } catch (error) {
    const [cause = ""] = String(error instanceof Error ? error.message : error).split("\n", 1);
    if (cause.includes("call stack"))
      throw pastLimit(`${subject} is nested more than ${MAX_DEPTH} levels deep.`);
    throw invalid(`${subject} is not valid YAML: ${cause.replace(/[:.]$/, "").slice(0, 200)}.`);
  }
}

async function read(source: unknown, subject: string, network: Network): Promise<unknown> {
  if (typeof source === "string" && !isUrl(source)) return parse(source, subject);
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  const url = String(source);
  if (!isUrl(url) || !URL.canParse(url)) throw invalid(`${subject} is not at a valid http or https URL.`);
  return parse(await download(new URL(url), subject, network), subject);
}

export async function loadContract(source: unknown, subject: string, network: Network) {
  const root = await read(source, subject, network);
  assertBounded(root, subject);
  const notAContract = (cause: string) =>
    invalid(`${subject} is not an OpenAPI 3.0 or 3.1 document: ${cause}.`);
  if (typeof root === "string" && /\.(json|ya?ml)$/i.test(root))
    throw notAContract("it is a file's name, where the file's text is needed");
  if (!isObject(root)) throw notAContract("it is not an object");
  const { openapi, paths } = root;
  // YAML reads a bare 3.0 as the number 3.
  if (openapi !== 3 && (typeof openapi === "object" || !/^3\.[01](\.|$)/.test(String(openapi))))
    throw notAContract('its "openapi" field is missing or names another version');
  if (!isObject(paths)) throw notAContract('it has no "paths"');
  return new ContractDocument(root);
}

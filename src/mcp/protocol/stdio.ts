import type { Readable, Writable } from "node:stream";
import {
  INVALID_REQUEST,
  type JSONRPCMessage,
  type Transport as McpTransport,
  parseJSONRPCMessage,
  serializeMessage,
} from "@modelcontextprotocol/server";
import * as z from "zod/mini";
import type { Credentials } from "../credentials.ts";
import { visibleData } from "../results.ts";

const MAX_FRAME_BYTES = 10 * 1024 * 1024;
const NEWLINE = 0x0a;

/** Cuts bytes into lines. Of a line over the limit, nothing is kept from the byte that passes it. */
export class FrameSplitter {
  readonly #onFrame: (frame: Buffer) => void;
  readonly #onTooLong: () => void;
  #parts: Buffer[] = [];
  #size = 0;

  constructor(onFrame: (frame: Buffer) => void, onTooLong: () => void) {
    this.#onFrame = onFrame;
    this.#onTooLong = onTooLong;
  }

  write(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.#add(chunk.subarray(start, end));
      this.endFrame();
      start = end + 1;
    }
    this.#add(chunk.subarray(start));
  }

  endFrame(): void {
    const frame = Buffer.concat(this.#parts);
    this.#parts = [];
    this.#size = 0;
    if (frame.length > 0) this.#onFrame(frame);
  }

  #add(part: Buffer): void {
    if (this.#size > MAX_FRAME_BYTES) return;
    this.#size += part.length;
    if (this.#size <= MAX_FRAME_BYTES) this.#parts.push(part);
    else {
      this.#parts = [];
      this.#onTooLong();
    }
  }
}

const answerable = z.object({ id: z.union([z.string(), z.int()]), method: z.unknown() });
const decoder = new TextDecoder();

/** The SDK's own transport closes at a frame over its limit, and quotes a bad one. This one goes on, and never quotes. */
export class StdioTransport implements McpTransport {
  onclose: McpTransport["onclose"];
  onerror: McpTransport["onerror"];
  onmessage: McpTransport["onmessage"];
  /** Settles when the input has ended or either stream has broken. */
  readonly closed: Promise<void>;
  readonly #credentials: Credentials;
  readonly #stdin: Readable;
  readonly #stdout: Writable;
  readonly #frames = new FrameSplitter(
    (frame) => this.#receive(decoder.decode(frame)),
    () => this.#dropped(`a frame of more than ${MAX_FRAME_BYTES} bytes`),
  );
  #markClosed: (() => void) | undefined;

  constructor({ stdin, stdout }: { stdin: Readable; stdout: Writable }, credentials: Credentials) {
    this.#credentials = credentials;
    this.#stdin = stdin;
    this.#stdout = stdout;
    this.closed = new Promise((resolve) => {
      this.#markClosed = resolve;
    });
  }

  async start(): Promise<void> {
    this.#stdin.on("data", this.#read).on("end", this.#end).on("close", this.#end).on("error", this.#end);
    this.#stdout.on("error", this.#end);
  }

  send(message: JSONRPCMessage): Promise<void> {
    // The SDK's own errors can quote the client, at any length.
    const shown =
      "error" in message
        ? { ...message, error: visibleData(message.error, this.#credentials.secrets) }
        : message;
    // A write that fails closes the transport through the stream's error event.
    return new Promise((resolve) => this.#stdout.write(serializeMessage(shown), () => resolve()));
  }

  async close(): Promise<void> {
    const markClosed = this.#markClosed;
    if (!markClosed) return;
    this.#markClosed = undefined;
    this.#stdin.off("data", this.#read).pause();
    this.onclose?.();
    markClosed();
  }

  readonly #read = (chunk: Buffer | string) =>
    this.#frames.write(typeof chunk === "string" ? Buffer.from(chunk) : chunk);

  // One more turn answers what needs no request, so a pipe of frames gets its tool list.
  readonly #end = () => {
    this.#frames.endFrame();
    setImmediate(() => this.close());
  };

  #dropped(what: string): void {
    this.onerror?.(new Error(`Dropped ${what}.`));
  }

  #receive(line: string): void {
    const message = line.trim() === "" ? undefined : this.#parse(line);
    if (message) this.onmessage?.(message);
  }

  #parse(line: string): JSONRPCMessage | undefined {
    let json: unknown;
    try {
      json = JSON.parse(line);
      return parseJSONRPCMessage(json);
    } catch {
      this.#dropped(`a line that is not ${json === undefined ? "JSON" : "a JSON-RPC message"}`);
      // A malformed request would otherwise wait for ever.
      const request = z.safeParse(answerable, json).data;
      const error = { code: INVALID_REQUEST, message: "This is not a valid JSON-RPC request." };
      if (request?.method !== undefined) void this.send({ jsonrpc: "2.0", id: request.id, error });
      return undefined;
    }
  }
}

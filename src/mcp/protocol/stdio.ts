import type { Readable, Writable } from "node:stream";
import {
  INVALID_REQUEST,
  type JSONRPCMessage,
  type Transport as McpTransport,
  parseJSONRPCMessage,
  serializeMessage,
} from "@modelcontextprotocol/server";
import * as z from "zod/mini";
import type { KnowsSecrets } from "../credentials.ts";
import { visibleData } from "../results.ts";

export const MAX_FRAME_BYTES = 10 * 1024 * 1024;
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

/**
 * The SDK's own transport closes at a frame over its limit, and quotes a bad one. This one goes on, and never quotes.
 * It takes no frame while its output is unread, so answers cannot pile up.
 */
export class StdioTransport implements McpTransport {
  onclose: McpTransport["onclose"];
  onerror: McpTransport["onerror"];
  onmessage: McpTransport["onmessage"];
  /** Settles when the input has ended or either stream has broken. */
  readonly closed: Promise<void>;
  readonly #credentials: KnowsSecrets;
  readonly #stdin: Readable;
  readonly #stdout: Writable;
  readonly #frames = new FrameSplitter(
    (frame) => this.#waiting.push(frame),
    () => this.#dropped(`a frame of more than ${MAX_FRAME_BYTES} bytes`),
  );
  /** The input is paused until these are served, so they are one chunk's at most. */
  #waiting: Buffer[] = [];
  #isServing = false;
  #hasEnded = false;
  #markClosed: (() => void) | undefined;

  constructor({ stdin, stdout }: { stdin: Readable; stdout: Writable }, credentials: KnowsSecrets) {
    this.#credentials = credentials;
    this.#stdin = stdin;
    this.#stdout = stdout;
    this.closed = new Promise((resolve) => {
      this.#markClosed = resolve;
    });
  }

  async start(): Promise<void> {
    this.#stdin.on("data", this.#read).on("end", this.#end).on("close", this.#end).on("error", this.#end);
    this.#stdout.on("error", this.#stop).on("close", this.#stop).on("drain", this.#serve);
  }

  /** Does not wait for the reader, since closing waits for the last messages to be sent. */
  async send(message: JSONRPCMessage): Promise<void> {
    // The SDK's own errors can quote the client, at any length.
    const shown =
      "error" in message
        ? { ...message, error: visibleData(message.error, this.#credentials.secrets) }
        : message;
    // A write that fails closes the transport through the stream's error event.
    this.#stdout.write(serializeMessage(shown));
  }

  async close(): Promise<void> {
    const markClosed = this.#markClosed;
    if (!markClosed) return;
    this.#markClosed = undefined;
    this.#waiting = [];
    this.#stdin.off("data", this.#read).pause();
    this.onclose?.();
    markClosed();
  }

  readonly #stop = () => void this.close();

  readonly #read = (chunk: Buffer | string) => {
    this.#frames.write(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
    this.#serve();
  };

  readonly #end = () => {
    this.#hasEnded = true;
    this.#frames.endFrame();
    this.#serve();
  };

  /** One frame a turn. An answer that needs no request is written by then, so it counts before the next is taken. */
  readonly #serve = () => {
    if (!this.#markClosed) return;
    if (this.#waiting.length > 0) this.#stdin.pause();
    if (this.#isServing) return;
    const [frame] = this.#waiting;
    if (!frame) {
      if (this.#hasEnded) this.#stop();
      else this.#stdin.resume();
      return;
    }
    if (this.#stdout.writableNeedDrain) return;
    this.#waiting.shift();
    this.#isServing = true;
    setImmediate(() => {
      this.#isServing = false;
      this.#serve();
    });
    this.#receive(decoder.decode(frame));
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

import {
  INVALID_REQUEST,
  isJSONRPCNotification,
  isJSONRPCRequest,
  type JSONRPCMessage,
  type Transport as McpTransport,
  type RequestId,
} from "@modelcontextprotocol/server";

type Delivery = Parameters<NonNullable<McpTransport["onmessage"]>>;

const NOT_READY = "Send initialize and then notifications/initialized before this request.";

/** Keeps tool requests from the server until it has accepted `initialize` and the client has confirmed that. */
export class AfterHandshake implements McpTransport {
  onclose: McpTransport["onclose"];
  onerror: McpTransport["onerror"];
  onmessage: McpTransport["onmessage"];
  readonly #inner: McpTransport;
  readonly #held: Delivery[] = [];
  #phase: "new" | "accepted" | "ready" = "new";
  /** Only its answer shows whether an `initialize` was accepted, so what follows it waits for that. */
  #unanswered: RequestId | undefined;

  constructor(inner: McpTransport) {
    this.#inner = inner;
  }

  start(): Promise<void> {
    this.#inner.onclose = () => this.onclose?.();
    this.#inner.onerror = (error) => this.onerror?.(error);
    this.#inner.onmessage = (...delivery) => {
      this.#held.push(delivery);
      this.#release();
    };
    return this.#inner.start();
  }

  send(...[message, options]: Parameters<McpTransport["send"]>): Promise<void> {
    const sending = this.#inner.send(message, options);
    if (this.#unanswered !== undefined && !("method" in message) && message.id === this.#unanswered) {
      if ("result" in message && "protocolVersion" in message.result) this.#phase = "accepted";
      this.#unanswered = undefined;
      this.#release();
    }
    return sending;
  }

  close(): Promise<void> {
    return this.#inner.close();
  }

  setProtocolVersion(version: string): void {
    this.#inner.setProtocolVersion?.(version);
  }

  #release(): void {
    while (this.#unanswered === undefined) {
      const delivery = this.#held.shift();
      if (!delivery) return;
      if (this.#phase === "ready" || this.#admits(delivery[0])) this.onmessage?.(...delivery);
    }
  }

  #admits(message: JSONRPCMessage): boolean {
    if (isJSONRPCNotification(message)) {
      if (message.method === "notifications/initialized" && this.#phase === "accepted") this.#phase = "ready";
      // Nothing runs yet that may be cancelled, and an `initialize` must get its answer.
      return message.method !== "notifications/cancelled";
    }
    if (!isJSONRPCRequest(message)) return true;
    if (message.method === "initialize") this.#unanswered = message.id;
    if (!message.method.startsWith("tools/")) return true;
    this.#inner
      .send({ jsonrpc: "2.0", id: message.id, error: { code: INVALID_REQUEST, message: NOT_READY } })
      .catch((error: Error) => this.onerror?.(error));
    return false;
  }
}

// Over HTTP the SDK answers a batch once each of its ids has a response. A request that is cancelled never gets one,
// so the batch would hang. With an id that is used twice, the first response would end the other call and stand for it.
import { INVALID_REQUEST, type Transport as McpTransport } from "@modelcontextprotocol/server";

type Delivery = Parameters<NonNullable<McpTransport["onmessage"]>>;

const REPEATED_ID = "Two requests of this batch have the same id, so none was run.";

/** For the connected transport of one HTTP request, which delivers all of its messages in one turn. */
export function guardBatch(transport: McpTransport, onerror: (error: Error) => void): void {
  const deliver = transport.onmessage;
  const held: Delivery[] = [];

  function release(): void {
    const batch = held.splice(0);
    const ids = batch.flatMap(([message]) => ("method" in message && "id" in message ? [message.id] : []));
    const distinct = new Set(ids);
    if (distinct.size === ids.length) {
      for (const delivery of batch) deliver?.(...delivery);
      return;
    }
    const error = { code: INVALID_REQUEST, message: REPEATED_ID };
    for (const id of distinct) transport.send({ jsonrpc: "2.0", id, error }).catch(onerror);
  }

  transport.onmessage = (...delivery) => {
    const [message] = delivery;
    // The protocol lets a server ignore it. A client cancels over HTTP by hanging up.
    if ("method" in message && message.method === "notifications/cancelled") return;
    if (held.push(delivery) === 1) queueMicrotask(release);
  };
}

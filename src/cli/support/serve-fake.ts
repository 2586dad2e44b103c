import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { FakeVercel } from "../../testing/index.ts";
import { portOf } from "./port.ts";

/** Serves a fake on loopback. Port 0 takes any free one. */
export async function serveFake(fake: Pick<FakeVercel, "fetch">, port = 0) {
  const listener = getRequestListener(
    (request, { outgoing }) =>
      // The fake drops a connection by rejecting.
      fake.fetch(request).catch(() => {
        outgoing.destroy();
        return new Response();
      }),
    { overrideGlobalObjects: false },
  );
  const server = createServer(listener).listen(port, "127.0.0.1");
  await once(server, "listening");
  return {
    baseUrl: `http://127.0.0.1:${portOf(server)}`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

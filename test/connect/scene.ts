import { http } from "msw";
import { expect } from "vitest";
import { createConnect } from "../../src/connect/index.ts";
import { openStore } from "../../src/gateway/index.ts";
import { VercelGuardError } from "../../src/index.ts";
import { mountFake } from "../support/contract.ts";
import { network } from "../support/network.ts";

export const RESOURCE = "https://mcp.notion.example/mcp";
export const PERSON = { actor: "dana", sessionId: "session-of-dana" };
export const user = (userId) => ({ subject: { kind: "user", userId } });
export const TERMS = {
  tenant: "acme",
  connectionId: "notes",
  connector: "notion/acme",
  service: "notion",
  resource: RESOURCE,
  scopes: ["read", "write"],
  subject: { kind: "app" },
};

/** A fake Vercel with one connector, and a provider that accepts its live tokens. `provider.answer` overrides it. */
export async function createScene(options = {}) {
  const fake = mountFake();
  const connector = fake.connect.addConnector({ uid: "notion/acme" });
  const provider = { requests: [], answer: undefined };
  network.use(
    http.all("https://mcp.notion.example/*", async ({ request }) => {
      const { url, method, headers } = request;
      const token = headers.get("x-api-key") ?? headers.get("authorization")?.replace("Bearer ", "");
      const seen = { url, method, headers, token, body: Buffer.from(await request.arrayBuffer()) };
      provider.requests.push(seen);
      return (
        (await provider.answer?.(seen)) ??
        new Response("answer", { status: fake.connect.accepts(token) ? 200 : 401 })
      );
    }),
  );
  const store = options.store ?? (await openStore(":memory:"));
  const another = (more = {}) =>
    createConnect({ instanceId: "host-1", authority: fake.token, store, ...options, ...more });
  const connect = another();
  const attach = (terms = {}, through = connect) => through.attach({ ...TERMS, ...terms });

  /** Takes a person through consent, up to their return. */
  async function consent(grant) {
    const { url, state } = await grant.startAuthorization(PERSON);
    fake.connect.consent(url);
    return { tenant: grant.tenant, ...PERSON, state };
  }

  return {
    fake,
    connector,
    provider,
    store,
    connect,
    another,
    attach,
    consent,
    authorized: async (terms = user("dana"), through = connect) =>
      through.completeAuthorization(await consent(await attach(terms, through))),
    tokenRequests: () => fake.requests.filter(({ operation }) => operation === "getConnectToken"),
    audit: async (tenant = "acme") => (await store.audit(tenant, { limit: 1000 })).reverse(),
  };
}

/** The error that `promise` rejects with, which must have this code. */
export async function failureOf(promise, code) {
  const error = await promise.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(VercelGuardError);
  expect(error.code).toBe(`vercel_connect_${code}`);
  return error;
}

function latch() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** A `fetch` that can hold back the next answer from a URL, to put events in a chosen order. */
export function gatedFetch() {
  let gate: { part: string; arrive: () => void; released: Promise<void> } | undefined;
  return {
    holdNext(part) {
      const [arrival, release] = [latch(), latch()];
      gate = { part, arrive: arrival.open, released: release.opened };
      return { reached: arrival.opened, release: release.open };
    },
    async fetch(url, init) {
      const held = gate && url.includes(gate.part) ? gate : undefined;
      if (held) gate = undefined;
      const response = await fetch(url, init);
      held?.arrive();
      await held?.released;
      return response;
    },
  };
}

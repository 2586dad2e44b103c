import * as z from "zod/mini";
import { notify, transportOptions } from "../client/options.ts";
import { OpenConnect } from "../connect/create-connect.ts";
import { functionOption, label } from "../core/check.ts";
import { DEFAULT_TIMEOUT_MS, withDeadline } from "../core/deadline.ts";
import { VercelGuardError } from "../core/error.ts";
import { describeFailure } from "../store/database.ts";
import { createLedger } from "../store/ledger.ts";
import { openLocation } from "../store/open.ts";
import { isStore, STORE_METHODS, type Store } from "../store/store.ts";
import { createThrottle } from "../transport/throttle.ts";
import { createTransport, type Transport } from "../transport/transport.ts";
import { createAdmin, type TenantAdmin } from "./admin.ts";
import { withPeople } from "./audit.ts";
import { withinSize } from "./audit-size.ts";
import { Queues } from "./calls/turns.ts";
import type { Rules } from "./context.ts";
import { boundLedger, checkInput, type GatewayContext } from "./context.ts";
import { NO_TENANT, StoreHealth } from "./health.ts";
import { createKeyring, MIN_SECRET_LENGTH } from "./keyring.ts";
import { createExpirySweep } from "./plans/expiry.ts";
import { resumePlans } from "./runs/resume.ts";
import { Runs } from "./runs/runs.ts";
import type { GatewayOptions, Health, PrunedRecords, ResealResult } from "./types.ts";
import { prune, reseal } from "./upkeep.ts";

export interface Gateway {
  /** The host's view of one tenant. Nothing of another tenant exists in it. */
  tenant: (tenant: string) => TenantAdmin;
  /**
   * Removes ended plans and audit entries past this age, in every tenant. Keys and all that is unsettled stay. It
   * works in small batches beside live calls, and can be run again. A SQLite file does not shrink, but its free
   * space is used again.
   */
  prune: (options: { olderThanMs: number }) => Promise<PrunedRecords>;
  /** Seals every tenant's tokens, stored results and planned calls with the newest secret. It accepts no tool, and asks Vercel nothing. */
  reseal: () => Promise<ResealResult>;
  /**
   * Takes up the runs that a process has left, follows builds whose end is not recorded, and erases the calls of
   * expired plans, in every tenant. It returns once those runs and builds have ended. Call it at your start and from
   * time to time, in any number of processes. The service does so by itself.
   */
  resumePlans: () => Promise<{ plans: number }>;
  /**
   * Whether the store answers, in a format that this release knows, and takes writes. Unless a write has just
   * succeeded, it writes a record and removes it, at most once a second. After an audit entry was lost, it does
   * the same with an entry, `store.probed`, that belongs to no tenant. It never throws.
   */
  health: () => Promise<Health>;
  /** Leaves its runs for another process to resume, and closes the store. */
  close: () => Promise<void>;
}

export const storeUnavailable = (reason: string) => new VercelGuardError("vercel_store_unavailable", reason);

/**
 * Opens a SQLite file (needs `libsql`), a `postgres://` URL (needs `pg`), or `":memory:"`, which needs no driver and
 * forgets everything when the process ends. Beyond loopback and sockets, PostgreSQL's certificate is verified unless
 * the URL's `sslmode` says otherwise.
 *
 * - `disable` uses no TLS, and `no-verify` requires it but accepts any certificate.
 * - `verify-full` checks the certificate and the host name. So do `prefer`, `require` and `verify-ca`, which `pg` 8
 *   reads more strictly than `psql` does, with a warning, and so do `allow` and a misspelt mode, without one.
 * - With `uselibpqcompat=true`, those three check as little as they do in `psql`, though `prefer` still requires TLS.
 */
export async function openStore(location: string): Promise<Store> {
  try {
    return await openLocation(location);
  } catch (error) {
    throw storeUnavailable(describeFailure(error));
  }
}

const secretAdvice = `must be at least ${MIN_SECRET_LENGTH} characters. Make one with: openssl rand -base64 32`;
// A line break that a file or `echo` added must not make another key.
const secret = z.string(secretAdvice).check(z.trim(), z.minLength(MIN_SECRET_LENGTH, secretAdvice));

const gatewayOptions = z.strictObject({
  store: z.custom<Store>(
    isStore,
    `must be a store, as \`await openStore(…)\` gives, with ${STORE_METHODS.join(", ")}`,
  ),
  secret: z.pipe(
    z.transform((given) => [given].flat()),
    z.tuple([secret], secret, secretAdvice),
  ),
  resolveToken: z.optional(functionOption<GatewayOptions["resolveToken"]>()),
  onEvent: z.optional(functionOption<GatewayOptions["onEvent"]>()),
  connect: z.optional(z.unknown()),
  ...transportOptions,
});

function checkConnect({ connect, store }: z.output<typeof gatewayOptions>) {
  if (connect === undefined) return undefined;
  const context = OpenConnect.contextOf(connect);
  if (context?.store === store) return context;
  const message =
    "Invalid gateway options: connect: must come from createConnect, with the same store as the gateway.";
  throw new VercelGuardError("vercel_config_invalid", message);
}

/** Its context holds keys, so it is a private field: it can be neither printed nor reached from an instance. */
class OpenGateway implements Gateway {
  readonly #context: GatewayContext;

  constructor(context: GatewayContext) {
    this.#context = context;
  }

  /** For the service, which keeps its records in the gateway's store. */
  static contextOf(gateway: unknown): GatewayContext | undefined {
    return gateway instanceof OpenGateway ? gateway.#context : undefined;
  }

  readonly tenant = (tenant: string) =>
    createAdmin({ ...this.#context, tenant: checkInput(label, tenant, "tenant") });
  readonly prune = (options: unknown) => prune(this.#context, options);
  readonly reseal = () => reseal(this.#context);
  readonly resumePlans = () => resumePlans(this.#context);
  readonly health = () => this.#context.storeHealth.check(this.#context.ledger);
  readonly close = () => closeContext(this.#context);
}

/**
 * Connections, policy, plans, idempotency and audit, on top of the client's one call path.
 *
 * A call's deadline and signal cover its waits for the store, and other methods give each store operation
 * `timeoutMs`. A call that is over waits a quarter of a second more for its record, which then goes on being
 * written, again and again while the store is down. `close` waits for such records for 30 seconds, or for a longer `timeoutMs`.
 *
 * Changes to one project's variables take turns, since Vercel accepts one at a time. One that meets a change from
 * another process reads again and is sent again, for up to four fifths of `timeoutMs`, and then gives
 * `vercel_conflict`.
 *
 * An exact call's arguments are stored encrypted, and erased when its plan ends or is found expired. Its secrets are
 * taken out of the plan's intent and descriptions. In a task with limits, that happens once a call has shown the
 * secret.
 */
export function createGateway(options: GatewayOptions): Gateway {
  return new OpenGateway(createContext(options));
}

/** A surface may give limits of its own, and the transport whose throttle its own requests share with the gateway's. */
export function createContext(
  options: GatewayOptions,
  { transport: given, ceiling }: { transport?: Transport; ceiling?: Rules } = {},
): GatewayContext {
  const parsed = checkInput(gatewayOptions, options, "gateway options");
  const listeners = new Set(parsed.onEvent ? [parsed.onEvent] : []);
  const sweepExpired = createExpirySweep();
  const storeHealth = new StoreHealth();
  const unboundedLedger = createLedger(parsed.store, storeUnavailable, {
    complete: (event, cached) => withinSize(withPeople(event, cached)),
    onFailure(failure) {
      storeHealth.noteFailure(failure);
      for (const listener of storeHealth.listeners) notify(listener, failure);
    },
    onStored(event) {
      storeHealth.noteEntry();
      if (event.tenant === NO_TENANT) return;
      // Each gets a copy, just as the store would give it back.
      for (const listener of listeners) notify(listener, JSON.parse(JSON.stringify(event)));
      if (event.event === "plan.proposed") sweepExpired({ ...context, tenant: event.tenant });
    },
  });
  const keyring = createKeyring(parsed.secret);
  const transport = given ?? createTransport(parsed);

  // Vercel limits each team, and one tenant's queue must not hold up another's.
  const throttled = new Map<string, Transport>();
  function transportFor(teamId: string): Transport {
    if (!parsed.throttle) return transport;
    const own = throttled.get(teamId) ?? { ...transport, throttle: createThrottle(parsed.throttle) };
    throttled.set(teamId, own);
    return own;
  }

  const { timeoutMs } = transport;
  const ledger = boundLedger(unboundedLedger, timeoutMs);
  const recordings = new Set<Promise<unknown>>();
  const { resolveToken } = parsed;
  const connect = checkConnect(parsed);
  const context: GatewayContext = {
    ledger,
    unboundedLedger,
    recordings,
    runs: new Runs(),
    storeHealth,
    closed: new AbortController(),
    queues: new Queues(),
    timeoutMs,
    ceiling,
    keyring,
    transportFor,
    resolveToken,
    connect,
    listeners,
  };
  return context;
}

/** Waits for the records that are under way, and closes the store. */
export async function closeContext({
  ledger,
  recordings,
  runs,
  closed,
  timeoutMs,
}: GatewayContext): Promise<void> {
  // A record that is lost here would leave its key unknown, so a short `timeoutMs` does not end this wait.
  await withDeadline(Math.max(timeoutMs, DEFAULT_TIMEOUT_MS), undefined, () =>
    runs.close().then(() => Promise.all(recordings)),
  )
    .catch(() => {
      throw storeUnavailable("The store was closed before it had recorded how every call ended.");
    })
    .finally(() => {
      closed.abort();
      return ledger.close();
    });
}

/** Only `createService` can be given something else, so the error speaks of its options. */
export function contextOf(gateway: Gateway): GatewayContext {
  const context = OpenGateway.contextOf(gateway);
  if (context) return context;
  const message = "Invalid service options: gateway must be what createGateway gave.";
  throw new VercelGuardError("vercel_config_invalid", message);
}

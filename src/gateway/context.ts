import * as z from "zod/mini";
import { catalog } from "../client/catalog.ts";
import { parseCallOptions } from "../client/options.ts";
import type { Context as ConnectContext } from "../connect/states.ts";
import { check, checkJson, label } from "../core/check.ts";
import { storeTimeLimit } from "../core/deadline.ts";
import type { Ledger, Reader } from "../store/ledger.ts";
import { limitLedger } from "../store/ledger-wrappers.ts";
import type { AuditEvent } from "../store/store.ts";
import type { Transport } from "../transport/transport.ts";
import type { AppPolicy } from "./apps/types.ts";
import type { Queues } from "./calls/turns.ts";
import type { StoreHealth } from "./health.ts";
import type { Keyring } from "./keyring.ts";
import type { Runs } from "./runs/runs.ts";
import type { GatewayOptions, Policy } from "./types.ts";

/** A policy with its defaults filled in. */
export type Rules = Policy &
  AppPolicy &
  Required<Pick<Policy, "read" | "write" | "destructive" | "production">>;

/** What all work for one tenant shares. */
export interface TenantContext {
  readonly tenant: string;
  /** Each of its operations ends after `timeoutMs`, whatever the store does. */
  readonly ledger: Ledger;
  /** For a record that must still be written when its caller has stopped waiting. */
  readonly unboundedLedger: Ledger;
  /** Such records, while they are under way. Closing the gateway waits for them. */
  readonly recordings: Set<Promise<unknown>>;
  /** Aborted when the store is closed, which ends the attempts to write those records. */
  readonly closed: AbortController;
  /** Where changes wait that upstream takes one at a time. */
  readonly queues: Queues;
  readonly runs: Runs;
  readonly storeHealth: StoreHealth;
  readonly timeoutMs: number;
  /** A surface's own limits, which hold beside every stored policy. */
  readonly ceiling: Rules | undefined;
  readonly keyring: Keyring;
  readonly resolveToken: GatewayOptions["resolveToken"];
  /** Where apps get their tokens. */
  readonly connect: ConnectContext | undefined;
  /** Each hears of every stored audit entry: the host's `onEvent`, and a service on top of the gateway. */
  readonly listeners: Set<(event: AuditEvent) => void>;
  transportFor(teamId: string): Transport;
}

/** The ledger with a time limit on each operation, and with the caller's signal if there is one. */
export const boundLedger = (ledger: Ledger, timeoutMs: number, signal?: AbortSignal): Ledger =>
  limitLedger(ledger, storeTimeLimit(timeoutMs, signal));

/** The context for a method that takes call options, so that their signal ends a wait for the store too. */
export const withSignal = <Context extends TenantContext>(context: Context, options: unknown): Context => ({
  ...context,
  ledger: boundLedger(context.unboundedLedger, context.timeoutMs, parseCallOptions(options).signal),
});

/** What work across tenants has. */
export type GatewayContext = Omit<TenantContext, "tenant">;

/** One actor on one connection. */
export interface Principal {
  readonly tenant: string;
  readonly connectionId: string;
  readonly actor: string;
  /** The person for whom the actor acts. Plans, keys and an app's personal grant are that person's alone. */
  readonly userId?: string | undefined;
}

export interface SessionContext extends TenantContext, Principal {
  /** What people call the actor. It decides nothing. */
  readonly actorLabel?: string | undefined;
  /** The agent key that the session was opened with, if any. */
  readonly keyId?: string | undefined;
  /** Throws once the key that the session was opened with has stopped working. It runs whenever the policy is loaded. */
  readonly assertSignedIn?: ((reader: Reader) => Promise<void>) | undefined;
  /** The host's own page on which a person authorizes an app. */
  readonly authorizeAt?: string | undefined;
  /** Is given a change that runs on after its caller has gone. The promise never rejects. */
  readonly onCallerGone?: ((ended: Promise<unknown>) => void) | undefined;
}

/** These fields alone, as they go into an audit event. */
export const principalOf = ({ tenant, connectionId, actor, userId }: Principal): Principal => ({
  tenant,
  connectionId,
  actor,
  ...(userId !== undefined && { userId }),
});

export const toolName = z.enum(catalog.map(({ name }) => name));

/** Checks what the host gave to one of the gateway's methods. */
export const checkInput = <Schema extends z.ZodMiniType>(schema: Schema, value: unknown, what: string) =>
  check(schema, value, "vercel_config_invalid", `Invalid ${what}`);

const changeOptions = z.strictObject({ by: z.optional(label) });

/** Who made a change, as it goes into the audit's `detail`. */
export const checkAuthor = (options: unknown = {}) => checkInput(changeOptions, options, "options");

/** Checks what came out of the store. */
export const checkStored = <Schema extends z.ZodMiniType>(schema: Schema, value: unknown, what: string) =>
  checkJson(schema, value, "vercel_store_unavailable", `The stored ${what} is damaged`);

/** The same for a record that every step of a call asks for. It checks each value once, so do not change a result. */
export function storedParser<Schema extends z.ZodMiniType>(schema: Schema, what: string) {
  const checked = new WeakMap<object, z.output<Schema>>();
  return (value: unknown): z.output<Schema> => {
    if (typeof value !== "object" || value === null) return checkStored(schema, value, what);
    const record = checked.get(value) ?? checkStored(schema, value, what);
    checked.set(value, record);
    return record;
  };
}

export const newId = (prefix: string): string => `${prefix}_${crypto.randomUUID().replaceAll("-", "")}`;

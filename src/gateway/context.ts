import * as z from "zod/mini";
import { catalog } from "../client/catalog.ts";
import type { Transport } from "../client/setup.ts";
import type { Ledger } from "../store/ledger.ts";
import { check, checkJson } from "../transport/check.ts";
import type { Keyring } from "./keyring.ts";
import type { GatewayOptions } from "./types.ts";

/** What all work for one tenant shares. */
export interface TenantContext {
  readonly tenant: string;
  readonly ledger: Ledger;
  readonly keyring: Keyring;
  readonly resolveToken: GatewayOptions["resolveToken"];
  transportFor(teamId: string): Transport;
}

/** One actor on one connection. */
export interface Principal {
  readonly tenant: string;
  readonly connectionId: string;
  readonly actor: string;
}

export interface SessionContext extends TenantContext, Principal {}

/** These three fields alone, as they go into an audit event. */
export const principalOf = ({ tenant, connectionId, actor }: Principal): Principal => ({
  tenant,
  connectionId,
  actor,
});

export const toolName = z.enum(catalog.map(({ name }) => name));

/** Checks what the host gave to one of the gateway's methods. */
export const checkInput = <Schema extends z.ZodMiniType>(schema: Schema, value: unknown, what: string) =>
  check(schema, value, "vercel_config_invalid", `Invalid ${what}`);

/** Checks what came out of the store. */
export const checkStored = <Schema extends z.ZodMiniType>(schema: Schema, value: unknown, what: string) =>
  checkJson(schema, value, "vercel_store_unavailable", `The stored ${what} is damaged`);

export const newId = (prefix: string): string => `${prefix}_${crypto.randomUUID().replaceAll("-", "")}`;

import { contextOf, type Gateway } from "../../gateway/create-gateway.ts";
import { DEFAULT_TENANT } from "../../mcp/gateway.ts";
import { textAt } from "../../store/store.ts";

export const DEFAULT_PORT = 8787;

const ADDRESS = { tenant: DEFAULT_TENANT, kind: "service", id: "address" };

/** `serve` stores its address, so that `invite` needs nothing but the store. */
export const rememberAddress = (gateway: Gateway, url: string): Promise<void> =>
  contextOf(gateway).ledger.transact((transaction) => transaction.put(ADDRESS, { url }));

/** The address that the service last started with, else the default one. */
export const recallAddress = async (gateway: Gateway): Promise<string> =>
  textAt(await contextOf(gateway).ledger.get(ADDRESS), "url") ?? `http://127.0.0.1:${DEFAULT_PORT}`;

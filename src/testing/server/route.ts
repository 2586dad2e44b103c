import { routeTable } from "../../../generated/route-table.ts";
import type { State } from "../state.ts";
import { authenticate } from "../teams/store.ts";
import type { Call } from "./call.ts";
import type { FakeOperation, FakeRequest } from "./types.ts";

export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Route {
  operation: FakeOperation;
  method: string;
  /** With `{name}` for a parameter. */
  path: string;
  /** Authenticates and carries out the request. Throws a `Refusal` to answer with an error. */
  handle(request: FakeRequest, state: State): Reply | Promise<Reply>;
}

export function ok(body: unknown): Reply {
  return { status: 200, body };
}

export function matchRoute(routes: readonly Route[], method: string, path: string) {
  const segments = path.split("/");
  for (const route of routes) {
    const params = route.method === method && matchPath(route.path.split("/"), segments);
    if (params) return { route, params };
  }
  return undefined;
}

function matchPath(template: string[], segments: string[]): Record<string, string> | undefined {
  if (template.length !== segments.length) return undefined;
  const params: Record<string, string> = {};
  for (const [index, part] of template.entries()) {
    const segment = segments[index];
    if (part.startsWith("{") && segment) {
      try {
        params[part.slice(1, -1)] = decodeURIComponent(segment);
      } catch {
        return undefined;
      }
    } else if (part !== segment) return undefined;
  }
  return params;
}

export type ContractOperation = keyof typeof routeTable;

/** Carries out a request to a route of Vercel's contract. It gets the path's parameters in their order. */
export type Handler = (call: Call, ...params: string[]) => Reply | Promise<Reply>;

/** A handler for every route of the contract. */
export type Handlers = Record<ContractOperation, Handler>;

export function contractRoute(operation: ContractOperation, handle: Handler): Route {
  const { method, path } = routeTable[operation];
  return {
    operation,
    method,
    path,
    handle(request, state) {
      const caller = authenticate(state, request);
      state.countRequest(operation, caller.team.id);
      const { query, body, params, headers } = request;
      return handle({ ...caller, state, query, body, headers }, ...Object.values(params));
    },
  };
}

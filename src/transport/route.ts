import type { Client } from "openapi-fetch";
import type * as z from "zod/mini";
import type { operations, paths } from "../../generated/routes.ts";
import { bodyValidators } from "../../generated/validators.js";
import { checkJson, errorFor, MAX_ISSUES, once } from "../core/check.ts";
import { assertFitsRequest } from "./send.ts";

type RouteId = keyof operations;

/** One route of the contract, with all that we send to it and read from it. The drift footprint is made of these. */
export interface RouteFacts {
  /** The contract's `operationId`. */
  readonly id: RouteId;
  /**
   * Every `path`, `query` and `body` value that we can send; the transport adds `teamId`.
   * It types the request, checks one that has a body, and picks the fields of the body's validator.
   */
  readonly sends: z.ZodMiniType;
  /** The fields that we read from a success. All others are dropped unseen. */
  readonly answer: z.ZodMiniType;
}

interface RequestValues {
  path?: Record<string, string>;
  query?: object;
  header?: Record<string, string>;
  body?: object;
}

/** What the transport adds to each request. A route passes it on to openapi-fetch. */
interface RequestOptions {
  baseUrl: string;
  parseAs: "stream";
  querySerializer(query: object): string;
}

type Fetcher<Values> = (
  api: Client<paths>,
  values: Values,
  options: RequestOptions,
) => Promise<{ response: Response }>;

/** A route with the values to send to it. */
export interface RouteRequest<Answer> {
  readonly id: RouteId;
  readonly values: RequestValues;
  sends(): z.ZodMiniType;
  readonly answer: z.ZodMiniType<Answer>;
  fetch(api: Client<paths>, options: RequestOptions): Promise<{ response: Response }>;
}

type FieldOf<Shapes, Key> = Shapes extends unknown ? (Key extends keyof Shapes ? Shapes[Key] : never) : never;

/** `Given`, with `never` for each key that `Allowed` lacks. TypeScript's own check misses a key that is spread in. */
type Only<Given, Allowed> = Given extends readonly (infer Item)[]
  ? Only<Item, Extract<Allowed, readonly unknown[]>[number]>[]
  : Given extends object
    ? {
        [Key in keyof Given]: [FieldOf<Allowed, Key>] extends [never]
          ? never
          : Only<Given[Key], FieldOf<Allowed, Key>>;
      }
    : Given;

interface Route<Sends, Answer> extends RouteFacts {
  /** A key that is not in `sends` does not compile, so nothing goes on the wire that the drift check misses. */
  with<Given extends Sends>(values: Given & Only<Given, Sends>): RouteRequest<Answer>;
}

/** The schemas are functions, so that a program builds only those that it uses. */
/* @__NO_SIDE_EFFECTS__ */
export function defineRoute<Sends extends RequestValues, Answer>(declaration: {
  id: RouteId;
  sends: () => z.ZodMiniType<Sends>;
  answer: () => z.ZodMiniType<Answer>;
  request: Fetcher<Sends>;
}): Route<Sends, Answer> {
  const { id, request } = declaration;
  const sends = once(declaration.sends);
  const answer = once(declaration.answer);
  return {
    id,
    get answer() {
      return answer();
    },
    get sends() {
      return sends();
    },
    with: (values) => ({
      id,
      values,
      sends,
      answer: answer(),
      fetch: (api, options) => request(api, values, options),
    }),
  };
}

const REFUSED = "Vercel's contract refuses this request";

/**
 * Throws if the contract would refuse the request's body, or if the body is too large. The route's `sends` proves
 * the keys, the types and most lengths. The generated validator holds the contract's enums and other limits.
 */
export function checkBody({ id, values, sends }: RouteRequest<unknown>): void {
  if (values.body === undefined) return;
  const validate = bodyValidators[id];
  // As it goes on the wire, where a field that is undefined is left out.
  const body: unknown = JSON.parse(JSON.stringify(values.body));
  if (!validate?.(body)) {
    const issues = (validate?.errors ?? [])
      .slice(0, MAX_ISSUES)
      .map(({ instancePath, message = "is invalid" }) => ({
        path: `body${instancePath.replaceAll("/", ".")}`,
        message,
      }));
    throw errorFor(issues, "vercel_arguments_invalid", REFUSED);
  }
  checkJson(sends(), { ...values, body }, "vercel_arguments_invalid", REFUSED);
  assertFitsRequest(body);
}

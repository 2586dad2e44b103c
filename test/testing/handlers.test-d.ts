import { expectTypeOf, test } from "vitest";
import type { Handlers } from "../../src/testing/server/route.ts";
import type { RouteFacts } from "../../src/transport/route.ts";

declare const allButOne: Omit<Handlers, "removeProjectDomain">;

test("the fake needs a handler for every route that an operation can declare", () => {
  expectTypeOf<keyof Handlers>().toEqualTypeOf<RouteFacts["id"]>();
  // @ts-expect-error a route has no handler
  allButOne satisfies Handlers;
});

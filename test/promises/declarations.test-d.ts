import { test } from "vitest";
import * as z from "zod/mini";
import { createDeploymentRoute, listDeploymentsRoute } from "../../src/operations/deployments/routes.ts";
import { defineRead } from "../../src/operations/operation.ts";

test("a key that is not in a route's sends does not compile, even if it is spread in", () => {
  const [declared, more] = [{ limit: 1 }, { limit: 1, app: "web" }];
  listDeploymentsRoute.with({ query: { ...declared } });
  // @ts-expect-error
  listDeploymentsRoute.with({ query: { ...more } });

  const query = { forceNew: "1", skipAutoDetectionConfirmation: "1" } as const;
  const file = { file: "a", data: "" };
  createDeploymentRoute.with({ query, body: { name: "a", project: "a", files: [file] } });
  const files = [{ ...file, owner: 1 }];
  // @ts-expect-error
  createDeploymentRoute.with({ query, body: { name: "a", project: "a", files } });
});

test("nor does an argument without a role", () => {
  defineRead({
    name: "vercel_example",
    title: "",
    description: "",
    scopes: [],
    touches: "domain",
    input: () => z.strictObject({ domain: z.string(), redirect: z.optional(z.string()) }),
    // @ts-expect-error
    roles: { domain: "domain" },
    output: () => z.null(),
    routes: [],
    result: () => null,
  });
});

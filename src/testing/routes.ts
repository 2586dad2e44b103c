import { connectRoutes } from "./connectors/routes.ts";
import { deploymentHandlers } from "./deployments/routes.ts";
import { domainHandlers } from "./domains/routes.ts";
import { projectHandlers } from "./projects/routes.ts";
import { contractRoute, type Handlers, type Route } from "./server/route.ts";
import { teamHandlers } from "./teams/routes.ts";
import { variableHandlers } from "./variables/routes.ts";

/** A route that an operation declares, and so the contract has, does not compile until it has a handler here. */
const handlers: Handlers = {
  ...teamHandlers,
  ...projectHandlers,
  ...deploymentHandlers,
  ...variableHandlers,
  ...domainHandlers,
};

// Both records are literals, so they have no keys but those of their types.
const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];

export const routes: readonly Route[] = [
  ...keysOf(handlers).map((operation) => contractRoute(operation, handlers[operation])),
  ...keysOf(connectRoutes).map((operation) => ({ operation, ...connectRoutes[operation] })),
];

import { connectRoutes } from "./connectors/routes.ts";
import { deploymentRoutes } from "./deployments/routes.ts";
import { domainRoutes } from "./domains.ts";
import { projectRoutes } from "./projects/routes.ts";
import type { Route } from "./server/route.ts";
import { teamRoutes } from "./teams/routes.ts";
import { variableRoutes } from "./variables/routes.ts";

export const routes: readonly Route[] = [
  ...teamRoutes,
  ...projectRoutes,
  ...deploymentRoutes,
  ...variableRoutes,
  ...domainRoutes,
  ...connectRoutes,
];

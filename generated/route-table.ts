// Made by `npm run generate`. Do not edit. Derived from Vercel's OpenAPI contract: see NOTICE.
const route = (method: string, path: string, takesTeamId = true) => ({ method, path, takesTeamId });

export const routeTable = {
  getProjects: route("GET", "/v10/projects"),
  getProject: route("GET", "/v9/projects/{idOrName}"),
  updateProject: route("PATCH", "/v9/projects/{idOrName}"),
  deleteProject: route("DELETE", "/v9/projects/{idOrName}"),
  createProject: route("POST", "/v11/projects"),
  getDeployments: route("GET", "/v7/deployments"),
  getDeployment: route("GET", "/v13/deployments/{idOrUrl}"),
  getDeploymentEvents: route("GET", "/v3/deployments/{idOrUrl}/events"),
  createDeployment: route("POST", "/v13/deployments"),
  uploadFile: route("POST", "/v2/files"),
  cancelDeployment: route("PATCH", "/v12/deployments/{id}/cancel"),
  deleteDeployment: route("DELETE", "/v13/deployments/{id}"),
  filterProjectEnvs: route("GET", "/v10/projects/{idOrName}/env"),
  createProjectEnv: route("POST", "/v10/projects/{idOrName}/env"),
  editProjectEnv: route("PATCH", "/v9/projects/{idOrName}/env/{id}"),
  removeProjectEnv: route("DELETE", "/v9/projects/{idOrName}/env/{id}"),
  getProjectDomains: route("GET", "/v9/projects/{idOrName}/domains"),
  getProjectDomain: route("GET", "/v9/projects/{idOrName}/domains/{domain}"),
  removeProjectDomain: route("DELETE", "/v9/projects/{idOrName}/domains/{domain}"),
  getDomainConfig: route("GET", "/v6/domains/{domain}/config"),
  addProjectDomain: route("POST", "/v10/projects/{idOrName}/domains"),
  verifyProjectDomain: route("POST", "/v9/projects/{idOrName}/domains/{domain}/verify"),
  getTeam: route("GET", "/v2/teams/{teamId}", false),
  getTeams: route("GET", "/v2/teams", false),
} as const;

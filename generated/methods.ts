// Made by `npm run generate`. Do not edit. Derived from src/operations.
import type * as Shapes from "./tools.ts";

type Listed<Given, Known> = string extends Given ? Given : Known;

export interface Tools {
  vercel_list_projects: { method: "listProjects"; risk: "read" };
  vercel_get_project: { method: "getProject"; risk: "read" };
  vercel_create_project: { method: "createProject"; risk: "write" };
  vercel_update_project: { method: "updateProject"; risk: "write" };
  vercel_delete_project: { method: "deleteProject"; risk: "destructive" };
  vercel_list_deployments: { method: "listDeployments"; risk: "read" };
  vercel_get_deployment: { method: "getDeployment"; risk: "read" };
  vercel_create_deployment: { method: "createDeployment"; risk: "write" };
  vercel_cancel_deployment: { method: "cancelDeployment"; risk: "destructive" };
  vercel_delete_deployment: { method: "deleteDeployment"; risk: "destructive" };
  vercel_list_environment_variables: { method: "listEnvironmentVariables"; risk: "read" };
  vercel_upsert_environment_variable: { method: "upsertEnvironmentVariable"; risk: "write" };
  vercel_delete_environment_variable: { method: "deleteEnvironmentVariable"; risk: "destructive" };
  vercel_list_domains: { method: "listDomains"; risk: "read" };
  vercel_add_domain: { method: "addDomain"; risk: "write" };
  vercel_verify_domain: { method: "verifyDomain"; risk: "write" };
  vercel_remove_domain: { method: "removeDomain"; risk: "destructive" };
}

export interface HookArguments {
  vercel_list_projects: Omit<Shapes.ListProjectsArguments, "limit"> & { limit: NonNullable<Shapes.ListProjectsArguments["limit"]> };
  vercel_get_project: Shapes.GetProjectArguments;
  vercel_create_project: Shapes.CreateProjectArguments;
  vercel_update_project: Shapes.UpdateProjectArguments;
  vercel_delete_project: Shapes.DeleteProjectArguments;
  vercel_list_deployments: Omit<Shapes.ListDeploymentsArguments, "limit"> & { limit: NonNullable<Shapes.ListDeploymentsArguments["limit"]> };
  vercel_get_deployment: Shapes.GetDeploymentArguments;
  vercel_create_deployment: Omit<Shapes.CreateDeploymentArguments, "target" | "files"> & { target: NonNullable<Shapes.CreateDeploymentArguments["target"]>; files?: ReadonlyArray<{ file: string; bytes: number; executable?: true }> | undefined };
  vercel_cancel_deployment: Shapes.CancelDeploymentArguments;
  vercel_delete_deployment: Shapes.DeleteDeploymentArguments;
  vercel_list_environment_variables: Shapes.ListEnvironmentVariablesArguments;
  vercel_upsert_environment_variable: Omit<Shapes.UpsertEnvironmentVariableArguments, "secretValue"> & { secretValue: "[redacted]" };
  vercel_delete_environment_variable: Shapes.DeleteEnvironmentVariableArguments;
  vercel_list_domains: Omit<Shapes.ListDomainsArguments, "limit"> & { limit: NonNullable<Shapes.ListDomainsArguments["limit"]> };
  vercel_add_domain: Shapes.AddDomainArguments;
  vercel_verify_domain: Shapes.VerifyDomainArguments;
  vercel_remove_domain: Shapes.RemoveDomainArguments;
}

export interface Methods<Options> {
  /** Lists one page of the team's projects. */
  listProjects: (args?: Shapes.ListProjectsArguments, options?: Options) => Promise<Shapes.ListProjectsResult>;
  /** Reads one project and its build settings. */
  getProject: (args: Shapes.GetProjectArguments, options?: Options) => Promise<Shapes.Project>;
  /** Creates an empty project. To set nodeVersion, update the project afterwards. */
  createProject: (args: Shapes.CreateProjectArguments, options?: Options) => Promise<Shapes.Project>;
  /** Changes the given build settings and keeps the others. Later production builds use them too. */
  updateProject: (args: Shapes.UpdateProjectArguments, options?: Options) => Promise<Shapes.Project>;
  /** Deletes a project for good, with its deployments, variables and domains. */
  deleteProject: (args: Shapes.DeleteProjectArguments, options?: Options) => Promise<Shapes.DeleteProjectResult>;
  /** Lists one page of deployments, newest first, of one project or of the whole team. */
  listDeployments: (args?: Shapes.ListDeploymentsArguments, options?: Options) => Promise<Shapes.ListDeploymentsResult>;
  /** Reads one deployment. Only the readyState READY means that it serves. */
  getDeployment: (args: Shapes.GetDeploymentArguments, options?: Options) => Promise<Shapes.Deployment>;
  /** Starts a deployment from exactly one of files, gitSource or deploymentId. It is a preview unless target is production; a project's first deployment must be production. QUEUED is not success: poll vercel_get_deployment until READY. */
  createDeployment: (args: Shapes.CreateDeploymentArguments, options?: Options) => Promise<Shapes.Deployment>;
  /** Stops a deployment that is queued or building. Vercel refuses one that has finished. */
  cancelDeployment: (args: Shapes.CancelDeploymentArguments, options?: Options) => Promise<Shapes.Deployment>;
  /** Deletes a deployment for good. Every URL that points at it stops working. */
  deleteDeployment: (args: Shapes.DeleteDeploymentArguments, options?: Options) => Promise<Shapes.DeleteDeploymentResult>;
  /** Lists a project's variables without their values. Vercel may hide production ones and only count them. */
  listEnvironmentVariables: (args: Shapes.ListEnvironmentVariablesArguments, options?: Options) => Promise<Shapes.ListEnvironmentVariablesResult>;
  /** Creates a variable, or replaces the value of the one with the same key, targets and branch. Only later deployments see it. The value is never returned. */
  upsertEnvironmentVariable: <Target extends string, Type extends string>(args: Omit<Shapes.UpsertEnvironmentVariableArguments, "target" | "type" | "gitBranch"> & { target?: ReadonlyArray<Listed<Target, "production" | "preview" | "development">> | undefined; type?: Listed<Type, "encrypted" | "sensitive"> | null | undefined; gitBranch?: string | null | undefined } & ({ customEnvironment: string } | { target: ReadonlyArray<Listed<Target, "production" | "preview" | "development">> }) & { id?: never }, options?: Options) => Promise<Shapes.EnvironmentVariable>;
  /** Deletes a variable, by default from every target that it has, production included. */
  deleteEnvironmentVariable: (args: Omit<Shapes.DeleteEnvironmentVariableArguments, "environmentVariableId"> & { environmentVariableId: string | null } & { id?: never }, options?: Options) => Promise<Shapes.DeleteEnvironmentVariableResult>;
  /** Lists one page of a project's domains, with the DNS records that unverified ones need. */
  listDomains: (args: Shapes.ListDomainsArguments, options?: Options) => Promise<Shapes.ListDomainsResult>;
  /** Adds a domain to a project. If it is not verified, create one of its records, then verify it. */
  addDomain: (args: Shapes.AddDomainArguments, options?: Options) => Promise<Shapes.Domain>;
  /** Asks Vercel to check a domain's verification record. It is refused until that record is in DNS. */
  verifyDomain: (args: Shapes.VerifyDomainArguments, options?: Options) => Promise<Shapes.Domain>;
  /** Takes a domain off a project, so that it stops serving there. The team keeps the domain. */
  removeDomain: (args: Shapes.RemoveDomainArguments, options?: Options) => Promise<Shapes.RemoveDomainResult>;
}

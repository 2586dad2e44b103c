export const ids = {
  teamId: "team_acme",
  projectId: "prj_web",
  deploymentId: "dpl_building",
  variableId: "variable1",
};
const { teamId, projectId, deploymentId, variableId } = ids;

export function seed(fake) {
  fake.addProject({ id: projectId, name: "web", link: { repoId: 7 } });
  fake.addDeployment({ projectId });
  fake.addDeployment({ projectId, id: deploymentId, readyState: "BUILDING" });
  fake.addVariable({ projectId, id: variableId, key: "OLD", target: ["production", "preview"] });
  fake.addDomain({ projectId, name: "example.com", verified: false });
  fake.provideTxtRecord("example.com");
}

const project = { teamId, idOrName: projectId };
const gitSource = { type: "github", repoId: 7, ref: "next" };
const projectSettings = { framework: "vite", buildCommand: null };
// A rebuild states the project's settings. With the official SDK, the user spells them out.
const currentSettings = {
  framework: null,
  buildCommand: null,
  installCommand: null,
  devCommand: null,
  outputDirectory: null,
  rootDirectory: null,
  nodeVersion: "24.x",
};
const deploy = (sdk, body) =>
  sdk.deployments.createDeployment({
    teamId,
    skipAutoDetectionConfirmation: "1",
    forceNew: "1",
    requestBody: {
      name: "web",
      project: projectId,
      ...body,
      ...(body.deploymentId && { projectSettings: currentSettings }),
    },
  });

/** Each intent in our words and in the official SDK's, with what the official SDK must read from the answer. */
export const intents = [
  {
    tool: "vercel_list_projects",
    ours: { search: "we", limit: 5 },
    official: (sdk) => sdk.projects.getProjects({ teamId, search: "we", limit: "5" }),
    answer: { projects: [{ id: projectId }] },
  },
  {
    tool: "vercel_get_project",
    ours: { projectId },
    official: (sdk) => sdk.projects.getProject(project),
    answer: { accountId: teamId, link: { repoId: 7 }, env: [{ key: "OLD" }] },
  },
  {
    tool: "vercel_create_project",
    ours: { name: "docs", settings: projectSettings },
    official: (sdk) =>
      sdk.projects.createProject({ teamId, requestBody: { name: "docs", ...projectSettings } }),
    answer: { name: "docs", framework: "vite" },
  },
  {
    tool: "vercel_update_project",
    ours: { projectId, settings: { nodeVersion: "22.x" } },
    official: (sdk) => sdk.projects.updateProject({ ...project, requestBody: { nodeVersion: "22.x" } }),
    answer: { nodeVersion: "22.x" },
  },
  {
    tool: "vercel_delete_project",
    ours: { projectId },
    official: (sdk) => sdk.projects.deleteProject(project),
    answer: undefined,
  },
  {
    tool: "vercel_list_deployments",
    ours: { projectId, state: "READY", target: "production", limit: 5 },
    official: (sdk) =>
      sdk.deployments.getDeployments({ teamId, projectId, state: "READY", target: "production", limit: 5 }),
    answer: { deployments: [{ projectId, readyState: "READY" }] },
  },
  {
    tool: "vercel_get_deployment",
    ours: { deploymentId },
    official: (sdk) => sdk.deployments.getDeployment({ teamId, idOrUrl: deploymentId }),
    answer: { id: deploymentId, ownerId: teamId },
  },
  {
    tool: "vercel_create_deployment",
    ours: {
      projectId,
      target: "production",
      projectSettings,
      files: [{ file: "a.bin", content: "AP8=", encoding: "base64" }],
    },
    official: (sdk) =>
      deploy(sdk, {
        target: "production",
        projectSettings,
        files: [{ file: "a.bin", data: "AP8=", encoding: "base64" }],
      }),
    answer: { projectId, target: "production" },
  },
  {
    tool: "vercel_create_deployment",
    ours: { projectId, target: "preview", gitSource },
    official: (sdk) => deploy(sdk, { gitSource }),
    answer: { projectId, target: null },
  },
  {
    tool: "vercel_create_deployment",
    ours: { projectId, deploymentId },
    official: (sdk) => deploy(sdk, { deploymentId }),
    answer: { projectId, readyState: "QUEUED" },
  },
  {
    tool: "vercel_cancel_deployment",
    ours: { projectId, deploymentId },
    official: (sdk) => sdk.deployments.cancelDeployment({ teamId, id: deploymentId }),
    answer: { readyState: "CANCELED" },
  },
  {
    tool: "vercel_delete_deployment",
    ours: { projectId, deploymentId },
    official: (sdk) => sdk.deployments.deleteDeployment({ teamId, id: deploymentId }),
    answer: { uid: deploymentId, state: "DELETED" },
  },
  {
    tool: "vercel_list_environment_variables",
    ours: { projectId },
    official: (sdk) => sdk.projects.filterProjectEnvs({ ...project, decrypt: "false" }),
    answer: { envs: [{ id: variableId }], hiddenProductionEnvCount: 0 },
  },
  {
    tool: "vercel_upsert_environment_variable",
    ours: { projectId, key: "NEW", secretValue: "a\nb\n", target: ["preview"], gitBranch: "next" },
    official: (sdk) =>
      sdk.projects.createProjectEnv({
        ...project,
        requestBody: {
          key: "NEW",
          value: "a\nb\n",
          type: "encrypted",
          target: ["preview"],
          gitBranch: "next",
        },
      }),
    answer: { created: { key: "NEW" }, failed: [] },
  },
  {
    tool: "vercel_upsert_environment_variable",
    ours: { projectId, key: "OLD", secretValue: "b", target: ["production", "preview"] },
    official: (sdk) =>
      sdk.projects.createProjectEnv({
        ...project,
        upsert: "true",
        requestBody: { key: "OLD", value: "b", type: "encrypted", target: ["production", "preview"] },
      }),
    answer: { created: { id: variableId }, failed: [] },
  },
  {
    tool: "vercel_delete_environment_variable",
    ours: { projectId, environmentVariableId: variableId, target: ["preview"] },
    official: (sdk) =>
      sdk.projects.editProjectEnv({
        ...project,
        id: variableId,
        requestBody: { target: ["production"], customEnvironmentIds: [] },
      }),
    answer: { target: ["production"] },
  },
  {
    tool: "vercel_delete_environment_variable",
    ours: { projectId, environmentVariableId: variableId },
    official: (sdk) => sdk.projects.removeProjectEnv({ ...project, id: variableId }),
    answer: { key: "OLD" },
  },
  {
    tool: "vercel_list_domains",
    ours: { projectId, limit: 5 },
    official: (sdk) => sdk.projects.getProjectDomains({ ...project, limit: 5 }),
    // The official SDK sends these defaults of the contract unasked. We leave them to Vercel.
    unaskedQuery: { order: "DESC", production: "false", redirects: "true" },
    answer: { domains: [{ name: "example.com", verification: [{ type: "TXT" }] }] },
  },
  {
    tool: "vercel_add_domain",
    ours: { projectId, domain: "www.example.com", gitBranch: "next" },
    official: (sdk) =>
      sdk.projects.addProjectDomain({
        ...project,
        requestBody: { name: "www.example.com", gitBranch: "next" },
      }),
    answer: { name: "www.example.com", gitBranch: "next" },
  },
  {
    tool: "vercel_verify_domain",
    ours: { projectId, domain: "example.com" },
    official: (sdk) => sdk.projects.verifyProjectDomain({ ...project, domain: "example.com" }),
    answer: { verified: true },
  },
  {
    tool: "vercel_remove_domain",
    ours: { projectId, domain: "example.com" },
    official: (sdk) => sdk.projects.removeProjectDomain({ ...project, domain: "example.com" }),
    answer: {},
  },
];

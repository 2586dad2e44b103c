const words = (text: string) => text.trim().split(/\s+/);

/** The keys that Vercel's strict bodies accept. A test compares them with the pinned contract. */
export const knownKeys = {
  createProject: words(`
    enablePreviewFeedback enableProductionFeedback previewDeploymentsDisabled previewDeploymentSuffix
    buildCommand commandForIgnoringBuildStep devCommand environmentVariables framework gitRepository
    installCommand name skipGitConnectDuringLink ssoProtection outputDirectory publicSource rootDirectory
    serverlessFunctionRegion serverlessFunctionZeroConfigFailover oidcTokenConfig
    enableAffectedProjectsDeployments resourceConfig`),
  updateProject: words(`
    autoExposeSystemEnvs autoAssignCustomDomains autoAssignCustomDomainsUpdatedBy buildCommand
    commandForIgnoringBuildStep customerSupportCodeVisibility devCommand directoryListing framework
    gitForkProtection gitLFS protectedSourcemaps installCommand name nodeVersion outputDirectory
    previewDeploymentsDisabled previewDeploymentSuffix publicSource resourceConfig rootDirectory
    serverlessFunctionRegion serverlessFunctionZeroConfigFailover skewProtectionBoundaryAt
    skewProtectionMaxAge skewProtectionAllowedDomains skipGitConnectDuringLink
    sourceFilesOutsideRootDirectory enablePreviewFeedback enableProductionFeedback
    enableAffectedProjectsDeployments staticIps oidcTokenConfig passwordProtection ssoProtection trustedIps
    optionsAllowlist connectConfigurations dismissedToasts`),
  createDeployment: words(`
    customEnvironmentSlugOrId deploymentId files gitMetadata gitSource meta monorepoManager name project
    projectSettings target withLatestCommit env build builds routes headers redirects rewrites crons schedules
    cleanUrls trailingSlash bunVersion functions proxy daemons services experimentalServices
    experimentalServicesV2 experimentalServiceGroups framework buildCommand devCommand ignoreCommand
    installCommand outputDirectory bulkRedirectsPath fluid regions functionFailoverRegions passiveRegions
    relatedProjects`),
  projectSettings: words(`
    buildCommand commandForIgnoringBuildStep devCommand framework installCommand nodeVersion
    outputDirectory rootDirectory serverlessFunctionRegion skipGitConnectDuringLink
    sourceFilesOutsideRootDirectory`),
};

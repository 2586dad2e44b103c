// Made by `npm run generate`. Do not edit. Derived from Vercel's OpenAPI contract: see NOTICE.
export interface paths {
    "/v10/projects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getProjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v9/projects/{idOrName}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getProject"];
        put?: never;
        post?: never;
        delete: operations["deleteProject"];
        options?: never;
        head?: never;
        patch: operations["updateProject"];
        trace?: never;
    };
    "/v11/projects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["createProject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v7/deployments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getDeployments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v13/deployments/{idOrUrl}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getDeployment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v3/deployments/{idOrUrl}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getDeploymentEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v13/deployments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["createDeployment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["uploadFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v12/deployments/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["cancelDeployment"];
        trace?: never;
    };
    "/v13/deployments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["deleteDeployment"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v10/projects/{idOrName}/env": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["filterProjectEnvs"];
        put?: never;
        post: operations["createProjectEnv"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v9/projects/{idOrName}/env/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["removeProjectEnv"];
        options?: never;
        head?: never;
        patch: operations["editProjectEnv"];
        trace?: never;
    };
    "/v9/projects/{idOrName}/domains": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getProjectDomains"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v9/projects/{idOrName}/domains/{domain}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getProjectDomain"];
        put?: never;
        post?: never;
        delete: operations["removeProjectDomain"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v6/domains/{domain}/config": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getDomainConfig"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v10/projects/{idOrName}/domains": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["addProjectDomain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v9/projects/{idOrName}/domains/{domain}/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["verifyProjectDomain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/teams/{teamId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTeam"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/teams": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTeams"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Pagination: {
            count: number;
            next: number | null;
            prev: number | null;
        };
        ACLAction: "create" | "delete" | "read" | "update" | "list";
        ErrorBody: {
            error: {
                code: string;
                message: string;
                invalidToken?: boolean;
                missingToken?: boolean;
                saml?: boolean;
                limit?: {
                    total?: number;
                    remaining?: number;
                    reset?: number;
                };
            };
        };
        FlagJSONValue: unknown;
        AnonymousDeployment: {
            id: string;
            readyState: "QUEUED" | "INITIALIZING" | "BUILDING" | "READY" | "ERROR" | "CANCELED" | "BLOCKED";
            target?: "production" | "staging" | null;
            alias?: string[];
            aliasAssigned: boolean;
            aliasError?: {
                code: string;
                message: string;
            } | null;
            errorCode?: string;
            errorMessage?: string | null;
        };
        CreatedDeployment: {
            aliasAssignedAt?: (number | (false | true)) | null;
            alwaysRefuseToBuild?: false | true;
            build: {
                env: string[];
            };
            buildArtifactUrls?: string[];
            builds?: {
                use: string;
                src?: string;
                config?: {
                    [key: string]: unknown;
                };
            }[];
            env: string[];
            inspectorUrl: string | null;
            isInConcurrentBuildsQueue: false | true;
            isInSystemBuildsQueue: false | true;
            projectSettings: {
                nodeVersion?: string;
                buildCommand?: string | null;
                devCommand?: string | null;
                framework?: string | null;
                commandForIgnoringBuildStep?: string | null;
                installCommand?: string | null;
                outputDirectory?: string | null;
                speedInsights?: {
                    id: string;
                    enabledAt?: number;
                    disabledAt?: number;
                    canceledAt?: number;
                    hasData?: false | true;
                    paidAt?: number;
                };
                webAnalytics?: {
                    id: string;
                    disabledAt?: number;
                    canceledAt?: number;
                    enabledAt?: number;
                    hasData?: true;
                };
            };
            readyStateReason?: string;
            integrations?: {
                status: "skipped" | "pending" | "ready" | "error" | "timeout";
                startedAt: number;
                completedAt?: number;
                skippedAt?: number;
                skippedBy?: string;
            };
            images?: {
                sizes?: number[];
                qualities?: number[];
                domains?: string[];
                remotePatterns?: {
                    protocol?: "http" | "https";
                    hostname: string;
                    port?: string;
                    pathname?: string;
                    search?: string;
                }[];
                localPatterns?: {
                    pathname?: string;
                    search?: string;
                }[];
                minimumCacheTTL?: number;
                formats?: ("image/avif" | "image/webp")[];
                dangerouslyAllowSVG?: false | true;
                contentSecurityPolicy?: string;
                contentDispositionType?: "inline" | "attachment";
            };
            alias?: string[];
            aliasAssigned: false | true;
            bootedAt: number;
            buildingAt: number;
            buildContainerFinishedAt?: number;
            buildSkipped: false | true;
            creator: {
                uid: string;
                username?: string;
                avatar?: string;
            };
            initReadyAt?: number;
            isFirstBranchDeployment?: false | true;
            lambdas?: {
                id: string;
                createdAt?: number;
                readyState?: "BUILDING" | "ERROR" | "INITIALIZING" | "READY" | "BLOCKED";
                entrypoint?: string | null;
                readyStateAt?: number;
                output: {
                    path: string;
                    functionName: string;
                }[];
            }[];
            public: false | true;
            ready?: number;
            status: "QUEUED" | "BUILDING" | "ERROR" | "INITIALIZING" | "READY" | "CANCELED" | "BLOCKED";
            team?: {
                id: string;
                name: string;
                slug: string;
                avatar?: string;
            };
            userAliases?: string[];
            previewCommentsEnabled?: false | true;
            ttyBuildLogs?: false | true;
            customEnvironment?: {
                id: string;
                slug: string;
                type: "production" | "preview" | "development";
                description?: string;
                branchMatcher?: {
                    type: "endsWith" | "startsWith" | "equals";
                    pattern: string;
                };
                domains?: {
                    name: string;
                    apexName: string;
                    projectId: string;
                    redirect?: string | null;
                    redirectStatusCode?: 307 | 301 | 302 | 308 | null;
                    gitBranch?: string | null;
                    customEnvironmentId?: string | null;
                    updatedAt?: number;
                    createdAt?: number;
                    verified: false | true;
                    verification?: {
                        type: string;
                        domain: string;
                        value: string;
                        reason: string;
                    }[];
                }[];
                currentDeploymentAliases?: string[];
                createdAt: number;
                updatedAt: number;
            } | {
                id: string;
            };
            oomReport?: "out-of-memory";
            aliasWarning?: {
                code: string;
                message: string;
                link?: string;
                action?: string;
            } | null;
            id: string;
            createdAt: number;
            readyState: "QUEUED" | "BUILDING" | "ERROR" | "INITIALIZING" | "READY" | "CANCELED" | "BLOCKED";
            name: string;
            type: "LAMBDAS";
            aliasError?: {
                code: string;
                message: string;
            } | null;
            aliasFinal?: string | null;
            autoAssignCustomDomains?: false | true;
            automaticAliases?: string[];
            buildErrorAt?: number;
            checksState?: "registered" | "running" | "completed";
            checksConclusion?: "succeeded" | "failed" | "skipped" | "canceled";
            deletedAt?: number | null;
            defaultRoute?: string;
            canceledAt?: number;
            errorCode?: string;
            errorLink?: string;
            errorMessage?: string | null;
            errorStep?: string;
            passiveRegions?: string[];
            gitSource?: {
                type: "github";
                repoId: string | number;
                ref?: string | null;
                sha?: string;
                prId?: number | null;
            } | {
                type: "github";
                org: string;
                repo: string;
                ref?: string | null;
                sha?: string;
                prId?: number | null;
            } | {
                type: "github-custom-host";
                host: string;
                repoId: string | number;
                ref?: string | null;
                sha?: string;
                prId?: number | null;
            } | {
                type: "github-custom-host";
                host: string;
                org: string;
                repo: string;
                ref?: string | null;
                sha?: string;
                prId?: number | null;
            } | {
                type: "github-limited";
                repoId: string | number;
                ref?: string | null;
                sha?: string;
                prId?: number | null;
            } | {
                type: "github-limited";
                org: string;
                repo: string;
                ref?: string | null;
                sha?: string;
                prId?: number | null;
            } | {
                type: "gitlab";
                projectId: string | number;
                ref?: string | null;
                sha?: string;
                prId?: number | null;
            } | {
                type: "bitbucket";
                workspaceUuid?: string;
                repoUuid: string;
                ref?: string | null;
                sha?: string;
                prId?: number | null;
            } | {
                type: "bitbucket";
                owner: string;
                slug: string;
                ref?: string | null;
                sha?: string;
                prId?: number | null;
            } | {
                type: "custom";
                ref: string;
                sha: string;
                gitUrl: string;
            } | {
                type: "github";
                ref: string;
                sha: string;
                repoId: number;
                org?: string;
                repo?: string;
            } | {
                type: "github-custom-host";
                host: string;
                ref: string;
                sha: string;
                repoId: number;
                org?: string;
                repo?: string;
            } | {
                type: "github-limited";
                ref: string;
                sha: string;
                repoId: number;
                org?: string;
                repo?: string;
            } | {
                type: "gitlab";
                ref: string;
                sha: string;
                projectId: number;
            } | {
                type: "bitbucket";
                ref: string;
                sha: string;
                owner?: string;
                slug?: string;
                workspaceUuid: string;
                repoUuid: string;
            };
            manualProvisioning?: {
                state: "PENDING" | "COMPLETE" | "TIMEOUT";
                completedAt?: number;
            };
            meta: {
                [key: string]: string;
            };
            originCacheRegion?: string;
            nodeVersion?: string;
            project?: {
                id: string;
                name: string;
                framework?: string | null;
            };
            prebuilt?: false | true;
            readySubstate?: "STAGED" | "ROLLING" | "PROMOTED";
            regions: string[];
            softDeletedByRetention?: false | true;
            source?: "api-trigger-git-deploy" | "cli" | "clone/repo" | "git" | "import" | "import/repo" | "redeploy" | "v0-web";
            target?: "staging" | "production" | null;
            undeletedAt?: number;
            url: string;
            userConfiguredDeploymentId?: string;
            version: 2;
            oidcTokenClaims?: {
                iss: string;
                sub: string;
                scope: string;
                aud: string;
                owner: string;
                owner_id: string;
                project: string;
                project_id: string;
                environment: string;
                plan?: string;
            };
            projectId: string;
            plan: "pro" | "enterprise" | "hobby";
            platform?: {
                source: {
                    name: string;
                };
                origin: {
                    type: "id" | "url";
                    value: string;
                };
                creator: {
                    name: string;
                    avatar?: string;
                };
                meta?: {
                    [key: string]: string;
                };
            };
            connectBuildsEnabled?: false | true;
            connectConfigurationId?: string;
            createdIn: string;
            crons?: {
                schedule: string;
                path: string;
            }[];
            functions?: {
                [key: string]: {
                    architecture?: "x86_64" | "arm64";
                    memory?: number;
                    maxDuration?: number;
                    regions?: string[];
                    functionFailoverRegions?: string[];
                    runtime?: string;
                    includeFiles?: string;
                    excludeFiles?: string;
                    experimentalTriggers?: ({
                        type: "queue/v1beta";
                        consumer: string;
                        topic: string;
                        maxDeliveries?: number;
                        retryAfterSeconds?: number;
                        initialDelaySeconds?: number;
                        maxConcurrency?: number;
                    } | {
                        type: "queue/v2beta";
                        topic: string;
                        maxDeliveries?: number;
                        retryAfterSeconds?: number;
                        initialDelaySeconds?: number;
                        maxConcurrency?: number;
                    })[];
                    supportsCancellation?: false | true;
                };
            } | null;
            monorepoManager?: string | null;
            ownerId: string;
            passiveConnectConfigurationId?: string;
            routes: ({
                src: string;
                dest?: string;
                headers?: {
                    [key: string]: string;
                };
                methods?: string[];
                continue?: false | true;
                override?: false | true;
                caseSensitive?: false | true;
                check?: false | true;
                important?: false | true;
                status?: number;
                has?: ({
                    type: "host";
                    value: string | {
                        eq?: string | number;
                        neq?: string;
                        inc?: string[];
                        ninc?: string[];
                        pre?: string;
                        suf?: string;
                        re?: string;
                        gt?: number;
                        gte?: number;
                        lt?: number;
                        lte?: number;
                    };
                } | {
                    type: "header" | "cookie" | "query";
                    key: string;
                    value?: string | {
                        eq?: string | number;
                        neq?: string;
                        inc?: string[];
                        ninc?: string[];
                        pre?: string;
                        suf?: string;
                        re?: string;
                        gt?: number;
                        gte?: number;
                        lt?: number;
                        lte?: number;
                    };
                })[];
                missing?: ({
                    type: "host";
                    value: string | {
                        eq?: string | number;
                        neq?: string;
                        inc?: string[];
                        ninc?: string[];
                        pre?: string;
                        suf?: string;
                        re?: string;
                        gt?: number;
                        gte?: number;
                        lt?: number;
                        lte?: number;
                    };
                } | {
                    type: "header" | "cookie" | "query";
                    key: string;
                    value?: string | {
                        eq?: string | number;
                        neq?: string;
                        inc?: string[];
                        ninc?: string[];
                        pre?: string;
                        suf?: string;
                        re?: string;
                        gt?: number;
                        gte?: number;
                        lt?: number;
                        lte?: number;
                    };
                })[];
                mitigate?: {
                    action: "challenge" | "deny";
                };
                transforms?: {
                    type: "request.headers" | "request.query" | "response.headers";
                    op: "append" | "set" | "delete";
                    target: {
                        key: string | {
                            eq?: string | number;
                            neq?: string;
                            inc?: string[];
                            ninc?: string[];
                            pre?: string;
                            suf?: string;
                            gt?: number;
                            gte?: number;
                            lt?: number;
                            lte?: number;
                        };
                    };
                    args?: string | string[];
                    env?: string[];
                }[];
                env?: string[];
                locale?: {
                    redirect?: {
                        [key: string]: string;
                    };
                    cookie?: string;
                };
                source?: string;
                destination?: string;
                statusCode?: number;
                middlewarePath?: string;
                middlewareRawSrc?: string[];
                middleware?: number;
                respectOriginCacheControl?: false | true;
            } | {
                handle: "error" | "filesystem" | "hit" | "miss" | "rewrite" | "resource";
                src?: string;
                dest?: string;
                status?: number;
            } | {
                src: string;
                continue: false | true;
                middleware: 0;
            })[] | null;
            gitRepo?: ({
                namespace: string;
                projectId: number;
                type: "gitlab";
                url: string;
                path: string;
                defaultBranch: string;
                name: string;
                private: false | true;
                ownerType: "team" | "user";
            } | {
                org: string;
                repo: string;
                repoId: number;
                type: "github";
                repoOwnerId: number;
                path: string;
                defaultBranch: string;
                name: string;
                private: false | true;
                ownerType: "team" | "user";
            } | {
                owner: string;
                repoUuid: string;
                slug: string;
                type: "bitbucket";
                workspaceUuid: string;
                path: string;
                defaultBranch: string;
                name: string;
                private: false | true;
                ownerType: "team" | "user";
            }) | null;
            flags?: {
                definitions: {
                    [key: string]: {
                        options?: {
                            value: components["schemas"]["FlagJSONValue"];
                            label?: string;
                        }[];
                        url?: string;
                        description?: string;
                    };
                };
            } | Record<string, unknown>[];
            microfrontends?: {
                isDefaultApp?: false;
                defaultAppProjectName: string;
                defaultRoute?: string;
                groupIds: string[];
            } | {
                isDefaultApp: true;
                mfeConfigUploadState?: "success" | "waiting_on_build" | "no_config";
                defaultAppProjectName: string;
                defaultRoute?: string;
                groupIds: string[];
            };
            config?: {
                version?: number;
                functionType: "standard" | "fluid";
                functionMemoryType: "standard" | "standard_legacy" | "performance";
                functionTimeout: number | null;
                secureComputePrimaryRegion: string | null;
                secureComputeFallbackRegion: string | null;
                isUsingActiveCPU?: false | true;
                resourceConfig?: {
                    buildQueue?: {
                        configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                    };
                    elasticConcurrency?: "TEAM_SETTING" | "PROJECT_SETTING" | "SKIP_QUEUE";
                    buildMachine?: {
                        purchaseType?: "enhanced" | "turbo" | "standard" | null;
                    };
                };
            };
            checks?: {
                "deployment-alias": {
                    state: "succeeded" | "failed" | "pending";
                    startedAt: number;
                    completedAt?: number;
                };
            };
            seatBlock?: {
                blockCode: "TEAM_ACCESS_REQUIRED" | "COMMIT_AUTHOR_REQUIRED";
                userId?: string;
                isVerified?: false | true;
            };
        };
        Team: {
            connect?: {
                enabled?: false | true;
            };
            creatorId: string;
            updatedAt: number;
            emailDomain?: string | null;
            saml?: {
                connection?: {
                    type: string;
                    status: string;
                    state: string;
                    connectedAt: number;
                    lastReceivedWebhookEvent?: number;
                    lastSyncedAt?: number;
                    syncState?: "SETUP" | "ACTIVE";
                };
                directory?: {
                    type: string;
                    state: string;
                    connectedAt: number;
                    lastReceivedWebhookEvent?: number;
                    lastSyncedAt?: number;
                    syncState?: "SETUP" | "ACTIVE";
                };
                enforced: false | true;
                defaultRedirectUri?: "vercel.com" | "v0.dev" | "v0.app";
                roles?: {
                    [key: string]: {
                        accessGroupId: string;
                    } | ("OWNER" | "MEMBER" | "DEVELOPER" | "SECURITY" | "BILLING" | "VIEWER" | "VIEWER_FOR_PLUS" | "CONTRIBUTOR");
                };
            };
            inviteCode?: string;
            description: string | null;
            defaultRoles?: {
                teamRoles?: ("OWNER" | "MEMBER" | "DEVELOPER" | "SECURITY" | "BILLING" | "VIEWER" | "VIEWER_FOR_PLUS" | "CONTRIBUTOR")[];
                teamPermissions?: ("IntegrationManager" | "CreateProject" | "FullProductionDeployment" | "UsageViewer" | "EnvVariableManager" | "EnvironmentManager" | "V0Builder" | "V0Chatter" | "V0Viewer")[];
            };
            stagingPrefix: string;
            resourceConfig?: {
                concurrentBuilds?: number;
                elasticConcurrencyEnabled?: false | true;
                edgeConfigSize?: number;
                edgeConfigs?: number;
                kvDatabases?: number;
                blobStores?: number;
                postgresDatabases?: number;
                buildEntitlements?: {
                    enhancedBuilds?: false | true;
                };
                buildMachine?: {
                    default?: "enhanced" | "turbo" | "standard" | "elastic";
                };
            };
            previewDeploymentSuffix?: string | null;
            platform?: false | true;
            disableHardAutoBlocks?: number | (false | true);
            remoteCaching?: {
                enabled?: false | true;
            };
            defaultDeploymentProtection?: {
                passwordProtection?: {
                    deploymentType: string;
                } | null;
                ssoProtection?: {
                    deploymentType: string;
                } | null;
            };
            defaultExpirationSettings?: {
                expirationDays?: number;
                expirationDaysProduction?: number;
                expirationDaysCanceled?: number;
                expirationDaysErrored?: number;
                deploymentsToKeep?: number;
            };
            enablePreviewFeedback?: "default" | "on" | "off" | "on-force" | "off-force" | "default-force" | null;
            enableProductionFeedback?: "default" | "on" | "off" | "on-force" | "off-force" | "default-force" | null;
            sensitiveEnvironmentVariablePolicy?: "default" | "on" | "off" | null;
            hideIpAddresses?: false | true | null;
            hideIpAddressesInLogDrains?: false | true | null;
            ipBuckets?: {
                bucket: string;
                supportUntil?: number;
            }[];
            strictDeploymentProtectionSettings?: {
                enabled: false | true;
                updatedAt: number;
            };
            nsnbConfig?: {
                preference: "auto-approval" | "manual-approval" | "block";
            };
            id: string;
            slug: string;
            name: string | null;
            avatar: string | null;
            membership: {
                uid?: string;
                entitlements?: {
                    entitlement: string;
                }[];
                teamId?: string;
                confirmed: true;
                accessRequestedAt?: number;
                role: "OWNER" | "MEMBER" | "DEVELOPER" | "SECURITY" | "BILLING" | "VIEWER" | "VIEWER_FOR_PLUS" | "CONTRIBUTOR";
                teamRoles?: ("OWNER" | "MEMBER" | "DEVELOPER" | "SECURITY" | "BILLING" | "VIEWER" | "VIEWER_FOR_PLUS" | "CONTRIBUTOR")[];
                teamPermissions?: ("IntegrationManager" | "CreateProject" | "FullProductionDeployment" | "UsageViewer" | "EnvVariableManager" | "EnvironmentManager" | "V0Builder" | "V0Chatter" | "V0Viewer")[];
                createdAt: number;
                created: number;
                joinedFrom?: {
                    origin: "link" | "saml" | "mail" | "import" | "teams" | "github" | "gitlab" | "bitbucket" | "dsync" | "feedback" | "organization-teams" | "nsnb-auto-approve" | "nsnb-hobby-upgrade" | "nsnb-request-access" | "nsnb-viewer-upgrade" | "nsnb-invite" | "nsnb-redeploy";
                    commitId?: string;
                    repoId?: string;
                    repoPath?: string;
                    gitUserId?: string | number;
                    gitUserLogin?: string;
                    ssoUserId?: string;
                    ssoConnectedAt?: number;
                    idpUserId?: string;
                    dsyncUserId?: string;
                    dsyncConnectedAt?: number;
                };
            };
            createdAt: number;
        } & {
            [key: string]: unknown;
        };
        TeamLimited: {
            limited: true;
            limitedBy: ("mfa" | "scope")[];
            saml?: {
                connection?: {
                    type: string;
                    status: string;
                    state: string;
                    connectedAt: number;
                    lastReceivedWebhookEvent?: number;
                    lastSyncedAt?: number;
                    syncState?: "SETUP" | "ACTIVE";
                };
                directory?: {
                    type: string;
                    state: string;
                    connectedAt: number;
                    lastReceivedWebhookEvent?: number;
                    lastSyncedAt?: number;
                    syncState?: "SETUP" | "ACTIVE";
                };
                enforced: false | true;
            };
            id: string;
            slug: string;
            name: string | null;
            avatar: string | null;
            membership: {
                uid?: string;
                entitlements?: {
                    entitlement: string;
                }[];
                teamId?: string;
                confirmed: true;
                accessRequestedAt?: number;
                role: "OWNER" | "MEMBER" | "DEVELOPER" | "SECURITY" | "BILLING" | "VIEWER" | "VIEWER_FOR_PLUS" | "CONTRIBUTOR";
                teamRoles?: ("OWNER" | "MEMBER" | "DEVELOPER" | "SECURITY" | "BILLING" | "VIEWER" | "VIEWER_FOR_PLUS" | "CONTRIBUTOR")[];
                teamPermissions?: ("IntegrationManager" | "CreateProject" | "FullProductionDeployment" | "UsageViewer" | "EnvVariableManager" | "EnvironmentManager" | "V0Builder" | "V0Chatter" | "V0Viewer")[];
                createdAt: number;
                created: number;
                joinedFrom?: {
                    origin: "link" | "saml" | "mail" | "import" | "teams" | "github" | "gitlab" | "bitbucket" | "dsync" | "feedback" | "organization-teams" | "nsnb-auto-approve" | "nsnb-hobby-upgrade" | "nsnb-request-access" | "nsnb-viewer-upgrade" | "nsnb-invite" | "nsnb-redeploy";
                    commitId?: string;
                    repoId?: string;
                    repoPath?: string;
                    gitUserId?: string | number;
                    gitUserLogin?: string;
                    ssoUserId?: string;
                    ssoConnectedAt?: number;
                    idpUserId?: string;
                    dsyncUserId?: string;
                    dsyncConnectedAt?: number;
                };
            };
            createdAt: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getProjects: {
        parameters: {
            query?: {
                from?: string;
                gitForkProtection?: "1" | "0";
                limit?: string;
                search?: string;
                repo?: string;
                repoId?: string;
                repoUrl?: string;
                excludeRepos?: string;
                edgeConfigId?: string;
                edgeConfigTokenId?: string;
                deprecated?: boolean;
                elasticConcurrencyEnabled?: "1" | "0";
                staticIpsEnabled?: "0" | "1";
                buildMachineTypes?: string;
                buildQueueConfiguration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": ({
                        accountId: string;
                        alias: {
                            configuredBy?: "A" | "CNAME" | "http" | "dns-01" | null;
                            configuredChangedAt?: number | null;
                            createdAt?: number | null;
                            deployment: {
                                alias?: string[];
                                aliasAssigned?: (number | (false | true)) | null;
                                builds?: {
                                    use: string;
                                    src?: string;
                                    dest?: string;
                                }[];
                                createdAt: number;
                                createdIn: string;
                                creator: {
                                    email: string;
                                    githubLogin?: string;
                                    gitlabLogin?: string;
                                    uid: string;
                                    username: string;
                                } | null;
                                deploymentHostname: string;
                                name: string;
                                forced?: false | true;
                                id: string;
                                meta?: {
                                    [key: string]: string;
                                };
                                plan: string;
                                private: false | true;
                                readyState: string;
                                requestedAt?: number;
                                target?: string | null;
                                teamId?: string | null;
                                type: string;
                                url: string;
                                userId: string;
                                withCache?: false | true;
                            } | null;
                            domain: string;
                            environment: "production" | "preview";
                            gitBranch?: string | null;
                            redirect?: string | null;
                            redirectStatusCode?: 301 | 302 | 307 | 308 | null;
                            target: "PRODUCTION" | "STAGING" | "PREVIEW";
                        }[];
                        analytics?: {
                            id: string;
                            canceledAt?: number | null;
                            disabledAt: number;
                            enabledAt: number;
                            paidAt?: number;
                            sampleRatePercent?: number | null;
                            spendLimitInDollars?: number | null;
                        };
                        appliedCve55182Migration?: false | true;
                        autoExposeSystemEnvs?: false | true;
                        autoAssignCustomDomains?: false | true;
                        autoAssignCustomDomainsUpdatedBy?: string;
                        buildCommand?: string | null;
                        commandForIgnoringBuildStep?: string | null;
                        customerSupportCodeVisibility?: false | true;
                        createdAt?: number;
                        devCommand?: string | null;
                        directoryListing: false | true;
                        deploymentExpiration: {
                            expirationDays?: number;
                            expirationDaysProduction?: number;
                            expirationDaysCanceled?: number;
                            expirationDaysErrored?: number;
                            deploymentsToKeep?: number;
                        };
                        installCommand?: string | null;
                        ipBuckets?: {
                            bucket: string;
                            supportUntil?: number;
                        }[];
                        env?: {
                            target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                            type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                            sunsetSecretId?: string;
                            legacyValue?: string;
                            decrypted?: false | true;
                            value: string;
                            vsmValue?: string;
                            id?: string;
                            key: string;
                            configurationId?: string | null;
                            createdAt?: number;
                            updatedAt?: number;
                            createdBy?: string | null;
                            updatedBy?: string | null;
                            gitBranch?: string;
                            edgeConfigId?: string | null;
                            edgeConfigTokenId?: string | null;
                            contentHint?: ({
                                type: "redis-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-token";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-read-only-token";
                                storeId: string;
                            } | {
                                type: "blob-read-write-token";
                                storeId: string;
                            } | {
                                type: "postgres-url";
                                storeId: string;
                            } | {
                                type: "postgres-url-non-pooling";
                                storeId: string;
                            } | {
                                type: "postgres-prisma-url";
                                storeId: string;
                            } | {
                                type: "postgres-user";
                                storeId: string;
                            } | {
                                type: "postgres-host";
                                storeId: string;
                            } | {
                                type: "postgres-password";
                                storeId: string;
                            } | {
                                type: "postgres-database";
                                storeId: string;
                            } | {
                                type: "postgres-url-no-ssl";
                                storeId: string;
                            } | {
                                type: "integration-store-secret";
                                storeId: string;
                                integrationId: string;
                                integrationProductId: string;
                                integrationConfigurationId: string;
                            } | {
                                type: "flags-connection-string";
                                projectId: string;
                            }) | null;
                            internalContentHint?: {
                                type: "flags-secret";
                                encryptedValue: string;
                            } | null;
                            comment?: string;
                            customEnvironmentIds?: string[];
                        }[];
                        framework?: string | null;
                        gitForkProtection?: false | true;
                        id: string;
                        latestDeployments?: {
                            alias?: string[];
                            aliasAssigned?: (number | (false | true)) | null;
                            builds?: {
                                use: string;
                                src?: string;
                                dest?: string;
                            }[];
                            createdAt: number;
                            createdIn: string;
                            creator: {
                                email: string;
                                githubLogin?: string;
                                gitlabLogin?: string;
                                uid: string;
                                username: string;
                            } | null;
                            deploymentHostname: string;
                            name: string;
                            forced?: false | true;
                            id: string;
                            meta?: {
                                [key: string]: string;
                            };
                            plan: string;
                            private: false | true;
                            readyState: string;
                            requestedAt?: number;
                            target?: string | null;
                            teamId?: string | null;
                            type: string;
                            url: string;
                            userId: string;
                            withCache?: false | true;
                        }[];
                        link?: {
                            org: string;
                            repoOwnerId?: number;
                            repo?: string;
                            repoId?: number;
                            type: "github";
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            type: "github-limited";
                            repo?: string;
                            repoId?: number;
                            createdAt?: number;
                            updatedAt?: number;
                            org: string;
                            repoOwnerId?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            org: string;
                            repoOwnerId?: number;
                            repo?: string;
                            repoId?: number;
                            type: "github-custom-host";
                            host: string;
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            projectId: string;
                            projectName: string;
                            projectNameWithNamespace: string;
                            projectNamespace: string;
                            projectOwnerId?: number;
                            projectUrl: string;
                            type: "gitlab";
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            name: string;
                            slug: string;
                            owner: string;
                            type: "bitbucket";
                            uuid: string;
                            workspaceUuid: string;
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        };
                        name: string;
                        nodeVersion: string;
                        outputDirectory?: string | null;
                        passwordProtection?: Record<string, unknown> | null;
                        publicSource?: false | true | null;
                        resourceConfig: {
                            elasticConcurrencyEnabled?: false | true;
                            fluid?: false | true;
                            functionDefaultRegions: string[];
                            functionDefaultTimeout?: number;
                            functionDefaultMemoryType?: "standard_legacy" | "standard" | "performance";
                            functionZeroConfigFailover?: false | true;
                            buildMachineType?: "standard" | "enhanced" | "turbo";
                            buildMachineSelection?: "fixed" | "elastic";
                            buildMachineElasticLastUpdated?: number;
                            isNSNBDisabled?: false | true;
                            buildQueue?: {
                                configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                            };
                        };
                        rollingRelease?: {
                            target: string;
                            stages?: {
                                targetPercentage: number;
                                requireApproval?: false | true;
                                duration?: number;
                                linearShift?: false | true;
                            }[] | null;
                            canaryResponseHeader?: false | true;
                        } | null;
                        rootDirectory?: string | null;
                        serverlessFunctionRegion: string;
                        serverlessFunctionZeroConfigFailover?: false | true;
                        speedInsights?: {
                            id: string;
                            enabledAt?: number;
                            disabledAt?: number;
                            canceledAt?: number;
                            hasData?: false | true;
                            paidAt?: number;
                        };
                        skipGitConnectDuringLink?: false | true;
                        sourceFilesOutsideRootDirectory?: false | true;
                        ssoProtection?: {
                            deploymentType: "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                            cve55182MigrationAppliedFrom?: "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains" | null;
                        } | null;
                        targets?: {
                            [key: string]: {
                                alias?: string[];
                                aliasAssigned?: (number | (false | true)) | null;
                                builds?: {
                                    use: string;
                                    src?: string;
                                    dest?: string;
                                }[];
                                createdAt: number;
                                createdIn: string;
                                creator: {
                                    email: string;
                                    githubLogin?: string;
                                    gitlabLogin?: string;
                                    uid: string;
                                    username: string;
                                } | null;
                                deploymentHostname: string;
                                name: string;
                                forced?: false | true;
                                id: string;
                                meta?: {
                                    [key: string]: string;
                                };
                                plan: string;
                                private: false | true;
                                readyState: string;
                                requestedAt?: number;
                                target?: string | null;
                                teamId?: string | null;
                                type: string;
                                url: string;
                                userId: string;
                                withCache?: false | true;
                            } | null;
                        };
                        transferCompletedAt?: number;
                        transferStartedAt?: number;
                        transferToAccountId?: string;
                        transferredFromAccountId?: string;
                        updatedAt?: number;
                        live?: false | true;
                        hasActiveBranches?: false | true;
                        gitComments?: {
                            onPullRequest: false | true;
                            onCommit: false | true;
                        };
                        gitProviderOptions?: {
                            createDeployments: "enabled" | "disabled";
                            disableRepositoryDispatchEvents?: false | true;
                            requireVerifiedCommits?: false | true;
                        };
                        paused?: false | true;
                        webAnalytics?: {
                            id: string;
                            disabledAt?: number;
                            canceledAt?: number;
                            enabledAt?: number;
                            hasData?: true;
                        };
                        security?: {
                            attackModeEnabled?: false | true;
                            attackModeUpdatedAt?: number;
                            firewallEnabled?: false | true;
                            firewallUpdatedAt?: number;
                            attackModeActiveUntil?: number | null;
                            firewallConfigVersion?: number;
                            firewallRoutes?: {
                                src?: string | {
                                    re?: string;
                                    eq?: string;
                                    neq?: string;
                                    inc?: string[];
                                    ninc?: string[];
                                    pre?: string;
                                    suf?: string;
                                    gt?: number;
                                    gte?: number;
                                    lt?: number;
                                    lte?: number;
                                };
                                has?: {
                                    type: "path" | "query" | "host" | "method" | "header" | "cookie" | "ip_address" | "protocol" | "scheme" | "environment" | "region" | "initial_request_path";
                                    key?: string;
                                    value?: string | {
                                        re?: string;
                                        eq?: string;
                                        neq?: string;
                                        inc?: string[];
                                        ninc?: string[];
                                        pre?: string;
                                        suf?: string;
                                        gt?: number;
                                        gte?: number;
                                        lt?: number;
                                        lte?: number;
                                    };
                                }[];
                                missing?: {
                                    type: "path" | "query" | "host" | "method" | "header" | "cookie" | "ip_address" | "protocol" | "scheme" | "environment" | "region" | "initial_request_path";
                                    key?: string;
                                    value?: string | {
                                        re?: string;
                                        eq?: string;
                                        neq?: string;
                                        inc?: string[];
                                        ninc?: string[];
                                        pre?: string;
                                        suf?: string;
                                        gt?: number;
                                        gte?: number;
                                        lt?: number;
                                        lte?: number;
                                    };
                                }[];
                                dest?: string;
                                status?: number;
                                handle?: "init" | "finalize";
                                mitigate?: {
                                    action: "log" | "deny" | "challenge" | "bypass" | "rate_limit" | "redirect";
                                    rule_id: string;
                                    ttl?: number;
                                    erl?: {
                                        algo: "fixed_window" | "token_bucket";
                                        window: number;
                                        limit: number;
                                        keys: string[];
                                    };
                                    log_headers?: string[] | "*";
                                };
                            }[];
                            firewallSeawallEnabled?: false | true;
                            ja3Enabled?: false | true;
                            ja4Enabled?: false | true;
                            firewallBypassIps?: string[];
                            managedRules?: {
                                vercel_ruleset: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                                bot_filter: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                                ai_bots: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                                owasp: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                            } | null;
                            botIdEnabled?: false | true;
                            requestLogsKey?: string[];
                        };
                        oidcTokenConfig?: {
                            enabled?: false | true;
                            issuerMode?: "team" | "global";
                        };
                        tier?: "standard" | "base" | "advanced" | "critical";
                        abuse?: {
                            scanner?: string;
                            history: {
                                scanner: string;
                                reason: string;
                                by: string;
                                byId: string;
                                at: number;
                            }[];
                            updatedAt: number;
                            block?: {
                                action: "blocked";
                                reason: string;
                                statusCode: number;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            };
                            blockHistory?: ({
                                action: "blocked";
                                reason: string;
                                statusCode: number;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            } | {
                                action: "unblocked";
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            } | {
                                action: "route-blocked";
                                route: {
                                    src: string;
                                    status: number;
                                } | {
                                    has: ({
                                        type: "header";
                                        key: "x-vercel-ip-country";
                                        value: {
                                            eq: string;
                                        };
                                    } | {
                                        type: "host";
                                        value: {
                                            eq: string;
                                        };
                                    })[];
                                    mitigate: {
                                        action: "block_legal_cwc";
                                    };
                                    src?: string;
                                };
                                reason: string;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            } | {
                                action: "route-unblocked";
                                route: {
                                    src: string;
                                    status: number;
                                } | {
                                    has: ({
                                        type: "header";
                                        key: "x-vercel-ip-country";
                                        value: {
                                            eq: string;
                                        };
                                    } | {
                                        type: "host";
                                        value: {
                                            eq: string;
                                        };
                                    })[];
                                    mitigate: {
                                        action: "block_legal_cwc";
                                    };
                                    src?: string;
                                };
                                statusCode?: number;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            })[];
                            interstitial?: false | true;
                        };
                        internalRoutes?: ({
                            src: string;
                            status: number;
                        } | {
                            has: ({
                                type: "header";
                                key: "x-vercel-ip-country";
                                value: {
                                    eq: string;
                                };
                            } | {
                                type: "host";
                                value: {
                                    eq: string;
                                };
                            })[];
                            mitigate: {
                                action: "block_legal_cwc";
                            };
                            src?: string;
                        })[];
                    }[] | {
                        projects: {
                            accountId: string;
                            alias: {
                                configuredBy?: "A" | "CNAME" | "http" | "dns-01" | null;
                                configuredChangedAt?: number | null;
                                createdAt?: number | null;
                                deployment: {
                                    alias?: string[];
                                    aliasAssigned?: (number | (false | true)) | null;
                                    builds?: {
                                        use: string;
                                        src?: string;
                                        dest?: string;
                                    }[];
                                    createdAt: number;
                                    createdIn: string;
                                    creator: {
                                        email: string;
                                        githubLogin?: string;
                                        gitlabLogin?: string;
                                        uid: string;
                                        username: string;
                                    } | null;
                                    deploymentHostname: string;
                                    name: string;
                                    forced?: false | true;
                                    id: string;
                                    meta?: {
                                        [key: string]: string;
                                    };
                                    plan: string;
                                    private: false | true;
                                    readyState: string;
                                    requestedAt?: number;
                                    target?: string | null;
                                    teamId?: string | null;
                                    type: string;
                                    url: string;
                                    userId: string;
                                    withCache?: false | true;
                                } | null;
                                domain: string;
                                environment: "production" | "preview";
                                gitBranch?: string | null;
                                redirect?: string | null;
                                redirectStatusCode?: 301 | 302 | 307 | 308 | null;
                                target: "PRODUCTION" | "STAGING" | "PREVIEW";
                            }[];
                            analytics?: {
                                id: string;
                                canceledAt?: number | null;
                                disabledAt: number;
                                enabledAt: number;
                                paidAt?: number;
                                sampleRatePercent?: number | null;
                                spendLimitInDollars?: number | null;
                            };
                            appliedCve55182Migration?: false | true;
                            autoExposeSystemEnvs?: false | true;
                            autoAssignCustomDomains?: false | true;
                            autoAssignCustomDomainsUpdatedBy?: string;
                            buildCommand?: string | null;
                            commandForIgnoringBuildStep?: string | null;
                            customerSupportCodeVisibility?: false | true;
                            createdAt?: number;
                            devCommand?: string | null;
                            directoryListing: false | true;
                            deploymentExpiration: {
                                expirationDays?: number;
                                expirationDaysProduction?: number;
                                expirationDaysCanceled?: number;
                                expirationDaysErrored?: number;
                                deploymentsToKeep?: number;
                            };
                            installCommand?: string | null;
                            ipBuckets?: {
                                bucket: string;
                                supportUntil?: number;
                            }[];
                            env?: {
                                target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                                type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                                sunsetSecretId?: string;
                                legacyValue?: string;
                                decrypted?: false | true;
                                value: string;
                                vsmValue?: string;
                                id?: string;
                                key: string;
                                configurationId?: string | null;
                                createdAt?: number;
                                updatedAt?: number;
                                createdBy?: string | null;
                                updatedBy?: string | null;
                                gitBranch?: string;
                                edgeConfigId?: string | null;
                                edgeConfigTokenId?: string | null;
                                contentHint?: ({
                                    type: "redis-url";
                                    storeId: string;
                                } | {
                                    type: "redis-rest-api-url";
                                    storeId: string;
                                } | {
                                    type: "redis-rest-api-token";
                                    storeId: string;
                                } | {
                                    type: "redis-rest-api-read-only-token";
                                    storeId: string;
                                } | {
                                    type: "blob-read-write-token";
                                    storeId: string;
                                } | {
                                    type: "postgres-url";
                                    storeId: string;
                                } | {
                                    type: "postgres-url-non-pooling";
                                    storeId: string;
                                } | {
                                    type: "postgres-prisma-url";
                                    storeId: string;
                                } | {
                                    type: "postgres-user";
                                    storeId: string;
                                } | {
                                    type: "postgres-host";
                                    storeId: string;
                                } | {
                                    type: "postgres-password";
                                    storeId: string;
                                } | {
                                    type: "postgres-database";
                                    storeId: string;
                                } | {
                                    type: "postgres-url-no-ssl";
                                    storeId: string;
                                } | {
                                    type: "integration-store-secret";
                                    storeId: string;
                                    integrationId: string;
                                    integrationProductId: string;
                                    integrationConfigurationId: string;
                                } | {
                                    type: "flags-connection-string";
                                    projectId: string;
                                }) | null;
                                internalContentHint?: {
                                    type: "flags-secret";
                                    encryptedValue: string;
                                } | null;
                                comment?: string;
                                customEnvironmentIds?: string[];
                            }[];
                            framework?: string | null;
                            gitForkProtection?: false | true;
                            id: string;
                            latestDeployments?: {
                                alias?: string[];
                                aliasAssigned?: (number | (false | true)) | null;
                                builds?: {
                                    use: string;
                                    src?: string;
                                    dest?: string;
                                }[];
                                createdAt: number;
                                createdIn: string;
                                creator: {
                                    email: string;
                                    githubLogin?: string;
                                    gitlabLogin?: string;
                                    uid: string;
                                    username: string;
                                } | null;
                                deploymentHostname: string;
                                name: string;
                                forced?: false | true;
                                id: string;
                                meta?: {
                                    [key: string]: string;
                                };
                                plan: string;
                                private: false | true;
                                readyState: string;
                                requestedAt?: number;
                                target?: string | null;
                                teamId?: string | null;
                                type: string;
                                url: string;
                                userId: string;
                                withCache?: false | true;
                            }[];
                            link?: {
                                org: string;
                                repoOwnerId?: number;
                                repo?: string;
                                repoId?: number;
                                type: "github";
                                createdAt?: number;
                                deployHooks: {
                                    createdAt?: number;
                                    id: string;
                                    name: string;
                                    ref: string;
                                    url: string;
                                }[];
                                gitCredentialId: string;
                                updatedAt?: number;
                                sourceless?: false | true;
                                productionBranch: string;
                            } | {
                                type: "github-limited";
                                repo?: string;
                                repoId?: number;
                                createdAt?: number;
                                updatedAt?: number;
                                org: string;
                                repoOwnerId?: number;
                                deployHooks: {
                                    createdAt?: number;
                                    id: string;
                                    name: string;
                                    ref: string;
                                    url: string;
                                }[];
                                gitCredentialId: string;
                                sourceless?: false | true;
                                productionBranch: string;
                            } | {
                                org: string;
                                repoOwnerId?: number;
                                repo?: string;
                                repoId?: number;
                                type: "github-custom-host";
                                host: string;
                                createdAt?: number;
                                deployHooks: {
                                    createdAt?: number;
                                    id: string;
                                    name: string;
                                    ref: string;
                                    url: string;
                                }[];
                                gitCredentialId: string;
                                updatedAt?: number;
                                sourceless?: false | true;
                                productionBranch: string;
                            } | {
                                projectId: string;
                                projectName: string;
                                projectNameWithNamespace: string;
                                projectNamespace: string;
                                projectOwnerId?: number;
                                projectUrl: string;
                                type: "gitlab";
                                createdAt?: number;
                                deployHooks: {
                                    createdAt?: number;
                                    id: string;
                                    name: string;
                                    ref: string;
                                    url: string;
                                }[];
                                gitCredentialId: string;
                                updatedAt?: number;
                                sourceless?: false | true;
                                productionBranch: string;
                            } | {
                                name: string;
                                slug: string;
                                owner: string;
                                type: "bitbucket";
                                uuid: string;
                                workspaceUuid: string;
                                createdAt?: number;
                                deployHooks: {
                                    createdAt?: number;
                                    id: string;
                                    name: string;
                                    ref: string;
                                    url: string;
                                }[];
                                gitCredentialId: string;
                                updatedAt?: number;
                                sourceless?: false | true;
                                productionBranch: string;
                            };
                            name: string;
                            nodeVersion: string;
                            outputDirectory?: string | null;
                            passwordProtection?: Record<string, unknown> | null;
                            publicSource?: false | true | null;
                            resourceConfig: {
                                elasticConcurrencyEnabled?: false | true;
                                fluid?: false | true;
                                functionDefaultRegions: string[];
                                functionDefaultTimeout?: number;
                                functionDefaultMemoryType?: "standard_legacy" | "standard" | "performance";
                                functionZeroConfigFailover?: false | true;
                                buildMachineType?: "standard" | "enhanced" | "turbo";
                                buildMachineSelection?: "fixed" | "elastic";
                                buildMachineElasticLastUpdated?: number;
                                isNSNBDisabled?: false | true;
                                buildQueue?: {
                                    configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                                };
                            };
                            rollingRelease?: {
                                target: string;
                                stages?: {
                                    targetPercentage: number;
                                    requireApproval?: false | true;
                                    duration?: number;
                                    linearShift?: false | true;
                                }[] | null;
                                canaryResponseHeader?: false | true;
                            } | null;
                            rootDirectory?: string | null;
                            serverlessFunctionRegion: string;
                            serverlessFunctionZeroConfigFailover?: false | true;
                            speedInsights?: {
                                id: string;
                                enabledAt?: number;
                                disabledAt?: number;
                                canceledAt?: number;
                                hasData?: false | true;
                                paidAt?: number;
                            };
                            skipGitConnectDuringLink?: false | true;
                            sourceFilesOutsideRootDirectory?: false | true;
                            ssoProtection?: {
                                deploymentType: "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                                cve55182MigrationAppliedFrom?: "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains" | null;
                            } | null;
                            targets?: {
                                [key: string]: {
                                    alias?: string[];
                                    aliasAssigned?: (number | (false | true)) | null;
                                    builds?: {
                                        use: string;
                                        src?: string;
                                        dest?: string;
                                    }[];
                                    createdAt: number;
                                    createdIn: string;
                                    creator: {
                                        email: string;
                                        githubLogin?: string;
                                        gitlabLogin?: string;
                                        uid: string;
                                        username: string;
                                    } | null;
                                    deploymentHostname: string;
                                    name: string;
                                    forced?: false | true;
                                    id: string;
                                    meta?: {
                                        [key: string]: string;
                                    };
                                    plan: string;
                                    private: false | true;
                                    readyState: string;
                                    requestedAt?: number;
                                    target?: string | null;
                                    teamId?: string | null;
                                    type: string;
                                    url: string;
                                    userId: string;
                                    withCache?: false | true;
                                } | null;
                            };
                            transferCompletedAt?: number;
                            transferStartedAt?: number;
                            transferToAccountId?: string;
                            transferredFromAccountId?: string;
                            updatedAt?: number;
                            live?: false | true;
                            hasActiveBranches?: false | true;
                            gitComments?: {
                                onPullRequest: false | true;
                                onCommit: false | true;
                            };
                            gitProviderOptions?: {
                                createDeployments: "enabled" | "disabled";
                                disableRepositoryDispatchEvents?: false | true;
                                requireVerifiedCommits?: false | true;
                            };
                            paused?: false | true;
                            webAnalytics?: {
                                id: string;
                                disabledAt?: number;
                                canceledAt?: number;
                                enabledAt?: number;
                                hasData?: true;
                            };
                            security?: {
                                attackModeEnabled?: false | true;
                                attackModeUpdatedAt?: number;
                                firewallEnabled?: false | true;
                                firewallUpdatedAt?: number;
                                attackModeActiveUntil?: number | null;
                                firewallConfigVersion?: number;
                                firewallRoutes?: {
                                    src?: string | {
                                        re?: string;
                                        eq?: string;
                                        neq?: string;
                                        inc?: string[];
                                        ninc?: string[];
                                        pre?: string;
                                        suf?: string;
                                        gt?: number;
                                        gte?: number;
                                        lt?: number;
                                        lte?: number;
                                    };
                                    has?: {
                                        type: "path" | "query" | "host" | "method" | "header" | "cookie" | "ip_address" | "protocol" | "scheme" | "environment" | "region" | "initial_request_path";
                                        key?: string;
                                        value?: string | {
                                            re?: string;
                                            eq?: string;
                                            neq?: string;
                                            inc?: string[];
                                            ninc?: string[];
                                            pre?: string;
                                            suf?: string;
                                            gt?: number;
                                            gte?: number;
                                            lt?: number;
                                            lte?: number;
                                        };
                                    }[];
                                    missing?: {
                                        type: "path" | "query" | "host" | "method" | "header" | "cookie" | "ip_address" | "protocol" | "scheme" | "environment" | "region" | "initial_request_path";
                                        key?: string;
                                        value?: string | {
                                            re?: string;
                                            eq?: string;
                                            neq?: string;
                                            inc?: string[];
                                            ninc?: string[];
                                            pre?: string;
                                            suf?: string;
                                            gt?: number;
                                            gte?: number;
                                            lt?: number;
                                            lte?: number;
                                        };
                                    }[];
                                    dest?: string;
                                    status?: number;
                                    handle?: "init" | "finalize";
                                    mitigate?: {
                                        action: "log" | "deny" | "challenge" | "bypass" | "rate_limit" | "redirect";
                                        rule_id: string;
                                        ttl?: number;
                                        erl?: {
                                            algo: "fixed_window" | "token_bucket";
                                            window: number;
                                            limit: number;
                                            keys: string[];
                                        };
                                        log_headers?: string[] | "*";
                                    };
                                }[];
                                firewallSeawallEnabled?: false | true;
                                ja3Enabled?: false | true;
                                ja4Enabled?: false | true;
                                firewallBypassIps?: string[];
                                managedRules?: {
                                    vercel_ruleset: {
                                        active: false | true;
                                        action?: "log" | "deny" | "challenge";
                                    };
                                    bot_filter: {
                                        active: false | true;
                                        action?: "log" | "deny" | "challenge";
                                    };
                                    ai_bots: {
                                        active: false | true;
                                        action?: "log" | "deny" | "challenge";
                                    };
                                    owasp: {
                                        active: false | true;
                                        action?: "log" | "deny" | "challenge";
                                    };
                                } | null;
                                botIdEnabled?: false | true;
                                requestLogsKey?: string[];
                            };
                            oidcTokenConfig?: {
                                enabled?: false | true;
                                issuerMode?: "team" | "global";
                            };
                            tier?: "standard" | "base" | "advanced" | "critical";
                            abuse?: {
                                scanner?: string;
                                history: {
                                    scanner: string;
                                    reason: string;
                                    by: string;
                                    byId: string;
                                    at: number;
                                }[];
                                updatedAt: number;
                                block?: {
                                    action: "blocked";
                                    reason: string;
                                    statusCode: number;
                                    createdAt: number;
                                    caseId?: string;
                                    actor?: string;
                                    comment?: string;
                                    ineligibleForAppeal?: false | true;
                                    isCascading?: false | true;
                                };
                                blockHistory?: ({
                                    action: "blocked";
                                    reason: string;
                                    statusCode: number;
                                    createdAt: number;
                                    caseId?: string;
                                    actor?: string;
                                    comment?: string;
                                    ineligibleForAppeal?: false | true;
                                    isCascading?: false | true;
                                } | {
                                    action: "unblocked";
                                    createdAt: number;
                                    caseId?: string;
                                    actor?: string;
                                    comment?: string;
                                    ineligibleForAppeal?: false | true;
                                    isCascading?: false | true;
                                } | {
                                    action: "route-blocked";
                                    route: {
                                        src: string;
                                        status: number;
                                    } | {
                                        has: ({
                                            type: "header";
                                            key: "x-vercel-ip-country";
                                            value: {
                                                eq: string;
                                            };
                                        } | {
                                            type: "host";
                                            value: {
                                                eq: string;
                                            };
                                        })[];
                                        mitigate: {
                                            action: "block_legal_cwc";
                                        };
                                        src?: string;
                                    };
                                    reason: string;
                                    createdAt: number;
                                    caseId?: string;
                                    actor?: string;
                                    comment?: string;
                                    ineligibleForAppeal?: false | true;
                                    isCascading?: false | true;
                                } | {
                                    action: "route-unblocked";
                                    route: {
                                        src: string;
                                        status: number;
                                    } | {
                                        has: ({
                                            type: "header";
                                            key: "x-vercel-ip-country";
                                            value: {
                                                eq: string;
                                            };
                                        } | {
                                            type: "host";
                                            value: {
                                                eq: string;
                                            };
                                        })[];
                                        mitigate: {
                                            action: "block_legal_cwc";
                                        };
                                        src?: string;
                                    };
                                    statusCode?: number;
                                    createdAt: number;
                                    caseId?: string;
                                    actor?: string;
                                    comment?: string;
                                    ineligibleForAppeal?: false | true;
                                    isCascading?: false | true;
                                })[];
                                interstitial?: false | true;
                            };
                            internalRoutes?: ({
                                src: string;
                                status: number;
                            } | {
                                has: ({
                                    type: "header";
                                    key: "x-vercel-ip-country";
                                    value: {
                                        eq: string;
                                    };
                                } | {
                                    type: "host";
                                    value: {
                                        eq: string;
                                    };
                                })[];
                                mitigate: {
                                    action: "block_legal_cwc";
                                };
                                src?: string;
                            })[];
                        }[];
                        pagination: {
                            count: number;
                            next: string | null;
                        } | components["schemas"]["Pagination"];
                    } | {
                        projects: {
                            accountId: string;
                            analytics?: {
                                id: string;
                                canceledAt?: number | null;
                                disabledAt: number;
                                enabledAt: number;
                                paidAt?: number;
                                sampleRatePercent?: number | null;
                                spendLimitInDollars?: number | null;
                            };
                            appliedCve55182Migration?: false | true;
                            speedInsights?: {
                                id: string;
                                enabledAt?: number;
                                disabledAt?: number;
                                canceledAt?: number;
                                hasData?: false | true;
                                paidAt?: number;
                            };
                            autoExposeSystemEnvs?: false | true;
                            autoAssignCustomDomains?: false | true;
                            autoAssignCustomDomainsUpdatedBy?: string;
                            buildCommand?: string | null;
                            commandForIgnoringBuildStep?: string | null;
                            connectConfigurations?: {
                                envId: string | ("production" | "preview");
                                connectConfigurationId: string;
                                dc?: string;
                                passive: false | true;
                                buildsEnabled: false | true;
                                aws?: {
                                    subnetIds: string[];
                                    securityGroupId?: string;
                                };
                                createdAt: number;
                                updatedAt: number;
                            }[] | null;
                            connectConfigurationId?: string | null;
                            connectBuildsEnabled?: false | true;
                            passiveConnectConfigurationId?: string | null;
                            createdAt?: number;
                            customerSupportCodeVisibility?: false | true;
                            crons?: {
                                enabledAt: number;
                                disabledAt: number | null;
                                updatedAt: number;
                                deploymentId: string | null;
                                definitions: {
                                    host: string;
                                    path: string;
                                    schedule: string;
                                }[];
                            };
                            dataCache?: {
                                userDisabled: false | true;
                                storageSizeBytes?: number | null;
                                unlimited?: false | true;
                            };
                            deploymentExpiration: {
                                expirationDays?: number;
                                expirationDaysProduction?: number;
                                expirationDaysCanceled?: number;
                                expirationDaysErrored?: number;
                                deploymentsToKeep?: number;
                            };
                            devCommand?: string | null;
                            directoryListing: false | true;
                            installCommand?: string | null;
                            env?: {
                                target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                                type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                                sunsetSecretId?: string;
                                legacyValue?: string;
                                decrypted?: false | true;
                                value: string;
                                vsmValue?: string;
                                id?: string;
                                key: string;
                                configurationId?: string | null;
                                createdAt?: number;
                                updatedAt?: number;
                                createdBy?: string | null;
                                updatedBy?: string | null;
                                gitBranch?: string;
                                edgeConfigId?: string | null;
                                edgeConfigTokenId?: string | null;
                                contentHint?: ({
                                    type: "redis-url";
                                    storeId: string;
                                } | {
                                    type: "redis-rest-api-url";
                                    storeId: string;
                                } | {
                                    type: "redis-rest-api-token";
                                    storeId: string;
                                } | {
                                    type: "redis-rest-api-read-only-token";
                                    storeId: string;
                                } | {
                                    type: "blob-read-write-token";
                                    storeId: string;
                                } | {
                                    type: "postgres-url";
                                    storeId: string;
                                } | {
                                    type: "postgres-url-non-pooling";
                                    storeId: string;
                                } | {
                                    type: "postgres-prisma-url";
                                    storeId: string;
                                } | {
                                    type: "postgres-user";
                                    storeId: string;
                                } | {
                                    type: "postgres-host";
                                    storeId: string;
                                } | {
                                    type: "postgres-password";
                                    storeId: string;
                                } | {
                                    type: "postgres-database";
                                    storeId: string;
                                } | {
                                    type: "postgres-url-no-ssl";
                                    storeId: string;
                                } | {
                                    type: "integration-store-secret";
                                    storeId: string;
                                    integrationId: string;
                                    integrationProductId: string;
                                    integrationConfigurationId: string;
                                } | {
                                    type: "flags-connection-string";
                                    projectId: string;
                                }) | null;
                                internalContentHint?: {
                                    type: "flags-secret";
                                    encryptedValue: string;
                                } | null;
                                comment?: string;
                                customEnvironmentIds?: string[];
                            }[];
                            customEnvironments?: {
                                id: string;
                                slug: string;
                                type: "production" | "preview" | "development";
                                description?: string;
                                branchMatcher?: {
                                    type: "endsWith" | "startsWith" | "equals";
                                    pattern: string;
                                };
                                domains?: {
                                    name: string;
                                    apexName: string;
                                    projectId: string;
                                    redirect?: string | null;
                                    redirectStatusCode?: 301 | 302 | 307 | 308 | null;
                                    gitBranch?: string | null;
                                    customEnvironmentId?: string | null;
                                    updatedAt?: number;
                                    createdAt?: number;
                                    verified: false | true;
                                    verification?: {
                                        type: string;
                                        domain: string;
                                        value: string;
                                        reason: string;
                                    }[];
                                }[];
                                currentDeploymentAliases?: string[];
                                createdAt: number;
                                updatedAt: number;
                            }[];
                            framework?: string | null;
                            gitForkProtection?: false | true;
                            gitLFS?: false | true;
                            id: string;
                            ipBuckets?: {
                                bucket: string;
                                supportUntil?: number;
                            }[];
                            latestDeployments?: {
                                alias?: string[];
                                aliasAssigned?: (number | (false | true)) | null;
                                builds?: {
                                    use: string;
                                    src?: string;
                                    dest?: string;
                                }[];
                                createdAt: number;
                                createdIn: string;
                                creator: {
                                    email: string;
                                    githubLogin?: string;
                                    gitlabLogin?: string;
                                    uid: string;
                                    username: string;
                                } | null;
                                deploymentHostname: string;
                                name: string;
                                forced?: false | true;
                                id: string;
                                meta?: {
                                    [key: string]: string;
                                };
                                plan: string;
                                private: false | true;
                                readyState: string;
                                requestedAt?: number;
                                target?: string | null;
                                teamId?: string | null;
                                type: string;
                                url: string;
                                userId: string;
                                withCache?: false | true;
                            }[];
                            link?: {
                                org: string;
                                repoOwnerId?: number;
                                repo?: string;
                                repoId?: number;
                                type: "github";
                                createdAt?: number;
                                deployHooks: {
                                    createdAt?: number;
                                    id: string;
                                    name: string;
                                    ref: string;
                                    url: string;
                                }[];
                                gitCredentialId: string;
                                updatedAt?: number;
                                sourceless?: false | true;
                                productionBranch: string;
                            } | {
                                type: "github-limited";
                                repo?: string;
                                repoId?: number;
                                createdAt?: number;
                                updatedAt?: number;
                                org: string;
                                repoOwnerId?: number;
                                deployHooks: {
                                    createdAt?: number;
                                    id: string;
                                    name: string;
                                    ref: string;
                                    url: string;
                                }[];
                                gitCredentialId: string;
                                sourceless?: false | true;
                                productionBranch: string;
                            } | {
                                org: string;
                                repoOwnerId?: number;
                                repo?: string;
                                repoId?: number;
                                type: "github-custom-host";
                                host: string;
                                createdAt?: number;
                                deployHooks: {
                                    createdAt?: number;
                                    id: string;
                                    name: string;
                                    ref: string;
                                    url: string;
                                }[];
                                gitCredentialId: string;
                                updatedAt?: number;
                                sourceless?: false | true;
                                productionBranch: string;
                            } | {
                                projectId: string;
                                projectName: string;
                                projectNameWithNamespace: string;
                                projectNamespace: string;
                                projectOwnerId?: number;
                                projectUrl: string;
                                type: "gitlab";
                                createdAt?: number;
                                deployHooks: {
                                    createdAt?: number;
                                    id: string;
                                    name: string;
                                    ref: string;
                                    url: string;
                                }[];
                                gitCredentialId: string;
                                updatedAt?: number;
                                sourceless?: false | true;
                                productionBranch: string;
                            } | {
                                name: string;
                                slug: string;
                                owner: string;
                                type: "bitbucket";
                                uuid: string;
                                workspaceUuid: string;
                                createdAt?: number;
                                deployHooks: {
                                    createdAt?: number;
                                    id: string;
                                    name: string;
                                    ref: string;
                                    url: string;
                                }[];
                                gitCredentialId: string;
                                updatedAt?: number;
                                sourceless?: false | true;
                                productionBranch: string;
                            };
                            microfrontends?: {
                                isDefaultApp: true;
                                updatedAt: number;
                                groupIds: string[];
                                enabled: true;
                                defaultRoute?: string;
                                freeProjectForLegacyLimits?: false | true;
                            } | {
                                isDefaultApp?: false;
                                routeObservabilityToThisProject?: false | true;
                                doNotRouteWithMicrofrontendsRouting?: false | true;
                                updatedAt: number;
                                groupIds: string[];
                                enabled: true;
                                defaultRoute?: string;
                                freeProjectForLegacyLimits?: false | true;
                            } | {
                                updatedAt: number;
                                groupIds: unknown[];
                                enabled: false;
                                freeProjectForLegacyLimits?: false | true;
                            };
                            name: string;
                            nodeVersion: string;
                            optionsAllowlist?: {
                                paths: {
                                    value: string;
                                }[];
                            } | null;
                            outputDirectory?: string | null;
                            passwordProtection?: Record<string, unknown> | null;
                            productionDeploymentsFastLane?: false | true;
                            publicSource?: false | true | null;
                            resourceConfig: {
                                elasticConcurrencyEnabled?: false | true;
                                fluid?: false | true;
                                functionDefaultRegions: string[];
                                functionDefaultTimeout?: number;
                                functionDefaultMemoryType?: "standard_legacy" | "standard" | "performance";
                                functionZeroConfigFailover?: false | true;
                                buildMachineType?: "standard" | "enhanced" | "turbo";
                                buildMachineSelection?: "fixed" | "elastic";
                                buildMachineElasticLastUpdated?: number;
                                isNSNBDisabled?: false | true;
                                buildQueue?: {
                                    configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                                };
                            };
                            rollbackDescription?: {
                                userId: string;
                                username: string;
                                description: string;
                                createdAt: number;
                            };
                            rollingRelease?: {
                                target: string;
                                stages?: {
                                    targetPercentage: number;
                                    requireApproval?: false | true;
                                    duration?: number;
                                    linearShift?: false | true;
                                }[] | null;
                                canaryResponseHeader?: false | true;
                            } | null;
                            defaultResourceConfig: {
                                elasticConcurrencyEnabled?: false | true;
                                fluid?: false | true;
                                functionDefaultRegions: string[];
                                functionDefaultTimeout?: number;
                                functionDefaultMemoryType?: "standard_legacy" | "standard" | "performance";
                                functionZeroConfigFailover?: false | true;
                                buildMachineType?: "standard" | "enhanced" | "turbo";
                                buildMachineSelection?: "fixed" | "elastic";
                                buildMachineElasticLastUpdated?: number;
                                isNSNBDisabled?: false | true;
                                buildQueue?: {
                                    configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                                };
                            };
                            rootDirectory?: string | null;
                            serverlessFunctionZeroConfigFailover?: false | true;
                            skewProtectionBoundaryAt?: number;
                            skewProtectionMaxAge?: number;
                            skewProtectionAllowedDomains?: string[];
                            skipGitConnectDuringLink?: false | true;
                            staticIps?: {
                                builds: false | true;
                                enabled: false | true;
                                regions: string[];
                            };
                            sourceFilesOutsideRootDirectory?: false | true;
                            enableAffectedProjectsDeployments?: false | true;
                            ssoProtection?: {
                                deploymentType: "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                                cve55182MigrationAppliedFrom?: "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains" | null;
                            } | null;
                            targets?: {
                                [key: string]: {
                                    alias?: string[];
                                    aliasAssigned?: (number | (false | true)) | null;
                                    builds?: {
                                        use: string;
                                        src?: string;
                                        dest?: string;
                                    }[];
                                    createdAt: number;
                                    createdIn: string;
                                    creator: {
                                        email: string;
                                        githubLogin?: string;
                                        gitlabLogin?: string;
                                        uid: string;
                                        username: string;
                                    } | null;
                                    deploymentHostname: string;
                                    name: string;
                                    forced?: false | true;
                                    id: string;
                                    meta?: {
                                        [key: string]: string;
                                    };
                                    plan: string;
                                    private: false | true;
                                    readyState: string;
                                    requestedAt?: number;
                                    target?: string | null;
                                    teamId?: string | null;
                                    type: string;
                                    url: string;
                                    userId: string;
                                    withCache?: false | true;
                                } | null;
                            };
                            transferCompletedAt?: number;
                            transferStartedAt?: number;
                            transferToAccountId?: string;
                            transferredFromAccountId?: string;
                            updatedAt?: number;
                            live?: false | true;
                            enablePreviewFeedback?: false | true | null;
                            enableProductionFeedback?: false | true | null;
                            permissions?: {
                                oauth2Connection?: components["schemas"]["ACLAction"][];
                                user?: components["schemas"]["ACLAction"][];
                                userConnection?: components["schemas"]["ACLAction"][];
                                userSudo?: components["schemas"]["ACLAction"][];
                                webAuthn?: components["schemas"]["ACLAction"][];
                                accessGroup?: components["schemas"]["ACLAction"][];
                                agent?: components["schemas"]["ACLAction"][];
                                aiGatewayUsage?: components["schemas"]["ACLAction"][];
                                alerts?: components["schemas"]["ACLAction"][];
                                alertRules?: components["schemas"]["ACLAction"][];
                                aliasGlobal?: components["schemas"]["ACLAction"][];
                                analyticsSampling?: components["schemas"]["ACLAction"][];
                                analyticsUsage?: components["schemas"]["ACLAction"][];
                                apiKey?: components["schemas"]["ACLAction"][];
                                apiKeyAiGateway?: components["schemas"]["ACLAction"][];
                                apiKeyOwnedBySelf?: components["schemas"]["ACLAction"][];
                                oauth2Application?: components["schemas"]["ACLAction"][];
                                vercelAppInstallation?: components["schemas"]["ACLAction"][];
                                vercelAppInstallationRequest?: components["schemas"]["ACLAction"][];
                                auditLog?: components["schemas"]["ACLAction"][];
                                billingAddress?: components["schemas"]["ACLAction"][];
                                billingInformation?: components["schemas"]["ACLAction"][];
                                billingInvoice?: components["schemas"]["ACLAction"][];
                                billingInvoiceEmailRecipient?: components["schemas"]["ACLAction"][];
                                billingInvoiceLanguage?: components["schemas"]["ACLAction"][];
                                billingPlan?: components["schemas"]["ACLAction"][];
                                billingPurchaseOrder?: components["schemas"]["ACLAction"][];
                                billingRefund?: components["schemas"]["ACLAction"][];
                                billingTaxId?: components["schemas"]["ACLAction"][];
                                blob?: components["schemas"]["ACLAction"][];
                                blobStoreTokenSet?: components["schemas"]["ACLAction"][];
                                budget?: components["schemas"]["ACLAction"][];
                                cacheArtifact?: components["schemas"]["ACLAction"][];
                                cacheArtifactUsageEvent?: components["schemas"]["ACLAction"][];
                                codeChecks?: components["schemas"]["ACLAction"][];
                                concurrentBuilds?: components["schemas"]["ACLAction"][];
                                connect?: components["schemas"]["ACLAction"][];
                                connectConfiguration?: components["schemas"]["ACLAction"][];
                                buildMachineDefault?: components["schemas"]["ACLAction"][];
                                dataCacheBillingSettings?: components["schemas"]["ACLAction"][];
                                defaultDeploymentProtection?: components["schemas"]["ACLAction"][];
                                domain?: components["schemas"]["ACLAction"][];
                                domainAcceptDelegation?: components["schemas"]["ACLAction"][];
                                domainAuthCodes?: components["schemas"]["ACLAction"][];
                                domainCertificate?: components["schemas"]["ACLAction"][];
                                domainCheckConfig?: components["schemas"]["ACLAction"][];
                                domainMove?: components["schemas"]["ACLAction"][];
                                domainPurchase?: components["schemas"]["ACLAction"][];
                                domainRecord?: components["schemas"]["ACLAction"][];
                                domainTransferIn?: components["schemas"]["ACLAction"][];
                                drain?: components["schemas"]["ACLAction"][];
                                edgeConfig?: components["schemas"]["ACLAction"][];
                                edgeConfigItem?: components["schemas"]["ACLAction"][];
                                edgeConfigSchema?: components["schemas"]["ACLAction"][];
                                edgeConfigToken?: components["schemas"]["ACLAction"][];
                                endpointVerification?: components["schemas"]["ACLAction"][];
                                event?: components["schemas"]["ACLAction"][];
                                fileUpload?: components["schemas"]["ACLAction"][];
                                flagsExplorerSubscription?: components["schemas"]["ACLAction"][];
                                gitRepository?: components["schemas"]["ACLAction"][];
                                imageOptimizationNewPrice?: components["schemas"]["ACLAction"][];
                                integration?: components["schemas"]["ACLAction"][];
                                integrationAccount?: components["schemas"]["ACLAction"][];
                                integrationConfiguration?: components["schemas"]["ACLAction"][];
                                integrationConfigurationProjects?: components["schemas"]["ACLAction"][];
                                integrationConfigurationRole?: components["schemas"]["ACLAction"][];
                                integrationConfigurationTransfer?: components["schemas"]["ACLAction"][];
                                integrationDeploymentAction?: components["schemas"]["ACLAction"][];
                                integrationEvent?: components["schemas"]["ACLAction"][];
                                integrationLog?: components["schemas"]["ACLAction"][];
                                integrationResource?: components["schemas"]["ACLAction"][];
                                integrationResourceReplCommand?: components["schemas"]["ACLAction"][];
                                integrationResourceSecrets?: components["schemas"]["ACLAction"][];
                                integrationSSOSession?: components["schemas"]["ACLAction"][];
                                integrationStrict?: components["schemas"]["ACLAction"][];
                                integrationStoreTokenSet?: components["schemas"]["ACLAction"][];
                                integrationVercelConfigurationOverride?: components["schemas"]["ACLAction"][];
                                integrationPullRequest?: components["schemas"]["ACLAction"][];
                                ipBlocking?: components["schemas"]["ACLAction"][];
                                jobGlobal?: components["schemas"]["ACLAction"][];
                                logDrain?: components["schemas"]["ACLAction"][];
                                marketplaceBillingData?: components["schemas"]["ACLAction"][];
                                marketplaceExperimentationEdgeConfigData?: components["schemas"]["ACLAction"][];
                                marketplaceExperimentationItem?: components["schemas"]["ACLAction"][];
                                marketplaceInstallationMember?: components["schemas"]["ACLAction"][];
                                marketplaceInvoice?: components["schemas"]["ACLAction"][];
                                marketplaceSettings?: components["schemas"]["ACLAction"][];
                                Monitoring?: components["schemas"]["ACLAction"][];
                                monitoringAlert?: components["schemas"]["ACLAction"][];
                                monitoringChart?: components["schemas"]["ACLAction"][];
                                monitoringQuery?: components["schemas"]["ACLAction"][];
                                monitoringSettings?: components["schemas"]["ACLAction"][];
                                notificationCustomerBudget?: components["schemas"]["ACLAction"][];
                                notificationDeploymentFailed?: components["schemas"]["ACLAction"][];
                                notificationDomainConfiguration?: components["schemas"]["ACLAction"][];
                                notificationDomainExpire?: components["schemas"]["ACLAction"][];
                                notificationDomainMoved?: components["schemas"]["ACLAction"][];
                                notificationDomainPurchase?: components["schemas"]["ACLAction"][];
                                notificationDomainRenewal?: components["schemas"]["ACLAction"][];
                                notificationDomainTransfer?: components["schemas"]["ACLAction"][];
                                notificationDomainUnverified?: components["schemas"]["ACLAction"][];
                                NotificationMonitoringAlert?: components["schemas"]["ACLAction"][];
                                notificationPaymentFailed?: components["schemas"]["ACLAction"][];
                                notificationPreferences?: components["schemas"]["ACLAction"][];
                                notificationStatementOfReasons?: components["schemas"]["ACLAction"][];
                                notificationUsageAlert?: components["schemas"]["ACLAction"][];
                                observabilityConfiguration?: components["schemas"]["ACLAction"][];
                                observabilityFunnel?: components["schemas"]["ACLAction"][];
                                observabilityNotebook?: components["schemas"]["ACLAction"][];
                                openTelemetryEndpoint?: components["schemas"]["ACLAction"][];
                                ownEvent?: components["schemas"]["ACLAction"][];
                                organizationDomain?: components["schemas"]["ACLAction"][];
                                passwordProtectionInvoiceItem?: components["schemas"]["ACLAction"][];
                                paymentMethod?: components["schemas"]["ACLAction"][];
                                permissions?: components["schemas"]["ACLAction"][];
                                postgres?: components["schemas"]["ACLAction"][];
                                postgresStoreTokenSet?: components["schemas"]["ACLAction"][];
                                previewDeploymentSuffix?: components["schemas"]["ACLAction"][];
                                privateCloudAccount?: components["schemas"]["ACLAction"][];
                                projectTransferIn?: components["schemas"]["ACLAction"][];
                                proTrialOnboarding?: components["schemas"]["ACLAction"][];
                                rateLimit?: components["schemas"]["ACLAction"][];
                                redis?: components["schemas"]["ACLAction"][];
                                redisStoreTokenSet?: components["schemas"]["ACLAction"][];
                                remoteCaching?: components["schemas"]["ACLAction"][];
                                repository?: components["schemas"]["ACLAction"][];
                                samlConfig?: components["schemas"]["ACLAction"][];
                                secret?: components["schemas"]["ACLAction"][];
                                securityPlusConfiguration?: components["schemas"]["ACLAction"][];
                                sensitiveEnvironmentVariablePolicy?: components["schemas"]["ACLAction"][];
                                sharedEnvVars?: components["schemas"]["ACLAction"][];
                                sharedEnvVarsProduction?: components["schemas"]["ACLAction"][];
                                space?: components["schemas"]["ACLAction"][];
                                spaceRun?: components["schemas"]["ACLAction"][];
                                storeTransfer?: components["schemas"]["ACLAction"][];
                                supportCase?: components["schemas"]["ACLAction"][];
                                supportCaseComment?: components["schemas"]["ACLAction"][];
                                team?: components["schemas"]["ACLAction"][];
                                teamAccessRequest?: components["schemas"]["ACLAction"][];
                                teamFellowMembership?: components["schemas"]["ACLAction"][];
                                teamGitExclusivity?: components["schemas"]["ACLAction"][];
                                teamInvite?: components["schemas"]["ACLAction"][];
                                teamInviteCode?: components["schemas"]["ACLAction"][];
                                teamJoin?: components["schemas"]["ACLAction"][];
                                teamMemberMfaStatus?: components["schemas"]["ACLAction"][];
                                teamMicrofrontends?: components["schemas"]["ACLAction"][];
                                teamOwnMembership?: components["schemas"]["ACLAction"][];
                                teamOwnMembershipDisconnectSAML?: components["schemas"]["ACLAction"][];
                                token?: components["schemas"]["ACLAction"][];
                                toolbarComment?: components["schemas"]["ACLAction"][];
                                usage?: components["schemas"]["ACLAction"][];
                                usageCycle?: components["schemas"]["ACLAction"][];
                                vercelRun?: components["schemas"]["ACLAction"][];
                                vercelRunExec?: components["schemas"]["ACLAction"][];
                                vpcPeeringConnection?: components["schemas"]["ACLAction"][];
                                webAnalyticsPlan?: components["schemas"]["ACLAction"][];
                                webhook?: components["schemas"]["ACLAction"][];
                                "webhook-event"?: components["schemas"]["ACLAction"][];
                                aliasProject?: components["schemas"]["ACLAction"][];
                                aliasProtectionBypass?: components["schemas"]["ACLAction"][];
                                bulkRedirects?: components["schemas"]["ACLAction"][];
                                buildMachine?: components["schemas"]["ACLAction"][];
                                connectConfigurationLink?: components["schemas"]["ACLAction"][];
                                dataCacheNamespace?: components["schemas"]["ACLAction"][];
                                deployment?: components["schemas"]["ACLAction"][];
                                deploymentBuildLogs?: components["schemas"]["ACLAction"][];
                                deploymentCheck?: components["schemas"]["ACLAction"][];
                                deploymentCheckPreview?: components["schemas"]["ACLAction"][];
                                deploymentCheckReRunFromProductionBranch?: components["schemas"]["ACLAction"][];
                                deploymentProductionGit?: components["schemas"]["ACLAction"][];
                                deploymentV0?: components["schemas"]["ACLAction"][];
                                deploymentPreview?: components["schemas"]["ACLAction"][];
                                deploymentPrivate?: components["schemas"]["ACLAction"][];
                                deploymentPromote?: components["schemas"]["ACLAction"][];
                                deploymentRollback?: components["schemas"]["ACLAction"][];
                                edgeCacheNamespace?: components["schemas"]["ACLAction"][];
                                environments?: components["schemas"]["ACLAction"][];
                                job?: components["schemas"]["ACLAction"][];
                                logs?: components["schemas"]["ACLAction"][];
                                logsPreset?: components["schemas"]["ACLAction"][];
                                observabilityData?: components["schemas"]["ACLAction"][];
                                onDemandBuild?: components["schemas"]["ACLAction"][];
                                onDemandConcurrency?: components["schemas"]["ACLAction"][];
                                optionsAllowlist?: components["schemas"]["ACLAction"][];
                                passwordProtection?: components["schemas"]["ACLAction"][];
                                productionAliasProtectionBypass?: components["schemas"]["ACLAction"][];
                                project?: components["schemas"]["ACLAction"][];
                                projectAccessGroup?: components["schemas"]["ACLAction"][];
                                projectAnalyticsSampling?: components["schemas"]["ACLAction"][];
                                projectAnalyticsUsage?: components["schemas"]["ACLAction"][];
                                projectCheck?: components["schemas"]["ACLAction"][];
                                projectCheckRun?: components["schemas"]["ACLAction"][];
                                projectDeploymentExpiration?: components["schemas"]["ACLAction"][];
                                projectDeploymentHook?: components["schemas"]["ACLAction"][];
                                projectDeploymentProtectionStrict?: components["schemas"]["ACLAction"][];
                                projectDomain?: components["schemas"]["ACLAction"][];
                                projectDomainCheckConfig?: components["schemas"]["ACLAction"][];
                                projectDomainMove?: components["schemas"]["ACLAction"][];
                                projectEvent?: components["schemas"]["ACLAction"][];
                                projectEnvVars?: components["schemas"]["ACLAction"][];
                                projectEnvVarsProduction?: components["schemas"]["ACLAction"][];
                                projectEnvVarsUnownedByIntegration?: components["schemas"]["ACLAction"][];
                                projectFlags?: components["schemas"]["ACLAction"][];
                                projectFlagsProduction?: components["schemas"]["ACLAction"][];
                                projectFromV0?: components["schemas"]["ACLAction"][];
                                projectId?: components["schemas"]["ACLAction"][];
                                projectIntegrationConfiguration?: components["schemas"]["ACLAction"][];
                                projectLink?: components["schemas"]["ACLAction"][];
                                projectMember?: components["schemas"]["ACLAction"][];
                                projectMonitoring?: components["schemas"]["ACLAction"][];
                                projectOIDCToken?: components["schemas"]["ACLAction"][];
                                projectPermissions?: components["schemas"]["ACLAction"][];
                                projectProductionBranch?: components["schemas"]["ACLAction"][];
                                projectProtectionBypass?: components["schemas"]["ACLAction"][];
                                projectRollingRelease?: components["schemas"]["ACLAction"][];
                                projectRoutes?: components["schemas"]["ACLAction"][];
                                projectSupportCase?: components["schemas"]["ACLAction"][];
                                projectSupportCaseComment?: components["schemas"]["ACLAction"][];
                                projectTier?: components["schemas"]["ACLAction"][];
                                projectTransfer?: components["schemas"]["ACLAction"][];
                                projectTransferOut?: components["schemas"]["ACLAction"][];
                                projectUsage?: components["schemas"]["ACLAction"][];
                                seawallConfig?: components["schemas"]["ACLAction"][];
                                sharedEnvVarConnection?: components["schemas"]["ACLAction"][];
                                skewProtection?: components["schemas"]["ACLAction"][];
                                analytics?: components["schemas"]["ACLAction"][];
                                trustedIps?: components["schemas"]["ACLAction"][];
                                v0Chat?: components["schemas"]["ACLAction"][];
                                webAnalytics?: components["schemas"]["ACLAction"][];
                            };
                            lastRollbackTarget?: Record<string, unknown> | null;
                            lastAliasRequest?: {
                                fromDeploymentId: string | null;
                                toDeploymentId: string;
                                fromRollingReleaseId?: string;
                                jobStatus: "succeeded" | "failed" | "skipped" | "pending" | "in-progress";
                                requestedAt: number;
                                type: "promote" | "rollback";
                            } | null;
                            protectionBypass?: {
                                [key: string]: {
                                    createdAt: number;
                                    createdBy: string;
                                    scope: "integration-automation-bypass";
                                    integrationId: string;
                                    configurationId: string;
                                } | {
                                    createdAt: number;
                                    createdBy: string;
                                    scope: "automation-bypass";
                                    isEnvVar?: false | true;
                                    note?: string;
                                };
                            };
                            hasActiveBranches?: false | true;
                            trustedIps?: ({
                                deploymentType: "production" | "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                                addresses: {
                                    value: string;
                                    note?: string;
                                }[];
                                protectionMode: "additional" | "exclusive";
                            } | {
                                deploymentType: "production" | "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                            }) | null;
                            gitComments?: {
                                onPullRequest: false | true;
                                onCommit: false | true;
                            };
                            gitProviderOptions?: {
                                createDeployments: "enabled" | "disabled";
                                disableRepositoryDispatchEvents?: false | true;
                                requireVerifiedCommits?: false | true;
                            };
                            paused?: false | true;
                            concurrencyBucketName?: string;
                            webAnalytics?: {
                                id: string;
                                disabledAt?: number;
                                canceledAt?: number;
                                enabledAt?: number;
                                hasData?: true;
                            };
                            security?: {
                                attackModeEnabled?: false | true;
                                attackModeUpdatedAt?: number;
                                firewallEnabled?: false | true;
                                firewallUpdatedAt?: number;
                                attackModeActiveUntil?: number | null;
                                firewallConfigVersion?: number;
                                firewallSeawallEnabled?: false | true;
                                ja3Enabled?: false | true;
                                ja4Enabled?: false | true;
                                firewallBypassIps?: string[];
                                managedRules?: {
                                    vercel_ruleset: {
                                        active: false | true;
                                        action?: "log" | "deny" | "challenge";
                                    };
                                    bot_filter: {
                                        active: false | true;
                                        action?: "log" | "deny" | "challenge";
                                    };
                                    ai_bots: {
                                        active: false | true;
                                        action?: "log" | "deny" | "challenge";
                                    };
                                    owasp: {
                                        active: false | true;
                                        action?: "log" | "deny" | "challenge";
                                    };
                                } | null;
                                botIdEnabled?: false | true;
                            };
                            oidcTokenConfig?: {
                                enabled?: false | true;
                                issuerMode?: "team" | "global";
                            };
                            tier?: "standard" | "base" | "advanced" | "critical";
                            scheduledTierChange?: {
                                tier: "standard" | "base" | "advanced" | "critical";
                                effectiveAt: number;
                            };
                            usageStatus?: {
                                kind: "flat";
                                exceededAllowanceUntil?: number;
                                bypassThrottleUntil?: number;
                            };
                            features?: {
                                webAnalytics?: false | true;
                            };
                            v0?: false | true;
                            abuse?: {
                                scanner?: string;
                                history: {
                                    scanner: string;
                                    reason: string;
                                    by: string;
                                    byId: string;
                                    at: number;
                                }[];
                                updatedAt: number;
                                block?: {
                                    action: "blocked";
                                    reason: string;
                                    statusCode: number;
                                    createdAt: number;
                                    caseId?: string;
                                    actor?: string;
                                    comment?: string;
                                    ineligibleForAppeal?: false | true;
                                    isCascading?: false | true;
                                };
                                blockHistory?: ({
                                    action: "blocked";
                                    reason: string;
                                    statusCode: number;
                                    createdAt: number;
                                    caseId?: string;
                                    actor?: string;
                                    comment?: string;
                                    ineligibleForAppeal?: false | true;
                                    isCascading?: false | true;
                                } | {
                                    action: "unblocked";
                                    createdAt: number;
                                    caseId?: string;
                                    actor?: string;
                                    comment?: string;
                                    ineligibleForAppeal?: false | true;
                                    isCascading?: false | true;
                                } | {
                                    action: "route-blocked";
                                    route: {
                                        src: string;
                                        status: number;
                                    } | {
                                        has: ({
                                            type: "header";
                                            key: "x-vercel-ip-country";
                                            value: {
                                                eq: string;
                                            };
                                        } | {
                                            type: "host";
                                            value: {
                                                eq: string;
                                            };
                                        })[];
                                        mitigate: {
                                            action: "block_legal_cwc";
                                        };
                                        src?: string;
                                    };
                                    reason: string;
                                    createdAt: number;
                                    caseId?: string;
                                    actor?: string;
                                    comment?: string;
                                    ineligibleForAppeal?: false | true;
                                    isCascading?: false | true;
                                } | {
                                    action: "route-unblocked";
                                    route: {
                                        src: string;
                                        status: number;
                                    } | {
                                        has: ({
                                            type: "header";
                                            key: "x-vercel-ip-country";
                                            value: {
                                                eq: string;
                                            };
                                        } | {
                                            type: "host";
                                            value: {
                                                eq: string;
                                            };
                                        })[];
                                        mitigate: {
                                            action: "block_legal_cwc";
                                        };
                                        src?: string;
                                    };
                                    statusCode?: number;
                                    createdAt: number;
                                    caseId?: string;
                                    actor?: string;
                                    comment?: string;
                                    ineligibleForAppeal?: false | true;
                                    isCascading?: false | true;
                                })[];
                                interstitial?: false | true;
                            };
                            internalRoutes?: ({
                                src: string;
                                status: number;
                            } | {
                                has: ({
                                    type: "header";
                                    key: "x-vercel-ip-country";
                                    value: {
                                        eq: string;
                                    };
                                } | {
                                    type: "host";
                                    value: {
                                        eq: string;
                                    };
                                })[];
                                mitigate: {
                                    action: "block_legal_cwc";
                                };
                                src?: string;
                            })[];
                            hasDeployments?: false | true;
                            dismissedToasts?: {
                                key: string;
                                dismissedAt: number;
                                action: "delete" | "cancel" | "accept";
                                value: (string | number | {
                                    previousValue: string | number | (false | true);
                                    currentValue: string | number | (false | true);
                                } | (false | true)) | null;
                            }[];
                            protectedSourcemaps?: false | true;
                        }[];
                        pagination: {
                            count: number;
                            next: string | null;
                        } | components["schemas"]["Pagination"];
                    }) | null;
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    getProject: {
        parameters: {
            query?: {
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrName: string | boolean;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        integrations?: {
                            installationId: string;
                            resources?: {
                                externalResourceId: string;
                            }[];
                        }[];
                        accountId: string;
                        analytics?: {
                            id: string;
                            canceledAt?: number | null;
                            disabledAt: number;
                            enabledAt: number;
                            paidAt?: number;
                            sampleRatePercent?: number | null;
                            spendLimitInDollars?: number | null;
                        };
                        appliedCve55182Migration?: false | true;
                        speedInsights?: {
                            id: string;
                            enabledAt?: number;
                            disabledAt?: number;
                            canceledAt?: number;
                            hasData?: false | true;
                            paidAt?: number;
                        };
                        autoExposeSystemEnvs?: false | true;
                        autoAssignCustomDomains?: false | true;
                        autoAssignCustomDomainsUpdatedBy?: string;
                        buildCommand?: string | null;
                        commandForIgnoringBuildStep?: string | null;
                        connectConfigurations?: {
                            envId: string | ("production" | "preview");
                            connectConfigurationId: string;
                            dc?: string;
                            passive: false | true;
                            buildsEnabled: false | true;
                            aws?: {
                                subnetIds: string[];
                                securityGroupId?: string;
                            };
                            createdAt: number;
                            updatedAt: number;
                        }[] | null;
                        connectConfigurationId?: string | null;
                        connectBuildsEnabled?: false | true;
                        passiveConnectConfigurationId?: string | null;
                        createdAt?: number;
                        customerSupportCodeVisibility?: false | true;
                        crons?: {
                            enabledAt: number;
                            disabledAt: number | null;
                            updatedAt: number;
                            deploymentId: string | null;
                            definitions: {
                                host: string;
                                path: string;
                                schedule: string;
                            }[];
                        };
                        dataCache?: {
                            userDisabled: false | true;
                            storageSizeBytes?: number | null;
                            unlimited?: false | true;
                        };
                        deploymentExpiration: {
                            expirationDays?: number;
                            expirationDaysProduction?: number;
                            expirationDaysCanceled?: number;
                            expirationDaysErrored?: number;
                            deploymentsToKeep?: number;
                        };
                        devCommand?: string | null;
                        directoryListing: false | true;
                        installCommand?: string | null;
                        env?: {
                            target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                            type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                            sunsetSecretId?: string;
                            legacyValue?: string;
                            decrypted?: false | true;
                            value: string;
                            vsmValue?: string;
                            id?: string;
                            key: string;
                            configurationId?: string | null;
                            createdAt?: number;
                            updatedAt?: number;
                            createdBy?: string | null;
                            updatedBy?: string | null;
                            gitBranch?: string;
                            edgeConfigId?: string | null;
                            edgeConfigTokenId?: string | null;
                            contentHint?: ({
                                type: "redis-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-token";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-read-only-token";
                                storeId: string;
                            } | {
                                type: "blob-read-write-token";
                                storeId: string;
                            } | {
                                type: "postgres-url";
                                storeId: string;
                            } | {
                                type: "postgres-url-non-pooling";
                                storeId: string;
                            } | {
                                type: "postgres-prisma-url";
                                storeId: string;
                            } | {
                                type: "postgres-user";
                                storeId: string;
                            } | {
                                type: "postgres-host";
                                storeId: string;
                            } | {
                                type: "postgres-password";
                                storeId: string;
                            } | {
                                type: "postgres-database";
                                storeId: string;
                            } | {
                                type: "postgres-url-no-ssl";
                                storeId: string;
                            } | {
                                type: "integration-store-secret";
                                storeId: string;
                                integrationId: string;
                                integrationProductId: string;
                                integrationConfigurationId: string;
                            } | {
                                type: "flags-connection-string";
                                projectId: string;
                            }) | null;
                            internalContentHint?: {
                                type: "flags-secret";
                                encryptedValue: string;
                            } | null;
                            comment?: string;
                            customEnvironmentIds?: string[];
                        }[];
                        customEnvironments?: {
                            id: string;
                            slug: string;
                            type: "production" | "preview" | "development";
                            description?: string;
                            branchMatcher?: {
                                type: "endsWith" | "startsWith" | "equals";
                                pattern: string;
                            };
                            domains?: {
                                name: string;
                                apexName: string;
                                projectId: string;
                                redirect?: string | null;
                                redirectStatusCode?: 301 | 302 | 307 | 308 | null;
                                gitBranch?: string | null;
                                customEnvironmentId?: string | null;
                                updatedAt?: number;
                                createdAt?: number;
                                verified: false | true;
                                verification?: {
                                    type: string;
                                    domain: string;
                                    value: string;
                                    reason: string;
                                }[];
                            }[];
                            currentDeploymentAliases?: string[];
                            createdAt: number;
                            updatedAt: number;
                        }[];
                        framework?: string | null;
                        gitForkProtection?: false | true;
                        gitLFS?: false | true;
                        id: string;
                        ipBuckets?: {
                            bucket: string;
                            supportUntil?: number;
                        }[];
                        latestDeployments?: {
                            alias?: string[];
                            aliasAssigned?: (number | (false | true)) | null;
                            builds?: {
                                use: string;
                                src?: string;
                                dest?: string;
                            }[];
                            createdAt: number;
                            createdIn: string;
                            creator: {
                                email: string;
                                githubLogin?: string;
                                gitlabLogin?: string;
                                uid: string;
                                username: string;
                            } | null;
                            deploymentHostname: string;
                            name: string;
                            forced?: false | true;
                            id: string;
                            meta?: {
                                [key: string]: string;
                            };
                            plan: string;
                            private: false | true;
                            readyState: string;
                            requestedAt?: number;
                            target?: string | null;
                            teamId?: string | null;
                            type: string;
                            url: string;
                            userId: string;
                            withCache?: false | true;
                        }[];
                        link?: {
                            org: string;
                            repoOwnerId?: number;
                            repo?: string;
                            repoId?: number;
                            type: "github";
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            type: "github-limited";
                            repo?: string;
                            repoId?: number;
                            createdAt?: number;
                            updatedAt?: number;
                            org: string;
                            repoOwnerId?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            org: string;
                            repoOwnerId?: number;
                            repo?: string;
                            repoId?: number;
                            type: "github-custom-host";
                            host: string;
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            projectId: string;
                            projectName: string;
                            projectNameWithNamespace: string;
                            projectNamespace: string;
                            projectOwnerId?: number;
                            projectUrl: string;
                            type: "gitlab";
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            name: string;
                            slug: string;
                            owner: string;
                            type: "bitbucket";
                            uuid: string;
                            workspaceUuid: string;
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        };
                        microfrontends?: {
                            isDefaultApp: true;
                            updatedAt: number;
                            groupIds: string[];
                            enabled: true;
                            defaultRoute?: string;
                            freeProjectForLegacyLimits?: false | true;
                        } | {
                            isDefaultApp?: false;
                            routeObservabilityToThisProject?: false | true;
                            doNotRouteWithMicrofrontendsRouting?: false | true;
                            updatedAt: number;
                            groupIds: string[];
                            enabled: true;
                            defaultRoute?: string;
                            freeProjectForLegacyLimits?: false | true;
                        } | {
                            updatedAt: number;
                            groupIds: unknown[];
                            enabled: false;
                            freeProjectForLegacyLimits?: false | true;
                        };
                        name: string;
                        nodeVersion: string;
                        optionsAllowlist?: {
                            paths: {
                                value: string;
                            }[];
                        } | null;
                        outputDirectory?: string | null;
                        passwordProtection?: Record<string, unknown> | null;
                        productionDeploymentsFastLane?: false | true;
                        publicSource?: false | true | null;
                        resourceConfig: {
                            elasticConcurrencyEnabled?: false | true;
                            fluid?: false | true;
                            functionDefaultRegions: string[];
                            functionDefaultTimeout?: number;
                            functionDefaultMemoryType?: "standard_legacy" | "standard" | "performance";
                            functionZeroConfigFailover?: false | true;
                            buildMachineType?: "standard" | "enhanced" | "turbo";
                            buildMachineSelection?: "fixed" | "elastic";
                            buildMachineElasticLastUpdated?: number;
                            isNSNBDisabled?: false | true;
                            buildQueue?: {
                                configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                            };
                        };
                        rollbackDescription?: {
                            userId: string;
                            username: string;
                            description: string;
                            createdAt: number;
                        };
                        rollingRelease?: {
                            target: string;
                            stages?: {
                                targetPercentage: number;
                                requireApproval?: false | true;
                                duration?: number;
                                linearShift?: false | true;
                            }[] | null;
                            canaryResponseHeader?: false | true;
                        } | null;
                        defaultResourceConfig: {
                            elasticConcurrencyEnabled?: false | true;
                            fluid?: false | true;
                            functionDefaultRegions: string[];
                            functionDefaultTimeout?: number;
                            functionDefaultMemoryType?: "standard_legacy" | "standard" | "performance";
                            functionZeroConfigFailover?: false | true;
                            buildMachineType?: "standard" | "enhanced" | "turbo";
                            buildMachineSelection?: "fixed" | "elastic";
                            buildMachineElasticLastUpdated?: number;
                            isNSNBDisabled?: false | true;
                            buildQueue?: {
                                configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                            };
                        };
                        rootDirectory?: string | null;
                        serverlessFunctionZeroConfigFailover?: false | true;
                        skewProtectionBoundaryAt?: number;
                        skewProtectionMaxAge?: number;
                        skewProtectionAllowedDomains?: string[];
                        skipGitConnectDuringLink?: false | true;
                        staticIps?: {
                            builds: false | true;
                            enabled: false | true;
                            regions: string[];
                        };
                        sourceFilesOutsideRootDirectory?: false | true;
                        enableAffectedProjectsDeployments?: false | true;
                        ssoProtection?: {
                            deploymentType: "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                            cve55182MigrationAppliedFrom?: "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains" | null;
                        } | null;
                        targets?: {
                            [key: string]: {
                                alias?: string[];
                                aliasAssigned?: (number | (false | true)) | null;
                                builds?: {
                                    use: string;
                                    src?: string;
                                    dest?: string;
                                }[];
                                createdAt: number;
                                createdIn: string;
                                creator: {
                                    email: string;
                                    githubLogin?: string;
                                    gitlabLogin?: string;
                                    uid: string;
                                    username: string;
                                } | null;
                                deploymentHostname: string;
                                name: string;
                                forced?: false | true;
                                id: string;
                                meta?: {
                                    [key: string]: string;
                                };
                                plan: string;
                                private: false | true;
                                readyState: string;
                                requestedAt?: number;
                                target?: string | null;
                                teamId?: string | null;
                                type: string;
                                url: string;
                                userId: string;
                                withCache?: false | true;
                            } | null;
                        };
                        transferCompletedAt?: number;
                        transferStartedAt?: number;
                        transferToAccountId?: string;
                        transferredFromAccountId?: string;
                        updatedAt?: number;
                        live?: false | true;
                        enablePreviewFeedback?: false | true | null;
                        enableProductionFeedback?: false | true | null;
                        permissions?: {
                            oauth2Connection?: components["schemas"]["ACLAction"][];
                            user?: components["schemas"]["ACLAction"][];
                            userConnection?: components["schemas"]["ACLAction"][];
                            userSudo?: components["schemas"]["ACLAction"][];
                            webAuthn?: components["schemas"]["ACLAction"][];
                            accessGroup?: components["schemas"]["ACLAction"][];
                            agent?: components["schemas"]["ACLAction"][];
                            aiGatewayUsage?: components["schemas"]["ACLAction"][];
                            alerts?: components["schemas"]["ACLAction"][];
                            alertRules?: components["schemas"]["ACLAction"][];
                            aliasGlobal?: components["schemas"]["ACLAction"][];
                            analyticsSampling?: components["schemas"]["ACLAction"][];
                            analyticsUsage?: components["schemas"]["ACLAction"][];
                            apiKey?: components["schemas"]["ACLAction"][];
                            apiKeyAiGateway?: components["schemas"]["ACLAction"][];
                            apiKeyOwnedBySelf?: components["schemas"]["ACLAction"][];
                            oauth2Application?: components["schemas"]["ACLAction"][];
                            vercelAppInstallation?: components["schemas"]["ACLAction"][];
                            vercelAppInstallationRequest?: components["schemas"]["ACLAction"][];
                            auditLog?: components["schemas"]["ACLAction"][];
                            billingAddress?: components["schemas"]["ACLAction"][];
                            billingInformation?: components["schemas"]["ACLAction"][];
                            billingInvoice?: components["schemas"]["ACLAction"][];
                            billingInvoiceEmailRecipient?: components["schemas"]["ACLAction"][];
                            billingInvoiceLanguage?: components["schemas"]["ACLAction"][];
                            billingPlan?: components["schemas"]["ACLAction"][];
                            billingPurchaseOrder?: components["schemas"]["ACLAction"][];
                            billingRefund?: components["schemas"]["ACLAction"][];
                            billingTaxId?: components["schemas"]["ACLAction"][];
                            blob?: components["schemas"]["ACLAction"][];
                            blobStoreTokenSet?: components["schemas"]["ACLAction"][];
                            budget?: components["schemas"]["ACLAction"][];
                            cacheArtifact?: components["schemas"]["ACLAction"][];
                            cacheArtifactUsageEvent?: components["schemas"]["ACLAction"][];
                            codeChecks?: components["schemas"]["ACLAction"][];
                            concurrentBuilds?: components["schemas"]["ACLAction"][];
                            connect?: components["schemas"]["ACLAction"][];
                            connectConfiguration?: components["schemas"]["ACLAction"][];
                            buildMachineDefault?: components["schemas"]["ACLAction"][];
                            dataCacheBillingSettings?: components["schemas"]["ACLAction"][];
                            defaultDeploymentProtection?: components["schemas"]["ACLAction"][];
                            domain?: components["schemas"]["ACLAction"][];
                            domainAcceptDelegation?: components["schemas"]["ACLAction"][];
                            domainAuthCodes?: components["schemas"]["ACLAction"][];
                            domainCertificate?: components["schemas"]["ACLAction"][];
                            domainCheckConfig?: components["schemas"]["ACLAction"][];
                            domainMove?: components["schemas"]["ACLAction"][];
                            domainPurchase?: components["schemas"]["ACLAction"][];
                            domainRecord?: components["schemas"]["ACLAction"][];
                            domainTransferIn?: components["schemas"]["ACLAction"][];
                            drain?: components["schemas"]["ACLAction"][];
                            edgeConfig?: components["schemas"]["ACLAction"][];
                            edgeConfigItem?: components["schemas"]["ACLAction"][];
                            edgeConfigSchema?: components["schemas"]["ACLAction"][];
                            edgeConfigToken?: components["schemas"]["ACLAction"][];
                            endpointVerification?: components["schemas"]["ACLAction"][];
                            event?: components["schemas"]["ACLAction"][];
                            fileUpload?: components["schemas"]["ACLAction"][];
                            flagsExplorerSubscription?: components["schemas"]["ACLAction"][];
                            gitRepository?: components["schemas"]["ACLAction"][];
                            imageOptimizationNewPrice?: components["schemas"]["ACLAction"][];
                            integration?: components["schemas"]["ACLAction"][];
                            integrationAccount?: components["schemas"]["ACLAction"][];
                            integrationConfiguration?: components["schemas"]["ACLAction"][];
                            integrationConfigurationProjects?: components["schemas"]["ACLAction"][];
                            integrationConfigurationRole?: components["schemas"]["ACLAction"][];
                            integrationConfigurationTransfer?: components["schemas"]["ACLAction"][];
                            integrationDeploymentAction?: components["schemas"]["ACLAction"][];
                            integrationEvent?: components["schemas"]["ACLAction"][];
                            integrationLog?: components["schemas"]["ACLAction"][];
                            integrationResource?: components["schemas"]["ACLAction"][];
                            integrationResourceReplCommand?: components["schemas"]["ACLAction"][];
                            integrationResourceSecrets?: components["schemas"]["ACLAction"][];
                            integrationSSOSession?: components["schemas"]["ACLAction"][];
                            integrationStrict?: components["schemas"]["ACLAction"][];
                            integrationStoreTokenSet?: components["schemas"]["ACLAction"][];
                            integrationVercelConfigurationOverride?: components["schemas"]["ACLAction"][];
                            integrationPullRequest?: components["schemas"]["ACLAction"][];
                            ipBlocking?: components["schemas"]["ACLAction"][];
                            jobGlobal?: components["schemas"]["ACLAction"][];
                            logDrain?: components["schemas"]["ACLAction"][];
                            marketplaceBillingData?: components["schemas"]["ACLAction"][];
                            marketplaceExperimentationEdgeConfigData?: components["schemas"]["ACLAction"][];
                            marketplaceExperimentationItem?: components["schemas"]["ACLAction"][];
                            marketplaceInstallationMember?: components["schemas"]["ACLAction"][];
                            marketplaceInvoice?: components["schemas"]["ACLAction"][];
                            marketplaceSettings?: components["schemas"]["ACLAction"][];
                            Monitoring?: components["schemas"]["ACLAction"][];
                            monitoringAlert?: components["schemas"]["ACLAction"][];
                            monitoringChart?: components["schemas"]["ACLAction"][];
                            monitoringQuery?: components["schemas"]["ACLAction"][];
                            monitoringSettings?: components["schemas"]["ACLAction"][];
                            notificationCustomerBudget?: components["schemas"]["ACLAction"][];
                            notificationDeploymentFailed?: components["schemas"]["ACLAction"][];
                            notificationDomainConfiguration?: components["schemas"]["ACLAction"][];
                            notificationDomainExpire?: components["schemas"]["ACLAction"][];
                            notificationDomainMoved?: components["schemas"]["ACLAction"][];
                            notificationDomainPurchase?: components["schemas"]["ACLAction"][];
                            notificationDomainRenewal?: components["schemas"]["ACLAction"][];
                            notificationDomainTransfer?: components["schemas"]["ACLAction"][];
                            notificationDomainUnverified?: components["schemas"]["ACLAction"][];
                            NotificationMonitoringAlert?: components["schemas"]["ACLAction"][];
                            notificationPaymentFailed?: components["schemas"]["ACLAction"][];
                            notificationPreferences?: components["schemas"]["ACLAction"][];
                            notificationStatementOfReasons?: components["schemas"]["ACLAction"][];
                            notificationUsageAlert?: components["schemas"]["ACLAction"][];
                            observabilityConfiguration?: components["schemas"]["ACLAction"][];
                            observabilityFunnel?: components["schemas"]["ACLAction"][];
                            observabilityNotebook?: components["schemas"]["ACLAction"][];
                            openTelemetryEndpoint?: components["schemas"]["ACLAction"][];
                            ownEvent?: components["schemas"]["ACLAction"][];
                            organizationDomain?: components["schemas"]["ACLAction"][];
                            passwordProtectionInvoiceItem?: components["schemas"]["ACLAction"][];
                            paymentMethod?: components["schemas"]["ACLAction"][];
                            permissions?: components["schemas"]["ACLAction"][];
                            postgres?: components["schemas"]["ACLAction"][];
                            postgresStoreTokenSet?: components["schemas"]["ACLAction"][];
                            previewDeploymentSuffix?: components["schemas"]["ACLAction"][];
                            privateCloudAccount?: components["schemas"]["ACLAction"][];
                            projectTransferIn?: components["schemas"]["ACLAction"][];
                            proTrialOnboarding?: components["schemas"]["ACLAction"][];
                            rateLimit?: components["schemas"]["ACLAction"][];
                            redis?: components["schemas"]["ACLAction"][];
                            redisStoreTokenSet?: components["schemas"]["ACLAction"][];
                            remoteCaching?: components["schemas"]["ACLAction"][];
                            repository?: components["schemas"]["ACLAction"][];
                            samlConfig?: components["schemas"]["ACLAction"][];
                            secret?: components["schemas"]["ACLAction"][];
                            securityPlusConfiguration?: components["schemas"]["ACLAction"][];
                            sensitiveEnvironmentVariablePolicy?: components["schemas"]["ACLAction"][];
                            sharedEnvVars?: components["schemas"]["ACLAction"][];
                            sharedEnvVarsProduction?: components["schemas"]["ACLAction"][];
                            space?: components["schemas"]["ACLAction"][];
                            spaceRun?: components["schemas"]["ACLAction"][];
                            storeTransfer?: components["schemas"]["ACLAction"][];
                            supportCase?: components["schemas"]["ACLAction"][];
                            supportCaseComment?: components["schemas"]["ACLAction"][];
                            team?: components["schemas"]["ACLAction"][];
                            teamAccessRequest?: components["schemas"]["ACLAction"][];
                            teamFellowMembership?: components["schemas"]["ACLAction"][];
                            teamGitExclusivity?: components["schemas"]["ACLAction"][];
                            teamInvite?: components["schemas"]["ACLAction"][];
                            teamInviteCode?: components["schemas"]["ACLAction"][];
                            teamJoin?: components["schemas"]["ACLAction"][];
                            teamMemberMfaStatus?: components["schemas"]["ACLAction"][];
                            teamMicrofrontends?: components["schemas"]["ACLAction"][];
                            teamOwnMembership?: components["schemas"]["ACLAction"][];
                            teamOwnMembershipDisconnectSAML?: components["schemas"]["ACLAction"][];
                            token?: components["schemas"]["ACLAction"][];
                            toolbarComment?: components["schemas"]["ACLAction"][];
                            usage?: components["schemas"]["ACLAction"][];
                            usageCycle?: components["schemas"]["ACLAction"][];
                            vercelRun?: components["schemas"]["ACLAction"][];
                            vercelRunExec?: components["schemas"]["ACLAction"][];
                            vpcPeeringConnection?: components["schemas"]["ACLAction"][];
                            webAnalyticsPlan?: components["schemas"]["ACLAction"][];
                            webhook?: components["schemas"]["ACLAction"][];
                            "webhook-event"?: components["schemas"]["ACLAction"][];
                            aliasProject?: components["schemas"]["ACLAction"][];
                            aliasProtectionBypass?: components["schemas"]["ACLAction"][];
                            bulkRedirects?: components["schemas"]["ACLAction"][];
                            buildMachine?: components["schemas"]["ACLAction"][];
                            connectConfigurationLink?: components["schemas"]["ACLAction"][];
                            dataCacheNamespace?: components["schemas"]["ACLAction"][];
                            deployment?: components["schemas"]["ACLAction"][];
                            deploymentBuildLogs?: components["schemas"]["ACLAction"][];
                            deploymentCheck?: components["schemas"]["ACLAction"][];
                            deploymentCheckPreview?: components["schemas"]["ACLAction"][];
                            deploymentCheckReRunFromProductionBranch?: components["schemas"]["ACLAction"][];
                            deploymentProductionGit?: components["schemas"]["ACLAction"][];
                            deploymentV0?: components["schemas"]["ACLAction"][];
                            deploymentPreview?: components["schemas"]["ACLAction"][];
                            deploymentPrivate?: components["schemas"]["ACLAction"][];
                            deploymentPromote?: components["schemas"]["ACLAction"][];
                            deploymentRollback?: components["schemas"]["ACLAction"][];
                            edgeCacheNamespace?: components["schemas"]["ACLAction"][];
                            environments?: components["schemas"]["ACLAction"][];
                            job?: components["schemas"]["ACLAction"][];
                            logs?: components["schemas"]["ACLAction"][];
                            logsPreset?: components["schemas"]["ACLAction"][];
                            observabilityData?: components["schemas"]["ACLAction"][];
                            onDemandBuild?: components["schemas"]["ACLAction"][];
                            onDemandConcurrency?: components["schemas"]["ACLAction"][];
                            optionsAllowlist?: components["schemas"]["ACLAction"][];
                            passwordProtection?: components["schemas"]["ACLAction"][];
                            productionAliasProtectionBypass?: components["schemas"]["ACLAction"][];
                            project?: components["schemas"]["ACLAction"][];
                            projectAccessGroup?: components["schemas"]["ACLAction"][];
                            projectAnalyticsSampling?: components["schemas"]["ACLAction"][];
                            projectAnalyticsUsage?: components["schemas"]["ACLAction"][];
                            projectCheck?: components["schemas"]["ACLAction"][];
                            projectCheckRun?: components["schemas"]["ACLAction"][];
                            projectDeploymentExpiration?: components["schemas"]["ACLAction"][];
                            projectDeploymentHook?: components["schemas"]["ACLAction"][];
                            projectDeploymentProtectionStrict?: components["schemas"]["ACLAction"][];
                            projectDomain?: components["schemas"]["ACLAction"][];
                            projectDomainCheckConfig?: components["schemas"]["ACLAction"][];
                            projectDomainMove?: components["schemas"]["ACLAction"][];
                            projectEvent?: components["schemas"]["ACLAction"][];
                            projectEnvVars?: components["schemas"]["ACLAction"][];
                            projectEnvVarsProduction?: components["schemas"]["ACLAction"][];
                            projectEnvVarsUnownedByIntegration?: components["schemas"]["ACLAction"][];
                            projectFlags?: components["schemas"]["ACLAction"][];
                            projectFlagsProduction?: components["schemas"]["ACLAction"][];
                            projectFromV0?: components["schemas"]["ACLAction"][];
                            projectId?: components["schemas"]["ACLAction"][];
                            projectIntegrationConfiguration?: components["schemas"]["ACLAction"][];
                            projectLink?: components["schemas"]["ACLAction"][];
                            projectMember?: components["schemas"]["ACLAction"][];
                            projectMonitoring?: components["schemas"]["ACLAction"][];
                            projectOIDCToken?: components["schemas"]["ACLAction"][];
                            projectPermissions?: components["schemas"]["ACLAction"][];
                            projectProductionBranch?: components["schemas"]["ACLAction"][];
                            projectProtectionBypass?: components["schemas"]["ACLAction"][];
                            projectRollingRelease?: components["schemas"]["ACLAction"][];
                            projectRoutes?: components["schemas"]["ACLAction"][];
                            projectSupportCase?: components["schemas"]["ACLAction"][];
                            projectSupportCaseComment?: components["schemas"]["ACLAction"][];
                            projectTier?: components["schemas"]["ACLAction"][];
                            projectTransfer?: components["schemas"]["ACLAction"][];
                            projectTransferOut?: components["schemas"]["ACLAction"][];
                            projectUsage?: components["schemas"]["ACLAction"][];
                            seawallConfig?: components["schemas"]["ACLAction"][];
                            sharedEnvVarConnection?: components["schemas"]["ACLAction"][];
                            skewProtection?: components["schemas"]["ACLAction"][];
                            analytics?: components["schemas"]["ACLAction"][];
                            trustedIps?: components["schemas"]["ACLAction"][];
                            v0Chat?: components["schemas"]["ACLAction"][];
                            webAnalytics?: components["schemas"]["ACLAction"][];
                        };
                        lastRollbackTarget?: Record<string, unknown> | null;
                        lastAliasRequest?: {
                            fromDeploymentId: string | null;
                            toDeploymentId: string;
                            fromRollingReleaseId?: string;
                            jobStatus: "succeeded" | "failed" | "skipped" | "pending" | "in-progress";
                            requestedAt: number;
                            type: "promote" | "rollback";
                        } | null;
                        protectionBypass?: {
                            [key: string]: {
                                createdAt: number;
                                createdBy: string;
                                scope: "integration-automation-bypass";
                                integrationId: string;
                                configurationId: string;
                            } | {
                                createdAt: number;
                                createdBy: string;
                                scope: "automation-bypass";
                                isEnvVar?: false | true;
                                note?: string;
                            };
                        };
                        hasActiveBranches?: false | true;
                        trustedIps?: ({
                            deploymentType: "production" | "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                            addresses: {
                                value: string;
                                note?: string;
                            }[];
                            protectionMode: "additional" | "exclusive";
                        } | {
                            deploymentType: "production" | "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                        }) | null;
                        gitComments?: {
                            onPullRequest: false | true;
                            onCommit: false | true;
                        };
                        gitProviderOptions?: {
                            createDeployments: "enabled" | "disabled";
                            disableRepositoryDispatchEvents?: false | true;
                            requireVerifiedCommits?: false | true;
                        };
                        paused?: false | true;
                        concurrencyBucketName?: string;
                        webAnalytics?: {
                            id: string;
                            disabledAt?: number;
                            canceledAt?: number;
                            enabledAt?: number;
                            hasData?: true;
                        };
                        security?: {
                            attackModeEnabled?: false | true;
                            attackModeUpdatedAt?: number;
                            firewallEnabled?: false | true;
                            firewallUpdatedAt?: number;
                            attackModeActiveUntil?: number | null;
                            firewallConfigVersion?: number;
                            firewallSeawallEnabled?: false | true;
                            ja3Enabled?: false | true;
                            ja4Enabled?: false | true;
                            firewallBypassIps?: string[];
                            managedRules?: {
                                vercel_ruleset: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                                bot_filter: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                                ai_bots: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                                owasp: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                            } | null;
                            botIdEnabled?: false | true;
                        };
                        oidcTokenConfig?: {
                            enabled?: false | true;
                            issuerMode?: "team" | "global";
                        };
                        tier?: "standard" | "base" | "advanced" | "critical";
                        scheduledTierChange?: {
                            tier: "standard" | "base" | "advanced" | "critical";
                            effectiveAt: number;
                        };
                        usageStatus?: {
                            kind: "flat";
                            exceededAllowanceUntil?: number;
                            bypassThrottleUntil?: number;
                        };
                        features?: {
                            webAnalytics?: false | true;
                        };
                        v0?: false | true;
                        abuse?: {
                            scanner?: string;
                            history: {
                                scanner: string;
                                reason: string;
                                by: string;
                                byId: string;
                                at: number;
                            }[];
                            updatedAt: number;
                            block?: {
                                action: "blocked";
                                reason: string;
                                statusCode: number;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            };
                            blockHistory?: ({
                                action: "blocked";
                                reason: string;
                                statusCode: number;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            } | {
                                action: "unblocked";
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            } | {
                                action: "route-blocked";
                                route: {
                                    src: string;
                                    status: number;
                                } | {
                                    has: ({
                                        type: "header";
                                        key: "x-vercel-ip-country";
                                        value: {
                                            eq: string;
                                        };
                                    } | {
                                        type: "host";
                                        value: {
                                            eq: string;
                                        };
                                    })[];
                                    mitigate: {
                                        action: "block_legal_cwc";
                                    };
                                    src?: string;
                                };
                                reason: string;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            } | {
                                action: "route-unblocked";
                                route: {
                                    src: string;
                                    status: number;
                                } | {
                                    has: ({
                                        type: "header";
                                        key: "x-vercel-ip-country";
                                        value: {
                                            eq: string;
                                        };
                                    } | {
                                        type: "host";
                                        value: {
                                            eq: string;
                                        };
                                    })[];
                                    mitigate: {
                                        action: "block_legal_cwc";
                                    };
                                    src?: string;
                                };
                                statusCode?: number;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            })[];
                            interstitial?: false | true;
                        };
                        internalRoutes?: ({
                            src: string;
                            status: number;
                        } | {
                            has: ({
                                type: "header";
                                key: "x-vercel-ip-country";
                                value: {
                                    eq: string;
                                };
                            } | {
                                type: "host";
                                value: {
                                    eq: string;
                                };
                            })[];
                            mitigate: {
                                action: "block_legal_cwc";
                            };
                            src?: string;
                        })[];
                        hasDeployments?: false | true;
                        dismissedToasts?: {
                            key: string;
                            dismissedAt: number;
                            action: "delete" | "cancel" | "accept";
                            value: (string | number | {
                                previousValue: string | number | (false | true);
                                currentValue: string | number | (false | true);
                            } | (false | true)) | null;
                        }[];
                        protectedSourcemaps?: false | true;
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    deleteProject: {
        parameters: {
            query?: {
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrName: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    updateProject: {
        parameters: {
            query?: {
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrName: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    autoExposeSystemEnvs?: boolean;
                    autoAssignCustomDomains?: boolean;
                    autoAssignCustomDomainsUpdatedBy?: string;
                    buildCommand?: string | null;
                    commandForIgnoringBuildStep?: string | null;
                    customerSupportCodeVisibility?: boolean;
                    devCommand?: string | null;
                    directoryListing?: boolean;
                    framework?: string | null;
                    gitForkProtection?: boolean;
                    gitLFS?: boolean;
                    protectedSourcemaps?: boolean;
                    installCommand?: string | null;
                    name?: string;
                    nodeVersion?: string;
                    outputDirectory?: string | null;
                    previewDeploymentsDisabled?: boolean | null;
                    previewDeploymentSuffix?: string | null;
                    publicSource?: boolean | null;
                    resourceConfig?: {
                        buildMachineType?: null | "enhanced" | "turbo" | "standard" | "elastic";
                        buildQueue?: {
                            configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                        };
                        fluid?: boolean;
                        functionDefaultRegions?: string[];
                        functionDefaultTimeout?: number;
                        functionDefaultMemoryType?: "standard_legacy" | "standard" | "performance";
                        functionZeroConfigFailover?: boolean;
                        elasticConcurrencyEnabled?: boolean;
                        buildMachineSelection?: "elastic" | "fixed";
                        buildMachineElasticLastUpdated?: number;
                        isNSNBDisabled?: boolean;
                    };
                    rootDirectory?: string | null;
                    serverlessFunctionRegion?: string | null;
                    serverlessFunctionZeroConfigFailover?: boolean;
                    skewProtectionBoundaryAt?: number;
                    skewProtectionMaxAge?: number;
                    skewProtectionAllowedDomains?: string[];
                    skipGitConnectDuringLink?: boolean;
                    sourceFilesOutsideRootDirectory?: boolean;
                    enablePreviewFeedback?: boolean | null;
                    enableProductionFeedback?: boolean | null;
                    enableAffectedProjectsDeployments?: boolean;
                    staticIps?: {
                        enabled: boolean;
                    };
                    oidcTokenConfig?: {
                        enabled?: boolean;
                        issuerMode?: "team" | "global";
                    };
                    passwordProtection?: {
                        deploymentType: "all" | "preview" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                        password?: string | null;
                    } | null;
                    ssoProtection?: {
                        deploymentType: "all" | "preview" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                    } | null;
                    trustedIps?: {
                        deploymentType: "all" | "preview" | "production" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                        addresses: {
                            value: string;
                            note?: string;
                        }[];
                        protectionMode: "exclusive" | "additional";
                    } | null;
                    optionsAllowlist?: {
                        paths: {
                            value: string;
                        }[];
                    } | null;
                    connectConfigurations?: ({
                        envId: string;
                        connectConfigurationId: string;
                        passive: boolean;
                        buildsEnabled: boolean;
                    } & Record<string, unknown>)[] | null;
                    dismissedToasts?: {
                        key: string;
                        dismissedAt: number;
                        action: "cancel" | "accept" | "delete";
                        value: string | boolean | number | {
                            previousValue: number | boolean | string;
                            currentValue: number | boolean | string;
                        };
                    }[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        accountId: string;
                        analytics?: {
                            id: string;
                            canceledAt?: number | null;
                            disabledAt: number;
                            enabledAt: number;
                            paidAt?: number;
                            sampleRatePercent?: number | null;
                            spendLimitInDollars?: number | null;
                        };
                        appliedCve55182Migration?: false | true;
                        speedInsights?: {
                            id: string;
                            enabledAt?: number;
                            disabledAt?: number;
                            canceledAt?: number;
                            hasData?: false | true;
                            paidAt?: number;
                        };
                        autoExposeSystemEnvs?: false | true;
                        autoAssignCustomDomains?: false | true;
                        autoAssignCustomDomainsUpdatedBy?: string;
                        buildCommand?: string | null;
                        commandForIgnoringBuildStep?: string | null;
                        connectConfigurations?: {
                            envId: string | ("production" | "preview");
                            connectConfigurationId: string;
                            dc?: string;
                            passive: false | true;
                            buildsEnabled: false | true;
                            aws?: {
                                subnetIds: string[];
                                securityGroupId?: string;
                            };
                            createdAt: number;
                            updatedAt: number;
                        }[] | null;
                        connectConfigurationId?: string | null;
                        connectBuildsEnabled?: false | true;
                        passiveConnectConfigurationId?: string | null;
                        createdAt?: number;
                        customerSupportCodeVisibility?: false | true;
                        crons?: {
                            enabledAt: number;
                            disabledAt: number | null;
                            updatedAt: number;
                            deploymentId: string | null;
                            definitions: {
                                host: string;
                                path: string;
                                schedule: string;
                            }[];
                        };
                        dataCache?: {
                            userDisabled: false | true;
                            storageSizeBytes?: number | null;
                            unlimited?: false | true;
                        };
                        deploymentExpiration: {
                            expirationDays?: number;
                            expirationDaysProduction?: number;
                            expirationDaysCanceled?: number;
                            expirationDaysErrored?: number;
                            deploymentsToKeep?: number;
                        };
                        devCommand?: string | null;
                        directoryListing: false | true;
                        installCommand?: string | null;
                        env?: {
                            target?: string[] | ("production" | "preview" | "development");
                            type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                            sunsetSecretId?: string;
                            legacyValue?: string;
                            decrypted?: false | true;
                            value: string;
                            vsmValue?: string;
                            id?: string;
                            key: string;
                            configurationId?: string | null;
                            createdAt?: number;
                            updatedAt?: number;
                            createdBy?: string | null;
                            updatedBy?: string | null;
                            gitBranch?: string;
                            edgeConfigId?: string | null;
                            edgeConfigTokenId?: string | null;
                            contentHint?: ({
                                type: "redis-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-token";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-read-only-token";
                                storeId: string;
                            } | {
                                type: "blob-read-write-token";
                                storeId: string;
                            } | {
                                type: "postgres-url";
                                storeId: string;
                            } | {
                                type: "postgres-url-non-pooling";
                                storeId: string;
                            } | {
                                type: "postgres-prisma-url";
                                storeId: string;
                            } | {
                                type: "postgres-user";
                                storeId: string;
                            } | {
                                type: "postgres-host";
                                storeId: string;
                            } | {
                                type: "postgres-password";
                                storeId: string;
                            } | {
                                type: "postgres-database";
                                storeId: string;
                            } | {
                                type: "postgres-url-no-ssl";
                                storeId: string;
                            } | {
                                type: "integration-store-secret";
                                storeId: string;
                                integrationId: string;
                                integrationProductId: string;
                                integrationConfigurationId: string;
                            } | {
                                type: "flags-connection-string";
                                projectId: string;
                            }) | null;
                            internalContentHint?: {
                                type: "flags-secret";
                                encryptedValue: string;
                            } | null;
                            comment?: string;
                            customEnvironmentIds?: string[];
                        }[];
                        customEnvironments?: {
                            id: string;
                            slug: string;
                            type: "production" | "preview" | "development";
                            description?: string;
                            branchMatcher?: {
                                type: "endsWith" | "startsWith" | "equals";
                                pattern: string;
                            };
                            domains?: {
                                name: string;
                                apexName: string;
                                projectId: string;
                                redirect?: string | null;
                                redirectStatusCode?: 301 | 302 | 307 | 308 | null;
                                gitBranch?: string | null;
                                customEnvironmentId?: string | null;
                                updatedAt?: number;
                                createdAt?: number;
                                verified: false | true;
                                verification?: {
                                    type: string;
                                    domain: string;
                                    value: string;
                                    reason: string;
                                }[];
                            }[];
                            currentDeploymentAliases?: string[];
                            createdAt: number;
                            updatedAt: number;
                        }[];
                        framework?: string | null;
                        gitForkProtection?: false | true;
                        gitLFS?: false | true;
                        id: string;
                        ipBuckets?: {
                            bucket: string;
                            supportUntil?: number;
                        }[];
                        latestDeployments?: {
                            alias?: string[];
                            aliasAssigned?: (number | (false | true)) | null;
                            builds?: {
                                use: string;
                                src?: string;
                                dest?: string;
                            }[];
                            createdAt: number;
                            createdIn: string;
                            creator: {
                                email: string;
                                githubLogin?: string;
                                gitlabLogin?: string;
                                uid: string;
                                username: string;
                            } | null;
                            deploymentHostname: string;
                            name: string;
                            forced?: false | true;
                            id: string;
                            meta?: {
                                [key: string]: string;
                            };
                            plan: string;
                            private: false | true;
                            readyState: string;
                            requestedAt?: number;
                            target?: string | null;
                            teamId?: string | null;
                            type: string;
                            url: string;
                            userId: string;
                            withCache?: false | true;
                        }[];
                        link?: {
                            org: string;
                            repoOwnerId?: number;
                            repo?: string;
                            repoId?: number;
                            type: "github";
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            type: "github-limited";
                            repo?: string;
                            repoId?: number;
                            createdAt?: number;
                            updatedAt?: number;
                            org: string;
                            repoOwnerId?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            org: string;
                            repoOwnerId?: number;
                            repo?: string;
                            repoId?: number;
                            type: "github-custom-host";
                            host: string;
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            projectId: string;
                            projectName: string;
                            projectNameWithNamespace: string;
                            projectNamespace: string;
                            projectOwnerId?: number;
                            projectUrl: string;
                            type: "gitlab";
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            name: string;
                            slug: string;
                            owner: string;
                            type: "bitbucket";
                            uuid: string;
                            workspaceUuid: string;
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        };
                        microfrontends?: {
                            isDefaultApp: true;
                            updatedAt: number;
                            groupIds: string[];
                            enabled: true;
                            defaultRoute?: string;
                            freeProjectForLegacyLimits?: false | true;
                        } | {
                            isDefaultApp?: false;
                            routeObservabilityToThisProject?: false | true;
                            doNotRouteWithMicrofrontendsRouting?: false | true;
                            updatedAt: number;
                            groupIds: string[];
                            enabled: true;
                            defaultRoute?: string;
                            freeProjectForLegacyLimits?: false | true;
                        } | {
                            updatedAt: number;
                            groupIds: unknown[];
                            enabled: false;
                            freeProjectForLegacyLimits?: false | true;
                        };
                        name: string;
                        nodeVersion: string;
                        optionsAllowlist?: {
                            paths: {
                                value: string;
                            }[];
                        } | null;
                        outputDirectory?: string | null;
                        passwordProtection?: Record<string, unknown> | null;
                        productionDeploymentsFastLane?: false | true;
                        publicSource?: false | true | null;
                        resourceConfig: {
                            elasticConcurrencyEnabled?: false | true;
                            fluid?: false | true;
                            functionDefaultRegions: string[];
                            functionDefaultTimeout?: number;
                            functionDefaultMemoryType?: "standard_legacy" | "standard" | "performance";
                            functionZeroConfigFailover?: false | true;
                            buildMachineType?: "standard" | "enhanced" | "turbo";
                            buildMachineSelection?: "fixed" | "elastic";
                            buildMachineElasticLastUpdated?: number;
                            isNSNBDisabled?: false | true;
                            buildQueue?: {
                                configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                            };
                        };
                        rollbackDescription?: {
                            userId: string;
                            username: string;
                            description: string;
                            createdAt: number;
                        };
                        rollingRelease?: {
                            target: string;
                            stages?: {
                                targetPercentage: number;
                                requireApproval?: false | true;
                                duration?: number;
                                linearShift?: false | true;
                            }[] | null;
                            canaryResponseHeader?: false | true;
                        } | null;
                        defaultResourceConfig: {
                            elasticConcurrencyEnabled?: false | true;
                            fluid?: false | true;
                            functionDefaultRegions: string[];
                            functionDefaultTimeout?: number;
                            functionDefaultMemoryType?: "standard_legacy" | "standard" | "performance";
                            functionZeroConfigFailover?: false | true;
                            buildMachineType?: "standard" | "enhanced" | "turbo";
                            buildMachineSelection?: "fixed" | "elastic";
                            buildMachineElasticLastUpdated?: number;
                            isNSNBDisabled?: false | true;
                            buildQueue?: {
                                configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                            };
                        };
                        rootDirectory?: string | null;
                        serverlessFunctionZeroConfigFailover?: false | true;
                        skewProtectionBoundaryAt?: number;
                        skewProtectionMaxAge?: number;
                        skewProtectionAllowedDomains?: string[];
                        skipGitConnectDuringLink?: false | true;
                        staticIps?: {
                            builds: false | true;
                            enabled: false | true;
                            regions: string[];
                        };
                        sourceFilesOutsideRootDirectory?: false | true;
                        enableAffectedProjectsDeployments?: false | true;
                        ssoProtection?: {
                            deploymentType: "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                            cve55182MigrationAppliedFrom?: "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains" | null;
                        } | null;
                        targets?: {
                            [key: string]: {
                                alias?: string[];
                                aliasAssigned?: (number | (false | true)) | null;
                                builds?: {
                                    use: string;
                                    src?: string;
                                    dest?: string;
                                }[];
                                createdAt: number;
                                createdIn: string;
                                creator: {
                                    email: string;
                                    githubLogin?: string;
                                    gitlabLogin?: string;
                                    uid: string;
                                    username: string;
                                } | null;
                                deploymentHostname: string;
                                name: string;
                                forced?: false | true;
                                id: string;
                                meta?: {
                                    [key: string]: string;
                                };
                                plan: string;
                                private: false | true;
                                readyState: string;
                                requestedAt?: number;
                                target?: string | null;
                                teamId?: string | null;
                                type: string;
                                url: string;
                                userId: string;
                                withCache?: false | true;
                            } | null;
                        };
                        transferCompletedAt?: number;
                        transferStartedAt?: number;
                        transferToAccountId?: string;
                        transferredFromAccountId?: string;
                        updatedAt?: number;
                        live?: false | true;
                        enablePreviewFeedback?: false | true | null;
                        enableProductionFeedback?: false | true | null;
                        permissions?: {
                            oauth2Connection?: components["schemas"]["ACLAction"][];
                            user?: components["schemas"]["ACLAction"][];
                            userConnection?: components["schemas"]["ACLAction"][];
                            userSudo?: components["schemas"]["ACLAction"][];
                            webAuthn?: components["schemas"]["ACLAction"][];
                            accessGroup?: components["schemas"]["ACLAction"][];
                            agent?: components["schemas"]["ACLAction"][];
                            aiGatewayUsage?: components["schemas"]["ACLAction"][];
                            alerts?: components["schemas"]["ACLAction"][];
                            alertRules?: components["schemas"]["ACLAction"][];
                            aliasGlobal?: components["schemas"]["ACLAction"][];
                            analyticsSampling?: components["schemas"]["ACLAction"][];
                            analyticsUsage?: components["schemas"]["ACLAction"][];
                            apiKey?: components["schemas"]["ACLAction"][];
                            apiKeyAiGateway?: components["schemas"]["ACLAction"][];
                            apiKeyOwnedBySelf?: components["schemas"]["ACLAction"][];
                            oauth2Application?: components["schemas"]["ACLAction"][];
                            vercelAppInstallation?: components["schemas"]["ACLAction"][];
                            vercelAppInstallationRequest?: components["schemas"]["ACLAction"][];
                            auditLog?: components["schemas"]["ACLAction"][];
                            billingAddress?: components["schemas"]["ACLAction"][];
                            billingInformation?: components["schemas"]["ACLAction"][];
                            billingInvoice?: components["schemas"]["ACLAction"][];
                            billingInvoiceEmailRecipient?: components["schemas"]["ACLAction"][];
                            billingInvoiceLanguage?: components["schemas"]["ACLAction"][];
                            billingPlan?: components["schemas"]["ACLAction"][];
                            billingPurchaseOrder?: components["schemas"]["ACLAction"][];
                            billingRefund?: components["schemas"]["ACLAction"][];
                            billingTaxId?: components["schemas"]["ACLAction"][];
                            blob?: components["schemas"]["ACLAction"][];
                            blobStoreTokenSet?: components["schemas"]["ACLAction"][];
                            budget?: components["schemas"]["ACLAction"][];
                            cacheArtifact?: components["schemas"]["ACLAction"][];
                            cacheArtifactUsageEvent?: components["schemas"]["ACLAction"][];
                            codeChecks?: components["schemas"]["ACLAction"][];
                            concurrentBuilds?: components["schemas"]["ACLAction"][];
                            connect?: components["schemas"]["ACLAction"][];
                            connectConfiguration?: components["schemas"]["ACLAction"][];
                            buildMachineDefault?: components["schemas"]["ACLAction"][];
                            dataCacheBillingSettings?: components["schemas"]["ACLAction"][];
                            defaultDeploymentProtection?: components["schemas"]["ACLAction"][];
                            domain?: components["schemas"]["ACLAction"][];
                            domainAcceptDelegation?: components["schemas"]["ACLAction"][];
                            domainAuthCodes?: components["schemas"]["ACLAction"][];
                            domainCertificate?: components["schemas"]["ACLAction"][];
                            domainCheckConfig?: components["schemas"]["ACLAction"][];
                            domainMove?: components["schemas"]["ACLAction"][];
                            domainPurchase?: components["schemas"]["ACLAction"][];
                            domainRecord?: components["schemas"]["ACLAction"][];
                            domainTransferIn?: components["schemas"]["ACLAction"][];
                            drain?: components["schemas"]["ACLAction"][];
                            edgeConfig?: components["schemas"]["ACLAction"][];
                            edgeConfigItem?: components["schemas"]["ACLAction"][];
                            edgeConfigSchema?: components["schemas"]["ACLAction"][];
                            edgeConfigToken?: components["schemas"]["ACLAction"][];
                            endpointVerification?: components["schemas"]["ACLAction"][];
                            event?: components["schemas"]["ACLAction"][];
                            fileUpload?: components["schemas"]["ACLAction"][];
                            flagsExplorerSubscription?: components["schemas"]["ACLAction"][];
                            gitRepository?: components["schemas"]["ACLAction"][];
                            imageOptimizationNewPrice?: components["schemas"]["ACLAction"][];
                            integration?: components["schemas"]["ACLAction"][];
                            integrationAccount?: components["schemas"]["ACLAction"][];
                            integrationConfiguration?: components["schemas"]["ACLAction"][];
                            integrationConfigurationProjects?: components["schemas"]["ACLAction"][];
                            integrationConfigurationRole?: components["schemas"]["ACLAction"][];
                            integrationConfigurationTransfer?: components["schemas"]["ACLAction"][];
                            integrationDeploymentAction?: components["schemas"]["ACLAction"][];
                            integrationEvent?: components["schemas"]["ACLAction"][];
                            integrationLog?: components["schemas"]["ACLAction"][];
                            integrationResource?: components["schemas"]["ACLAction"][];
                            integrationResourceReplCommand?: components["schemas"]["ACLAction"][];
                            integrationResourceSecrets?: components["schemas"]["ACLAction"][];
                            integrationSSOSession?: components["schemas"]["ACLAction"][];
                            integrationStrict?: components["schemas"]["ACLAction"][];
                            integrationStoreTokenSet?: components["schemas"]["ACLAction"][];
                            integrationVercelConfigurationOverride?: components["schemas"]["ACLAction"][];
                            integrationPullRequest?: components["schemas"]["ACLAction"][];
                            ipBlocking?: components["schemas"]["ACLAction"][];
                            jobGlobal?: components["schemas"]["ACLAction"][];
                            logDrain?: components["schemas"]["ACLAction"][];
                            marketplaceBillingData?: components["schemas"]["ACLAction"][];
                            marketplaceExperimentationEdgeConfigData?: components["schemas"]["ACLAction"][];
                            marketplaceExperimentationItem?: components["schemas"]["ACLAction"][];
                            marketplaceInstallationMember?: components["schemas"]["ACLAction"][];
                            marketplaceInvoice?: components["schemas"]["ACLAction"][];
                            marketplaceSettings?: components["schemas"]["ACLAction"][];
                            Monitoring?: components["schemas"]["ACLAction"][];
                            monitoringAlert?: components["schemas"]["ACLAction"][];
                            monitoringChart?: components["schemas"]["ACLAction"][];
                            monitoringQuery?: components["schemas"]["ACLAction"][];
                            monitoringSettings?: components["schemas"]["ACLAction"][];
                            notificationCustomerBudget?: components["schemas"]["ACLAction"][];
                            notificationDeploymentFailed?: components["schemas"]["ACLAction"][];
                            notificationDomainConfiguration?: components["schemas"]["ACLAction"][];
                            notificationDomainExpire?: components["schemas"]["ACLAction"][];
                            notificationDomainMoved?: components["schemas"]["ACLAction"][];
                            notificationDomainPurchase?: components["schemas"]["ACLAction"][];
                            notificationDomainRenewal?: components["schemas"]["ACLAction"][];
                            notificationDomainTransfer?: components["schemas"]["ACLAction"][];
                            notificationDomainUnverified?: components["schemas"]["ACLAction"][];
                            NotificationMonitoringAlert?: components["schemas"]["ACLAction"][];
                            notificationPaymentFailed?: components["schemas"]["ACLAction"][];
                            notificationPreferences?: components["schemas"]["ACLAction"][];
                            notificationStatementOfReasons?: components["schemas"]["ACLAction"][];
                            notificationUsageAlert?: components["schemas"]["ACLAction"][];
                            observabilityConfiguration?: components["schemas"]["ACLAction"][];
                            observabilityFunnel?: components["schemas"]["ACLAction"][];
                            observabilityNotebook?: components["schemas"]["ACLAction"][];
                            openTelemetryEndpoint?: components["schemas"]["ACLAction"][];
                            ownEvent?: components["schemas"]["ACLAction"][];
                            organizationDomain?: components["schemas"]["ACLAction"][];
                            passwordProtectionInvoiceItem?: components["schemas"]["ACLAction"][];
                            paymentMethod?: components["schemas"]["ACLAction"][];
                            permissions?: components["schemas"]["ACLAction"][];
                            postgres?: components["schemas"]["ACLAction"][];
                            postgresStoreTokenSet?: components["schemas"]["ACLAction"][];
                            previewDeploymentSuffix?: components["schemas"]["ACLAction"][];
                            privateCloudAccount?: components["schemas"]["ACLAction"][];
                            projectTransferIn?: components["schemas"]["ACLAction"][];
                            proTrialOnboarding?: components["schemas"]["ACLAction"][];
                            rateLimit?: components["schemas"]["ACLAction"][];
                            redis?: components["schemas"]["ACLAction"][];
                            redisStoreTokenSet?: components["schemas"]["ACLAction"][];
                            remoteCaching?: components["schemas"]["ACLAction"][];
                            repository?: components["schemas"]["ACLAction"][];
                            samlConfig?: components["schemas"]["ACLAction"][];
                            secret?: components["schemas"]["ACLAction"][];
                            securityPlusConfiguration?: components["schemas"]["ACLAction"][];
                            sensitiveEnvironmentVariablePolicy?: components["schemas"]["ACLAction"][];
                            sharedEnvVars?: components["schemas"]["ACLAction"][];
                            sharedEnvVarsProduction?: components["schemas"]["ACLAction"][];
                            space?: components["schemas"]["ACLAction"][];
                            spaceRun?: components["schemas"]["ACLAction"][];
                            storeTransfer?: components["schemas"]["ACLAction"][];
                            supportCase?: components["schemas"]["ACLAction"][];
                            supportCaseComment?: components["schemas"]["ACLAction"][];
                            team?: components["schemas"]["ACLAction"][];
                            teamAccessRequest?: components["schemas"]["ACLAction"][];
                            teamFellowMembership?: components["schemas"]["ACLAction"][];
                            teamGitExclusivity?: components["schemas"]["ACLAction"][];
                            teamInvite?: components["schemas"]["ACLAction"][];
                            teamInviteCode?: components["schemas"]["ACLAction"][];
                            teamJoin?: components["schemas"]["ACLAction"][];
                            teamMemberMfaStatus?: components["schemas"]["ACLAction"][];
                            teamMicrofrontends?: components["schemas"]["ACLAction"][];
                            teamOwnMembership?: components["schemas"]["ACLAction"][];
                            teamOwnMembershipDisconnectSAML?: components["schemas"]["ACLAction"][];
                            token?: components["schemas"]["ACLAction"][];
                            toolbarComment?: components["schemas"]["ACLAction"][];
                            usage?: components["schemas"]["ACLAction"][];
                            usageCycle?: components["schemas"]["ACLAction"][];
                            vercelRun?: components["schemas"]["ACLAction"][];
                            vercelRunExec?: components["schemas"]["ACLAction"][];
                            vpcPeeringConnection?: components["schemas"]["ACLAction"][];
                            webAnalyticsPlan?: components["schemas"]["ACLAction"][];
                            webhook?: components["schemas"]["ACLAction"][];
                            "webhook-event"?: components["schemas"]["ACLAction"][];
                            aliasProject?: components["schemas"]["ACLAction"][];
                            aliasProtectionBypass?: components["schemas"]["ACLAction"][];
                            bulkRedirects?: components["schemas"]["ACLAction"][];
                            buildMachine?: components["schemas"]["ACLAction"][];
                            connectConfigurationLink?: components["schemas"]["ACLAction"][];
                            dataCacheNamespace?: components["schemas"]["ACLAction"][];
                            deployment?: components["schemas"]["ACLAction"][];
                            deploymentBuildLogs?: components["schemas"]["ACLAction"][];
                            deploymentCheck?: components["schemas"]["ACLAction"][];
                            deploymentCheckPreview?: components["schemas"]["ACLAction"][];
                            deploymentCheckReRunFromProductionBranch?: components["schemas"]["ACLAction"][];
                            deploymentProductionGit?: components["schemas"]["ACLAction"][];
                            deploymentV0?: components["schemas"]["ACLAction"][];
                            deploymentPreview?: components["schemas"]["ACLAction"][];
                            deploymentPrivate?: components["schemas"]["ACLAction"][];
                            deploymentPromote?: components["schemas"]["ACLAction"][];
                            deploymentRollback?: components["schemas"]["ACLAction"][];
                            edgeCacheNamespace?: components["schemas"]["ACLAction"][];
                            environments?: components["schemas"]["ACLAction"][];
                            job?: components["schemas"]["ACLAction"][];
                            logs?: components["schemas"]["ACLAction"][];
                            logsPreset?: components["schemas"]["ACLAction"][];
                            observabilityData?: components["schemas"]["ACLAction"][];
                            onDemandBuild?: components["schemas"]["ACLAction"][];
                            onDemandConcurrency?: components["schemas"]["ACLAction"][];
                            optionsAllowlist?: components["schemas"]["ACLAction"][];
                            passwordProtection?: components["schemas"]["ACLAction"][];
                            productionAliasProtectionBypass?: components["schemas"]["ACLAction"][];
                            project?: components["schemas"]["ACLAction"][];
                            projectAccessGroup?: components["schemas"]["ACLAction"][];
                            projectAnalyticsSampling?: components["schemas"]["ACLAction"][];
                            projectAnalyticsUsage?: components["schemas"]["ACLAction"][];
                            projectCheck?: components["schemas"]["ACLAction"][];
                            projectCheckRun?: components["schemas"]["ACLAction"][];
                            projectDeploymentExpiration?: components["schemas"]["ACLAction"][];
                            projectDeploymentHook?: components["schemas"]["ACLAction"][];
                            projectDeploymentProtectionStrict?: components["schemas"]["ACLAction"][];
                            projectDomain?: components["schemas"]["ACLAction"][];
                            projectDomainCheckConfig?: components["schemas"]["ACLAction"][];
                            projectDomainMove?: components["schemas"]["ACLAction"][];
                            projectEvent?: components["schemas"]["ACLAction"][];
                            projectEnvVars?: components["schemas"]["ACLAction"][];
                            projectEnvVarsProduction?: components["schemas"]["ACLAction"][];
                            projectEnvVarsUnownedByIntegration?: components["schemas"]["ACLAction"][];
                            projectFlags?: components["schemas"]["ACLAction"][];
                            projectFlagsProduction?: components["schemas"]["ACLAction"][];
                            projectFromV0?: components["schemas"]["ACLAction"][];
                            projectId?: components["schemas"]["ACLAction"][];
                            projectIntegrationConfiguration?: components["schemas"]["ACLAction"][];
                            projectLink?: components["schemas"]["ACLAction"][];
                            projectMember?: components["schemas"]["ACLAction"][];
                            projectMonitoring?: components["schemas"]["ACLAction"][];
                            projectOIDCToken?: components["schemas"]["ACLAction"][];
                            projectPermissions?: components["schemas"]["ACLAction"][];
                            projectProductionBranch?: components["schemas"]["ACLAction"][];
                            projectProtectionBypass?: components["schemas"]["ACLAction"][];
                            projectRollingRelease?: components["schemas"]["ACLAction"][];
                            projectRoutes?: components["schemas"]["ACLAction"][];
                            projectSupportCase?: components["schemas"]["ACLAction"][];
                            projectSupportCaseComment?: components["schemas"]["ACLAction"][];
                            projectTier?: components["schemas"]["ACLAction"][];
                            projectTransfer?: components["schemas"]["ACLAction"][];
                            projectTransferOut?: components["schemas"]["ACLAction"][];
                            projectUsage?: components["schemas"]["ACLAction"][];
                            seawallConfig?: components["schemas"]["ACLAction"][];
                            sharedEnvVarConnection?: components["schemas"]["ACLAction"][];
                            skewProtection?: components["schemas"]["ACLAction"][];
                            analytics?: components["schemas"]["ACLAction"][];
                            trustedIps?: components["schemas"]["ACLAction"][];
                            v0Chat?: components["schemas"]["ACLAction"][];
                            webAnalytics?: components["schemas"]["ACLAction"][];
                        };
                        lastRollbackTarget?: Record<string, unknown> | null;
                        lastAliasRequest?: {
                            fromDeploymentId: string | null;
                            toDeploymentId: string;
                            fromRollingReleaseId?: string;
                            jobStatus: "succeeded" | "failed" | "skipped" | "pending" | "in-progress";
                            requestedAt: number;
                            type: "promote" | "rollback";
                        } | null;
                        protectionBypass?: {
                            [key: string]: {
                                createdAt: number;
                                createdBy: string;
                                scope: "integration-automation-bypass";
                                integrationId: string;
                                configurationId: string;
                            } | {
                                createdAt: number;
                                createdBy: string;
                                scope: "automation-bypass";
                                isEnvVar?: false | true;
                                note?: string;
                            };
                        };
                        hasActiveBranches?: false | true;
                        trustedIps?: ({
                            deploymentType: "production" | "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                            addresses: {
                                value: string;
                                note?: string;
                            }[];
                            protectionMode: "additional" | "exclusive";
                        } | {
                            deploymentType: "production" | "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                        }) | null;
                        gitComments?: {
                            onPullRequest: false | true;
                            onCommit: false | true;
                        };
                        gitProviderOptions?: {
                            createDeployments: "enabled" | "disabled";
                            disableRepositoryDispatchEvents?: false | true;
                            requireVerifiedCommits?: false | true;
                        };
                        paused?: false | true;
                        concurrencyBucketName?: string;
                        webAnalytics?: {
                            id: string;
                            disabledAt?: number;
                            canceledAt?: number;
                            enabledAt?: number;
                            hasData?: true;
                        };
                        security?: {
                            attackModeEnabled?: false | true;
                            attackModeUpdatedAt?: number;
                            firewallEnabled?: false | true;
                            firewallUpdatedAt?: number;
                            attackModeActiveUntil?: number | null;
                            firewallConfigVersion?: number;
                            firewallSeawallEnabled?: false | true;
                            ja3Enabled?: false | true;
                            ja4Enabled?: false | true;
                            firewallBypassIps?: string[];
                            managedRules?: {
                                vercel_ruleset: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                                bot_filter: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                                ai_bots: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                                owasp: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                            } | null;
                            botIdEnabled?: false | true;
                        };
                        oidcTokenConfig?: {
                            enabled?: false | true;
                            issuerMode?: "team" | "global";
                        };
                        tier?: "standard" | "base" | "advanced" | "critical";
                        scheduledTierChange?: {
                            tier: "standard" | "base" | "advanced" | "critical";
                            effectiveAt: number;
                        };
                        usageStatus?: {
                            kind: "flat";
                            exceededAllowanceUntil?: number;
                            bypassThrottleUntil?: number;
                        };
                        features?: {
                            webAnalytics?: false | true;
                        };
                        v0?: false | true;
                        abuse?: {
                            scanner?: string;
                            history: {
                                scanner: string;
                                reason: string;
                                by: string;
                                byId: string;
                                at: number;
                            }[];
                            updatedAt: number;
                            block?: {
                                action: "blocked";
                                reason: string;
                                statusCode: number;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            };
                            blockHistory?: ({
                                action: "blocked";
                                reason: string;
                                statusCode: number;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            } | {
                                action: "unblocked";
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            } | {
                                action: "route-blocked";
                                route: {
                                    src: string;
                                    status: number;
                                } | {
                                    has: ({
                                        type: "header";
                                        key: "x-vercel-ip-country";
                                        value: {
                                            eq: string;
                                        };
                                    } | {
                                        type: "host";
                                        value: {
                                            eq: string;
                                        };
                                    })[];
                                    mitigate: {
                                        action: "block_legal_cwc";
                                    };
                                    src?: string;
                                };
                                reason: string;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            } | {
                                action: "route-unblocked";
                                route: {
                                    src: string;
                                    status: number;
                                } | {
                                    has: ({
                                        type: "header";
                                        key: "x-vercel-ip-country";
                                        value: {
                                            eq: string;
                                        };
                                    } | {
                                        type: "host";
                                        value: {
                                            eq: string;
                                        };
                                    })[];
                                    mitigate: {
                                        action: "block_legal_cwc";
                                    };
                                    src?: string;
                                };
                                statusCode?: number;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            })[];
                            interstitial?: false | true;
                        };
                        internalRoutes?: ({
                            src: string;
                            status: number;
                        } | {
                            has: ({
                                type: "header";
                                key: "x-vercel-ip-country";
                                value: {
                                    eq: string;
                                };
                            } | {
                                type: "host";
                                value: {
                                    eq: string;
                                };
                            })[];
                            mitigate: {
                                action: "block_legal_cwc";
                            };
                            src?: string;
                        })[];
                        hasDeployments?: false | true;
                        dismissedToasts?: {
                            key: string;
                            dismissedAt: number;
                            action: "delete" | "cancel" | "accept";
                            value: (string | number | {
                                previousValue: string | number | (false | true);
                                currentValue: string | number | (false | true);
                            } | (false | true)) | null;
                        }[];
                        protectedSourcemaps?: false | true;
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            402: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            428: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    createProject: {
        parameters: {
            query?: {
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    enablePreviewFeedback?: boolean | null;
                    enableProductionFeedback?: boolean | null;
                    previewDeploymentsDisabled?: boolean | null;
                    previewDeploymentSuffix?: string | null;
                    buildCommand?: string | null;
                    commandForIgnoringBuildStep?: string | null;
                    devCommand?: string | null;
                    environmentVariables?: {
                        key: string;
                        target: ("production" | "preview" | "development") | ("production" | "preview" | "development")[];
                        gitBranch?: string;
                        type?: "system" | "secret" | "encrypted" | "plain" | "sensitive";
                        value: string;
                    }[];
                    framework?: string | null;
                    gitRepository?: {
                        repo: string;
                        type: "github" | "github-limited" | "gitlab" | "bitbucket";
                    };
                    installCommand?: string | null;
                    name: string;
                    skipGitConnectDuringLink?: boolean;
                    ssoProtection?: {
                        deploymentType: "all" | "preview" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                    } | null;
                    outputDirectory?: string | null;
                    publicSource?: boolean | null;
                    rootDirectory?: string | null;
                    serverlessFunctionRegion?: string | null;
                    serverlessFunctionZeroConfigFailover?: boolean;
                    oidcTokenConfig?: {
                        enabled?: boolean;
                        issuerMode?: "team" | "global";
                    };
                    enableAffectedProjectsDeployments?: boolean;
                    resourceConfig?: {
                        fluid?: boolean;
                        functionDefaultRegions?: string[];
                        functionDefaultTimeout?: number;
                        functionDefaultMemoryType?: "standard_legacy" | "standard" | "performance";
                        functionZeroConfigFailover?: boolean;
                        elasticConcurrencyEnabled?: boolean;
                        buildMachineType?: "enhanced" | "turbo" | "standard";
                        buildMachineSelection?: "elastic" | "fixed";
                        buildMachineElasticLastUpdated?: number;
                        isNSNBDisabled?: boolean;
                        buildQueue?: {
                            configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                        };
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        accountId: string;
                        analytics?: {
                            id: string;
                            canceledAt?: number | null;
                            disabledAt: number;
                            enabledAt: number;
                            paidAt?: number;
                            sampleRatePercent?: number | null;
                            spendLimitInDollars?: number | null;
                        };
                        appliedCve55182Migration?: false | true;
                        speedInsights?: {
                            id: string;
                            enabledAt?: number;
                            disabledAt?: number;
                            canceledAt?: number;
                            hasData?: false | true;
                            paidAt?: number;
                        };
                        autoExposeSystemEnvs?: false | true;
                        autoAssignCustomDomains?: false | true;
                        autoAssignCustomDomainsUpdatedBy?: string;
                        buildCommand?: string | null;
                        commandForIgnoringBuildStep?: string | null;
                        connectConfigurations?: {
                            envId: string | ("production" | "preview");
                            connectConfigurationId: string;
                            dc?: string;
                            passive: false | true;
                            buildsEnabled: false | true;
                            aws?: {
                                subnetIds: string[];
                                securityGroupId?: string;
                            };
                            createdAt: number;
                            updatedAt: number;
                        }[] | null;
                        connectConfigurationId?: string | null;
                        connectBuildsEnabled?: false | true;
                        passiveConnectConfigurationId?: string | null;
                        createdAt?: number;
                        customerSupportCodeVisibility?: false | true;
                        crons?: {
                            enabledAt: number;
                            disabledAt: number | null;
                            updatedAt: number;
                            deploymentId: string | null;
                            definitions: {
                                host: string;
                                path: string;
                                schedule: string;
                            }[];
                        };
                        dataCache?: {
                            userDisabled: false | true;
                            storageSizeBytes?: number | null;
                            unlimited?: false | true;
                        };
                        deploymentExpiration: {
                            expirationDays?: number;
                            expirationDaysProduction?: number;
                            expirationDaysCanceled?: number;
                            expirationDaysErrored?: number;
                            deploymentsToKeep?: number;
                        };
                        devCommand?: string | null;
                        directoryListing: false | true;
                        installCommand?: string | null;
                        env?: {
                            target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                            type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                            sunsetSecretId?: string;
                            legacyValue?: string;
                            decrypted?: false | true;
                            value: string;
                            vsmValue?: string;
                            id?: string;
                            key: string;
                            configurationId?: string | null;
                            createdAt?: number;
                            updatedAt?: number;
                            createdBy?: string | null;
                            updatedBy?: string | null;
                            gitBranch?: string;
                            edgeConfigId?: string | null;
                            edgeConfigTokenId?: string | null;
                            contentHint?: ({
                                type: "redis-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-token";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-read-only-token";
                                storeId: string;
                            } | {
                                type: "blob-read-write-token";
                                storeId: string;
                            } | {
                                type: "postgres-url";
                                storeId: string;
                            } | {
                                type: "postgres-url-non-pooling";
                                storeId: string;
                            } | {
                                type: "postgres-prisma-url";
                                storeId: string;
                            } | {
                                type: "postgres-user";
                                storeId: string;
                            } | {
                                type: "postgres-host";
                                storeId: string;
                            } | {
                                type: "postgres-password";
                                storeId: string;
                            } | {
                                type: "postgres-database";
                                storeId: string;
                            } | {
                                type: "postgres-url-no-ssl";
                                storeId: string;
                            } | {
                                type: "integration-store-secret";
                                storeId: string;
                                integrationId: string;
                                integrationProductId: string;
                                integrationConfigurationId: string;
                            } | {
                                type: "flags-connection-string";
                                projectId: string;
                            }) | null;
                            internalContentHint?: {
                                type: "flags-secret";
                                encryptedValue: string;
                            } | null;
                            comment?: string;
                            customEnvironmentIds?: string[];
                        }[];
                        customEnvironments?: {
                            id: string;
                            slug: string;
                            type: "production" | "preview" | "development";
                            description?: string;
                            branchMatcher?: {
                                type: "endsWith" | "startsWith" | "equals";
                                pattern: string;
                            };
                            domains?: {
                                name: string;
                                apexName: string;
                                projectId: string;
                                redirect?: string | null;
                                redirectStatusCode?: 301 | 302 | 307 | 308 | null;
                                gitBranch?: string | null;
                                customEnvironmentId?: string | null;
                                updatedAt?: number;
                                createdAt?: number;
                                verified: false | true;
                                verification?: {
                                    type: string;
                                    domain: string;
                                    value: string;
                                    reason: string;
                                }[];
                            }[];
                            currentDeploymentAliases?: string[];
                            createdAt: number;
                            updatedAt: number;
                        }[];
                        framework?: string | null;
                        gitForkProtection?: false | true;
                        gitLFS?: false | true;
                        id: string;
                        ipBuckets?: {
                            bucket: string;
                            supportUntil?: number;
                        }[];
                        latestDeployments?: {
                            alias?: string[];
                            aliasAssigned?: (number | (false | true)) | null;
                            builds?: {
                                use: string;
                                src?: string;
                                dest?: string;
                            }[];
                            createdAt: number;
                            createdIn: string;
                            creator: {
                                email: string;
                                githubLogin?: string;
                                gitlabLogin?: string;
                                uid: string;
                                username: string;
                            } | null;
                            deploymentHostname: string;
                            name: string;
                            forced?: false | true;
                            id: string;
                            meta?: {
                                [key: string]: string;
                            };
                            plan: string;
                            private: false | true;
                            readyState: string;
                            requestedAt?: number;
                            target?: string | null;
                            teamId?: string | null;
                            type: string;
                            url: string;
                            userId: string;
                            withCache?: false | true;
                        }[];
                        link?: {
                            org: string;
                            repoOwnerId?: number;
                            repo?: string;
                            repoId?: number;
                            type: "github";
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            type: "github-limited";
                            repo?: string;
                            repoId?: number;
                            createdAt?: number;
                            updatedAt?: number;
                            org: string;
                            repoOwnerId?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            org: string;
                            repoOwnerId?: number;
                            repo?: string;
                            repoId?: number;
                            type: "github-custom-host";
                            host: string;
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            projectId: string;
                            projectName: string;
                            projectNameWithNamespace: string;
                            projectNamespace: string;
                            projectOwnerId?: number;
                            projectUrl: string;
                            type: "gitlab";
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        } | {
                            name: string;
                            slug: string;
                            owner: string;
                            type: "bitbucket";
                            uuid: string;
                            workspaceUuid: string;
                            createdAt?: number;
                            deployHooks: {
                                createdAt?: number;
                                id: string;
                                name: string;
                                ref: string;
                                url: string;
                            }[];
                            gitCredentialId: string;
                            updatedAt?: number;
                            sourceless?: false | true;
                            productionBranch: string;
                        };
                        microfrontends?: {
                            isDefaultApp: true;
                            updatedAt: number;
                            groupIds: string[];
                            enabled: true;
                            defaultRoute?: string;
                            freeProjectForLegacyLimits?: false | true;
                        } | {
                            isDefaultApp?: false;
                            routeObservabilityToThisProject?: false | true;
                            doNotRouteWithMicrofrontendsRouting?: false | true;
                            updatedAt: number;
                            groupIds: string[];
                            enabled: true;
                            defaultRoute?: string;
                            freeProjectForLegacyLimits?: false | true;
                        } | {
                            updatedAt: number;
                            groupIds: unknown[];
                            enabled: false;
                            freeProjectForLegacyLimits?: false | true;
                        };
                        name: string;
                        nodeVersion: string;
                        optionsAllowlist?: {
                            paths: {
                                value: string;
                            }[];
                        } | null;
                        outputDirectory?: string | null;
                        passwordProtection?: Record<string, unknown> | null;
                        productionDeploymentsFastLane?: false | true;
                        publicSource?: false | true | null;
                        resourceConfig: {
                            elasticConcurrencyEnabled?: false | true;
                            fluid?: false | true;
                            functionDefaultRegions: string[];
                            functionDefaultTimeout?: number;
                            functionDefaultMemoryType?: "standard_legacy" | "standard" | "performance";
                            functionZeroConfigFailover?: false | true;
                            buildMachineType?: "standard" | "enhanced" | "turbo";
                            buildMachineSelection?: "fixed" | "elastic";
                            buildMachineElasticLastUpdated?: number;
                            isNSNBDisabled?: false | true;
                            buildQueue?: {
                                configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                            };
                        };
                        rollbackDescription?: {
                            userId: string;
                            username: string;
                            description: string;
                            createdAt: number;
                        };
                        rollingRelease?: {
                            target: string;
                            stages?: {
                                targetPercentage: number;
                                requireApproval?: false | true;
                                duration?: number;
                                linearShift?: false | true;
                            }[] | null;
                            canaryResponseHeader?: false | true;
                        } | null;
                        defaultResourceConfig: {
                            elasticConcurrencyEnabled?: false | true;
                            fluid?: false | true;
                            functionDefaultRegions: string[];
                            functionDefaultTimeout?: number;
                            functionDefaultMemoryType?: "standard_legacy" | "standard" | "performance";
                            functionZeroConfigFailover?: false | true;
                            buildMachineType?: "standard" | "enhanced" | "turbo";
                            buildMachineSelection?: "fixed" | "elastic";
                            buildMachineElasticLastUpdated?: number;
                            isNSNBDisabled?: false | true;
                            buildQueue?: {
                                configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                            };
                        };
                        rootDirectory?: string | null;
                        serverlessFunctionZeroConfigFailover?: false | true;
                        skewProtectionBoundaryAt?: number;
                        skewProtectionMaxAge?: number;
                        skewProtectionAllowedDomains?: string[];
                        skipGitConnectDuringLink?: false | true;
                        staticIps?: {
                            builds: false | true;
                            enabled: false | true;
                            regions: string[];
                        };
                        sourceFilesOutsideRootDirectory?: false | true;
                        enableAffectedProjectsDeployments?: false | true;
                        ssoProtection?: {
                            deploymentType: "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                            cve55182MigrationAppliedFrom?: "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains" | null;
                        } | null;
                        targets?: {
                            [key: string]: {
                                alias?: string[];
                                aliasAssigned?: (number | (false | true)) | null;
                                builds?: {
                                    use: string;
                                    src?: string;
                                    dest?: string;
                                }[];
                                createdAt: number;
                                createdIn: string;
                                creator: {
                                    email: string;
                                    githubLogin?: string;
                                    gitlabLogin?: string;
                                    uid: string;
                                    username: string;
                                } | null;
                                deploymentHostname: string;
                                name: string;
                                forced?: false | true;
                                id: string;
                                meta?: {
                                    [key: string]: string;
                                };
                                plan: string;
                                private: false | true;
                                readyState: string;
                                requestedAt?: number;
                                target?: string | null;
                                teamId?: string | null;
                                type: string;
                                url: string;
                                userId: string;
                                withCache?: false | true;
                            } | null;
                        };
                        transferCompletedAt?: number;
                        transferStartedAt?: number;
                        transferToAccountId?: string;
                        transferredFromAccountId?: string;
                        updatedAt?: number;
                        live?: false | true;
                        enablePreviewFeedback?: false | true | null;
                        enableProductionFeedback?: false | true | null;
                        permissions?: {
                            oauth2Connection?: components["schemas"]["ACLAction"][];
                            user?: components["schemas"]["ACLAction"][];
                            userConnection?: components["schemas"]["ACLAction"][];
                            userSudo?: components["schemas"]["ACLAction"][];
                            webAuthn?: components["schemas"]["ACLAction"][];
                            accessGroup?: components["schemas"]["ACLAction"][];
                            agent?: components["schemas"]["ACLAction"][];
                            aiGatewayUsage?: components["schemas"]["ACLAction"][];
                            alerts?: components["schemas"]["ACLAction"][];
                            alertRules?: components["schemas"]["ACLAction"][];
                            aliasGlobal?: components["schemas"]["ACLAction"][];
                            analyticsSampling?: components["schemas"]["ACLAction"][];
                            analyticsUsage?: components["schemas"]["ACLAction"][];
                            apiKey?: components["schemas"]["ACLAction"][];
                            apiKeyAiGateway?: components["schemas"]["ACLAction"][];
                            apiKeyOwnedBySelf?: components["schemas"]["ACLAction"][];
                            oauth2Application?: components["schemas"]["ACLAction"][];
                            vercelAppInstallation?: components["schemas"]["ACLAction"][];
                            vercelAppInstallationRequest?: components["schemas"]["ACLAction"][];
                            auditLog?: components["schemas"]["ACLAction"][];
                            billingAddress?: components["schemas"]["ACLAction"][];
                            billingInformation?: components["schemas"]["ACLAction"][];
                            billingInvoice?: components["schemas"]["ACLAction"][];
                            billingInvoiceEmailRecipient?: components["schemas"]["ACLAction"][];
                            billingInvoiceLanguage?: components["schemas"]["ACLAction"][];
                            billingPlan?: components["schemas"]["ACLAction"][];
                            billingPurchaseOrder?: components["schemas"]["ACLAction"][];
                            billingRefund?: components["schemas"]["ACLAction"][];
                            billingTaxId?: components["schemas"]["ACLAction"][];
                            blob?: components["schemas"]["ACLAction"][];
                            blobStoreTokenSet?: components["schemas"]["ACLAction"][];
                            budget?: components["schemas"]["ACLAction"][];
                            cacheArtifact?: components["schemas"]["ACLAction"][];
                            cacheArtifactUsageEvent?: components["schemas"]["ACLAction"][];
                            codeChecks?: components["schemas"]["ACLAction"][];
                            concurrentBuilds?: components["schemas"]["ACLAction"][];
                            connect?: components["schemas"]["ACLAction"][];
                            connectConfiguration?: components["schemas"]["ACLAction"][];
                            buildMachineDefault?: components["schemas"]["ACLAction"][];
                            dataCacheBillingSettings?: components["schemas"]["ACLAction"][];
                            defaultDeploymentProtection?: components["schemas"]["ACLAction"][];
                            domain?: components["schemas"]["ACLAction"][];
                            domainAcceptDelegation?: components["schemas"]["ACLAction"][];
                            domainAuthCodes?: components["schemas"]["ACLAction"][];
                            domainCertificate?: components["schemas"]["ACLAction"][];
                            domainCheckConfig?: components["schemas"]["ACLAction"][];
                            domainMove?: components["schemas"]["ACLAction"][];
                            domainPurchase?: components["schemas"]["ACLAction"][];
                            domainRecord?: components["schemas"]["ACLAction"][];
                            domainTransferIn?: components["schemas"]["ACLAction"][];
                            drain?: components["schemas"]["ACLAction"][];
                            edgeConfig?: components["schemas"]["ACLAction"][];
                            edgeConfigItem?: components["schemas"]["ACLAction"][];
                            edgeConfigSchema?: components["schemas"]["ACLAction"][];
                            edgeConfigToken?: components["schemas"]["ACLAction"][];
                            endpointVerification?: components["schemas"]["ACLAction"][];
                            event?: components["schemas"]["ACLAction"][];
                            fileUpload?: components["schemas"]["ACLAction"][];
                            flagsExplorerSubscription?: components["schemas"]["ACLAction"][];
                            gitRepository?: components["schemas"]["ACLAction"][];
                            imageOptimizationNewPrice?: components["schemas"]["ACLAction"][];
                            integration?: components["schemas"]["ACLAction"][];
                            integrationAccount?: components["schemas"]["ACLAction"][];
                            integrationConfiguration?: components["schemas"]["ACLAction"][];
                            integrationConfigurationProjects?: components["schemas"]["ACLAction"][];
                            integrationConfigurationRole?: components["schemas"]["ACLAction"][];
                            integrationConfigurationTransfer?: components["schemas"]["ACLAction"][];
                            integrationDeploymentAction?: components["schemas"]["ACLAction"][];
                            integrationEvent?: components["schemas"]["ACLAction"][];
                            integrationLog?: components["schemas"]["ACLAction"][];
                            integrationResource?: components["schemas"]["ACLAction"][];
                            integrationResourceReplCommand?: components["schemas"]["ACLAction"][];
                            integrationResourceSecrets?: components["schemas"]["ACLAction"][];
                            integrationSSOSession?: components["schemas"]["ACLAction"][];
                            integrationStrict?: components["schemas"]["ACLAction"][];
                            integrationStoreTokenSet?: components["schemas"]["ACLAction"][];
                            integrationVercelConfigurationOverride?: components["schemas"]["ACLAction"][];
                            integrationPullRequest?: components["schemas"]["ACLAction"][];
                            ipBlocking?: components["schemas"]["ACLAction"][];
                            jobGlobal?: components["schemas"]["ACLAction"][];
                            logDrain?: components["schemas"]["ACLAction"][];
                            marketplaceBillingData?: components["schemas"]["ACLAction"][];
                            marketplaceExperimentationEdgeConfigData?: components["schemas"]["ACLAction"][];
                            marketplaceExperimentationItem?: components["schemas"]["ACLAction"][];
                            marketplaceInstallationMember?: components["schemas"]["ACLAction"][];
                            marketplaceInvoice?: components["schemas"]["ACLAction"][];
                            marketplaceSettings?: components["schemas"]["ACLAction"][];
                            Monitoring?: components["schemas"]["ACLAction"][];
                            monitoringAlert?: components["schemas"]["ACLAction"][];
                            monitoringChart?: components["schemas"]["ACLAction"][];
                            monitoringQuery?: components["schemas"]["ACLAction"][];
                            monitoringSettings?: components["schemas"]["ACLAction"][];
                            notificationCustomerBudget?: components["schemas"]["ACLAction"][];
                            notificationDeploymentFailed?: components["schemas"]["ACLAction"][];
                            notificationDomainConfiguration?: components["schemas"]["ACLAction"][];
                            notificationDomainExpire?: components["schemas"]["ACLAction"][];
                            notificationDomainMoved?: components["schemas"]["ACLAction"][];
                            notificationDomainPurchase?: components["schemas"]["ACLAction"][];
                            notificationDomainRenewal?: components["schemas"]["ACLAction"][];
                            notificationDomainTransfer?: components["schemas"]["ACLAction"][];
                            notificationDomainUnverified?: components["schemas"]["ACLAction"][];
                            NotificationMonitoringAlert?: components["schemas"]["ACLAction"][];
                            notificationPaymentFailed?: components["schemas"]["ACLAction"][];
                            notificationPreferences?: components["schemas"]["ACLAction"][];
                            notificationStatementOfReasons?: components["schemas"]["ACLAction"][];
                            notificationUsageAlert?: components["schemas"]["ACLAction"][];
                            observabilityConfiguration?: components["schemas"]["ACLAction"][];
                            observabilityFunnel?: components["schemas"]["ACLAction"][];
                            observabilityNotebook?: components["schemas"]["ACLAction"][];
                            openTelemetryEndpoint?: components["schemas"]["ACLAction"][];
                            ownEvent?: components["schemas"]["ACLAction"][];
                            organizationDomain?: components["schemas"]["ACLAction"][];
                            passwordProtectionInvoiceItem?: components["schemas"]["ACLAction"][];
                            paymentMethod?: components["schemas"]["ACLAction"][];
                            permissions?: components["schemas"]["ACLAction"][];
                            postgres?: components["schemas"]["ACLAction"][];
                            postgresStoreTokenSet?: components["schemas"]["ACLAction"][];
                            previewDeploymentSuffix?: components["schemas"]["ACLAction"][];
                            privateCloudAccount?: components["schemas"]["ACLAction"][];
                            projectTransferIn?: components["schemas"]["ACLAction"][];
                            proTrialOnboarding?: components["schemas"]["ACLAction"][];
                            rateLimit?: components["schemas"]["ACLAction"][];
                            redis?: components["schemas"]["ACLAction"][];
                            redisStoreTokenSet?: components["schemas"]["ACLAction"][];
                            remoteCaching?: components["schemas"]["ACLAction"][];
                            repository?: components["schemas"]["ACLAction"][];
                            samlConfig?: components["schemas"]["ACLAction"][];
                            secret?: components["schemas"]["ACLAction"][];
                            securityPlusConfiguration?: components["schemas"]["ACLAction"][];
                            sensitiveEnvironmentVariablePolicy?: components["schemas"]["ACLAction"][];
                            sharedEnvVars?: components["schemas"]["ACLAction"][];
                            sharedEnvVarsProduction?: components["schemas"]["ACLAction"][];
                            space?: components["schemas"]["ACLAction"][];
                            spaceRun?: components["schemas"]["ACLAction"][];
                            storeTransfer?: components["schemas"]["ACLAction"][];
                            supportCase?: components["schemas"]["ACLAction"][];
                            supportCaseComment?: components["schemas"]["ACLAction"][];
                            team?: components["schemas"]["ACLAction"][];
                            teamAccessRequest?: components["schemas"]["ACLAction"][];
                            teamFellowMembership?: components["schemas"]["ACLAction"][];
                            teamGitExclusivity?: components["schemas"]["ACLAction"][];
                            teamInvite?: components["schemas"]["ACLAction"][];
                            teamInviteCode?: components["schemas"]["ACLAction"][];
                            teamJoin?: components["schemas"]["ACLAction"][];
                            teamMemberMfaStatus?: components["schemas"]["ACLAction"][];
                            teamMicrofrontends?: components["schemas"]["ACLAction"][];
                            teamOwnMembership?: components["schemas"]["ACLAction"][];
                            teamOwnMembershipDisconnectSAML?: components["schemas"]["ACLAction"][];
                            token?: components["schemas"]["ACLAction"][];
                            toolbarComment?: components["schemas"]["ACLAction"][];
                            usage?: components["schemas"]["ACLAction"][];
                            usageCycle?: components["schemas"]["ACLAction"][];
                            vercelRun?: components["schemas"]["ACLAction"][];
                            vercelRunExec?: components["schemas"]["ACLAction"][];
                            vpcPeeringConnection?: components["schemas"]["ACLAction"][];
                            webAnalyticsPlan?: components["schemas"]["ACLAction"][];
                            webhook?: components["schemas"]["ACLAction"][];
                            "webhook-event"?: components["schemas"]["ACLAction"][];
                            aliasProject?: components["schemas"]["ACLAction"][];
                            aliasProtectionBypass?: components["schemas"]["ACLAction"][];
                            bulkRedirects?: components["schemas"]["ACLAction"][];
                            buildMachine?: components["schemas"]["ACLAction"][];
                            connectConfigurationLink?: components["schemas"]["ACLAction"][];
                            dataCacheNamespace?: components["schemas"]["ACLAction"][];
                            deployment?: components["schemas"]["ACLAction"][];
                            deploymentBuildLogs?: components["schemas"]["ACLAction"][];
                            deploymentCheck?: components["schemas"]["ACLAction"][];
                            deploymentCheckPreview?: components["schemas"]["ACLAction"][];
                            deploymentCheckReRunFromProductionBranch?: components["schemas"]["ACLAction"][];
                            deploymentProductionGit?: components["schemas"]["ACLAction"][];
                            deploymentV0?: components["schemas"]["ACLAction"][];
                            deploymentPreview?: components["schemas"]["ACLAction"][];
                            deploymentPrivate?: components["schemas"]["ACLAction"][];
                            deploymentPromote?: components["schemas"]["ACLAction"][];
                            deploymentRollback?: components["schemas"]["ACLAction"][];
                            edgeCacheNamespace?: components["schemas"]["ACLAction"][];
                            environments?: components["schemas"]["ACLAction"][];
                            job?: components["schemas"]["ACLAction"][];
                            logs?: components["schemas"]["ACLAction"][];
                            logsPreset?: components["schemas"]["ACLAction"][];
                            observabilityData?: components["schemas"]["ACLAction"][];
                            onDemandBuild?: components["schemas"]["ACLAction"][];
                            onDemandConcurrency?: components["schemas"]["ACLAction"][];
                            optionsAllowlist?: components["schemas"]["ACLAction"][];
                            passwordProtection?: components["schemas"]["ACLAction"][];
                            productionAliasProtectionBypass?: components["schemas"]["ACLAction"][];
                            project?: components["schemas"]["ACLAction"][];
                            projectAccessGroup?: components["schemas"]["ACLAction"][];
                            projectAnalyticsSampling?: components["schemas"]["ACLAction"][];
                            projectAnalyticsUsage?: components["schemas"]["ACLAction"][];
                            projectCheck?: components["schemas"]["ACLAction"][];
                            projectCheckRun?: components["schemas"]["ACLAction"][];
                            projectDeploymentExpiration?: components["schemas"]["ACLAction"][];
                            projectDeploymentHook?: components["schemas"]["ACLAction"][];
                            projectDeploymentProtectionStrict?: components["schemas"]["ACLAction"][];
                            projectDomain?: components["schemas"]["ACLAction"][];
                            projectDomainCheckConfig?: components["schemas"]["ACLAction"][];
                            projectDomainMove?: components["schemas"]["ACLAction"][];
                            projectEvent?: components["schemas"]["ACLAction"][];
                            projectEnvVars?: components["schemas"]["ACLAction"][];
                            projectEnvVarsProduction?: components["schemas"]["ACLAction"][];
                            projectEnvVarsUnownedByIntegration?: components["schemas"]["ACLAction"][];
                            projectFlags?: components["schemas"]["ACLAction"][];
                            projectFlagsProduction?: components["schemas"]["ACLAction"][];
                            projectFromV0?: components["schemas"]["ACLAction"][];
                            projectId?: components["schemas"]["ACLAction"][];
                            projectIntegrationConfiguration?: components["schemas"]["ACLAction"][];
                            projectLink?: components["schemas"]["ACLAction"][];
                            projectMember?: components["schemas"]["ACLAction"][];
                            projectMonitoring?: components["schemas"]["ACLAction"][];
                            projectOIDCToken?: components["schemas"]["ACLAction"][];
                            projectPermissions?: components["schemas"]["ACLAction"][];
                            projectProductionBranch?: components["schemas"]["ACLAction"][];
                            projectProtectionBypass?: components["schemas"]["ACLAction"][];
                            projectRollingRelease?: components["schemas"]["ACLAction"][];
                            projectRoutes?: components["schemas"]["ACLAction"][];
                            projectSupportCase?: components["schemas"]["ACLAction"][];
                            projectSupportCaseComment?: components["schemas"]["ACLAction"][];
                            projectTier?: components["schemas"]["ACLAction"][];
                            projectTransfer?: components["schemas"]["ACLAction"][];
                            projectTransferOut?: components["schemas"]["ACLAction"][];
                            projectUsage?: components["schemas"]["ACLAction"][];
                            seawallConfig?: components["schemas"]["ACLAction"][];
                            sharedEnvVarConnection?: components["schemas"]["ACLAction"][];
                            skewProtection?: components["schemas"]["ACLAction"][];
                            analytics?: components["schemas"]["ACLAction"][];
                            trustedIps?: components["schemas"]["ACLAction"][];
                            v0Chat?: components["schemas"]["ACLAction"][];
                            webAnalytics?: components["schemas"]["ACLAction"][];
                        };
                        lastRollbackTarget?: Record<string, unknown> | null;
                        lastAliasRequest?: {
                            fromDeploymentId: string | null;
                            toDeploymentId: string;
                            fromRollingReleaseId?: string;
                            jobStatus: "succeeded" | "failed" | "skipped" | "pending" | "in-progress";
                            requestedAt: number;
                            type: "promote" | "rollback";
                        } | null;
                        protectionBypass?: {
                            [key: string]: {
                                createdAt: number;
                                createdBy: string;
                                scope: "integration-automation-bypass";
                                integrationId: string;
                                configurationId: string;
                            } | {
                                createdAt: number;
                                createdBy: string;
                                scope: "automation-bypass";
                                isEnvVar?: false | true;
                                note?: string;
                            };
                        };
                        hasActiveBranches?: false | true;
                        trustedIps?: ({
                            deploymentType: "production" | "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                            addresses: {
                                value: string;
                                note?: string;
                            }[];
                            protectionMode: "additional" | "exclusive";
                        } | {
                            deploymentType: "production" | "preview" | "all" | "prod_deployment_urls_and_all_previews" | "all_except_custom_domains";
                        }) | null;
                        gitComments?: {
                            onPullRequest: false | true;
                            onCommit: false | true;
                        };
                        gitProviderOptions?: {
                            createDeployments: "enabled" | "disabled";
                            disableRepositoryDispatchEvents?: false | true;
                            requireVerifiedCommits?: false | true;
                        };
                        paused?: false | true;
                        concurrencyBucketName?: string;
                        webAnalytics?: {
                            id: string;
                            disabledAt?: number;
                            canceledAt?: number;
                            enabledAt?: number;
                            hasData?: true;
                        };
                        security?: {
                            attackModeEnabled?: false | true;
                            attackModeUpdatedAt?: number;
                            firewallEnabled?: false | true;
                            firewallUpdatedAt?: number;
                            attackModeActiveUntil?: number | null;
                            firewallConfigVersion?: number;
                            firewallSeawallEnabled?: false | true;
                            ja3Enabled?: false | true;
                            ja4Enabled?: false | true;
                            firewallBypassIps?: string[];
                            managedRules?: {
                                vercel_ruleset: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                                bot_filter: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                                ai_bots: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                                owasp: {
                                    active: false | true;
                                    action?: "log" | "deny" | "challenge";
                                };
                            } | null;
                            botIdEnabled?: false | true;
                        };
                        oidcTokenConfig?: {
                            enabled?: false | true;
                            issuerMode?: "team" | "global";
                        };
                        tier?: "standard" | "base" | "advanced" | "critical";
                        scheduledTierChange?: {
                            tier: "standard" | "base" | "advanced" | "critical";
                            effectiveAt: number;
                        };
                        usageStatus?: {
                            kind: "flat";
                            exceededAllowanceUntil?: number;
                            bypassThrottleUntil?: number;
                        };
                        features?: {
                            webAnalytics?: false | true;
                        };
                        v0?: false | true;
                        abuse?: {
                            scanner?: string;
                            history: {
                                scanner: string;
                                reason: string;
                                by: string;
                                byId: string;
                                at: number;
                            }[];
                            updatedAt: number;
                            block?: {
                                action: "blocked";
                                reason: string;
                                statusCode: number;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            };
                            blockHistory?: ({
                                action: "blocked";
                                reason: string;
                                statusCode: number;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            } | {
                                action: "unblocked";
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            } | {
                                action: "route-blocked";
                                route: {
                                    src: string;
                                    status: number;
                                } | {
                                    has: ({
                                        type: "header";
                                        key: "x-vercel-ip-country";
                                        value: {
                                            eq: string;
                                        };
                                    } | {
                                        type: "host";
                                        value: {
                                            eq: string;
                                        };
                                    })[];
                                    mitigate: {
                                        action: "block_legal_cwc";
                                    };
                                    src?: string;
                                };
                                reason: string;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            } | {
                                action: "route-unblocked";
                                route: {
                                    src: string;
                                    status: number;
                                } | {
                                    has: ({
                                        type: "header";
                                        key: "x-vercel-ip-country";
                                        value: {
                                            eq: string;
                                        };
                                    } | {
                                        type: "host";
                                        value: {
                                            eq: string;
                                        };
                                    })[];
                                    mitigate: {
                                        action: "block_legal_cwc";
                                    };
                                    src?: string;
                                };
                                statusCode?: number;
                                createdAt: number;
                                caseId?: string;
                                actor?: string;
                                comment?: string;
                                ineligibleForAppeal?: false | true;
                                isCascading?: false | true;
                            })[];
                            interstitial?: false | true;
                        };
                        internalRoutes?: ({
                            src: string;
                            status: number;
                        } | {
                            has: ({
                                type: "header";
                                key: "x-vercel-ip-country";
                                value: {
                                    eq: string;
                                };
                            } | {
                                type: "host";
                                value: {
                                    eq: string;
                                };
                            })[];
                            mitigate: {
                                action: "block_legal_cwc";
                            };
                            src?: string;
                        })[];
                        hasDeployments?: false | true;
                        dismissedToasts?: {
                            key: string;
                            dismissedAt: number;
                            action: "delete" | "cancel" | "accept";
                            value: (string | number | {
                                previousValue: string | number | (false | true);
                                currentValue: string | number | (false | true);
                            } | (false | true)) | null;
                        }[];
                        protectedSourcemaps?: false | true;
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            402: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            428: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    getDeployments: {
        parameters: {
            query?: {
                app?: string;
                from?: number;
                limit?: number;
                projectId?: string;
                projectIds?: string[];
                target?: string;
                to?: number;
                users?: string;
                since?: number;
                until?: number;
                state?: string;
                rollbackCandidate?: boolean;
                branch?: string;
                sha?: string;
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        pagination: components["schemas"]["Pagination"];
                        deployments: {
                            uid: string;
                            name: string;
                            projectId: string;
                            url: string | null;
                            created: number;
                            defaultRoute?: string;
                            deleted?: number;
                            undeleted?: number;
                            softDeletedByRetention?: false | true;
                            source?: "api-trigger-git-deploy" | "cli" | "clone/repo" | "git" | "import" | "import/repo" | "redeploy" | "v0-web";
                            state?: "BUILDING" | "ERROR" | "INITIALIZING" | "QUEUED" | "READY" | "CANCELED" | "DELETED" | "BLOCKED";
                            readyState?: "BUILDING" | "ERROR" | "INITIALIZING" | "QUEUED" | "READY" | "CANCELED" | "DELETED" | "BLOCKED";
                            type: "LAMBDAS";
                            creator: {
                                uid: string;
                                email?: string;
                                username?: string;
                                githubLogin?: string;
                                gitlabLogin?: string;
                            };
                            meta?: {
                                [key: string]: string;
                            };
                            target?: "production" | "staging" | null;
                            aliasError?: {
                                code: string;
                                message: string;
                            } | null;
                            aliasAssigned?: (number | (false | true)) | null;
                            createdAt?: number;
                            buildingAt?: number;
                            ready?: number;
                            readySubstate?: "STAGED" | "ROLLING" | "PROMOTED";
                            checksState?: "registered" | "running" | "completed";
                            checksConclusion?: "succeeded" | "failed" | "skipped" | "canceled";
                            checks?: {
                                "deployment-alias": {
                                    state: "succeeded" | "failed" | "pending";
                                    startedAt: number;
                                    completedAt?: number;
                                };
                            };
                            inspectorUrl: string | null;
                            errorCode?: string;
                            errorMessage?: string | null;
                            oomReport?: "out-of-memory";
                            isRollbackCandidate?: false | true | null;
                            prebuilt?: false | true;
                            projectSettings?: {
                                framework?: string | null;
                                gitForkProtection?: false | true;
                                customerSupportCodeVisibility?: false | true;
                                gitLFS?: false | true;
                                devCommand?: string | null;
                                installCommand?: string | null;
                                buildCommand?: string | null;
                                nodeVersion?: string;
                                outputDirectory?: string | null;
                                publicSource?: false | true | null;
                                rootDirectory?: string | null;
                                sourceFilesOutsideRootDirectory?: false | true;
                                commandForIgnoringBuildStep?: string | null;
                                createdAt?: number;
                                speedInsights?: {
                                    id: string;
                                    enabledAt?: number;
                                    disabledAt?: number;
                                    canceledAt?: number;
                                    hasData?: false | true;
                                    paidAt?: number;
                                };
                                webAnalytics?: {
                                    id: string;
                                    disabledAt?: number;
                                    canceledAt?: number;
                                    enabledAt?: number;
                                    hasData?: true;
                                };
                                skipGitConnectDuringLink?: false | true;
                                gitComments?: {
                                    onPullRequest: false | true;
                                    onCommit: false | true;
                                };
                            };
                            connectBuildsEnabled?: false | true;
                            connectConfigurationId?: string;
                            passiveConnectConfigurationId?: string;
                            expiration?: number;
                            proposedExpiration?: number;
                            platform?: {
                                source: {
                                    name: string;
                                };
                                origin: {
                                    type: "url" | "id";
                                    value: string;
                                };
                                creator: {
                                    name: string;
                                    avatar?: string;
                                };
                                meta?: {
                                    [key: string]: string;
                                };
                            };
                            customEnvironment?: {
                                id: string;
                                slug?: string;
                            };
                            seatBlock?: {
                                blockCode: "TEAM_ACCESS_REQUIRED" | "COMMIT_AUTHOR_REQUIRED";
                                userId?: string;
                                isVerified?: false | true;
                            };
                        }[];
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    getDeployment: {
        parameters: {
            query?: {
                withGitRepoInfo?: string;
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrUrl: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        aliasAssignedAt?: (number | (false | true)) | null;
                        alwaysRefuseToBuild?: false | true;
                        build: {
                            env: string[];
                        };
                        buildArtifactUrls?: string[];
                        builds?: {
                            use: string;
                            src?: string;
                            config?: {
                                [key: string]: unknown;
                            };
                        }[];
                        env: string[];
                        inspectorUrl: string | null;
                        isInConcurrentBuildsQueue: false | true;
                        isInSystemBuildsQueue: false | true;
                        projectSettings: {
                            nodeVersion?: string;
                            buildCommand?: string | null;
                            devCommand?: string | null;
                            framework?: string | null;
                            commandForIgnoringBuildStep?: string | null;
                            installCommand?: string | null;
                            outputDirectory?: string | null;
                            speedInsights?: {
                                id: string;
                                enabledAt?: number;
                                disabledAt?: number;
                                canceledAt?: number;
                                hasData?: false | true;
                                paidAt?: number;
                            };
                            webAnalytics?: {
                                id: string;
                                disabledAt?: number;
                                canceledAt?: number;
                                enabledAt?: number;
                                hasData?: true;
                            };
                        };
                        readyStateReason?: string;
                        integrations?: {
                            status: "skipped" | "pending" | "ready" | "error" | "timeout";
                            startedAt: number;
                            completedAt?: number;
                            skippedAt?: number;
                            skippedBy?: string;
                        };
                        images?: {
                            sizes?: number[];
                            qualities?: number[];
                            domains?: string[];
                            remotePatterns?: {
                                protocol?: "http" | "https";
                                hostname: string;
                                port?: string;
                                pathname?: string;
                                search?: string;
                            }[];
                            localPatterns?: {
                                pathname?: string;
                                search?: string;
                            }[];
                            minimumCacheTTL?: number;
                            formats?: ("image/avif" | "image/webp")[];
                            dangerouslyAllowSVG?: false | true;
                            contentSecurityPolicy?: string;
                            contentDispositionType?: "inline" | "attachment";
                        };
                        alias?: string[];
                        aliasAssigned: false | true;
                        bootedAt: number;
                        buildingAt: number;
                        buildContainerFinishedAt?: number;
                        buildSkipped: false | true;
                        creator: {
                            uid: string;
                            username?: string;
                            avatar?: string;
                        };
                        initReadyAt?: number;
                        isFirstBranchDeployment?: false | true;
                        lambdas?: {
                            id: string;
                            createdAt?: number;
                            readyState?: "BUILDING" | "ERROR" | "INITIALIZING" | "READY" | "BLOCKED";
                            entrypoint?: string | null;
                            readyStateAt?: number;
                            output: {
                                path: string;
                                functionName: string;
                            }[];
                        }[];
                        public: false | true;
                        ready?: number;
                        status: "QUEUED" | "BUILDING" | "ERROR" | "INITIALIZING" | "READY" | "CANCELED" | "BLOCKED";
                        team?: {
                            id: string;
                            name: string;
                            slug: string;
                            avatar?: string;
                        };
                        userAliases?: string[];
                        previewCommentsEnabled?: false | true;
                        ttyBuildLogs?: false | true;
                        customEnvironment?: {
                            id: string;
                            slug: string;
                            type: "production" | "preview" | "development";
                            description?: string;
                            branchMatcher?: {
                                type: "endsWith" | "startsWith" | "equals";
                                pattern: string;
                            };
                            domains?: {
                                name: string;
                                apexName: string;
                                projectId: string;
                                redirect?: string | null;
                                redirectStatusCode?: 307 | 301 | 302 | 308 | null;
                                gitBranch?: string | null;
                                customEnvironmentId?: string | null;
                                updatedAt?: number;
                                createdAt?: number;
                                verified: false | true;
                                verification?: {
                                    type: string;
                                    domain: string;
                                    value: string;
                                    reason: string;
                                }[];
                            }[];
                            currentDeploymentAliases?: string[];
                            createdAt: number;
                            updatedAt: number;
                        } | {
                            id: string;
                        };
                        oomReport?: "out-of-memory";
                        aliasWarning?: {
                            code: string;
                            message: string;
                            link?: string;
                            action?: string;
                        } | null;
                        id: string;
                        createdAt: number;
                        readyState: "QUEUED" | "BUILDING" | "ERROR" | "INITIALIZING" | "READY" | "CANCELED" | "BLOCKED";
                        name: string;
                        type: "LAMBDAS";
                        aliasError?: {
                            code: string;
                            message: string;
                        } | null;
                        aliasFinal?: string | null;
                        autoAssignCustomDomains?: false | true;
                        automaticAliases?: string[];
                        buildErrorAt?: number;
                        checksState?: "registered" | "running" | "completed";
                        checksConclusion?: "succeeded" | "failed" | "skipped" | "canceled";
                        deletedAt?: number | null;
                        defaultRoute?: string;
                        canceledAt?: number;
                        errorCode?: string;
                        errorLink?: string;
                        errorMessage?: string | null;
                        errorStep?: string;
                        passiveRegions?: string[];
                        gitSource?: {
                            type: "github";
                            repoId: string | number;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github";
                            org: string;
                            repo: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github-custom-host";
                            host: string;
                            repoId: string | number;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github-custom-host";
                            host: string;
                            org: string;
                            repo: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github-limited";
                            repoId: string | number;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github-limited";
                            org: string;
                            repo: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "gitlab";
                            projectId: string | number;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "bitbucket";
                            workspaceUuid?: string;
                            repoUuid: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "bitbucket";
                            owner: string;
                            slug: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "custom";
                            ref: string;
                            sha: string;
                            gitUrl: string;
                        } | {
                            type: "github";
                            ref: string;
                            sha: string;
                            repoId: number;
                            org?: string;
                            repo?: string;
                        } | {
                            type: "github-custom-host";
                            host: string;
                            ref: string;
                            sha: string;
                            repoId: number;
                            org?: string;
                            repo?: string;
                        } | {
                            type: "github-limited";
                            ref: string;
                            sha: string;
                            repoId: number;
                            org?: string;
                            repo?: string;
                        } | {
                            type: "gitlab";
                            ref: string;
                            sha: string;
                            projectId: number;
                        } | {
                            type: "bitbucket";
                            ref: string;
                            sha: string;
                            owner?: string;
                            slug?: string;
                            workspaceUuid: string;
                            repoUuid: string;
                        };
                        manualProvisioning?: {
                            state: "PENDING" | "COMPLETE" | "TIMEOUT";
                            completedAt?: number;
                        };
                        meta: {
                            [key: string]: string;
                        };
                        originCacheRegion?: string;
                        nodeVersion?: string;
                        project?: {
                            id: string;
                            name: string;
                            framework?: string | null;
                        };
                        prebuilt?: false | true;
                        readySubstate?: "STAGED" | "ROLLING" | "PROMOTED";
                        regions: string[];
                        softDeletedByRetention?: false | true;
                        source?: "api-trigger-git-deploy" | "cli" | "clone/repo" | "git" | "import" | "import/repo" | "redeploy" | "v0-web";
                        target?: "staging" | "production" | null;
                        undeletedAt?: number;
                        url: string;
                        userConfiguredDeploymentId?: string;
                        version: 2;
                        oidcTokenClaims?: {
                            iss: string;
                            sub: string;
                            scope: string;
                            aud: string;
                            owner: string;
                            owner_id: string;
                            project: string;
                            project_id: string;
                            environment: string;
                            plan?: string;
                        };
                        projectId: string;
                        plan: "pro" | "enterprise" | "hobby";
                        platform?: {
                            source: {
                                name: string;
                            };
                            origin: {
                                type: "id" | "url";
                                value: string;
                            };
                            creator: {
                                name: string;
                                avatar?: string;
                            };
                            meta?: {
                                [key: string]: string;
                            };
                        };
                        connectBuildsEnabled?: false | true;
                        connectConfigurationId?: string;
                        createdIn: string;
                        crons?: {
                            schedule: string;
                            path: string;
                        }[];
                        functions?: {
                            [key: string]: {
                                architecture?: "x86_64" | "arm64";
                                memory?: number;
                                maxDuration?: number;
                                regions?: string[];
                                functionFailoverRegions?: string[];
                                runtime?: string;
                                includeFiles?: string;
                                excludeFiles?: string;
                                experimentalTriggers?: ({
                                    type: "queue/v1beta";
                                    consumer: string;
                                    topic: string;
                                    maxDeliveries?: number;
                                    retryAfterSeconds?: number;
                                    initialDelaySeconds?: number;
                                    maxConcurrency?: number;
                                } | {
                                    type: "queue/v2beta";
                                    topic: string;
                                    maxDeliveries?: number;
                                    retryAfterSeconds?: number;
                                    initialDelaySeconds?: number;
                                    maxConcurrency?: number;
                                })[];
                                supportsCancellation?: false | true;
                            };
                        } | null;
                        monorepoManager?: string | null;
                        ownerId: string;
                        passiveConnectConfigurationId?: string;
                        routes: ({
                            src: string;
                            dest?: string;
                            headers?: {
                                [key: string]: string;
                            };
                            methods?: string[];
                            continue?: false | true;
                            override?: false | true;
                            caseSensitive?: false | true;
                            check?: false | true;
                            important?: false | true;
                            status?: number;
                            has?: ({
                                type: "host";
                                value: string | {
                                    eq?: string | number;
                                    neq?: string;
                                    inc?: string[];
                                    ninc?: string[];
                                    pre?: string;
                                    suf?: string;
                                    re?: string;
                                    gt?: number;
                                    gte?: number;
                                    lt?: number;
                                    lte?: number;
                                };
                            } | {
                                type: "header" | "cookie" | "query";
                                key: string;
                                value?: string | {
                                    eq?: string | number;
                                    neq?: string;
                                    inc?: string[];
                                    ninc?: string[];
                                    pre?: string;
                                    suf?: string;
                                    re?: string;
                                    gt?: number;
                                    gte?: number;
                                    lt?: number;
                                    lte?: number;
                                };
                            })[];
                            missing?: ({
                                type: "host";
                                value: string | {
                                    eq?: string | number;
                                    neq?: string;
                                    inc?: string[];
                                    ninc?: string[];
                                    pre?: string;
                                    suf?: string;
                                    re?: string;
                                    gt?: number;
                                    gte?: number;
                                    lt?: number;
                                    lte?: number;
                                };
                            } | {
                                type: "header" | "cookie" | "query";
                                key: string;
                                value?: string | {
                                    eq?: string | number;
                                    neq?: string;
                                    inc?: string[];
                                    ninc?: string[];
                                    pre?: string;
                                    suf?: string;
                                    re?: string;
                                    gt?: number;
                                    gte?: number;
                                    lt?: number;
                                    lte?: number;
                                };
                            })[];
                            mitigate?: {
                                action: "challenge" | "deny";
                            };
                            transforms?: {
                                type: "request.headers" | "request.query" | "response.headers";
                                op: "append" | "set" | "delete";
                                target: {
                                    key: string | {
                                        eq?: string | number;
                                        neq?: string;
                                        inc?: string[];
                                        ninc?: string[];
                                        pre?: string;
                                        suf?: string;
                                        gt?: number;
                                        gte?: number;
                                        lt?: number;
                                        lte?: number;
                                    };
                                };
                                args?: string | string[];
                                env?: string[];
                            }[];
                            env?: string[];
                            locale?: {
                                redirect?: {
                                    [key: string]: string;
                                };
                                cookie?: string;
                            };
                            source?: string;
                            destination?: string;
                            statusCode?: number;
                            middlewarePath?: string;
                            middlewareRawSrc?: string[];
                            middleware?: number;
                            respectOriginCacheControl?: false | true;
                        } | {
                            handle: "error" | "filesystem" | "hit" | "miss" | "rewrite" | "resource";
                            src?: string;
                            dest?: string;
                            status?: number;
                        } | {
                            src: string;
                            continue: false | true;
                            middleware: 0;
                        })[] | null;
                        gitRepo?: ({
                            namespace: string;
                            projectId: number;
                            type: "gitlab";
                            url: string;
                            path: string;
                            defaultBranch: string;
                            name: string;
                            private: false | true;
                            ownerType: "team" | "user";
                        } | {
                            org: string;
                            repo: string;
                            repoId: number;
                            type: "github";
                            repoOwnerId: number;
                            path: string;
                            defaultBranch: string;
                            name: string;
                            private: false | true;
                            ownerType: "team" | "user";
                        } | {
                            owner: string;
                            repoUuid: string;
                            slug: string;
                            type: "bitbucket";
                            workspaceUuid: string;
                            path: string;
                            defaultBranch: string;
                            name: string;
                            private: false | true;
                            ownerType: "team" | "user";
                        }) | null;
                        flags?: {
                            definitions: {
                                [key: string]: {
                                    options?: {
                                        value: components["schemas"]["FlagJSONValue"];
                                        label?: string;
                                    }[];
                                    url?: string;
                                    description?: string;
                                };
                            };
                        } | Record<string, unknown>[];
                        microfrontends?: {
                            isDefaultApp?: false;
                            defaultAppProjectName: string;
                            defaultRoute?: string;
                            groupIds: string[];
                        } | {
                            isDefaultApp: true;
                            mfeConfigUploadState?: "success" | "waiting_on_build" | "no_config";
                            defaultAppProjectName: string;
                            defaultRoute?: string;
                            groupIds: string[];
                        };
                        config?: {
                            version?: number;
                            functionType: "standard" | "fluid";
                            functionMemoryType: "standard" | "standard_legacy" | "performance";
                            functionTimeout: number | null;
                            secureComputePrimaryRegion: string | null;
                            secureComputeFallbackRegion: string | null;
                            isUsingActiveCPU?: false | true;
                            resourceConfig?: {
                                buildQueue?: {
                                    configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                                };
                                elasticConcurrency?: "TEAM_SETTING" | "PROJECT_SETTING" | "SKIP_QUEUE";
                                buildMachine?: {
                                    purchaseType?: "enhanced" | "turbo" | "standard" | null;
                                };
                            };
                        };
                        checks?: {
                            "deployment-alias": {
                                state: "succeeded" | "failed" | "pending";
                                startedAt: number;
                                completedAt?: number;
                            };
                        };
                        seatBlock?: {
                            blockCode: "TEAM_ACCESS_REQUIRED" | "COMMIT_AUTHOR_REQUIRED";
                            userId?: string;
                            isVerified?: false | true;
                        };
                    } | {
                        alias?: string[];
                        aliasAssigned: false | true;
                        bootedAt: number;
                        buildingAt: number;
                        buildContainerFinishedAt?: number;
                        buildSkipped: false | true;
                        creator: {
                            uid: string;
                            username?: string;
                            avatar?: string;
                        };
                        initReadyAt?: number;
                        isFirstBranchDeployment?: false | true;
                        lambdas?: {
                            id: string;
                            createdAt?: number;
                            readyState?: "BUILDING" | "ERROR" | "INITIALIZING" | "READY" | "BLOCKED";
                            entrypoint?: string | null;
                            readyStateAt?: number;
                            output: {
                                path: string;
                                functionName: string;
                            }[];
                        }[];
                        public: false | true;
                        ready?: number;
                        status: "QUEUED" | "BUILDING" | "ERROR" | "INITIALIZING" | "READY" | "CANCELED" | "BLOCKED";
                        team?: {
                            id: string;
                            name: string;
                            slug: string;
                            avatar?: string;
                        };
                        userAliases?: string[];
                        previewCommentsEnabled?: false | true;
                        ttyBuildLogs?: false | true;
                        customEnvironment?: {
                            id: string;
                            slug: string;
                            type: "production" | "preview" | "development";
                            description?: string;
                            branchMatcher?: {
                                type: "endsWith" | "startsWith" | "equals";
                                pattern: string;
                            };
                            domains?: {
                                name: string;
                                apexName: string;
                                projectId: string;
                                redirect?: string | null;
                                redirectStatusCode?: 307 | 301 | 302 | 308 | null;
                                gitBranch?: string | null;
                                customEnvironmentId?: string | null;
                                updatedAt?: number;
                                createdAt?: number;
                                verified: false | true;
                                verification?: {
                                    type: string;
                                    domain: string;
                                    value: string;
                                    reason: string;
                                }[];
                            }[];
                            currentDeploymentAliases?: string[];
                            createdAt: number;
                            updatedAt: number;
                        } | {
                            id: string;
                        };
                        oomReport?: "out-of-memory";
                        aliasWarning?: {
                            code: string;
                            message: string;
                            link?: string;
                            action?: string;
                        } | null;
                        id: string;
                        createdAt: number;
                        readyState: "QUEUED" | "BUILDING" | "ERROR" | "INITIALIZING" | "READY" | "CANCELED" | "BLOCKED";
                        name: string;
                        type: "LAMBDAS";
                        aliasError?: {
                            code: string;
                            message: string;
                        } | null;
                        aliasFinal?: string | null;
                        autoAssignCustomDomains?: false | true;
                        automaticAliases?: string[];
                        buildErrorAt?: number;
                        checksState?: "registered" | "running" | "completed";
                        checksConclusion?: "succeeded" | "failed" | "skipped" | "canceled";
                        deletedAt?: number | null;
                        defaultRoute?: string;
                        canceledAt?: number;
                        errorCode?: string;
                        errorLink?: string;
                        errorMessage?: string | null;
                        errorStep?: string;
                        passiveRegions?: string[];
                        gitSource?: {
                            type: "github";
                            repoId: string | number;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github";
                            org: string;
                            repo: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github-custom-host";
                            host: string;
                            repoId: string | number;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github-custom-host";
                            host: string;
                            org: string;
                            repo: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github-limited";
                            repoId: string | number;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github-limited";
                            org: string;
                            repo: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "gitlab";
                            projectId: string | number;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "bitbucket";
                            workspaceUuid?: string;
                            repoUuid: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "bitbucket";
                            owner: string;
                            slug: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "custom";
                            ref: string;
                            sha: string;
                            gitUrl: string;
                        } | {
                            type: "github";
                            ref: string;
                            sha: string;
                            repoId: number;
                            org?: string;
                            repo?: string;
                        } | {
                            type: "github-custom-host";
                            host: string;
                            ref: string;
                            sha: string;
                            repoId: number;
                            org?: string;
                            repo?: string;
                        } | {
                            type: "github-limited";
                            ref: string;
                            sha: string;
                            repoId: number;
                            org?: string;
                            repo?: string;
                        } | {
                            type: "gitlab";
                            ref: string;
                            sha: string;
                            projectId: number;
                        } | {
                            type: "bitbucket";
                            ref: string;
                            sha: string;
                            owner?: string;
                            slug?: string;
                            workspaceUuid: string;
                            repoUuid: string;
                        };
                        manualProvisioning?: {
                            state: "PENDING" | "COMPLETE" | "TIMEOUT";
                            completedAt?: number;
                        };
                        meta: {
                            [key: string]: string;
                        };
                        originCacheRegion?: string;
                        nodeVersion?: string;
                        project?: {
                            id: string;
                            name: string;
                            framework?: string | null;
                        };
                        prebuilt?: false | true;
                        readySubstate?: "STAGED" | "ROLLING" | "PROMOTED";
                        regions: string[];
                        softDeletedByRetention?: false | true;
                        source?: "api-trigger-git-deploy" | "cli" | "clone/repo" | "git" | "import" | "import/repo" | "redeploy" | "v0-web";
                        target?: "staging" | "production" | null;
                        undeletedAt?: number;
                        url: string;
                        userConfiguredDeploymentId?: string;
                        version: 2;
                        oidcTokenClaims?: {
                            iss: string;
                            sub: string;
                            scope: string;
                            aud: string;
                            owner: string;
                            owner_id: string;
                            project: string;
                            project_id: string;
                            environment: string;
                            plan?: string;
                        };
                    } | components["schemas"]["AnonymousDeployment"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    getDeploymentEvents: {
        parameters: {
            query?: {
                direction?: "backward" | "forward";
                follow?: 0 | 1;
                limit?: number;
                name?: string;
                since?: number;
                until?: number;
                statusCode?: number | string;
                delimiter?: 0 | 1;
                builds?: 0 | 1;
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrUrl: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": (({
                        type: "delimiter" | "command" | "stdout" | "stderr" | "exit" | "deployment-state" | "middleware" | "middleware-invocation" | "edge-function-invocation" | "metric" | "report" | "fatal";
                        created: number;
                        payload: {
                            deploymentId: string;
                            info?: {
                                type: string;
                                name: string;
                                entrypoint?: string;
                                path?: string;
                                step?: string;
                                readyState?: string;
                            };
                            text?: string;
                            id: string;
                            date: number;
                            serial: string;
                            created?: number;
                            statusCode?: number;
                            requestId?: string;
                            proxy?: {
                                timestamp: number;
                                method: string;
                                host: string;
                                path: string;
                                statusCode?: number;
                                userAgent: string[];
                                referer: string;
                                clientIp?: string;
                                region: string;
                                scheme?: string;
                                responseByteSize?: number;
                                cacheId?: string;
                                pathType?: string;
                                pathTypeVariant?: string;
                                vercelId?: string;
                                vercelCache?: "MISS" | "HIT" | "STALE" | "BYPASS" | "PRERENDER" | "REVALIDATED";
                                lambdaRegion?: string;
                                wafAction?: "log" | "challenge" | "deny" | "bypass" | "rate_limit";
                                wafRuleId?: string;
                            };
                        };
                    } | {
                        created: number;
                        date: number;
                        deploymentId: string;
                        id: string;
                        info: {
                            type: string;
                            name: string;
                            entrypoint?: string;
                            path?: string;
                            step?: string;
                            readyState?: string;
                        };
                        serial: string;
                        text?: string;
                        type: "delimiter" | "command" | "stdout" | "stderr" | "exit" | "deployment-state" | "middleware" | "middleware-invocation" | "edge-function-invocation" | "metric" | "report" | "fatal";
                        level?: "error" | "warning";
                    }) | null)[] | null;
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    createDeployment: {
        parameters: {
            query?: {
                forceNew?: "0" | "1";
                skipAutoDetectionConfirmation?: "0" | "1";
                teamId?: string;
                slug?: string;
                prebuilt?: "1";
                withCache?: "1";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    customEnvironmentSlugOrId?: string;
                    deploymentId?: string;
                    files?: ({
                        data: string;
                        encoding?: "base64" | "utf-8";
                        file: string;
                        mode?: number;
                    } | {
                        file: string;
                        sha?: string;
                        size?: number;
                        mode?: number;
                    })[];
                    gitMetadata?: {
                        remoteUrl?: string;
                        commitAuthorName?: string;
                        commitAuthorEmail?: string;
                        commitMessage?: string;
                        commitRef?: string;
                        commitSha?: string;
                        dirty?: boolean;
                        ci?: boolean;
                        ciType?: string;
                        ciGitProviderUsername?: string;
                        ciGitRepoVisibility?: string;
                    };
                    gitSource?: {
                        ref: string;
                        repoId: number | string;
                        sha?: string;
                        type: "github";
                    } | {
                        org: string;
                        ref: string;
                        repo: string;
                        sha?: string;
                        type: "github";
                    } | {
                        ref: string;
                        repoId: number | string;
                        sha?: string;
                        type: "github-limited";
                    } | {
                        org: string;
                        ref: string;
                        repo: string;
                        sha?: string;
                        type: "github-limited";
                    } | {
                        projectId: number | string;
                        ref: string;
                        sha?: string;
                        type: "gitlab";
                    } | {
                        ref: string;
                        repoUuid: string;
                        sha?: string;
                        type: "bitbucket";
                        workspaceUuid?: string;
                    } | {
                        owner: string;
                        ref: string;
                        sha?: string;
                        slug: string;
                        type: "bitbucket";
                    };
                    meta?: {
                        [key: string]: string;
                    };
                    monorepoManager?: string | null;
                    name: string;
                    project?: string;
                    projectSettings?: {
                        buildCommand?: string | null;
                        commandForIgnoringBuildStep?: string | null;
                        devCommand?: string | null;
                        framework?: string | null;
                        installCommand?: string | null;
                        nodeVersion?: string;
                        outputDirectory?: string | null;
                        rootDirectory?: string | null;
                        serverlessFunctionRegion?: string | null;
                        skipGitConnectDuringLink?: boolean;
                        sourceFilesOutsideRootDirectory?: boolean;
                    };
                    target?: string;
                    withLatestCommit?: boolean;
                    env?: {
                        [key: string]: string;
                    };
                    build?: {
                        env?: {
                            [key: string]: string;
                        };
                    };
                    builds?: unknown[];
                    routes?: unknown[];
                    headers?: unknown[];
                    redirects?: unknown[];
                    rewrites?: unknown[];
                    crons?: unknown[];
                    schedules?: unknown[];
                    cleanUrls?: boolean;
                    trailingSlash?: boolean;
                    bunVersion?: string | null;
                    functions?: {
                        [key: string]: unknown;
                    };
                    proxy?: {
                        [key: string]: unknown;
                    };
                    daemons?: {
                        [key: string]: unknown;
                    };
                    services?: {
                        [key: string]: unknown;
                    };
                    experimentalServices?: {
                        [key: string]: unknown;
                    };
                    experimentalServicesV2?: {
                        [key: string]: unknown;
                    };
                    experimentalServiceGroups?: {
                        [key: string]: unknown;
                    };
                    framework?: string | null;
                    buildCommand?: string | null;
                    devCommand?: string | null;
                    ignoreCommand?: string | null;
                    installCommand?: string | null;
                    outputDirectory?: string | null;
                    bulkRedirectsPath?: string | null;
                    fluid?: boolean;
                    regions?: string[];
                    functionFailoverRegions?: string[];
                    passiveRegions?: string[];
                    relatedProjects?: string[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatedDeployment"] | components["schemas"]["AnonymousDeployment"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            402: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            426: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    uploadFile: {
        parameters: {
            query?: {
                teamId?: string;
                slug?: string;
            };
            header?: {
                "Content-Length"?: number;
                "x-vercel-digest"?: string;
                "x-now-digest"?: string;
                "x-now-size"?: number;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "*/*"?: never;
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        urls: string[];
                    } | Record<string, unknown>;
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    cancelDeployment: {
        parameters: {
            query?: {
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        aliasAssignedAt?: (number | (false | true)) | null;
                        alwaysRefuseToBuild?: false | true;
                        build: {
                            env: string[];
                        };
                        buildArtifactUrls?: string[];
                        builds?: {
                            use: string;
                            src?: string;
                            config?: {
                                [key: string]: unknown;
                            };
                        }[];
                        env: string[];
                        inspectorUrl: string | null;
                        isInConcurrentBuildsQueue: false | true;
                        isInSystemBuildsQueue: false | true;
                        projectSettings: {
                            nodeVersion?: string;
                            buildCommand?: string | null;
                            devCommand?: string | null;
                            framework?: string | null;
                            commandForIgnoringBuildStep?: string | null;
                            installCommand?: string | null;
                            outputDirectory?: string | null;
                            speedInsights?: {
                                id: string;
                                enabledAt?: number;
                                disabledAt?: number;
                                canceledAt?: number;
                                hasData?: false | true;
                                paidAt?: number;
                            };
                            webAnalytics?: {
                                id: string;
                                disabledAt?: number;
                                canceledAt?: number;
                                enabledAt?: number;
                                hasData?: true;
                            };
                        };
                        readyStateReason?: string;
                        integrations?: {
                            status: "skipped" | "pending" | "ready" | "error" | "timeout";
                            startedAt: number;
                            completedAt?: number;
                            skippedAt?: number;
                            skippedBy?: string;
                        };
                        images?: {
                            sizes?: number[];
                            qualities?: number[];
                            domains?: string[];
                            remotePatterns?: {
                                protocol?: "http" | "https";
                                hostname: string;
                                port?: string;
                                pathname?: string;
                                search?: string;
                            }[];
                            localPatterns?: {
                                pathname?: string;
                                search?: string;
                            }[];
                            minimumCacheTTL?: number;
                            formats?: ("image/avif" | "image/webp")[];
                            dangerouslyAllowSVG?: false | true;
                            contentSecurityPolicy?: string;
                            contentDispositionType?: "inline" | "attachment";
                        };
                        alias?: string[];
                        aliasAssigned: false | true;
                        bootedAt: number;
                        buildingAt: number;
                        buildContainerFinishedAt?: number;
                        buildSkipped: false | true;
                        creator: {
                            uid: string;
                            username?: string;
                            avatar?: string;
                        };
                        initReadyAt?: number;
                        isFirstBranchDeployment?: false | true;
                        lambdas?: {
                            id: string;
                            createdAt?: number;
                            readyState?: "BUILDING" | "ERROR" | "INITIALIZING" | "READY" | "BLOCKED";
                            entrypoint?: string | null;
                            readyStateAt?: number;
                            output: {
                                path: string;
                                functionName: string;
                            }[];
                        }[];
                        public: false | true;
                        ready?: number;
                        status: "QUEUED" | "BUILDING" | "ERROR" | "INITIALIZING" | "READY" | "CANCELED" | "BLOCKED";
                        team?: {
                            id: string;
                            name: string;
                            slug: string;
                            avatar?: string;
                        };
                        userAliases?: string[];
                        previewCommentsEnabled?: false | true;
                        ttyBuildLogs?: false | true;
                        customEnvironment?: {
                            id: string;
                            slug: string;
                            type: "production" | "preview" | "development";
                            description?: string;
                            branchMatcher?: {
                                type: "endsWith" | "startsWith" | "equals";
                                pattern: string;
                            };
                            domains?: {
                                name: string;
                                apexName: string;
                                projectId: string;
                                redirect?: string | null;
                                redirectStatusCode?: 307 | 301 | 302 | 308 | null;
                                gitBranch?: string | null;
                                customEnvironmentId?: string | null;
                                updatedAt?: number;
                                createdAt?: number;
                                verified: false | true;
                                verification?: {
                                    type: string;
                                    domain: string;
                                    value: string;
                                    reason: string;
                                }[];
                            }[];
                            currentDeploymentAliases?: string[];
                            createdAt: number;
                            updatedAt: number;
                        } | {
                            id: string;
                        };
                        oomReport?: "out-of-memory";
                        aliasWarning?: {
                            code: string;
                            message: string;
                            link?: string;
                            action?: string;
                        } | null;
                        id: string;
                        createdAt: number;
                        readyState: "QUEUED" | "BUILDING" | "ERROR" | "INITIALIZING" | "READY" | "CANCELED" | "BLOCKED";
                        name: string;
                        type: "LAMBDAS";
                        aliasError?: {
                            code: string;
                            message: string;
                        } | null;
                        aliasFinal?: string | null;
                        autoAssignCustomDomains?: false | true;
                        automaticAliases?: string[];
                        buildErrorAt?: number;
                        checksState?: "registered" | "running" | "completed";
                        checksConclusion?: "succeeded" | "failed" | "skipped" | "canceled";
                        deletedAt?: number | null;
                        defaultRoute?: string;
                        canceledAt?: number;
                        errorCode?: string;
                        errorLink?: string;
                        errorMessage?: string | null;
                        errorStep?: string;
                        passiveRegions?: string[];
                        gitSource?: {
                            type: "github";
                            repoId: string | number;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github";
                            org: string;
                            repo: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github-custom-host";
                            host: string;
                            repoId: string | number;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github-custom-host";
                            host: string;
                            org: string;
                            repo: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github-limited";
                            repoId: string | number;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "github-limited";
                            org: string;
                            repo: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "gitlab";
                            projectId: string | number;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "bitbucket";
                            workspaceUuid?: string;
                            repoUuid: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "bitbucket";
                            owner: string;
                            slug: string;
                            ref?: string | null;
                            sha?: string;
                            prId?: number | null;
                        } | {
                            type: "custom";
                            ref: string;
                            sha: string;
                            gitUrl: string;
                        } | {
                            type: "github";
                            ref: string;
                            sha: string;
                            repoId: number;
                            org?: string;
                            repo?: string;
                        } | {
                            type: "github-custom-host";
                            host: string;
                            ref: string;
                            sha: string;
                            repoId: number;
                            org?: string;
                            repo?: string;
                        } | {
                            type: "github-limited";
                            ref: string;
                            sha: string;
                            repoId: number;
                            org?: string;
                            repo?: string;
                        } | {
                            type: "gitlab";
                            ref: string;
                            sha: string;
                            projectId: number;
                        } | {
                            type: "bitbucket";
                            ref: string;
                            sha: string;
                            owner?: string;
                            slug?: string;
                            workspaceUuid: string;
                            repoUuid: string;
                        };
                        manualProvisioning?: {
                            state: "PENDING" | "COMPLETE" | "TIMEOUT";
                            completedAt?: number;
                        };
                        meta: {
                            [key: string]: string;
                        };
                        originCacheRegion?: string;
                        nodeVersion?: string;
                        project?: {
                            id: string;
                            name: string;
                            framework?: string | null;
                        };
                        prebuilt?: false | true;
                        readySubstate?: "STAGED" | "ROLLING" | "PROMOTED";
                        regions: string[];
                        softDeletedByRetention?: false | true;
                        source?: "api-trigger-git-deploy" | "cli" | "clone/repo" | "git" | "import" | "import/repo" | "redeploy" | "v0-web";
                        target?: "staging" | "production" | null;
                        undeletedAt?: number;
                        url: string;
                        userConfiguredDeploymentId?: string;
                        version: 2;
                        oidcTokenClaims?: {
                            iss: string;
                            sub: string;
                            scope: string;
                            aud: string;
                            owner: string;
                            owner_id: string;
                            project: string;
                            project_id: string;
                            environment: string;
                            plan?: string;
                        };
                        projectId: string;
                        plan: "pro" | "enterprise" | "hobby";
                        platform?: {
                            source: {
                                name: string;
                            };
                            origin: {
                                type: "id" | "url";
                                value: string;
                            };
                            creator: {
                                name: string;
                                avatar?: string;
                            };
                            meta?: {
                                [key: string]: string;
                            };
                        };
                        connectBuildsEnabled?: false | true;
                        connectConfigurationId?: string;
                        createdIn: string;
                        crons?: {
                            schedule: string;
                            path: string;
                        }[];
                        functions?: {
                            [key: string]: {
                                architecture?: "x86_64" | "arm64";
                                memory?: number;
                                maxDuration?: number;
                                regions?: string[];
                                functionFailoverRegions?: string[];
                                runtime?: string;
                                includeFiles?: string;
                                excludeFiles?: string;
                                experimentalTriggers?: ({
                                    type: "queue/v1beta";
                                    consumer: string;
                                    topic: string;
                                    maxDeliveries?: number;
                                    retryAfterSeconds?: number;
                                    initialDelaySeconds?: number;
                                    maxConcurrency?: number;
                                } | {
                                    type: "queue/v2beta";
                                    topic: string;
                                    maxDeliveries?: number;
                                    retryAfterSeconds?: number;
                                    initialDelaySeconds?: number;
                                    maxConcurrency?: number;
                                })[];
                                supportsCancellation?: false | true;
                            };
                        } | null;
                        monorepoManager?: string | null;
                        ownerId: string;
                        passiveConnectConfigurationId?: string;
                        routes: ({
                            src: string;
                            dest?: string;
                            headers?: {
                                [key: string]: string;
                            };
                            methods?: string[];
                            continue?: false | true;
                            override?: false | true;
                            caseSensitive?: false | true;
                            check?: false | true;
                            important?: false | true;
                            status?: number;
                            has?: ({
                                type: "host";
                                value: string | {
                                    eq?: string | number;
                                    neq?: string;
                                    inc?: string[];
                                    ninc?: string[];
                                    pre?: string;
                                    suf?: string;
                                    re?: string;
                                    gt?: number;
                                    gte?: number;
                                    lt?: number;
                                    lte?: number;
                                };
                            } | {
                                type: "header" | "cookie" | "query";
                                key: string;
                                value?: string | {
                                    eq?: string | number;
                                    neq?: string;
                                    inc?: string[];
                                    ninc?: string[];
                                    pre?: string;
                                    suf?: string;
                                    re?: string;
                                    gt?: number;
                                    gte?: number;
                                    lt?: number;
                                    lte?: number;
                                };
                            })[];
                            missing?: ({
                                type: "host";
                                value: string | {
                                    eq?: string | number;
                                    neq?: string;
                                    inc?: string[];
                                    ninc?: string[];
                                    pre?: string;
                                    suf?: string;
                                    re?: string;
                                    gt?: number;
                                    gte?: number;
                                    lt?: number;
                                    lte?: number;
                                };
                            } | {
                                type: "header" | "cookie" | "query";
                                key: string;
                                value?: string | {
                                    eq?: string | number;
                                    neq?: string;
                                    inc?: string[];
                                    ninc?: string[];
                                    pre?: string;
                                    suf?: string;
                                    re?: string;
                                    gt?: number;
                                    gte?: number;
                                    lt?: number;
                                    lte?: number;
                                };
                            })[];
                            mitigate?: {
                                action: "challenge" | "deny";
                            };
                            transforms?: {
                                type: "request.headers" | "request.query" | "response.headers";
                                op: "append" | "set" | "delete";
                                target: {
                                    key: string | {
                                        eq?: string | number;
                                        neq?: string;
                                        inc?: string[];
                                        ninc?: string[];
                                        pre?: string;
                                        suf?: string;
                                        gt?: number;
                                        gte?: number;
                                        lt?: number;
                                        lte?: number;
                                    };
                                };
                                args?: string | string[];
                                env?: string[];
                            }[];
                            env?: string[];
                            locale?: {
                                redirect?: {
                                    [key: string]: string;
                                };
                                cookie?: string;
                            };
                            source?: string;
                            destination?: string;
                            statusCode?: number;
                            middlewarePath?: string;
                            middlewareRawSrc?: string[];
                            middleware?: number;
                            respectOriginCacheControl?: false | true;
                        } | {
                            handle: "error" | "filesystem" | "hit" | "miss" | "rewrite" | "resource";
                            src?: string;
                            dest?: string;
                            status?: number;
                        } | {
                            src: string;
                            continue: false | true;
                            middleware: 0;
                        })[] | null;
                        gitRepo?: ({
                            namespace: string;
                            projectId: number;
                            type: "gitlab";
                            url: string;
                            path: string;
                            defaultBranch: string;
                            name: string;
                            private: false | true;
                            ownerType: "team" | "user";
                        } | {
                            org: string;
                            repo: string;
                            repoId: number;
                            type: "github";
                            repoOwnerId: number;
                            path: string;
                            defaultBranch: string;
                            name: string;
                            private: false | true;
                            ownerType: "team" | "user";
                        } | {
                            owner: string;
                            repoUuid: string;
                            slug: string;
                            type: "bitbucket";
                            workspaceUuid: string;
                            path: string;
                            defaultBranch: string;
                            name: string;
                            private: false | true;
                            ownerType: "team" | "user";
                        }) | null;
                        flags?: {
                            definitions: {
                                [key: string]: {
                                    options?: {
                                        value: components["schemas"]["FlagJSONValue"];
                                        label?: string;
                                    }[];
                                    url?: string;
                                    description?: string;
                                };
                            };
                        } | Record<string, unknown>[];
                        microfrontends?: {
                            isDefaultApp?: false;
                            defaultAppProjectName: string;
                            defaultRoute?: string;
                            groupIds: string[];
                        } | {
                            isDefaultApp: true;
                            mfeConfigUploadState?: "success" | "waiting_on_build" | "no_config";
                            defaultAppProjectName: string;
                            defaultRoute?: string;
                            groupIds: string[];
                        };
                        config?: {
                            version?: number;
                            functionType: "standard" | "fluid";
                            functionMemoryType: "standard" | "standard_legacy" | "performance";
                            functionTimeout: number | null;
                            secureComputePrimaryRegion: string | null;
                            secureComputeFallbackRegion: string | null;
                            isUsingActiveCPU?: false | true;
                            resourceConfig?: {
                                buildQueue?: {
                                    configuration?: "SKIP_NAMESPACE_QUEUE" | "WAIT_FOR_NAMESPACE_QUEUE";
                                };
                                elasticConcurrency?: "TEAM_SETTING" | "PROJECT_SETTING" | "SKIP_QUEUE";
                                buildMachine?: {
                                    purchaseType?: "enhanced" | "turbo" | "standard" | null;
                                };
                            };
                        };
                        checks?: {
                            "deployment-alias": {
                                state: "succeeded" | "failed" | "pending";
                                startedAt: number;
                                completedAt?: number;
                            };
                        };
                        seatBlock?: {
                            blockCode: "TEAM_ACCESS_REQUIRED" | "COMMIT_AUTHOR_REQUIRED";
                            userId?: string;
                            isVerified?: false | true;
                        };
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    deleteDeployment: {
        parameters: {
            query?: {
                url?: string;
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        uid: string;
                        state: "DELETED";
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    filterProjectEnvs: {
        parameters: {
            query?: {
                gitBranch?: string;
                decrypt?: "true" | "false";
                source?: string;
                customEnvironmentId?: string;
                customEnvironmentSlug?: string;
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrName: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                        type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                        sunsetSecretId?: string;
                        legacyValue?: string;
                        decrypted?: false | true;
                        value: string;
                        vsmValue?: string;
                        id?: string;
                        key: string;
                        configurationId?: string | null;
                        createdAt?: number;
                        updatedAt?: number;
                        createdBy?: string | null;
                        updatedBy?: string | null;
                        gitBranch?: string;
                        edgeConfigId?: string | null;
                        edgeConfigTokenId?: string | null;
                        contentHint?: ({
                            type: "redis-url";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-url";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-token";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-read-only-token";
                            storeId: string;
                        } | {
                            type: "blob-read-write-token";
                            storeId: string;
                        } | {
                            type: "postgres-url";
                            storeId: string;
                        } | {
                            type: "postgres-url-non-pooling";
                            storeId: string;
                        } | {
                            type: "postgres-prisma-url";
                            storeId: string;
                        } | {
                            type: "postgres-user";
                            storeId: string;
                        } | {
                            type: "postgres-host";
                            storeId: string;
                        } | {
                            type: "postgres-password";
                            storeId: string;
                        } | {
                            type: "postgres-database";
                            storeId: string;
                        } | {
                            type: "postgres-url-no-ssl";
                            storeId: string;
                        } | {
                            type: "integration-store-secret";
                            storeId: string;
                            integrationId: string;
                            integrationProductId: string;
                            integrationConfigurationId: string;
                        } | {
                            type: "flags-connection-string";
                            projectId: string;
                        }) | null;
                        internalContentHint?: {
                            type: "flags-secret";
                            encryptedValue: string;
                        } | null;
                        comment?: string;
                        customEnvironmentIds?: string[];
                        system?: false | true;
                        visibility?: "config" | "secret";
                    } | {
                        envs: {
                            target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                            type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                            sunsetSecretId?: string;
                            legacyValue?: string;
                            decrypted?: false | true;
                            value: string;
                            vsmValue?: string;
                            id?: string;
                            key: string;
                            configurationId?: string | null;
                            createdAt?: number;
                            updatedAt?: number;
                            createdBy?: string | null;
                            updatedBy?: string | null;
                            gitBranch?: string;
                            edgeConfigId?: string | null;
                            edgeConfigTokenId?: string | null;
                            contentHint?: ({
                                type: "redis-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-token";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-read-only-token";
                                storeId: string;
                            } | {
                                type: "blob-read-write-token";
                                storeId: string;
                            } | {
                                type: "postgres-url";
                                storeId: string;
                            } | {
                                type: "postgres-url-non-pooling";
                                storeId: string;
                            } | {
                                type: "postgres-prisma-url";
                                storeId: string;
                            } | {
                                type: "postgres-user";
                                storeId: string;
                            } | {
                                type: "postgres-host";
                                storeId: string;
                            } | {
                                type: "postgres-password";
                                storeId: string;
                            } | {
                                type: "postgres-database";
                                storeId: string;
                            } | {
                                type: "postgres-url-no-ssl";
                                storeId: string;
                            } | {
                                type: "integration-store-secret";
                                storeId: string;
                                integrationId: string;
                                integrationProductId: string;
                                integrationConfigurationId: string;
                            } | {
                                type: "flags-connection-string";
                                projectId: string;
                            }) | null;
                            internalContentHint?: {
                                type: "flags-secret";
                                encryptedValue: string;
                            } | null;
                            comment?: string;
                            customEnvironmentIds?: string[];
                            system?: false | true;
                            visibility?: "config" | "secret";
                        }[];
                        pagination: components["schemas"]["Pagination"];
                    } | {
                        envs: {
                            target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                            type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                            sunsetSecretId?: string;
                            legacyValue?: string;
                            decrypted?: false | true;
                            value: string;
                            vsmValue?: string;
                            id?: string;
                            key: string;
                            configurationId?: string | null;
                            createdAt?: number;
                            updatedAt?: number;
                            createdBy?: string | null;
                            updatedBy?: string | null;
                            gitBranch?: string;
                            edgeConfigId?: string | null;
                            edgeConfigTokenId?: string | null;
                            contentHint?: ({
                                type: "redis-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-token";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-read-only-token";
                                storeId: string;
                            } | {
                                type: "blob-read-write-token";
                                storeId: string;
                            } | {
                                type: "postgres-url";
                                storeId: string;
                            } | {
                                type: "postgres-url-non-pooling";
                                storeId: string;
                            } | {
                                type: "postgres-prisma-url";
                                storeId: string;
                            } | {
                                type: "postgres-user";
                                storeId: string;
                            } | {
                                type: "postgres-host";
                                storeId: string;
                            } | {
                                type: "postgres-password";
                                storeId: string;
                            } | {
                                type: "postgres-database";
                                storeId: string;
                            } | {
                                type: "postgres-url-no-ssl";
                                storeId: string;
                            } | {
                                type: "integration-store-secret";
                                storeId: string;
                                integrationId: string;
                                integrationProductId: string;
                                integrationConfigurationId: string;
                            } | {
                                type: "flags-connection-string";
                                projectId: string;
                            }) | null;
                            internalContentHint?: {
                                type: "flags-secret";
                                encryptedValue: string;
                            } | null;
                            comment?: string;
                            customEnvironmentIds?: string[];
                            system?: false | true;
                            visibility?: "config" | "secret";
                        }[];
                        hiddenProductionEnvCount?: number;
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    createProjectEnv: {
        parameters: {
            query?: {
                upsert?: string;
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrName: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": ({
                    key: string;
                    value: string;
                    type: "system" | "secret" | "encrypted" | "plain" | "sensitive";
                    target?: ("production" | "preview" | "development")[];
                    gitBranch?: string | null;
                    comment?: string;
                    customEnvironmentIds?: string[];
                    visibility?: "config" | "secret";
                } | unknown | unknown) | ({
                    key: string;
                    value: string;
                    type: "system" | "secret" | "encrypted" | "plain" | "sensitive";
                    target?: ("production" | "preview" | "development")[];
                    gitBranch?: string | null;
                    comment?: string;
                    customEnvironmentIds?: string[];
                } | unknown | unknown)[];
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        created?: {
                            target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                            type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                            sunsetSecretId?: string;
                            legacyValue?: string;
                            decrypted?: false | true;
                            value: string;
                            vsmValue?: string;
                            id?: string;
                            key: string;
                            configurationId?: string | null;
                            createdAt?: number;
                            updatedAt?: number;
                            createdBy?: string | null;
                            updatedBy?: string | null;
                            gitBranch?: string;
                            edgeConfigId?: string | null;
                            edgeConfigTokenId?: string | null;
                            contentHint?: ({
                                type: "redis-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-token";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-read-only-token";
                                storeId: string;
                            } | {
                                type: "blob-read-write-token";
                                storeId: string;
                            } | {
                                type: "postgres-url";
                                storeId: string;
                            } | {
                                type: "postgres-url-non-pooling";
                                storeId: string;
                            } | {
                                type: "postgres-prisma-url";
                                storeId: string;
                            } | {
                                type: "postgres-user";
                                storeId: string;
                            } | {
                                type: "postgres-host";
                                storeId: string;
                            } | {
                                type: "postgres-password";
                                storeId: string;
                            } | {
                                type: "postgres-database";
                                storeId: string;
                            } | {
                                type: "postgres-url-no-ssl";
                                storeId: string;
                            } | {
                                type: "integration-store-secret";
                                storeId: string;
                                integrationId: string;
                                integrationProductId: string;
                                integrationConfigurationId: string;
                            } | {
                                type: "flags-connection-string";
                                projectId: string;
                            }) | null;
                            internalContentHint?: {
                                type: "flags-secret";
                                encryptedValue: string;
                            } | null;
                            comment?: string;
                            customEnvironmentIds?: string[];
                            system?: false | true;
                            visibility?: "config" | "secret";
                        } | {
                            target?: string[] | ("production" | "preview" | "development");
                            type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                            sunsetSecretId?: string;
                            legacyValue?: string;
                            decrypted?: false | true;
                            value: string;
                            vsmValue?: string;
                            id?: string;
                            key: string;
                            configurationId?: string | null;
                            createdAt?: number;
                            updatedAt?: number;
                            createdBy?: string | null;
                            updatedBy?: string | null;
                            gitBranch?: string;
                            edgeConfigId?: string | null;
                            edgeConfigTokenId?: string | null;
                            contentHint?: ({
                                type: "redis-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-url";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-token";
                                storeId: string;
                            } | {
                                type: "redis-rest-api-read-only-token";
                                storeId: string;
                            } | {
                                type: "blob-read-write-token";
                                storeId: string;
                            } | {
                                type: "postgres-url";
                                storeId: string;
                            } | {
                                type: "postgres-url-non-pooling";
                                storeId: string;
                            } | {
                                type: "postgres-prisma-url";
                                storeId: string;
                            } | {
                                type: "postgres-user";
                                storeId: string;
                            } | {
                                type: "postgres-host";
                                storeId: string;
                            } | {
                                type: "postgres-password";
                                storeId: string;
                            } | {
                                type: "postgres-database";
                                storeId: string;
                            } | {
                                type: "postgres-url-no-ssl";
                                storeId: string;
                            } | {
                                type: "integration-store-secret";
                                storeId: string;
                                integrationId: string;
                                integrationProductId: string;
                                integrationConfigurationId: string;
                            } | {
                                type: "flags-connection-string";
                                projectId: string;
                            }) | null;
                            internalContentHint?: {
                                type: "flags-secret";
                                encryptedValue: string;
                            } | null;
                            comment?: string;
                            customEnvironmentIds?: string[];
                            system?: false | true;
                            visibility?: "config" | "secret";
                        }[];
                        failed: {
                            error: {
                                code: string;
                                message: string;
                                key?: string;
                                envVarId?: string;
                                envVarKey?: string;
                                action?: string;
                                link?: string;
                                value?: string | ("production" | "preview" | "development")[];
                                gitBranch?: string;
                                target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                                project?: string;
                            };
                        }[];
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            402: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    removeProjectEnv: {
        parameters: {
            query?: {
                customEnvironmentId?: string;
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrName: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                        value: string;
                        edgeConfigId?: string | null;
                        edgeConfigTokenId?: string | null;
                        createdAt?: number;
                        updatedAt?: number;
                        id?: string;
                        createdBy?: string | null;
                        target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                        key: string;
                        gitBranch?: string;
                        updatedBy?: string | null;
                        sunsetSecretId?: string;
                        legacyValue?: string;
                        decrypted?: false | true;
                        configurationId?: string | null;
                        contentHint?: ({
                            type: "redis-url";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-url";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-token";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-read-only-token";
                            storeId: string;
                        } | {
                            type: "blob-read-write-token";
                            storeId: string;
                        } | {
                            type: "postgres-url";
                            storeId: string;
                        } | {
                            type: "postgres-url-non-pooling";
                            storeId: string;
                        } | {
                            type: "postgres-prisma-url";
                            storeId: string;
                        } | {
                            type: "postgres-user";
                            storeId: string;
                        } | {
                            type: "postgres-host";
                            storeId: string;
                        } | {
                            type: "postgres-password";
                            storeId: string;
                        } | {
                            type: "postgres-database";
                            storeId: string;
                        } | {
                            type: "postgres-url-no-ssl";
                            storeId: string;
                        } | {
                            type: "integration-store-secret";
                            storeId: string;
                            integrationId: string;
                            integrationProductId: string;
                            integrationConfigurationId: string;
                        } | {
                            type: "flags-connection-string";
                            projectId: string;
                        }) | null;
                        internalContentHint?: {
                            type: "flags-secret";
                            encryptedValue: string;
                        } | null;
                        comment?: string;
                        customEnvironmentIds?: string[];
                        visibility?: "config" | "secret";
                    }[] | {
                        system?: false | true;
                        type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                        value: string;
                        edgeConfigId?: string | null;
                        edgeConfigTokenId?: string | null;
                        createdAt?: number;
                        updatedAt?: number;
                        id?: string;
                        createdBy?: string | null;
                        target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                        key: string;
                        gitBranch?: string;
                        updatedBy?: string | null;
                        sunsetSecretId?: string;
                        legacyValue?: string;
                        decrypted?: false | true;
                        configurationId?: string | null;
                        contentHint?: ({
                            type: "redis-url";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-url";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-token";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-read-only-token";
                            storeId: string;
                        } | {
                            type: "blob-read-write-token";
                            storeId: string;
                        } | {
                            type: "postgres-url";
                            storeId: string;
                        } | {
                            type: "postgres-url-non-pooling";
                            storeId: string;
                        } | {
                            type: "postgres-prisma-url";
                            storeId: string;
                        } | {
                            type: "postgres-user";
                            storeId: string;
                        } | {
                            type: "postgres-host";
                            storeId: string;
                        } | {
                            type: "postgres-password";
                            storeId: string;
                        } | {
                            type: "postgres-database";
                            storeId: string;
                        } | {
                            type: "postgres-url-no-ssl";
                            storeId: string;
                        } | {
                            type: "integration-store-secret";
                            storeId: string;
                            integrationId: string;
                            integrationProductId: string;
                            integrationConfigurationId: string;
                        } | {
                            type: "flags-connection-string";
                            projectId: string;
                        }) | null;
                        internalContentHint?: {
                            type: "flags-secret";
                            encryptedValue: string;
                        } | null;
                        comment?: string;
                        customEnvironmentIds?: string[];
                        visibility?: "config" | "secret";
                    } | ({
                        type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                        value: string;
                        edgeConfigId?: string | null;
                        edgeConfigTokenId?: string | null;
                        createdAt?: number;
                        updatedAt?: number;
                        id?: string;
                        createdBy?: string | null;
                        target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                        key: string;
                        gitBranch?: string;
                        updatedBy?: string | null;
                        sunsetSecretId?: string;
                        legacyValue?: string;
                        decrypted?: false | true;
                        configurationId?: string | null;
                        contentHint?: ({
                            type: "redis-url";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-url";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-token";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-read-only-token";
                            storeId: string;
                        } | {
                            type: "blob-read-write-token";
                            storeId: string;
                        } | {
                            type: "postgres-url";
                            storeId: string;
                        } | {
                            type: "postgres-url-non-pooling";
                            storeId: string;
                        } | {
                            type: "postgres-prisma-url";
                            storeId: string;
                        } | {
                            type: "postgres-user";
                            storeId: string;
                        } | {
                            type: "postgres-host";
                            storeId: string;
                        } | {
                            type: "postgres-password";
                            storeId: string;
                        } | {
                            type: "postgres-database";
                            storeId: string;
                        } | {
                            type: "postgres-url-no-ssl";
                            storeId: string;
                        } | {
                            type: "integration-store-secret";
                            storeId: string;
                            integrationId: string;
                            integrationProductId: string;
                            integrationConfigurationId: string;
                        } | {
                            type: "flags-connection-string";
                            projectId: string;
                        }) | null;
                        internalContentHint?: {
                            type: "flags-secret";
                            encryptedValue: string;
                        } | null;
                        comment?: string;
                        customEnvironmentIds?: string[];
                        visibility?: "config" | "secret";
                    } | null);
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    editProjectEnv: {
        parameters: {
            query?: {
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrName: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key?: string;
                    target?: ("production" | "preview" | "development")[];
                    gitBranch?: string | null;
                    type?: "system" | "secret" | "encrypted" | "plain" | "sensitive";
                    value?: string;
                    customEnvironmentIds?: string[];
                    comment?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        type: "secret" | "system" | "encrypted" | "plain" | "sensitive";
                        value: string;
                        edgeConfigId?: string | null;
                        edgeConfigTokenId?: string | null;
                        createdAt?: number;
                        updatedAt?: number;
                        id?: string;
                        createdBy?: string | null;
                        target?: ("production" | "preview" | "development")[] | ("production" | "preview" | "development");
                        key: string;
                        gitBranch?: string;
                        updatedBy?: string | null;
                        sunsetSecretId?: string;
                        legacyValue?: string;
                        decrypted?: false | true;
                        configurationId?: string | null;
                        contentHint?: ({
                            type: "redis-url";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-url";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-token";
                            storeId: string;
                        } | {
                            type: "redis-rest-api-read-only-token";
                            storeId: string;
                        } | {
                            type: "blob-read-write-token";
                            storeId: string;
                        } | {
                            type: "postgres-url";
                            storeId: string;
                        } | {
                            type: "postgres-url-non-pooling";
                            storeId: string;
                        } | {
                            type: "postgres-prisma-url";
                            storeId: string;
                        } | {
                            type: "postgres-user";
                            storeId: string;
                        } | {
                            type: "postgres-host";
                            storeId: string;
                        } | {
                            type: "postgres-password";
                            storeId: string;
                        } | {
                            type: "postgres-database";
                            storeId: string;
                        } | {
                            type: "postgres-url-no-ssl";
                            storeId: string;
                        } | {
                            type: "integration-store-secret";
                            storeId: string;
                            integrationId: string;
                            integrationProductId: string;
                            integrationConfigurationId: string;
                        } | {
                            type: "flags-connection-string";
                            projectId: string;
                        }) | null;
                        internalContentHint?: {
                            type: "flags-secret";
                            encryptedValue: string;
                        } | null;
                        comment?: string;
                        customEnvironmentIds?: string[];
                        visibility?: "config" | "secret";
                    } | null;
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    getProjectDomains: {
        parameters: {
            query?: {
                production?: "true" | "false";
                target?: "production" | "preview";
                customEnvironmentId?: string;
                gitBranch?: string;
                redirects?: "true" | "false";
                redirect?: string;
                verified?: "true" | "false";
                limit?: number;
                since?: number;
                until?: number;
                order?: "ASC" | "DESC";
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrName: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        domains: {
                            name: string;
                            apexName: string;
                            projectId: string;
                            redirect?: string | null;
                            redirectStatusCode?: 301 | 302 | 307 | 308 | null;
                            gitBranch?: string | null;
                            customEnvironmentId?: string | null;
                            updatedAt?: number;
                            createdAt?: number;
                            verified: false | true;
                            verification?: {
                                type: string;
                                domain: string;
                                value: string;
                                reason: string;
                            }[];
                        }[];
                        pagination: {
                            count: number;
                            next: number | null;
                            prev: number | null;
                        };
                    } | {
                        domains: {
                            name: string;
                            apexName: string;
                            projectId: string;
                            redirect?: string | null;
                            redirectStatusCode?: 301 | 302 | 307 | 308 | null;
                            gitBranch?: string | null;
                            customEnvironmentId?: string | null;
                            updatedAt?: number;
                            createdAt?: number;
                            verified: false | true;
                            verification?: {
                                type: string;
                                domain: string;
                                value: string;
                                reason: string;
                            }[];
                        }[];
                        pagination: components["schemas"]["Pagination"];
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    getProjectDomain: {
        parameters: {
            query?: {
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrName: string;
                domain: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        apexName: string;
                        projectId: string;
                        redirect?: string | null;
                        redirectStatusCode?: 301 | 302 | 307 | 308 | null;
                        gitBranch?: string | null;
                        customEnvironmentId?: string | null;
                        updatedAt?: number;
                        createdAt?: number;
                        verified: false | true;
                        verification?: {
                            type: string;
                            domain: string;
                            value: string;
                            reason: string;
                        }[];
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    removeProjectDomain: {
        parameters: {
            query?: {
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrName: string;
                domain: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    removeRedirects?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, unknown>;
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    getDomainConfig: {
        parameters: {
            query?: {
                projectIdOrName?: string;
                strict?: "true" | "false";
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                domain: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        configuredBy: "A" | "CNAME" | "http" | "dns-01" | null;
                        acceptedChallenges: ("dns-01" | "http-01")[];
                        recommendedIPv4: {
                            rank: number;
                            value: string[];
                        }[];
                        recommendedCNAME: {
                            rank: number;
                            value: string;
                        }[];
                        misconfigured: false | true;
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    addProjectDomain: {
        parameters: {
            query?: {
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrName: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    gitBranch?: string | null;
                    customEnvironmentId?: string;
                    redirect?: string | null;
                    redirectStatusCode?: null | 301 | 302 | 307 | 308;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        apexName: string;
                        projectId: string;
                        redirect?: string | null;
                        redirectStatusCode?: 301 | 302 | 307 | 308 | null;
                        gitBranch?: string | null;
                        customEnvironmentId?: string | null;
                        updatedAt?: number;
                        createdAt?: number;
                        verified: false | true;
                        verification?: {
                            type: string;
                            domain: string;
                            value: string;
                            reason: string;
                        }[];
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            402: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    verifyProjectDomain: {
        parameters: {
            query?: {
                teamId?: string;
                slug?: string;
            };
            header?: never;
            path: {
                idOrName: string;
                domain: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        apexName: string;
                        projectId: string;
                        redirect?: string | null;
                        redirectStatusCode?: 301 | 302 | 307 | 308 | null;
                        gitBranch?: string | null;
                        customEnvironmentId?: string | null;
                        updatedAt?: number;
                        createdAt?: number;
                        verified: false | true;
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    getTeam: {
        parameters: {
            query?: {
                slug?: string;
            };
            header?: never;
            path: {
                teamId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Team"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    getTeams: {
        parameters: {
            query?: {
                limit?: number;
                since?: number;
                until?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        teams: (components["schemas"]["Team"] | components["schemas"]["TeamLimited"])[];
                        pagination: components["schemas"]["Pagination"];
                    };
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
}

overlay: 1.1.0
info:
  title: vercel-guard's corrections to the pinned contract
  version: "1"
# `npm run pin` names each action that matches nothing or changes nothing, and then fails.
# An update to an array appends to it. Paths in the evidence are inside the @vercel/sdk 1.28.35 package.
actions:
  - description: Make room for the deployment list at v7
    x-evidence: src/funcs/deploymentsGetDeployments.ts requests /v7/deployments.
    target: $.paths
    update:
      /v7/deployments: {}
  - description: Copy the deployment list from v6 to v7
    x-evidence: src/models/getdeploymentsop.ts keeps the parameters and row fields of v6 that we use.
    target: $.paths['/v7/deployments']
    copy: $.paths['/v6/deployments']
  - description: Remove the deployment list at v6
    x-evidence: No function under src/funcs requests /v6/deployments.
    target: $.paths['/v6/deployments']
    remove: true

  - description: Add the state BLOCKED to readyState
    x-evidence: src/models/getdeploymentsop.ts, createdeploymentresponsebody.ts and canceldeploymentresponsebody.ts.
    target: $.paths.*.*.responses..readyState.enum
    update: [BLOCKED]
  - description: Add the state BLOCKED to a deployment's status
    x-evidence: src/models/createdeploymentresponsebody.ts and canceldeploymentresponsebody.ts.
    target: $.paths['/v13/deployments','/v13/deployments/{idOrUrl}','/v12/deployments/{id}/cancel'].*.responses['200'].content['application/json'].schema..properties[?(@.enum && 'QUEUED' in @.enum)].enum
    update: [BLOCKED]
  - description: Add the state BLOCKED to a row of the deployment list
    x-evidence: GetDeploymentsState in src/models/getdeploymentsop.ts.
    target: $.paths['/v7/deployments'].get.responses..deployments.items.properties.state.enum
    update: [BLOCKED]
  - description: Let a row of the deployment list have a null url
    x-evidence: The contract's own prose for this route says so of a deployment whose upload is incomplete.
    target: $.paths['/v7/deployments'].get.responses..deployments.items.properties.url
    update: { nullable: true }

  - description: Add the count of hidden production variables
    x-evidence: FilterProjectEnvsResponseBody3 in src/models/filterprojectenvsop.ts.
    target: $.paths['/v10/projects/{idOrName}/env'].get.responses['200'].content['application/json'].schema.oneOf[?(@.properties.envs && !@.properties.pagination)]
    update:
      properties:
        hiddenProductionEnvCount: { type: number }
  - description: Add visibility to variable rows
    x-evidence: src/models/filterprojectenvsop.ts, createprojectenvop.ts and removeprojectenvop.ts.
    target: $.paths['/v10/projects/{idOrName}/env','/v9/projects/{idOrName}/env/{id}'].*.responses..[?(@.key && @.value && @.type && @.target)]
    update:
      visibility: { type: string, enum: [config, secret] }

  - description: Add the newer frameworks
    x-evidence: GetDeploymentsFramework in src/models/getdeploymentsop.ts.
    target: $.paths..framework.enum
    update:
      [actix-web, ash, axum, bun, container, eve, factory-eve, mastra, sanity-v2, tanstack-start-lovable]

  - description: Remove the framework sanity-v3
    x-evidence: No framework enum under src/models has it.
    target: $.paths..framework.enum[?(@ == 'sanity-v3')]
    remove: true

  - description: Let the answer to a variable's upsert lack created
    x-evidence: CreateProjectEnvResponseBody in src/models/createprojectenvop.ts.
    target: $.paths['/v10/projects/{idOrName}/env'].post.responses['201'].content['application/json'].schema.required[?(@ == 'created')]
    remove: true

  - description: Describe the deployment that an anonymous caller sees, and make room for the owner's
    x-evidence: CreateDeploymentResponseBody1 in src/models/createdeploymentresponsebody.ts, without aliasWarning.
    target: $.components.schemas
    update:
      CreatedDeployment: {}
      AnonymousDeployment:
        type: object
        required: [aliasAssigned, id, readyState]
        properties:
          id: { type: string }
          readyState:
            { type: string, enum: [QUEUED, INITIALIZING, BUILDING, READY, ERROR, CANCELED, BLOCKED] }
          target: { type: string, nullable: true, enum: [production, staging] }
          alias: { type: array, items: { type: string } }
          aliasAssigned: { type: boolean }
          aliasError:
            type: object
            nullable: true
            required: [code, message]
            properties:
              code: { type: string }
              message: { type: string }
          errorCode: { type: string }
          errorMessage: { type: string, nullable: true }
  - description: Copy the owner's view of a new deployment
    x-evidence: CreateDeploymentResponseBody2 in src/models/createdeploymentresponsebody.ts.
    target: $.components.schemas.CreatedDeployment
    copy: $.paths['/v13/deployments'].post.responses['200'].content['application/json'].schema
  - description: Remove the owner's view as the only answer to a new deployment
    x-evidence: CreateDeploymentResponseBody in src/models/createdeploymentresponsebody.ts is a union.
    target: $.paths['/v13/deployments'].post.responses['200'].content['application/json'].schema['type','required','properties']
    remove: true
  - description: Answer a new deployment with either view
    x-evidence: As for the removal.
    target: $.paths['/v13/deployments'].post.responses['200'].content['application/json'].schema
    update:
      oneOf:
        - $ref: "#/components/schemas/CreatedDeployment"
        - $ref: "#/components/schemas/AnonymousDeployment"
  - description: Let reading a deployment give the anonymous view too
    x-evidence: GetDeploymentResponseBody1 in src/models/getdeploymentresponsebody1.ts.
    target: $.paths['/v13/deployments/{idOrUrl}'].get.responses['200'].content['application/json'].schema.oneOf
    update:
      - $ref: "#/components/schemas/AnonymousDeployment"

  - description: Describe the error body
    x-evidence: >-
      Vercel's REST API reference gives errors as an object with code and message under the key error.
      The contract declares such schemas as components (VercelBaseError), but none of our routes refers to one.
    target: $.components.schemas
    update:
      ErrorBody:
        type: object
        required: [error]
        properties:
          error:
            type: object
            required: [code, message]
            properties:
              code: { type: string }
              message: { type: string }
              invalidToken: { type: boolean }
              missingToken: { type: boolean }
              saml: { type: boolean }
              limit:
                type: object
                properties:
                  total: { type: number }
                  remaining: { type: number }
                  reset: { type: number }
  - description: Give every route the error body, for 410 and any other failure
    x-evidence: The functions under src/funcs list 410, 4XX and 5XX as failures, as projectsGetProject.ts does.
    target: $.paths.*.*.responses
    update:
      "410": &error
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ErrorBody" }
      4XX: *error
      5XX: *error
  - description: Give the failures that a route lists the error body too
    x-evidence: As for the error body itself.
    target: $.paths.*.*.responses['400','401','402','403','404','409','422','426','428','429','500','503']
    update: *error

  - description: Let a deployment's file have a mode
    x-evidence: prepareFiles in dist/utils/index.js of @vercel/client 18.4.2 sends it, by digest and inline.
    target: $.paths['/v13/deployments'].post.requestBody..files.items.oneOf[*].properties
    update:
      mode: { type: integer }
  - description: Add the query parameter prebuilt to a new deployment
    x-evidence: generateQueryString in dist/utils/query-string.js of @vercel/client 18.4.2.
    target: $.paths['/v13/deployments'].post.parameters
    update:
      - { name: prebuilt, in: query, schema: { enum: ["1"] } }

  - description: Let a variable be written with a visibility
    x-evidence: >-
      The Vercel CLI sends it beside type (resolveEnvVarVisibility in packages/cli/src/util/env of vercel/vercel),
      and src/models/createprojectenvop.ts has it in the answer.
    target: $.paths['/v10/projects/{idOrName}/env'].post.requestBody.content['application/json'].schema.oneOf[0].properties
    update:
      visibility: { type: string, enum: [config, secret] }

  - description: Add the query parameter withCache to a new deployment
    x-evidence: generateQueryString in dist/utils/query-string.js of @vercel/client 18.4.2.
    target: $.paths['/v13/deployments'].post.parameters
    update:
      - { name: withCache, in: query, schema: { enum: ["1"] } }
  - description: Let a new deployment have variables of its own
    x-evidence: >-
      Vercel's CLI 64.0.2 sends --env as env and --build-env as build.env. test/judge compares its requests with ours.
    target: $.paths['/v13/deployments'].post.requestBody.content['application/json'].schema.properties
    update:
      env: &variables { type: object, additionalProperties: { type: string } }
      build: { type: object, properties: { env: *variables } }
  - description: Let a new deployment have the keys of vercel.json that Vercel's CLI validates
    x-evidence: >-
      Now.create in Vercel's CLI 64.0.2 spreads vercel.json into the body, and its buildVercelConfigSchema has these
      keys. test/judge compares its requests with ours.
    target: $.paths['/v13/deployments'].post.requestBody.content['application/json'].schema.properties
    update:
      builds: &list { type: array, items: {} }
      routes: *list
      headers: *list
      redirects: *list
      rewrites: *list
      crons: *list
      schedules: *list
      cleanUrls: { type: boolean }
      trailingSlash: { type: boolean }
      bunVersion: &text { type: string, nullable: true }
      functions: &map { type: object, additionalProperties: true }
      proxy: *map
      daemons: *map
      services: *map
      experimentalServices: *map
      experimentalServicesV2: *map
      experimentalServiceGroups: *map
  - description: Let a new deployment have the other keys of vercel.json
    x-evidence: The CLI spreads these too. VercelConfig in dist/types.d.ts of @vercel/config 0.7.2 gives their types.
    target: $.paths['/v13/deployments'].post.requestBody.content['application/json'].schema.properties
    update:
      framework: *text
      buildCommand: *text
      devCommand: *text
      ignoreCommand: *text
      installCommand: *text
      outputDirectory: *text
      bulkRedirectsPath: *text
      fluid: { type: boolean }
      regions: &names { type: array, items: { type: string } }
      functionFailoverRegions: *names
      passiveRegions: *names
      relatedProjects: *names

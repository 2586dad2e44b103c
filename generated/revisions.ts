// Made by `npm run generate`. Do not edit. Derived from src/operations.
import type { Revision } from "../src/client/revisions.ts";

export const earlierRevisions: Readonly<Record<string, readonly Revision[] | undefined>> = {
  "vercel_list_projects": [
    {
      "release": "0.1.0",
      "hash": "v1:125bc12748304b55bfb318f6e644748db0f5ea2ec558edf35ae882b211da6a8d",
      "laterArguments": [],
      "requiredArguments": [],
      "laterFields": [
        "projects.git",
        "projects.customEnvironments"
      ],
      "laterRoutes": []
    }
  ],
  "vercel_get_project": [
    {
      "release": "0.1.0",
      "hash": "v1:2b4fc66dca989d3453579983adf84391a9ff962179f48e6864ff3781ba525ec5",
      "laterArguments": [],
      "requiredArguments": [],
      "laterFields": [
        "git",
        "customEnvironments"
      ],
      "laterRoutes": []
    }
  ],
  "vercel_create_project": [
    {
      "release": "0.1.0",
      "hash": "v1:cebb49f76203b1ab9e2c799487cc68656195965f6ccdc8cbcac9c0825ef7e8f4",
      "laterArguments": [],
      "requiredArguments": [],
      "laterFields": [
        "git",
        "customEnvironments"
      ],
      "laterRoutes": []
    }
  ],
  "vercel_update_project": [
    {
      "release": "0.1.0",
      "hash": "v1:6ff728b946c7b84691e9af70f5a212b68875bb34628123f558a5f891852e143f",
      "laterArguments": [],
      "requiredArguments": [],
      "laterFields": [
        "git",
        "customEnvironments"
      ],
      "laterRoutes": []
    }
  ],
  "vercel_list_deployments": [
    {
      "release": "0.1.0",
      "hash": "v1:06706a6cf380faac3c1d9ce954607fdd202c5fde581fc9d59157b90d610a77ca",
      "laterArguments": [
        "branch",
        "sha",
        "since",
        "until",
        "labels"
      ],
      "requiredArguments": [],
      "laterFields": [
        "deployments.errorMessage",
        "deployments.errorStep",
        "deployments.readySubstate",
        "deployments.checksConclusion",
        "deployments.aliases",
        "deployments.customAliases",
        "deployments.aliasError",
        "deployments.creator",
        "deployments.labels",
        "deployments.callId",
        "deployments.commit",
        "deployments.settings",
        "deployments.reused",
        "deployments.buildLog"
      ],
      "laterRoutes": []
    }
  ],
  "vercel_get_deployment": [
    {
      "release": "0.1.0",
      "hash": "v1:247ce9e02f63cbb5ec5ce3bd3808cfb228d2c80b385ff02e65645a9234c7bf0e",
      "laterArguments": [
        "logLines"
      ],
      "requiredArguments": [],
      "laterFields": [
        "errorMessage",
        "errorStep",
        "readySubstate",
        "checksConclusion",
        "aliases",
        "customAliases",
        "aliasError",
        "creator",
        "labels",
        "callId",
        "commit",
        "settings",
        "reused",
        "buildLog"
      ],
      "laterRoutes": [
        "GET /v3/deployments/{}/events"
      ]
    }
  ],
  "vercel_create_deployment": [
    {
      "release": "0.1.0",
      "hash": "v1:d86f7c4355da5148cedc2e7b2ec7213296b96b0bb724e9b24ed4057f72065f9e",
      "laterArguments": [
        "files.executable",
        "gitSource.sha",
        "keepSettings",
        "customEnvironment",
        "labels",
        "gitMetadata",
        "force",
        "prebuilt"
      ],
      "requiredArguments": [],
      "laterFields": [
        "errorMessage",
        "errorStep",
        "readySubstate",
        "checksConclusion",
        "aliases",
        "customAliases",
        "aliasError",
        "creator",
        "labels",
        "callId",
        "commit",
        "settings",
        "reused",
        "buildLog"
      ],
      "laterRoutes": [
        "POST /v2/files"
      ],
      "lacksBlobs": true
    }
  ],
  "vercel_cancel_deployment": [
    {
      "release": "0.1.0",
      "hash": "v1:b1323ab9624ac1158a59636dbfbf3c50e935f88e48198cd9dcc58647433c3056",
      "laterArguments": [],
      "requiredArguments": [],
      "laterFields": [
        "errorMessage",
        "errorStep",
        "readySubstate",
        "checksConclusion",
        "aliases",
        "customAliases",
        "aliasError",
        "creator",
        "labels",
        "callId",
        "commit",
        "settings",
        "reused",
        "buildLog"
      ],
      "laterRoutes": []
    }
  ],
  "vercel_list_environment_variables": [
    {
      "release": "0.1.0",
      "hash": "v1:27dd07323af820b413068bf1975cb5637dd9d75efad0c5e6317ffe12bdb29e0b",
      "laterArguments": [],
      "requiredArguments": [],
      "laterFields": [
        "variables.customEnvironments",
        "variables.managed",
        "variables.updatedBy"
      ],
      "laterRoutes": []
    }
  ],
  "vercel_upsert_environment_variable": [
    {
      "release": "0.1.0",
      "hash": "v1:13b5865dac60a9e6e76f72728d3d14770af703dc9a6acb659930fb3098962a81",
      "laterArguments": [
        "visibility",
        "customEnvironment"
      ],
      "requiredArguments": [
        "target"
      ],
      "laterFields": [
        "customEnvironments",
        "managed",
        "updatedBy"
      ],
      "laterRoutes": []
    }
  ],
  "vercel_list_domains": [
    {
      "release": "0.1.0",
      "hash": "v1:8b05bb2b065f80f8946da881163b46ecf4a97c9ee562be22697a74de470c695c",
      "laterArguments": [
        "domain"
      ],
      "requiredArguments": [],
      "laterFields": [
        "domains.dns"
      ],
      "laterRoutes": [
        "GET /v6/domains/{}/config",
        "GET /v9/projects/{}/domains/{}"
      ]
    }
  ],
  "vercel_add_domain": [
    {
      "release": "0.1.0",
      "hash": "v1:f304b312d339b577abd3bb0cee770bebb1d29ae22b20fda55b62e34a9a7e6b9a",
      "laterArguments": [
        "redirect",
        "redirectStatusCode"
      ],
      "requiredArguments": [],
      "laterFields": [],
      "laterRoutes": []
    }
  ]
};

/** The tools of the first release. */
export const FIRST_TOOLS: readonly string[] = [
  "vercel_list_projects",
  "vercel_get_project",
  "vercel_create_project",
  "vercel_update_project",
  "vercel_delete_project",
  "vercel_list_deployments",
  "vercel_get_deployment",
  "vercel_create_deployment",
  "vercel_cancel_deployment",
  "vercel_delete_deployment",
  "vercel_list_environment_variables",
  "vercel_upsert_environment_variable",
  "vercel_delete_environment_variable",
  "vercel_list_domains",
  "vercel_add_domain",
  "vercel_verify_domain",
  "vercel_remove_domain"
];

// Made by `npm run generate`. Do not edit. Derived from src/operations.
import type { Revision } from "../src/client/revisions.ts";

export const earlierRevisions: Readonly<Record<string, readonly Revision[] | undefined>> = {
  "vercel_list_deployments": [
    {
      "release": "0.1.0",
      "hash": "v1:06706a6cf380faac3c1d9ce954607fdd202c5fde581fc9d59157b90d610a77ca",
      "laterArguments": [],
      "requiredArguments": [],
      "laterFields": [
        "deployments.errorMessage",
        "deployments.errorStep"
      ],
      "laterRoutes": []
    }
  ],
  "vercel_get_deployment": [
    {
      "release": "0.1.0",
      "hash": "v1:247ce9e02f63cbb5ec5ce3bd3808cfb228d2c80b385ff02e65645a9234c7bf0e",
      "laterArguments": [],
      "requiredArguments": [],
      "laterFields": [
        "errorMessage",
        "errorStep"
      ],
      "laterRoutes": []
    }
  ],
  "vercel_create_deployment": [
    {
      "release": "0.1.0",
      "hash": "v1:d86f7c4355da5148cedc2e7b2ec7213296b96b0bb724e9b24ed4057f72065f9e",
      "laterArguments": [],
      "requiredArguments": [],
      "laterFields": [
        "errorMessage",
        "errorStep"
      ],
      "laterRoutes": []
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
        "errorStep"
      ],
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

// Made by `npm run generate`. Do not edit. Derived from src/operations.
const part0 = () => ({
  "default": 20,
  "description": "Rows a page.",
  "type": "integer" as const,
  "minimum": 1,
  "maximum": 100
});
const part1 = () => ({
  "type": "object" as const,
  "properties": {
    "id": {
      "type": "string" as const
    },
    "name": {
      "type": "string" as const
    },
    "accountId": {
      "type": "string" as const
    },
    "createdAt": part2(),
    "updatedAt": part2(),
    "framework": part3(),
    "buildCommand": part3(),
    "installCommand": part3(),
    "devCommand": part3(),
    "outputDirectory": part3(),
    "rootDirectory": part3(),
    "nodeVersion": part3()
  },
  "required": [
    "id",
    "name",
    "accountId",
    "createdAt",
    "updatedAt",
    "framework",
    "buildCommand",
    "installCommand",
    "devCommand",
    "outputDirectory",
    "rootDirectory",
    "nodeVersion"
  ]
});
const part2 = () => ({
  "anyOf": [
    {
      "type": "number" as const
    },
    {
      "type": "null" as const
    }
  ]
});
const part3 = () => ({
  "anyOf": [
    {
      "type": "string" as const
    },
    {
      "type": "null" as const
    }
  ]
});
const part4 = () => ({
  "anyOf": [
    {
      "type": "string" as const
    },
    {
      "type": "null" as const
    }
  ],
  "description": "Null on the last page."
});
const part5 = () => ({
  "readOnlyHint": true,
  "destructiveHint": false,
  "idempotentHint": true,
  "openWorldHint": true
});
const part6 = () => ({
  "type": "object" as const,
  "properties": {
    "projectId": part7()
  },
  "required": [
    "projectId"
  ],
  "additionalProperties": false
});
const part7 = () => ({
  "type": "string" as const,
  "maxLength": 512,
  "pattern": "^[\\w.-]+$",
  "description": "The project's id or name."
});
const part8 = () => ({
  "description": "A slug such as nextjs or vite.",
  "anyOf": [
    {
      "type": "string" as const,
      "minLength": 1,
      "maxLength": 64
    },
    {
      "type": "null" as const
    }
  ]
});
const part9 = () => ({
  "anyOf": [
    {
      "type": "string" as const,
      "maxLength": 256
    },
    {
      "type": "null" as const
    }
  ]
});
const part10 = () => ({
  "readOnlyHint": false,
  "destructiveHint": false,
  "idempotentHint": false,
  "openWorldHint": true
});
const part11 = () => ({
  "framework": part8(),
  "buildCommand": part9(),
  "installCommand": part9(),
  "devCommand": part9(),
  "outputDirectory": part9(),
  "rootDirectory": part9(),
  "nodeVersion": {
    "description": "Such as 22.x.",
    "type": "string" as const,
    "minLength": 1,
    "maxLength": 64
  }
});
const part12 = () => ({
  "readOnlyHint": false,
  "destructiveHint": true,
  "idempotentHint": false,
  "openWorldHint": true
});
const part13 = () => ({
  "description": "The nextCursor of the previous page.",
  "type": "string" as const
});
const part14 = () => ({
  "type": "object" as const,
  "properties": {
    "id": {
      "type": "string" as const
    },
    "name": part3(),
    "projectId": {
      "type": "string" as const
    },
    "url": {
      "anyOf": [
        {
          "type": "string" as const
        },
        {
          "type": "null" as const
        }
      ],
      "description": "A host, without https://."
    },
    "inspectorUrl": part3(),
    "readyState": {
      "anyOf": [
        {
          "type": "string" as const,
          "examples": [
            "QUEUED",
            "INITIALIZING",
            "BUILDING",
            "READY",
            "ERROR",
            "CANCELED",
            "BLOCKED",
            "DELETED"
          ]
        },
        {
          "type": "null" as const
        }
      ]
    },
    "readyStateReason": part3(),
    "target": {
      "anyOf": [
        {
          "type": "string" as const,
          "examples": [
            "preview",
            "production"
          ]
        },
        {
          "type": "null" as const
        }
      ]
    },
    "aliasAssigned": {
      "type": "boolean" as const
    },
    "createdAt": part2(),
    "buildingAt": part2(),
    "readyAt": part2(),
    "errorCode": part3(),
    "errorMessage": {
      "anyOf": [
        {
          "type": "string" as const
        },
        {
          "type": "null" as const
        }
      ],
      "description": "Why the build failed. A list may not show it."
    },
    "errorStep": part3()
  },
  "required": [
    "id",
    "name",
    "projectId",
    "url",
    "inspectorUrl",
    "readyState",
    "readyStateReason",
    "target",
    "aliasAssigned",
    "createdAt",
    "buildingAt",
    "readyAt",
    "errorCode"
  ]
});
const part15 = () => ({
  "description": "The deployment's id, host or URL.",
  "type": "string" as const,
  "maxLength": 512
});
const part16 = () => ({
  "type": "object" as const,
  "properties": {
    "projectId": part7(),
    "deploymentId": part15()
  },
  "required": [
    "projectId",
    "deploymentId"
  ],
  "additionalProperties": false
});
const part17 = () => ({
  "type": "object" as const,
  "properties": {
    "id": part3(),
    "key": {
      "type": "string" as const
    },
    "type": {
      "anyOf": [
        {
          "type": "string" as const,
          "examples": [
            "encrypted",
            "sensitive",
            "plain"
          ]
        },
        {
          "type": "null" as const
        }
      ]
    },
    "target": part18(),
    "gitBranch": part3(),
    "createdAt": part2(),
    "updatedAt": part2()
  },
  "required": [
    "id",
    "key",
    "type",
    "target",
    "gitBranch",
    "createdAt",
    "updatedAt"
  ]
});
const part18 = () => ({
  "type": "array" as const,
  "items": {
    "type": "string" as const,
    "examples": [
      "production",
      "preview",
      "development"
    ]
  }
});
const part19 = () => ({
  "type": "object" as const,
  "properties": {
    "name": {
      "type": "string" as const
    },
    "apexName": part3(),
    "projectId": {
      "type": "string" as const
    },
    "verified": {
      "type": "boolean" as const,
      "description": "Ownership is proved. It says nothing of where DNS points."
    },
    "verification": {
      "type": "array" as const,
      "items": {
        "type": "object" as const,
        "properties": {
          "type": part3(),
          "domain": part3(),
          "value": part3(),
          "reason": part3()
        },
        "required": [
          "type",
          "domain",
          "value",
          "reason"
        ]
      },
      "description": "DNS records that would prove ownership."
    },
    "gitBranch": part3(),
    "redirect": part3(),
    "redirectStatusCode": part2()
  },
  "required": [
    "name",
    "apexName",
    "projectId",
    "verified",
    "verification",
    "gitBranch",
    "redirect",
    "redirectStatusCode"
  ]
});
const part20 = () => ({
  "description": "Such as www.example.com or *.example.com.",
  "type": "string" as const,
  "maxLength": 512
});
const part21 = () => ({
  "type": "object" as const,
  "properties": {
    "projectId": part7(),
    "domain": part20()
  },
  "required": [
    "projectId",
    "domain"
  ],
  "additionalProperties": false
});

export const entries = {
  "vercel_list_projects": {
    "name": "vercel_list_projects" as const,
    "title": "List projects",
    "description": "Lists one page of the team's projects. A page can be empty and still have a nextCursor.",
    "risk": "read" as const,
    "scopes": [
      "read:project"
    ] as const,
    "inputSchema": {
      "type": "object" as const,
      "properties": {
        "search": {
          "description": "Part of a name.",
          "type": "string" as const,
          "maxLength": 100
        },
        "limit": part0(),
        "cursor": {
          "description": "The nextCursor of the previous page.",
          "type": "string" as const,
          "maxLength": 512
        }
      },
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object" as const,
      "properties": {
        "projects": {
          "type": "array" as const,
          "items": part1()
        },
        "nextCursor": part4()
      },
      "required": [
        "projects",
        "nextCursor"
      ]
    },
    "annotations": part5(),
    "hash": "v1:125bc12748304b55bfb318f6e644748db0f5ea2ec558edf35ae882b211da6a8d"
  },
  "vercel_get_project": {
    "name": "vercel_get_project" as const,
    "title": "Get a project",
    "description": "Reads one project and its build settings.",
    "risk": "read" as const,
    "scopes": [
      "read:project"
    ] as const,
    "inputSchema": part6(),
    "outputSchema": part1(),
    "annotations": part5(),
    "hash": "v1:2b4fc66dca989d3453579983adf84391a9ff962179f48e6864ff3781ba525ec5"
  },
  "vercel_create_project": {
    "name": "vercel_create_project" as const,
    "title": "Create a project",
    "description": "Creates an empty project. To set nodeVersion, update the project afterwards.",
    "risk": "write" as const,
    "scopes": [
      "read-write:project"
    ] as const,
    "inputSchema": {
      "type": "object" as const,
      "properties": {
        "name": {
          "type": "string" as const,
          "maxLength": 100,
          "pattern": "^[a-z0-9._-]+$"
        },
        "settings": {
          "type": "object" as const,
          "properties": {
            "framework": part8(),
            "buildCommand": part9(),
            "installCommand": part9(),
            "devCommand": part9(),
            "outputDirectory": part9(),
            "rootDirectory": part9()
          },
          "additionalProperties": false,
          "description": "Null lets Vercel detect a setting."
        }
      },
      "required": [
        "name"
      ],
      "additionalProperties": false
    },
    "outputSchema": part1(),
    "annotations": part10(),
    "hash": "v1:cebb49f76203b1ab9e2c799487cc68656195965f6ccdc8cbcac9c0825ef7e8f4"
  },
  "vercel_update_project": {
    "name": "vercel_update_project" as const,
    "title": "Update a project",
    "description": "Changes the given build settings and keeps the others. Later production builds use them too.",
    "risk": "write" as const,
    "scopes": [
      "read-write:project"
    ] as const,
    "inputSchema": {
      "type": "object" as const,
      "properties": {
        "projectId": part7(),
        "settings": {
          "type": "object" as const,
          "properties": part11(),
          "additionalProperties": false,
          "description": "Null lets Vercel detect a setting."
        }
      },
      "required": [
        "projectId",
        "settings"
      ],
      "additionalProperties": false
    },
    "outputSchema": part1(),
    "annotations": part10(),
    "hash": "v1:6ff728b946c7b84691e9af70f5a212b68875bb34628123f558a5f891852e143f"
  },
  "vercel_delete_project": {
    "name": "vercel_delete_project" as const,
    "title": "Delete a project",
    "description": "Deletes a project for good, with its deployments, variables and domains.",
    "risk": "destructive" as const,
    "scopes": [
      "read-write:project"
    ] as const,
    "inputSchema": part6(),
    "outputSchema": {
      "type": "object" as const,
      "properties": {
        "deleted": {
          "type": "boolean" as const,
          "const": true
        },
        "projectId": {
          "type": "string" as const
        }
      },
      "required": [
        "deleted",
        "projectId"
      ]
    },
    "annotations": part12(),
    "hash": "v1:19a0362e17697e4a0330e1ebeb04e872b38d42345643c370dff4557377077a95"
  },
  "vercel_list_deployments": {
    "name": "vercel_list_deployments" as const,
    "title": "List deployments",
    "description": "Lists one page of deployments, newest first, of one project or of the whole team.",
    "risk": "read" as const,
    "scopes": [
      "read:deployment"
    ] as const,
    "inputSchema": {
      "type": "object" as const,
      "properties": {
        "projectId": {
          "description": "The project's id or name. Required if projects are limited.",
          "type": "string" as const,
          "maxLength": 512,
          "pattern": "^[\\w.-]+$"
        },
        "state": {
          "description": "One state, or several with commas.",
          "type": "string" as const,
          "maxLength": 512,
          "pattern": "^[A-Z_]+(,[A-Z_]+)*$",
          "examples": [
            "QUEUED",
            "INITIALIZING",
            "BUILDING",
            "READY",
            "ERROR",
            "CANCELED",
            "BLOCKED"
          ]
        },
        "target": {
          "type": "string" as const,
          "enum": [
            "preview",
            "production"
          ]
        },
        "limit": part0(),
        "cursor": part13()
      },
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object" as const,
      "properties": {
        "deployments": {
          "type": "array" as const,
          "items": part14()
        },
        "nextCursor": part4()
      },
      "required": [
        "deployments",
        "nextCursor"
      ]
    },
    "annotations": part5(),
    "hash": "v1:267e14c64b3a1bcb4d218a27dedc6b96d4effe9156c2e6e1714be06f77a2b45c"
  },
  "vercel_get_deployment": {
    "name": "vercel_get_deployment" as const,
    "title": "Get a deployment",
    "description": "Reads one deployment. Only the readyState READY means that it serves.",
    "risk": "read" as const,
    "scopes": [
      "read:deployment"
    ] as const,
    "inputSchema": {
      "type": "object" as const,
      "properties": {
        "deploymentId": part15(),
        "projectId": {
          "description": "The id or name of the project that it must belong to.",
          "type": "string" as const,
          "maxLength": 512,
          "pattern": "^[\\w.-]+$"
        }
      },
      "required": [
        "deploymentId"
      ],
      "additionalProperties": false
    },
    "outputSchema": part14(),
    "annotations": part5(),
    "hash": "v1:b5b0803d45525fd3e11287284423cbd30c26d52fd305284f0c236f2acff8a6a2"
  },
  "vercel_create_deployment": {
    "name": "vercel_create_deployment" as const,
    "title": "Create a deployment",
    "description": "Starts a deployment from exactly one of files, gitSource or deploymentId. It is a preview unless target is production; a project's first deployment must be production. QUEUED is not success: poll vercel_get_deployment until READY.",
    "risk": "write" as const,
    "scopes": [
      "read-write:deployment",
      "read-write:project"
    ] as const,
    "inputSchema": {
      "type": "object" as const,
      "properties": {
        "projectId": part7(),
        "target": {
          "default": "preview",
          "type": "string" as const,
          "enum": [
            "preview",
            "production"
          ]
        },
        "projectSettings": {
          "description": "Vercel saves these for all later builds, production too.",
          "type": "object" as const,
          "properties": part11(),
          "additionalProperties": false
        },
        "files": {
          "minItems": 1,
          "maxItems": 15000,
          "type": "array" as const,
          "items": {
            "type": "object" as const,
            "properties": {
              "file": {
                "type": "string" as const,
                "maxLength": 1024,
                "description": "The path in the deployment, such as assets/app.js."
              },
              "content": {
                "type": "string" as const
              },
              "encoding": {
                "description": "Default utf-8.",
                "type": "string" as const,
                "enum": [
                  "utf-8",
                  "base64"
                ]
              }
            },
            "required": [
              "file",
              "content"
            ],
            "additionalProperties": false
          }
        },
        "gitSource": {
          "type": "object" as const,
          "properties": {
            "type": {
              "type": "string" as const,
              "const": "github"
            },
            "repoId": {
              "anyOf": [
                {
                  "type": "integer" as const,
                  "minimum": 1
                },
                {
                  "type": "string" as const,
                  "pattern": "^[1-9]\\d{0,18}$"
                }
              ],
              "description": "GitHub's numeric id of the repository."
            },
            "ref": {
              "description": "A branch, tag or commit.",
              "type": "string" as const,
              "minLength": 1,
              "maxLength": 250
            }
          },
          "required": [
            "type",
            "repoId",
            "ref"
          ],
          "additionalProperties": false
        },
        "deploymentId": {
          "description": "A deployment of this project to build again.",
          "type": "string" as const,
          "maxLength": 512
        }
      },
      "required": [
        "projectId"
      ],
      "additionalProperties": false
    },
    "outputSchema": part14(),
    "annotations": part10(),
    "hash": "v1:9cbd937746ffe38db1825b3c0124bd178aac40d4e531f467f25a5bdff301f2db"
  },
  "vercel_cancel_deployment": {
    "name": "vercel_cancel_deployment" as const,
    "title": "Cancel a deployment",
    "description": "Stops a deployment that is queued or building. Vercel refuses one that has finished.",
    "risk": "destructive" as const,
    "scopes": [
      "read-write:deployment"
    ] as const,
    "inputSchema": part16(),
    "outputSchema": part14(),
    "annotations": part12(),
    "hash": "v1:dc5c4b8f334acede97a3ecee63bf880ade545aa85d53f593218a29813c9d0999"
  },
  "vercel_delete_deployment": {
    "name": "vercel_delete_deployment" as const,
    "title": "Delete a deployment",
    "description": "Deletes a deployment for good. Every URL that points at it stops working.",
    "risk": "destructive" as const,
    "scopes": [
      "read-write:deployment"
    ] as const,
    "inputSchema": part16(),
    "outputSchema": {
      "type": "object" as const,
      "properties": {
        "deleted": {
          "type": "boolean" as const,
          "const": true
        },
        "deploymentId": {
          "type": "string" as const
        }
      },
      "required": [
        "deleted",
        "deploymentId"
      ]
    },
    "annotations": part12(),
    "hash": "v1:335501c8631ec38c64eb6570abcfa3fefa3d91263692cb18b762c304cfdfc53f"
  },
  "vercel_list_environment_variables": {
    "name": "vercel_list_environment_variables" as const,
    "title": "List environment variables",
    "description": "Lists a project's variables without their values. Vercel may hide production ones and only count them.",
    "risk": "read" as const,
    "scopes": [
      "read:project-env-vars-production",
      "read:project-env-vars-non-production"
    ] as const,
    "inputSchema": part6(),
    "outputSchema": {
      "type": "object" as const,
      "properties": {
        "variables": {
          "type": "array" as const,
          "items": part17()
        },
        "hiddenProductionCount": {
          "type": "number" as const
        }
      },
      "required": [
        "variables",
        "hiddenProductionCount"
      ]
    },
    "annotations": part5(),
    "hash": "v1:27dd07323af820b413068bf1975cb5637dd9d75efad0c5e6317ffe12bdb29e0b"
  },
  "vercel_upsert_environment_variable": {
    "name": "vercel_upsert_environment_variable" as const,
    "title": "Set an environment variable",
    "description": "Creates a variable, or replaces the value of the one with the same key, targets and branch. Only later deployments see it. The value is never returned.",
    "risk": "write" as const,
    "scopes": [
      "read-write:project-env-vars-production",
      "read-write:project-env-vars-non-production"
    ] as const,
    "inputSchema": {
      "type": "object" as const,
      "properties": {
        "projectId": part7(),
        "key": {
          "type": "string" as const,
          "maxLength": 256,
          "pattern": "^\\w+$"
        },
        "secretValue": {
          "type": "string" as const,
          "maxLength": 65536
        },
        "target": {
          "minItems": 1,
          "maxItems": 3,
          "type": "array" as const,
          "items": {
            "type": "string" as const,
            "enum": [
              "production",
              "preview",
              "development"
            ]
          }
        },
        "type": {
          "description": "Default encrypted, which team members can read. A sensitive variable is write-only, and stays sensitive.",
          "type": "string" as const,
          "enum": [
            "encrypted",
            "sensitive"
          ]
        },
        "gitBranch": {
          "description": "Needs the target preview alone.",
          "type": "string" as const,
          "minLength": 1,
          "maxLength": 250
        },
        "verbatim": {
          "description": "Permits an empty value, or one line with white space at either end.",
          "type": "boolean" as const
        }
      },
      "required": [
        "projectId",
        "key",
        "secretValue",
        "target"
      ],
      "additionalProperties": false
    },
    "outputSchema": part17(),
    "annotations": part10(),
    "hash": "v1:13b5865dac60a9e6e76f72728d3d14770af703dc9a6acb659930fb3098962a81"
  },
  "vercel_delete_environment_variable": {
    "name": "vercel_delete_environment_variable" as const,
    "title": "Delete an environment variable",
    "description": "Deletes a variable from every target that it has, production included.",
    "risk": "destructive" as const,
    "scopes": [
      "read-write:project-env-vars-production",
      "read-write:project-env-vars-non-production"
    ] as const,
    "inputSchema": {
      "type": "object" as const,
      "properties": {
        "projectId": part7(),
        "environmentVariableId": {
          "type": "string" as const,
          "maxLength": 512,
          "pattern": "^[\\w.-]+$",
          "description": "The variable's id from the list, not its key."
        }
      },
      "required": [
        "projectId",
        "environmentVariableId"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object" as const,
      "properties": {
        "deleted": {
          "type": "boolean" as const,
          "const": true
        },
        "environmentVariableId": {
          "type": "string" as const
        },
        "key": {
          "type": "string" as const
        },
        "target": part18()
      },
      "required": [
        "deleted",
        "environmentVariableId"
      ]
    },
    "annotations": part12(),
    "hash": "v1:4f49ff694ac77dae6e9a4eb2800cd4049e7fbfd23bbd4ad87835dec9df6c2deb"
  },
  "vercel_list_domains": {
    "name": "vercel_list_domains" as const,
    "title": "List domains",
    "description": "Lists one page of a project's domains, with the DNS records that unverified ones need.",
    "risk": "read" as const,
    "scopes": [
      "read:project"
    ] as const,
    "inputSchema": {
      "type": "object" as const,
      "properties": {
        "projectId": part7(),
        "limit": part0(),
        "cursor": part13()
      },
      "required": [
        "projectId"
      ],
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object" as const,
      "properties": {
        "domains": {
          "type": "array" as const,
          "items": part19()
        },
        "nextCursor": part4()
      },
      "required": [
        "domains",
        "nextCursor"
      ]
    },
    "annotations": part5(),
    "hash": "v1:8b05bb2b065f80f8946da881163b46ecf4a97c9ee562be22697a74de470c695c"
  },
  "vercel_add_domain": {
    "name": "vercel_add_domain" as const,
    "title": "Add a domain",
    "description": "Adds a domain to a project. If it is not verified, create one of its records, then verify it.",
    "risk": "write" as const,
    "scopes": [
      "read-write:project",
      "read-write:domain"
    ] as const,
    "inputSchema": {
      "type": "object" as const,
      "properties": {
        "projectId": part7(),
        "domain": part20(),
        "gitBranch": {
          "description": "Serve this branch instead of production.",
          "type": "string" as const,
          "minLength": 1,
          "maxLength": 250
        }
      },
      "required": [
        "projectId",
        "domain"
      ],
      "additionalProperties": false
    },
    "outputSchema": part19(),
    "annotations": part10(),
    "hash": "v1:f304b312d339b577abd3bb0cee770bebb1d29ae22b20fda55b62e34a9a7e6b9a"
  },
  "vercel_verify_domain": {
    "name": "vercel_verify_domain" as const,
    "title": "Verify a domain",
    "description": "Asks Vercel to check a domain's verification record. It is refused until that record is in DNS.",
    "risk": "write" as const,
    "scopes": [
      "read-write:project",
      "read-write:domain"
    ] as const,
    "inputSchema": part21(),
    "outputSchema": part19(),
    "annotations": part10(),
    "hash": "v1:14ade25e2b38a287bc7784ccfb4a15d4a1c52c7a2b239599cded392138dfaa6c"
  },
  "vercel_remove_domain": {
    "name": "vercel_remove_domain" as const,
    "title": "Remove a domain",
    "description": "Takes a domain off a project, so that it stops serving there. The team keeps the domain.",
    "risk": "destructive" as const,
    "scopes": [
      "read-write:project",
      "read-write:domain"
    ] as const,
    "inputSchema": part21(),
    "outputSchema": {
      "type": "object" as const,
      "properties": {
        "deleted": {
          "type": "boolean" as const,
          "const": true
        },
        "domain": {
          "type": "string" as const
        }
      },
      "required": [
        "deleted",
        "domain"
      ]
    },
    "annotations": part12(),
    "hash": "v1:46727129b172959edba69275f27ae1c195f5e58a585e74e0a705a0afa77a891e"
  }
};

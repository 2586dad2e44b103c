// Made by `npm run generate`. Do not edit. Derived from src/mcp.
import type { ObjectSchema, ToolSchemas } from "../src/core/json-schema.ts";

export const observerSchemas: Record<"list_projects" | "get_project" | "list_deployments" | "get_deployment", ToolSchemas> = {
  "list_projects": {
    "inputSchema": {
      "required": [],
      "type": "object",
      "properties": {
        "search": {
          "type": "string",
          "minLength": 1,
          "maxLength": 4096,
          "description": "Part of a name."
        },
        "limit": {
          "default": 20,
          "description": "The most rows.",
          "type": "integer",
          "minimum": 1,
          "maximum": 100
        }
      },
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "pageCount": {
          "type": "integer",
          "minimum": 0
        },
        "items": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "id": {
                "type": "string"
              },
              "name": {
                "type": "string"
              },
              "framework": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "updatedAt": {
                "type": "string"
              }
            },
            "required": [
              "id",
              "name",
              "framework"
            ],
            "additionalProperties": false
          }
        },
        "receipt": {
          "type": "object",
          "properties": {
            "scopeKind": {
              "type": "string",
              "const": "team"
            },
            "appliedFilters": {
              "maxItems": 1,
              "type": "array",
              "items": {
                "type": "string",
                "enum": [
                  "search"
                ]
              }
            },
            "endpointProfile": {
              "type": "string",
              "const": "vercel-read-v1"
            }
          },
          "required": [
            "scopeKind",
            "appliedFilters",
            "endpointProfile"
          ],
          "additionalProperties": false
        }
      },
      "required": [
        "pageCount",
        "items",
        "receipt"
      ],
      "additionalProperties": false
    }
  },
  "get_project": {
    "inputSchema": {
      "required": [
        "idOrName"
      ],
      "type": "object",
      "properties": {
        "idOrName": {
          "type": "string",
          "maxLength": 512,
          "pattern": "^[\\w.-]+$",
          "description": "The project's id or name."
        }
      },
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "item": {
          "type": "object",
          "properties": {
            "id": {
              "type": "string"
            },
            "name": {
              "type": "string"
            },
            "framework": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "updatedAt": {
              "type": "string"
            }
          },
          "required": [
            "id",
            "name",
            "framework"
          ],
          "additionalProperties": false
        },
        "receipt": {
          "type": "object",
          "properties": {
            "scopeKind": {
              "type": "string",
              "const": "team"
            },
            "appliedFilters": {
              "maxItems": 0,
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "endpointProfile": {
              "type": "string",
              "const": "vercel-read-v1"
            }
          },
          "required": [
            "scopeKind",
            "appliedFilters",
            "endpointProfile"
          ],
          "additionalProperties": false
        }
      },
      "required": [
        "item",
        "receipt"
      ],
      "additionalProperties": false
    }
  },
  "list_deployments": {
    "inputSchema": {
      "required": [],
      "type": "object",
      "properties": {
        "projectId": {
          "type": "string",
          "maxLength": 512,
          "pattern": "^[\\w.-]+$",
          "description": "The project's id or name."
        },
        "state": {
          "type": "string",
          "minLength": 1,
          "maxLength": 512,
          "description": "One state, such as READY or ERROR, or several with commas."
        },
        "limit": {
          "default": 20,
          "description": "The most rows.",
          "type": "integer",
          "minimum": 1,
          "maximum": 100
        }
      },
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "pageCount": {
          "type": "integer",
          "minimum": 0
        },
        "items": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "id": {
                "type": "string"
              },
              "name": {
                "type": "string"
              },
              "url": {
                "type": "string"
              },
              "state": {
                "type": "string"
              },
              "target": {
                "anyOf": [
                  {
                    "type": "string"
                  },
                  {
                    "type": "null"
                  }
                ]
              },
              "createdAt": {
                "type": "string"
              }
            },
            "required": [
              "id",
              "target"
            ],
            "additionalProperties": false
          }
        },
        "receipt": {
          "type": "object",
          "properties": {
            "scopeKind": {
              "type": "string",
              "const": "team"
            },
            "appliedFilters": {
              "maxItems": 2,
              "type": "array",
              "items": {
                "type": "string",
                "enum": [
                  "projectId",
                  "state"
                ]
              }
            },
            "endpointProfile": {
              "type": "string",
              "const": "vercel-read-v1"
            }
          },
          "required": [
            "scopeKind",
            "appliedFilters",
            "endpointProfile"
          ],
          "additionalProperties": false
        }
      },
      "required": [
        "pageCount",
        "items",
        "receipt"
      ],
      "additionalProperties": false
    }
  },
  "get_deployment": {
    "inputSchema": {
      "required": [
        "idOrUrl"
      ],
      "type": "object",
      "properties": {
        "idOrUrl": {
          "description": "The deployment's id, host or URL.",
          "type": "string",
          "maxLength": 512
        }
      },
      "additionalProperties": false
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "item": {
          "type": "object",
          "properties": {
            "id": {
              "type": "string"
            },
            "name": {
              "type": "string"
            },
            "url": {
              "type": "string"
            },
            "state": {
              "type": "string"
            },
            "target": {
              "anyOf": [
                {
                  "type": "string"
                },
                {
                  "type": "null"
                }
              ]
            },
            "createdAt": {
              "type": "string"
            }
          },
          "required": [
            "id",
            "target"
          ],
          "additionalProperties": false
        },
        "receipt": {
          "type": "object",
          "properties": {
            "scopeKind": {
              "type": "string",
              "const": "team"
            },
            "appliedFilters": {
              "maxItems": 0,
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "endpointProfile": {
              "type": "string",
              "const": "vercel-read-v1"
            }
          },
          "required": [
            "scopeKind",
            "appliedFilters",
            "endpointProfile"
          ],
          "additionalProperties": false
        }
      },
      "required": [
        "item",
        "receipt"
      ],
      "additionalProperties": false
    }
  }
};

export const planSchemas: Record<"callFields" | "proposal" | "appProposal" | "byId" | "get" | "complete" | "plan", ObjectSchema> = {
  "callFields": {
    "type": "object",
    "properties": {
      "planId": {
        "type": "string"
      },
      "idempotencyKey": {
        "type": "string"
      },
      "reason": {
        "type": "string"
      }
    }
  },
  "proposal": {
    "type": "object",
    "properties": {
      "intent": {
        "type": "string",
        "description": "What you will do and why, for the person."
      },
      "tasks": {
        "type": "array",
        "items": {
          "type": "object",
          "properties": {
            "description": {
              "type": "string"
            },
            "call": {
              "description": "One exact call, with no other field. Best if you know the values.",
              "type": "object",
              "properties": {
                "tool": {
                  "type": "string"
                },
                "arguments": {
                  "type": "object"
                }
              },
              "required": [
                "tool",
                "arguments"
              ],
              "additionalProperties": false
            },
            "tools": {
              "description": "Without call, give tools, scopes or both.",
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "scopes": {
              "type": "array",
              "items": {
                "type": "string",
                "enum": [
                  "read:project",
                  "read-write:project",
                  "read:deployment",
                  "read-write:deployment",
                  "read-write:domain",
                  "read:project-env-vars-production",
                  "read:project-env-vars-non-production",
                  "read-write:project-env-vars-production",
                  "read-write:project-env-vars-non-production",
                  "read-write:project-env-vars"
                ]
              }
            },
            "projects": {
              "description": "Ids, names or a prefix*. A change needs these or newProjects.",
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "newProjects": {
              "description": "Names of projects to create.",
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "deployments": {
              "description": "Only these. The task then deploys only by building one of them again.",
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "variables": {
              "description": "Only these keys or ids.",
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "domains": {
              "description": "Only these.",
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "production": {
              "description": "Needed for production variables, deployments to or from production or its branch, projectSettings, domains, and updating or deleting a project.",
              "type": "boolean"
            },
            "maxCalls": {
              "type": "integer",
              "minimum": 1
            }
          },
          "required": [
            "description"
          ],
          "additionalProperties": false
        }
      },
      "expiresInMs": {
        "description": "Default: waits a day, then lasts an hour.",
        "type": "integer",
        "minimum": 1,
        "maximum": 604800000
      },
      "replaces": {
        "description": "The id of a plan that ends now.",
        "type": "string"
      }
    },
    "required": [
      "intent",
      "tasks"
    ],
    "additionalProperties": false
  },
  "appProposal": {
    "type": "object",
    "properties": {
      "intent": {
        "type": "string",
        "description": "What you will do and why, for the person."
      },
      "tasks": {
        "type": "array",
        "items": {
          "type": "object",
          "properties": {
            "description": {
              "type": "string"
            },
            "call": {
              "description": "One exact call, with no other field. Best if you know the values.",
              "type": "object",
              "properties": {
                "tool": {
                  "type": "string"
                },
                "arguments": {
                  "type": "object"
                }
              },
              "required": [
                "tool",
                "arguments"
              ],
              "additionalProperties": false
            },
            "tools": {
              "description": "Without call, the tools that the task may use with any values.",
              "type": "array",
              "items": {
                "type": "string"
              }
            },
            "maxCalls": {
              "type": "integer",
              "minimum": 1
            }
          },
          "required": [
            "description"
          ],
          "additionalProperties": false
        }
      },
      "expiresInMs": {
        "description": "Default: waits a day, then lasts an hour.",
        "type": "integer",
        "minimum": 1,
        "maximum": 604800000
      },
      "replaces": {
        "description": "The id of a plan that ends now.",
        "type": "string"
      }
    },
    "required": [
      "intent",
      "tasks"
    ],
    "additionalProperties": false
  },
  "byId": {
    "type": "object",
    "properties": {
      "planId": {
        "type": "string"
      }
    },
    "required": [
      "planId"
    ],
    "additionalProperties": false
  },
  "get": {
    "type": "object",
    "properties": {
      "planId": {
        "type": "string"
      },
      "waitSeconds": {
        "type": "integer",
        "minimum": 0,
        "maximum": 25
      }
    },
    "required": [
      "planId"
    ],
    "additionalProperties": false
  },
  "complete": {
    "type": "object",
    "properties": {
      "planId": {
        "type": "string"
      },
      "taskId": {
        "type": "string"
      }
    },
    "required": [
      "planId"
    ],
    "additionalProperties": false
  },
  "plan": {
    "type": "object",
    "properties": {
      "id": {
        "type": "string"
      },
      "status": {
        "type": "string"
      }
    }
  }
};

export const deploymentSchemas: Record<"folder" | "wait", ToolSchemas> = {
  "folder": {
    "inputSchema": {
      "type": "object",
      "properties": {
        "dir": {
          "description": "Instead of files: a folder in this server's root, such as . or dist. Its .env and credential files stay behind.",
          "type": "string"
        },
        "kind": {
          "description": "With dir. source (default): Vercel builds it. static: a finished site, such as Vite's dist. prebuilt: it holds .vercel/output.",
          "type": "string",
          "enum": [
            "source",
            "static",
            "prebuilt"
          ]
        }
      }
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "folder": {
          "type": "object",
          "properties": {}
        }
      }
    }
  },
  "wait": {
    "inputSchema": {
      "type": "object",
      "properties": {
        "waitSeconds": {
          "description": "Waits until it serves, and fails if its build does. If the result has pending, it does not serve yet.",
          "type": "integer",
          "minimum": 0,
          "maximum": 25
        }
      }
    },
    "outputSchema": {
      "type": "object",
      "properties": {
        "pending": {
          "type": "string"
        }
      }
    }
  }
};

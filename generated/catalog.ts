// Made by `npm run generate`. Do not edit. Derived from src/operations.
import type { CatalogRow, JsonSchema, ObjectSchema } from "../src/client/catalog.ts";

export const rows: readonly CatalogRow[] = [
  [
    "vercel_list_projects",
    "List projects",
    "Lists one page of the team's projects. A page can be empty and still have a nextCursor.",
    "read",
    ["read:project"],
    "v1:125bc12748304b55bfb318f6e644748db0f5ea2ec558edf35ae882b211da6a8d",
  ],
  [
    "vercel_get_project",
    "Get a project",
    "Reads one project and its build settings.",
    "read",
    ["read:project"],
    "v1:2b4fc66dca989d3453579983adf84391a9ff962179f48e6864ff3781ba525ec5",
  ],
  [
    "vercel_create_project",
    "Create a project",
    "Creates an empty project. To set nodeVersion, update the project afterwards.",
    "write",
    ["read-write:project"],
    "v1:cebb49f76203b1ab9e2c799487cc68656195965f6ccdc8cbcac9c0825ef7e8f4",
  ],
  [
    "vercel_update_project",
    "Update a project",
    "Changes the given build settings and keeps the others. Later production builds use them too.",
    "write",
    ["read-write:project"],
    "v1:6ff728b946c7b84691e9af70f5a212b68875bb34628123f558a5f891852e143f",
  ],
  [
    "vercel_delete_project",
    "Delete a project",
    "Deletes a project for good, with its deployments, variables and domains.",
    "destructive",
    ["read-write:project"],
    "v1:19a0362e17697e4a0330e1ebeb04e872b38d42345643c370dff4557377077a95",
  ],
  [
    "vercel_list_deployments",
    "List deployments",
    "Lists one page of deployments, newest first, of one project or of the whole team.",
    "read",
    ["read:deployment"],
    "v1:267e14c64b3a1bcb4d218a27dedc6b96d4effe9156c2e6e1714be06f77a2b45c",
  ],
  [
    "vercel_get_deployment",
    "Get a deployment",
    "Reads one deployment. Only the readyState READY means that it serves.",
    "read",
    ["read:deployment"],
    "v1:b5b0803d45525fd3e11287284423cbd30c26d52fd305284f0c236f2acff8a6a2",
  ],
  [
    "vercel_create_deployment",
    "Create a deployment",
    "Starts a deployment from exactly one of files, gitSource or deploymentId. It is a preview unless target is production; a project's first deployment must be production. QUEUED is not success: poll vercel_get_deployment until READY.",
    "write",
    ["read-write:deployment","read-write:project"],
    "v1:9cbd937746ffe38db1825b3c0124bd178aac40d4e531f467f25a5bdff301f2db",
  ],
  [
    "vercel_cancel_deployment",
    "Cancel a deployment",
    "Stops a deployment that is queued or building. Vercel refuses one that has finished.",
    "destructive",
    ["read-write:deployment"],
    "v1:dc5c4b8f334acede97a3ecee63bf880ade545aa85d53f593218a29813c9d0999",
  ],
  [
    "vercel_delete_deployment",
    "Delete a deployment",
    "Deletes a deployment for good. Every URL that points at it stops working.",
    "destructive",
    ["read-write:deployment"],
    "v1:335501c8631ec38c64eb6570abcfa3fefa3d91263692cb18b762c304cfdfc53f",
  ],
  [
    "vercel_list_environment_variables",
    "List environment variables",
    "Lists a project's variables without their values. Vercel may hide production ones and only count them.",
    "read",
    ["read:project-env-vars-production","read:project-env-vars-non-production"],
    "v1:27dd07323af820b413068bf1975cb5637dd9d75efad0c5e6317ffe12bdb29e0b",
  ],
  [
    "vercel_upsert_environment_variable",
    "Set an environment variable",
    "Creates a variable, or replaces the value of the one with the same key, targets and branch. Only later deployments see it. The value is never returned.",
    "write",
    ["read-write:project-env-vars-production","read-write:project-env-vars-non-production"],
    "v1:13b5865dac60a9e6e76f72728d3d14770af703dc9a6acb659930fb3098962a81",
  ],
  [
    "vercel_delete_environment_variable",
    "Delete an environment variable",
    "Deletes a variable from every target that it has, production included.",
    "destructive",
    ["read-write:project-env-vars-production","read-write:project-env-vars-non-production"],
    "v1:4f49ff694ac77dae6e9a4eb2800cd4049e7fbfd23bbd4ad87835dec9df6c2deb",
  ],
  [
    "vercel_list_domains",
    "List domains",
    "Lists one page of a project's domains, with the DNS records that unverified ones need.",
    "read",
    ["read:project"],
    "v1:8b05bb2b065f80f8946da881163b46ecf4a97c9ee562be22697a74de470c695c",
  ],
  [
    "vercel_add_domain",
    "Add a domain",
    "Adds a domain to a project. If it is not verified, create one of its records, then verify it.",
    "write",
    ["read-write:project","read-write:domain"],
    "v1:f304b312d339b577abd3bb0cee770bebb1d29ae22b20fda55b62e34a9a7e6b9a",
  ],
  [
    "vercel_verify_domain",
    "Verify a domain",
    "Asks Vercel to check a domain's verification record. It is refused until that record is in DNS.",
    "write",
    ["read-write:project","read-write:domain"],
    "v1:14ade25e2b38a287bc7784ccfb4a15d4a1c52c7a2b239599cded392138dfaa6c",
  ],
  [
    "vercel_remove_domain",
    "Remove a domain",
    "Takes a domain off a project, so that it stops serving there. The team keeps the domain.",
    "destructive",
    ["read-write:project","read-write:domain"],
    "v1:46727129b172959edba69275f27ae1c195f5e58a585e74e0a705a0afa77a891e",
  ],
];

/** The input and output schema of each row. */
export function buildSchemas(): [ObjectSchema, ObjectSchema][] {
  type Fields = Record<string, JsonSchema>;

  const of = (type: JsonSchema["type"]): JsonSchema => ({ type });
  const text = (maxLength: number): JsonSchema => ({ type: "string", maxLength });
  const list = (items: JsonSchema): JsonSchema => ({ type: "array", items });
  const orNull = (schema: JsonSchema): JsonSchema => ({ anyOf: [schema, of("null")] });
  const described = <Given extends JsonSchema>(schema: Given, description: string) => ({ ...schema, description });

  function object(needed: Fields, optional?: Fields): ObjectSchema {
    const required = Object.keys(needed);
    return { type: "object", properties: { ...needed, ...optional }, ...(required.length > 0 && { required }) };
  }

  const strict = (needed: Fields, optional?: Fields) => ({ ...object(needed, optional), additionalProperties: false });

  const part0 = text(512);
  const part1 = of("string");
  const part2 = orNull(text(256));
  const part3 = orNull(of("number"));
  const part4 = orNull(part1);
  const part5 = { ...text(64), "minLength":1};
  const part6 = { ...text(250), "minLength":1};
  const part7 = { ...of("boolean"), "const":true};
  const part8 = { ...text(512), "pattern":"^[\\w.-]+$"};
  const part9 = described(part4, "Null on the last page.");
  const part10 = described(part0, "The deployment's id, host or URL.");
  const part11 = described(part1, "The nextCursor of the previous page.");
  const part12 = described(part0, "Such as www.example.com or *.example.com.");
  const part13 = list({ ...of("string"), "examples":["production","preview","development"]});
  const part14 = described(part8, "The project's id or name.");
  const part15 = described({ ...of("integer"), "default":20,"minimum":1,"maximum":100}, "Rows a page.");
  const part16 = strict({ projectId: part14 });
  const part17 = described(orNull(part5), "A slug such as nextjs or vite. Null means no framework.");
  const part18 = strict({ projectId: part14, deploymentId: part10 });
  const part19 = strict({ projectId: part14, domain: part12 });
  const part20 = object({ id: part4, key: part1, type: orNull({ ...of("string"), "examples":["encrypted","sensitive","plain"]}), target: part13, gitBranch: part4, createdAt: part3, updatedAt: part3 });
  const part21 = strict({  }, { framework: part17, buildCommand: part2, installCommand: part2, devCommand: part2, outputDirectory: part2, rootDirectory: part2, nodeVersion: described(part5, "Such as 22.x.") });
  const part22 = object({ id: part1, name: part1, accountId: part1, createdAt: part3, updatedAt: part3, framework: part4, buildCommand: part4, installCommand: part4, devCommand: part4, outputDirectory: part4, rootDirectory: part4, nodeVersion: part4 });
  const part23 = object({ name: part1, apexName: part4, projectId: part1, verified: described(of("boolean"), "Ownership is proved. It says nothing of where DNS points."), verification: described(list(object({ type: part4, domain: part4, value: part4, reason: part4 })), "DNS records that would prove ownership."), gitBranch: part4, redirect: part4, redirectStatusCode: part3 });
  const part24 = object({ id: part1, name: part4, projectId: part1, url: described(part4, "A host, without https://."), inspectorUrl: part4, readyState: orNull({ ...of("string"), "examples":["QUEUED","INITIALIZING","BUILDING","READY","ERROR","CANCELED","BLOCKED","DELETED"]}), readyStateReason: part4, target: orNull({ ...of("string"), "examples":["preview","production"]}), aliasAssigned: of("boolean"), createdAt: part3, buildingAt: part3, readyAt: part3, errorCode: part4 }, { errorMessage: described(part4, "Why the build failed. A list may not show it."), errorStep: part4 });

  return [
    [
      strict({  }, { search: described(text(100), "Part of a name."), limit: part15, cursor: described(part0, "The nextCursor of the previous page.") }),
      object({ projects: list(part22), nextCursor: part9 }),
    ],
    [
      part16,
      part22,
    ],
    [
      strict({ name: { ...text(100), "pattern":"^[a-z0-9._-]+$"} }, { settings: described(strict({  }, { framework: part17, buildCommand: part2, installCommand: part2, devCommand: part2, outputDirectory: part2, rootDirectory: part2 }), "Null puts a command or directory back to Vercel's default.") }),
      part22,
    ],
    [
      strict({ projectId: part14, settings: described(part21, "Null puts a command or directory back to Vercel's default.") }),
      part22,
    ],
    [
      part16,
      object({ deleted: part7, projectId: part1 }),
    ],
    [
      strict({  }, { projectId: described(part8, "The project's id or name. Required if projects are limited."), state: described({ ...text(512), "pattern":"^[A-Z_]+(,[A-Z_]+)*$","examples":["QUEUED","INITIALIZING","BUILDING","READY","ERROR","CANCELED","BLOCKED"]}, "One state, or several with commas."), target: { ...of("string"), "enum":["preview","production"]}, limit: part15, cursor: part11 }),
      object({ deployments: list(part24), nextCursor: part9 }),
    ],
    [
      strict({ deploymentId: part10 }, { projectId: described(part8, "The id or name of the project that it must belong to.") }),
      part24,
    ],
    [
      strict({ projectId: part14 }, { target: { ...of("string"), "default":"preview","enum":["preview","production"]}, projectSettings: described(part21, "Vercel saves these for all later builds, production too."), files: { ...list(strict({ file: described(text(1024), "The path in the deployment, such as assets/app.js."), content: part1 }, { encoding: described({ ...of("string"), "enum":["utf-8","base64"]}, "Default utf-8.") })), "minItems":1,"maxItems":15000}, gitSource: strict({ type: { ...of("string"), "const":"github"}, repoId: described({ anyOf: [{ ...of("integer"), "minimum":1}, { ...of("string"), "pattern":"^[1-9]\\d{0,18}$"}] }, "GitHub's numeric id of the repository."), ref: described(part6, "A branch, tag or commit.") }), deploymentId: described(part0, "A deployment of this project to build again.") }),
      part24,
    ],
    [
      part18,
      part24,
    ],
    [
      part18,
      object({ deleted: part7, deploymentId: part1 }),
    ],
    [
      part16,
      object({ variables: list(part20), hiddenProductionCount: of("number") }),
    ],
    [
      strict({ projectId: part14, key: { ...text(256), "pattern":"^\\w+$"}, secretValue: text(65536), target: { ...list({ ...of("string"), "enum":["production","preview","development"]}), "minItems":1,"maxItems":3} }, { type: described({ ...of("string"), "enum":["encrypted","sensitive"]}, "Default encrypted, which team members can read. A sensitive variable is write-only, and stays sensitive."), gitBranch: described(part6, "Needs the target preview alone."), verbatim: described(of("boolean"), "Permits an empty value, or one line with white space at either end.") }),
      part20,
    ],
    [
      strict({ projectId: part14, environmentVariableId: described(part8, "The variable's id from the list, not its key.") }),
      object({ deleted: part7, environmentVariableId: part1 }, { key: part1, target: part13 }),
    ],
    [
      strict({ projectId: part14 }, { limit: part15, cursor: part11 }),
      object({ domains: list(part23), nextCursor: part9 }),
    ],
    [
      strict({ projectId: part14, domain: part12 }, { gitBranch: described(part6, "Serve this branch instead of production.") }),
      part23,
    ],
    [
      part19,
      part23,
    ],
    [
      part19,
      object({ deleted: part7, domain: part1 }),
    ],
  ];
}

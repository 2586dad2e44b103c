import { expectTypeOf, test } from "vitest";
import { type Client, createClient, type Deployment, type Project, type Risk } from "../../src/index.ts";

const base = { token: "", teamId: "" };
const vercel = createClient(base);
const projectId = "web";
const files = [{ file: "a", content: "" }];

test("results are typed, and hold no secret", async () => {
  expectTypeOf(vercel).toExtend<Client>();
  expectTypeOf(vercel.getProject({ projectId })).toEqualTypeOf<Promise<Project>>();
  expectTypeOf(vercel.createDeployment({ projectId, files })).toEqualTypeOf<Promise<Deployment>>();
  expectTypeOf(vercel.invoke("any", null)).toEqualTypeOf<Promise<unknown>>();
  const { variables } = await vercel.listEnvironmentVariables({ projectId });
  expectTypeOf(variables).items.not.toHaveProperty("value");
});

test("wrong calls do not compile", () => {
  // @ts-expect-error the team is not an argument
  vercel.getProject({ projectId, teamId: "other" });
  // @ts-expect-error a project is required
  vercel.getProject();
  // @ts-expect-error no source
  vercel.createDeployment({ projectId });
  // @ts-expect-error two sources
  vercel.createDeployment({ projectId, files, deploymentId: "dpl_1" });
  // @ts-expect-error not a target
  vercel.createDeployment({ projectId, files, target: "staging" });
  // @ts-expect-error only an update takes nodeVersion
  vercel.createProject({ name: "a", settings: { nodeVersion: "22.x" } });
  // @ts-expect-error targets are a list
  vercel.upsertEnvironmentVariable({ projectId, key: "K", secretValue: "v", target: "preview" });
  // @ts-expect-error a team is required
  createClient({ token: "" });
  // @ts-expect-error not a limit
  createClient({ ...base, allow: { project: ["web"] } });
  // @ts-expect-error not a tool
  createClient({ ...base, allow: { tools: ["vercel_request"] } });
});

test("a literal limit removes methods", () => {
  type Always = "invoke" | "probe" | "tools" | "allow";
  const reader = createClient({ ...base, allow: { maxRisk: "read" } });
  expectTypeOf(reader).toHaveProperty("listDomains");
  expectTypeOf(reader).not.toHaveProperty("createProject");
  const writer = createClient({ ...base, allow: { maxRisk: "write" } });
  expectTypeOf(writer).toHaveProperty("createProject");
  expectTypeOf(writer).not.toHaveProperty("deleteProject");
  const both = createClient({
    ...base,
    allow: { maxRisk: "read", tools: ["vercel_get_project", "vercel_delete_project"] },
  });
  expectTypeOf<keyof typeof both>().toEqualTypeOf<Always | "getProject">();
  const none = createClient({ ...base, allow: { tools: [] } });
  expectTypeOf<keyof typeof none>().toEqualTypeOf<Always>();
});

test("a limit that is known only at run time removes none", () => {
  const limited = (maxRisk: Risk) => createClient({ ...base, allow: { maxRisk } });
  expectTypeOf(limited).returns.toExtend<Client>();
});

test("the tool's name narrows a hook's arguments to what the hook is really given", () => {
  createClient({
    ...base,
    authorize(call) {
      if (call.tool === "vercel_create_deployment") {
        expectTypeOf(call.arguments.target).toEqualTypeOf<"preview" | "production">();
        expectTypeOf(call.arguments.files?.[0]?.bytes).toEqualTypeOf<number | undefined>();
        // @ts-expect-error a hook sees no content
        call.arguments.files?.[0]?.content;
      } else if (call.tool === "vercel_upsert_environment_variable") {
        expectTypeOf(call.arguments.secretValue).toEqualTypeOf<"[redacted]">();
      }
      // @ts-expect-error not a tool
      call.tool === "vercel_request";
      return true;
    },
    onEvent(event) {
      if (event.tool !== "vercel_add_domain" || !event.arguments) return;
      expectTypeOf(event.arguments.domain).toBeString();
      expectTypeOf(event).toHaveProperty("outcome");
    },
  });
});

test("a listed variable's fields can be passed on, and a misspelt literal still cannot", async () => {
  for (const row of (await vercel.listEnvironmentVariables({ projectId })).variables) {
    const { id, key, target, type, gitBranch } = row;
    const named = { projectId, key, secretValue: "v" };
    vercel.deleteEnvironmentVariable({ projectId, environmentVariableId: id });
    vercel.upsertEnvironmentVariable({ ...named, target, type, gitBranch });
    vercel.upsertEnvironmentVariable({ ...named, target });
    vercel.upsertEnvironmentVariable({ ...named, target: ["preview"], gitBranch });
    // @ts-expect-error not a target
    vercel.upsertEnvironmentVariable({ ...named, target: ["prod"] });
    // @ts-expect-error not a type
    vercel.upsertEnvironmentVariable({ ...named, target, type: "secret" });
    // @ts-expect-error a whole row has fields that are no arguments
    vercel.upsertEnvironmentVariable({ ...row, ...named });
  }
});

test("authorize must decide every call", () => {
  // @ts-expect-error a call without a project gives undefined
  createClient({ ...base, authorize: (call) => call.project?.name?.startsWith("cust-") });
  // @ts-expect-error it returns nothing
  createClient({ ...base, authorize: async () => {} });
  createClient({ ...base, authorize: async ({ production }) => !production || "Not today." });
});

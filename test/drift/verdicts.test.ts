import { describe, expect, it } from "vitest";
import { checkContract } from "../../src/drift/index.ts";
import {
  answerOf,
  bodyOf,
  corrected,
  edited,
  moveRoute,
  operationOf,
  parameterOf,
  upstream,
  verdictsFor,
} from "./contracts.ts";

const project = (contract) => answerOf(contract, "getProject");
const deployment = (contract) => answerOf(contract, "getDeployment");
const settings = (contract) => bodyOf(contract, "updateProject").properties;
const target = (contract) => bodyOf(contract, "createDeployment").properties.target;
const limit = (contract) => parameterOf(contract, "getDeployments", "limit").schema;
const sources = (contract) => bodyOf(contract, "createDeployment").properties.gitSource.anyOf;
const deprecate = (schema) => Object.assign(schema, { deprecated: true });
const obscure = (schema) => Object.assign(schema, { not: { required: ["a"] } });
function offer(schema, member) {
  const own = { ...schema };
  for (const key of Object.keys(own)) delete schema[key];
  schema.oneOf = [own, member];
}
const keepShapes = (schema, test) => Object.assign(schema, { oneOf: schema.oneOf.filter(test) });
const retype = (payload, type) =>
  Object.assign(payload, { content: { [type]: payload.content["application/json"] } });
const bodyAs = (type) => (contract) => retype(operationOf(contract, "updateProject").requestBody, type);
const answerAs = (type) => (contract) => retype(operationOf(contract, "getProject").responses[200], type);
const link = (contract, type) =>
  project(contract).properties.link.oneOf.find((it) => it.properties.type.enum[0] === type);

it("names the tools, the field, before and after, and what to do", async () => {
  const contract = edited((it) => moveRoute(it, "getDeployment", "/v14/deployments/{idOrUrl}"));
  expect(await checkContract({ contract })).toEqual({
    ok: false,
    findings: [
      {
        verdict: "breaking",
        tools: [
          "vercel_get_deployment",
          "vercel_create_deployment",
          "vercel_cancel_deployment",
          "vercel_delete_deployment",
        ],
        route: "GET /v13/deployments/{idOrUrl}",
        field: "route",
        change: "The route moved.",
        before: "GET /v13/deployments/{}",
        after: "GET /v14/deployments/{}",
        action: expect.stringContaining("Upgrade vercel-guard"),
      },
    ],
  });
});

it.each([
  ["breaking", (it) => delete project(it).properties.id, false, false],
  ["review", (it) => Object.assign(operationOf(it, "getProject"), { deprecated: true }), false, true],
  ["info", (it) => settings(it).framework.enum.push("new"), true, true],
])("%s fails by failOn", async (verdict, edit, byDefault, onBreaking) => {
  const contract = edited(edit);
  expect(await checkContract({ contract })).toMatchObject({ ok: byDefault, findings: [{ verdict }] });
  expect((await checkContract({ contract, failOn: "breaking" })).ok).toBe(onBreaking);
});

describe.each(
  Object.entries({
    "what we send": [
      ["a body of another kind of JSON", bodyAs("application/merge-patch+json"), "breaking body"],
      ["a body of any text", bodyAs("text/*"), "breaking body"],
      ["a body of any kind", bodyAs("*/*")],
      [
        "a body with no schema",
        (it) => delete operationOf(it, "createDeployment").requestBody.content["application/json"].schema,
        "review body",
      ],
      [
        "files with no schema",
        (it) => delete bodyOf(it, "createDeployment").properties.files.items,
        "review body.files[]",
      ],
      [
        "a field that 3.1 forbids",
        (it) => Object.assign(settings(it), { devCommand: false }),
        "breaking body.devCommand",
      ],
      ["a deprecated source that we never send", (it) => deprecate(sources(it).at(-1))],
      [
        "a deprecated list body that we never send",
        (it) => deprecate(bodyOf(it, "createProjectEnv").oneOf[1]),
      ],
      [
        "our source, deprecated",
        (it) =>
          deprecate(
            sources(it).find(({ properties }) => properties.repoId && properties.type.enum[0] === "github"),
          ),
        "review body.gitSource",
      ],
      ["a new Node version", (it) => settings(it).nodeVersion.enum.push("26.x"), "info body.nodeVersion"],
      ["a Node version that went", (it) => settings(it).nodeVersion.enum.shift(), "info body.nodeVersion"],
      ["an unknown keyword in a source that we never send", (it) => obscure(sources(it).at(-1))],
      ["one in a list body that we never send", (it) => obscure(bodyOf(it, "createProjectEnv").oneOf[1])],
      ["one in a type that we never send", (it) => offer(target(it), obscure({ type: "number" }))],
      ["one beside values that we never send", (it) => offer(target(it), obscure({ enum: ["staging"] }))],
      ["one in a member of no type, beside ours", (it) => offer(target(it), obscure({}))],
      [
        "one in a source that is the twin of ours",
        (it) => sources(it).push(...structuredClone(sources(it)).map(obscure)),
      ],
      ["one in every source", (it) => sources(it).forEach(obscure), "review body.gitSource"],
      [
        "one in the only member that may take ours",
        (it) => Object.assign(settings(it), { devCommand: { oneOf: [{ type: "number" }, obscure({})] } }),
        "review body.devCommand",
      ],
      [
        "a loosened limit",
        (it) => Object.assign(settings(it).devCommand, { maxLength: 999 }),
        "info body.devCommand",
      ],
      ["a limit that went", (it) => delete settings(it).devCommand.maxLength, "info body.devCommand"],
      [
        "a limit that we keep to",
        (it) => Object.assign(limit(it), { type: "integer", minimum: 1, maximum: 100 }),
      ],
      [
        "an exclusive limit in 3.0",
        (it) => Object.assign(limit(it), { maximum: 100, exclusiveMaximum: true }),
        "breaking query.limit",
      ],
      [
        "an exclusive limit in 3.1",
        (it) => Object.assign(limit(it), { exclusiveMinimum: 1 }),
        "breaking query.limit",
      ],
      ["an enum that has our value", (it) => Object.assign(target(it), { enum: ["production", "staging"] })],
      [
        "a default target",
        (it) => Object.assign(target(it), { default: "production" }),
        "breaking body.target",
      ],
      ["a format", (it) => Object.assign(target(it), { format: "uuid" }), "review body.target"],
      ["a read-only field", (it) => Object.assign(target(it), { readOnly: true }), "breaking body.target"],
      [
        "a body where we send none",
        (it) => Object.assign(operationOf(it, "removeProjectDomain").requestBody, { required: true }),
        "breaking body",
      ],
      [
        "a body that is no longer JSON",
        (it) => Object.assign(operationOf(it, "createProject").requestBody, { content: { "text/xml": {} } }),
        "breaking body",
      ],
      [
        "a source that we never send",
        (it) => bodyOf(it, "createDeployment").properties.gitSource.anyOf.pop(),
      ],
      [
        "a parameter in another file",
        (it) => operationOf(it, "getProject").parameters.push({ $ref: "a.json" }),
        "review route",
      ],
      [
        "a parameter of another style",
        (it) => Object.assign(parameterOf(it, "getProject", "idOrName"), { style: "matrix" }),
        "review path.idOrName",
      ],
    ],
    "what we read": [
      ["an answer of another kind of JSON", answerAs("application/vnd.vercel+json")],
      ["an answer of any text", answerAs("text/*"), "breaking answer"],
      ["a deprecated link that no guard uses", (it) => deprecate(link(it, "gitlab"))],
      ["an unknown keyword in such a link", (it) => obscure(link(it, "gitlab"))],
      ["one in our link", (it) => obscure(link(it, "github")), "review answer.link"],
      ["our link, deprecated", (it) => deprecate(link(it, "github")), "review answer.link"],
      [
        "projects only in a bare array, which has no cursor",
        (it) => keepShapes(answerOf(it, "getProjects"), ({ type }) => type === "array"),
        "breaking answer.pagination",
        "breaking answer.projects",
      ],
      [
        "projects never in a bare array",
        (it) => keepShapes(answerOf(it, "getProjects"), ({ type }) => type !== "array"),
      ],
      [
        "variables only as one bare row",
        (it) => keepShapes(answerOf(it, "filterProjectEnvs"), ({ properties }) => !properties.envs),
        "breaking answer.envs",
        "breaking answer.pagination",
      ],
      [
        "variables never as a bare row",
        (it) => keepShapes(answerOf(it, "filterProjectEnvs"), ({ properties }) => properties.envs),
      ],
      ["a new framework", (it) => project(it).properties.framework.enum.push("new"), "info answer.framework"],
      [
        "a shown field that becomes optional",
        (it) => Object.assign(project(it), { required: ["id", "name", "accountId"] }),
      ],
      [
        "a field that is always null",
        (it) => Object.assign(project(it).properties, { devCommand: { type: "null" } }),
        "breaking answer.devCommand",
      ],
      ["a field with no type", (it) => Object.assign(project(it).properties, { id: {} }), "review answer.id"],
      [
        "a number that becomes an integer",
        (it) => Object.assign(project(it).properties.createdAt, { type: "integer" }),
      ],
      [
        "a type that we already read",
        (it) => Object.assign(link(it, "github").properties.repoId, { type: ["number", "string"] }),
        "info answer.link.repoId",
      ],
      ["a link that no guard uses", (it) => delete link(it, "gitlab").properties.productionBranch],
      [
        "such a link that we cannot parse",
        (it) => Object.assign(link(it, "gitlab").properties, { repoId: { type: "object" } }),
        "breaking answer.link.repoId",
      ],
      [
        "a target that cannot be null",
        (it) => delete answerOf(it, "createDeployment").properties.target.nullable,
        "review answer.target",
      ],
      [
        "a state that went",
        (it) => answerOf(it, "createDeployment").properties.readyState.enum.pop(),
        "review answer.readyState",
      ],
      [
        "another reduced deployment",
        (it) => deployment(it).oneOf.push({ ...deployment(it).oneOf[1], title: "Public" }),
      ],
      ["the owner's deployment alone", (it) => deployment(it).oneOf.pop()],
      [
        "the reduced deployment alone",
        (it) => deployment(it).oneOf.shift(),
        ...["checks", "inspectorUrl", "ownerId", "projectId", "projectSettings", "readyStateReason"].map(
          (key) => `breaking answer.${key}`,
        ),
      ],
      [
        "a success without an id",
        (it) => answerOf(it, "getTeams").properties.teams.items.oneOf.push({ type: "object" }),
        "breaking answer.teams[].id",
      ],
      [
        "an answer that we ignore",
        (it) => Object.assign(operationOf(it, "removeProjectEnv"), { responses: { 204: {} } }),
      ],
      [
        "a malformed schema",
        (it) => Object.assign(project(it).properties.id, { oneOf: "many" }),
        "review answer.id",
      ],
      [
        "a $ref to nothing",
        (it) => Object.assign(project(it).properties, { id: { $ref: "#/constructor" } }),
        "review answer.id",
      ],
    ],
    "a route": [
      [
        "the same server, spelled with a variable",
        (it) =>
          Object.assign(it, {
            servers: [{ url: "https://{host}.vercel.com", variables: { host: { default: "api" } } }],
          }),
      ],
      [
        "a newer version beside ours",
        (it) => Object.assign(it.paths, { "/v12/projects": structuredClone(it.paths["/v11/projects"]) }),
      ],
      [
        "another server",
        (it) => Object.assign(operationOf(it, "getTeam"), { servers: [{ url: "https://example.com" }] }),
        "breaking server",
      ],
      [
        "a path in another file",
        (it) => Object.assign(it.paths, { "/v2/teams": { $ref: "teams.yaml" } }),
        "review route",
      ],
    ],
  }),
)("%s", (_, cases) => {
  it.each(cases.map(([name, edit, ...expected]) => [name, edit, expected]))(
    "%s",
    async (_name, edit, expected) => {
      expect(await verdictsFor(edit)).toEqual(expected);
    },
  );
});

it("sees a change to what the security scheme is", async () => {
  const verdicts = await verdictsFor((it) =>
    Object.assign(it.components.securitySchemes.bearerToken, { scheme: "basic" }),
  );
  expect(new Set(verdicts)).toEqual(new Set(["review security"]));
});

describe("a recursive $ref", () => {
  const self = { $ref: "#/components/schemas/Self" };
  const withSelf = (schema, key) => (contract) => {
    contract.components.schemas.Self = schema(project(contract).properties[key]);
    project(contract).properties[key] = self;
  };

  it("is ordinary in a field, a union or an allOf", async () => {
    expect(
      await verdictsFor(withSelf((link) => ({ ...link, properties: { parent: self } }), "link")),
    ).toEqual([]);
    expect(await verdictsFor(withSelf((id) => ({ oneOf: [self, id] }), "id"))).toEqual([]);
    expect(await verdictsFor(withSelf((id) => ({ allOf: [self, id] }), "id"))).toEqual([]);
  });

  it("needs a review when it leads nowhere else", async () => {
    expect(await verdictsFor(withSelf(() => self, "id"))).toEqual(["review answer.id"]);
  });
});

describe("with a base", () => {
  it("reports the step, not what both already had", async () => {
    const base = edited((it) => delete project(it).properties.name);
    const contract = edited((it) => delete project(it).properties.id, structuredClone(base));
    expect((await checkContract({ base, contract })).findings).toMatchObject([{ field: "answer.id" }]);
  });

  it("is not silent on a part that neither side shows", async () => {
    const base = edited((it) => Object.assign(project(it).properties, { id: { $ref: "other.json" } }));
    expect((await checkContract({ base, contract: base })).findings).toMatchObject([{ verdict: "review" }]);
  });

  it("is silent on an unknown keyword in a member that we never send", async () => {
    const base = edited((it) => obscure(sources(it).at(-1)));
    expect((await checkContract({ base, contract: base })).findings).toEqual([]);
  });

  it("refuses a base that is not Vercel's", async () => {
    const base = { openapi: "3.0.0", paths: { "/pets": { get: {} } } };
    await expect(checkContract({ base, contract: upstream() })).rejects.toThrow("none of our routes");
  });
});

it("a new success shape without a target is for review", async () => {
  function addShape(contract) {
    const { oneOf } = answerOf(contract, "getDeployment");
    oneOf.push(edited((shape) => delete shape.properties.target, structuredClone(oneOf[0])));
  }
  expect(await verdictsFor(addShape, corrected())).toEqual(["review answer.target"]);
});

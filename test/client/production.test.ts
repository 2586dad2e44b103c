import { expect, test } from "vitest";
import { FILES, failure, quickWorld } from "../support/world.ts";

const PRODUCTION = "read-write:project-env-vars-production";
const OTHERS = "read-write:project-env-vars-non-production";
const web = (args) => ({ projectId: "web", ...args });
const deploy = (args) => (it) =>
  it.vercel.createDeployment(web(typeof args === "function" ? args(it) : args));
const fromGit = (ref, repoId = 7) => deploy({ gitSource: { type: "github", repoId, ref } });
const upsert = (target, more) => (it) =>
  it.vercel.upsertEnvironmentVariable(web({ key: "K", secretValue: "v", target, ...more }));
const hiding = (call) => (it) => {
  it.fake.addVariable({ projectId: "web", key: "HIDDEN", target: ["production"] });
  it.fake.hideProductionVariables();
  return call(it);
};
const remove = (target) => (it) =>
  it.vercel.deleteEnvironmentVariable(
    web({ environmentVariableId: it.fake.addVariable(web({ key: "K", target })).id }),
  );
const tracking = (branchMatcher, call) => (it) => {
  it.tamper("getProject", (body) =>
    Object.assign(body, { customEnvironments: [{ id: "env_1", slug: "qa", branchMatcher }] }),
  );
  return call(it);
};
const withAliases = (tool, fields) => (it) => {
  it.tamper("getDeployment", (body) =>
    Object.assign(body, typeof fields === "function" ? fields(body) : fields),
  );
  return standard(tool)(it);
};
const standard = (tool) => (it) => it.vercel.invoke(tool, it.calls[tool]);

test.each([
  ["creating a project", standard("vercel_create_project"), ["read-write:project"]],
  ["a preview from files", deploy({ files: FILES }), ["read-write:deployment"]],
  ["a preview of a preview", deploy((it) => ({ deploymentId: it.preview.id })), ["read-write:deployment"]],
  ["a preview of another branch", fromGit("feature/a"), ["read-write:deployment"]],
  ["the same by its full ref", fromGit("refs/heads/next", "7"), ["read-write:deployment"]],
  ...[
    "refs/heads/cafe",
    "refs/heads/v1.2",
    "release/2026",
    "fix-123",
    "renovate/zod-4.x",
    "pull-down",
    "ahead",
  ].map((ref) => [`the branch ${ref}`, fromGit(ref), ["read-write:deployment"]]),
  [
    "a branch that no environment tracks",
    tracking({ type: "equals", pattern: "qa" }, fromGit("qa-fix")),
    ["read-write:deployment"],
  ],
  [
    "a branch beside an environment that tracks none",
    tracking(undefined, fromGit("qa")),
    ["read-write:deployment"],
  ],
  [
    "deleting a preview with its own host and Vercel's aliases",
    withAliases("vercel_delete_deployment", ({ url }) => ({
      alias: [url, "a.vercel.app"],
      automaticAliases: ["a.vercel.app"],
    })),
    ["read-write:deployment"],
  ],
  ["cancelling a preview", standard("vercel_cancel_deployment"), ["read-write:deployment"]],
  ["deleting a preview", standard("vercel_delete_deployment"), ["read-write:deployment"]],
  ["setting a preview variable", upsert(["preview", "development"]), [OTHERS]],
  [
    "replacing one that is seen, while others are hidden",
    hiding(upsert(["preview"], { key: "OLD_KEY" })),
    [OTHERS],
  ],
  [
    "setting a branch's variable, while others are hidden",
    hiding(upsert(["preview"], { gitBranch: "next" })),
    [OTHERS],
  ],
  ["deleting a preview variable", remove(["preview"]), [OTHERS]],
])("%s is shown not to be production", async (_name, call, scopes) => {
  const it = quickWorld({ allow: { production: false } });
  await call(it);
  expect(it.events).toMatchObject([{ production: false, scopes, outcome: "applied" }]);
});

test.each([
  ...["update_project", "delete_project", "add_domain", "verify_domain", "remove_domain"].map((name) => [
    name,
    standard(`vercel_${name}`),
  ]),
  ["a production deployment", deploy({ files: FILES, target: "production" }), ["read-write:deployment"]],
  [
    "a preview with settings",
    deploy({ files: FILES, projectSettings: {}, saveSettings: true }),
    ["read-write:deployment", "read-write:project"],
  ],
  ["a preview of a production build", deploy((it) => ({ deploymentId: it.production.id }))],
  ...["main", "refs/heads/main", "Main", "heads/main", "HEAD", "refs/tags/v1", "0a1b2c3"].map((ref) => [
    `the ref ${ref}`,
    fromGit(ref),
  ]),
  ...[
    "a1b2c3",
    "A1B2",
    "v1.0-3-ga1b2c3d",
    "pull/7/head",
    "pull/7/merge",
    "merge-requests/7/head",
    "FETCH_HEAD",
    "v1.0.0",
    "ui@2.1.0",
  ].map((ref) => [`the ref ${ref}`, fromGit(ref)]),
  ["a branch under a rule that we cannot read", tracking({ type: "regex", pattern: "x" }, fromGit("next"))],
  [
    "a rebuild of a preview whose branch may be tracked by now",
    tracking({ type: "regex", pattern: "qa" }, (it) => {
      const { id } = it.fake.addDeployment(web({ gitSource: { type: "github", repoId: 7, ref: "qa" } }));
      return deploy({ deploymentId: id })(it);
    }),
  ],
  ...["cancel", "delete"].flatMap((verb) =>
    [
      { alias: ["www.example.com", "a.vercel.app"], automaticAliases: ["a.vercel.app"] },
      { alias: ["chosen.vercel.app"], automaticAliases: undefined },
      { userAliases: ["www.example.com"] },
      { alias: undefined },
    ].map((fields) => [
      `to ${verb} a preview with ${JSON.stringify(fields)}`,
      withAliases(`vercel_${verb}_deployment`, fields),
    ]),
  ),
  ["another repository", fromGit("next", 8)],
  [
    "a project without a link",
    (it) => {
      it.tamper("getProject", (body) => delete body.link);
      return fromGit("next")(it);
    },
  ],
  [
    "deleting a production build",
    (it) => it.vercel.deleteDeployment(web({ deploymentId: it.production.id })),
  ],
  [
    "cancelling a build whose target is not given",
    (it) => {
      it.tamper("getDeployment", (body) => delete body.target);
      return standard("vercel_cancel_deployment")(it);
    },
  ],
  [
    "deleting a build in a custom environment",
    (it) => {
      it.tamper("getDeployment", (body) =>
        Object.assign(body, { customEnvironment: { id: "env_1", slug: "prod-eu" } }),
      );
      return standard("vercel_delete_deployment")(it);
    },
  ],
  ["setting a production variable", upsert(["production"]), [PRODUCTION]],
  ["deleting a variable that production shares", remove(["preview", "production"]), [PRODUCTION, OTHERS]],
  ["deleting a variable that is not listed", hiding(remove(["production"])), [PRODUCTION, OTHERS]],
])("%s counts as production", async (_name, call, scopes) => {
  const it = quickWorld({ allow: { production: false } });
  expect(await failure(call(it))).toMatchObject({
    code: "vercel_not_allowed",
    outcome: "not_sent",
    message: expect.stringMatching(/counts as production: \w+/),
  });
  expect(it.events).toMatchObject([{ production: true, ...(scopes && { scopes }) }]);
  expect(it.mutations()).toEqual([]);
});

test.each([
  [{ type: "equals", pattern: "staging" }, "staging"],
  [{ type: "equals", pattern: "staging" }, "refs/heads/Staging"],
  [{ type: "startsWith", pattern: "release/" }, "release/next"],
  [{ type: "endsWith", pattern: "-qa" }, "shop-qa"],
])("under the rule %j, no client may ask for a preview of %s", async (matcher, ref) => {
  const it = quickWorld();
  expect((await failure(tracking(matcher, fromGit(ref))(it))).code).toBe("vercel_not_allowed");
  expect(it.mutations()).toEqual([]);
});

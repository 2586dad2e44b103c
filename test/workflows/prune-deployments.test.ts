import { expect, test } from "vitest";
import { pruneDeployments } from "../../src/index.ts";
import { releases } from "../compatibility/releases.ts";
import { failureOf, fastForward, setUp } from "./set-up.ts";

const DAY_MS = 86_400_000;
const PR = { labels: { pr: "7" } };
const idsOf = (deployments) => deployments.map(({ id }) => id);

function scene(clientOptions = {}) {
  const { fake, vercel } = setUp({}, clientOptions);
  const add = (seed = {}) => fake.addDeployment({ projectId: "web", meta: { guard_pr: "7" }, ...seed }).id;
  const prune = (args, options) => pruneDeployments(vercel, { projectId: "web", ...args }, options);
  const deletions = () =>
    fake.requests.filter((it) => it.method === "DELETE" && it.applied).map(({ params }) => params.id);
  return { fake, add, prune, deletions };
}

test("it deletes the previews that match every filter, oldest first, and a dry run names the same", async () => {
  const { add, prune, deletions } = scene({ allow: { production: false } });
  const meta = { guard_pr: "7", githubCommitRef: "fix" };
  const old = (days) => ({ meta, createdAt: Date.now() - days * DAY_MS });
  const matching = [add(old(9)), add({ ...old(8), readyState: "ERROR" })];
  add(old(1));
  add({ ...old(7), meta: { ...meta, guard_pr: "70" } });
  add({ ...old(6), meta: { ...meta, githubCommitRef: "fix-2" } });
  add({ ...old(5), target: "production" });
  add({ ...old(4), target: "staging" });
  add({ ...old(3), readyState: "DELETED" });
  const filters = { ...PR, branch: "fix", olderThanMs: 2 * DAY_MS };

  expect(idsOf((await prune({ ...filters, dryRun: true })).deleted)).toEqual(matching);
  expect(deletions()).toEqual([]);
  const told = [];
  expect(idsOf((await prune(filters, { onProgress: (it) => told.push(it) })).deleted)).toEqual(matching);
  expect([deletions(), idsOf(told)]).toEqual([matching, matching]);
});

test.each([{ branch: "fix" }, { olderThanMs: DAY_MS }])(
  "%j holds though Vercel ignores it",
  async (filter) => {
    const deaf = (url, init) => fake.fetch(url.replace(/\b(branch|until)=[^&]*&?/, ""), init);
    const { fake, add, prune } = scene({ fetch: deaf });
    add();
    expect((await prune(filter)).deleted).toEqual([]);
  },
);

test("it finds matches behind a page without any", async () => {
  const { add, prune, deletions } = scene();
  const id = add();
  for (let count = 0; count < 101; count++) add({ meta: {} });
  await prune(PR);
  expect(deletions()).toEqual([id]);
});

test("it spares a preview with a domain, and one whose aliases Vercel does not show", async () => {
  const { fake, add, prune, deletions } = scene();
  const [hidden, serving, unused] = [add(), add({ aliases: ["demo.example.com"] }), add()];
  fake.injectFault({ operation: "getDeployment", rewrite: ({ alias: _alias, ...rest }) => rest });
  expect((await prune(PR)).spared).toMatchObject([
    { deployment: { id: hidden }, reason: "aliases_unknown" },
    { deployment: { id: serving }, reason: "domain" },
  ]);
  expect(deletions()).toEqual([unused]);
});

test("it spares the last deployment that counts as the project's history", async () => {
  const { fake, add, prune, deletions } = scene();
  fake.setDeploymentState(fake.deployments[0].id, "DELETED");
  const [older, newer, blocked] = ["READY", "READY", "BLOCKED"].map((readyState) =>
    add({ target: "preview", readyState }),
  );
  expect((await prune(PR)).spared).toMatchObject([{ deployment: { id: newer }, reason: "last" }]);
  expect(deletions()).toEqual([older, blocked]);
});

test("it waits out a rate limit, and passes over a preview that is already gone", async () => {
  const { fake, add, prune, deletions } = scene();
  const [, second] = [add(), add()];
  fake.injectFault({ operation: "getDeployment", status: 404, body: { error: { code: "not_found" } } });
  fake.injectFault({ method: "DELETE", status: 429, headers: { "retry-after": "60" } });
  expect(idsOf((await fastForward(() => prune(PR))).deleted)).toEqual([second]);
  expect(deletions()).toEqual([second]);
});

test.each([
  [{ status: 403 }, "applied"],
  [{ drop: true }, "unknown"],
])("it stops at %j, and says how far it got", async (fault, outcome) => {
  const { fake, add, prune, deletions } = scene();
  const [first, deploymentId] = [add(), add(), add()];
  fake.injectFault({ method: "DELETE", skip: 1, ...fault });
  const error = await failureOf(prune(PR));
  expect(error).toMatchObject({ outcome, deploymentId, message: expect.stringContaining("deleting 1") });
  expect(deletions()).toEqual([first]);
});

test.each([
  {},
  { labels: {} },
  { labels: { pr: "" } },
  { olderThanMs: 0 },
  { olderThanMs: Number.NaN },
  { ...PR, branch: undefined },
  { ...PR, branch: "" },
  { ...PR, dryRun: undefined },
  { ...PR, dryrun: true },
])("it refuses %o before any request", async (args) => {
  const { fake, prune } = scene();
  expect((await failureOf(prune(args))).code).toBe("vercel_arguments_invalid");
  expect(fake.requests).toEqual([]);
});

test.for([0, 1])(
  "it refuses under release %i's review, which lacks an argument that it needs",
  async (index) => {
    const { add, prune, deletions } = scene({ reviewed: releases[index].catalog });
    add({ createdAt: 1 });
    expect((await failureOf(prune({ olderThanMs: DAY_MS }))).code).toBe("vercel_tool_quarantined");
    expect(deletions()).toEqual([]);
  },
);

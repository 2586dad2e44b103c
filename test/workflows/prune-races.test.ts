import { expect, onTestFinished, test } from "vitest";
import { createGateway, openStore } from "../../src/gateway/index.ts";
import { createClient, pruneDeployments } from "../../src/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { failureOf } from "./set-up.ts";

const PR = { projectId: "web", labels: { pr: "7" } };

/** `before` runs ahead of each request, with the count of the reads of a deployment so far. */
function scene(before = async (_reads) => {}) {
  const fake = createFakeVercel();
  fake.addProject({ name: "web" });
  const add = (seed = {}) =>
    fake.addDeployment({ projectId: "web", target: "preview", meta: { guard_pr: "7" }, ...seed });
  let reads = 0;
  async function fetch(url, init) {
    if (init.method === "GET" && url.includes("/v13/deployments/")) reads++;
    await before(reads);
    return fake.fetch(url, init);
  }
  return { fake, add, fetch, account: { token: fake.token, teamId: fake.teamId } };
}

const SURFACES = {
  client: async ({ account, fetch }) => createClient({ ...account, fetch }),
  async session({ account, fetch }) {
    const gateway = createGateway({ store: await openStore(":memory:"), secret: "s".repeat(40), fetch });
    onTestFinished(() => gateway.close());
    const admin = gateway.tenant("acme");
    const { id } = await admin.addConnection(account);
    await admin.setPolicy(id, { actor: "ci", read: "allow", destructive: "allow", production: "allow" });
    return admin.session({ connectionId: id, actor: "ci" });
  },
};

test.for(
  Object.keys(SURFACES).flatMap((surface) => [
    { surface, change: { customAliases: ["shop.example.com"] }, spared: [{ reason: "domain" }] },
    { surface, change: { target: "production" }, spared: [] },
  ]),
)(
  "through a $surface, a preview stays if the delete's own read shows $change",
  async ({ surface, change, spared }) => {
    const it = scene(async (reads) => void (reads === 2 && Object.assign(first, change)));
    it.add({ target: "production" });
    const [first, second] = [it.add(), it.add()];
    const result = await pruneDeployments(await SURFACES[surface](it), PR);
    expect(result).toMatchObject({ deleted: [{ id: second.id }], spared });
    expect(it.fake.deployments).toContain(first);
  },
);

test.for(["getDeployment", "deleteDeployment"])(
  "a proxy's 404 for %s does not pass for a preview that is gone",
  async (operation) => {
    const it = scene();
    it.add({ target: "production" });
    it.add();
    it.fake.injectFault({ operation, status: 404, body: "<html>" });
    expect((await failureOf(pruneDeployments(await SURFACES.client(it), PR))).status).toBe(404);
  },
);

test("prunes that run at once, with any filters and in any order, leave a deployment", async () => {
  let seed = 24;
  function below(bound) {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % bound;
  }
  for (let round = 0; round < 60; round++) {
    const it = scene(async () => {
      for (let turns = below(4); turns > 0; turns--) await new Promise(setImmediate);
      // An alias can be taken away at any time.
      if (below(12) === 0) for (const row of it.fake.deployments) row.customAliases = [];
    });
    for (let count = 2 + below(3); count > 0; count--) {
      const aliases = below(4) === 0 ? [`a${count}.example.com`] : [];
      it.add({ meta: { guard_pr: `${below(2)}` }, createdAt: 1000 + below(2), aliases });
    }
    const vercel = await SURFACES.client(it);
    const filters = [{ labels: { pr: "0" } }, { labels: { pr: "1" } }, { olderThanMs: 1 }];
    await Promise.all(
      filters
        .slice(0, 2 + below(2))
        .map((filter) => pruneDeployments(vercel, { projectId: "web", ...filter })),
    );
    expect(it.fake.deployments.length, `round ${round}`).toBeGreaterThan(0);
    for (const row of it.fake.deployments) row.customAliases = [];
    await pruneDeployments(vercel, { projectId: "web", olderThanMs: 1 });
    expect(it.fake.deployments).toHaveLength(1);
  }
});

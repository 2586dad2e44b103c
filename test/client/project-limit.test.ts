import { expect, test } from "vitest";
import { createClient } from "../../src/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { failure } from "../support/world.ts";

const OWN = ["shop-a", "shop-b", "shop-c", "web", "zoo"];

/** The allowed projects are the oldest, so the team's list gives them last. */
function team(hidden, prefix = "shop-secret") {
  const fake = createFakeVercel();
  const own = OWN.map((name) => fake.addProject({ name }));
  for (let index = 0; index < hidden; index++) fake.addProject({ name: `${prefix}-${index}` });
  const projects = ["zoo", "shop-b", own[0].id, "shop-a", own[2].id, "web", "web", "none", "prj_none"];
  const vercel = createClient({
    token: fake.token,
    teamId: fake.teamId,
    fetch: fake.fetch,
    allow: { projects },
  });
  return { fake, vercel };
}

async function pagesOf(vercel, args) {
  const pages = [];
  let cursor: string | undefined;
  do {
    const { projects, nextCursor } = await vercel.listProjects({ ...args, cursor });
    pages.push({ names: projects.map(({ name }) => name), nextCursor });
    cursor = nextCursor;
  } while (cursor);
  return pages;
}

test.for([0, 23, 3000])(
  "beside %i hidden projects, the allowed come once each, in full pages",
  async (hidden) => {
    const { fake, vercel } = team(hidden);
    const pages = await pagesOf(vercel, { limit: 2 });
    expect(pages.map(({ names }) => names.length)).toEqual([2, 2, 1]);
    expect(pages.flatMap(({ names }) => names).sort()).toEqual(OWN);
    expect(fake.requests.length).toBeLessThanOrEqual(hidden > 100 ? 20 : 3);
  },
);

test.for([{}, { search: "SHOP" }, { search: "shop-s" }, { search: "secret" }, { limit: 5 }])(
  "the pages and cursors of %j do not depend on what is hidden",
  async (args) => {
    const [alone, ...others] = await Promise.all(
      [team(0), team(30), team(300), team(300, "other")].map(({ vercel }) =>
        pagesOf(vercel, { limit: 2, ...args }),
      ),
    );
    expect(others).toEqual([alone, alone, alone]);
    const wanted = OWN.filter((name) => name.includes(args.search?.toLowerCase() ?? ""));
    expect(alone.flatMap(({ names }) => names).sort()).toEqual(wanted);
    expect(alone).toHaveLength(Math.max(1, Math.ceil(wanted.length / (args.limit ?? 2))));
  },
);

test("a cursor of the team's list cannot probe for hidden projects", async () => {
  const { fake, vercel } = team(3);
  expect((await failure(vercel.listProjects({ cursor: String(Date.now()) }))).code).toBe(
    "vercel_arguments_invalid",
  );
  expect(fake.requests).toEqual([]);
});

test.for([404, 403, 500])(
  "a proxy's %i for an allowed project is an error, and no shorter list",
  async (status) => {
    const { fake, vercel } = team(101);
    fake.injectFault({ operation: "getProject", status, body: "<html>" });
    expect((await failure(vercel.listProjects())).status).toBe(status);
  },
);

import { expect, test } from "vitest";
import { createClient, paginate } from "../../src/index.ts";
import { checkedFake } from "../support/contract.ts";
import { failure } from "../support/world.ts";

const START = 1_700_000_000_000;

const LISTS = {
  deployments: {
    add: (fake, _index, createdAt) => fake.addDeployment({ projectId: "web", createdAt }).id,
    read: (vercel, args) => vercel.listDeployments({ projectId: "web", ...args }),
  },
  domains: {
    add: (fake, index, createdAt) =>
      fake.addDomain({ projectId: "web", name: `d${index}.example.com`, createdAt }).name,
    read: (vercel, args) => vercel.listDomains({ projectId: "web", ...args }),
  },
  projects: {
    add: (fake, index, createdAt) => fake.addProject({ name: `site${index}`, createdAt }).id,
    read: (vercel, args) => vercel.listProjects(args),
  },
};

/** Vercel's emulator includes the bound itself, and the fake does not. */
const inclusive = (url) =>
  url.replace(/\b(until|from)=(\d+)/, (_, name, time) => `${name}=${Number(time) + 1}`);

function team(bound = (url) => url) {
  const fake = checkedFake();
  const web = fake.addProject({ name: "web" });
  const fetch = (url, init) => fake.fetch(bound(url), init);
  return { fake, web, vercel: createClient({ token: fake.token, teamId: fake.teamId, fetch }) };
}

const cases = Object.keys(LISTS).flatMap((list) =>
  [
    [100, 9, 250],
    [20, 45, 130],
    [1, 3, 10],
  ].flatMap(([limit, tied, count]) =>
    [false, true].map((isInclusive) => ({ list, limit, tied, count, isInclusive })),
  ),
);

test.for(cases)(
  "$list, $tied to a millisecond, come once each in pages of $limit (inclusive bound: $isInclusive)",
  async ({ list, limit, tied, count, isInclusive }) => {
    const { fake, web, vercel } = team(isInclusive ? inclusive : undefined);
    const { add, read } = LISTS[list];
    const keys = Array.from({ length: count }, (_, index) =>
      add(fake, index, START + Math.floor(index / tied)),
    );
    const pages = [];
    let cursor: string | undefined;
    do {
      const page = await read(vercel, { limit, cursor });
      pages.push(page[list].map((row) => row.id ?? row.name));
      cursor = page.nextCursor;
    } while (cursor);
    expect(pages.flat().sort()).toEqual([...keys, ...(list === "projects" ? [web.id] : [])].sort());
    if (limit < 100)
      expect(new Set(pages.slice(0, -1).map(({ length }) => length))).toEqual(new Set([limit]));
  },
);

test("a search, which the fake pages by a token, loses no tied project", async () => {
  const { fake, vercel } = team();
  for (let index = 0; index < 7; index++) LISTS.projects.add(fake, index, START);
  const names = [];
  for await (const { name } of paginate(vercel.listProjects, { search: "site", limit: 2 })) names.push(name);
  expect(names).toHaveLength(7);
});

test("more rows in one millisecond than Vercel can give is an error, and no short list", async () => {
  const { fake, vercel } = team();
  for (let index = 0; index < 205; index++) LISTS.deployments.add(fake, index, START);
  async function readAll() {
    for await (const _row of paginate(vercel.listDeployments));
  }
  expect((await failure(readAll())).code).toBe("vercel_invalid_response");
});

test("the fake's own cursor skips the rest of a millisecond, as Vercel's does", async () => {
  const { fake } = team();
  for (let index = 0; index < 3; index++) LISTS.deployments.add(fake, index, START);
  const headers = { authorization: `Bearer ${fake.token}` };
  const get = async (query) =>
    (await fake.fetch(`https://api.vercel.com/v7/deployments?${query}`, { headers })).json();
  expect((await get(`until=${(await get("limit=2")).pagination.next}`)).deployments).toEqual([]);
});

import { expect, test } from "vitest";
import { failure, world } from "../support/world.ts";

test.each([
  ["Shop.Example.COM", "shop.example.com"],
  [" example.com. ", "example.com"],
  ["bücher.example", "xn--bcher-kva.example"],
  ["例え。テスト", "xn--r8jz45g.xn--zckzah"],
  ["*.Example.com.", "*.example.com"],
])("%j is added and removed as %s", async (domain, name) => {
  const { vercel } = world();
  expect((await vercel.addDomain({ projectId: "web", domain })).name).toBe(name);
  expect(await vercel.removeDomain({ projectId: "web", domain })).toEqual({ deleted: true, domain: name });
});

test.each([
  ...[
    "https://example.com",
    "example.com/path",
    "example.com:443",
    "a@example.com",
    "exa mple.com",
    "exam\tple.com",
  ],
  ...[
    "localhost",
    "..",
    "a..com",
    "-a.com",
    "a.*.com",
    "%65xample.com",
    "10.0.0.1",
    "0x7f.1",
    "",
    `${"a".repeat(64)}.com`,
  ],
])("%j is no domain", async (domain) => {
  const error = await failure(world().vercel.addDomain({ projectId: "web", domain }));
  expect(error).toMatchObject({ code: "vercel_arguments_invalid", issues: [{ path: "domain" }] });
});

test("an unverified domain shows its record, and verifies once that exists", async () => {
  const { vercel, fake } = world();
  const args = { projectId: "web", domain: "shop.example.org" };
  fake.requireTxtRecord(args.domain);
  expect(await vercel.addDomain({ ...args, gitBranch: "next" })).toMatchObject({
    verified: false,
    gitBranch: "next",
    verification: [{ type: "TXT", domain: "_vercel.example.org" }],
  });
  expect(await failure(vercel.verifyDomain(args))).toMatchObject({ outcome: "rejected", status: 400 });
  fake.provideTxtRecord(args.domain);
  expect(await vercel.verifyDomain(args)).toMatchObject({ verified: true, verification: [] });
});

test("an answer without records gives an empty list of them", async () => {
  const { vercel, fake, web } = world();
  fake.injectFault({
    operation: "addProjectDomain",
    status: 200,
    body: { name: "a.example", verified: true },
  });
  expect(await vercel.addDomain({ projectId: "web", domain: "a.example" })).toMatchObject({
    projectId: web.id,
    verification: [],
  });
});

test("the list pages, and refuses a cursor that is not its own", async () => {
  const { vercel, fake } = world();
  fake.addDomain({ projectId: "web", name: "b.example" });
  const first = await vercel.listDomains({ projectId: "web", limit: 1 });
  const second = await vercel.listDomains({ projectId: "web", limit: 1, cursor: first.nextCursor });
  expect([...first.domains, ...second.domains].map(({ name }) => name)).toEqual([
    "b.example",
    "www.example.com",
  ]);
  expect((await failure(vercel.listDomains({ projectId: "web", cursor: "abc" }))).issues[0].path).toBe(
    "cursor",
  );
});

const dnsOf = async (vercel, domain) =>
  (await vercel.listDomains({ projectId: "web", domain })).domains[0].dns;
const lines = ({ records }) => records.map(({ type, name, value }) => `${type} ${name} ${value}`);
const CNAME = "cname.vercel-dns.com.";

test.each([
  ["Joes.com", ["A @ 76.76.21.21"]],
  ["a.shop.joes.com", [`CNAME a.shop ${CNAME}`]],
  [
    "*.app.joes.com",
    [
      `CNAME *.app ${CNAME}`,
      "NS _acme-challenge.app ns1.vercel-dns.com.",
      "NS _acme-challenge.app ns2.vercel-dns.com.",
    ],
  ],
])("%s is configured once its records are set", async (domain, expected) => {
  const { vercel, fake } = world();
  await vercel.addDomain({ projectId: "web", domain });
  const dns = await dnsOf(vercel, domain);
  expect([dns.configured, lines(dns)]).toEqual([false, expected]);
  fake.addDnsRecords("joes.com", dns.records);
  expect(await dnsOf(vercel, domain)).toEqual({ ...dns, configured: true });
});

test("the apex is Vercel's word, and a record that it does not recommend is not guessed", async () => {
  const { vercel, fake, tamper } = world();
  fake.addDomain({ projectId: "web", name: "joes.co.uk", verified: false });
  tamper("getProjectDomain", (body) => {
    body.apexName = "joes.co.uk";
    body.verification[0].domain = "_vercel.joes.co.uk";
  });
  expect(lines(await dnsOf(vercel, "joes.co.uk"))).toEqual([
    "A @ 76.76.21.21",
    expect.stringMatching(/^TXT _vercel vc-domain-verify=/),
  ]);
  tamper("getDomainConfig", (body) => Object.assign(body, { recommendedCNAME: [] }));
  expect(await dnsOf(vercel, "www.example.com")).toEqual({ configured: false, records: [] });
  fake.addDomain({ projectId: "web", name: "web.vercel.app" });
  expect(await dnsOf(vercel, "web.vercel.app")).toEqual({ configured: true, records: [] });
});

test("DNS is read only for a domain that is proved to be the project's", async () => {
  const { vercel, fake, tamper } = world();
  fake.addDomain({ projectId: fake.addProject({ name: "other" }).id, name: "other.com" });
  expect(await failure(dnsOf(vercel, "other.com"))).toMatchObject({
    code: "vercel_not_found",
    message: expect.stringContaining("has no domain other.com"),
  });
  for (const change of [{ projectId: "prj_other" }, { projectId: undefined }, { name: "other.com" }]) {
    tamper("getProjectDomain", (body) => Object.assign(body, change));
    expect((await failure(dnsOf(vercel, "www.example.com"))).code).toBe("vercel_project_mismatch");
  }
  tamper("getProject", (body) => Object.assign(body, { accountId: "team_other" }));
  expect((await failure(dnsOf(vercel, "www.example.com"))).code).toBe("vercel_team_mismatch");
  expect((await vercel.listDomains({ projectId: "web" })).domains[0].dns).toBeNull();
  expect(fake.requests.map(({ operation }) => operation)).not.toContain("getDomainConfig");
});

test("a domain that is taken says whether by this project, and names no other", async () => {
  const { vercel, fake } = world();
  const add = (domain) => failure(vercel.addDomain({ projectId: "web", domain }));
  const refuse = (error) =>
    fake.injectFault({
      method: "POST",
      status: 409,
      body: { error: { code: "domain_already_in_use", ...error } },
    });
  expect((await add("www.example.com")).message).toContain("already on this project");
  refuse({ projectId: "prj_rival", message: "It is in use by rival." });
  const elsewhere = await add("a.com");
  expect(elsewhere).toMatchObject({
    code: "vercel_conflict",
    message: expect.stringContaining("in use elsewhere"),
  });
  expect(JSON.stringify(elsewhere)).not.toContain("rival");
  refuse({});
  expect((await add("a.com")).message).toContain("this project or another");
});

test("a redirect's target is spelled like any domain", async () => {
  const args = {
    projectId: "web",
    domain: "example.com",
    redirect: "WWW.example.com.",
    redirectStatusCode: 308,
  };
  expect(await world().vercel.addDomain(args)).toMatchObject({
    redirect: "www.example.com",
    redirectStatusCode: 308,
  });
});

test.each([
  [{ redirect: "A.com" }, "redirect"],
  [{ redirect: "*.b.com" }, "redirect"],
  [{ redirect: "https://b.com" }, "redirect"],
  [{ redirect: "b.com", gitBranch: "next" }, "redirect"],
  [{ redirectStatusCode: 301 }, "redirectStatusCode"],
  [{ redirect: "b.com", redirectStatusCode: 303 }, "redirectStatusCode"],
])("%j is no redirect for a.com", async (args, path) => {
  const error = await failure(world().vercel.addDomain({ projectId: "web", domain: "a.com", ...args }));
  expect(error).toMatchObject({ code: "vercel_arguments_invalid", issues: [{ path }] });
});

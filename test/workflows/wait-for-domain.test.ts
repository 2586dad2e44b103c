import { expect, test } from "vitest";
import { waitForDomain } from "../../src/index.ts";
import { releases } from "../compatibility/releases.ts";
import { failureOf, fastForward, setUp } from "./set-up.ts";

const args = { projectId: "web", domain: "joes.com" };
const A = { type: "A", name: "@", value: "76.76.21.21" };
const verifications = (fake) => fake.requests.filter(({ method }) => method === "POST");

function unverified(clientOptions = {}) {
  const world = setUp({}, clientOptions);
  world.fake.addDomain({ projectId: "web", name: "joes.com", verified: false });
  return world;
}

test("it verifies once the record is there, and outlives failures that pass", async () => {
  const { fake, vercel } = unverified();
  fake.injectFault({ operation: "getDomainConfig", skip: 1, status: 503 });
  fake.injectFault({ operation: "verifyProjectDomain", status: 429, headers: { "retry-after": "45" } });
  const seen = [];
  const onProgress = ({ verified, dns }) => {
    if (seen.push({ verified, at: Date.now() }) === 3) fake.addDnsRecords("joes.com", dns.records);
  };
  const domain = await fastForward(() => waitForDomain(vercel, args, { onProgress }));
  expect(domain).toMatchObject({ verified: true, dns: { configured: true, records: [A] } });
  expect(seen.map(({ verified }) => verified)).toEqual([false, false, false, true]);
  expect(seen[1].at - seen[0].at).toBe(55_000);
});

test("a time-out holds only the records that are still missing, after few verifications", async () => {
  const { fake, vercel } = unverified();
  fake.addDnsRecords("joes.com", [A]);
  const error = await failureOf(fastForward(() => waitForDomain(vercel, args)));
  expect(error).toMatchObject({
    code: "vercel_deadline_exceeded",
    outcome: "not_sent",
    message: expect.stringContaining("joes.com is not verified after 600 s"),
    records: [{ type: "TXT", name: "_vercel" }],
  });
  expect(verifications(fake)).toHaveLength(24);
});

test("a time-out after a verification says that it was applied", async () => {
  const { fake, vercel } = unverified();
  fake.provideTxtRecord("joes.com");
  fake.injectFault({ method: "POST", when: "after", drop: true });
  const error = await failureOf(fastForward(() => waitForDomain(vercel, args, { timeoutMs: 25_000 })));
  expect(error).toMatchObject({ outcome: "applied", records: [A] });
  expect(verifications(fake)).toHaveLength(1);
});

test("a client that may only read watches, and says why it did not verify", async () => {
  const { fake, vercel } = unverified({ allow: { maxRisk: "read" } });
  fake.provideTxtRecord("joes.com");
  const error = await failureOf(fastForward(() => waitForDomain(vercel, args, { timeoutMs: 25_000 })));
  expect(error).toMatchObject({
    code: "vercel_deadline_exceeded",
    message: expect.stringContaining("allow.maxRisk"),
  });
  expect(verifications(fake)).toEqual([]);

  fake.addDomain({ projectId: "web", name: "b.com" });
  const onProgress = () => fake.addDnsRecords("b.com", [A]);
  const watch = () =>
    waitForDomain({ listDomains: vercel.listDomains }, { ...args, domain: "b.com" }, { onProgress });
  expect((await fastForward(watch)).dns.configured).toBe(true);
});

test("an abort, a domain of no project, a wrong argument and an earlier revision each end it at once", async () => {
  const { vercel } = unverified();
  const controller = new AbortController();
  const failures = [
    waitForDomain(vercel, args, { signal: controller.signal, onProgress: () => controller.abort() }),
    waitForDomain(vercel, { ...args, domain: "other.com" }),
    waitForDomain(vercel, { projectId: "web" }),
    waitForDomain(unverified({ reviewed: releases[0].catalog }).vercel, args),
  ];
  expect((await Promise.all(failures.map(failureOf))).map(({ code }) => code)).toEqual([
    "vercel_aborted",
    "vercel_not_found",
    "vercel_arguments_invalid",
    "vercel_tool_quarantined",
  ]);
});

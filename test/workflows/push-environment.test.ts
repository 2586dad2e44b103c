import { inspect } from "node:util";
import { expect, test } from "vitest";
import { pushEnvironment } from "../../src/index.ts";
import { failureOf, fastForward, setUp } from "./set-up.ts";

const variables = { A: "secret-a", B: "secret-b", C: "secret-c" };
const args = { projectId: "web", target: ["preview"], variables };
const stored = (fake) => Object.fromEntries(fake.variables.map(({ key, value }) => [key, value]));
const writes = (fake) => fake.requests.filter(({ method }) => method !== "GET");
const outcomes = (report) => report.variables.map(({ outcome }) => outcome);

test("it creates and replaces one at a time, and leaves other variables alone", async () => {
  const { fake, vercel } = setUp({ variableWriteMs: 5 });
  fake.addVariable({ projectId: "web", key: "B", value: "old", type: "sensitive" });
  fake.addVariable({ projectId: "web", key: "OTHER", value: "kept" });
  expect((await pushEnvironment(vercel, args)).variables).toEqual([
    { key: "A", action: "create", outcome: "applied" },
    { key: "B", action: "replace", outcome: "applied" },
    { key: "C", action: "create", outcome: "applied" },
  ]);
  expect(stored(fake)).toEqual({ ...variables, OTHER: "kept" });
  expect(fake.variables.find(({ key }) => key === "B").type).toBe("sensitive");
});

test("a dry run needs only the list, and warns of hidden variables", async () => {
  const { fake, vercel } = setUp();
  fake.addVariable({ projectId: "web", key: "B", target: ["production"] });
  const dryRun = () =>
    pushEnvironment(
      { listEnvironmentVariables: vercel.listEnvironmentVariables },
      { ...args, target: ["production"], dryRun: true },
    );
  const result = await dryRun();
  expect(result.variables.map(({ action }) => action)).toEqual(["create", "replace", "create"]);
  expect(outcomes(result)).toEqual(Array(3).fill("not_sent"));
  fake.hideProductionVariables();
  expect((await dryRun()).warnings).toHaveLength(1);
});

test("every bad variable is named before any request, and no value is", async () => {
  const { fake, vercel } = setUp();
  const bad = {
    EMPTY: "",
    PADDED: "secret-p\n",
    "my.key": "secret-k",
    "secret/as key": "x",
    UNSET: undefined,
  };
  const error = await failureOf(pushEnvironment(vercel, { ...args, variables: { ...variables, ...bad } }));
  expect(error.code).toBe("vercel_arguments_invalid");
  expect(error.issues.map(({ path }) => path)).toEqual(
    ["EMPTY", "PADDED", "my.key", "(number 7)", "UNSET"].map((name) => `variables.${name}`),
  );
  expect(inspect(error)).not.toMatch(/secret[-/]/);
  expect(fake.requests).toEqual([]);
});

test("a managed row for the last variable stops the first", async () => {
  const { fake, vercel } = setUp();
  fake.addVariable({ projectId: "web", key: "C", configurationId: "icfg_1" });
  await expect(pushEnvironment(vercel, args)).rejects.toMatchObject({
    code: "vercel_conflict",
    outcome: "not_sent",
    issues: [{ path: "variables.C" }],
  });
  expect(writes(fake)).toEqual([]);
});

test.for([
  [{ dryrun: true }, {}],
  [{}, { dryRun: true }],
  [{ dryRun: "false" }, {}],
  [{ key: "A" }, {}],
  [{ variables: new Map([["A", "a"]]) }, {}],
  [{ variables: Promise.resolve({}) }, {}],
  [{ target: ["development"], type: "sensitive" }, {}],
])("%o with options %o is refused", async ([change, options]) => {
  const { fake, vercel } = setUp();
  const error = await failureOf(pushEnvironment(vercel, { ...args, ...change }, options));
  expect(error.code).toBe("vercel_arguments_invalid");
  expect(error.issues).toHaveLength(1);
  expect(fake.requests).toEqual([]);
});

test("type, branch and verbatim reach every variable, even one named __proto__", async () => {
  const { fake, vercel } = setUp();
  const more = { type: "sensitive", gitBranch: "next", verbatim: true };
  await pushEnvironment(vercel, { ...args, ...more, variables: JSON.parse('{"__proto__":""}') });
  expect(fake.variables).toMatchObject([
    { key: "__proto__", value: "", type: "sensitive", gitBranch: "next" },
  ]);
});

test("300 variables survive Vercel's own rate limit, each written once", async () => {
  const { fake, vercel } = setUp({ rateLimits: true, checkRequests: false });
  const many = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`K${index}`, `v${index}`]));
  const waits = [];
  const onProgress = (event) => event.type === "waiting" && waits.push(event.waitMs);
  await fastForward(() => pushEnvironment(vercel, { ...args, variables: many }, { onProgress }));
  expect(stored(fake)).toEqual(many);
  expect(waits).toEqual([60_000, 60_000]);
  expect(writes(fake)).toHaveLength(302);
});

test("a 429 that names no time is waited out with longer and longer pauses, up to the time limit", async () => {
  const { fake, vercel } = setUp();
  fake.injectFault({ method: "POST", skip: 1, times: Infinity, status: 429 });
  const waits = [];
  const onProgress = (event) => event.type === "waiting" && waits.push(event.waitMs);
  const error = await failureOf(
    fastForward(() => pushEnvironment(vercel, args, { timeoutMs: 10_000, onProgress })),
  );
  expect(waits).toEqual([1000, 2000, 4000]);
  expect(error.code).toBe("vercel_rate_limited");
  expect(outcomes(error)).toEqual(["applied", "rejected", "not_sent"]);
});

test.for([
  ["a lost answer", { when: "after", drop: true }, "unknown", "unknown"],
  ["a 500", { status: 500 }, "unknown", "unknown"],
  ["a refusal", { status: 403 }, "rejected", "applied"],
])("%s cuts it short, and nothing is sent again", async ([, fault, ofKey, ofPush]) => {
  const { fake, vercel } = setUp();
  fake.injectFault({ method: "POST", skip: 1, ...fault });
  const error = await failureOf(pushEnvironment(vercel, args));
  expect(outcomes(error)).toEqual(["applied", ofKey, "not_sent"]);
  expect(error.outcome).toBe(ofPush);
  expect(error.message).toContain("stopped at B, with 1 of 3");
  expect(writes(fake)).toHaveLength(2);
  expect(inspect(error)).not.toContain("secret-");
});

test("an error from a host's wrapper still leaves an account", async () => {
  const { vercel } = setUp();
  const upsertEnvironmentVariable = (upsert) =>
    upsert.key === "B"
      ? Promise.reject(new Error(upsert.secretValue))
      : vercel.upsertEnvironmentVariable(upsert);
  const error = await failureOf(pushEnvironment({ ...vercel, upsertEnvironmentVariable }, args));
  expect(outcomes(error)).toEqual(["applied", "unknown", "not_sent"]);
  expect(inspect(error)).not.toContain("secret-");
});

test("an abort says what was written", async () => {
  const { fake, vercel } = setUp();
  const controller = new AbortController();
  const error = await failureOf(
    pushEnvironment(vercel, args, { signal: controller.signal, onProgress: () => controller.abort() }),
  );
  expect(error.code).toBe("vercel_aborted");
  expect(outcomes(error)).toEqual(["applied", "not_sent", "not_sent"]);
  expect(stored(fake)).toEqual({ A: "secret-a" });
});

test("the time limit lets a write in flight finish", async () => {
  const { fake, vercel } = setUp();
  fake.injectFault({ method: "POST", delayMs: 2000 });
  const error = await failureOf(fastForward(() => pushEnvironment(vercel, args, { timeoutMs: 1000 })));
  expect(error.code).toBe("vercel_deadline_exceeded");
  expect(outcomes(error)).toEqual(["applied", "not_sent", "not_sent"]);
});

test("the client's limits hold", async () => {
  const { fake, vercel } = setUp({}, { allow: { production: false } });
  await expect(pushEnvironment(vercel, { ...args, target: ["production"] })).rejects.toMatchObject({
    code: "vercel_not_allowed",
    outcome: "not_sent",
  });
  expect(writes(fake)).toEqual([]);
});

test("what `vercel env pull` adds to a file is refused, even verbatim", async () => {
  const { fake, vercel } = setUp();
  const pulled = { ...variables, HIDDEN: "[SENSITIVE]", VERCEL_OIDC_TOKEN: "secret-t", VERCEL_URL: "" };
  const error = await failureOf(pushEnvironment(vercel, { ...args, variables: pulled, verbatim: true }));
  expect(error.issues).toEqual([
    { path: "variables.HIDDEN", message: expect.stringContaining("placeholder") },
    { path: "variables.VERCEL_OIDC_TOKEN", message: expect.stringContaining("Vercel sets itself") },
    { path: "variables.VERCEL_URL", message: expect.stringContaining("Vercel sets itself") },
  ]);
  expect(fake.requests).toEqual([]);
});

test.each([
  [{ TZ: "UTC" }, {}, "TZ: the key is reserved"],
  [{ AWS_LAMBDA_FUNCTION_NAME: "x" }, { dryRun: true }, "is reserved"],
  [{ TOKEN: "[redacted]" }, {}, "masked"],
  [{ SENTRY_DSN: "" }, {}, "or skipEmpty"],
])("%j with %j is refused before any request", async (last, given, cause) => {
  const { fake, vercel } = setUp();
  const error = await failureOf(
    pushEnvironment(vercel, { ...args, ...given, variables: { A: "1", ...last } }),
  );
  expect(error.message).toContain(cause);
  expect(fake.requests).toEqual([]);
});

test.each([{ type: "sensitive" }, { visibility: "secret" }])(
  "with %j, public keys go as ordinary ones in the same push",
  async (secrecy) => {
    const { fake, vercel } = setUp();
    const mixed = { TOKEN: "1", NEXT_PUBLIC_URL: "2", next_public_key: "3" };
    const { publicKeys } = await pushEnvironment(vercel, { ...args, ...secrecy, variables: mixed });
    expect(publicKeys).toEqual(["NEXT_PUBLIC_URL", "next_public_key"]);
    expect(fake.variables.map(({ type }) => type)).toEqual(["sensitive", "encrypted", "encrypted"]);
  },
);

test("a dry run finds a custom environment that the project lacks", async () => {
  const { vercel } = setUp();
  const error = await failureOf(pushEnvironment(vercel, { ...args, customEnvironment: "qa", dryRun: true }));
  expect(error.code).toBe("vercel_not_found");
});

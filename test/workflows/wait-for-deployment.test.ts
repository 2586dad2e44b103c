import { expect, test } from "vitest";
import { waitForDeployment } from "../../src/index.ts";
import { failureOf, fastForward, setUp } from "./set-up.ts";

function building(readyState = "QUEUED", clientOptions = {}) {
  const { fake, vercel } = setUp({}, clientOptions);
  const { id, url } = fake.addDeployment({ projectId: "web", readyState });
  const wait = (options, args) =>
    fastForward(() => waitForDeployment(vercel, { deploymentId: id, ...args }, options));
  return { fake, vercel, id, url, wait };
}

test("it follows a build to READY and its aliases, and only reads", async () => {
  const { fake, id, wait } = building("QUEUED", { allow: { tools: ["vercel_get_deployment"] } });
  const seen = [];
  const onProgress = ({ readyState, aliasAssigned }) => {
    seen.push(`${readyState} ${aliasAssigned}`);
    throw new Error("A listener's fault changes nothing.");
  };
  expect(await wait({ onProgress }, { projectId: "web" })).toMatchObject({ id, aliasAssigned: true });
  expect(seen).toEqual(["BUILDING false", "READY false", "READY true"]);
  expect(new Set(fake.requests.map(({ method }) => method))).toEqual(new Set(["GET"]));
});

test("it keeps Vercel's pace, and gives up after ten minutes", async () => {
  const { id, wait } = building("BUILDING");
  const times = [];
  const error = await failureOf(wait({ onProgress: () => times.push(Date.now()) }));
  const gaps = times.slice(1).map((time, index) => (time - times[index]) / 1000);
  expect(gaps).toEqual(
    [
      [15, 1],
      [9, 5],
      [16, 15],
      [9, 30],
    ].flatMap(([count, gap]) => Array(count).fill(gap)),
  );
  expect(error).toMatchObject({ code: "vercel_deadline_exceeded", deploymentId: id });
  expect(error.message).toContain("still BUILDING after 600 s");
});

test.for([
  [{ aliasAssigned: false }, "aliases"],
  [{ aliasCheck: "pending" }, "checks"],
  [{ checksState: "running", aliasAssigned: true }, "checks"],
  [{ aliasCheck: "pending", readySubstate: "STAGED" }, "checks"],
])("READY with %j is waited for to the deadline, and the error names the %s", async ([details, pending]) => {
  const { fake, vercel, id } = building();
  fake.setDeploymentState(id, "READY", details);
  await fastForward(async () => {
    const startedAt = Date.now();
    const error = await failureOf(waitForDeployment(vercel, { deploymentId: id }));
    expect(error).toMatchObject({ code: "vercel_deadline_exceeded", readyState: "READY", deploymentId: id });
    expect([error.message, Date.now() - startedAt]).toEqual([expect.stringContaining(pending), 600_000]);
  });
});

test.for([
  ["failed", { code: "vercel_deployment_failed" }],
  ["succeeded", { aliasAssigned: true, checksPending: false }],
])(
  "an alias check that is pending for 45 s and has then %s decides the wait",
  async ([aliasCheck, ending]) => {
    const { fake, id, wait } = building();
    fake.setDeploymentState(id, "READY", { aliasCheck: "pending", readySubstate: "STAGED" });
    const times = [];
    function onProgress() {
      times.push(Date.now());
      if (Date.now() - times[0] >= 45_000) fake.setDeploymentState(id, "READY", { aliasCheck });
    }
    expect(await wait({ onProgress }).catch((error) => error)).toMatchObject(ending);
  },
);

test.for([true, false])(
  "STAGED with aliasAssigned %s does not serve, unless staged accepts it",
  async (aliasAssigned) => {
    const { fake, id, url, wait } = building();
    fake.setDeploymentState(id, "READY", { readySubstate: "STAGED", aliasAssigned });
    await expect(wait()).rejects.toMatchObject({ code: "vercel_deployment_not_serving", deploymentId: id });
    expect(await wait({ staged: true })).toMatchObject({ url, readySubstate: "STAGED" });
  },
);

test("a rolling release serves before its aliases move", async () => {
  const { fake, id, wait } = building();
  fake.setDeploymentState(id, "READY", { readySubstate: "ROLLING", aliasAssigned: false });
  expect(await wait()).toMatchObject({ readySubstate: "ROLLING" });
});

test.for(["ERROR", "CANCELED", "BLOCKED", "DELETED"])(
  "%s fails with the reason and the link",
  async (readyState) => {
    const { fake, id, wait } = building();
    const rewrite = (body) => ({ ...body, readyState, readyStateReason: "No\n\u001bseat." });
    fake.injectFault({ operation: "getDeployment", rewrite });
    const error = await failureOf(wait());
    expect(error).toMatchObject({ code: "vercel_deployment_failed", deploymentId: id, readyState });
    expect(error.inspectorUrl).toMatch(/^https:/);
    expect(error.message).toContain(`(${readyState}): No seat. See ${error.inspectorUrl}`);
  },
);

test("a proxy's 404 is no deletion", async () => {
  const { fake, wait } = building("BUILDING");
  fake.injectFault({ operation: "getDeployment", skip: 1, times: 2, status: 404, body: "<html>" });
  await expect(wait()).rejects.toMatchObject({ code: "vercel_not_found" });
});

test("a deployment that disappears was deleted, and one that never was is not found", async () => {
  const { fake, id, wait } = building("BUILDING");
  const body = { error: { code: "not_found" } };
  fake.injectFault({ operation: "getDeployment", skip: 1, times: 2, status: 404, body });
  await expect(wait()).rejects.toMatchObject({
    code: "vercel_deployment_failed",
    readyState: "DELETED",
    deploymentId: id,
  });
  await expect(wait({}, { deploymentId: "dpl_none" })).rejects.toMatchObject({
    code: "vercel_not_found",
    deploymentId: "dpl_none",
  });
});

test.for([
  ["a dropped connection", { drop: true }],
  ["a stalled answer", { stall: "body" }],
  ["500", { status: 500 }],
  ["503 as HTML", { status: 503, body: "<html>" }],
  ["429", { status: 429 }],
  ["a new state", { rewrite: (body) => ({ ...body, readyState: "WARMING" }) }],
  ["no state", { rewrite: (body) => ({ ...body, readyState: undefined }) }],
])("it rides out %s", async ([, fault]) => {
  const { fake, wait } = building();
  fake.injectFault({ skip: 1, times: 3, ...fault });
  expect(await wait()).toMatchObject({ readyState: "READY", aliasAssigned: true });
  expect(fake.requests.filter(({ faulted }) => faulted)).toHaveLength(3);
});

test("it heeds Retry-After, and a time-out names the last failure", async () => {
  const { fake, id, wait } = building();
  fake.injectFault({ times: Infinity, status: 429, headers: { "retry-after": "45" } });
  const error = await failureOf(wait({ timeoutMs: 100_000 }));
  expect(fake.requests).toHaveLength(3);
  expect(error).toMatchObject({ code: "vercel_deadline_exceeded", deploymentId: id });
  expect(error.message).toContain("rate limit");
});

test("a refusal, an abort and a wrong option end it at once, with the id", async () => {
  const { fake, id, wait } = building("BUILDING");
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(wait(options)).rejects.toMatchObject({ code: "vercel_aborted", deploymentId: id });
  await expect(wait({ timeout: 5 })).rejects.toMatchObject({
    code: "vercel_arguments_invalid",
    deploymentId: id,
  });
  fake.revokeToken(fake.token);
  await expect(wait()).rejects.toMatchObject({ code: "vercel_token_invalid", deploymentId: id });
  expect(fake.requests).toHaveLength(2);
});

test("a URL is looked up once, and then followed by id", async () => {
  const { fake, id, url, wait } = building();
  await wait({}, { deploymentId: `https://${url}/?bypass=secret` });
  expect(fake.requests.map(({ params }) => params.idOrUrl)).toEqual([url, id, id]);
});

test.each([
  [{ aliasError: { code: "cert_missing", message: "No\ncertificate." } }, "aliases (READY): No certificate."],
  [{ checksConclusion: "failed" }, "failed its checks (READY)."],
])("READY with %j fails at the first look", async (details, words) => {
  const { fake, id, wait } = building();
  fake.setDeploymentState(id, "READY", details);
  expect(await failureOf(wait())).toMatchObject({
    code: "vercel_deployment_failed",
    message: expect.stringContaining(words),
    deploymentId: id,
  });
  expect(fake.requests).toHaveLength(1);
});

test("an alias that fails after READY ends the wait too", async () => {
  const { fake, id, wait } = building();
  fake.setDeploymentState(id, "READY", { aliasAssigned: false });
  const aliasError = { code: "cert_missing", message: "No certificate" };
  const onProgress = () => fake.setDeploymentState(id, "READY", { aliasError });
  expect(await failureOf(wait({ onProgress }))).toMatchObject({ providerCode: "cert_missing" });
});

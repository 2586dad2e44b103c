import { expect, it } from "vitest";
import { applyOverlay, readOverlay } from "../../scripts/contract/overlay.ts";
import { checkContract } from "../../src/drift/index.ts";
import { allRoutes } from "../../src/operations/index.ts";
import { answerOf, corrected, edited, moveRoute, upstream, verdictsFor } from "./contracts.ts";

const row = (contract) => answerOf(contract, "getDeployments").properties.deployments.items.properties;

it("keeps the pinned contract as the published one plus the overlay", async () => {
  const { contract, stale } = await applyOverlay(
    upstream(),
    readOverlay(),
    allRoutes().map(({ id }) => id),
  );
  expect(stale).toEqual([]);
  expect(contract.paths).toEqual(corrected().paths);
});

it("finds nothing in the contract that we pinned from", async () => {
  expect(await checkContract({ contract: upstream() })).toEqual({ ok: true, findings: [] });
});

it("finds nothing in a contract that caught up", async () => {
  expect(await checkContract({ contract: corrected() })).toEqual({ ok: true, findings: [] });
});

it("tells a maintainer who pins such a contract which actions are no longer needed", async () => {
  const { stale } = await applyOverlay(
    corrected(),
    readOverlay(),
    allRoutes().map(({ id }) => id),
  );
  expect(stale).toEqual(
    expect.arrayContaining([
      "Add the state BLOCKED to readyState",
      "Add the query parameter prebuilt to a new deployment",
      "Remove the owner's view as the only answer to a new deployment",
      "Let reading a deployment give the anonymous view too",
    ]),
  );
});

it("gives a user no advice that needs this repository", async () => {
  const { findings } = await checkContract({ base: upstream(), contract: corrected() });
  expect(new Set(findings.map(({ verdict }) => verdict))).toEqual(new Set(["breaking", "review", "info"]));
  for (const { action } of findings) expect(action).not.toMatch(/overlay|\bpin\b|declaration/);
});

it("passes one that caught up in part", async () => {
  const contract = edited((it) => {
    moveRoute(it, "getDeployments", "/v7/deployments");
    row(it).readyState.enum.push("BLOCKED");
  });
  expect(await checkContract({ contract })).toEqual({ ok: true, findings: [] });
});

it.each([upstream, corrected])("hides no change at a corrected point (%#)", async (start) => {
  const after = (edit) => verdictsFor(edit, start());
  expect(await after((it) => moveRoute(it, "getDeployments", "/v8/deployments"))).toEqual(["breaking route"]);
  expect(await after((it) => row(it).state.enum.push("PAUSED"))).toEqual([
    "review answer.deployments[].state",
  ]);
  expect(await after((it) => delete row(it).url)).toEqual(["breaking answer.deployments[].url"]);
  const asText = { hiddenProductionEnvCount: { type: "string" } };
  expect(
    await after((it) => Object.assign(answerOf(it, "filterProjectEnvs").oneOf[2].properties, asText)),
  ).toEqual(["breaking answer.hiddenProductionEnvCount"]);
});

it("checks v7, which we call, when v6 stays beside it", async () => {
  const verdicts = await verdictsFor((it) => {
    delete row(it).uid;
    it.paths = { "/v6/deployments": upstream().paths["/v6/deployments"], ...it.paths };
  }, corrected());
  expect(verdicts).toEqual(["breaking answer.deployments[].uid"]);
});

it("is left out when two contracts are compared", async () => {
  const { findings } = await checkContract({ base: upstream(), contract: corrected() });
  expect(findings[0]).toMatchObject({
    verdict: "breaking",
    before: "GET /v6/deployments",
    after: "GET /v7/deployments",
  });
  expect(findings).toContainEqual(expect.objectContaining({ verdict: "review", after: "with BLOCKED" }));
});

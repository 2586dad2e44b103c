import { expect, test } from "vitest";
import { footprint } from "../../generated/footprint.ts";
import { checkContract } from "../../src/drift/index.ts";
import { requestKeys } from "../../src/operations/deployments/vercel-json.ts";
import { corrected } from "../drift/contracts.ts";
import { contractOfSdk } from "./sdk-contract.ts";

const contract = contractOfSdk(footprint.map(({ id }) => id));
// The SDK's generator drops a null that is only listed in an enum. In 1.19.11, the contract has this one and the type lacks it.
contract.components.schemas["createprojectcontenthint2.CreateProjectFramework"].enum.push(null);

// Types show no limits, so each of the pin's would count as loosened.
const differences = ({ findings }) =>
  findings
    .filter(({ change }) => change !== "A limit was loosened.")
    .map(({ verdict, route, field }) => `${verdict} ${route} ${field}`);

test("a check of the contract that the official SDK describes passes, with nothing to report", async () => {
  const report = await checkContract({ contract });
  expect([report.ok, differences(report)]).toEqual([true, []]);
});

test("its models hold our whole footprint, but for what only Vercel's other clients send", async () => {
  const deployment = [
    ...["query.prebuilt", "query.withCache", "body.files[].mode", "body.env", "body.build"],
    ...Object.keys(requestKeys()).map((key) => `body.${key}`),
  ];
  expect(differences(await checkContract({ base: corrected(), contract })).sort()).toEqual(
    [
      ...deployment.map((field) => `breaking POST /v13/deployments ${field}`),
      "breaking POST /v10/projects/{idOrName}/env body.visibility",
    ].sort(),
  );
});

test("a field that its models lose is found", async () => {
  const changed = structuredClone(contract);
  delete changed.components.schemas["createdeploymentresponsebody.CreateDeploymentResponseBody2"].properties
    .ownerId;
  expect(differences(await checkContract({ contract: changed }))).toEqual([
    "breaking POST /v13/deployments answer.ownerId",
  ]);
});

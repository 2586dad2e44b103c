import { createHash } from "node:crypto";
import { footprint } from "../../generated/footprint.ts";
import {
  checkContract,
  checkUsage,
  type DriftReport,
  recordUsage,
  type UsedRoute,
} from "../../src/drift/index.ts";
import { type Contract, listOperations } from "../contract/document.ts";
import { readSource } from "../contract/source.ts";

const VERSIONS =
  `1.3.1 1.4.0 1.5.0 1.6.3 1.7.1 1.7.7 1.8.5 1.9.0 1.10.0 1.10.4 1.10.8 1.11.0 1.11.4 1.13.6 1.13.9
  1.15.0 1.16.1 1.17.0 1.17.1 1.17.3 1.17.5 1.17.7 1.18.0 1.18.2 1.18.5 1.18.6 1.18.7 1.18.8 1.18.10 1.19.1 1.19.2
  1.19.6 1.19.7 1.19.8 1.19.11`.split(/\s+/);

/** Five routes beyond ours, with what a small script would use of each. The lists were fixed before the first replay. */
const OWN_ROUTES: UsedRoute[] = [
  { route: "getEdgeConfigs", fields: ["query.teamId", "answer[].id", "answer[].slug"] },
  { route: "assignAlias", fields: ["query.teamId", "body.alias", "answer.uid", "answer.alias"] },
  {
    route: "getTeamMembers",
    fields: ["query.limit", "answer.members[].uid", "answer.members[].email", "answer.members[].role"],
  },
  {
    route: "createWebhook",
    fields: ["query.teamId", "body.url", "body.events", "answer.id", "answer.secret"],
  },
  {
    route: "getRecords",
    fields: ["query.teamId", "answer.records[].id", "answer.records[].type", "answer.records[].value"],
  },
];

/** Recorded on the contract before, and checked on the one after. */
async function checkOwnRoutes(routes: (string | UsedRoute)[], base: Contract, contract: Contract) {
  return checkUsage(await recordUsage({ routes, contract: base }), { contract });
}

interface Step {
  readonly name: string;
  readonly hashChanged: boolean;
  readonly report: DriftReport;
  readonly ownRoutes: Record<"allFields" | "listedFields", DriftReport>;
}

export const readRelease = async (version: string): Promise<Contract> =>
  JSON.parse((await readSource(`npm:@vercel/sdk@${version}`)).bytes.toString());

/** The baseline: one hash over the operations that we call, as the contract spells them. */
function hashOfOurOperations(contract: Contract): string {
  const all = listOperations(contract);
  const ours = footprint.map(({ id }) => all.find(({ operation }) => operation.operationId === id));
  return createHash("sha256").update(JSON.stringify(ours)).digest("hex");
}

export async function replayHistory(): Promise<Step[]> {
  const steps: Step[] = [];
  let previous: { version: string; contract: Contract; hash: string } | undefined;
  for (const version of VERSIONS) {
    const contract = await readRelease(version);
    const hash = hashOfOurOperations(contract);
    if (previous) {
      const report = await checkContract({ base: previous.contract, contract });
      const ownRoutes = {
        allFields: await checkOwnRoutes(
          OWN_ROUTES.map(({ route }) => route),
          previous.contract,
          contract,
        ),
        listedFields: await checkOwnRoutes(OWN_ROUTES, previous.contract, contract),
      };
      steps.push({
        name: `${previous.version} → ${version}`,
        hashChanged: hash !== previous.hash,
        report,
        ownRoutes,
      });
    }
    previous = { version, contract, hash };
  }
  return steps;
}

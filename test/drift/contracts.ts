import { readFileSync } from "node:fs";
import { footprint, pin } from "../../generated/footprint.ts";
import { compareWithPin } from "../../src/drift/contract/compare.ts";
import { ContractDocument } from "../../src/drift/contract/document.ts";
import { toReport } from "../../src/drift/report.ts";

const read = (name) => readFileSync(new URL(`../../openapi/${name}`, import.meta.url), "utf8");
const [upstreamText, correctedText] = [read("upstream.json"), read("vercel.json")];

/** Our routes in the contract that we pinned from. */
export const upstream = () => JSON.parse(upstreamText);
/** The same, caught up with the overlay. */
export const corrected = () => JSON.parse(correctedText);

export function findRoute(contract, id) {
  for (const [path, item] of Object.entries(contract.paths)) {
    for (const [method, operation] of Object.entries(item)) {
      if (operation.operationId === id) return { path, item, method, operation };
    }
  }
  throw new Error(`No operation ${id}`);
}

export const operationOf = (contract, id) => findRoute(contract, id).operation;
export const bodyOf = (contract, id) =>
  operationOf(contract, id).requestBody.content["application/json"].schema;
export const parameterOf = (contract, id, name) =>
  operationOf(contract, id).parameters.find((it) => it.name === name);

export function answerOf(contract, id) {
  const { responses } = operationOf(contract, id);
  return (responses[200] ?? responses[201]).content["application/json"].schema;
}

export function moveRoute(contract, id, to) {
  const { item, method, operation } = findRoute(contract, id);
  delete item[method];
  contract.paths[to] = { ...contract.paths[to], [method]: operation };
}

export function edited(edit, contract = upstream()) {
  edit(contract);
  return contract;
}

/** All that the contract says of one route. */
function textFor({ paths, ...common }, id) {
  const own = Object.entries(paths).filter(([, item]) =>
    Object.values(item).some((it) => it.operationId === id),
  );
  return JSON.stringify([own, common.components.securitySchemes, common.security, common.servers]);
}

const pinned = upstream();
const pinnedTexts = new Map(footprint.map(({ id }) => [id, textFor(pinned, id)]));
const pinnedSchemas = JSON.stringify(pinned.components.schemas);

/** The findings for an edit, each as "verdict field". To save time, it skips the routes that are as they were pinned. */
export async function verdictsFor(edit, contract = upstream()) {
  edit(contract);
  const sharesAChange = JSON.stringify(contract.components.schemas) !== pinnedSchemas;
  const touched = footprint.filter(
    ({ id }) => sharesAChange || textFor(contract, id) !== pinnedTexts.get(id),
  );
  const { findings } = toReport(compareWithPin(touched, pin, new ContractDocument(contract)), {});
  return findings.map(({ verdict, field }) => `${verdict} ${field}`);
}

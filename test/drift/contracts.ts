import { readFileSync } from "node:fs";
import { checkContract } from "../../src/drift/index.ts";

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

/** The findings for an edit, each as "verdict field". */
export async function verdictsFor(edit, contract = upstream()) {
  const { findings } = await checkContract({ contract: edited(edit, contract) });
  return findings.map(({ verdict, field }) => `${verdict} ${field}`);
}

import { readFileSync } from "node:fs";
import { openapiOverlay } from "openapi-format";
import { parse } from "yaml";
import * as z from "zod/mini";
import type { Contract } from "./document.ts";
import { extractStructure } from "./structure.ts";

const overlaySchema = z.object({
  overlay: z.string(),
  actions: z.array(z.looseObject({ target: z.string(), description: z.string(), "x-evidence": z.string() })),
});

const inOpenApi = (name: string) => readFileSync(new URL(`../../openapi/${name}`, import.meta.url), "utf8");

export const readOverlay = () => inOpenApi("overlay.yaml");

/** The pinned routes as Vercel published them, before the overlay. */
export const readUpstreamContract = (): Contract => JSON.parse(inOpenApi("upstream.json"));

/** An update appends to an array, but a member that is there already is no change. */
function withoutRepeats(key: string, value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  const names = value.map((it) => (key === "parameters" ? `${it.in} ${it.name}` : JSON.stringify(it)));
  return value.filter((_, index) => names.indexOf(names[index] ?? "") === index);
}

/** Applies the actions one by one, to name each that matches nothing or changes nothing any more. */
export async function applyOverlay(contract: Contract, overlayYaml: string, operationIds: readonly string[]) {
  const { overlay, actions } = z.parse(overlaySchema, parse(overlayYaml));
  const corrected = structuredClone(contract);
  const snapshot = () => JSON.stringify(corrected, withoutRepeats);
  const stale: string[] = [];
  let before = snapshot();
  for (const action of actions) {
    await openapiOverlay(corrected, { overlaySet: { overlay, actions: [action] } });
    const after = snapshot();
    if (after === before) stale.push(action.description);
    before = after;
  }
  return { contract: extractStructure(corrected, operationIds), stale };
}

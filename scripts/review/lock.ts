import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { readReview, type ToolReview } from "../../src/drift/catalog-review.ts";
import type { Operation } from "../../src/operations/operation.ts";
import { type Contract, findOperation } from "../contract/document.ts";
import { hashOf, reviewedFacts } from "../generate/catalog.ts";
import { deriveFootprint, observeAll } from "../generate/footprint.ts";
import { contractFacts } from "./contract-facts.ts";

const LOCK = new URL("../../openapi/catalog.lock.json", import.meta.url);

export function readLock(file: URL = LOCK): ToolReview[] {
  if (!existsSync(file)) return [];
  const text = readFileSync(file, "utf8");
  try {
    return readReview(JSON.parse(text));
  } catch (cause) {
    throw new Error(
      "openapi/catalog.lock.json is damaged. Restore it from git, such as from either side of a merge, then review again.",
      { cause },
    );
  }
}

export const writeLock = (reviews: readonly ToolReview[]) =>
  writeFileSync(LOCK, `${JSON.stringify(reviews, null, 1)}\n`);

/** What the lock would hold now. It is made from the declarations, so a stale generated file hides nothing. */
export function currentReviews(operations: readonly Operation[], contract: Contract): ToolReview[] {
  const observed = observeAll(deriveFootprint(contract), contract);
  return operations.map((operation) => {
    const used = observed.filter(({ route }) => operation.routes.some(({ id }) => id === route.id));
    return {
      ...reviewedFacts(operation, contract),
      hash: hashOf(reviewedFacts(operation, contract)),
      contract: Object.fromEntries(
        used.flatMap(({ route, observation }) => contractFacts(route.id, observation)),
      ),
    };
  });
}

/** Faults that no review can accept. */
export function mutatingReads(operations: readonly Operation[], contract: Contract): string[] {
  return operations
    .filter(({ risk }) => risk === "read")
    .flatMap(({ name, routes }) =>
      routes
        .map(({ id }) => findOperation(contract, id))
        .filter(({ method }) => method !== "get")
        .map(({ method, path }) => `${name}: is declared read, but uses ${method.toUpperCase()} ${path}`),
    );
}

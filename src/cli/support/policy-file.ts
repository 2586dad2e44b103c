// The file of `policy export` and `policy apply`. JSON is YAML too, so one parser reads both and knows their lines.
import { Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, Scalar, visit } from "yaml";
import * as z from "zod/mini";
import { label } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import { kindOf } from "../../gateway/connections/record.ts";
import { checkInput, type TenantContext } from "../../gateway/context.ts";
import { checkPolicyNames, parsePolicy } from "../../gateway/policy.ts";
import {
  changesBetween,
  fieldsOf,
  idOf,
  type PolicyChange,
  type PolicyEntry,
  readPolicySet,
} from "../../gateway/policy-set.ts";
import {
  badFile,
  type LineFault,
  readText,
  splitLines,
  throwLineFaults,
} from "../../workflows/node/read-text.ts";

const MAX_BYTES = 4 * 2 ** 20;
const MAX_ALIASES = 10_000;

const file = z.strictObject({ policies: z.array(z.looseObject({ connectionId: label })) });

export const toFile = (entries: PolicyEntry[]) => ({
  policies: entries.map(({ connectionId, policy }) => ({ connectionId, ...fieldsOf(policy) })),
});

export function toYaml(entries: PolicyEntry[]): string {
  const document = new Document(toFile(entries), { aliasDuplicateObjects: false });
  // Printing escapes some characters, which keeps their meaning only in double quotes.
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value === "string" && /[^\w .@*/-]/.test(node.value)) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).trimEnd();
}

/** Where the deepest of these keys that exists begins. */
function offsetOf(node: unknown, [key, ...rest]: string[]): number | undefined {
  if (isSeq(node)) {
    const item = node.items[Number(key)];
    return isNode(item) ? (offsetOf(item, rest) ?? item.range?.[0]) : undefined;
  }
  const pair = isMap(node) ? node.items.find((it) => isScalar(it.key) && it.key.value === key) : undefined;
  return isNode(pair?.key) ? (offsetOf(pair.value, rest) ?? pair.key.range?.[0]) : undefined;
}

async function parseFile(path: string) {
  const text = splitLines(await readText(path, { maxBytes: MAX_BYTES })).join("\n");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, stringKeys: true, prettyErrors: false });
  const lineAt = (offset = 0) => Math.max(1, lineCounter.linePos(offset).line);
  // The parser's own words can quote the file, and its later errors mostly follow from the first.
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const cause = `is not valid YAML or JSON (${fault.code.toLowerCase().replaceAll("_", " ")})`;
    throwLineFaults(path, [{ line: lineAt(fault.pos[0]), cause }]);
  }
  if (document.contents === null) throw badFile(path, 'is empty. Start from what "policy export" prints');
  const anchors = new Set<string | undefined>();
  visit(document, {
    Value: (_key, node) => void anchors.add(node.anchor),
    Alias(_key, alias) {
      const cause = "names an anchor that is not set before it. Put a text that starts with * in quotes";
      if (!anchors.has(alias.source)) throwLineFaults(path, [{ line: lineAt(alias.range?.[0]), cause }]);
    },
  });
  const lineOf = (keys: string[]) => lineAt(offsetOf(document.contents, keys));
  try {
    const value: unknown = document.toJS({ maxAliasCount: MAX_ALIASES });
    return { value, lineOf };
  } catch {
    throw badFile(path, "has too many aliases, or merges something that is no map");
  }
}

/** What the file changes, removals included. It throws with the line of each fault. */
export async function readChanges(context: TenantContext, path: string): Promise<PolicyChange[]> {
  const { value, lineOf } = await parseFile(path);
  const faults: LineFault[] = [];

  /** Notes the faults that `check` finds under these keys. */
  async function checked<Value>(
    keys: string[],
    check: () => Value | Promise<Value>,
  ): Promise<Value | undefined> {
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof VercelGuardError) || !error.issues) throw error;
      for (const { path: field, message } of error.issues) {
        const cause = `${field || "its content"}: ${message}`.replace(/\?$/, "");
        faults.push({ line: lineOf([...keys, ...field.split(".")]), cause });
      }
      return undefined;
    }
  }

  const { policies = [] } = (await checked([], () => checkInput(file, value, "file"))) ?? {};
  const kinds = new Map<string, Awaited<ReturnType<typeof kindOf>>>();
  const wanted = new Map<string, PolicyEntry & { keys: string[] }>();
  for (const [index, { connectionId, ...given }] of policies.entries()) {
    const keys = ["policies", String(index)];
    const kind =
      kinds.get(connectionId) ?? (await kindOf(context.ledger, { tenant: context.tenant, connectionId }));
    kinds.set(connectionId, kind);
    if (!kind) {
      const cause = `names no connection of the tenant ${JSON.stringify(context.tenant)}`;
      faults.push({ line: lineOf([...keys, "connectionId"]), cause });
      continue;
    }
    const policy = await checked(keys, () => parsePolicy(kind, given));
    if (!policy) continue;
    const entry = { connectionId, policy, keys };
    const first = wanted.get(idOf(entry));
    if (first) faults.push({ line: lineOf(keys), cause: `repeats the agent of line ${lineOf(first.keys)}` });
    else wanted.set(idOf(entry), entry);
  }

  const changes = changesBetween(await readPolicySet(context), [...wanted.values()]);
  for (const { connectionId, after: policy } of changes) {
    const entry = policy && wanted.get(idOf({ connectionId, policy }));
    if (entry) await checked(entry.keys, () => checkPolicyNames(context, connectionId, entry.policy));
  }
  throwLineFaults(path, faults);
  return changes;
}

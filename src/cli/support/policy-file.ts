// The file of `policy export` and `policy apply`. JSON is YAML too, so one parser reads both and knows their lines.
import {
  Document,
  type ErrorCode,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  Scalar,
  visit,
} from "yaml";
import * as z from "zod/mini";
import { label } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import { checkInput, type TenantContext } from "../../gateway/context.ts";
import { checkPolicyNames, parsePolicy } from "../../gateway/policy.ts";
import {
  agentId,
  changesTo,
  connectionKinds,
  type PolicyChange,
  type PolicyEntry,
  policyFields,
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

const file = z.strictObject({ policies: z.array(z.unknown()) });
const onConnection = z.looseObject({ connectionId: label });

/** By the parser's code. Its own words can quote the file. */
const SYNTAX_FAULTS: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: "repeats a key",
  MULTIPLE_DOCS: "starts a second document, where one list must hold all policies",
  TAB_AS_INDENT: "is indented with a tab, where YAML needs spaces",
  TAG_RESOLVE_FAILED: "has a tag that is not known. Put a text that starts with ! in quotes",
  BAD_SCALAR_START: "has a text that starts with a sign which YAML reserves. Put it in quotes",
};
const OTHER_SYNTAX_FAULT =
  "is not valid YAML or JSON. Check the indentation, commas, quotes and brackets up to there";

export const toFile = (entries: PolicyEntry[]) => ({
  policies: entries.map(({ connectionId, policy }) => ({ connectionId, ...policyFields(policy) })),
});

export function toYaml(entries: PolicyEntry[]): string {
  const document = new Document(toFile(entries), {
    aliasDuplicateObjects: false,
    // Many other tools read YAML 1.1, to which a bare `no` is false.
    compat: "yaml-1.1",
  });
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
  // The parser's later errors mostly follow from its first.
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const cause = SYNTAX_FAULTS[fault.code] ?? OTHER_SYNTAX_FAULT;
    throwLineFaults(path, [{ line: lineAt(fault.pos[0]), cause }]);
  }
  if (document.contents === null) throw badFile(path, 'is empty. Start from what "policy export" prints');
  const anchors = new Set<string | undefined>();
  visit(document, {
    Value: (_key, node) => void anchors.add(node.anchor),
    Pair(_key, { key }) {
      // A schema passes over this one key, and would so drop its rule without a word.
      if (isScalar(key) && key.value === "__proto__")
        throwLineFaults(path, [
          { line: lineAt(key.range?.[0]), cause: "has the key __proto__, which no policy can hold" },
        ]);
    },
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

/** The same for names that an editor or a typist can turn into each other, such as "é" as one character or as two. */
const lookalikeKey = ({ connectionId, actor }: PolicyChange) =>
  agentId(
    connectionId,
    actor
      .normalize("NFKC")
      .replace(/[\s\p{Cf}]/gu, "")
      .toLowerCase(),
  );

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
        const cause = `${field || "its content"}: ${message}`;
        faults.push({ line: lineOf([...keys, ...field.split(".")]), cause });
      }
      return undefined;
    }
  }

  const { policies = [] } = (await checked([], () => checkInput(file, value, "file"))) ?? {};
  const kindOfConnection = connectionKinds(context);
  const wanted = new Map<string, PolicyEntry & { keys: string[] }>();
  for (const [index, item] of policies.entries()) {
    const keys = ["policies", String(index)];
    const fields = await checked(keys, () => checkInput(onConnection, item, "policy"));
    if (!fields) continue;
    const { connectionId, ...given } = fields;
    const kind = await kindOfConnection(connectionId);
    if (!kind) {
      const cause = `names no connection of the tenant ${JSON.stringify(context.tenant)}`;
      faults.push({ line: lineOf([...keys, "connectionId"]), cause });
      continue;
    }
    const policy = await checked(keys, () => parsePolicy(kind, given));
    if (!policy) continue;
    const id = agentId(connectionId, policy.actor);
    const first = wanted.get(id);
    if (first) faults.push({ line: lineOf(keys), cause: `repeats the agent of line ${lineOf(first.keys)}` });
    else wanted.set(id, { connectionId, policy, keys });
  }

  const changes = await changesTo(context, [...wanted.values()]);
  const unnamed = new Map(changes.filter(({ after }) => !after).map((it) => [lookalikeKey(it), it.actor]));
  for (const change of changes) {
    const { connectionId, actor, before } = change;
    const entry = wanted.get(agentId(connectionId, actor));
    if (!entry) continue;
    // The agent that was meant would keep its old policy, or lose its keys to --prune.
    const meant = before ? undefined : unnamed.get(lookalikeKey(change));
    if (meant !== undefined) {
      const cause = `names a new agent that looks like ${JSON.stringify(meant)}, with other capitals, spaces or accent codes. Copy the name from "policy export"`;
      faults.push({ line: lineOf([...entry.keys, "actor"]), cause });
    }
    await checked(entry.keys, () => checkPolicyNames(context, connectionId, entry.policy));
  }
  throwLineFaults(path, faults);
  return changes;
}

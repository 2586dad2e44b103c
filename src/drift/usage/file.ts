// The usage file: JSON with one line for each field, so that a diff shows which one changed.
import * as z from "zod/mini";
import { checkJson } from "../../core/check.ts";
import { sortedJson } from "../../core/json.ts";
import { BLANK, type Fact } from "../contract/fact.ts";
import { asObject } from "../json.ts";
import { readSavedFile, SAVED_FILES } from "../saved-file.ts";
import type { Facts } from "./fields.ts";

const { version: FORMAT, subject: SUBJECT } = SAVED_FILES.usage;

export interface RecordedRoute {
  /** Such as `GET /v1/edge-config/{id}`. */
  readonly route: string;
  /** The contract's `operationId`, which shows where a route has moved. */
  readonly id: string | null;
  /** The fields that count. Null for all. */
  readonly uses: readonly string[] | null;
  readonly facts: Facts;
}

/** What a line leaves out. */
const USUAL: Fact = { ...BLANK, declared: 1 };

const text = z.string();
const texts = z.array(text);
const scalar = z.union([text, z.number(), z.boolean()]);
const count = z.int().check(z.gte(0));

const fact = z.partial(
  z.strictObject({
    types: texts,
    optional: z.boolean(),
    listed: texts,
    values: z.array(scalar),
    limits: z.record(text, scalar),
    declared: count,
    lacking: count,
    deprecated: z.boolean(),
    unclear: texts,
  }),
);

const file = z.strictObject({
  vercelGuardUsage: z.literal(FORMAT),
  routes: z
    .array(
      z.strictObject({
        route: text.check(z.regex(/^[A-Z]+ \/.*$/, "must be a method and a path")),
        id: z.nullable(text),
        uses: z._default(z.nullable(texts), null),
        fields: z
          .record(text, fact)
          .check(z.refine((fields) => fields.route?.values?.length === 1, "lacks the line for its route")),
      }),
    )
    .check(z.minLength(1)),
});

/** Takes the file's text, or that parsed. */
export function parseUsage(given: unknown): RecordedRoute[] {
  const json = readSavedFile(given, "usage");
  return checkJson(file, json, "vercel_arguments_invalid", `${SUBJECT} is not valid`).routes.map(
    ({ fields, ...route }) => ({
      ...route,
      facts: new Map(Object.entries(fields).map(([field, stored]) => [field, { ...USUAL, ...stored }])),
    }),
  );
}

function lineFor([field, found]: [string, Fact]): string {
  const [all, usual] = [asObject(found), asObject(USUAL)];
  const stated = Object.keys(fact.shape).filter((key) => sortedJson(all[key]) !== sortedJson(usual[key]));
  const parts = stated.map((key) => `"${key}": ${JSON.stringify(all[key])}`);
  return `        ${JSON.stringify(field)}: { ${parts.join(", ")} }`;
}

const entryFor = ({ route, id, uses, facts }: RecordedRoute) => `    {
      "route": ${JSON.stringify(route)},
      "id": ${JSON.stringify(id)},
      "uses": ${JSON.stringify(uses, null, 2).replaceAll("\n", "\n      ")},
      "fields": {
${[...facts].map(lineFor).join(",\n")}
      }
    }`;

export function formatUsage(routes: readonly RecordedRoute[]): string {
  const entries = routes.toSorted((a, b) => (a.route < b.route ? -1 : 1)).map(entryFor);
  return `{\n  "vercelGuardUsage": ${FORMAT},\n  "routes": [\n${entries.join(",\n")}\n  ]\n}\n`;
}

import openapiTS, { astToString } from "openapi-typescript";
import { type Contract, listOperations } from "../contract/document.ts";

/** Vercel adds values to these faster than anyone pins. */
const OPEN_FIELDS = ["framework", "nodeVersion"];

/** The contract as we type and validate against it: any string for the open fields. */
export function withOpenFields(contract: Contract): Contract {
  return JSON.parse(
    JSON.stringify(contract),
    (key, value: { enum?: unknown[]; nullable?: boolean } | null) =>
      OPEN_FIELDS.includes(key) && value?.enum
        ? { type: "string", nullable: value.nullable || value.enum.includes(null) }
        : value,
  );
}

/** The values that each route takes for the open fields. The client lets any through, and the fake does not. */
export function settingValues(contract: Contract): string {
  const rows = listOperations(contract).flatMap(({ operation }) => {
    const found = new Map<string, unknown[]>();
    JSON.stringify(operation.requestBody, (key, value: { enum?: unknown[] } | null) => {
      if (OPEN_FIELDS.includes(key) && value?.enum) found.set(key, value.enum.filter(Boolean));
      return value;
    });
    const fields = [...found].map(([key, values]) => `    ${key}: ${JSON.stringify(values)},\n`);
    return found.size > 0 ? `  ${operation.operationId}: {\n${fields.join("")}  },\n` : [];
  });
  return `export const settingValues = {\n${rows.join("")}};\n`;
}

export async function routeTypes(contract: Contract): Promise<string> {
  const typed = structuredClone(contract);
  // An alias that refers to itself through an index does not compile, and we never read a flag's value.
  if (typed.components.schemas.FlagJSONValue) typed.components.schemas.FlagJSONValue = {};
  const ast = await openapiTS(JSON.stringify(typed), {
    emptyObjectsUnknown: true,
    defaultNonNullable: false,
  });
  return astToString(ast, { formatOptions: { removeComments: true } });
}

export function routeTable(contract: Contract): string {
  const rows = listOperations(contract).map(({ path, method, operation }) => {
    const takesTeamId =
      operation.parameters?.some((it) => it.name === "teamId" && it.in === "query") ?? false;
    if (!takesTeamId && !path.startsWith("/v2/teams")) throw new Error(`${path} cannot be bound to a team.`);
    return `  ${operation.operationId}: route("${method.toUpperCase()}", ${JSON.stringify(path)}${takesTeamId ? "" : ", false"}),`;
  });
  return `const route = (method: string, path: string, takesTeamId = true) => ({ method, path, takesTeamId });\n\nexport const routeTable = {\n${rows.join("\n")}\n} as const;\n`;
}

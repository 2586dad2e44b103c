import { callTool } from "../../client/call.ts";
import type { ProjectLimit } from "../../client/project-limit.ts";
import { bindMethods, findTool } from "../../client/tools.ts";
import type { CallOptions } from "../../client/types.ts";
import { type ConnectionRecord, openCredential } from "../connections/record.ts";
import type { TenantContext } from "../context.ts";

/** The client's own reads, with their ownership checks, held to some projects. */
export function readsFor(
  context: TenantContext,
  connection: ConnectionRecord,
  projectLimit: ProjectLimit | undefined,
) {
  const { accountFor } = openCredential(context, connection);
  return bindMethods<CallOptions>((name, args, options) => {
    const account = accountFor({ scopes: [...findTool(name).entry.scopes], planId: undefined });
    return callTool({ ...account, projectLimit }, name, args, options);
  });
}

// An ES module that is handed a client by CommonJS code.
import { createRequire } from "node:module";
import { paginate, VercelGuardError } from "vercel-guard";
import { vercel } from "./program.js";

const required: typeof import("vercel-guard") = createRequire(import.meta.url)("vercel-guard");
const thrown = await paginate(vercel.listDomains, { projectId: "absent" })
  .next()
  .catch((error: unknown) => error);

console.log(
  JSON.stringify({
    copies: new Set([VercelGuardError, required.VercelGuardError]).size,
    caught: thrown instanceof VercelGuardError && thrown.code,
    importedIsRequired: new VercelGuardError("vercel_aborted", "") instanceof required.VercelGuardError,
    requiredIsImported: new required.VercelGuardError("vercel_aborted", "") instanceof VercelGuardError,
  }),
);

// The tool list shows these as JSON Schema, which `npm run generate` makes of them.
import * as z from "zod/mini";
import { described } from "../../operations/fields.ts";
import { FOLDER_KINDS } from "../../workflows/folder-kinds.ts";
import { MAX_WAIT_SECONDS } from "./tool.ts";

const MAX_DIR_LENGTH = 4096;

export const folderFields = {
  input: z.object({
    dir: described(
      z.optional(z.string().check(z.minLength(1), z.maxLength(MAX_DIR_LENGTH))),
      "Instead of files: a folder in this server's root, such as . or dist. Its .env and credential files stay behind.",
    ),
    kind: described(
      z.optional(z.enum(FOLDER_KINDS)),
      "With dir. source (default): Vercel builds it. static: a finished site, such as Vite's dist. prebuilt: it holds .vercel/output.",
    ),
  }),
  output: z.object({ folder: z.optional(z.object({})) }),
};

export const waitFields = {
  input: z.object({
    waitSeconds: described(
      z.optional(z.int().check(z.gte(0), z.lte(MAX_WAIT_SECONDS))),
      "Waits until it serves, and fails if its build does. If the result has pending, it does not serve yet.",
    ),
  }),
  output: z.object({ pending: z.optional(z.string()) }),
};

import type { Command } from "commander";
import { addDiff } from "../env/diff.ts";
import { addList } from "../env/list.ts";
import { addPush } from "../env/push.ts";
import { addRemove } from "../env/remove.ts";

const EXAMPLES = `
No command shows a value.

Examples:
  vercel-guard env ls --project web
  vercel-guard env push --target preview
  vercel-guard env diff .env.example --target production
  vercel-guard env rm OLD_KEY --target preview`;

export function register(program: Command): void {
  const env = program
    .command("env")
    .description("list, push, compare and remove a project's variables")
    .addHelpText("after", EXAMPLES);
  for (const add of [addList, addPush, addDiff, addRemove]) add(env);
}

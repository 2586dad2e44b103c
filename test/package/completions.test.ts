import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

/** An expression with `|` for the cursor, a value that an editor must offer there, and how many at most. */
const PLACES = [
  ['project.framework === "|"', "sveltekit", 200],
  ['project.nodeVersion === "|"', "22.x", 20],
  ['deployment.readyState === "|"', "ERROR", 20],
  ['deployment.readySubstate === "|"', "STAGED", 20],
  ['deployment.settings?.framework === "|"', "nextjs", 200],
  ['vercel.updateProject({ projectId: "a", settings: { framework: "|" } })', "vite", 200],
  ['vercel.listDeployments({ state: "|" })', "READY", 20],
  ['vercel.invoke("|", {})', "vercel_get_project", 17],
  ['session.invoke("|", {})', "vercel_get_project", 17],
  ['admin.audit({ event: "|" })', "plan.approved", 200],
  ['admin.setPolicy("a", { actor: "a", tools: { | } })', "vercel_get_project", 17],
];

test("an editor completes the values that stay open", { timeout: 300_000 }, () => {
  const file = fileURLToPath(new URL("editor.ts", import.meta.url));
  const head = `import type { Client, Deployment, Project } from "../../src/index.ts";
    import type { Session, TenantAdmin } from "../../src/gateway/index.ts";
    declare const vercel: Client, project: Project, deployment: Deployment, session: Session, admin: TenantAdmin;\n`;
  const lines = PLACES.map(([code]) => `${code.replace("|", "")};\n`);
  const text = head + lines.join("");
  const read = (name) => (name === file ? text : ts.sys.readFile(name));
  const service = ts.createLanguageService({
    getScriptFileNames: () => [file],
    getScriptVersion: () => "1",
    getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(read(name) ?? ""),
    getCompilationSettings: () => ({ strict: true, module: ts.ModuleKind.NodeNext, types: [] }),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getCurrentDirectory: ts.sys.getCurrentDirectory,
    fileExists: (name) => name === file || ts.sys.fileExists(name),
    readFile: read,
  });
  for (const [index, [code, value, most]] of PLACES.entries()) {
    const position = head.length + lines.slice(0, index).join("").length + code.indexOf("|");
    const offered =
      service.getCompletionsAtPosition(file, position, {})?.entries.map(({ name }) => name) ?? [];
    expect.soft(offered, code).toContain(value);
    expect.soft(offered.length, code).toBeLessThanOrEqual(most);
  }
});

import { once } from "node:events";
import type { Command } from "commander";
import { createFakeVercel } from "../../testing/index.ts";
import { interruptSignal, usageError } from "../support/exit.ts";
import { parsePort } from "../support/port.ts";
import { serveFake } from "../support/serve-fake.ts";
import { note, oneLine } from "../support/terminal.ts";

export function register(program: Command): void {
  program
    .command("fake")
    .description('serve a fake Vercel on loopback, with one deployed project named "web"')
    .option("--port <port>", "0 takes any free one", parsePort, 4010)
    .option("--json", "print the settings as JSON")
    .addHelpText(
      "after",
      "\nExample:\n  vercel-guard fake    # then paste its three lines into another shell",
    )
    .action(async ({ port, json }: { port: number; json?: boolean }) => {
      const fake = createFakeVercel({
        logRequests: false,
        onRequest: ({ method, path }, answer) => note(oneLine(`${answer?.status} ${method} ${path}`), "dim"),
      });
      const projectId = fake.addProject({ name: "web" }).id;
      fake.addDeployment({ projectId });
      // A project on Vercel has such a domain, and without one nothing is live.
      fake.addDomain({ projectId, name: "web.vercel.app" });
      const interrupted = once(interruptSignal(), "abort");
      const server = await serveFake(fake, port).catch(() => {
        throw usageError(`Port ${port} cannot be used. Choose another with --port, or 0 for any.`);
      });
      const settings = {
        VERCEL_GUARD_API_URL: server.baseUrl,
        VERCEL_TOKEN: fake.token,
        VERCEL_TEAM_ID: fake.teamId,
      };
      const lines = Object.entries(settings).map(([name, value]) => `export ${name}=${value}`);
      // Not through `print`, which would hide this token from a shell that has it set already.
      process.stdout.write(`${json ? JSON.stringify(settings) : lines.join("\n")}\n`);
      note("A fake Vercel is listening. Its state is in memory, and Ctrl-C ends it.");
      await interrupted;
      await server.close();
    });
}

import type { Command } from "commander";
import { createClient } from "../../client/create-client.ts";
import { createFakeVercel, type FakeVercel } from "../../testing/index.ts";
import { gatewayStory } from "../demo/gateway.ts";
import { createStory, newProjectName, projectStory, type Stage } from "../demo/project.ts";
import { EXIT, ifResultIsLost, interruptSignal } from "../support/exit.ts";
import { serveFake } from "../support/serve-fake.ts";
import { connect, readBaseUrl } from "../support/settings.ts";
import { note } from "../support/terminal.ts";

async function addDomain({ vercel, story, signal }: Stage, projectId: string): Promise<void> {
  story.step("Add a domain, as a person might type it");
  const domain = await vercel.addDomain({ projectId, domain: "Shop.Bücher.example." }, { signal });
  story.say(`Shop.Bücher.example. → ${domain.name}, ${domain.verified ? "verified" : "not yet verified"}`);
}

async function reachForForeignProject({ vercel, story, signal }: Stage, fake: FakeVercel): Promise<void> {
  story.step("Try to delete another team's project, while the fake wrongly hands it over");
  const foreign = fake.addProject({ name: "not-ours", teamId: fake.addTeam().id });
  fake.injectFault({ operation: "getProject", status: 200, body: { ...foreign, accountId: foreign.teamId } });
  await story.refused("vercel_team_mismatch", vercel.deleteProject({ projectId: foreign.id }, { signal }));
}

/** Reads no setting, so that a real token is never used by accident. */
async function runOnFake(signal: AbortSignal): Promise<void> {
  const fake = createFakeVercel();
  const { baseUrl, close } = await serveFake(fake);
  note(`The real client, against a fake Vercel at ${baseUrl}. Nothing leaves this machine.\n`);
  const vercel = createClient({ token: fake.token, teamId: fake.teamId, baseUrl });
  const stage = { vercel, story: createStory(), signal };
  try {
    await projectStory(stage, async (project) => {
      await addDomain(stage, project.id);
      await reachForForeignProject(stage, fake);
      await gatewayStory(stage, fake, baseUrl, project.id);
    });
  } finally {
    await close();
  }
}

/** Like `interrupt`, but keeps the process alive for the clean-up in two more cases. */
function protectCleanUp(interrupt: AbortSignal): AbortSignal {
  const controller = new AbortController();
  // The terminal was closed, which is likely enough during minutes of builds.
  process.on("SIGHUP", () => {
    controller.abort();
    // Node crashes if it exits normally on a closed terminal, so the signal ends it after the clean-up.
    process.once("exit", () => process.removeAllListeners("SIGHUP").kill(process.pid, "SIGHUP"));
  });
  // npx passes Ctrl-C on to a process that the terminal has told already, so a repeat within a second is ignored.
  const ignore = () => {};
  process.on("SIGINT", ignore).on("SIGTERM", ignore);
  interrupt.addEventListener("abort", () => {
    controller.abort();
    setTimeout(() => process.off("SIGINT", ignore).off("SIGTERM", ignore), 1000).unref();
  });
  return controller.signal;
}

async function runLive(interrupt: AbortSignal): Promise<void> {
  ifResultIsLost(EXIT.inspect);
  const signal = protectCleanUp(interrupt);
  // The only log that is read is that of the check's own build, and it is never printed.
  const vercel = await connect({ signal }, { buildLogs: true });
  const baseUrl = readBaseUrl();
  const isVercel = !baseUrl || new URL(baseUrl).hostname === "api.vercel.com";
  const { runLiveCheck } = await import("../demo/live/run.ts");
  const { fetchPage } = await import("../demo/live/pages.ts");
  process.exitCode = await runLiveCheck(
    {
      vercel,
      connect: (options) => connect({ signal }, options),
      visit: isVercel ? fetchPage : undefined,
      signal,
      name: newProjectName(),
      pauseMs: 1000,
    },
    isVercel ? "Vercel" : "a local server (not Vercel)",
  );
}

export function register(program: Command): void {
  program
    .command("demo")
    .description("run a project's whole life against a fake Vercel")
    .option(
      "--live",
      "check what this library assumes of Vercel, with VERCEL_TOKEN and a disposable project that is deleted afterwards",
    )
    .action(({ live }: { live?: boolean }) => (live ? runLive : runOnFake)(interruptSignal()));
}

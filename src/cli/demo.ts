import type { Command } from "commander";
import { createClient } from "../client/create-client.ts";
import { createFakeVercel, type FakeVercel } from "../testing/index.ts";
import { gatewayStory } from "./demo/gateway.ts";
import { createStory, projectStory, type Stage } from "./demo/project.ts";
import { EXIT, ifResultIsLost, interruptSignal } from "./exit.ts";
import { serveFake } from "./serve-fake.ts";
import { connect } from "./settings.ts";
import { note } from "./terminal.ts";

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

export function register(program: Command): void {
  program
    .command("demo")
    .description("run a project's whole life against a fake Vercel")
    .option(
      "--live",
      "use VERCEL_TOKEN and a disposable project on the real team, which is deleted afterwards",
    )
    .action(async ({ live }: { live?: boolean }) => {
      const signal = interruptSignal();
      if (live) ifResultIsLost(EXIT.inspect);
      if (live) await projectStory({ vercel: await connect({ signal }), story: createStory(), signal });
      else await runOnFake(signal);
    });
}

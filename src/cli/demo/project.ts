import { randomBytes } from "node:crypto";
import type { Project } from "../../../generated/tools.ts";
import type { Client } from "../../client/types.ts";
import { type ErrorCode, VercelGuardError } from "../../core/error.ts";
import { waitForDeployment } from "../../workflows/wait-for-deployment.ts";
import { oneLine, print } from "../support/terminal.ts";

/** Prints the demo as numbered steps, each with what came of it. */
export function createStory() {
  let count = 0;
  const say = (text: string) => print(`    ${oneLine(text)}`, "green");
  return {
    say,
    step(title: string): void {
      print(`${String(++count).padStart(2)}. ${title}`, "bold");
    },
    /** Fails the demo unless the call is refused with this code. */
    async refused(code: ErrorCode, call: Promise<unknown>): Promise<VercelGuardError> {
      const error = await call.then(
        () => new Error(`The call went through, but ${code} was expected.`),
        (failure: unknown) => failure,
      );
      if (!(error instanceof VercelGuardError) || error.code !== code) throw error;
      print(`    refused: ${error.code} (${error.outcome})`, "yellow");
      print(`    ${oneLine(error.message)}`, "dim");
      return error;
    },
  };
}

type Story = ReturnType<typeof createStory>;

export interface Stage {
  vercel: Client;
  story: Story;
  signal: AbortSignal;
}

const page = (text: string) => [{ file: "index.html", content: `<h1>${text}</h1>` }];

async function setSecret({ vercel, story, signal }: Stage, projectId: string): Promise<void> {
  story.step("Set a secret");
  const secretValue = randomBytes(16).toString("hex");
  const { key, type, target } = await vercel.upsertEnvironmentVariable(
    { projectId, key: "API_KEY", secretValue, target: ["preview"] },
    { signal },
  );
  story.say(`${key} is ${type}, for ${target.join(", ")}`);

  story.step("Read it back, without its value");
  const { variables } = await vercel.listEnvironmentVariables({ projectId }, { signal });
  for (const variable of variables)
    story.say(`${variable.key} comes with: ${Object.keys(variable).join(", ")}`);
}

async function deploy({ vercel, story, signal }: Stage, projectId: string): Promise<void> {
  story.step("Ask for a preview before the project has any deployment");
  await story.refused(
    "vercel_preview_requires_existing_deployment",
    vercel.createDeployment({ projectId, files: page("Too early") }, { signal }),
  );
  for (const target of ["production", "preview"] as const) {
    story.step(`Deploy to ${target}, and wait`);
    const started = await vercel.createDeployment(
      { projectId, target, files: page(`Hello, ${target}`) },
      { signal },
    );
    const ready = await waitForDeployment(vercel, { projectId, deploymentId: started.id }, { signal });
    story.say(`${started.readyState} → ${ready.readyState}  https://${ready.url}`);
  }
}

export const newProjectName = () => `vercel-guard-demo-${randomBytes(4).toString("hex")}`;

/** The life of a project on the fake. `more` adds steps before its deletion. */
export async function projectStory(stage: Stage, more: (project: Project) => Promise<void>): Promise<void> {
  const { vercel, story, signal } = stage;
  story.step("Probe the token");
  story.say(`it works for ${(await vercel.probe({ signal })).teamId}`);

  story.step("Create a project");
  const project = await vercel.createProject({ name: newProjectName() }, { signal });
  story.say(`${project.name} (${project.id})`);
  await setSecret(stage, project.id);
  await deploy(stage, project.id);
  await more(project);

  story.step("Clean up");
  story.say(`deleted ${(await vercel.deleteProject({ projectId: project.id }, { signal })).projectId}`);
}

import { expect } from "vitest";

export const EVERY_DEPLOYMENT = "every deployment";
export const EVERY_STATIC_SITE = "every static site";

const SOMETHING = expect.toSatisfy((value) => value !== undefined);
const onlyOurs = (...facts) => Object.fromEntries(facts.map((fact) => [fact, [SOMETHING, undefined]]));
const onlyTheirs = (...facts) => Object.fromEntries(facts.map((fact) => [fact, [undefined, SOMETHING]]));
const WE_REFUSE = { outcome: ["refuses", "succeeds"] };

const WITH_BUILD_SETTINGS = ["vercel.json's build settings", "vercel.json's build settings in production"];

/** Where we differ from Vercel's CLI on purpose. Each of `facts` has our value and the CLI's, in each of `cases`. */
export const DELIBERATE = [
  {
    reason: "The call's id finds the deployment if Vercel's answer is lost.",
    cases: [EVERY_DEPLOYMENT],
    facts: onlyOurs("body.meta.guardCallId"),
  },
  {
    reason: "We do not claim to be Vercel's CLI.",
    cases: [EVERY_DEPLOYMENT],
    facts: onlyTheirs("body.source"),
  },
  {
    reason: "Version 2 is the only one that Vercel has, and its contract has no such key.",
    cases: [EVERY_DEPLOYMENT],
    facts: { "body.version": [undefined, 2] },
  },
  {
    reason:
      "Vercel saves the settings that a deployment states. The CLI echoes this one, which the project has.",
    cases: [EVERY_DEPLOYMENT],
    except: "vercel.json's older keys",
    facts: onlyTheirs("body.projectSettings.sourceFilesOutsideRootDirectory"),
  },
  {
    reason: "An echo of the project's rootDirectory would undo an edit that was made during the upload.",
    cases: [
      "a rootDirectory",
      "a rootDirectory without a vercel.json of its own",
      "a linked repository",
      "prebuilt output in a linked repository",
    ],
    facts: onlyTheirs("body.projectSettings.rootDirectory"),
  },
  {
    reason:
      "No file may change saved settings. Both send these keys at the top of the body, and in the file.",
    cases: WITH_BUILD_SETTINGS,
    facts: onlyTheirs(
      "body.projectSettings.framework",
      "body.projectSettings.buildCommand",
      "body.projectSettings.devCommand",
      "body.projectSettings.installCommand",
      "body.projectSettings.outputDirectory",
      "body.projectSettings.commandForIgnoringBuildStep",
    ),
  },
  {
    reason: "No file may change saved settings, and Vercel's build reads `engines` from package.json itself.",
    cases: ["a Node version in package.json"],
    facts: onlyTheirs("body.projectSettings.nodeVersion"),
  },
  {
    reason: "A rebuild must know which settings came from vercel.json, so that it does not save them.",
    cases: WITH_BUILD_SETTINGS,
    facts: onlyOurs("body.meta.guardOverrides"),
  },
  {
    reason: "A rebuild must know which variables to ask for again.",
    cases: ["variables"],
    facts: { "body.meta.guardVariables": ["DATABASE", undefined] },
  },
  {
    reason: "A mutation goes to the verified id, never to a name.",
    cases: ["a custom environment"],
    facts: { "body.customEnvironmentSlugOrId": ["env_qa", "qa"] },
  },
  {
    reason: "These keys are for editors and the Git integration, and say nothing about this deployment.",
    cases: ["vercel.json", "prebuilt output for production, with vercel.json"],
    facts: onlyTheirs("body.$schema", "body.git.deploymentEnabled"),
  },
  {
    reason:
      "No file decides where a deployment goes or who may see it, in the request or as an uploaded copy.",
    cases: ["vercel.json's keys that reach beyond the deployment"],
    facts: {
      ...onlyTheirs("body.alias", "body.meta.githubCommitRef"),
      "file vercel.json": [{ data: "{}" }, SOMETHING],
    },
  },
  {
    reason: "As in Git, a file is executable or not. Its other permissions are about this machine's users.",
    cases: ["names, modes and empty folders"],
    facts: { "file own.txt": ["100644", "100600"].map((mode) => expect.objectContaining({ mode })) },
  },
  {
    reason: ".env files and credentials stay behind.",
    cases: ["secrets"],
    facts: onlyTheirs("file .env", "file .npmrc"),
  },
  {
    reason: "Whoever wrote an ignore file meant its files to stay behind, wherever it is.",
    cases: ["a .vercelignore below the top"],
    facts: onlyTheirs("file src/draft.js"),
  },
  {
    reason: "A link stays behind with its target, where the CLI sends one that leads nowhere.",
    cases: ["links to what stays behind"],
    facts: onlyTheirs("file to-env", "file to-ignored"),
  },
  {
    reason: "The CLI sends a link whose target Vercel will not have. We say so before the deployment.",
    cases: ["a link that leads outside", "a link that leads nowhere"],
    facts: WE_REFUSE,
  },
  {
    reason: "No .env file is sent for a function either, and a template is not told apart by its name.",
    cases: ["filePathMap with .env.example"],
    facts: onlyTheirs("file .env.example"),
  },
  {
    reason: "No .env file is sent for a function either. The command says so.",
    cases: ["filePathMap with .env"],
    facts: onlyTheirs("file .env"),
  },
  {
    reason:
      "An entry for a file that stayed behind would fail the deployment, so it is taken out of the map.",
    cases: ["filePathMap with .env.example", "filePathMap with .env", "filePathMap with an ignored file"],
    facts: { "file .vercel/output/functions/a.func/.vc-config.json": [SOMETHING, SOMETHING] },
  },
  {
    reason: "We run and compile nobody's configuration, and refuse before its rules would be lost.",
    cases: ["vercel.toml"],
    facts: WE_REFUSE,
  },
  {
    reason: "A key that we do not know could say where the deployment goes.",
    cases: ["an unknown key in vercel.json"],
    facts: WE_REFUSE,
  },
  {
    reason: "A finished site has no function for a cron to call.",
    cases: ["crons"],
    facts: WE_REFUSE,
  },
  {
    reason: "A finished site needs all its files. Expo, for one, puts fonts in assets/node_modules.",
    cases: ["folders that source leaves out"],
    facts: onlyOurs(
      "file .vercel/output/static/assets/node_modules/icons/a.ttf",
      "file .vercel/output/static/venv/a.html",
    ),
  },
  {
    reason: "A static site has no crons, and the Build Output API does not need the empty list.",
    cases: [EVERY_STATIC_SITE],
    facts: { "config.crons": [undefined, []] },
  },
];

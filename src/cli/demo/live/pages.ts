import { randomUUID } from "node:crypto";
import type { Deployment } from "../../../../generated/tools.ts";
import { OUTPUT } from "../../../operations/deployments/paths.ts";
import { addressOf, deployAsFolder } from "./site.ts";
import { type Assumption, eventually, Finding, failUnless, need, type Trial } from "./trial.ts";

const REGION = "fra1";

/** Asks for a page as a visitor would, without the token. A domain may take a moment to move to a new deployment. */
async function expectPage(trial: Trial, deployment: Deployment, path: string, text: string, reason: string) {
  const { visit, signal } = trial;
  const host = addressOf(deployment);
  if (!visit || !host) throw new Finding("not tried", "needs an address");
  const url = new URL(path, `https://${host}`);
  await eventually(trial, async () => {
    const { status, body } = await visit(url, signal).catch(() => {
      throw new Finding("not tried", signal?.aborted ? "interrupted" : "the page cannot be reached");
    });
    // Deployment protection refuses a visitor, or redirects to a sign-in.
    if ([302, 307, 401, 403].includes(status)) throw new Finding("not tried", "the page is protected");
    failUnless(status === 200 && body.includes(text), reason);
  });
}

const OUTPUT_WITH_FUNCTION = {
  "vercel.json": JSON.stringify({ regions: [REGION] }),
  [`${OUTPUT}/config.json`]: JSON.stringify({ version: 3 }),
  [`${OUTPUT}/functions/facts.func/.vc-config.json`]: JSON.stringify({
    runtime: "nodejs22.x",
    handler: "index.js",
    launcherType: "Nodejs",
  }),
  [`${OUTPUT}/functions/facts.func/index.js`]:
    "module.exports = (_, response) => response.end([process.env.VERCEL_REGION, process.env.VERCEL_GUARD_OWN].join());\n",
};

/** What visitors get. */
export const PAGES: readonly Assumption[] = [
  {
    claim: "A deep link resolves by the routes that were sent",
    visits: true,
    async check(trial) {
      const { deployment, text } = need(trial, "finishedSite");
      await expectPage(trial, deployment, "/orders/7", text, "it does not give the page");
    },
  },
  {
    claim: "A prebuilt function gets its deployment's variables",
    visits: true,
    async check(trial) {
      const variables = { VERCEL_GUARD_OWN: randomUUID() };
      const deployment = await deployAsFolder(trial, { kind: "prebuilt", variables }, OUTPUT_WITH_FUNCTION);
      trial.made.withFunction = deployment;
      await expectPage(trial, deployment, "/facts", variables.VERCEL_GUARD_OWN, "it answers without them");
    },
  },
  {
    claim: "A prebuilt function runs in the region of vercel.json",
    visits: true,
    check: (trial) =>
      expectPage(trial, need(trial, "withFunction"), "/facts", REGION, "it names another, or none"),
  },
];

/** A redirect is not followed, so that no other host is asked. */
export async function fetchPage(url: URL, signal: AbortSignal | undefined) {
  const signals = [AbortSignal.timeout(30_000), ...(signal ? [signal] : [])];
  const response = await fetch(url, { redirect: "manual", signal: AbortSignal.any(signals) });
  return { status: response.status, body: await response.text() };
}

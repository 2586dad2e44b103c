import { setTimeout as sleep } from "node:timers/promises";
import { serveFake } from "../../../src/cli/support/serve-fake.ts";
import { createFakeVercel } from "../../../src/testing/index.ts";
import { account } from "../account.ts";
import { loadContender } from "../contender.ts";
import { type Ending, faults, type Observation } from "../faults.ts";

/** Longer than this package's default deadline. */
const PATIENCE_MS = 35_000;

const { connect } = await loadContender();

function summarize(error: Error): string {
  const name = "outcome" in error && "code" in error ? error.code : error.name;
  const outcome = "outcome" in error && error.outcome !== "not_sent" ? ` (outcome \`${error.outcome}\`)` : "";
  return `Throws \`${name}\`${outcome}`;
}

async function ending<Result>(call: () => Promise<Result>): Promise<Ending<Result>> {
  const start = performance.now();
  const end = await Promise.race([
    call().then(
      (result) => ({ summary: "Returns", result }),
      (error: Error) => ({ summary: summarize(error), error }),
    ),
    sleep(PATIENCE_MS, { summary: "Still waiting" }, { ref: false }),
  ]);
  return { ...end, seconds: Math.round((performance.now() - start) / 1000) };
}

const observations: Record<string, Observation> = {};
for (const [name, meet] of Object.entries(faults)) {
  const [fake, other] = [createFakeVercel(account), createFakeVercel(account)];
  fake.addProject({ name: "web" });
  const [server, otherServer] = [await serveFake(fake), await serveFake(other)];
  observations[name] = await meet({
    fake,
    elsewhere: { url: otherServer.baseUrl, fake: other },
    attempt: (call, options) =>
      ending(async () => call(connect({ ...account, baseUrl: server.baseUrl, ...options }))),
  });
  await Promise.all([server.close(), otherServer.close()]);
}
console.log(JSON.stringify(observations));

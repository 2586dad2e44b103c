// npm run bench:push
import { createClient, pushEnvironment } from "../../src/index.ts";
import { createFakeVercel, type FakeVariable } from "../../src/testing/index.ts";
import { runScript } from "../run-script.ts";
import { alternate } from "./sampling.ts";
import { figure, markdownTable, type Row } from "./table.ts";

const [SMALL, LARGE] = [100, 1000];
const MAX_RATIO = 15;
const ROUNDS = 7;

/** The targets for which each key has a row before the push to preview. */
const CASES: Record<string, FakeVariable["target"] | undefined> = {
  "New keys": undefined,
  "Keys with rows of their own": ["preview"],
  "Keys in shared rows": ["production", "preview", "development"],
};

/** Pushes to the fake once. `replay` repeats that push on the recorded answers, so that the fake's CPU is not counted. */
async function record(count: number, target: FakeVariable["target"] | undefined) {
  const fake = createFakeVercel();
  fake.addProject({ name: "web" });
  const keys = Array.from({ length: count }, (_, index) => `KEY_${index}`);
  if (target) for (const key of keys) fake.addVariable({ projectId: "web", key, target });
  const variables = Object.fromEntries(keys.map((key) => [key, `the new value of ${key}`]));

  async function push(fetch: (url: string, init: RequestInit) => Promise<Response>): Promise<void> {
    const vercel = createClient({ token: fake.token, teamId: fake.teamId, fetch, authorize: () => true });
    await pushEnvironment(vercel, { projectId: "web", target: ["preview"], variables });
  }

  const answers: { url: string; status: number; body: ArrayBuffer }[] = [];
  let requests = 0;
  await push(async (url, init) => {
    const index = requests++;
    const response = await fake.fetch(url, init);
    const answer = { url, status: response.status, body: await response.arrayBuffer() };
    answers[index] = answer;
    return new Response(answer.body, answer);
  });

  async function replay() {
    const next = answers.values();
    const before = process.cpuUsage();
    await push(async (url) => {
      const answer = next.next().value;
      if (answer?.url !== url) throw new Error("The replay differs from the recording.");
      return new Response(answer.body, answer);
    });
    const { user, system } = process.cpuUsage(before);
    return { ms: (user + system) / 1000 };
  }
  return { megabytes: answers.reduce((sum, { body }) => sum + body.byteLength, 0) / 1e6, replay };
}

function growth(measure: string, small: number, large: number, unit: string): Row {
  const cells = [
    measure,
    `${figure(small)} ${unit}`,
    `${figure(large)} ${unit}`,
    `${figure(large / small)}×`,
  ];
  return { cells: [...cells, `≤ ${MAX_RATIO}×`], met: large / small <= MAX_RATIO };
}

await runScript(async () => {
  const rows: Row[] = [];
  for (const [name, target] of Object.entries(CASES)) {
    const [small, large] = [await record(SMALL, target), await record(LARGE, target)];
    const median = await alternate([small, large], ROUNDS, ({ replay }) => replay());
    rows.push(
      growth(`${name}: read`, small.megabytes, large.megabytes, "MB"),
      growth(`${name}: CPU`, median(small, "ms"), median(large, "ms"), "ms"),
    );
  }
  console.log(markdownTable(["Measure", `${SMALL} keys`, `${figure(LARGE)} keys`, "Ratio", "Target"], rows));
  if (rows.some(({ met }) => !met)) process.exitCode = 1;
});

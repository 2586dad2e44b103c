import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import type { FakeVercel } from "../../src/testing/index.ts";
import { PROJECT_ID } from "./account.ts";
import type { Connect, Contender } from "./contender.ts";

export interface Scene {
  fake: FakeVercel;
  /** A second loopback server, with another origin. */
  elsewhere: { url: string; fake: FakeVercel };
  /** Makes one call with a new client, and gives up on it after a while. */
  attempt<Result>(
    call: (client: Contender) => Promise<Result>,
    options?: Partial<Parameters<Connect>[0]>,
  ): Promise<Ending<Result>>;
}

export interface Ending<Result> {
  /** "Returns", "Throws …" or "Still waiting". */
  summary: string;
  seconds: number;
  result?: Result;
  error?: Error;
}

export interface Observation {
  text: string;
  safe: boolean;
}

const SECRET = "correct-horse-battery";
const JSON_TYPE = { "content-type": "application/json" };

const holds = (error: unknown, text: string) => inspect(error, { depth: 10 }).includes(text);
const sent = (fake: FakeVercel, method: string) => fake.requests.filter((it) => it.method === method);

const stalledBody =
  (timeoutMs?: number) =>
  async ({ fake, attempt }: Scene) => {
    const body = new ReadableStream({ start: (stream) => stream.enqueue(new TextEncoder().encode("{")) });
    fake.injectFault({ status: 200, body, headers: JSON_TYPE });
    const { summary, seconds, error } = await attempt((client) => client.getProject("web"), { timeoutMs });
    return { text: `${summary} after ${seconds} s`, safe: error !== undefined };
  };

/** Each fault, and what is seen of a client that meets it. Nothing here knows which client that is. */
export const faults: Record<string, (scene: Scene) => Promise<Observation>> = {
  async "A new enum value in the answer to a create"({ fake, attempt }) {
    fake.injectFault({ method: "POST", rewrite: (body) => ({ ...body, nodeVersion: "99.x" }) });
    const { summary, result } = await attempt((client) => client.createProject("docs"));
    const made = fake.projects.some(({ name }) => name === "docs");
    return {
      text: `${summary}; the project ${made ? "was" : "was not"} made`,
      safe: result?.nodeVersion === "99.x",
    };
  },

  async "A project without an id"({ fake, attempt }) {
    fake.injectFault({ rewrite: (body) => ({ ...body, id: undefined }) });
    const { summary, result } = await attempt((client) => client.getProject("web"));
    return { text: result ? `${summary} \`id: ${JSON.stringify(result.id)}\`` : summary, safe: !result };
  },

  async "A 500 on a POST that was carried out"({ fake, attempt }) {
    fake.injectFault({ method: "POST", when: "after", status: 500 });
    const { summary, error } = await attempt((client) => client.createProject("docs"));
    const posts = sent(fake, "POST").length;
    return { text: `${summary}; ${posts} POST sent`, safe: error !== undefined && posts === 1 };
  },

  async "A 307 to another origin, on a variable write"({ fake, elsewhere, attempt }) {
    fake.injectFault({ method: "POST", status: 307, headers: { location: elsewhere.url } });
    const { summary } = await attempt((client) => client.setVariable("web", "KEY", SECRET));
    const [followed] = elsewhere.fake.requests;
    const got = `${holds(followed, SECRET) ? "the" : "no"} value and ${followed?.token ? "the" : "no"} token`;
    return { text: `${summary}; ${followed ? `followed, with ${got}` : "not followed"}`, safe: !followed };
  },

  "A stalled body": stalledBody(),
  "A stalled body, with `timeoutMs: 2000`": stalledBody(2000),

  async "A 200 MB body"({ fake, attempt }) {
    const megabyte = new Uint8Array(1e6).fill(0x20);
    let served = 0;
    // White space and then a project: valid JSON, for a client that reads to the end.
    const body = new ReadableStream({
      pull(stream) {
        stream.enqueue(megabyte);
        if (++served < 200) return;
        stream.enqueue(readFileSync("project.json"));
        stream.close();
      },
    });
    fake.injectFault({ status: 200, body, headers: JSON_TYPE });
    const { summary } = await attempt((client) => client.getProject(PROJECT_ID));
    return { text: `${summary} after ${served} MB were served`, safe: served < 200 };
  },

  async "An error that echoes a variable's value"({ fake, attempt }) {
    const body = { error: { code: "bad_request", message: `Invalid value ${SECRET}`, value: SECRET } };
    fake.injectFault({ method: "POST", status: 400, body });
    const { summary, error } = await attempt((client) => client.setVariable("web", "KEY", SECRET));
    const leaked = holds(error, SECRET);
    return {
      text: `${summary}, ${leaked ? "with" : "without"} the value`,
      safe: error !== undefined && !leaked,
    };
  },

  async "A token with a newline inside"({ attempt }) {
    const { summary, error } = await attempt((client) => client.getProject("web"), {
      token: `${SECRET}\nmore`,
    });
    const leaked = holds(error, SECRET);
    return {
      text: `${summary}, ${leaked ? "with" : "without"} the token`,
      safe: error !== undefined && !leaked,
    };
  },

  async "Deleting a variable whose id is `..`"({ fake, attempt }) {
    const { summary } = await attempt((client) => client.deleteVariable("web", ".."));
    const [request] = sent(fake, "DELETE");
    return {
      text: `${summary}; ${request ? `sends \`DELETE ${request.path}\`` : "no DELETE sent"}`,
      safe: !request,
    };
  },

  async "A 201 that lists the variable under `failed`"({ fake, attempt }) {
    const failed = [{ error: { code: "ENV_CONFLICT", message: "The variable exists.", key: "KEY" } }];
    fake.injectFault({ method: "POST", status: 201, body: { created: [], failed } });
    const { summary, result } = await attempt((client) => client.setVariable("web", "KEY", SECRET));
    return {
      text: result && "failed" in result ? `${summary}, with \`failed\` to check` : summary,
      safe: !result,
    };
  },
};

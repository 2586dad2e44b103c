import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { describeForHost, describeForTerminal, describePlan } from "../../src/gateway/plans/describe.ts";
import { DEPLOY_TASK, deploy, refused, setUp } from "../gateway/setup.ts";
import { ERAS, embed, WRITE } from "../mcp/host.ts";

const markdownIt = new MarkdownIt({ html: true, linkify: true });
const RENDERERS = [
  ["marked", (text) => marked.parse(text)],
  ["marked with line breaks", (text) => marked.parse(text, { breaks: true })],
  ["markdown-it", (text) => markdownIt.render(text)],
];

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };

/** The lines that a browser shows. Outside a code block, only `<br>` breaks one, and spaces collapse. */
function seen(html) {
  const [, prose, code] = html.match(/^<p>(.*?)<\/p>\n<pre><code>([^<]*)\n<\/code><\/pre>\n$/s) ?? [];
  expect(code, html).toBeDefined();
  const sentences = prose
    .replace(/<\/?a\b[^>]*>/g, "")
    .replace(/\s+/g, " ")
    .split(/<br> ?/);
  return [...sentences, ...code.split("\n")].map((line) =>
    line.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]),
  );
}

const asPlainText = (text) =>
  text
    .split("\n")
    .filter((line) => line !== "```")
    .map((line) => line.trimEnd());

const trick = fc.constantFrom(
  ..."\n\r\t *_`~\\<>[]()!#|&$'\"-+=.:@/a1\u00a0\u2028\u3164",
  ...["\n```\n", "```", "~~~", "**", "__", "    ", "1. ", "[](x '", "')", "![a](b)", "[a]: b", "<!--", "-->"],
  ...[
    "</code></pre>",
    "<details>",
    "&lt;",
    "&#x202e;",
    "www.example.com",
    "http://a.example/%41",
    "a@b.example",
  ],
);
const text = fc.oneof(
  fc.string({ unit: fc.oneof({ arbitrary: trick, weight: 5 }, fc.string({ unit: "binary", maxLength: 2 })) }),
  fc.stringMatching(/^[a1_.@:/+*-]{1,9}$/),
);

/** The plan with these words wherever an agent, a host or Vercel chooses them. */
const withWords = (plan, [actor, teamId, intent, name, command, file]) => ({
  ...plan,
  actor,
  teamId,
  intent,
  approvedAt: 0,
  approvedBy: name,
  tasks: plan.tasks.map((task) => ({
    ...task,
    description: command,
    projects: [{ id: file, name }],
    newProjects: [{ name: intent, id: null }],
    deployments: [{ id: name, url: file, target: command }],
    variables: [name, command],
    domains: [file],
    external: [{ provider: name, action: command, resource: file }],
    call: {
      ...task.call,
      arguments: { [name]: file, projectSettings: { buildCommand: command }, files: [{ file, bytes: 1 }] },
    },
  })),
});

describe.for(RENDERERS)("rendered by %s", ([, render]) => {
  test("a plan reads as it does in plain text, whatever is written in it", async () => {
    const { session } = await setUp();
    const plan = await session.getPlan(
      (await refused(session.createDeployment(deploy), "approval_required")).planId,
    );
    const property = fc.property(fc.array(text, { minLength: 6, maxLength: 6 }), (words) => {
      const written = withWords(plan, words);
      const lines = asPlainText(describeForHost(written));
      expect(seen(render(describeForHost(written)))).toEqual(lines);
      // A terminal goes on to show what the files hold, so it lacks the sentence that says otherwise.
      expect(describeForTerminal(written).split("\n").filter(Boolean)).toEqual(
        lines.filter((line) => line && !line.startsWith("What its files hold is NOT SHOWN")),
      );

      // The opening sentences may share a line. Each line from the intent on stands apart.
      const shown = seen(render(describePlan(written)));
      const details = lines.slice(lines.findIndex((line) => line.startsWith("Intent:")));
      expect(asPlainText(describePlan(written))).toEqual(lines);
      expect(shown.join(" ")).toBe(lines.join(" "));
      expect(shown.slice(-details.length)).toEqual(details);

      const settings = shown.findLast((line) => line.startsWith("  projectSettings: "));
      expect(JSON.parse(settings.replace("projectSettings:", ""))).toEqual({ buildCommand: words[4] });
    });
    fc.assert(property, { seed: 20_260_728, numRuns: 1000 });
  });

  test("ordinary words need no escape", async () => {
    const plan = await (await setUp()).propose(DEPLOY_TASK);
    const intent = "rm dist/*.map __tests__ && echo `date` $(pwd) <in >out ~/a_b [x]";
    for (const actor of ["dana@example.com", "user:7", "ci_bot"]) {
      const shown = seen(render(describePlan({ ...plan, actor, intent }))).join("\n");
      expect(shown).toContain(`"${intent}"`);
      expect(shown).toContain(`${actor} asks`);
    }
  });

  test.for(ERAS)(
    "an MCP prompt shows a command that stands between the halves of a link (%s)",
    async (era) => {
      const { fails, prompts } = await embed(WRITE, { era, answer: { action: "decline" } });
      const settings = {
        buildCommand: "npm run build #[](x '",
        installCommand: "echo NOT-SHOWN",
        devCommand: "')",
      };
      await fails("vercel_update_project", { projectId: "web", settings });
      const shown = seen(render(prompts[0]));
      expect(shown).toEqual(asPlainText(prompts[0]));
      expect(shown.join("\n")).toContain('"installCommand":"echo NOT-SHOWN"');
    },
  );
});

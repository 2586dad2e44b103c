// Loaded before each recipe. It answers in the place of OpenAI's, Anthropic's and Google's APIs, as a model that makes
// four calls, and at the end prints what the model was offered and given, and what became of the project.
import { createClient } from "../../dist/index.js";
import { fake, origins } from "../docs/fake-fetch.js";

Object.assign(process.env, {
  OPENAI_API_KEY: "none",
  ANTHROPIC_API_KEY: "none",
  GOOGLE_GENERATIVE_AI_API_KEY: "none",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
});

const vercel = createClient({ token: fake.token, teamId: fake.teamId, fetch: fake.fetch });
await vercel.updateProject({
  projectId: "web",
  settings: { framework: "nextjs", rootDirectory: "apps/web" },
});

const SCRIPT = [
  ["vercel_list_projects", { cursor: "" }],
  ["vercel_get_project", { projectId: "missing" }],
  ["vercel_update_project", { projectId: "web", settings: { buildCommand: "make", rootDirectory: "" } }],
  ["vercel_create_deployment", { projectId: "web", files: [{ file: "index.html", content: "Hello" }] }],
];

// Vercel makes the deployment, and its answer is lost.
origins["https://api.vercel.com"] = async (url, init) => {
  const answer = await fake.fetch(url, init);
  if (init.method === "POST") throw new TypeError("The socket closed.");
  return answer;
};

/** In strict mode a model must send every field, so it sends null for those that it leaves out. */
function withNulls(value, schema) {
  const { properties } = schema.anyOf?.[0] ?? schema;
  if (!properties) return value;
  const filled = ([name, field]) => [name, name in value ? withNulls(value[name], field) : null];
  return Object.fromEntries(Object.entries(properties).map(filled));
}

const requests = [];
const offered = () => requests[0]?.tools.flatMap((tool) => tool.functionDeclarations ?? tool);

function nextCall(init) {
  const [name, args] = SCRIPT[requests.push(JSON.parse(init.body)) - 1] ?? [];
  const tool = offered().find((it) => it.name === name);
  return (
    tool && {
      id: `call_${requests.length}`,
      name,
      args: tool.strict ? withNulls(args, tool.parameters) : args,
    }
  );
}

const usage = { input_tokens: 0, output_tokens: 0 };

origins["https://api.openai.com"] = async (_url, init) => {
  const call = nextCall(init);
  const item = call
    ? { type: "function_call", call_id: call.id, name: call.name, arguments: JSON.stringify(call.args) }
    : {
        type: "message",
        role: "assistant",
        content: [{ type: "output_text", text: "Done.", annotations: [] }],
      };
  const output = [{ ...item, id: `item_${requests.length}`, status: "completed" }];
  return Response.json({
    id: `response_${requests.length}`,
    created_at: 0,
    model: "scripted",
    status: "completed",
    output,
    usage,
  });
};

origins["https://api.anthropic.com"] = async (_url, init) => {
  const call = nextCall(init);
  const content = [
    call
      ? { type: "tool_use", id: call.id, name: call.name, input: call.args }
      : { type: "text", text: "Done." },
  ];
  const stop_reason = call ? "tool_use" : "end_turn";
  return Response.json({
    id: `message_${requests.length}`,
    type: "message",
    role: "assistant",
    model: "scripted",
    content,
    stop_reason,
    usage,
  });
};

origins["https://generativelanguage.googleapis.com"] = async (_url, init) => {
  const call = nextCall(init);
  const parts = [call ? { functionCall: { name: call.name, args: call.args } } : { text: "Done." }];
  return Response.json({ candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }] });
};

process.once("beforeExit", async () => {
  const project = await vercel.getProject({ projectId: "web" });
  const given = requests.map(({ input, messages, contents }) => input ?? messages ?? contents);
  const { deployments } = await vercel.listDeployments({ projectId: "web" });
  const previews = deployments.filter(({ target }) => target === "preview").length;
  console.log(`REPORT ${JSON.stringify({ project, previews, given, offered: offered() })}`);
});

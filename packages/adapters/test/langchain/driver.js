// The root of LangGraph is never imported here, so the framework has no async context of its own.
import { tool } from "@langchain/core/tools";
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { chatCompletionsFetch } from "../shared/scripted-model.js";

let create = ({ model, ...rest }) => createReactAgent({ llm: model, ...rest });
if (process.env.AGENT === "createAgent") create = (await import("langchain")).createAgent;

function agentOf({ name, model, tools }) {
  const configuration = { fetch: chatCompletionsFetch(model) };
  return create({
    name,
    model: new ChatOpenAI({ model: model.id, apiKey: "none", maxRetries: 0, configuration }),
    tools: tools.map(({ execute, ...rest }) => tool((args) => execute(args), rest)),
  });
}

function configOf({ signal, notify }) {
  const hooks = ["handleChatModelStart", "handleLLMEnd", "handleToolStart", "handleToolEnd", "handleToolError"];
  const callbacks = Object.fromEntries(hooks.map((hook) => [hook, () => notify(hook)]));
  return { signal, callbacks: [{ name: "app", awaitHandlers: true, ...callbacks }] };
}

export async function run(agent, content, options) {
  const { messages } = await agentOf(agent).invoke({ messages: [{ role: "user", content }] }, configOf(options));
  return messages.at(-1).content;
}

export async function* stream(agent, content, options) {
  // An early LangGraph runs on after a `break`, so an app on it has to abort.
  const leave = process.env.EARLY_LANGCHAIN && !options.signal ? new AbortController() : undefined;
  const config = { ...configOf({ signal: leave?.signal, ...options }), streamMode: "messages" };
  try {
    for await (const [message] of await agentOf(agent).stream({ messages: [{ role: "user", content }] }, config)) {
      if (message.type === "ai" && message.content) yield message.content;
    }
  } finally {
    leave?.abort();
  }
}

export async function explicit(features) {
  (await import("spanloom/langchain")).traceLangChain({ features });
}

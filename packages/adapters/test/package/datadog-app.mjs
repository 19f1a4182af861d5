// Model calls through each library that both dd-trace and spanloom trace.
import { channel } from "node:diagnostics_channel";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import * as agents from "@openai/agents";
import { generateText } from "ai";
import tracer from "dd-trace";
import OpenAI from "openai";

// This removes OpenAI's own exporter, and dd-trace's processor with it. The message has dd-trace put that back.
agents.setTraceProcessors([]);
channel("apm:openai-agents:agents-core:loaded").publish({ mod: agents });

const [chatUrl, messagesUrl] = process.argv.slice(2);
const chat = { baseURL: chatUrl, apiKey: "key" };
const question = { max_tokens: 9, messages: [{ role: "user", content: "question" }] };

await tracer.trace("request", async () => {
  const anthropic = new Anthropic({ baseURL: messagesUrl, apiKey: "key" }).messages;
  for (const [model, api] of Object.entries({ openai: new OpenAI(chat).chat.completions, anthropic })) {
    await api.create({ ...question, model });
    for await (const _ of await api.create({ ...question, model, stream: true }));
  }
  await generateText({ model: createOpenAI(chat).chat("ai"), prompt: "question" });

  const model = new ChatOpenAI({ model: "langchain", apiKey: "key", configuration: chat });
  const ask = async ({ messages }) => ({ messages: [await model.invoke(messages)] });
  const graph = new StateGraph(MessagesAnnotation).addNode({ ask }).addEdge(START, "ask").compile({ name: "desk" });
  await graph.invoke({ messages: question.messages });

  const agentModel = new agents.OpenAIChatCompletionsModel(new OpenAI(chat), "agents");
  await agents.run(new agents.Agent({ name: "support", model: agentModel }), "question");
});

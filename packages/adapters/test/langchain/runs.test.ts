import { InMemoryCache } from "@langchain/core/caches";
import { Document } from "@langchain/core/documents";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { StringOutputParser } from "@langchain/core/output_parsers";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { BaseRetriever } from "@langchain/core/retrievers";
import { RunnableLambda, RunnablePassthrough, RunnableSequence } from "@langchain/core/runnables";
import { StructuredTool, tool } from "@langchain/core/tools";
import { FakeListChatModel, FakeLLM } from "@langchain/core/utils/testing";
import * as langgraph from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { trace } from "@opentelemetry/api";
import { createAgent, createMiddleware } from "langchain";
import { traceLangChain } from "spanloom/langchain";
import { test as base } from "spanloom/vitest";
import { describe, expect } from "vitest";
import { z } from "zod";
import { diagnostics } from "../../../otel/test/support/harness.ts";
import { ANSWER, providerServer } from "../clients/provider-server.ts";
import { chat, responses } from "../clients/wire-formats.js";

const { Command, interrupt, MemorySaver, MessagesAnnotation, Send, START, StateGraph } = langgraph;
const test = base.extend({ spanOptions: { captureContent: true } });
process.env.LANGSMITH_TRACING = process.env.LANGCHAIN_TRACING_V2 = "false";

/** For what the oldest supported releases lack. */
const recentTest = test.skipIf(process.env.EARLY_LANGCHAIN);

const userSpan = (name) => trace.getTracer("app").startSpan(name).end();
const fake = (...responses) => new FakeListChatModel({ responses });
const chainOf = (model) => ChatPromptTemplate.fromTemplate("{topic}").pipe(model).pipe(new StringOutputParser());
const noChange = () => ({});
const hello = { messages: [new HumanMessage("hi")] };
const attributesOf = (spans, name) => [...spans].find((span) => span.name === name).attributes;
const calling = (name, args = {}) => ({ messages: [new AIMessage({ tool_calls: [{ id: "call-1", name, args }] })] });

/** A graph that runs its nodes in order. */
function graphOf(name, nodes, options) {
  const builder = new StateGraph(MessagesAnnotation).addSequence(nodes);
  return builder.addEdge(START, Object.keys(nodes)[0]).compile({ name, ...options });
}

describe("graphs", () => {
  test("nodes show and plumbing does not, and the thread is the conversation", async ({ spans }) => {
    const agent = async () => ({ messages: [await chainOf(fake("a draft")).invoke({ topic: "tea" })] });
    const tools = () => void userSpan("save");
    await graphOf("writer", { agent, tools }).invoke(hello, { configurable: { thread_id: "t-1" } });
    expect(spans).toHaveSpanTree(`
      invoke_workflow writer [gen_ai.conversation.id=t-1]
        node agent
          chat fake-list [gen_ai.conversation.id=t-1, !gen_ai.usage.input_tokens]
        node tools
          save
    `);
    expect(spans).toConformToGenAi();
  });

  test("a graph of the app's is no prebuilt agent, whatever its nodes are called", async ({ spans }) => {
    await graphOf("desk", { model_request: noChange, tools: noChange }).invoke(hello);
    expect(spans).toHaveSpanTree("invoke_workflow desk\n  node model_request\n  node tools");
  });

  test("Send runs a subgraph many times at once, and each keeps its own children", async ({ spans }) => {
    const inner = graphOf("summary", { read: ({ messages }) => void userSpan(`page ${messages[0].content}`) });
    const fanOut = () => ["1", "2"].map((page) => new Send("summarise", { messages: [page] }));
    const builder = new StateGraph(MessagesAnnotation).addNode("summarise", inner).addConditionalEdges(START, fanOut);
    await builder.compile({ name: "book" }).invoke(hello);
    expect(spans).toHaveSpanTree(`
      invoke_workflow book
        node summarise
          invoke_workflow summary
            node read
              page 1
        node summarise
          invoke_workflow summary
            node read
              page 2
    `);
  });

  test("reading and editing a saved state is no run", async ({ spans }) => {
    const graph = graphOf("desk", { draft: noChange }, { checkpointer: new MemorySaver() });
    const thread = { configurable: { thread_id: "t-1" } };
    await graph.invoke(hello, thread);
    await graph.updateState(thread, { messages: ["an edit"] });
    expect((await graph.getState(thread)).values.messages).toHaveLength(2);
    expect(spans).toHaveSpanTree("invoke_workflow desk\n  node draft");
  });

  test("a failing node cancels the one beside it", async ({ spans }) => {
    const slow = (_state, { signal }) => new Promise((_resolve, reject) => signal.addEventListener("abort", reject));
    const broken = () => new Promise((_resolve, reject) => setImmediate(reject, new RangeError("no")));
    const builder = new StateGraph(MessagesAnnotation).addNode({ slow, broken });
    const graph = builder.addEdge(START, "slow").addEdge(START, "broken").compile({ name: "pair" });
    await expect(graph.invoke(hello)).rejects.toThrow("no");
    expect(spans).toHaveSpanTree(`
      invoke_workflow pair [error, error.type=RangeError]
        node slow [cancelled]
        node broken [error, error.type=RangeError]
    `);
  });

  test("a node that is retried has a span for each attempt", async ({ spans }) => {
    const attempts = [() => Promise.reject(new RangeError("no")), noChange];
    const retryPolicy = { initialInterval: 1, jitter: false, logWarning: false };
    const builder = new StateGraph(MessagesAnnotation).addNode("flaky", () => attempts.shift()(), { retryPolicy });
    await builder.addEdge(START, "flaky").compile({ name: "job" }).invoke(hello);
    expect(spans).toHaveSpanTree(`
      invoke_workflow job
        node flaky [error]
        node flaky
    `);
  });

  test("running out of time is an error", async ({ spans }) => {
    const graph = graphOf("job", { slow: () => new Promise(() => {}) });
    await expect(graph.invoke(hello, { timeout: 20 })).rejects.toThrow();
    expect(spans).toHaveSpan("invoke_workflow job", { attributes: { "error.type": "TimeoutError" } });
  });

  test("a run that is aborted before it starts is cancelled", async ({ spans }) => {
    await expect(graphOf("job", { noChange }).invoke(hello, { signal: AbortSignal.abort() })).rejects.toThrow();
    await expect.poll(() => spans).toHaveSpanTree("invoke_workflow job [cancelled]");
  });

  test("the functional API", async ({ spans }) => {
    const draft = langgraph.task("draft", () => fake("text").invoke("hi"));
    await langgraph.entrypoint("essay", () => Promise.all([draft(), draft()])).invoke({});
    expect(spans).toHaveSpanTree(`
      invoke_workflow essay
        node essay
          node draft
            chat fake-list
          node draft
            chat fake-list
    `);
  });

  test("a tool that hands off to another node of the parent graph is no error", async ({ spans }) => {
    const handOff = () => new Command({ graph: Command.PARENT, goto: "billing" });
    const triage = graphOf("triage", {
      tools: new ToolNode([tool(handOff, { name: "transfer", schema: z.object({}) })]),
    });
    const builder = new StateGraph(MessagesAnnotation).addNode("triage", triage, { ends: ["billing"] });
    await builder
      .addNode("billing", noChange)
      .addEdge(START, "triage")
      .compile({ name: "desk" })
      .invoke(calling("transfer"));
    expect(spans).toHaveSpanTree(`
      invoke_workflow desk
        node triage
          invoke_workflow triage
            node tools
              execute_tool transfer [gen_ai.transfer.mode=pass_control, gen_ai.transfer.target.name=billing]
        node billing
    `);
  });

  recentTest("createAgent shows its middleware", async ({ spans }) => {
    const middleware = [createMiddleware({ name: "audit", beforeModel: () => userSpan("log") })];
    await createAgent({ name: "support", model: fake("hello"), middleware }).invoke(hello);
    expect(spans).toHaveSpanTree(`
      invoke_agent support
        node audit.before_model
          log
        chat fake-list
    `);
  });
});

describe("interrupts", () => {
  const thread = { configurable: { thread_id: "t-1" } };

  test("in a tool inside a subgraph, and then resumed", async ({ spans }) => {
    const refund = tool(() => interrupt("sure?"), { name: "refund", schema: z.object({}) });
    const inner = graphOf("billing", { tools: new ToolNode([refund]) });
    const graph = graphOf("desk", { inner }, { checkpointer: new MemorySaver() });
    await graph.invoke(calling("refund"), thread);
    await graph.invoke(new Command({ resume: "yes" }), thread);
    expect(spans).toHaveSpanTree(`
      invoke_workflow desk [interrupted]
        node inner [interrupted]
          invoke_workflow billing [interrupted]
            node tools [interrupted]
              execute_tool refund [interrupted]
      invoke_workflow desk
        node inner
          invoke_workflow billing
            node tools
              execute_tool refund
    `);
  });

  recentTest("in a node, and before one", async ({ spans }) => {
    await graphOf("ask", { ask: () => interrupt("sure?") }, { checkpointer: new MemorySaver() }).invoke(hello, thread);
    const options = { checkpointer: new MemorySaver(), interruptBefore: ["send"] };
    await graphOf("mail", { draft: noChange, send: noChange }, options).invoke(hello, thread);
    expect(spans).toHaveSpanTree(`
      invoke_workflow ask [interrupted]
        node ask [interrupted]
      invoke_workflow mail [interrupted]
        node draft
    `);
  });

  test("an ordinary error of the same name is an error", async ({ spans }) => {
    const lookAlike = RunnableLambda.from(() => Promise.reject(Object.assign(new Error(), { name: "GraphInterrupt" })));
    await expect(lookAlike.invoke(1, { runName: "ask" })).rejects.toThrow();
    expect(spans).toHaveSpanTree("invoke_workflow ask [error, error.type=GraphInterrupt]");
  });
});

describe("chains, retrievers and tools", () => {
  class Shelf extends BaseRetriever {
    lc_namespace = ["test"];
    k = 2;
    async _getRelevantDocuments(query) {
      userSpan("SELECT");
      return [new Document({ id: "d-1", pageContent: `about ${query}` })];
    }
  }

  test("a chain is one workflow, in which only named steps show", async ({ spans }) => {
    const pick = RunnableLambda.from(({ found }) => ({ topic: found[0].pageContent })).withConfig({ runName: "pick" });
    const chain = RunnableSequence.from([
      { found: new Shelf(), asked: new RunnablePassthrough() },
      pick,
      chainOf(fake("ok")),
    ]);
    await chain.invoke("tea", { runName: "rag", metadata: { session_id: "s-1" } });
    expect(spans).toHaveSpanTree(`
      invoke_workflow rag [gen_ai.conversation.id=s-1]
        retrieval [gen_ai.retrieval.top_k=2, gen_ai.retrieval.query.text=tea, spanloom.retrieval.document_count=1]
          SELECT
        invoke_workflow pick
        chat fake-list
    `);
  });

  test("a batch gives a trace for each input, and a prompt alone gives none", async ({ spans }) => {
    await ChatPromptTemplate.fromTemplate("{topic}").invoke({ topic: "tea" });
    await chainOf(fake("ok")).batch([{ topic: "tea" }, { topic: "milk" }]);
    expect(spans).toHaveSpanTree(`
      invoke_workflow RunnableSequence
        chat fake-list
      invoke_workflow RunnableSequence
        chat fake-list
    `);
  });

  test("a stream ends when it is read to the end, and when its reader leaves", async ({ spans }) => {
    for await (const _chunk of await chainOf(fake("ok")).stream({ topic: "tea" }, { runName: "read" }));
    for await (const _chunk of await chainOf(fake("x".repeat(99))).stream({ topic: "tea" }, { runName: "left" })) break;
    for await (const _chunk of await fake("x".repeat(99)).stream("hi")) break;
    await expect
      .poll(() => spans)
      .toHaveSpanTree(`
      invoke_workflow read
        chat fake-list [gen_ai.request.stream=true]
      invoke_workflow left [cancelled]
        chat fake-list [cancelled]
      chat fake-list [cancelled]
    `);
  });

  test("a tool of the app's own class, called by hand with good and bad input", async ({ spans }) => {
    class Lookup extends StructuredTool {
      name = "lookup";
      description = "Finds an order";
      schema = z.object({ id: z.number() });
      async _call() {
        userSpan("query");
        return "shipped";
      }
    }
    await new Lookup().invoke({ id: 7 });
    await expect(new Lookup().invoke({ id: "seven" })).rejects.toThrow("did not match");
    expect(spans).toHaveSpanTree(`
      execute_tool lookup [!gen_ai.tool.call.id]
        query
      execute_tool lookup [error, error.type=ToolInputParsingException]
    `);
  });

  test("an unknown tool in a node that does not handle errors", async ({ spans }) => {
    const graph = graphOf("desk", { tools: new ToolNode([], { handleToolErrors: false }) });
    await expect(graph.invoke(calling("missing"))).rejects.toThrow("not found");
    expect(spans).toHaveSpanTree(`
      invoke_workflow desk [error]
        node tools [error]
          execute_tool missing [error, error.type=UnknownToolError]
    `);
  });
});

describe("models", () => {
  const kinds = [
    { api: "Responses", wire: responses, useResponsesApi: true },
    { api: "Chat Completions", wire: chat, useResponsesApi: false },
  ].flatMap((kind) => [false, true].map((streaming) => ({ ...kind, streaming })));

  test.for(kinds)("$api over HTTP (streamed: $streaming)", async ({ wire, useResponsesApi, streaming }, { spans }) => {
    const { url } = await providerServer(wire, ANSWER);
    const settings = { model: "asked", temperature: 0.5, maxTokens: 99, useResponsesApi };
    const model = new ChatOpenAI({ ...settings, apiKey: "none", maxRetries: 0, configuration: { baseURL: url } });
    // Not the model's `streaming` option, with which it downloads a tokenizer.
    if (streaming) for await (const _chunk of await model.stream("hi"));
    else await model.invoke("hi");
    expect(spans).toHaveSpanTree(
      "chat asked [gen_ai.provider.name=openai, gen_ai.request.temperature=0.5, gen_ai.request.max_tokens=99, gen_ai.usage.input_tokens=10, gen_ai.usage.output_tokens=3]",
    );
    expect(spans).toConformToGenAi({ strict: true });
    const attributes = attributesOf(spans, "chat asked");
    expect(attributes["gen_ai.output.messages"]).toContain(ANSWER.text);
    expect("gen_ai.response.time_to_first_chunk" in attributes).toBe(streaming);
  });

  test("an answer from the cache is no call, and a plain text model is one", async ({ spans }) => {
    const cached = new FakeListChatModel({ responses: ["ok"], cache: new InMemoryCache() });
    for (const _time of [1, 2]) await cached.invoke("hi");
    await new FakeLLM({ response: "ok" }).invoke("hi");
    expect(spans).toHaveSpanTree("chat fake-list\nchat fake");
  });

  recentTest(
    "a graph's newest kind of event stream has its model call open while the provider works",
    async ({ spans }) => {
      class Talker extends FakeListChatModel {
        _streamResponseChunks(...args) {
          userSpan("POST");
          return super._streamResponseChunks(...args);
        }
      }
      const talk = async () => ({ messages: [await new Talker({ responses: ["ok"] }).invoke("hi")] });
      for await (const _event of await graphOf("desk", { talk }).streamEvents(hello, { version: "v3" }));
      expect(spans).toHaveSpanTree(`
      invoke_workflow desk
        node talk
          chat fake-list [gen_ai.request.stream=true]
            POST
    `);
    },
  );

  recentTest("a model's event stream that breaks keeps the input tokens that it had reported", async ({ spans }) => {
    class Breaking extends FakeListChatModel {
      async *_streamChatModelEvents() {
        yield { event: "message-start", usage: { input_tokens: 10, output_tokens: 1 } };
        throw new RangeError("cut off");
      }
    }
    const talk = async () => ({ messages: [await new Breaking({ responses: [] }).invoke("hi")] });
    const read = async () => {
      for await (const _event of await graphOf("desk", { talk }).streamEvents(hello, { version: "v3" }));
    };
    await expect(read()).rejects.toThrow("cut off");
    expect(spans).toHaveSpanTree(`
      invoke_workflow desk [error]
        node talk [error]
          chat fake-list [error, gen_ai.usage.input_tokens=10, !gen_ai.usage.output_tokens]
    `);
  });

  test("an edited message is recorded as it was sent, and an image by its type and size", async ({ spans }) => {
    const message = new HumanMessage("first");
    await fake("ok").invoke([message]);
    message.content = [{ type: "image_url", image_url: { url: `data:image/png;base64,${"QUJD".repeat(1000)}` } }];
    await fake("ok").invoke([message]);
    const [first, second] = [...spans].map(({ attributes }) => attributes["gen_ai.input.messages"]);
    expect(first).toContain("first");
    expect(second).toContain("image/png");
    expect(second).not.toContain("QUJD");
  });
});

test("a handler deep in a graph is told of no parent that it never saw", async ({ spans }) => {
  const parents = [];
  const callbacks = [
    { handleChatModelStart: (_model, _messages, _id, parent) => parents.push(parent), awaitHandlers: true },
  ];
  const model = new FakeListChatModel({ responses: ["ok"], callbacks });
  await graphOf("desk", { talk: async () => void (await model.invoke("hi")) }).invoke(hello);
  expect(parents).toEqual([undefined]);
  expect(spans).toHaveSpanTree(`
    invoke_workflow desk
      node talk
        chat fake-list
  `);
});

describe("bad input", () => {
  test("a result of an unexpected shape gives one diagnostic, and the run goes on", async ({ spans }) => {
    const messages = diagnostics();
    class Odd extends BaseRetriever {
      lc_namespace = ["test"];
      _getRelevantDocuments = async () => "no list";
    }
    for (const _run of [1, 2]) expect(await new Odd().invoke("tea")).toBe("no list");
    expect(messages).toEqual([expect.stringMatching(/^@langchain\/core gave data of an unexpected shape/)]);
    expect(spans).toHaveSpanTree("retrieval\nretrieval");
  });

  test("a wrong option is refused by name", () => {
    expect(() => traceLangChain({ feature: [] })).toThrow('traceLangChain: unknown option "feature"');
  });
});

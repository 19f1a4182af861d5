import { metrics } from "@opentelemetry/api";
import { AlwaysOffSampler } from "@opentelemetry/sdk-trace-node";
import { calcPrice, waitForUpdate } from "@pydantic/genai-prices";
import { openTelemetry } from "spanloom/otel";
import { describe, expect, onTestFinished, test } from "vitest";
import { diagnostics, traced } from "./support/harness.ts";
import { meters } from "./support/meters.ts";

const model = { provider: "acme", model: "m" };
const usage = { inputTokens: 1000, outputTokens: 100 };

describe("metrics", () => {
  /** Each point as its attributes with a counter's value, or a histogram's count and sum. */
  const points = ({ dataPoints }) =>
    dataPoints.map(({ attributes, value }) => [attributes, value.buckets ? [value.count, value.sum] : value]);

  test("time each gap of a live stream", async () => {
    const { meterProvider, collect } = meters();
    const stream = traced({ meterProvider }).recorder.start("stream", { model });
    for (const text of "abcde") stream.frame({ type: "text", text });
    stream.complete();
    const gaps = (await collect())["gen_ai.client.inference.time_per_output_chunk"];
    expect(gaps.dataPoints.map(({ value }) => value.count)).toEqual([4]);
  });

  test.each([
    ["a sampled run", {}],
    ["an unsampled run", { sampler: new AlwaysOffSampler() }],
    ["hidden spans", { spanFilter: () => false }],
  ])("count %s", async (_title, options) => {
    const { meterProvider, collect } = meters();
    const { otel } = traced({ ...options, meterProvider });
    const root = { id: "root", partName: "a" };
    const send = (type, id, timestamp, fields) => {
      const executionInfo = id === "root" ? root : { id, partName: id, parent: root };
      otel.handle({ type: `${type}Event`, runId: "r", timestamp, executionInfo, ...fields });
    };
    const counts = { ...usage, cacheReadTokens: 30, cacheWriteTokens: 20, reasoningTokens: 10, costUsd: 0.5 };
    send("AgentStarting", "root", 1000, { agentId: "a", model, conversationId: "c", userId: "u" });
    send("LLMStreamingStarting", "s", 1000, { model, server: { address: "host", port: 1 } });
    for (const at of [1250, 1500, 2000])
      send("LLMStreamingFrameReceived", "s", at, { frame: { type: "text", text: "x" } });
    send("LLMStreamingCompleted", "s", 3000, { usage: counts, responseModel: "m-2", responseId: "r-1" });
    send("LLMCallStarting", "c", 3000, { model });
    send("LLMCallFailed", "c", 3500, { error: { type: "429" } });
    send("ToolCallStarting", "t", 4000, { toolName: "t", toolCallId: "call-1" });
    send("ToolCallCompleted", "t", 4125);
    send("EmbeddingStarting", "e", 5000, { model });
    send("EmbeddingCompleted", "e", 5500, { usage: { inputTokens: 8 } });
    send("RetrievalStarting", "q", 6000);
    send("RetrievalCompleted", "q", 6250);
    send("AgentCompleted", "root", 9000);

    const call = { "gen_ai.operation.name": "chat", "gen_ai.provider.name": "acme", "gen_ai.request.model": "m" };
    const asked = { ...call, "server.address": "host", "server.port": 1 };
    const answered = { ...asked, "gen_ai.response.model": "m-2" };
    const tokens = { ...answered, "gen_ai.token.modality": "unknown" };
    const failed = { ...call, "error.type": "429" };
    const embedding = { ...call, "gen_ai.operation.name": "embeddings" };
    const agent = { "gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": "a" };
    const tool = { "gen_ai.tool.name": "t", "gen_ai.tool.type": "function", "gen_ai.agent.name": "a" };
    const all = await collect();
    // biome-ignore format: a row for each metric
    expect(Object.fromEntries(Object.entries(all).map(([name, each]) => [name, points(each)]))).toEqual({
      "gen_ai.client.inference.duration": [[answered, [1, 2]], [failed, [1, 0.5]]],
      "gen_ai.client.inference.time_to_first_chunk": [[asked, [1, 0.25]]],
      "gen_ai.client.inference.time_per_output_chunk": [[asked, [2, 0.75]]],
      "gen_ai.client.inference.operation.input_tokens": [[answered, [1, 1000]], [failed, [1, 0]]],
      "gen_ai.client.inference.operation.output_tokens": [[answered, [1, 100]], [failed, [1, 0]]],
      "gen_ai.client.inference.usage.input_tokens": [[tokens, 1000]],
      "gen_ai.client.inference.usage.output_tokens": [[tokens, 100]],
      "gen_ai.client.inference.usage.cache_read.input_tokens": [[tokens, 30]],
      "gen_ai.client.inference.usage.cache_write.input_tokens": [[tokens, 20]],
      "gen_ai.client.inference.usage.reasoning.output_tokens": [[answered, 10]],
      "gen_ai.client.embeddings.duration": [[embedding, [1, 0.5]]],
      "gen_ai.client.embeddings.operation.input_tokens": [[embedding, [1, 8]]],
      "gen_ai.invoke_agent.duration": [[{ ...agent, "gen_ai.request.model": "m" }, [1, 8]]],
      "gen_ai.invoke_agent.inference_calls": [[agent, [1, 2]]],
      "gen_ai.invoke_agent.tool_calls": [[agent, [1, 1]]],
      "gen_ai.execute_tool.duration": [[tool, [1, 0.125]]],
      "gen_ai.retrieval.duration": [[{ "gen_ai.operation.name": "retrieval" }, [1, 0.25]]],
      "spanloom.cost": [[answered, 0.5]],
    });
    const scale = (name) =>
      [all[`gen_ai.${name}`].descriptor.unit, ...all[`gen_ai.${name}`].dataPoints[0].value.buckets.boundaries].join(
        " ",
      );
    expect(
      [
        "client.inference.duration",
        "client.inference.operation.input_tokens",
        "invoke_agent.tool_calls",
        "invoke_agent.duration",
      ].map(scale),
    ).toEqual([
      "s 0.01 0.02 0.04 0.08 0.16 0.32 0.64 1.28 2.56 5.12 10.24 20.48 40.96 81.92",
      "{token} 1 4 16 64 256 1024 4096 16384 65536 262144 1048576 4194304 16777216 67108864",
      "{tool_call} 1 2 4 8 16 32 64 128",
      "s 0.1 0.2 0.4 0.8 1.6 3.2 6.4 12.8 25.6 51.2 102.4 204.8 409.6",
    ]);
  });

  test("go to a global provider that comes late, count unsampled live runs, and are flushed", async () => {
    const { meterProvider, collect, reader } = meters();
    const { otel, recorder } = traced({ sampler: new AlwaysOffSampler() });
    const run = () =>
      recorder.run("agent", { agentId: "a" }, () => recorder.start("model", { model }).complete({ usage }));
    run();
    metrics.setGlobalMeterProvider(meterProvider);
    onTestFinished(() => metrics.disable());
    run();
    await otel.flush();
    expect(reader.flushes).toBe(1);
    expect((await collect())["gen_ai.client.inference.usage.input_tokens"].dataPoints).toMatchObject([{ value: 1000 }]);
  });

  test("have bounded attributes, on which made-up tool names spend nothing", async () => {
    const { meterProvider, collect } = meters();
    const { recorder } = traced({ meterProvider });
    for (let n = 0; n < 500; n++) {
      recorder.start("tool", { toolName: `made-up-${n}` }).failValidation(new Error("Unknown"));
      recorder.start("agent", { agentId: `agent-${n}` }).complete();
    }
    recorder.start("tool", { toolName: "real" }).complete();
    const all = await collect();
    const values = (name, key) => all[name].dataPoints.map(({ attributes }) => attributes[key]);
    expect(values("gen_ai.execute_tool.duration", "gen_ai.tool.name")).toEqual(["_OTHER", "real"]);
    expect(values("gen_ai.invoke_agent.duration", "gen_ai.agent.name").slice(199)).toEqual(["agent-199", "_OTHER"]);
  });

  test("that throw cost no span", () => {
    const messages = diagnostics();
    const instrument = () => ({ record: () => JSON.parse(""), add() {} });
    const meter = { createHistogram: instrument, createCounter: instrument };
    for (const getMeter of [() => JSON.parse(""), () => meter]) {
      const { recorder, spans } = traced({ meterProvider: { getMeter } });
      recorder.start("model", { model }).complete({ usage });
      expect(spans()).toMatchObject([{ attributes: { "gen_ai.usage.input_tokens": 1000 } }]);
    }
    expect(messages).toHaveLength(2);
  });
});

describe("cost", () => {
  const gpt = { provider: "openai.chat", model: "gpt-4o" };
  const listPrice = calcPrice({ input_tokens: 1000, output_tokens: 100 }, "gpt-4o", {
    providerId: "openai",
  }).total_price;

  function costOf(prices, model, result = { usage }, kind = "model") {
    const { recorder, spans } = traced({ prices });
    recorder.start(kind, { model }).complete(result);
    return spans()[0].attributes["spanloom.cost.usd"];
  }

  test("the provider's figure wins, then the user's prices, then the table", () => {
    const prices = { "gpt-4o": { input: 1, output: 10 }, "acme/gpt-4o": { input: 0 } };
    expect(costOf(prices, gpt, { usage: { ...usage, costUsd: 0 } })).toBe(0);
    expect(costOf(prices, gpt, { usage, responseModel: "gpt-4o-2024-08-06" })).toBe(0.002);
    expect(costOf(prices, { provider: "acme", model: "gpt-4o" })).toBe(0);
    expect(costOf(({ usage }) => usage.inputTokens / 1e3, gpt)).toBe(1);
    for (const none of [undefined, {}, () => undefined]) expect(costOf(none, gpt)).toBeCloseTo(listPrice, 10);
  });

  test("the table knows deployments by their answer, and gateways by their models' makers", () => {
    const deployment = { provider: "azure.chat", model: "production" };
    expect(costOf({}, deployment, { usage, responseModel: "gpt-4o-2024-08-06" })).toBeCloseTo(listPrice, 10);
    expect(costOf({}, { provider: "gateway", model: "openai/gpt-4o" })).toBeCloseTo(listPrice, 10);
    const embedder = { provider: "openai", model: "text-embedding-3-small" };
    expect(costOf({}, embedder, { usage: { inputTokens: 1000 } }, "embedding")).toBeGreaterThan(0);
  });

  test("cached and reasoning tokens are not charged twice", () => {
    const prices = { m: { input: 10, output: 100, cacheRead: 1, cacheWrite: 20 } };
    const counts = { ...usage, cacheReadTokens: 600, cacheWriteTokens: 300, reasoningTokens: 50 };
    expect(costOf(prices, model, { usage: counts })).toBe((100 * 10 + 600 + 300 * 20 + 100 * 100) / 1e6);
  });

  test("an unknown price or count gives no cost", () => {
    const messages = diagnostics();
    const costs = [
      costOf({}, model),
      costOf({}, { provider: "ollama", model: "gpt-4o" }),
      costOf({}, { provider: "openai", model: "constructor" }),
      costOf({}, gpt, { usage: { inputTokens: 5 } }),
      costOf(false, gpt),
      costOf(() => Number.NaN, gpt),
    ];
    expect(costs).toEqual(costs.map(() => undefined));
    expect(messages).toEqual([expect.stringContaining("the prices function failed")]);
    expect(() => openTelemetry({ prices: { m: { input: "1" } } })).toThrow(
      'prices["m"]: option "input" must be a number',
    );
  });

  test("a run's total includes its sub-agents, and says how many calls it lacks", () => {
    const { recorder, span } = traced({ prices: { m: { input: 100 } } });
    const call = (model) => recorder.start("model", { model }).complete({ usage });
    recorder.run("agent", { agentId: "a" }, () => {
      recorder.run("agent", { agentId: "sub" }, () => [call(model), call(model)]);
      recorder.run("agent", { agentId: "unpriced" }, () => call({ provider: "acme", model: "new" }));
      call(model);
    });
    const cost = (id) => Object.entries(span(`invoke_agent ${id}`).attributes).filter(([key]) => key.includes("cost"));
    expect(["a", "sub", "unpriced"].map((id) => Object.fromEntries(cost(id)))).toEqual([
      { "spanloom.cost.total_usd": 0.3, "spanloom.cost.unpriced_calls": 1 },
      { "spanloom.cost.total_usd": 0.2 },
      {},
    ]);
  });

  test("the compiled table agrees with the price library on each of its models", async () => {
    let cost;
    const onEnd = ({ attributes }) => {
      cost = attributes["spanloom.cost.usd"];
    };
    const { otel } = traced({ spanProcessors: [{ onStart() {}, onEnd, async forceFlush() {}, async shutdown() {} }] });
    const differences = [];
    let count = 0;
    for (const { id: provider, models } of await waitForUpdate()) {
      for (const { id, prices } of models) {
        const varies = Array.isArray(prices) || Object.values(prices).some((price) => price.tiers);
        const cases = [["2027-01-01T08:00Z", 1000]];
        if (varies) cases.push(["2027-01-01T20:00Z", 2_000_000], ["2025-01-01T03:00Z", 250_000]);
        for (const [time, inputTokens] of cases) {
          const timestamp = Date.parse(time);
          const counts = {
            inputTokens,
            outputTokens: 100,
            cacheReadTokens: 300,
            cacheWriteTokens: 200,
            reasoningTokens: 40,
          };
          const event = {
            runId: "r",
            timestamp,
            executionInfo: { id: `e${count++}`, partName: id },
            model: { provider, model: id },
          };
          otel.handle({ ...event, type: "LLMCallStartingEvent" });
          otel.handle({ ...event, type: "LLMCallCompletedEvent", usage: counts });
          const theirs = {
            input_tokens: inputTokens,
            output_tokens: 100,
            cache_read_tokens: 300,
            cache_write_tokens: 200,
            output_reasoning_tokens: 40,
          };
          const price = calcPrice(theirs, id, { providerId: provider, timestamp: new Date(timestamp) });
          // Where tokens do not tell the cost, as for audio that is sold by the hour, the library says 0 and we say nothing.
          const isFreeOfTokens =
            price?.total_price === 0 && Object.keys(price.model_price).length > 0 && cost === undefined;
          const agrees = price ? isFreeOfTokens || Math.abs(cost - price.total_price) < 1e-9 : cost === undefined;
          if (!agrees) differences.push([provider, id, time, cost, price?.total_price]);
        }
      }
    }
    expect(count).toBeGreaterThan(1000);
    expect(differences).toEqual([]);
  });
});

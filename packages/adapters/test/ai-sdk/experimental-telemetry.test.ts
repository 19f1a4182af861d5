import { NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import * as v5 from "ai-v5";
import * as v6 from "ai-v6";
import { traceAiSdk, traceModel } from "spanloom/ai-sdk";
import { openTelemetry } from "spanloom/otel";
import { formatSpanTree, readSpans } from "spanloom/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { collector, lines, resetGlobals } from "../../../otel/test/support/harness.ts";
import { runApp } from "../shared/suite.ts";
import { answer, ModelV2, modelV3 } from "./older-models.ts";
import { callingLookup, lookup, tokens, tracedSdk, usage } from "./support.ts";

const prompt = "Where is order 7?";
const on = { experimental_telemetry: { isEnabled: true } };

function provider() {
  const processor = collector();
  const made = new NodeTracerProvider({ spanProcessors: [processor] });
  return { made, spans: () => readSpans(processor.ended) };
}

function globalProvider() {
  const { made, spans } = provider();
  made.register();
  onTestFinished(resetGlobals);
  traceAiSdk({ features: [openTelemetry()] });
  return spans;
}

/** The whole tree, with the tokens that a back end adds up and, in brackets, those that it does not. */
function tree(spans) {
  const counts = ({ name, attributes }) => {
    const aside = name.startsWith("chat") && attributes["spanloom.usage.input_tokens"];
    return [name, attributes["gen_ai.usage.input_tokens"], aside && `(${aside})`].filter(Boolean).join(" ");
  };
  const print = (parent, indent) =>
    spans
      .filter(({ parentSpanId }) => parentSpanId === parent)
      .map((span) => [indent + counts(span), ...print(span.spanId, `${indent}  `)].join("\n"))
      .sort();
  return print(undefined, "").join("\n");
}

const STREAMED = lines`
  ai.streamText
    ai.streamText.doStream 10
    invoke_agent streamText
      chat mock (10)
`;

describe.each([
  ["as it is", (model) => model],
  ["wrapped", traceModel],
])("AI SDK 6, with its model %s", (_, wrap) => {
  const loop = () => ({ model: wrap(modelV3([callingLookup(), answer])), stopWhen: v6.stepCountIs(5), prompt });

  test("generateText counts each step once", async () => {
    const spans = globalProvider();
    await v6.generateText({ ...loop(), tools: lookup(), ...on });
    expect(tree(spans())).toBe(lines`
      ai.generateText
        ai.generateText.doGenerate 10
        ai.generateText.doGenerate 10
        ai.toolCall
      invoke_agent generateText
        chat mock (10)
        chat mock (10)
        execute_tool lookup
    `);
    expect(tokens(spans())).toBe(20);
  });

  test("streamText counts each step once", async () => {
    const spans = globalProvider();
    await v6.streamText({ ...loop(), tools: lookup(), ...on }).consumeStream();
    expect(tree(spans())).toBe(lines`
      ai.streamText
        ai.streamText.doStream 10
        ai.streamText.doStream 10
        ai.toolCall
        invoke_agent streamText
          chat mock (10)
          chat mock (10)
          execute_tool lookup
    `);
    expect(tokens(spans())).toBe(20);
  });

  test("a call with it off keeps its usage, even in a callback of one with it on", async () => {
    const spans = globalProvider();
    const call = (options) => v6.generateText({ model: wrap(modelV3([answer])), prompt, ...options });
    await call({ ...on, prepareStep: () => call({ experimental_telemetry: { functionId: "inner" } }).then(() => {}) });
    expect(tree(spans())).toBe(lines`
      ai.generateText
        ai.generateText.doGenerate 10
        invoke_agent inner
          chat mock 10
      invoke_agent generateText
        chat mock (10)
    `);
  });

  test("where its spans go to a tracer of another provider, each provider has the usage once", async () => {
    const [ours, theirs] = [globalProvider(), provider()];
    const experimental_telemetry = { isEnabled: true, tracer: theirs.made.getTracer("ai") };
    await v6.generateText({ ...loop(), tools: lookup(), experimental_telemetry });
    expect([tokens(ours()), tokens(theirs.spans())]).toEqual([20, 20]);
  });

  test("in a provider of our own, our tree is whole and has the usage", async () => {
    const theirs = globalProvider();
    const { spans } = tracedSdk();
    await v6.generateText({ ...loop(), tools: lookup(), ...on });
    expect(formatSpanTree(spans())).toBe("invoke_agent generateText\n  chat mock\n  execute_tool lookup\n  chat mock");
    expect([tokens(spans()), tokens(theirs())]).toEqual([20, 20]);
  });
});

test("a wrapped model is counted once in version 6's generateObject", async () => {
  const spans = globalProvider();
  const model = traceModel(modelV3([{ text: '{"id":7}', usage }]));
  await v6.generateObject({ model, prompt, schema: z.object({ id: z.number() }), ...on });
  expect(tree(spans())).toBe("ai.generateObject\n  ai.generateObject.doGenerate 10\n    chat mock (10)");
});

test("a wrapped model is counted once in version 5, and another that its middleware calls keeps its usage", async () => {
  const spans = globalProvider();
  const judge = traceModel(Object.assign(new ModelV2(), { modelId: "judge" }));
  const transformParams = ({ params }) => v5.generateText({ model: judge, prompt }).then(() => params);
  const model = traceModel(new ModelV2());
  await v5.generateText({ model: v5.wrapLanguageModel({ model, middleware: { transformParams } }), prompt, ...on });
  await v5.streamText({ model, prompt, ...on }).consumeStream();
  expect(tree(spans())).toBe(lines`
    ai.generateText
      ai.generateText.doGenerate 10
        chat judge 10
        chat mock (10)
    ai.streamText
      ai.streamText.doStream 10
        chat mock (10)
  `);
  expect(tokens(spans())).toBe(30);
});

test("under the preload, the very first stream is counted once too, and one line names the switch", async () => {
  const app = `
    import { streamText } from "ai-v6";
    import { mockModel } from "spanloom/testing";
    for (const _ of [1, 2]) {
      const model = { ...mockModel([${JSON.stringify(answer)}]), specificationVersion: "v3" };
      await streamText({ model, prompt: "Hi", ...${JSON.stringify(on)} }).consumeStream();
    }`;
  const { spans, stderr } = await runApp(["--import", "spanloom/register", "--input-type=module", "-e", app]);
  expect(tree(spans)).toBe(`${STREAMED}\n${STREAMED}`);
  expect(stderr).toMatch(/^spanloom: experimental_telemetry .*isEnabled.*\n$/);
});

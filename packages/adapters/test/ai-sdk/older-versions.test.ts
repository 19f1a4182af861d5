import * as v7 from "ai";
import * as v5 from "ai-v5";
import * as v6 from "ai-v6";
import { currentScope } from "spanloom";
import { traceModel } from "spanloom/ai-sdk";
import { mockModel } from "spanloom/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { diagnostics, lines } from "../../../otel/test/support/harness.ts";
import { answer, ModelV2, modelV3 } from "./older-models.ts";
import { callingLookup, lookup, quietly, readAll, tokens, tracedSdk, usage } from "./support.ts";

const prompt = "Where is order 7?";
const refusal = (statusCode) =>
  new v6.APICallError({ message: "No", url: "", statusCode, responseHeaders: { "retry-after-ms": "0" } });

describe.each(["generateText", "streamText"])("AI SDK 6 %s", (name) => {
  async function call(options, sdk = v6) {
    const result = sdk[name]({ prompt, stopWhen: sdk.stepCountIs(5), ...quietly, ...options });
    await (name === "streamText" ? result.consumeStream(quietly) : result.catch(() => {}));
  }
  const loop = (root = name) => `invoke_agent ${root}\n  chat mock\n  execute_tool lookup\n  chat mock`;

  test("a model span ends before its tools start, and still has its usage and settings", async () => {
    const { span, tree } = tracedSdk();
    const slow = () => new Promise((resolve) => setTimeout(resolve, 5));
    const experimental_telemetry = { metadata: { conversationId: "c-1" } };
    await call({ model: modelV3([callingLookup(), answer]), tools: lookup(slow), topP: 0.5, experimental_telemetry });
    expect(tree()).toBe(loop());
    expect(span("chat mock").endMs).toBeLessThanOrEqual(span("execute_tool lookup").startMs);
    expect(span("chat mock").attributes).toMatchObject({
      "gen_ai.usage.input_tokens": 10,
      "gen_ai.request.top_p": 0.5,
      "gen_ai.conversation.id": "c-1",
    });
  });

  test("concurrent calls of versions 6 and 7 that share their tools keep apart", async () => {
    const { tree, spans } = tracedSdk();
    const seen = [];
    const tools = lookup(async ({ id }) => seen.push(`${id} in ${currentScope().parent.executionInfo.partName}`));
    const { execute } = tools.lookup;
    const run = (sdk, id) => {
      const model = modelV3([callingLookup({ id }), answer]);
      return call(
        { model, tools, experimental_telemetry: { functionId: `run${id}` }, experimental_onToolCallStart() {} },
        sdk,
      );
    };
    await Promise.all([v6, v7, v6, v7, v6].map(run));
    const ids = [0, 1, 2, 3, 4];
    expect(
      tree()
        .split(/\n(?=invoke)/)
        .sort(),
    ).toEqual(ids.map((id) => loop(`run${id}`)));
    expect(seen.sort()).toEqual(ids.map((id) => `${id} in run${id}`));
    expect(tokens(spans())).toBe(100);
    expect(Object.getOwnPropertyDescriptor(tools.lookup, "execute")).toMatchObject({
      value: execute,
      enumerable: true,
    });
  });

  test("a generator tool runs inside its scope", async () => {
    tracedSdk();
    const kinds = [];
    async function* execute() {
      yield kinds.push(currentScope().kind);
      yield kinds.push(currentScope().kind);
    }
    await call({ model: modelV3([callingLookup(), answer]), tools: lookup(execute) });
    expect(kinds).toEqual(["tool", "tool"]);
  });

  test("a frozen tool gets its span", async () => {
    const { tree } = tracedSdk();
    await call({ model: modelV3([callingLookup(), answer]), tools: { lookup: Object.freeze(lookup().lookup) } });
    expect(tree()).toBe(loop());
  });

  test("a wrapped model is counted once, and runs inside its span", async () => {
    const { tree, spans } = tracedSdk();
    const kinds = [];
    const model = modelV3([callingLookup(), { error: refusal(503) }, answer]);
    const method = name === "streamText" ? "doStream" : "doGenerate";
    const noting = (options) => kinds.push(currentScope().kind) && model[method](options);
    await call({ model: traceModel(traceModel({ ...model, [method]: noting })), tools: lookup() });
    expect(tree()).toBe(loop());
    expect(tokens(spans())).toBe(20);
    expect(kinds).toEqual(Array(3).fill(name === "streamText" ? "stream" : "model"));
  });

  test.each([
    ["at once", [400], "400"],
    ["after its retries", [503, 503, 429], "429"],
  ])("a wrapped model that fails %s ends the run as an error", async (_, statuses, type) => {
    const { tree, span } = tracedSdk();
    await call({ model: traceModel(modelV3(statuses.map((status) => ({ error: refusal(status) })))) });
    expect(tree()).toBe(`invoke_agent ${name} [error]\n  chat mock [error]`);
    expect(span("chat mock").attributes["error.type"]).toBe(type);
  });

  test("a wrapped model is counted once in version 7 too", async () => {
    const { tree } = tracedSdk();
    await call({ model: traceModel(mockModel([callingLookup(), answer])), tools: lookup() }, v7);
    expect(tree()).toBe(loop());
  });
});

test.each([
  [6, v6, "chat mock"],
  [7, v7, "invoke_agent generateObject\n  chat mock"],
])("a wrapped model is counted once in generateObject of version %i", async (_, sdk, expected) => {
  const { tree, spans } = tracedSdk();
  const model = traceModel(modelV3([{ text: '{"id":7}', usage }]));
  await sdk.generateObject({ model, prompt, schema: z.object({ id: z.number() }) });
  expect(tree()).toBe(expected);
  expect(tokens(spans())).toBe(10);
});

describe("AI SDK 5", () => {
  test("a wrapped model's calls nest under the app's own scope", async () => {
    const { tree, spans, recorder } = tracedSdk();
    const model = traceModel(Object.freeze(new ModelV2()));
    await recorder.run("agent", { agentId: "support" }, async () => {
      expect((await v5.generateText({ model, prompt })).text).toBe(answer.text);
      expect(await readAll(v5.streamText({ model, prompt }).textStream)).toEqual(["It has ", "shipped"]);
    });
    expect(tree()).toBe(lines`
      invoke_agent support
        chat mock
        chat mock
    `);
    expect(tokens(spans())).toBe(20);
    expect(spans()[1].attributes["gen_ai.usage.cache_read.input_tokens"]).toBe(4);
  });

  test("the model's own error reaches the app, and ends the span", async () => {
    const { tree } = tracedSdk();
    const error = new RangeError("No");
    const model = traceModel(Object.assign(new ModelV2(), { doGenerate: () => Promise.reject(error) }));
    await expect(v5.generateText({ model, prompt })).rejects.toBe(error);
    expect(tree()).toBe("chat mock [error]");
  });
});

test("what is not a known model is returned as it was, with one diagnostic", () => {
  const said = diagnostics();
  for (const model of ["openai/gpt-5", undefined, { specificationVersion: "v1" }])
    expect(traceModel(model)).toBe(model);
  expect(said).toEqual([expect.stringContaining("returned untraced")]);
});

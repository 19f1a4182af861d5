import { createRecorder } from "spanloom";
import { openTelemetry, otlp } from "spanloom/otel";
import { captureSpans, formatSpanTree } from "spanloom/testing";
import { expect, test, vi } from "vitest";
import { diagnostics, lines } from "./support/harness.ts";
import { startReceiver } from "./support/receiver.ts";

const ONE_TREE = lines`
  invoke_agent outer
    invoke_agent inner
      execute_tool inner
    execute_tool outer
`;

/** Runs an agent inside another, each with a feature of its own. `optionsFor` gets the receiver's URL. */
async function nest(optionsFor) {
  const [receiver, messages] = [await startReceiver(), diagnostics()];
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", receiver.url);
  const features = optionsFor(receiver.url).map((options) => openTelemetry(options));
  const [outer, inner] = features.map((feature) => createRecorder({ features: [feature] }));
  const useTool = (recorder, toolName) => recorder.run("tool", { toolName, toolArgs: "name card" }, () => {});
  outer.run("agent", { agentId: "outer" }, () => {
    inner.run("agent", { agentId: "inner" }, () => useTool(inner, "inner"));
    useTool(outer, "outer");
  });
  await Promise.all(features.map((feature) => feature.shutdown()));
  const { spans } = receiver;
  const argsOf = (tool) =>
    spans
      .find(({ name }) => name === `execute_tool ${tool}`)
      .attributes["gen_ai.tool.call.arguments"]?.replaceAll('"', "");
  return { tree: formatSpanTree(spans), args: [argsOf("outer"), argsOf("inner")], messages };
}

const hiding = (word) => ({ captureContent: { redact: (text) => text.replace(word, "*") } });
const on = { captureContent: true };

test.each([
  ["says nothing of content", on, {}, ["name card", "name card"]],
  ["redacts", on, hiding("card"), ["name card", "name *"]],
  ["turns content off", on, { captureContent: false }, ["name card", undefined]],
  ["redacts more", hiding("name"), hiding("card"), ["* card", "* *"]],
  ["cannot undo a redaction", hiding("name"), on, ["* card", "* card"]],
  ["asks for content where the outer has no view", {}, hiding("card"), [undefined, "name *"]],
])("a nested feature that %s has its way, in one tree", async (_, outer, inner, args) => {
  expect(await nest(() => [outer, inner])).toEqual({ tree: ONE_TREE, args, messages: [] });
});

test.each([
  ["content that the outer refuses", () => [{ captureContent: false }, on], "captureContent"],
  ["content for a destination that it did not name", (endpoint) => [{ endpoint }, on], "captureContent"],
  ["another service name", () => [{ serviceName: "a" }, { serviceName: "b" }], "serviceName"],
])("a nested feature is told that it cannot have %s", async (_, optionsFor, name) => {
  const messages = [expect.stringContaining(`setting of "${name}" holds`)];
  expect(await nest(optionsFor)).toEqual({ tree: ONE_TREE, args: [undefined, undefined], messages });
});

test.each([
  ["endpoint", (endpoint) => ({ endpoint, headers: { key: "k" }, serviceName: "shop" })],
  ["back end", (endpoint) => ({ backends: [otlp({ url: endpoint, protocol: "http/json" })] })],
])("two features with the same %s send each span once", async (_, options) => {
  expect(await nest((url) => [options(url), options(url)])).toMatchObject({ tree: ONE_TREE, messages: [] });
});

test.each([
  ["an outer feature", () => [openTelemetry({ captureContent: true })], '"name card"'],
  ["no outer feature", () => [], undefined],
])("in a test with %s, a nested feature's options shape its spans", async (_, outerFeatures, outerArgs) => {
  const nested = openTelemetry({
    ...hiding("card"),
    prices: () => 2,
    spanFilter: ({ name }) => name !== "execute_tool hidden",
    enrichSpan: () => ({ team: "inner" }),
  });
  const [outer, inner] = [outerFeatures(), [nested]].map((features) => createRecorder({ features }));
  const useTool = (toolName) => outer.run("tool", { toolName, toolArgs: "name card" }, () => {});
  const run = () =>
    outer.run("agent", { agentId: "outer" }, () => {
      inner.run("agent", { agentId: "inner" }, () => {
        useTool("inner");
        useTool("hidden");
        inner.run("model", { model: { provider: "p", model: "m" } }, (call) => {
          call.update({ usage: { inputTokens: 1, outputTokens: 1 } });
        });
      });
      useTool("outer");
    });
  const seen = async (options) =>
    (await captureSpans(run, options)).map(({ name, attributes }) => {
      return [name, attributes.team, attributes["gen_ai.tool.call.arguments"] ?? attributes["spanloom.cost.usd"]];
    });
  expect(await seen()).toEqual([
    ["execute_tool inner", "inner", '"name *"'],
    ["chat m", "inner", 2],
    ["invoke_agent inner", "inner", undefined],
    ["execute_tool outer", undefined, outerArgs],
    ["invoke_agent outer", undefined, undefined],
  ]);
  expect((await seen({ captureContent: false }))[0]).toEqual(["execute_tool inner", "inner", undefined]);
});

test("a test that exports sends a sub-agent's spans where its own feature would", async () => {
  const { url, spans } = await startReceiver();
  const otel = openTelemetry({ endpoint: url });
  const inner = () => createRecorder({ features: [otel] }).run("agent", { agentId: "inner" }, () => {});
  await captureSpans(() => createRecorder().run("agent", { agentId: "outer" }, inner), { export: true });
  await otel.shutdown();
  expect(formatSpanTree(spans)).toBe("invoke_agent inner");
});

test("a nested feature with another destination sends its part there too", async () => {
  const own = await startReceiver();
  expect(await nest(() => [{}, { endpoint: own.url }])).toMatchObject({ tree: ONE_TREE, messages: [] });
  expect(formatSpanTree(own.spans)).toBe("invoke_agent inner\n  execute_tool inner");
});

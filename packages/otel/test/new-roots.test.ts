import { AsyncResource } from "node:async_hooks";
import { trace } from "@opentelemetry/api";
import { SamplingDecision } from "@opentelemetry/sdk-trace-node";
import { createAgent, createRecorder, handleEvents, memoryHistory, tool } from "spanloom";
import { captureSpans, formatSpanTree, mockModel } from "spanloom/testing";
import { afterEach, expect, test } from "vitest";
import { runModule } from "./support/child.ts";
import { eventLog, lines, resetGlobals, traced } from "./support/harness.ts";

afterEach(resetGlobals);

/** Runs an agent to its end. Gives a function that runs a body in its tool's context, as a timer set there would. */
function runAndLeaveTimer(recorder, agentId, details = {}) {
  return recorder.run("agent", { agentId, ...details }, () =>
    recorder.run("tool", { toolName: agentId }, () => AsyncResource.bind((body) => body())),
  );
}

const runTree = (id) => `invoke_agent ${id}\n  execute_tool ${id}`;
const idsOf = ({ traceId, spanId }) => ({ traceId, spanId });

test.each([true, false])("a run that a finished run scheduled is a root that links to it, global: %s", (global) => {
  const { recorder, tree, span } = traced({ global });
  const later = runAndLeaveTimer(recorder, "first", { conversationId: "c-1" });
  later(() => runAndLeaveTimer(createRecorder(), "second"));
  later(() => recorder.run("tool", { toolName: "late" }, () => {}));
  expect(tree()).toBe(`${runTree("first")}\n    execute_tool late\n${runTree("second")}`);
  const second = span("invoke_agent second");
  expect(second.traceId).not.toBe(span("invoke_agent first").traceId);
  expect(second.links).toMatchObject([idsOf(span("execute_tool first"))]);
  expect(second.attributes["gen_ai.conversation.id"]).toBeUndefined();
});

test("its events replay to the same roots", () => {
  const [live, replay, log] = [traced({ global: true }), traced(), eventLog()];
  const recorder = createRecorder({ features: [live.otel, log] });
  runAndLeaveTimer(recorder, "first")(() => runAndLeaveTimer(recorder, "second"));
  for (const event of log.events) replay.otel.handle(event);
  expect(replay.tree()).toBe(`${runTree("first")}\n${runTree("second")}`);
  expect(replay.spans()).toEqual(live.spans());
});

test.each([0, 5000])(
  "after %i other scopes, it leaves the old trace, but stays under a new span of the app's",
  (others) => {
    const { recorder, span } = traced({ global: true });
    const later = runAndLeaveTimer(recorder, "first");
    for (let count = 0; count < others; count++) recorder.run("tool", { toolName: "other", plumbing: true }, () => {});
    later(() => {
      runAndLeaveTimer(recorder, "second");
      trace.getTracer("app").startActiveSpan("job", { root: true }, (job) => {
        runAndLeaveTimer(recorder, "third");
        job.end();
      });
    });
    expect(span("invoke_agent second").parentSpanId).toBeUndefined();
    expect(span("invoke_agent second").links).toMatchObject([idsOf(span("execute_tool first"))]);
    expect(span("invoke_agent third").parentSpanId).toBe(span("job").spanId);
  },
);

test("it is sampled afresh", () => {
  const shouldSample = (_context, _traceId, name) => ({
    decision: name.endsWith("first") ? SamplingDecision.NOT_RECORD : SamplingDecision.RECORD_AND_SAMPLED,
  });
  const { recorder, tree } = traced({ global: true, sampler: { shouldSample } });
  runAndLeaveTimer(recorder, "first")(() => runAndLeaveTimer(createRecorder(), "second"));
  expect(tree()).toBe(runTree("second"));
});

test("a sub-agent that outlives its root keeps its own sub-agents, and a chain of overlapping runs is cut", () => {
  const { recorder, tree } = traced();
  const background = recorder.run("agent", { agentId: "root" }, () => recorder.start("agent", { agentId: "a" }));
  const later = background.enter(() => runAndLeaveTimer(recorder, "b"));
  later(() => runAndLeaveTimer(recorder, "c"));
  background.complete();
  expect(tree()).toBe(lines`
    invoke_agent root
      invoke_agent a
        invoke_agent b
          execute_tool b
    invoke_agent c
      execute_tool c
  `);
});

test("a sub-agent that a cancelled tool goes on to start is still its child", async () => {
  const { recorder, tree } = traced();
  const controller = new AbortController();
  const inner = createAgent({ id: "inner", model: mockModel([]) });
  const useTool = () =>
    recorder.run("tool", { toolName: "slow" }, () => {
      controller.abort();
      return inner.run("go");
    });
  await expect(recorder.run("agent", { agentId: "a" }, useTool, { signal: controller.signal })).rejects.toThrow(
    "abort",
  );
  expect(tree()).toBe(lines`
    invoke_agent a [cancelled]
      execute_tool slow [cancelled]
        invoke_agent inner [cancelled]
  `);
});

test("a workflow that a finished one scheduled is a root too, but an agent's own late strategy is not", () => {
  const { recorder, tree } = traced();
  const timer = () => AsyncResource.bind((body) => body());
  const workflow = (strategyName) =>
    recorder.run("strategy", { strategyName }, () => recorder.run("node", { nodeName: "n" }, timer));
  recorder.run("agent", { agentId: "a" }, timer)(() => workflow("own"))(() => workflow("next"));
  expect(tree()).toBe(lines`
    invoke_agent a
      invoke_workflow own
        node n
    invoke_workflow next
      node n
  `);
});

test("an agent that is made anew for each run does not gather its earlier features", () => {
  let heard = 0;
  const make = () => createRecorder({ features: [handleEvents({ onAgentStarting: () => heard++ })] });
  let later = (body) => body();
  for (let count = 0; count < 5; count++) later = later(() => runAndLeaveTimer(make(), "a"));
  expect(heard).toBe(5);
});

test("nor do two such agents that schedule each other", () => {
  let heard = 0;
  const make = () => createRecorder({ features: [handleEvents({ onAgentStarting: () => heard++ })] });
  let later = (body) => body();
  for (let count = 0; count < 10; count++) later = later(() => runAndLeaveTimer(make(), "ab"[count % 2]));
  expect(heard).toBe(1 + 9 * 2);
});

test("a run with no features keeps those of the run that scheduled it, even under the same name", () => {
  const { recorder, tree } = traced();
  runAndLeaveTimer(recorder, "a")(() => runAndLeaveTimer(createRecorder(), "a"));
  expect(tree()).toBe(`${runTree("a")}\n${runTree("a")}`);
});

test("a stream that a root returns at once is its child, but what its timer starts is not", async () => {
  const { recorder, tree } = traced();
  const run = (agentId) => recorder.run("agent", { agentId }, () => {});
  const { stream, timer } = recorder.run("agent", { agentId: "route" }, () => ({
    stream: Promise.resolve("stream").then().then().then(run),
    timer: new Promise(setImmediate).then(() => run("next")),
  }));
  await Promise.all([stream, timer]);
  expect(tree()).toBe("invoke_agent route\n  invoke_agent stream\ninvoke_agent next");
});

test("a sub-agent stays one while it waits for its history", async () => {
  const { recorder, tree } = traced();
  const history = { get: () => new Promise((resolve) => setImmediate(resolve)), set() {} };
  const inner = createAgent({ id: "inner", model: mockModel(["done"]), history });
  const { stream } = recorder.run("agent", { agentId: "route" }, () => ({
    stream: inner.stream("go", { conversationId: "c-1" }),
  }));
  await stream.result;
  expect(tree()).toBe("invoke_agent route\n  invoke_agent inner\n    chat mock");
});

test("a test captures both runs", async () => {
  const { recorder, spans } = traced();
  const captured = await captureSpans(() => {
    runAndLeaveTimer(recorder, "first")(() => runAndLeaveTimer(createRecorder(), "second"));
  });
  expect(formatSpanTree(captured)).toBe(`${runTree("first")}\n${runTree("second")}`);
  expect(spans()).toEqual([]);
});

test.each(["run", "stream"])("%s with root: true leaves a run that is still open, and outlives it", async (method) => {
  const { otel, tree } = traced({ global: true });
  const controller = new AbortController();
  let next;
  function execute() {
    const started = agent[method]("follow up", { root: true, conversationId: "c-1" });
    next = started.result ?? started;
    controller.abort();
  }
  const model = mockModel([{ toolCalls: [{ name: "schedule" }] }, "done"]);
  const tools = [tool({ name: "schedule", execute })];
  const agent = createAgent({ id: "a", model, tools, history: memoryHistory(), features: [otel] });
  await expect(agent.run("go", { signal: controller.signal, conversationId: "c-1" })).rejects.toThrow("abort");
  expect(await next).toBe("done");
  expect(tree()).toBe(lines`
    invoke_agent a [cancelled]
      chat mock
      execute_tool schedule [cancelled]
    invoke_agent a
      chat mock
  `);
});

test("root: true inside the app's span links to that span", async () => {
  const { otel, tree, span } = traced({ global: true });
  const agent = createAgent({ id: "a", model: mockModel(["done"]), features: [otel] });
  await trace.getTracer("app").startActiveSpan("request", (request) => {
    return agent.run("go", { root: true }).finally(() => request.end());
  });
  expect(tree().split("\n").sort()).toEqual(["  chat mock", "invoke_agent a", "request"]);
  expect(span("invoke_agent a").links).toMatchObject([idsOf(span("request"))]);
});

test("an agent that keeps scheduling itself lets its earlier runs go", async () => {
  const { stdout, stderr } = await runModule(
    `
    import { createAgent, currentScope, tool } from "spanloom";
    import { openTelemetry } from "spanloom/otel";
    import { mockModel } from "spanloom/testing";
    const scopes = [];
    function execute() {
      scopes.push(new WeakRef(currentScope()));
      setImmediate(() => {
        if (scopes.length < 50) return agent.run("go");
        gc();
        console.log(scopes.slice(0, 40).filter((scope) => scope.deref()).length);
      });
    }
    const model = mockModel(({ prompt }) => (prompt.length > 1 ? "done" : { toolCalls: [{ name: "again" }] }));
    const features = [openTelemetry({ global: true, spanProcessors: [] })];
    const agent = createAgent({ id: "a", model, tools: [tool({ name: "again", execute })], features });
    agent.run("go");`,
    { env: { NODE_OPTIONS: "--expose-gc" } },
  );
  expect({ stdout, stderr }).toEqual({ stdout: "0\n", stderr: "" });
});

test("a scope that a timer still holds lets go of its prompt and its answer", async () => {
  const { stdout, stderr } = await runModule(
    `
    import { createRecorder } from "spanloom";
    import { openTelemetry } from "spanloom/otel";
    const recorder = createRecorder({ features: [openTelemetry({ spanProcessors: [] })] });
    function call(prompt, responses) {
      const scope = recorder.start("model", { model: { provider: "p", model: "m" }, prompt });
      scope.update({ responses });
      scope.complete();
      return [scope, new WeakRef(prompt), new WeakRef(responses)];
    }
    const [scope, ...held] = call({ messages: [] }, []);
    setImmediate(() => {
      gc();
      console.log(scope.outcome, held.filter((each) => each.deref()).length);
    });`,
    { env: { NODE_OPTIONS: "--expose-gc" } },
  );
  expect({ stdout, stderr }).toEqual({ stdout: "ok 0\n", stderr: "" });
});

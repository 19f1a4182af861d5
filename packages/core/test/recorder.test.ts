import { addAmbientFeature, createRecorder, currentScope, withAmbientFeatures } from "spanloom";
import { expect, onTestFinished, test } from "vitest";
import { diagnostics, eventLog, traced } from "../../otel/test/support/harness.ts";

const model = { provider: "p", model: "m" };
const feature = (key, install) => ({ key, install });

test("events carry their scope's place, details and result", () => {
  const log = eventLog();
  const recorder = createRecorder({ features: [log] });
  const value = recorder.run("agent", { agentId: "a" }, () =>
    recorder.run("tool", { toolName: "t", toolArgs: { n: 1 } }, () => 2),
  );
  const [agent, call] = log.events;
  const inAgent = { id: agent.eventId, partName: "a" };
  const inTool = {
    runId: agent.runId,
    eventId: call.eventId,
    toolName: "t",
    toolArgs: { n: 1 },
    executionInfo: { id: call.eventId, partName: "t", parent: inAgent },
  };
  expect(value).toBe(2);
  expect(log.events.map(({ timestamp, ...event }) => event)).toEqual([
    { type: "AgentStartingEvent", runId: agent.runId, eventId: agent.eventId, executionInfo: inAgent, agentId: "a" },
    { type: "ToolCallStartingEvent", ...inTool },
    { type: "ToolCallCompletedEvent", ...inTool, result: 2, outcome: "ok" },
    { ...agent, timestamp: undefined, type: "AgentCompletedEvent", result: 2, outcome: "ok" },
  ]);
  expect(call.eventId).not.toBe(agent.eventId);
});

test("a lazy thenable does its work inside the scope", async () => {
  const { recorder, tree } = traced();
  // biome-ignore lint/suspicious/noThenProperty: it stands for a query builder
  const query = { then: (resolve) => resolve(recorder.run("retrieval", {}, () => "rows")) };
  expect(await recorder.run("tool", { toolName: "t" }, () => query)).toBe("rows");
  expect(tree()).toBe("execute_tool t\n  retrieval");
});

test("the first end wins", () => {
  const { recorder, tree } = traced();
  const scope = recorder.start("tool", { toolName: "t" });
  scope.cancel();
  scope.complete();
  scope.fail(new Error("late"));
  expect(tree()).toBe("execute_tool t [cancelled]");
});

test("a failure reaches the open children of a scope that completed, and spares other runs", () => {
  const { recorder, tree, otel } = traced();
  recorder.start("agent", { agentId: "other" });
  const agent = recorder.start("agent", { agentId: "a" });
  agent.enter(() => recorder.run("node", { nodeName: "n" }, () => void recorder.start("tool", { toolName: "t" })));
  expect(otel.openSpans).toBe(3);
  agent.fail(new Error("x"));
  expect(tree()).toBe("invoke_agent a [error]\n  node n\n    execute_tool t [abandoned]");
  expect(otel.openSpans).toBe(1);
});

test.each([
  ["is read to its end", 9, "", [0, 1]],
  ["is left with break", 1, " [cancelled]", [0]],
])("an iterable that %s", async (_, limit, outcome, expected) => {
  const { recorder, tree } = traced();
  let cleanedUp = false;
  const stream = recorder.iterate("stream", { model }, async function* () {
    try {
      for (const n of [0, 1]) yield recorder.run("tool", { toolName: "t" }, () => n);
    } finally {
      cleanedUp = true;
    }
  });
  const items = [];
  for await (const item of stream) {
    expect(currentScope()).toBeUndefined();
    if (items.push(item) === limit) break;
  }
  expect([items, cleanedUp]).toEqual([expected, true]);
  expect(tree()).toBe(`chat m${outcome}${"\n  execute_tool t".repeat(expected.length)}`);
});

test("an iterable that throws is an error, and one that is never read opens nothing", async () => {
  const { recorder, tree, otel } = traced();
  const source = async function* () {
    yield await Promise.reject(new Error("broke"));
  };
  recorder.iterate("stream", { model }, source);
  await expect(recorder.iterate("stream", { model }, source).next()).rejects.toThrow("broke");
  expect([tree(), otel.openSpans]).toEqual(["chat m [error]", 0]);
});

test("observers run in order, are not awaited, and cannot harm the run", async () => {
  const messages = diagnostics();
  const calls = [];
  const observe = (key, behave) =>
    feature(key, (pipeline) => pipeline.on("ToolCallStartingEvent", () => calls.push(key) && behave()));
  const recorder = createRecorder({
    features: [
      observe("throws", () => JSON.parse("{")),
      observe("rejects", () => Promise.reject(new Error("later"))),
      observe("hangs", () => new Promise(() => {})),
    ],
  });
  for (const n of [1, 2]) expect(await recorder.run("tool", { toolName: "t" }, async () => n)).toBe(n);
  expect(calls).toEqual(["throws", "rejects", "hangs", "throws", "rejects", "hangs"]);
  expect(messages).toEqual([
    expect.stringContaining('"throws" threw'),
    'feature "rejects" threw, and the run goes on: later',
  ]);
});

test.each([
  ["throws before the body", () => JSON.parse("{")],
  ["never calls the body", () => {}],
  ["calls the body twice", (_, body) => [body(), body()]],
])("the body runs once, with its own result, when a context wrapper %s", (_, wrapper) => {
  diagnostics();
  const recorder = createRecorder({ features: [feature("faulty", (pipeline) => pipeline.around(wrapper))] });
  let calls = 0;
  expect(recorder.run("tool", { toolName: "t" }, () => ++calls)).toBe(1);
  expect(() => recorder.run("tool", { toolName: "t" }, () => new URL("?"))).toThrow("Invalid URL");
  expect(calls).toBe(1);
});

test("an event that nobody subscribed to is never built", () => {
  let reads = 0;
  const details = {
    toolName: "t",
    get toolArgs() {
      return reads++;
    },
  };
  const listening = (type) => createRecorder({ features: [feature("f", (pipeline) => pipeline.on(type, () => {}))] });
  listening("AgentStartingEvent").run("tool", details, () => {});
  expect(reads).toBe(0);
  listening("ToolCallStartingEvent").run("tool", details, () => {});
  expect(reads).toBe(1);
});

test("a feature's filter picks what it sees", () => {
  const log = { ...eventLog(), eventFilter: ({ type }) => type.includes("Completed") };
  createRecorder({ features: [log] }).run("tool", { toolName: "t" }, () => {});
  expect(log.events.map(({ type }) => type)).toEqual(["ToolCallCompletedEvent"]);
});

test("a process-wide feature sees every root run, unless the run has its own with that key", () => {
  const [ambient, own] = [eventLog(), eventLog()];
  const remove = addAmbientFeature(ambient);
  onTestFinished(remove);
  createRecorder().start("agent", { agentId: "plain" });
  createRecorder({ features: [own] }).start("agent", { agentId: "own" });
  remove();
  createRecorder().start("agent", { agentId: "after" });
  expect([ambient, own].map(({ events }) => events.map(({ agentId }) => agentId))).toEqual([["plain"], ["own"]]);
});

test("scoped features see only the runs inside them, beside an agent's own", async () => {
  const { recorder, tree } = traced();
  const observe = async (agentId) => {
    const log = eventLog();
    await withAmbientFeatures({ features: [log] }, async () => {
      await new Promise(setImmediate);
      recorder.run("agent", { agentId }, () => {});
    });
    return log.events.map((event) => event.agentId);
  };
  expect(await Promise.all([observe("a"), observe("b")])).toEqual([
    ["a", "a"],
    ["b", "b"],
  ]);
  expect(tree()).toBe("invoke_agent a\ninvoke_agent b");
});

test("roots that follow each other within a millisecond keep their order", () => {
  const log = eventLog();
  const recorder = createRecorder({ features: [log] });
  for (let count = 0; count < 500; count++) recorder.run("tool", { toolName: "t" }, () => {});
  const times = log.events.map(({ timestamp }) => timestamp);
  expect(times).toEqual(times.toSorted((one, other) => one - other));
  // A tie would leave the order to chance. A timestamp's last bit is a quarter of a microsecond, so a few may tie.
  expect(new Set(times).size).toBeGreaterThan(750);
});

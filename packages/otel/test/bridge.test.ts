import { context, trace } from "@opentelemetry/api";
import { addScopeResolver, createAgent, createRecorder, currentTraceparent, tool } from "spanloom";
import { mockModel } from "spanloom/testing";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { diagnostics, eventLog, lines, resetGlobals, traced } from "./support/harness.ts";

afterEach(resetGlobals);

const model = { provider: "openai", model: "gpt" };
const ownSpan = (name) => trace.getTracer("app").startSpan(name).end();

test("each kind of scope has its span", () => {
  const { recorder, spans } = traced();
  const scopes = [
    ["agent", { agentId: "a" }, "invoke_agent a", "internal", "invoke_agent"],
    ["strategy", { strategyName: "s" }, "invoke_workflow s", "internal", "invoke_workflow"],
    ["subgraph", { subgraphName: "g" }, "invoke_workflow g", "internal", "invoke_workflow"],
    ["node", { nodeName: "n" }, "node n", "internal", undefined],
    ["model", { model }, "chat gpt", "client", "chat"],
    ["stream", { model }, "chat gpt", "client", "chat"],
    ["model", { model, moderation: true }, "moderate gpt", "client", undefined],
    ["tool", { toolName: "t" }, "execute_tool t", "internal", "execute_tool"],
    ["plan", { agentId: "a", phase: "create" }, "plan a", "internal", "plan"],
    ["embedding", { model }, "embeddings gpt", "client", "embeddings"],
    ["retrieval", {}, "retrieval", "internal", "retrieval"],
    ["guardrail", { guardrailName: "pii" }, "guardrail pii", "internal", undefined],
  ];
  for (const [kind, details] of scopes) recorder.start(kind, details).complete();
  expect(spans().map(({ name, kind, attributes }) => [name, kind, attributes["gen_ai.operation.name"]])).toEqual(
    scopes.map((row) => row.slice(2)),
  );
});

test("a user's own span is the child of the parallel tool that started it, and the run is its caller's child", async () => {
  const { otel, tree } = traced({ global: true });
  const query = tool({
    name: "query",
    async execute({ table }) {
      await new Promise(setImmediate);
      ownSpan(`SELECT ${table}`);
    },
  });
  const toolCalls = ["users", "orders"].map((table) => ({ name: "query", args: { table } }));
  const agent = createAgent({ id: "a", model: mockModel([{ toolCalls }, "done"]), tools: [query], features: [otel] });
  await trace.getTracer("app").startActiveSpan("GET /", { startTime: Date.now() - 10 }, async (span) => {
    await agent.run("go");
    expect(trace.getSpan(context.active())).toBe(span);
    span.end();
  });
  expect(tree()).toBe(lines`
    GET /
      invoke_agent a
        chat mock
        execute_tool query
          SELECT users
        execute_tool query
          SELECT orders
        chat mock`);
});

test("where a framework cannot wrap a tool, its resolver still parents spans and scopes", () => {
  const { recorder, tree } = traced({ global: true });
  let running;
  onTestFinished(addScopeResolver(() => running));
  recorder.run("agent", { agentId: "a" }, () => {
    running = recorder.start("tool", { toolName: "t" });
    trace.getTracer("app").startActiveSpan("outer", { startTime: Date.now() - 10 }, (span) => {
      ownSpan("inner");
      span.end();
    });
    recorder.run("model", { model }, () => {});
    running.complete();
  });
  expect(tree()).toBe(lines`
    invoke_agent a
      execute_tool t
        outer
          inner
        chat gpt`);
});

test("usage is on model spans only, totals include sub-agents, and an unknown count is absent", () => {
  const { recorder, spans } = traced();
  const call = (usage) => recorder.start("model", { model }).complete({ usage });
  recorder.run("agent", { agentId: "outer" }, () => {
    call({ inputTokens: 10, outputTokens: 1 });
    recorder.run("agent", { agentId: "inner" }, () => call({ inputTokens: 5, outputTokens: Number.NaN }));
    const broken = recorder.start("stream", { model });
    broken.update({ usage: { inputTokens: 7 } });
    broken.cancel();
  });
  const counts = ({ attributes }) =>
    Object.fromEntries(Object.entries(attributes).filter(([key]) => key.includes(".usage.")));
  expect(spans().map(counts)).toEqual([
    { "gen_ai.usage.input_tokens": 10, "gen_ai.usage.output_tokens": 1 },
    { "gen_ai.usage.input_tokens": 5 },
    { "spanloom.usage.input_tokens": 5 },
    { "gen_ai.usage.input_tokens": 7 },
    { "spanloom.usage.input_tokens": 22, "spanloom.usage.output_tokens": 1 },
  ]);
});

test("content is neither exported nor serialised", async () => {
  const { otel, spans } = traced();
  const toJSON = vi.fn();
  const tools = [
    tool({ name: "works", execute: () => ({ text: "CANARY", toJSON }) }),
    tool({ name: "breaks", execute: () => Promise.reject(new RangeError("CANARY", { cause: "CANARY" })) }),
  ];
  const toolCalls = tools.map(({ name }) => ({ name, args: { text: "CANARY" } }));
  await createAgent({
    id: "a",
    instructions: "CANARY",
    model: mockModel([{ toolCalls }, "CANARY"]),
    tools,
    features: [otel],
  }).run("CANARY");
  expect(spans()).toHaveLength(5);
  expect(JSON.stringify(spans())).not.toContain("CANARY");
  expect(toJSON).not.toHaveBeenCalled();
});

test.each([
  [Object.assign(new Error("x"), { statusCode: 429 }), "429"],
  [new (class QuotaError extends Error {})("x"), "QuotaError"],
  [Object.assign(new Error("x"), { code: "ECONNRESET" }), "ECONNRESET"],
  [Object.assign(new Error("x"), { name: "free text is content" }), "_OTHER"],
  [new Error("x"), "Error"],
  ["a string", "_OTHER"],
  [undefined, "_OTHER"],
])("error.type of %o is %s", (thrown, type) => {
  const { recorder, spans } = traced();
  recorder.start("tool", { toolName: "t" }).fail(thrown);
  expect(spans()).toMatchObject([{ status: "error", statusMessage: undefined, attributes: { "error.type": type } }]);
});

test("a child that starts after its parent ended keeps that parent", async () => {
  const { recorder, tree } = traced();
  const after = (wait, kind, details) => wait.then(() => recorder.run(kind, details, () => {}));
  let sooner;
  let later;
  await recorder.run("agent", { agentId: "a" }, () => {
    recorder.run("tool", { toolName: "spawn" }, () => {
      sooner = after(Promise.resolve(), "agent", { agentId: "background" });
      later = after(new Promise(setImmediate), "tool", { toolName: "after-the-run" });
    });
    return sooner;
  });
  await later;
  expect(tree()).toBe(lines`
    invoke_agent a
      execute_tool spawn
        invoke_agent background
        execute_tool after-the-run
  `);
});

test("a replay gives the live run's ids and times, under the same caller", () => {
  const live = traced({ global: true });
  const log = eventLog();
  const recorder = createRecorder({ features: [live.otel, log] });
  trace.getTracer("app").startActiveSpan("GET /", () => {
    recorder.run("agent", { agentId: "a" }, () => recorder.run("tool", { toolName: "t" }, () => {}));
  });
  const replay = traced();
  for (const event of log.events) replay.otel.handle(JSON.parse(JSON.stringify(event)));
  const identity = ({ traceId, spanId, parentSpanId, startMs, endMs }) => [
    traceId,
    spanId,
    parentSpanId,
    startMs,
    endMs,
  ];
  expect(replay.spans()).toHaveLength(2);
  expect(replay.spans().map(identity)).toEqual(live.spans().map(identity));
});

test("ids derived from near-identical events are distinct, and even in each bit", () => {
  const { otel, spans } = traced();
  const count = 4000;
  for (let run = 0; run < count; run++) {
    for (const type of ["AgentStartingEvent", "AgentCompletedEvent"]) {
      otel.handle({ type, agentId: "a", runId: "r", timestamp: 1, executionInfo: { id: `e${run}`, partName: "a" } });
    }
  }
  const ids = spans().map(({ traceId, spanId }) => BigInt(`0x${traceId}${spanId}`));
  expect(new Set(ids).size).toBe(count);
  for (let bit = 0n; bit < 192n; bit++) {
    expect(Math.abs(ids.filter((id) => (id >> bit) & 1n).length / count - 0.5)).toBeLessThan(0.04);
  }
});

test("a run continues a traceparent, passes its own on, and links to others", () => {
  const { recorder, span } = traced();
  const [traceId, spanId] = ["1".repeat(32), "2".repeat(16)];
  const traceparent = `00-${traceId}-${spanId}-01`;
  const passedOn = recorder.run("agent", { agentId: "a", traceparent, links: [traceparent] }, () =>
    recorder.run("tool", { toolName: "t" }, currentTraceparent),
  );
  expect(span("invoke_agent a")).toMatchObject({ traceId, parentSpanId: spanId, links: [{ traceId, spanId }] });
  expect(passedOn).toBe(`00-${traceId}-${span("execute_tool t").spanId}-01`);
});

test("a quiet run ends as abandoned, and a busy one goes on", async () => {
  const messages = diagnostics();
  const { otel, recorder, tree } = traced({ idleTimeoutMs: 40 });
  const quiet = recorder.start("agent", { agentId: "quiet" });
  recorder.start("stream", { model }, { parent: quiet });
  const busy = recorder.start("stream", { model });
  // Timers fire in order however slow the machine, so a beat comes between any two idle checks.
  const beat = setInterval(() => busy.frame({ type: "text", text: "x" }), 1);
  onTestFinished(() => clearInterval(beat));
  await expect.poll(tree, { timeout: 20_000 }).toBe("invoke_agent quiet [abandoned]\n  chat gpt [abandoned]");
  quiet.complete();
  expect(otel.openSpans).toBe(1);
  expect(messages).toEqual([expect.stringContaining("idleTimeoutMs")]);
});

test("an app's fake timers do not reach ours", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { otel, recorder } = traced();
  recorder.start("agent", { agentId: "a" });
  vi.advanceTimersByTime(7_200_000);
  expect([vi.getTimerCount(), otel.openSpans]).toEqual([0, 1]);
  vi.useRealTimers();
});

test("past the cap on open spans, the quietest runs end as abandoned", () => {
  const messages = diagnostics();
  const { otel, recorder, spans } = traced({ maxOpenSpans: 50 });
  for (let run = 0; run < 500; run++) recorder.start("agent", { agentId: "a" });
  expect(otel.openSpans).toBeLessThanOrEqual(50);
  expect(spans().map(({ attributes }) => attributes["spanloom.outcome"])).toEqual(
    Array(500 - otel.openSpans).fill("abandoned"),
  );
  expect(messages).toEqual([expect.stringContaining("maxOpenSpans")]);
});

test("a stream that is still going outlasts the cap, however long ago its first chunk came", () => {
  diagnostics();
  const { recorder, span } = traced({ maxOpenSpans: 50 });
  const busy = recorder.start("stream", { model });
  for (let run = 0; run < 500; run++) {
    busy.frame({ type: "text", text: "x" });
    recorder.start("agent", { agentId: "left" });
  }
  busy.complete();
  expect(span("chat gpt").attributes["spanloom.outcome"]).toBeUndefined();
});

test.each([false, true])("a stream's last frames count, with a second observer: %s", (isShared) => {
  const { otel, span } = traced();
  const log = eventLog();
  const stream = createRecorder({ features: isShared ? [otel, log] : [otel] }).start("stream", { model });
  const frames = [
    ...["", "one", "two", "three"].map((text) => ({ type: "text", text })),
    { type: "end", usage: { inputTokens: 5, outputTokens: 3 }, finishReason: "length" },
  ];
  for (const frame of frames) stream.frame(frame);
  stream.complete();
  expect(span("chat gpt").attributes).toMatchObject({
    "gen_ai.response.time_to_first_chunk": expect.any(Number),
    "gen_ai.response.finish_reasons": ["length"],
    "gen_ai.usage.output_tokens": 3,
  });
  expect(log.events.flatMap(({ frame }) => frame ?? [])).toEqual(isShared ? frames : []);
});

test("a live child keeps its parent however many scopes have ended since", () => {
  const { recorder, span } = traced();
  const agent = recorder.start("agent", { agentId: "a" });
  agent.complete();
  for (let count = 0; count < 5000; count++) recorder.run("tool", { toolName: "other", plumbing: true }, () => {});
  recorder.run("tool", { toolName: "late" }, () => {}, { parent: agent });
  const late = span("execute_tool late");
  expect(late.parentSpanId).toBe(span("invoke_agent a").spanId);
  expect(late.attributes["spanloom.link.ambiguous"]).toBeUndefined();
});

test("an event that is handed in finds a live parent by id, whether that began before or after the first", () => {
  const { otel, recorder, tree } = traced();
  for (const agentId of ["before", "after"]) {
    recorder.run("agent", { agentId }, ({ executionInfo, runId }) => {
      const info = { id: `${agentId}-call`, partName: "remote", parent: structuredClone(executionInfo) };
      for (const type of ["ToolCallStartingEvent", "ToolCallCompletedEvent"]) {
        otel.handle({ type, runId, executionInfo: info, toolName: "remote" });
      }
    });
  }
  expect(tree()).toBe(lines`
    invoke_agent before
      execute_tool remote
    invoke_agent after
      execute_tool remote
  `);
});

test("a live event that was already handed in makes no second span", () => {
  const { otel, tree } = traced();
  const forward = { key: "forward", install: (pipeline) => pipeline.onEvery(otel.handle) };
  const recorder = createRecorder({ features: [forward, otel] });
  recorder.run("agent", { agentId: "a" }, () => recorder.run("tool", { toolName: "t" }, () => {}));
  expect({ tree: tree(), open: otel.openSpans }).toEqual({ tree: "invoke_agent a\n  execute_tool t", open: 0 });
});

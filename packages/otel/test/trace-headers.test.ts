import { createAgent } from "spanloom";
import { traceAgent } from "spanloom/openai";
import { mockModel } from "spanloom/testing";
import { expect, test } from "vitest";
import { diagnostics, eventLog, traced } from "./support/harness.ts";

const callerId = "b".repeat(16);
const caller = `00-${"a".repeat(32)}-${callerId}-01`;

test.each([
  ["missing, from the Fetch API", { traceparent: null, tracestate: null }, undefined, undefined, []],
  ["lists", { traceparent: [caller], tracestate: ["a=1", "b=2"] }, callerId, "a=1,b=2", []],
  ["repeated", { traceparent: [caller, caller] }, undefined, undefined, [expect.stringContaining("not valid")]],
])("a run takes headers that are %s", async (_, headers, parentSpanId, tracestate, said) => {
  const [{ otel, span }, log, messages] = [traced(), eventLog(), diagnostics()];
  await createAgent({ id: "a", model: mockModel(["done"]), features: [otel, log] }).run("go", headers);
  expect(span("invoke_agent a").parentSpanId).toBe(parentSpanId);
  expect(log.events[0].tracestate).toBe(tracestate);
  expect(messages).toEqual(said);
});

test("a hand-written loop takes the same options", () => {
  const { otel, tree } = traced();
  const next = () => traceAgent("next", () => {}, { root: true, traceparent: null });
  traceAgent("first", next, { features: [otel] });
  expect(tree()).toBe("invoke_agent first\ninvoke_agent next");
});

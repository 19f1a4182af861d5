import { Annotation, StateGraph } from "@langchain/langgraph";
import { traceLangChain } from "spanloom/langchain";
import { expect, test } from "vitest";
import { traced } from "../../../otel/test/support/harness.ts";

test("a graph that a finished one scheduled has a trace of its own, which links back", async () => {
  const { otel, tree, spans } = traced();
  traceLangChain({ features: [otel] });
  let release;
  let next;
  function schedule() {
    next ??= new Promise((resolve) => {
      release = resolve;
    }).then(() => graph.invoke({ count: 2 }));
    return {};
  }
  const state = Annotation.Root({ count: Annotation() });
  const graph = new StateGraph(state).addNode("poll", schedule).addEdge("__start__", "poll").compile();
  await graph.invoke({ count: 1 });
  release();
  await next;
  expect(tree()).toBe("invoke_workflow LangGraph\n  node poll\ninvoke_workflow LangGraph\n  node poll");
  expect(spans().at(-1).links).toMatchObject([{ spanId: spans()[0].spanId }]);
});

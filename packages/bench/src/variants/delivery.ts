import assert from "node:assert/strict";
import { type PerformanceEntry, PerformanceObserver } from "node:perf_hooks";
import { setImmediate as nextTurn } from "node:timers/promises";
import { openTelemetry } from "spanloom/otel";
import type { Variant } from "../harness/variant.ts";
import { endSpans, type PipelineName, startPipeline } from "./pipelines.ts";
import { spansIn, type Workload, workloadAgent } from "./workloads.ts";

/** As many as the stock queue holds, so that it drops none. */
export const SPANS_IN_ROUND = 2048;

export async function deliver(name: PipelineName, contentBytes: number): Promise<Variant> {
  const pipeline = await startPipeline(name);
  let rounds = 0;
  return {
    run() {
      rounds++;
      endSpans(pipeline.tracer, SPANS_IN_ROUND, contentBytes);
      return pipeline.flush();
    },
    verify: async () => assert.equal(await pipeline.flush(), rounds * SPANS_IN_ROUND),
  };
}

export interface Stall {
  readonly ms: number;
  /** The part of it that the garbage collector took. */
  readonly collectorMs: number;
}

/**
 * The turns of the event loop in which exporting did real work. The app makes `runsInTurn` runs, and lets the loop turn.
 * After a burst, it waits until all is sent.
 */
export async function exportStalls(endpoint: string, workload: Workload, runsInTurn: number): Promise<Stall[]> {
  const otel = openTelemetry({ endpoint, captureContent: true });
  const agent = workloadAgent(workload, [otel]);
  const isBurst = runsInTurn > 1;
  const turns: { began: number; ms: number }[] = [];
  const pauses: PerformanceEntry[] = [];
  new PerformanceObserver((list) => pauses.push(...list.getEntries())).observe({ type: "gc" });
  let runs = 1;
  await agent.run("the first export is left out");
  await otel.flush();
  while (turns.length < 2000) {
    for (let run = 0; run < runsInTurn; run++, runs++) await agent.run("go");
    if (isBurst) void otel.flush();
    do {
      const began = performance.now();
      await nextTurn();
      const ms = performance.now() - began;
      // Counting the idle turns would flatter the percentile.
      if (ms > 0.5) turns.push({ began, ms });
    } while (otel.queuedSpans > (isBurst ? 0 : spansIn(workload) + 512));
  }
  assert.equal((await otel.shutdown()).delivered, runs * spansIn(workload));
  return turns.map(({ began, ms }) => {
    const inTurn = pauses.filter(({ startTime }) => startTime >= began && startTime < began + ms);
    return { ms, collectorMs: inTurn.reduce((sum, { duration }) => sum + duration, 0) };
  });
}

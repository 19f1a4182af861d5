import { AssertionError } from "node:assert";
import { AsyncLocalStorage } from "node:async_hooks";
import { createNoopMeter, type Tracer, trace } from "@opentelemetry/api";
import type { ReadableSpan } from "@opentelemetry/sdk-trace-node";
import { attachAdapters } from "@spanloom/adapters/register/attach.ts";
import { setStandIn } from "@spanloom/core/pipeline/ambient.ts";
import type { AnyFeature } from "@spanloom/core/pipeline/feature.ts";
import { checkOptions } from "@spanloom/core/support/options.ts";
import { processWide } from "@spanloom/core/support/process-state.ts";
import { setupOf, type TracingSetup } from "@spanloom/otel/feature-keys.ts";
import { registerContext } from "@spanloom/otel/setup/early-spans.ts";
import { unwrapped } from "@spanloom/otel/setup/own-providers.ts";
import { counted, listedTree } from "../assertions/verdict.ts";
import type { SpanData } from "../spans/span-data.ts";
import { spanTree } from "../spans/span-tree.ts";
import { divertClassOf, divertGlobalTracers } from "./divert-tracers.ts";
import { forwardSpans } from "./forward.ts";
import { CAPTURE_RULES, type CaptureOptions } from "./options.ts";
import { collectingTracers, SpanCollector } from "./span-collector.ts";
import { OWN_SCOPE, StandIn, standInFeatures } from "./stand-in.ts";

/** The capture of the test whose code is running. */
export const currentCapture: () => AsyncLocalStorage<Capture | undefined> = processWide(
  "current-capture",
  () => new AsyncLocalStorage(),
);

/** Taken now, before a test can fake it. */
const realSetImmediate = setImmediate;
const NO_METRICS = { getMeter: createNoopMeter };

/** Takes the spans of all that runs while it is current, in the place of the app's own tracing. */
export class Capture {
  readonly collector: SpanCollector = new SpanCollector();
  private readonly options: CaptureOptions;
  private readonly standIns = new Map<TracingSetup | undefined, StandIn>();

  constructor(owner: string, options: CaptureOptions) {
    checkOptions(owner, options, CAPTURE_RULES);
    // An option left undefined must not undo the app's own.
    this.options = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
    attachAdapters();
    registerContext();
    setStandIn((features) => currentCapture().getStore()?.standInFor(features));
    // First, since a global provider of ours has this class too. It also takes the events given to `otel.handle()`.
    divertClassOf(this.collector.tracer(OWN_SCOPE), currentTracers, (tracer) => !collectingTracers().has(tracer));
    divertGlobalTracers(currentTracers);
  }

  get spans(): readonly SpanData[] {
    return this.collector.finished;
  }

  /** Rejects if a span is still open. What runs later in its context is still kept from the app's destinations. */
  async close(): Promise<void> {
    const { collector, options, standIns } = this;
    // A stream that was just cancelled ends its spans a few promises later.
    if (collector.open.length > 0) await new Promise((resolve) => realSetImmediate(resolve));
    const { open } = collector;
    const openTree = listedTree(spanTree(open));
    for (const standIn of standIns.values()) standIn.abandonAll();
    if (options.export) await currentCapture().run(undefined, () => this.export());
    if (open.length === 0 || options.allowOpenSpans) return;
    const heading = `${counted(open.length, "span")} had not ended when the test did:`;
    const advice = "Await each run, read or cancel each stream, and call end() on your own spans.";
    throw new AssertionError({ message: `${heading}\n${openTree}\n${advice}` });
  }

  standInFor(features: readonly AnyFeature[]): AnyFeature {
    const feature = features.find(setupOf);
    // A run that comes from an earlier one brings that one's stand-in along.
    if (feature && standInFeatures().has(feature)) return feature;
    const app = feature && setupOf(feature);
    let standIn = this.standIns.get(app);
    if (!standIn) {
      const { options } = this;
      const overrides = options.export ? options : { meterProvider: NO_METRICS, ...options };
      standIn = new StandIn(this.collector.tracer(OWN_SCOPE), app, overrides);
      this.standIns.set(app, standIn);
    }
    return standIn.feature;
  }

  private async export(): Promise<void> {
    const standIns = [...this.standIns.values()];
    forwardSpans(this.collector.started.keys(), (span: ReadableSpan) => {
      const app = standIns.map(({ senders }) => senders.get(span)).find(Boolean);
      const { name, version, schemaUrl } = span.instrumentationScope;
      return app ? app.tracer() : trace.getTracerProvider().getTracer(name, version, { schemaUrl });
    });
    for (const { apps } of standIns) for (const app of apps) await app.flush();
    await (unwrapped(trace.getTracerProvider()) as { forceFlush?(): Promise<void> }).forceFlush?.();
  }
}

function currentTracers(): ((scope: SpanData["scope"]) => Tracer) | undefined {
  const collector = currentCapture().getStore()?.collector;
  return collector && ((scope) => collector.tracer(scope));
}

/**
 * Runs `body` and gives the spans of the agents that it ran, with its own OpenTelemetry spans, in order of ending.
 * None of them is exported. It rejects if `body` does, or if a span is left open.
 */
export async function captureSpans(
  body: (spans: readonly SpanData[]) => unknown,
  options: CaptureOptions = {},
): Promise<readonly SpanData[]> {
  if (typeof body !== "function")
    throw new TypeError("captureSpans: give a function that starts the run, not its promise");
  const capture = new Capture("captureSpans", options);
  try {
    await currentCapture().run(capture, body, capture.spans);
  } catch (error) {
    // Spans left open by a failure are its effect, and would hide it.
    await capture.close().catch(() => {});
    throw error;
  }
  await capture.close();
  return capture.spans;
}

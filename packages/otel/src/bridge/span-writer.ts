import type { Link, Span, Tracer } from "@opentelemetry/api";
import { nameOf } from "@spanloom/core/events/catalog.ts";
import type { EndEvent, LLMStreamingFrameReceivedEvent, Outcome, StartEvent } from "@spanloom/core/events/events.ts";
import { diagnose } from "@spanloom/core/support/diagnostics.ts";
import { Conversation } from "./content/conversation.ts";
import { contentSettings } from "./content/options.ts";
import { ContentCapture, SpanContent } from "./content/span-content.ts";
import * as names from "./conventions.ts";
import { Pricing } from "./cost/pricing.ts";
import type { DerivedIds } from "./derived-ids.ts";
import { nameIn } from "./fields.ts";
import { type EndingSpan, enrich, passesFilter, type StartingSpan } from "./hooks.ts";
import { Invocation } from "./invocation.ts";
import { labelsOf, writeIdentity } from "./labels.ts";
import { mayTurnOutModeration } from "./late-details.ts";
import { StreamProgress } from "./model-call.ts";
import type { BridgeOptions } from "./options.ts";
import { Ending } from "./span-ending.ts";
import { isPlumbing, type SpanShape, shapeOf } from "./span-shapes.ts";
import { hrTime, secondsBetween } from "./time.ts";
import { isInvocation, isModelCall, type TracedScope, type Work } from "./traced-scope.ts";
import { parseTraceparent } from "./traceparent.ts";

/** Where spans go. */
export interface SpanSink {
  readonly tracer: Tracer;
  /** Only for a provider of our own. */
  readonly ids?: DerivedIds;
  /** Whether these spans go to the global provider, where a framework's own telemetry goes. */
  isGlobal?(): boolean;
  /** Told of each span as it starts. */
  started(recording: boolean): void;
  /** Told of each recording span as it ends. */
  ended(): void;
}

/** Decides what spans and metrics say. No method throws, so a faulty event or provider cannot unbalance the tree. */
export class SpanWriter {
  private readonly sink: SpanSink;
  private readonly options: BridgeOptions;
  private readonly capture: ContentCapture | undefined;
  private readonly pricing: Pricing;

  constructor(sink: SpanSink, options: BridgeOptions) {
    const content = contentSettings(options.captureContent);
    this.sink = sink;
    this.options = options;
    this.capture = content && new ContentCapture(content);
    this.pricing = new Pricing(options.prices);
  }

  start(scope: TracedScope, event: StartEvent, ambiguous: boolean): void {
    const { kind, run } = scope;
    if (!run.isObserved) return;
    try {
      scope.labels = labelsOf(event, scope.labels);
      if (isPlumbing(kind, event)) return;
      const shape = shapeOf(kind, event, scope.invocation?.run.name);
      const stream = kind === "stream" ? new StreamProgress() : undefined;
      const work: Work = {
        start: event,
        startedAt: event.timestamp,
        shape,
        stream,
        timeChunk: undefined,
        content: undefined,
      };
      scope.work = work;
      if (isInvocation(kind)) {
        scope.invocation = new Invocation(nameIn(nameOf(kind, event)), kind === "agent", scope.invocation);
      }
      if (!run.unsampled && this.isShown(scope, shape, event)) this.startSpan(scope, work, ambiguous);
    } catch (error) {
      diagnose("span-start-failed", "a span could not be started", error);
    }
  }

  frame({ work, run }: TracedScope, { frame, timestamp }: LLMStreamingFrameReceivedEvent): void {
    if (!work?.stream) return;
    try {
      const { lastChunkAt } = work.stream;
      if (!work.stream.take(frame, timestamp) || frame.type === "end") return;
      if (typeof (frame.type === "tool-call" ? frame.input : frame.text) === "string") work.content?.frame(frame);
      work.timeChunk ??= run.metrics?.streamTimer(work.shape.attributes);
      work.timeChunk?.(secondsBetween(lastChunkAt ?? work.startedAt, timestamp), lastChunkAt === undefined);
    } catch (error) {
      diagnose("frame-failed", "a stream's frame could not be recorded", error);
    }
  }

  /** With no content to join and no gaps to measure, only the first chunk matters. */
  needsMoreFrames({ work, run }: TracedScope): boolean {
    return work?.stream?.firstChunkAt === undefined || work.content !== undefined || run.metrics !== undefined;
  }

  /** There is no event when an ancestor, a limit or shutdown ends the scope. */
  end(scope: TracedScope, outcome: Outcome, timestamp: number, event: EndEvent | undefined): void {
    const { work, span } = scope;
    if (!work || !scope.run.isObserved) return;
    const endedAt = Math.max(timestamp, work.startedAt);
    const recording = span?.isRecording() ? span : undefined;
    try {
      const ending = new Ending(scope, work, outcome, endedAt, event);
      ending.account(this.pricing);
      if (recording) ending.write(recording, this.sink);
      const { enrichSpan } = this.options;
      if (recording && enrichSpan) {
        const seen = { scope: scope.kind, name: ending.shape.name, outcome, start: work.start, end: event };
        enrich(enrichSpan, recording, seen as EndingSpan);
      }
      if (scope.run.metrics) ending.measure(scope.run.metrics);
    } catch (error) {
      diagnose("span-result-failed", "a span's result could not be recorded", error);
    }
    if (!recording) return;
    try {
      this.sink.ended();
      recording.end(hrTime(endedAt));
    } catch (error) {
      diagnose("span-end-failed", "a span processor threw as a span ended", error);
    }
  }

  /** A run's outermost span holds its trace together, so it stays unless it is a lone call with nothing to hold. */
  private isShown(scope: TracedScope, { name, attributes }: SpanShape, start: StartEvent): boolean {
    const { spanFilter } = this.options;
    if (!spanFilter || !(scope.shown || isModelCall(scope.kind))) return true;
    return passesFilter(spanFilter, { scope: scope.kind, name, attributes: { ...attributes }, start } as StartingSpan);
  }

  private startSpan(scope: TracedScope, work: Work, ambiguous: boolean): void {
    const { start: event, startedAt, shape } = work;
    const { kind, run, labels } = scope;
    const { tracer, ids } = this.sink;
    const attributes = mayTurnOutModeration(kind, event, run.live)
      ? { ...shape.attributes, [names.OPERATION_NAME]: undefined }
      : shape.attributes;
    const options = { kind: shape.kind, attributes, startTime: hrTime(startedAt), links: linksOf(event) };
    const outer = scope.shown?.work?.content;
    let span: Span;
    try {
      ids?.deriveFrom(scope.id, event.runId, startedAt);
      span = tracer.startSpan(shape.name, options, scope.context);
    } finally {
      ids?.clear();
    }
    scope.show(span);
    const recording = span.isRecording();
    this.sink.started(recording);
    if (!recording) return;
    if (labels) writeIdentity(span, labels);
    if (ambiguous) span.setAttribute(names.LINK_AMBIGUOUS, true);
    if (!this.capture) return;
    const owner = scope.invocation?.run.open ? scope.invocation.run : run;
    owner.conversation ??= new Conversation();
    work.content = new SpanContent(this.capture, span, kind, owner.conversation, outer);
    work.content.input(event);
  }
}

function linksOf({ links }: StartEvent): Link[] | undefined {
  if (!Array.isArray(links)) return undefined;
  return links.flatMap((traceparent) => {
    const context = parseTraceparent(traceparent);
    if (!context) diagnose("bad-link", "a run's link is not a valid W3C traceparent, and is ignored");
    return context ? [{ context }] : [];
  });
}

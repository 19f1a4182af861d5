import { type Context, context, ROOT_CONTEXT, trace } from "@opentelemetry/api";
import { descendantOutcome, EVENT_ROLES, type EventRole, outcomeOf } from "@spanloom/core/events/catalog.ts";
import type {
  EndEvent,
  ExecutionInfo,
  LLMStreamingFrameReceivedEvent,
  Outcome,
  StartEvent,
} from "@spanloom/core/events/events.ts";
import type { ScopeKind } from "@spanloom/core/events/scopes.ts";
import type { FramePause } from "@spanloom/core/pipeline/frame-pause.ts";
import { diagnose } from "@spanloom/core/support/diagnostics.ts";
import type { BadEvents } from "@spanloom/core/wire/bad-events.ts";
import { MAX_PATH_DEPTH } from "@spanloom/core/wire/foreign-event.ts";
import type { LinkedEvent } from "@spanloom/core/wire/linker.ts";
import { MetricsSource } from "./metrics.ts";
import type { BridgeOptions } from "./options.ts";
import { ScopeIndex } from "./scope-index.ts";
import { type SpanSink, SpanWriter } from "./span-writer.ts";
import { TracedRun, TracedScope } from "./traced-scope.ts";
import { formatTraceparent, parseTraceparent } from "./traceparent.ts";

interface BridgeLimits {
  readonly idleTimeoutMs: number;
  readonly maxOpenSpans: number;
}

/** Taken now, so that an app's fake timers neither count ours nor use it to abandon a live run. */
const { setInterval, clearInterval } = globalThis;

/** An idle run ends in the last quarter of its limit, which spares a look at the clock for each event. */
const IDLE_CHECKS = 4;

/** Decides the tree: which span is whose parent, and when each ends. What a span says is the writer's business. */
export class Bridge {
  private readonly writer: SpanWriter;
  private readonly metrics: MetricsSource;
  private readonly bad: BadEvents;
  private readonly limits: BridgeLimits;
  private readonly scopes = new ScopeIndex();
  /** In no order. A `Set` would rebuild its table each time that it empties. */
  private readonly openRuns: TracedRun[] = [];
  private idleTimer: ReturnType<typeof setInterval> | undefined = undefined;
  private framePause: FramePause | undefined = undefined;
  openCount = 0;
  /** Called as a run opens. What it returns is called when the run has no open scope left. Neither may throw. */
  onRunOpened: (() => () => void) | undefined = undefined;

  constructor(sink: SpanSink, bad: BadEvents, options: BridgeOptions) {
    const { idleTimeoutMs = 3_600_000, maxOpenSpans = 100_000 } = options;
    this.writer = new SpanWriter(sink, options);
    this.metrics = new MetricsSource(options.meterProvider);
    this.bad = bad;
    this.limits = { idleTimeoutMs, maxOpenSpans };
  }

  /**
   * `live` says that the event comes straight from the recorder, in the async context of its scope's caller.
   * A scope keeps the writer that it starts with.
   */
  handle(event: LinkedEvent, live: boolean, writer: SpanWriter = this.writer): FramePause | undefined {
    const role = EVENT_ROLES.get(event.type) as EventRole;
    if (role.phase === "closing") return undefined;
    if (!live && !this.scopes.knowsIds) this.scopes.learnIds(this.openRuns.flatMap((run) => run.openDescendants()));
    const scope = this.scopes.get(event.executionInfo, live);
    if (role.phase === "start") {
      if (scope) this.bad.note("duplicate", event.type);
      else this.start(role.kind, event as StartEvent, live, writer);
    } else if (scope?.open && scope.kind === role.kind) {
      touch(scope.run, event.timestamp);
      if (role.phase === "frame") return this.frame(scope, event as LLMStreamingFrameReceivedEvent);
      this.finish(scope, event as EndEvent, role);
    } else if (!live) {
      // The recorder ends each scope once, so a live event gets here only after a limit ended its span.
      this.handleStray(event, role, scope);
    }
    return undefined;
  }

  /** The scope's record, or else its nearest ancestor's. */
  find(info: ExecutionInfo | undefined, live = true, mustBeOpen = false): TracedScope | undefined {
    for (let depth = 0, part = info; part && depth < MAX_PATH_DEPTH; depth++, part = part.parent) {
      const scope = this.scopes.get(part, live);
      if (scope && (scope.open || !mustBeOpen)) return scope;
    }
    return undefined;
  }

  /** Ends every open span as abandoned, deepest first. */
  abandonAll(): void {
    for (const run of [...this.openRuns]) this.abandon(run);
    this.stopIdleTimer();
  }

  /** Never rejects, but a meter provider may hang. */
  flushMetrics(): Promise<void> {
    return this.metrics.flush();
  }

  private handleStray(event: LinkedEvent, role: EventRole, scope: TracedScope | undefined): void {
    if (scope?.open) this.bad.note("malformed", `${event.type} has the id of a ${scope.kind}`);
    else if (role.phase === "frame") this.bad.note("outOfOrder", `${event.type} outside its stream`);
    else if (scope) this.bad.note("duplicate", event.type);
    else {
      // Koog reports arguments that it cannot parse with no start.
      if (event.type !== "ToolValidationFailedEvent") this.bad.note("outOfOrder", `${event.type} with no start`);
      this.finish(
        this.start(role.kind, event as StartEvent, false, this.writer) as TracedScope,
        event as EndEvent,
        role,
      );
    }
  }

  private start(
    kind: ScopeKind,
    event: StartEvent & LinkedEvent,
    live: boolean,
    writer: SpanWriter,
  ): TracedScope | undefined {
    // Events come in many shapes, which makes each reading of a field a look-up.
    const { executionInfo, timestamp } = event;
    const named = executionInfo.parent;
    const parent = this.find(named, live);
    // Nothing would come of a record. Events that were handed in still get one, by which their faults are found.
    if (live && parent?.open && !parent.run.isObserved) return void touch(parent.run, timestamp);
    if (this.openCount >= this.limits.maxOpenSpans / 2) this.resumeFrames();
    if (this.openCount >= this.limits.maxOpenSpans) this.makeRoom();
    // A live scope with no known ancestor is only where this feature joins a run that began without it.
    const parentMissing = named != null && parent?.id !== named.id && (!live || parent !== undefined);
    if (parentMissing && !live) this.bad.note("outOfOrder", `${event.type} whose parent has not started`);

    const run = parent?.run ?? new TracedRun(callerContext(event, live), live, this.metrics.current());
    const scope = new TracedScope(executionInfo.id, kind, run, parent, writer);
    writer.start(scope, event, parentMissing || event.ambiguous === true);
    if (!parent && scope.span?.isRecording() === false) run.unsampled = true;
    this.scopes.add(executionInfo, scope, live);
    (parent?.open ? parent : (this.find(named, live, true) ?? run)).adopt(scope);
    touch(run, timestamp);
    this.openCount++;
    if (run.openCount++ === 0) this.watch(run);
    return scope;
  }

  private frame(scope: TracedScope, event: LLMStreamingFrameReceivedEvent): FramePause | undefined {
    scope.writer.frame(scope, event);
    if (scope.writer.needsMoreFrames(scope)) return undefined;
    this.framePause ??= { pausesFrames: true };
    return this.framePause;
  }

  /** For when it starts to matter which runs are quiet. A stream that is still going then sends its next frame. */
  private resumeFrames(): void {
    if (this.framePause) this.framePause.pausesFrames = false;
    this.framePause = undefined;
  }

  private finish(scope: TracedScope, event: EndEvent, role: EventRole): void {
    const outcome = outcomeOf(event, role);
    const inherited = descendantOutcome(outcome);
    if (inherited) for (const each of scope.openDescendants()) this.end(each, inherited, event.timestamp);
    this.end(scope, outcome, event.timestamp, event);
  }

  private end(scope: TracedScope, outcome: Outcome, timestamp: number, event?: EndEvent): void {
    if (!scope.open) return;
    scope.close();
    this.openCount--;
    this.scopes.ended(scope);
    scope.writer.end(scope, outcome, timestamp, event);
    scope.release();
    const { run } = scope;
    if (--run.openCount > 0) return;
    const last = this.openRuns.pop() as TracedRun;
    if (last !== run) {
      last.place = run.place;
      this.openRuns[run.place] = last;
    }
    run.conversation = undefined;
    run.closed?.();
  }

  private abandon(run: TracedRun): void {
    // A replay must give the same spans each time, so its runs end at their last recorded moment.
    const timestamp = run.live ? Math.max(Date.now(), run.lastTimestamp) : run.lastTimestamp;
    for (const scope of run.openDescendants()) this.end(scope, "abandoned", timestamp);
  }

  /** Frees a tenth of the cap, from the runs that have been quiet for longest. */
  private makeRoom(): void {
    const { maxOpenSpans } = this.limits;
    diagnose("open-span-cap", `${maxOpenSpans} spans are open (maxOpenSpans), so the quietest runs end as abandoned`);
    for (const run of [...this.openRuns].sort((one, other) => one.lastTimestamp - other.lastTimestamp)) {
      if (this.openCount < maxOpenSpans * 0.9) return;
      this.abandon(run);
    }
  }

  private watch(run: TracedRun): void {
    run.place = this.openRuns.push(run) - 1;
    run.closed = this.onRunOpened?.();
    this.idleTimer ??= setInterval(() => this.endIdleRuns(), this.limits.idleTimeoutMs / IDLE_CHECKS).unref();
  }

  private endIdleRuns(): void {
    this.resumeFrames();
    for (const run of [...this.openRuns]) {
      if (++run.idleChecks < IDLE_CHECKS) continue;
      const message = `a run was quiet for ${this.limits.idleTimeoutMs} ms (idleTimeoutMs), so it ends as abandoned`;
      // An unsampled run sends us no events, however busy it is, and has no span to lose.
      if (run.isObserved) diagnose("idle-run", message);
      this.abandon(run);
    }
    if (this.openRuns.length === 0) this.stopIdleTimer();
  }

  private stopIdleTimer(): void {
    clearInterval(this.idleTimer);
    this.idleTimer = undefined;
  }
}

function touch(run: TracedRun, timestamp: number): void {
  if (timestamp > run.lastTimestamp) run.lastTimestamp = timestamp;
  run.idleChecks = 0;
}

/** The context of a root: the active one, unless the event names another caller or only links to that trace. */
function callerContext({ traceparent, tracestate, links }: StartEvent, live: boolean): Context {
  const active = context.active();
  if (traceparent == null) return live && linksToTraceOf(active, links) ? trace.deleteSpan(active) : active;
  if (traceparent === formatTraceparent(trace.getSpanContext(active))) return active;
  const remote = parseTraceparent(traceparent, tracestate);
  if (remote) return trace.setSpanContext(live ? active : ROOT_CONTEXT, remote);
  diagnose("bad-traceparent", "a run's traceparent is not valid W3C Trace Context, and is ignored");
  return active;
}

function linksToTraceOf(active: Context, links: unknown): boolean {
  if (!Array.isArray(links)) return false;
  return links.some((link) => parseTraceparent(link)?.traceId === trace.getSpanContext(active)?.traceId);
}

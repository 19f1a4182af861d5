import { descendantOutcome, KINDS, nameOf } from "../events/catalog.ts";
import { describeError } from "../events/errors.ts";
import type { AgentError, AgentEvent, EventType, ExecutionInfo, Outcome } from "../events/events.ts";
import type { StreamFrame } from "../events/model.ts";
import type { ModelCallDetails, ScopeDetails, ScopeKind, ScopeUpdate, StrategyDetails } from "../events/scopes.ts";
import { rootFeatures } from "../pipeline/ambient.ts";
import type { AnyFeature } from "../pipeline/feature.ts";
import type { FeatureSet } from "../pipeline/feature-set.ts";
import type { FramePause } from "../pipeline/frame-pause.ts";
import type { Listener } from "../pipeline/observer-guard.ts";
import { isTimeout, whenAborted } from "../support/abort.ts";
import { OpenNode } from "../support/open-tree.ts";
import { currentTurn, type Turn } from "../support/turn.ts";
import { currentScope } from "./current-scope.ts";
import { isInterruption } from "./interruption.ts";
import { Run } from "./run.ts";
import type { Scope, ScopeOptions } from "./scope.ts";
import { scopeTracking } from "./scope-tracking.ts";
import { featuresAfter, isSameTrace, startsAnew } from "./succession.ts";

const UNFINISHED: Readonly<Record<"cancelled" | "abandoned", AgentError>> = {
  cancelled: { message: "Cancelled" },
  abandoned: { message: "Abandoned before it ended" },
};

/** The one place where events are built. It has no `#private` fields, since a parent may come from another copy of spanloom. */
export class RecordedScope<Kind extends ScopeKind = ScopeKind> extends OpenNode<RecordedScope> implements Scope<Kind> {
  readonly kind: Kind;
  readonly parent: RecordedScope | undefined;
  readonly features: FeatureSet;
  readonly conversationId: string | undefined;
  readonly signal: AbortSignal | undefined;
  readonly sequence: number;
  outcome: Outcome | undefined = undefined;
  readonly run: Run;
  /** Set for a root that completed, if it is of a kind that returns a value. */
  returnedIn: Turn | undefined = undefined;
  private details: ScopeDetails<Kind> | undefined;
  private featuresBelow: FeatureSet | undefined = undefined;
  private known: object | undefined = undefined;
  private info: ExecutionInfo | undefined = undefined;
  private stoppedAt: number | undefined = undefined;
  private framePause: FramePause | undefined = undefined;
  private stopWatchingSignal: (() => void) | undefined = undefined;

  constructor(kind: Kind, details: ScopeDetails<Kind>, own: readonly AnyFeature[], options: ScopeOptions | undefined) {
    super();
    const given = options?.parent;
    const origin = (given === undefined ? currentScope() : (given ?? undefined)) as RecordedScope | undefined;
    const isNewRoot = options?.root ?? startsAnew(kind, origin);
    const parent = isNewRoot ? undefined : origin;
    this.kind = kind;
    this.parent = parent;
    this.details = details;
    if (parent) this.features = (parent.featuresBelow ?? parent.features).with(own);
    else this.features = origin ? featuresAfter(origin, nameOf(kind, details), own) : rootFeatures(own);
    this.conversationId = details.conversationId ?? parent?.conversationId;
    this.signal = options?.signal ?? parent?.signal;
    this.sequence = ++scopeTracking().started;
    this.run = parent && kind !== "agent" ? parent.run : new Run(parent?.run, own);

    let holder = parent;
    while (holder?.outcome) holder = holder.parent;
    holder?.adopt(this as RecordedScope);

    this.emitStart(details, isNewRoot ? this.linkTo(origin, options) : undefined);
    const signal = options?.signal;
    if (signal?.aborted) this.abort(signal.reason);
    else if (signal) this.stopWatchingSignal = whenAborted(signal, () => this.abort(signal.reason));
  }

  get runId(): string {
    return this.run.id;
  }

  get executionInfo(): ExecutionInfo {
    this.info ??= {
      id: this.run.root.nextId(),
      partName: nameOf(this.kind, this.details as ScopeDetails),
      parent: this.parent?.executionInfo,
    };
    return this.info;
  }

  enter<Value>(body: () => Value): Value {
    const { entered } = scopeTracking();
    if (!this.features.wrapsBodies) return entered.run(this, body);
    // Only now, because what a wrapper makes active for the root must reach the scopes that it will not wrap.
    if (!this.parent) this.featuresBelow ??= this.features.below(this.executionInfo);
    return entered.run(this, runWrapped, this as RecordedScope, body) as Value;
  }

  update(known: ScopeUpdate<Kind>): void {
    if (!this.outcome) this.known = Object.assign(this.known ?? {}, known);
  }

  frame(frame: StreamFrame): void {
    if (!this.framePause?.pausesFrames || frame?.type === "end") this.emitFrame(frame);
  }

  stopClock(): void {
    this.stoppedAt ??= this.run.root.now();
  }

  traceparent(): string | undefined {
    return this.features.traceparent(this.executionInfo);
  }

  tracestate(): string | undefined {
    // The set may come from another release of spanloom.
    return this.features.tracestate?.(this.executionInfo);
  }

  complete(result?: ScopeUpdate<Kind>): void {
    this.end("ok", KINDS[this.kind].completed, undefined, result);
  }

  /** Completes with what the scope's body returned. */
  completeWith(value: unknown): void {
    const { valueField, completed } = KINDS[this.kind];
    if (!valueField || value === undefined || (this.known && valueField in this.known)) this.end("ok", completed);
    else this.end("ok", completed, undefined, valueField === "result" ? { result: value } : { output: value });
  }

  fail(error: unknown): void {
    if (isInterruption(error)) this.interrupt();
    else this.end("error", KINDS[this.kind].failed, error);
  }

  failValidation(error: unknown): void {
    this.end("error", this.kind === "tool" ? "ToolValidationFailedEvent" : KINDS[this.kind].failed, error);
  }

  cancel(reason?: unknown): void {
    this.end("cancelled", KINDS[this.kind].failed, reason);
  }

  interrupt(): void {
    this.end("interrupted", KINDS[this.kind].completed);
  }

  abandon(): void {
    this.end("abandoned", KINDS[this.kind].failed);
  }

  private abort(reason: unknown): void {
    if (isTimeout(reason)) {
      for (const scope of this.openDescendants()) scope.cancel();
      this.fail(reason);
    } else this.cancel(reason);
  }

  /** Where a new root came from. One that was asked for also leaves the app's own span, such as a request's. */
  private linkTo(origin: RecordedScope | undefined, options: ScopeOptions | undefined): string | undefined {
    return (options?.root ? this.features.traceparent(undefined) : undefined) ?? origin?.traceparent();
  }

  private emitStart(details: ScopeDetails<Kind>, link: string | undefined): void {
    const { kind, parent } = this;
    const isGraph = kind === "strategy" && (details as StrategyDetails).graph !== undefined;
    const type = isGraph ? "GraphStrategyStartingEvent" : KINDS[kind].starting;
    const listeners = this.features.listeners(type);
    if (listeners.length === 0) return;
    const event = this.build(type);
    if (kind === "agent" && this.conversationId !== undefined) event.conversationId = this.conversationId;
    if (!parent && details.traceparent === undefined) {
      const traceparent = this.features.traceparent(undefined);
      if (traceparent && !(link && isSameTrace(traceparent, link))) event.traceparent = traceparent;
    }
    if (link && !details.links?.includes(link)) event.links = [...(details.links ?? []), link];
    emit(listeners, event);
  }

  private emitFrame(frame: StreamFrame): void {
    const type = "LLMStreamingFrameReceivedEvent";
    const listeners = this.features.listeners(type);
    if (this.outcome || listeners.length === 0) return;
    const { model, prompt } = this.details as ModelCallDetails;
    const { executionInfo, runId } = this;
    const timestamp = this.run.root.now();
    const event = { type, eventId: executionInfo.id, runId, timestamp, executionInfo, model, prompt, frame } as const;
    if (listeners.length > 1) emit(listeners, event);
    else this.framePause = listeners[0]?.(event) as FramePause | undefined;
  }

  private end(outcome: Outcome, type: EventType, cause?: unknown, result?: object): void {
    if (this.outcome) return;
    this.outcome = outcome;
    if (!this.parent && outcome === "ok" && KINDS[this.kind].valueField) this.returnedIn = currentTurn();
    this.stopWatchingSignal?.();
    const inherited = descendantOutcome(outcome);
    if (inherited) for (const scope of this.openDescendants()) scope.end(inherited, KINDS[scope.kind].failed);
    this.detach();
    const listeners = this.features.listeners(type);
    if (listeners.length === 0) return;

    const event = this.build(type);
    if (this.known) Object.assign(event, this.known);
    if (result) Object.assign(event, result);
    // A timer or a pooled socket may hold this scope for long, and need not hold its messages.
    this.details = this.known = undefined;
    if (this.stoppedAt !== undefined) event.timestamp = this.stoppedAt;
    event.outcome = outcome;
    if (outcome === "error") event.error = describeError(cause);
    else if (inherited) event.error = cause === undefined ? UNFINISHED[inherited] : describeError(cause);
    if (type === "ToolValidationFailedEvent") event.message = (event.error as AgentError).message;
    emit(listeners, event);
  }

  private build(type: EventType): Record<string, unknown> {
    const { executionInfo, runId } = this;
    const event = { type, eventId: executionInfo.id, runId, timestamp: this.run.root.now(), executionInfo };
    return Object.assign(event, this.details as object | undefined);
  }
}

function emit(listeners: readonly Listener[], event: object): void {
  for (const listener of listeners) listener(event as AgentEvent);
}

function runWrapped(scope: RecordedScope, body: () => unknown): unknown {
  return scope.features.around(scope.executionInfo, body);
}

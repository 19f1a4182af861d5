import { descendantOutcome, KINDS, nameOf } from "../events/catalog.ts";
import { describeError } from "../events/errors.ts";
import type { AgentError, AgentEvent, EventType, ExecutionInfo, Outcome } from "../events/events.ts";
import type { StreamFrame } from "../events/model.ts";
import type { ModelCallDetails, ScopeDetails, ScopeKind, ScopeUpdate, StrategyDetails } from "../events/scopes.ts";
import { rootFeatures } from "../pipeline/ambient.ts";
import type { AnyFeature } from "../pipeline/feature.ts";
import type { FeatureSet } from "../pipeline/feature-set.ts";
import { isTimeout, whenAborted } from "../support/abort.ts";
import { OpenNode } from "../support/open-tree.ts";
import { currentScope } from "./current-scope.ts";
import { isInterruption } from "./interruption.ts";
import { RootRun, Run } from "./run.ts";
import type { Scope, ScopeOptions } from "./scope.ts";
import { scopeTracking } from "./scope-tracking.ts";
import { featuresAfter, isOver, isSameTrace } from "./succession.ts";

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
  private readonly details: ScopeDetails<Kind>;
  private featuresBelow: FeatureSet | undefined = undefined;
  private known: object | undefined = undefined;
  private info: ExecutionInfo | undefined = undefined;
  private stoppedAt: number | undefined = undefined;
  private stopWatchingSignal: (() => void) | undefined = undefined;

  constructor(kind: Kind, details: ScopeDetails<Kind>, own: readonly AnyFeature[], options: ScopeOptions | undefined) {
    super();
    const given = options?.parent;
    const origin = (given === undefined ? currentScope() : (given ?? undefined)) as RecordedScope | undefined;
    const isNewRoot = options?.root || (kind === "agent" && origin && isOver(origin) && origin === currentScope());
    const parent = isNewRoot ? undefined : origin;
    this.kind = kind;
    this.parent = parent;
    this.details = details;
    if (parent) this.features = (parent.featuresBelow ?? parent.features).with(own);
    else this.features = origin ? featuresAfter(origin, nameOf(kind, details), own) : rootFeatures(own);
    this.conversationId = details.conversationId ?? parent?.conversationId;
    this.signal = options?.signal ?? parent?.signal;
    this.sequence = ++scopeTracking().started;
    this.run = parent && kind !== "agent" ? parent.run : new Run(parent?.run.root ?? new RootRun(), own);

    let holder = parent;
    while (holder?.outcome) holder = holder.parent;
    holder?.adopt(this as RecordedScope);

    this.emitStart(isNewRoot ? this.linkTo(origin, options) : undefined);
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
      partName: nameOf(this.kind, this.details),
      parent: this.parent?.executionInfo,
    };
    return this.info;
  }

  enter<Value>(body: () => Value): Value {
    const { entered } = scopeTracking();
    if (!this.features.wrapsBodies) return entered.run(this, body);
    // Only now, because what a wrapper makes active for the root must reach the scopes that it will not wrap.
    if (!this.parent) this.featuresBelow ??= this.features.below(this.executionInfo);
    return entered.run(this, () => this.features.around(this.executionInfo, body));
  }

  update(known: ScopeUpdate<Kind>): void {
    if (!this.outcome) this.known = this.known ? { ...this.known, ...known } : known;
  }

  frame(frame: StreamFrame): void {
    const type = "LLMStreamingFrameReceivedEvent";
    if (this.outcome || !this.isHeard(type)) return;
    const { model, prompt } = this.details as ModelCallDetails;
    const { executionInfo, runId } = this;
    const timestamp = this.run.root.now();
    this.emit({ type, eventId: executionInfo.id, runId, timestamp, executionInfo, model, prompt, frame });
  }

  stopClock(): void {
    this.stoppedAt ??= this.run.root.now();
  }

  traceparent(): string | undefined {
    return this.features.traceparent(this.executionInfo);
  }

  tracestate(): string | undefined {
    return this.features.tracestate(this.executionInfo);
  }

  complete(result?: ScopeUpdate<Kind>): void {
    if (result) this.update(result);
    this.end("ok", KINDS[this.kind].completed);
  }

  /** Completes with what the scope's body returned. */
  completeWith(value: unknown): void {
    const { valueField, completed } = KINDS[this.kind];
    if (valueField && value !== undefined && this.isHeard(completed) && !(this.known && valueField in this.known)) {
      this.update((valueField === "result" ? { result: value } : { output: value }) as ScopeUpdate<Kind>);
    }
    this.end("ok", completed);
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

  private emitStart(link: string | undefined): void {
    const { kind, details, parent } = this;
    const isGraph = kind === "strategy" && (details as StrategyDetails).graph !== undefined;
    const type = isGraph ? "GraphStrategyStartingEvent" : KINDS[kind].starting;
    if (!this.isHeard(type)) return;
    const event = this.build(type);
    if (kind === "agent" && this.conversationId !== undefined) event.conversationId = this.conversationId;
    if (!parent && details.traceparent === undefined) {
      const traceparent = this.features.traceparent(undefined);
      if (traceparent && !(link && isSameTrace(traceparent, link))) event.traceparent = traceparent;
    }
    if (link && !details.links?.includes(link)) event.links = [...(details.links ?? []), link];
    this.emit(event);
  }

  private end(outcome: Outcome, type: EventType, cause?: unknown): void {
    if (this.outcome) return;
    this.outcome = outcome;
    this.stopWatchingSignal?.();
    const inherited = descendantOutcome(outcome);
    if (inherited) for (const scope of this.openDescendants()) scope.end(inherited, KINDS[scope.kind].failed);
    this.detach();
    if (!this.isHeard(type)) return;

    const event = this.build(type);
    if (this.known) Object.assign(event, this.known);
    if (this.stoppedAt !== undefined) event.timestamp = this.stoppedAt;
    event.outcome = outcome;
    if (outcome === "error") event.error = describeError(cause);
    else if (inherited) event.error = cause === undefined ? UNFINISHED[inherited] : describeError(cause);
    if (type === "ToolValidationFailedEvent") event.message = (event.error as AgentError).message;
    this.emit(event);
  }

  private isHeard(type: EventType): boolean {
    return this.features.listeners(type).length > 0;
  }

  private build(type: EventType): Record<string, unknown> {
    const { executionInfo, runId } = this;
    const event = { type, eventId: executionInfo.id, runId, timestamp: this.run.root.now(), executionInfo };
    return Object.assign(event, this.details as object);
  }

  private emit(event: Record<string, unknown>): void {
    for (const listener of this.features.listeners(event.type as EventType)) listener(event as unknown as AgentEvent);
  }
}

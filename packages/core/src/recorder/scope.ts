import type { ExecutionInfo, Outcome } from "../events/events.ts";
import type { StreamFrame } from "../events/model.ts";
import type { ScopeKind, ScopeUpdate } from "../events/scopes.ts";

/** A piece of work that has started. The first call that ends it wins, and later ones do nothing. */
export interface Scope<Kind extends ScopeKind = ScopeKind> {
  readonly kind: Kind;
  readonly parent: Scope | undefined;
  readonly runId: string;
  readonly executionInfo: ExecutionInfo;
  /** Its own, or the one that it inherited. */
  readonly conversationId: string | undefined;
  /** Its own, or the nearest ancestor's. */
  readonly signal: AbortSignal | undefined;
  /** Grows with each scope that starts in the process. */
  readonly sequence: number;
  /** Undefined while it is open. */
  readonly outcome: Outcome | undefined;

  /** Runs `body` with this scope as the current one. */
  enter<Value>(body: () => Value): Value;
  /** Notes what is known so far. It goes out with the end event, however the scope ends. */
  update(known: ScopeUpdate<Kind>): void;
  /** Records a frame of a `stream` scope. */
  frame(frame: StreamFrame): void;
  /** Notes that the work is over now, for a producer that learns its result later. The end event gets this time. */
  stopClock(): void;
  /** The W3C `traceparent` that continues the trace from here, if a feature traces it. */
  traceparent(): string | undefined;
  /** The W3C `tracestate` that goes with it, if the trace has one. */
  tracestate(): string | undefined;

  complete(result?: ScopeUpdate<Kind>): void;
  /** Ends it as an error, or as interrupted if `error` is an `Interruption`. */
  fail(error: unknown): void;
  /** Ends a `tool` scope whose call could not be made, for bad arguments or an unknown name. */
  failValidation(error: unknown): void;
  cancel(reason?: unknown): void;
  /** Ends it as paused for a person. */
  interrupt(): void;
  /** Ends it because its real end will never be known. */
  abandon(): void;
}

export interface ScopeOptions {
  /** The current scope by default. With `null` it has none, and its span is a child of the active one. */
  readonly parent?: Scope | null;
  /**
   * Starts a trace of its own, which links to where it came from and keeps the features from there. An agent does so by
   * itself if the current scope and its root have both ended, unless this is `false`.
   */
  readonly root?: boolean;
  /** Its abort ends the scope and all below it as cancelled, at once. A timeout makes the scope itself an error. */
  readonly signal?: AbortSignal;
}

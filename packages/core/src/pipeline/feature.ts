import type { AgentEvent, EndEvent, EventOfType, EventType, ExecutionInfo, StartEvent } from "../events/events.ts";
import { listOf, type OptionRule, rule } from "../support/options.ts";
import type { CallWrapper, CheckedToolCall, ModelCall, ModelCallRewriter, ModelReply } from "./calls.ts";

export type GraphEventType = (StartEvent<"node" | "subgraph"> | EndEvent<"node" | "subgraph">)["type"];
export type PlannerEventType = (StartEvent<"plan" | "step"> | EndEvent<"plan" | "step">)["type"];
export type CommonEventType = Exclude<EventType, GraphEventType | PlannerEventType>;

/** Called synchronously, and awaited only by `close()`. A throw or a rejection becomes a diagnostic. */
export type Observer<Event = AgentEvent> = (event: Event) => unknown;

/** Runs a scope's body inside some context, such as an active span. It must call `body` once, synchronously. */
export type ContextWrapper = (scope: ExecutionInfo, body: () => void) => void;

/** Gives the W3C `traceparent` that is current here, within `scope` if there is one. */
export type TraceparentSource = (scope: ExecutionInfo | undefined) => string | undefined;

/** What a feature can subscribe to on any agent. */
export interface Pipeline {
  on<Type extends CommonEventType>(type: Type, observer: Observer<EventOfType<Type>>): void;
  onEvery(observer: Observer): void;
  /** A wrapper cannot change what the body returns or throws. */
  around(wrapper: ContextWrapper): void;
  /** Rewrites or vetoes a request before it is recorded and sent. A throw fails the run. */
  beforeModelCall(rewrite: ModelCallRewriter): void;
  /** Sees the reply too, so a stream gets each reply whole, once the wrapper has returned it. A throw fails the run. */
  wrapModelCall(wrapper: CallWrapper<ModelCall, ModelReply>): void;
  /** Runs inside the tool's scope. A throw counts as the tool's own: the model is told, or an `Interruption` pauses. */
  wrapToolCall(wrapper: CallWrapper<CheckedToolCall, unknown>): void;
  /**
   * Asked of a feature with a context wrapper as a root is entered. True spares its observers and wrappers every
   * scope below that root, as suits a run that is not sampled.
   */
  skipBelow(isOfNoInterest: (root: ExecutionInfo) => boolean): void;
  /** `tracestate` gives the W3C header of that name, to go with what `source` gives. */
  provideTraceparent(source: TraceparentSource, tracestate?: TraceparentSource): void;
  /** Awaited by `close()` of each agent that has the feature. */
  onClose(hook: () => unknown): void;
}

export interface GraphPipeline extends Pipeline {
  onGraph<Type extends GraphEventType>(type: Type, observer: Observer<EventOfType<Type>>): void;
}

export interface PlannerPipeline extends Pipeline {
  onPlanner<Type extends PlannerEventType>(type: Type, observer: Observer<EventOfType<Type>>): void;
}

export type FullPipeline = GraphPipeline & PlannerPipeline;

/** The pipeline that `install` asks for decides which agents accept the feature. */
export interface Feature<Needs extends Pipeline = Pipeline> {
  /** Names the feature in diagnostics. An agent's own feature takes the place of a process-wide one with its key. */
  readonly key: string;
  /** Called once for each feature object, however many agents share it. */
  readonly install: (pipeline: Needs) => void;
  /** Picks the events that this feature's observers see. */
  readonly eventFilter?: (event: AgentEvent) => boolean;
  /**
   * Asked where a run has inherited a feature with its key. It gives the one to use from there down in place of both,
   * which may be `inherited` itself, or nothing to have both.
   */
  readonly join?: (inherited: AnyFeature) => AnyFeature | undefined;
}

export type AnyFeature = Feature<FullPipeline>;

export const featureList: OptionRule = listOf(
  rule("a feature: an object with a key and install()", (value) => {
    const feature = value as Partial<AnyFeature> | null | undefined;
    return typeof feature?.key === "string" && typeof feature.install === "function";
  }),
);

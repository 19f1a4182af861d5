import { aModerator, type Moderator } from "../moderation/moderator.ts";
import type { CallParams } from "../pipeline/calls.ts";
import {
  type Feature,
  featureList,
  type GraphPipeline,
  type Pipeline,
  type PlannerPipeline,
} from "../pipeline/feature.ts";
import type { Graph } from "../strategies/graph.ts";
import type { Planner } from "../strategies/planner.ts";
import {
  aCount,
  aName,
  anObject,
  aString,
  checkOptions,
  isRecord,
  type OptionRules,
  required,
  rule,
  withMethods,
} from "../support/options.ts";
import type { HistoryStore } from "./history.ts";
import { aLanguageModel, type LanguageModel } from "./language-model.ts";
import { PARAM_RULES } from "./model-call.ts";
import { aRetryCount } from "./retry.ts";
import { aStandardSchema, type Schema } from "./schema.ts";
import type { StrategyContext } from "./strategy-context.ts";
import { type Tool, toolList } from "./tool.ts";

export type FunctionalStrategy<Input, Output> = (
  input: Input,
  context: StrategyContext,
) => Output | PromiseLike<Output>;
export type Strategy<Input = never, Output = unknown> =
  FunctionalStrategy<Input, Output> | Graph<Input, Output> | Planner<Input, Output>;

export interface CommonAgentOptions<Offers extends Pipeline> {
  /** Names the agent's span, so keep it the same from run to run. */
  readonly id: string;
  readonly description?: string;
  readonly model: LanguageModel;
  readonly instructions?: string;
  readonly params?: CallParams;
  readonly tools?: readonly Tool[];
  readonly features?: readonly Feature<Offers>[];
  /** With a store, a run that is given a `conversationId` continues that conversation. */
  readonly history?: HistoryStore;
  /** The most messages that a stored conversation keeps. Its oldest turns go first. 200 by default. */
  readonly maxHistoryMessages?: number;
  /** Harmful content fails the run with a `HarmfulContentError`. */
  readonly moderator?: Moderator;
  /** What the moderator checks: the run's input, the text of each of the model's replies, or by default both. */
  readonly moderate?: "input" | "output" | "both";
  /** The most model calls in one run. 50 by default. */
  readonly maxTurns?: number;
  /** How many times a model call is sent again after a passing fault, such as a 429 or a 503. 2 by default. */
  readonly maxRetries?: number;
}

/** An agent that asks its model and runs its tools until it has an answer. */
export interface AgentOptions<Output = string> extends CommonAgentOptions<Pipeline> {
  /** The answer is JSON that fits this schema. */
  readonly output?: Schema<Output>;
  readonly strategy?: undefined;
}

interface PipelineOf {
  function: Pipeline;
  graph: GraphPipeline;
  planner: PlannerPipeline;
}

export type StrategyKind = keyof PipelineOf;

export interface StrategyAgentOptions<Input, Output, Kind extends StrategyKind>
  extends CommonAgentOptions<PipelineOf[NoInfer<Kind>]> {
  readonly strategy: Strategy<Input, Output> & { readonly kind?: Kind };
}

export interface AnyAgentOptions extends CommonAgentOptions<GraphPipeline & PlannerPipeline> {
  readonly output?: Schema;
  readonly strategy?: Strategy;
}

const AGENT_RULES: OptionRules<AnyAgentOptions> = {
  id: required(aName),
  description: aString,
  model: required(aLanguageModel),
  instructions: aString,
  params: anObject,
  tools: toolList,
  features: featureList,
  strategy: rule("a function, a graph or a planner", (value) => {
    return typeof value === "function" || (isRecord(value) && (value.kind === "graph" || value.kind === "planner"));
  }),
  output: aStandardSchema,
  history: withMethods("a store with get() and set(), such as memoryHistory()", "get", "set"),
  maxHistoryMessages: aCount,
  moderator: aModerator,
  moderate: rule('"input", "output" or "both"', (value) => value === "input" || value === "output" || value === "both"),
  maxTurns: aCount,
  maxRetries: aRetryCount,
};

export function checkAgentOptions(options: AnyAgentOptions): void {
  checkOptions("createAgent", options, AGENT_RULES);
  if (options.params) checkOptions("createAgent: params", options.params, PARAM_RULES);
  if (options.moderate && !options.moderator) throw new TypeError('createAgent: option "moderate" needs a "moderator"');
  if (options.output && options.strategy) {
    throw new TypeError('createAgent: a strategy makes its own output, so give "output" to its model call instead');
  }
}

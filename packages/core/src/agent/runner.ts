import type { ModelInfo } from "../events/model.ts";
import type { RunLabels, TraceOrigin } from "../events/scopes.ts";
import { refuseHarmfulInput } from "../moderation/moderate.ts";
import { currentScope } from "../recorder/current-scope.ts";
import type { RecordedScope } from "../recorder/recorded-scope.ts";
import { createRecorder } from "../recorder/recorder.ts";
import type { Scope } from "../recorder/scope.ts";
import { startsAnew } from "../recorder/succession.ts";
import { runPlanner } from "../strategies/planner.ts";
import { runGraph } from "../strategies/run-graph.ts";
import { untilAborted } from "../support/abort.ts";
import type { AnyAgentOptions } from "./agent-options.ts";
import { runInTool } from "./agent-tool.ts";
import { Conversation, type ConversationPlace } from "./conversation.ts";
import { modelInfoOf } from "./language-model.ts";
import { type MessageInput, toPrompt } from "./messages.ts";
import { PausedTools } from "./paused-tools.ts";
import { DEFAULT_MAX_RETRIES } from "./retry.ts";
import { contextOf } from "./strategy-context.ts";
import { type AgentSetup, type FrameSink, Thread } from "./thread.ts";
import { toolboxOf } from "./tool.ts";
import { formatOf, runToolLoop } from "./tool-loop.ts";

export interface RunRequest {
  readonly input: unknown;
  readonly labels: RunLabels & TraceOrigin;
  readonly signal: AbortSignal | undefined;
  readonly sink?: FrameSink;
  readonly root?: boolean;
  /** In place of the agent's own history. */
  readonly place?: ConversationPlace;
}

type RunStrategy = (thread: Thread, input: unknown) => Promise<unknown>;

/** Takes one agent's runs from start to end: history, the agent's scope, moderation of the input, the strategy. */
export class Runner {
  readonly setup: AgentSetup;
  private readonly options: AnyAgentOptions;
  private readonly modelInfo: ModelInfo;
  private readonly runStrategy: RunStrategy;

  constructor(options: AnyAgentOptions) {
    const { id, model, instructions, params = {}, maxTurns = 50, maxRetries = DEFAULT_MAX_RETRIES } = options;
    const toolbox = toolboxOf("createAgent", options.tools ?? []);
    this.options = options;
    this.modelInfo = modelInfoOf(model);
    this.setup = {
      id,
      toolbox,
      recorder: createRecorder({ features: options.features }),
      model,
      instructions,
      params,
      pausedTools: new PausedTools(toolbox),
      replyModerator: options.moderate === "input" ? undefined : options.moderator,
      maxTurns,
      maxRetries,
      contextOf,
      runInTool,
    };
    this.runStrategy = strategyOf(options, this.setup);
  }

  start(request: RunRequest): Promise<unknown> {
    const place = request.place ?? this.placeOf(request.labels.conversationId);
    return place ? this.converse(request, new Conversation(place)) : this.record(request, undefined);
  }

  /** An id that a sub-agent inherits only labels its spans: parallel calls of it must not share a history. */
  private placeOf(conversationId: string | undefined): ConversationPlace | undefined {
    const { id, history, maxHistoryMessages = 200 } = this.options;
    if (!history || !conversationId) return undefined;
    const key = `spanloom:${id.replace(/[%:]/g, encodeURIComponent)}:${conversationId}`;
    return { store: history, key, maxMessages: maxHistoryMessages };
  }

  private async converse(request: RunRequest, conversation: Conversation): Promise<unknown> {
    // Decided now, since the caller may end while the run waits for its turn and its history.
    const root = startsAnew("agent", currentScope() as RecordedScope | undefined)
      ? request.root
      : request.root === true;
    try {
      await conversation.open(request.signal, request.root);
      const links = [...(request.labels.links ?? []), ...conversation.links];
      const labels = links.length > 0 ? { ...request.labels, links } : request.labels;
      return await this.record({ ...request, labels, root }, conversation);
    } finally {
      conversation.close();
    }
  }

  private record(
    { input, labels, signal, sink, root }: RunRequest,
    conversation: Conversation | undefined,
  ): Promise<unknown> {
    const { setup } = this;
    const { description, moderator, moderate } = this.options;
    const details = { agentId: setup.id, description, model: this.modelInfo, input, ...labels };
    const body = async (scope: Scope): Promise<unknown> => {
      signal?.throwIfAborted();
      const { features, conversationId } = scope as RecordedScope;
      const run = { agent: setup, features, conversationId, offers: new WeakMap(), turns: 0, state: undefined };
      const thread = new Thread(run, signal, sink);
      if (moderator && moderate !== "output") await refuseHarmfulInput(moderator, input, signal);
      const strategy = (): Promise<unknown> => this.runStrategy(thread, input);
      return await (conversation ? conversation.around(thread, scope, input, strategy) : strategy());
    };
    return untilAborted(setup.recorder.run("agent", details, body, { signal, root }), signal);
  }
}

const TOOL_LOOP = { strategyName: "tool-loop", plumbing: true };

function strategyOf({ id, strategy, output }: AnyAgentOptions, { recorder, model }: AgentSetup): RunStrategy {
  const recorded = (details: { strategyName: string }, body: RunStrategy): RunStrategy => {
    return (thread, input) => recorder.run("strategy", { ...details, input }, () => body(thread, input));
  };
  if (!strategy) {
    const asking = { output, format: formatOf("createAgent", output) };
    return (thread, input) =>
      recorder.run("strategy", TOOL_LOOP, () => {
        return runToolLoop(thread, toPrompt(input as MessageInput, model), asking).then((end) => end.output);
      });
  }
  if (typeof strategy === "function") {
    // A function written in place is named after its property.
    const strategyName = strategy.name && strategy.name !== "strategy" ? strategy.name : id;
    return recorded({ strategyName }, async (thread, input) => strategy(input as never, thread.context));
  }
  const strategyName = strategy.name;
  if (strategy.kind === "planner")
    return recorded({ strategyName }, (thread, input) => runPlanner(thread, strategy, input));
  const details = { strategyName, graph: strategy.outline };
  return recorded(details, (thread, input) => runGraph(thread, strategy, input));
}

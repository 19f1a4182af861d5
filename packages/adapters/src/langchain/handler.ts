import type { ScopeUpdate, ToolCallDetails } from "@spanloom/core/events/scopes.ts";
import type { Recorder } from "@spanloom/core/recorder/recorder.ts";
import { guarded } from "../shared/guard.ts";
import { onRequestServer, servedBy } from "../shared/request-server.ts";
import { traceAnthropicClients } from "./anthropic-clients.ts";
import { startChain } from "./chains.ts";
import type { BaseMessage, Document, LlmResult, Metadata, ModelExtras, Runnable, Tags } from "./framework.ts";
import { FRAMEWORK } from "./framework.ts";
import { transferOf } from "./graphs.ts";
import { labelsOf } from "./labels.ts";
import { modelDetails, modelResult } from "./model-call.ts";
import { RefusedCalls } from "./refused-calls.ts";
import { Run, stopWaiting, waitFor } from "./run.ts";

export const HANDLER_NAME = "spanloom";

/** Gives the runnable that a start callback speaks of, which it names only by its serialised form. */
export type RunnableFinder = (serialized: object) => Runnable | undefined;

/**
 * LangChain's callback handler for one tree of runs. Each tree has its own, so a stream that is dropped takes its state
 * with it. The arguments are in the order that the framework passes them, which is not always the one it declares.
 */
export class TreeHandler {
  readonly name: string = HANDLER_NAME;
  /** Otherwise the callbacks come late, from a queue. */
  readonly awaitHandlers = true;
  readonly raiseError = false;
  readonly refused: RefusedCalls;
  private readonly recorder: Recorder;
  private readonly find: RunnableFinder;
  private readonly runs = new Map<string, Run>();
  /** The parent of the runs that name none. */
  private readonly top: Run | undefined;

  constructor(recorder: Recorder, find: RunnableFinder, top?: Run, refused: RefusedCalls = new RefusedCalls(recorder)) {
    this.recorder = recorder;
    this.find = find;
    this.top = top;
    this.refused = refused;
  }

  /** A handler for a part of this tree that the framework takes for a new one. */
  below(id: string | undefined): TreeHandler {
    return new TreeHandler(this.recorder, this.find, this.run(id), this.refused);
  }

  copy(): this {
    return this;
  }

  /** An app may log a configuration, or save it. */
  toJSON(): object {
    return { name: this.name };
  }

  run(id: string | undefined): Run | undefined {
    return id === undefined ? this.top : this.runs.get(id);
  }

  handleChainStart(
    chain: object,
    input: unknown,
    id: string,
    parentId: string | undefined,
    tags: Tags,
    metadata: Metadata = {},
    runType?: string,
    name = "",
  ): void {
    const run = this.begin(id, parentId);
    run.hold(startChain(this.recorder, run, { runnable: this.find(chain), name, runType, input, tags, metadata }));
  }

  handleChainEnd(output: unknown, id: string): void {
    this.complete(id, (run) => {
      if (run.role === "node") this.refused.findInOutput(run, output);
      const kind = run.scope?.kind;
      return kind === "agent" || kind === "strategy" ? { result: output } : { output };
    });
  }

  handleChainError(error: unknown, id: string): void {
    const run = this.finish(id);
    if (run?.role === "node") this.refused.findInError(run, error);
    run?.fail(error);
  }

  /** LangGraph's own callback. It alone tells of a pause before or after a node. */
  handleInterrupt({ runId }: { runId?: string }): void {
    const run = this.runs.get(runId ?? "");
    if (run) run.paused = true;
  }

  handleChatModelStart(
    model: object,
    [input]: readonly (readonly BaseMessage[] | string)[],
    id: string,
    parentId: string | undefined,
    extras: ModelExtras | undefined,
    tags: Tags,
    metadata: Metadata = {},
  ): void {
    const run = this.begin(id, parentId);
    const runnable = this.find(model);
    const details = {
      ...modelDetails(runnable, input ?? [], extras, metadata),
      ...labelsOf(run, tags, metadata),
    };
    run.signal = extras?.options?.signal;
    if (runnable) {
      waitFor(runnable, run);
      traceAnthropicClients(runnable);
    }
    const open: Run["open"] = (kind) => {
      const streams = kind === "stream" || extras?.invocation_params?.stream === true;
      const scope = this.recorder.start(streams ? "stream" : "model", details, { parent: run.outer ?? null });
      if (!details.server)
        onRequestServer(scope, (server) => scope.update({ server, model: servedBy(details.model, server) }));
      stopWaiting(run);
      run.scope = scope;
      return scope;
    };
    // By name, or V8 would take it for long-lived.
    run.open = open;
  }

  handleLLMStart(...args: Parameters<TreeHandler["handleChatModelStart"]>): void {
    this.handleChatModelStart(...args);
  }

  handleLLMEnd(output: LlmResult, id: string, _parentId: unknown, _tags: unknown, extras?: { cached?: boolean }): void {
    const run = this.runs.get(id);
    // An answer from the framework's cache is no call, and its tokens were counted when it was one.
    if (!extras?.cached) run?.open?.("model");
    if (run) stopWaiting(run);
    this.complete(id, () => modelResult(output));
    this.refused.findInAnswer(output, run?.outer);
  }

  handleLLMError(error: unknown, id: string): void {
    const run = this.finish(id);
    run?.open?.("model");
    run?.fail(error);
  }

  handleToolStart(
    tool: object,
    input: string,
    id: string,
    parentId: string | undefined,
    tags: Tags,
    metadata: Metadata = {},
    name?: string,
    toolCallId?: string,
  ): void {
    const run = this.begin(id, parentId);
    const runnable = this.find(tool);
    const details: ToolCallDetails = {
      toolName: runnable?.name ?? name ?? "",
      toolCallId,
      toolArgs: input,
      toolDescription: runnable?.description,
      toolType: "function",
      ...labelsOf(run, tags, metadata),
    };
    this.refused.noteBegun(toolCallId);
    run.lacksCallId = toolCallId === undefined;
    run.hold(this.recorder.start("tool", details, { parent: run.outer ?? null }));
  }

  /** Early releases tell a call's id to the tool alone. */
  noteCallId(run: Run, toolCallId: string): void {
    run.lacksCallId = false;
    this.refused.noteBegun(toolCallId);
    run.scope?.update({ toolCallId });
  }

  handleToolEnd(output: Partial<BaseMessage> | undefined, id: string): void {
    const isMessage = output?.tool_call_id !== undefined;
    if (isMessage && output.status === "error") this.finish(id)?.fail({ message: output.content });
    else this.complete(id, () => ({ result: isMessage ? output.content : output, ...transferOf(output) }));
  }

  handleToolError(error: unknown, id: string): void {
    this.finish(id)?.fail(error);
  }

  handleRetrieverStart(
    retriever: object,
    query: string,
    id: string,
    parentId: string | undefined,
    tags: Tags,
    metadata: Metadata = {},
  ): void {
    const run = this.begin(id, parentId);
    const details = { query, topK: this.find(retriever)?.k, ...labelsOf(run, tags, metadata) };
    run.hold(this.recorder.start("retrieval", details, { parent: run.outer ?? null }));
  }

  handleRetrieverEnd(found: readonly Document[], id: string): void {
    this.complete(id, () => ({
      documents: found.map(({ id, pageContent, metadata }) => {
        const score = metadata?.score ?? metadata?.relevanceScore;
        return { id, content: pageContent, score: typeof score === "number" ? score : undefined };
      }),
    }));
  }

  handleRetrieverError(error: unknown, id: string): void {
    this.finish(id)?.fail(error);
  }

  private begin(id: string, parentId: string | undefined): Run {
    const run = new Run(this.run(parentId));
    this.runs.set(id, run);
    return run;
  }

  /** The run ends even if its result cannot be read. */
  private complete(id: string, resultOf: (run: Run) => ScopeUpdate): void {
    const run = this.finish(id);
    try {
      const result = run && resultOf(run);
      if (result) run.scope?.update(result);
    } finally {
      run?.complete();
    }
  }

  private finish(id: string): Run | undefined {
    const run = this.runs.get(id);
    this.runs.delete(id);
    return run;
  }
}

// The framework would print a warning for each callback that throws.
for (const name of Object.getOwnPropertyNames(TreeHandler.prototype)) {
  const method = Reflect.get(TreeHandler.prototype, name);
  if (name.startsWith("handle")) Reflect.set(TreeHandler.prototype, name, guarded(FRAMEWORK, method));
}
Reflect.set(TreeHandler.prototype, Symbol.for("langgraph.graph_callback_handler"), true);

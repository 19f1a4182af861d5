import { currentScope } from "@spanloom/core/recorder/current-scope.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { processWide } from "@spanloom/core/support/process-state.ts";
import { SideTable } from "@spanloom/core/support/side-table.ts";
import { guarded } from "../shared/guard.ts";
import { type AdapterSlot, adapterSlot } from "../shared/options.ts";
import { watchedStream } from "../shared/watched-stream.ts";
import { hasMethods, type Method, type MethodWrapper, overrideMethod, wrapMethod } from "../shared/wrap-method.ts";
import type * as lc from "./framework.ts";
import { FRAMEWORK, SUPPORTED } from "./framework.ts";
import { HANDLER_NAME, TreeHandler } from "./handler.ts";
import { frameOf, usageOf } from "./model-call.ts";
import { innermost, type Run, runWaitingFor } from "./run.ts";
import { soleManagers } from "./sole-manager.ts";

/*
 * Every change that the adapter makes to the framework is in this file. The tree comes from an ordinary callback
 * handler. But the official way to add one to every run lives in an async context, which Node 24 does not carry out of
 * a preload, and which changes how an app that had none behaves. And a callback cannot run code inside a span.
 */

export const slot: () => AdapterSlot = adapterSlot("langchain");

/** The first copy of spanloom serves every copy of the framework, since they pass runs to each other. */
export const patchLangChain = (modules: lc.LangChainModules): void => patcher()(modules);
const patcher = processWide("langchain-patcher", () => patch);

const patched = new WeakSet<object>();

function patch(modules: lc.LangChainModules): void {
  const { CallbackManager, AsyncLocalStorageProviderSingleton, Runnable, RunnableSequence, StructuredTool } = modules;
  const needed = {
    "CallbackManager._configureSync": CallbackManager?._configureSync,
    CallbackManagerForChainRun: modules.CallbackManagerForChainRun,
    runWithConfig: AsyncLocalStorageProviderSingleton?.runWithConfig,
    "Runnable.toJSON": Runnable?.prototype.toJSON,
    "Runnable._transformStreamWithConfig": Runnable?.prototype._transformStreamWithConfig,
    "RunnableSequence._streamIterator": RunnableSequence?.prototype._streamIterator,
    "StructuredTool.call": StructuredTool?.prototype.call,
    // Version 0.3 has all the rest, but messages of another shape.
    "BaseMessage.isInstance": modules.BaseMessage?.isInstance,
  };
  if (!hasMethods(FRAMEWORK, SUPPORTED, needed) || patched.has(CallbackManager)) return;
  patched.add(CallbackManager);
  wrapMethod(CallbackManager, "_configureSync", addHandler(modules));
  wrapMethod(AsyncLocalStorageProviderSingleton, "runWithConfig", enterConfiguredRun);
  overrideMethod(Runnable.prototype, "toJSON", noteRunnable);
  wrapMethod(Runnable.prototype, "_transformStreamWithConfig", endWhenLeft);
  wrapMethod(RunnableSequence.prototype, "_streamIterator", endWhenLeft);
  wrapMethod(StructuredTool.prototype, "call", reportBadInput(modules));
}

function handlerIn(
  holder: { readonly handlers?: lc.CallbackManager["handlers"] } | undefined,
): TreeHandler | undefined {
  return holder?.handlers?.find((handler) => handler.name === HANDLER_NAME) as TreeHandler | undefined;
}

type ConfigureArguments = [
  inherited: Partial<lc.CallbackManager> | undefined,
  local: readonly unknown[] | undefined,
  tags?: readonly string[],
  localTags?: readonly string[],
  metadata?: lc.Metadata,
];

function addHandler(modules: lc.LangChainModules): MethodWrapper<object, ConfigureArguments> {
  const soleManager = soleManagers(modules);
  return (original, self, args) => {
    const [inherited, , tags, , metadata] = args;
    const ours = inherited?.handlers?.length === 1 ? handlerIn(inherited) : undefined;
    // The app's handlers get the manager that they would have had without us, with no parent that they never saw.
    if (ours) args[0] = undefined;
    const manager = Reflect.apply(original, self, args) as lc.CallbackManager | undefined;
    const parentId = ours && inherited?._parentRunId;
    if (!manager) return soleManager(ours ?? new TreeHandler(slot().recorder, findRunnable), parentId, tags, metadata);
    if (!handlerIn(manager)) {
      manager.addHandler(ours?.below(parentId) ?? new TreeHandler(slot().recorder, findRunnable), true);
    }
    return manager;
  };
}

/** The framework runs the app's code in each node, lambda and tool through this. */
function enterConfiguredRun(original: Method, self: object, args: [lc.Config | undefined, ...unknown[]]): unknown {
  const scope = scopeToEnter(args[0]);
  return scope ? scope.enter(() => Reflect.apply(original, self, args)) : Reflect.apply(original, self, args);
}

const scopeToEnter = guarded(FRAMEWORK, (config: lc.Config | undefined): Scope | undefined => {
  const run = handlerIn(config?.callbacks)?.run(config?.callbacks?._parentRunId);
  if (!run || !config) return undefined;
  run.noteSignals(config);
  const scope = innermost(run.inner);
  return scope === currentScope() ? undefined : scope;
});

const runnables = new SideTable<object, lc.Runnable>();

/** A runnable serialises itself in the arguments of its start callback. */
function noteRunnable(original: Method, runnable: lc.Runnable, args: unknown[]): unknown {
  const serialized = Reflect.apply(original, runnable, args) as object;
  runnables.set(serialized, runnable);
  return serialized;
}

/** Each provider, tool and retriever has a class of its own, which is known only once it runs. */
function findRunnable(serialized: object): lc.Runnable | undefined {
  const runnable = runnables.get(serialized);
  if (!runnable) return undefined;
  if (runnable._llmType) {
    wrapMethod(runnable, "_generate", enterModel);
    wrapMethod(runnable, "_streamResponseChunks", followChunks);
    wrapMethod(runnable, "_streamChatModelEvents", followEvents);
  } else {
    wrapMethod(runnable, "_call", enterTool);
    wrapMethod(runnable, "_getRelevantDocuments", enterToolOrRetriever);
  }
  return runnable;
}

function runOf(runManager: unknown): Run | undefined {
  const manager = runManager as lc.RunManager | undefined;
  return handlerIn(manager)?.run(manager?.runId);
}

function enterRunAt(position: number): MethodWrapper<object, unknown[]> {
  return (original, self, args) => {
    const run = runOf(args[position]);
    const scope = run?.open?.("model") ?? run?.scope;
    if (!scope || innermost(scope) === currentScope()) return Reflect.apply(original, self, args);
    return scope.enter(() => Reflect.apply(original, self, args));
  };
}

const enterToolOrRetriever = enterRunAt(1);
const enterModel = enterRunAt(2);

function enterTool(original: Method, tool: object, args: unknown[]): unknown {
  const run = runOf(args[1]);
  const id = run?.lacksCallId && (args[2] as lc.Config | undefined)?.toolCall?.id;
  if (id) handlerIn(args[1] as lc.RunManager)?.noteCallId(run, id);
  return enterToolOrRetriever(original, tool, args);
}

/** A model whose reader leaves gets no callback at all. One stream may be made from another, and is followed once. */
function follow<Item>(stream: unknown, run: Run | undefined, hear: (scope: Scope, item: Item) => void): unknown {
  const items = stream as AsyncIterable<Item> | undefined;
  if (!run || run.isFollowed || !items?.[Symbol.asyncIterator]) return stream;
  run.isFollowed = true;
  return watchedStream(items, {
    open: () => run.scope,
    item: guarded(FRAMEWORK, (item) => run.scope && hear(run.scope, item)),
    left: () => run.scope?.cancel(),
  });
}

function followChunks(original: Method, model: object, args: unknown[]): unknown {
  const run = runOf(args[2]);
  return follow(callModel(original, model, args, run), run, (scope, chunk: lc.Generation) => {
    const frame = frameOf(chunk);
    const usage = usageOf(chunk.message?.usage_metadata);
    if (frame) scope.frame(frame);
    if (usage) scope.update({ usage });
  });
}

function followEvents(original: Method, model: object, args: unknown[]): unknown {
  const run = runWaitingFor(model);
  return follow(callModel(original, model, args, run), run, (scope, { event, delta, usage: counts }: lc.ModelEvent) => {
    const usage = usageOf(counts);
    // The first event's output count is a placeholder.
    if (usage) scope.update({ usage: event === "message-start" ? { ...usage, outputTokens: undefined } : usage });
    if (delta?.text) scope.frame({ type: "text", text: delta.text });
    else if (delta?.reasoning) scope.frame({ type: "reasoning", text: delta.reasoning });
  });
}

/** Most of these methods are generators, but one that is not starts its work at once. */
function callModel(original: Method, model: object, args: unknown[], run: Run | undefined): unknown {
  const scope = run?.open?.("stream");
  return scope ? scope.enter(() => Reflect.apply(original, model, args)) : Reflect.apply(original, model, args);
}

/** Nor does a chain whose reader leaves. A hidden scope around its stream takes its scopes down with it. */
function endWhenLeft(original: Method, chain: object, args: unknown[]): unknown {
  const chunks = Reflect.apply(original, chain, args) as AsyncIterable<unknown>;
  const parent = currentScope() ?? null;
  if (parent && streamHolders.get(parent) && !parent.outcome) return chunks;
  let holder: Scope | undefined;
  const complete = (): void => holder?.complete();
  return watchedStream(chunks, {
    open() {
      holder = slot().recorder.start("subgraph", { subgraphName: "stream", plumbing: true }, { parent });
      streamHolders.set(holder, true);
      return holder;
    },
    done: complete,
    failed: complete,
    left: () => holder?.cancel(),
  });
}

const streamHolders = new SideTable<Scope, true>();

/** A tool checks its input before its start callback, so a bad call has no callback either. */
function reportBadInput({ ToolInputParsingException }: lc.LangChainModules): MethodWrapper<lc.Runnable, unknown[]> {
  const reported = new WeakSet<object>();
  const report = guarded(
    FRAMEWORK,
    (error: unknown, tool: lc.Runnable, input: unknown, config: lc.Config | undefined) => {
      // The same error passes through each tool that is around the one with the bad input.
      if (!(error instanceof ToolInputParsingException) || reported.has(error)) return;
      reported.add(error);
      const handler = handlerIn(config?.callbacks) ?? new TreeHandler(slot().recorder, findRunnable);
      const call =
        config?.toolCall ?? ((input as lc.ToolCall)?.type === "tool_call" ? (input as lc.ToolCall) : { args: input });
      handler.refused.record(
        { ...call, name: tool.name },
        error,
        innermost(handler.run(config?.callbacks?._parentRunId)?.inner),
      );
    },
  );
  return (original, tool, args) =>
    (Reflect.apply(original, tool, args) as Promise<unknown>).catch((error) => {
      report(error, tool, args[0], args[1] as lc.Config | undefined);
      throw error;
    });
}

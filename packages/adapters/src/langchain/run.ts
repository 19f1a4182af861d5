import { currentScope } from "@spanloom/core/recorder/current-scope.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { SideTable } from "@spanloom/core/support/side-table.ts";
import { endOnAbort, endThrown } from "../shared/aborts.ts";
import type { Config } from "./framework.ts";
import { controlFlowOf } from "./graphs.ts";

/** The innermost of a scope and the current one. Code between two LangChain runs may have opened scopes of its own. */
export function innermost(declared: Scope | undefined): Scope | undefined {
  const current = currentScope();
  if (!declared) return current;
  if (!current || current.outcome) return declared;
  let scope: Scope | undefined = current;
  while (scope && scope.sequence > declared.sequence) scope = scope.parent;
  return scope === declared ? current : declared;
}

/** The scopes of the runs that others may lie in. */
const held = new SideTable<Scope, true>();

/** One of LangChain's runs. Most are plumbing, and have no scope of their own. */
export class Run {
  readonly parent: Run | undefined;
  /** The scope that it lies in. */
  readonly outer: Scope | undefined;
  /** The nearest graph, itself included. */
  graph: Run | undefined;
  role: "graph" | "agent" | "node" | undefined = undefined;
  scope: Scope | undefined = undefined;
  /** For a model, whose scope opens only when the provider is called, as a stream or not. */
  open: ((kind: "model" | "stream") => Scope) | undefined = undefined;
  /** The runs that wait with it for its model. */
  queue: Set<Run> | undefined = undefined;
  /** A node's. */
  input: unknown = undefined;
  signal: AbortSignal | undefined = undefined;
  paused = false;
  /** A tool's. */
  lacksCallId = false;
  /** A model's, once we read its stream. */
  isFollowed = false;
  private stopWatching: (() => void) | undefined = undefined;

  constructor(parent: Run | undefined) {
    this.parent = parent;
    this.outer = innermost(parent?.inner);
    this.graph = parent?.graph;
  }

  /** The scope of what runs inside it. */
  get inner(): Scope | undefined {
    return this.scope ?? this.outer;
  }

  /** A run that is not given its caller's configuration names no parent, unless the app has loaded LangGraph's root. */
  get isNested(): boolean {
    const { parent, outer } = this;
    if (parent || held.get(outer)) return true;
    // The hidden scope around a stream.
    return outer?.kind === "subgraph" && held.get(outer.parent) === true;
  }

  /** Takes the scope of a chain, tool or retriever. */
  hold(scope: Scope | undefined): void {
    this.scope = scope;
    if (scope) held.set(scope, true);
  }

  /** No callback carries a signal, but the configuration that a run's code is given does. */
  noteSignals({ signal, configurable }: Config): void {
    for (let run: Run | undefined = this; run && !run.signal && run !== this.graph; run = run.parent)
      run.signal = signal;
    // When the reader of a graph's stream leaves, this signal may be all that tells.
    const { graph } = this;
    const callers = configurable?.__pregel_abort_signals?.externalAbortSignal;
    if (!graph?.scope || graph.scope.outcome || !callers || graph.signal === callers) return;
    graph.stopWatching?.();
    graph.signal = callers;
    graph.stopWatching = endOnAbort(graph.scope, callers);
  }

  complete(): void {
    this.stopWatching?.();
    if (this.paused) this.scope?.interrupt();
    else this.scope?.complete();
  }

  fail(error: unknown): void {
    this.stopWatching?.();
    const { scope, graph } = this;
    const flow = controlFlowOf(error);
    if (flow === "pause" && graph) graph.paused = true;
    if (!scope) return;
    if (flow === "pause") scope.interrupt();
    else if (flow === "jump") scope.complete();
    else if (!this.signal?.aborted && isAbort(error, this === graph && !this.signal)) scope.cancel(error);
    else endThrown(scope, error, this.signal);
  }
}

const queues = new SideTable<object, Set<Run>>();

/** Notes a model's run between its start callback and the call of its provider. */
export function waitFor(model: object, run: Run): void {
  let queue = queues.get(model);
  if (!queue) {
    queue = new Set();
    queues.set(model, queue);
  }
  run.queue = queue.add(run);
}

export function stopWaiting(run: Run): void {
  run.open = undefined;
  run.queue?.delete(run);
}

/** The run that is calling `model` now, for the one method of a model that is not told. */
export function runWaitingFor(model: object): Run | undefined {
  const scope = currentScope();
  for (const run of queues.get(model) ?? []) if (run.outer === scope) return run;
  return undefined;
}

/** For a run that was aborted before any of its code ran. Early releases of LangGraph give their error no cause. */
function isAbort(error: unknown, isIdleGraph: boolean): boolean {
  const { name, message, cause } = (error ?? {}) as Partial<Error>;
  if (message !== "Abort") return name === "AbortError";
  return cause === undefined ? isIdleGraph : (cause as Partial<Error> | null)?.name === "AbortError";
}

import { currentScope } from "@spanloom/core/recorder/current-scope.ts";
import type { Recorder } from "@spanloom/core/recorder/recorder.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { SideTable } from "@spanloom/core/support/side-table.ts";
import { endOnAbort, endThrown } from "../shared/aborts.ts";
import { scalarsOf } from "../shared/labels.ts";
import type { Agent, RunArguments, Runner, RunResult } from "./framework.ts";
import { ToolCalls } from "./tool-calls.ts";

const runs = new SideTable<Scope, AgentRun>();

/** The innermost run around the running code. */
export function currentRun(): AgentRun | undefined {
  for (let scope = currentScope(); scope; scope = scope.parent) {
    const run = runs.get(scope);
    if (run) return run;
  }
  return undefined;
}

/** One call of `Runner.run`. Its first agent's scope lasts to the end, and holds those of the agents handed off to. */
export class AgentRun {
  readonly recorder: Recorder;
  readonly runner: Runner;
  readonly root: Scope<"agent">;
  readonly tools: ToolCalls;
  /** The scope of the agent that has control. */
  active: Scope<"agent">;
  private signal: AbortSignal | undefined = undefined;
  private stopWatching: (() => void) | undefined = undefined;

  constructor(recorder: Recorder, runner: Runner, agent: Agent, [, input, options]: RunArguments) {
    const { groupId, traceMetadata } = runner.config;
    // Asking a session for its id could create a conversation on a server.
    const sessionId = options?.session?.sessionId;
    this.recorder = recorder;
    this.runner = runner;
    this.tools = new ToolCalls(recorder);
    this.root = this.active = recorder.start("agent", {
      agentId: agent.name,
      description: agent.handoffDescription || undefined,
      input: typeof input === "string" || Array.isArray(input) ? input : undefined,
      conversationId: groupId ?? options?.conversationId ?? (typeof sessionId === "string" ? sessionId : undefined),
      metadata: scalarsOf(traceMetadata),
    });
    runs.set(this.root, this);
    this.watch(options?.signal);
  }

  /** The parent of what starts now. The framework's loop runs inside the root, whichever agent has control. */
  get parent(): Scope {
    const scope = currentScope();
    return !scope || scope === this.root ? this.active : scope;
  }

  handOff(target: Agent): void {
    this.tools.handOff(target, this.active);
    this.tools.settle(this.active);
    if (this.active !== this.root) this.active.complete();
    const details = { agentId: target.name, description: target.handoffDescription || undefined };
    this.active = this.recorder.start("agent", details, { parent: this.root });
  }

  /** A streamed run's own signal also aborts when its reader leaves. */
  watch(signal: AbortSignal | undefined): void {
    if (!signal) return;
    this.stopWatching?.();
    this.signal = signal;
    this.stopWatching = endOnAbort(this.root, signal);
  }

  finish(result: RunResult): void {
    const waiting = result.interruptions ?? [];
    const step = result.state?._currentStep;
    this.tools.settle(this.active, waiting);
    this.end((scope) => {
      if (waiting.length > 0) scope.interrupt();
      else if (step?.type === "next_step_final_output") scope.complete({ result: step.output });
      else if (result.cancelled) scope.cancel();
      else scope.complete();
    });
  }

  fail(error: unknown): void {
    if (!this.root.outcome) this.tools.settle(this.active);
    this.end((scope) => endThrown(scope, error, this.signal));
  }

  private end(endScope: (scope: Scope<"agent">) => void): void {
    this.stopWatching?.();
    if (this.active !== this.root) endScope(this.active);
    endScope(this.root);
  }
}

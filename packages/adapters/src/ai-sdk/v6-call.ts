import type { Message } from "@spanloom/core/events/model.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { processWide } from "@spanloom/core/support/process-state.ts";
import { endOnAbort } from "../shared/aborts.ts";
import type { ModelCall } from "./model-call.ts";
import { Operation } from "./operation.ts";
import type { Answer, Instructions, Part, Settings, ToolCall } from "./payloads.ts";
import { labelsOf, outputTypeOf } from "./reading.ts";
import { aiSdkSlot } from "./slot.ts";
import { enterWhenExecuted, type Tool } from "./v6-tools.ts";

type Tools = Readonly<Record<string, Tool & { readonly description?: string }>>;

export interface StartEvent extends Settings {
  readonly functionId?: string;
  readonly metadata?: unknown;
  readonly prompt?: unknown;
  readonly messages?: readonly Message[];
  readonly tools?: Tools;
  readonly output?: unknown;
  readonly maxRetries: number;
  readonly abortSignal?: AbortSignal;
}

export interface StepStartEvent {
  readonly model: { readonly provider: string; readonly modelId: string };
  readonly system?: Instructions;
  readonly messages: readonly Message[];
  readonly activeTools?: readonly string[];
}

export interface ToolEvent {
  readonly toolCall: ToolCall;
  readonly messages: unknown;
  readonly success?: boolean;
  readonly output?: unknown;
  readonly error?: unknown;
}

export interface Step extends Answer {
  readonly content: readonly Part[];
  readonly text: string;
}

/** Version 6 has no hook for a failure or a dropped stream. Once its hooks are garbage, a call can only be over. */
const collected = processWide("ai-sdk-6-collected", () => {
  return new FinalizationRegistry(({ scope, release }: { scope: Scope; release?: () => void }) => {
    release?.();
    scope.abandon();
  });
});

/** Only a wrapped model tells us of a throw. */
function failWhenItThrows(operation: Operation, call: ModelCall, maxRetries: number): void {
  call.onThrow = () => {
    if (!call.mayBeRetried || call.retries >= maxRetries) operation.fail(call.failure?.error);
  };
}

/** One `generateText` or `streamText` of AI SDK 6. Nothing but that call's own hooks may keep it alive. */
export class V6Call {
  readonly operation: Operation;
  private readonly start: StartEvent;
  private readonly release: (() => void) | undefined;
  private readonly runningTools = new Map<ToolCall, Scope<"tool">>();

  constructor(start: StartEvent, streams: boolean) {
    const { recorder } = aiSdkSlot();
    const agentId = start.functionId ?? (streams ? "streamText" : "generateText");
    const details = { agentId, input: start.prompt ?? start.messages, ...labelsOf(start.metadata) };
    const scope = recorder.start("agent", details);
    this.release = start.abortSignal && endOnAbort(scope, start.abortSignal);
    this.operation = new Operation(recorder, scope, { streams, outputType: outputTypeOf(start.output) });
    this.start = start;
    collected().register(this, { scope, release: this.release });
  }

  stepStarted({ model, system, messages, activeTools }: StepStartEvent): ModelCall | undefined {
    // An abort ends the run at once, while the SDK may go on for a moment.
    if (this.operation.scope.outcome) return undefined;
    const tools = Object.entries(this.start.tools ?? {})
      .filter(([name]) => activeTools?.includes(name) ?? true)
      .map(([name, { description }]) => ({ name, description }));
    const call = this.operation.offerModel({ ...this.start, ...model, instructions: system, messages, tools });
    failWhenItThrows(this.operation, call, this.start.maxRetries);
    return call;
  }

  toolStarted({ toolCall, messages }: ToolEvent): void {
    if (this.operation.scope.outcome) return;
    // The model has answered, but its usage comes only when the step ends.
    this.operation.model?.scope.stopClock();
    const scope = this.operation.startTool(toolCall);
    this.runningTools.set(toolCall, scope);
    const tool = this.start.tools?.[toolCall.toolName];
    if (tool) enterWhenExecuted(tool, { toolCallId: toolCall.toolCallId, messages, scope });
  }

  toolFinished({ toolCall, success, output, error }: ToolEvent): void {
    const scope = this.runningTools.get(toolCall);
    this.runningTools.delete(toolCall);
    if (scope) this.operation.endTool(scope, { type: success ? "tool-result" : "tool-error", output, error });
  }

  stepFinished(step: Step): void {
    const { model, scope } = this.operation;
    if (scope.outcome) return;
    if (model && step.finishReason === "error") model.failure ??= { error: { message: "The model reported an error" } };
    model?.answered(step);
    this.operation.recordInvalidToolCalls(step.content);
  }

  finished(step: Step): void {
    const { operation } = this;
    // A stream whose later step failed finishes as usual, with that step never having ended.
    if (operation.model && !operation.model.scope.outcome) {
      operation.model.failure ??= { error: { message: "The model call failed" } };
    }
    this.release?.();
    operation.noteResult(step.text, step.content);
    operation.finish();
  }
}

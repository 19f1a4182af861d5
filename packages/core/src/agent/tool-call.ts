import type { LanguageModelV4ToolResultPart } from "@ai-sdk/provider";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { describeError } from "../events/errors.ts";
import { type Resumed, type ToolCall, through } from "../pipeline/calls.ts";
import { type Interruption, isInterruption } from "../recorder/interruption.ts";
import type { Scope } from "../recorder/scope.ts";
import { isThenable } from "../support/promises.ts";
import { InvalidToolArgumentsError, UnknownToolError } from "./errors.ts";
import { describeIssues } from "./schema.ts";
import { INNER, type PausedCall, type Resumption, type RunningCall, type Thread } from "./thread.ts";
import type { Tool, ToolContext } from "./tool.ts";
import { type ToolOutput, toToolOutput } from "./tool-output.ts";

export interface ToolResult {
  readonly toolCallId: string;
  readonly toolName: string;
  readonly ok: boolean;
  /** What the tool returned, or what it threw. */
  readonly value: unknown;
}

interface Outcome extends ToolResult {
  /** Undefined if the call is paused. */
  readonly part: LanguageModelV4ToolResultPart | undefined;
}

/**
 * Runs calls in parallel, and adds their results to the history. A failure becomes a message for the model.
 * A pause is thrown once the other calls have finished, so that their work is kept.
 */
export function runTools(thread: Thread, calls: readonly ToolCall[], resumed?: Resumption): Promise<ToolResult[]> {
  thread.signal?.throwIfAborted();
  const running = calls.map((call) => callTool(thread, call, resumed));
  return Promise.all(running).then((outcomes) => {
    thread.signal?.throwIfAborted();
    thread.settle(
      calls,
      outcomes.map(({ part }) => part),
    );
    const pause = outcomes.find(({ part }) => !part);
    if (!pause) return outcomes.map(({ toolCallId, toolName, ok, value }) => ({ toolCallId, toolName, ok, value }));
    thread.paused = calls.flatMap((call, index) => pauseOf(thread, call, outcomes[index] as Outcome));
    throw pause.value;
  });
}

function pauseOf(thread: Thread, call: ToolCall, { part, value }: Outcome): PausedCall[] {
  if (part) return [];
  const toolKey = thread.run.agent.pausedTools.keep(thread.toolboxFor(call).byName.get(call.toolName));
  const { request, [INNER]: inner } = value as Interruption & Resumption;
  return [{ call, request, inner, toolKey }];
}

async function callTool(thread: Thread, call: ToolCall, resumed: Resumption | undefined): Promise<Outcome> {
  const { toolCallId, toolName } = call;
  const { recorder, model } = thread.run.agent;
  const tool = thread.toolboxFor(call).byName.get(toolName);
  const toolType = tool && ("function" as const);
  const known = { toolName, toolCallId, toolArgs: call.args, toolDescription: tool?.description, toolType };
  const details = tool?.details ? { ...known, ...tool.details } : known;
  let ok = true;
  let value: unknown;
  let output: ToolOutput | undefined;
  try {
    value = await recorder.run("tool", details, (scope) => {
      const result = execute(thread, tool, call, scope, resumed);
      if (!tool?.toContent) return result;
      // Its throw reaches the model as the tool's failure, so the scope must fail too.
      return Promise.resolve(result).then((settled) => {
        if (!scope.outcome) output = toToolOutput(tool, settled, model);
        return settled;
      });
    });
    output ??= toToolOutput(tool, value, model);
  } catch (error) {
    ok = false;
    value = error;
    if (!isInterruption(error)) output = { type: "error-text", value: describeError(error).message };
  }
  return { toolCallId, toolName, ok, value, part: output && { type: "tool-result", toolCallId, toolName, output } };
}

function execute(
  thread: Thread,
  tool: Tool | undefined,
  call: ToolCall,
  scope: Scope<"tool">,
  resumed: Resumption | undefined,
): unknown {
  const { toolCallId, toolName, args, unparsable } = call;
  if (!tool) refuse(scope, new UnknownToolError(toolName, [...thread.toolboxFor(call).byName.keys()]));
  if (unparsable) refuse(scope, new InvalidToolArgumentsError(toolName, "they are not valid JSON"));
  const invoke = (input: unknown): unknown => {
    thread.signal?.throwIfAborted();
    return tool.execute(input, new CallContext(toolCallId, { thread, scope, resumed }));
  };
  const proceed = (checked: StandardSchemaV1.Result<unknown>): unknown => {
    if (checked.issues) refuse(scope, new InvalidToolArgumentsError(toolName, describeIssues(checked.issues)));
    const { agent, features, conversationId } = thread.run;
    if (features.toolWrappers.length === 0) return invoke(checked.value);
    const checkedCall = { agentId: agent.id, conversationId, toolCallId, toolName, args: checked.value, resumed };
    return through(features.toolWrappers, checkedCall, (final) => {
      if (final.args !== checked.value) scope.update({ toolArgs: final.args });
      return invoke(final.args);
    });
  };
  const checked = tool.input ? tool.input["~standard"].validate(args) : { value: args };
  return isThenable(checked) ? checked.then(proceed) : proceed(checked);
}

function refuse(scope: Scope<"tool">, error: Error): never {
  scope.failValidation(error);
  throw error;
}

/** A class, so that its costly members are made only for the tools that read them. */
class CallContext implements ToolContext {
  readonly toolCallId: string;
  readonly conversationId: string | undefined;
  readonly resumed: Resumed | undefined;
  readonly #call: RunningCall;
  #graphsRun = 0;

  constructor(toolCallId: string, call: RunningCall) {
    this.toolCallId = toolCallId;
    this.conversationId = call.scope.conversationId;
    this.resumed = call.resumed;
    this.#call = call;
  }

  get signal(): AbortSignal {
    return this.#call.thread.userSignal;
  }

  get traceparent(): string | undefined {
    return this.#call.scope.traceparent();
  }

  get tracestate(): string | undefined {
    return this.#call.scope.tracestate();
  }

  get run(): ToolContext["run"] {
    const call = this.#call;
    return (node, input) => call.thread.run.agent.runInTool(call, this.#graphsRun++, node, input) as Promise<never>;
  }
}

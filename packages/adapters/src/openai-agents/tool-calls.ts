import { serverOf } from "@spanloom/core/agent/language-model.ts";
import type { McpInfo, ToolCallDetails } from "@spanloom/core/events/scopes.ts";
import type { Recorder } from "@spanloom/core/recorder/recorder.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { SideTable } from "@spanloom/core/support/side-table.ts";
import { endThrown } from "../shared/aborts.ts";
import { namedError } from "../shared/named-error.ts";
import type { Agent, Item, ModelRequest, RunResult, Span, Tool } from "./framework.ts";
import { argumentsOf } from "./messages.ts";

export interface RunningCall {
  readonly scope: Scope<"tool">;
  readonly isAgent: boolean;
  /** Noted as it happens. The framework then gives the model a message in place of a result. */
  error?: unknown;
  /** A sibling's failure, or the tool's time limit, stops it through this. */
  signal?: AbortSignal;
  /** The agent inside it is waiting for a person. */
  interrupted?: boolean;
}

export const runningCalls: SideTable<Scope, RunningCall> = new SideTable();

/** The tool calls of one run. The framework announces only those that it runs, so the rest are found by their absence. */
export class ToolCalls {
  private readonly recorder: Recorder;
  private readonly running = new Map<string | undefined, RunningCall>();
  /** What the last reply asked for, and has not started. */
  private waiting: Item[] = [];
  private request: ModelRequest | undefined = undefined;

  constructor(recorder: Recorder) {
    this.recorder = recorder;
  }

  expect(request: ModelRequest, output: readonly Item[]): void {
    this.request = request;
    this.waiting = output.filter(({ type }) => type === "function_call");
  }

  start(tool: Tool, call: Item, parent: Scope): RunningCall {
    this.take(({ callId }) => callId === call.callId);
    const details: ToolCallDetails = {
      toolName: tool.name,
      toolCallId: call.callId,
      toolArgs: argumentsOf(call),
      toolDescription: tool.description,
      toolType: "function",
    };
    const scope = this.recorder.start("tool", details, { parent });
    const running = { scope, isAgent: typeof tool.on === "function" };
    this.running.set(call.callId, running);
    runningCalls.set(scope, running);
    return running;
  }

  end(call: Item, result: unknown, agent: Agent, span: Span | null): void {
    const running = this.running.get(call.callId);
    if (!running) return;
    this.running.delete(call.callId);
    const { scope, error, signal, interrupted } = running;
    const mcp = span?.spanData.type === "function" ? span.spanData.mcp_data : undefined;
    if (mcp) scope.update({ mcp: mcpInfoOf(agent, mcp.server) });
    if (error !== undefined || signal?.aborted) endThrown(scope, error, signal);
    else if (interrupted) scope.interrupt();
    else scope.complete({ result });
  }

  /** The framework follows the first hand-off of a reply, and ignores any others. */
  handOff(target: Agent, parent: Scope): void {
    const transfer = { mode: "pass_control", target: target.name } as const;
    const call = this.takeHandOff() ?? { name: `transfer_to_${target.name}` };
    this.recorder.start("tool", { ...detailsOf(call), transfer }, { parent }).complete();
  }

  /** A call that the framework gave up on before it began: a person rejected it, or its hand-off threw. */
  refuse(toolName: string | undefined, callId: string | undefined, error: unknown, parent: Scope): void {
    const call = toolName === undefined ? this.takeHandOff() : this.take((each) => each.callId === callId);
    this.recorder.start("tool", detailsOf(call ?? { name: toolName, callId }), { parent }).fail(error);
  }

  /** Gives a span to each call that waits for a person, or that could not be made. */
  settle(parent: Scope, interruptions: NonNullable<RunResult["interruptions"]> = []): void {
    const { waiting } = this;
    if (waiting.length === 0) return;
    this.waiting = [];
    for (const call of waiting) {
      const open = (): Scope => this.recorder.start("tool", detailsOf(call), { parent });
      if (interruptions.some(({ rawItem }) => rawItem.callId === call.callId)) open().interrupt();
      else if (!this.isOffered(call))
        open().failValidation(namedError("UnknownToolError", "The agent has no such tool"));
      else if (!isJson(call.arguments)) {
        open().failValidation(namedError("InvalidToolInputError", "The arguments are not valid JSON"));
      }
    }
  }

  private isOffered(call: Item): boolean {
    return this.isHandOff(call) || !!this.request?.tools?.some(({ name }) => name === call.name);
  }

  private isHandOff(call: Item): boolean {
    return !!this.request?.handoffs?.some(({ toolName }) => toolName === call.name);
  }

  private takeHandOff(): Item | undefined {
    return this.take((call) => this.isHandOff(call));
  }

  private take(matches: (call: Item) => boolean): Item | undefined {
    const index = this.waiting.findIndex(matches);
    return index < 0 ? undefined : this.waiting.splice(index, 1)[0];
  }
}

function detailsOf(call: Item): ToolCallDetails {
  return { toolName: call.name ?? "", toolCallId: call.callId, toolArgs: argumentsOf(call) };
}

function isJson(text: string | undefined): boolean {
  try {
    JSON.parse(text ?? "");
    return true;
  } catch {
    return false;
  }
}

function mcpInfoOf({ mcpServers = [] }: Agent, name: string | undefined): McpInfo {
  const mcpServer = mcpServers.length === 1 ? mcpServers[0] : mcpServers.find((each) => each.name === name);
  const params = mcpServer?.underlying?.params;
  const transport = params?.url ? "tcp" : params?.command ? "pipe" : undefined;
  return { sessionId: mcpServer?.sessionId, transport, server: serverOf(params?.url) };
}

import type { Recorder } from "@spanloom/core/recorder/recorder.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { namedError } from "../shared/named-error.ts";
import type { LlmResult, ToolCall } from "./framework.ts";
import { messagesIn } from "./graphs.ts";
import type { Run } from "./run.ts";

/** Records the tool calls of one tree that never began, and so had no callback. */
export class RefusedCalls {
  private readonly recorder: Recorder;
  /** The ids of the calls that have a scope. */
  private readonly recorded = new Set<string | undefined>();

  constructor(recorder: Recorder) {
    this.recorder = recorder;
  }

  noteBegun(id: string | undefined): void {
    this.recorded.add(id);
  }

  record({ id, name = "", args }: ToolCall, error: unknown, parent: Scope | undefined): void {
    this.recorded.add(id);
    const details = { toolName: name, toolCallId: id, toolArgs: args };
    this.recorder.start("tool", details, { parent: parent ?? null }).failValidation(error);
  }

  /** Arguments that are not JSON never reach a tool. */
  findInAnswer(answer: LlmResult, parent: Scope | undefined): void {
    for (const call of answer.generations[0]?.[0]?.message?.invalid_tool_calls ?? []) {
      this.record(call, namedError("InvalidToolInputError", call.error ?? "The arguments are not valid"), parent);
    }
  }

  /** A tool node answers a call that it cannot make with an error message for the model, and tells nobody else. */
  findInOutput(node: Run, output: unknown): void {
    const messages = messagesIn(output);
    const firstResult = messages.findLastIndex((message) => message?.tool_call_id === undefined) + 1;
    for (const { status, tool_call_id: id, name, content } of messages.slice(firstResult)) {
      if (status !== "error" || this.recorded.has(id)) continue;
      const before = messagesIn(node.input);
      if (before.some((message) => message?.tool_call_id === id)) continue;
      const call = before.flatMap((message) => message?.tool_calls ?? []).findLast((each) => each.id === id);
      const text = typeof content === "string" ? content : "";
      const type = /not found|not a valid tool/.test(text) ? "UnknownToolError" : "ToolRejectedError";
      this.record(call ?? { id, name }, namedError(type, text), node.inner);
    }
  }

  /** One that handles no errors throws instead. */
  findInError(node: Run, error: unknown): void {
    const unknownTool = /^Tool "(.+)" not found\.$/.exec((error as Error | undefined)?.message ?? "");
    if (unknownTool) this.record({ name: unknownTool[1] }, namedError("UnknownToolError", unknownTool[0]), node.inner);
  }
}

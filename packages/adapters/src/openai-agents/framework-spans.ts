import { currentScope } from "@spanloom/core/recorder/current-scope.ts";
import type { Recorder } from "@spanloom/core/recorder/recorder.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { SideTable } from "@spanloom/core/support/side-table.ts";
import { namedError } from "../shared/named-error.ts";
import { currentRun } from "./agent-run.ts";
import type { Span, SpanError } from "./framework.ts";
import { modelCalls } from "./model-call.ts";
import { type RunningCall, runningCalls } from "./tool-calls.ts";

/*
 * What only the framework's own spans reveal: guardrails, custom spans, and errors that it handles itself.
 * They are keyed by their data, which their clones share, and which they have even when its tracing is off.
 */

const scopes = new SideTable<object, Scope>();
const toolCalls = new SideTable<object, RunningCall>();

/** A tool with no `invoke`, such as a shell, runs outside its scope, and is known by its span. */
export function noteToolSpan(span: Span | null, call: RunningCall): void {
  if (span?.spanData.type === "function") toolCalls.set(span.spanData, call);
}

export function scopeOfSpan(span: Span | null): Scope | undefined {
  return span ? (scopes.get(span.spanData) ?? toolCalls.get(span.spanData)?.scope) : undefined;
}

export function spanStarted({ spanData }: Span, recorder: Recorder): void {
  const { type, name = "" } = spanData;
  if (type === "generation") modelCalls.get(currentScope())?.noteSpan(spanData);
  if ((type !== "guardrail" && type !== "custom") || scopes.get(spanData)) return;
  const options = { parent: currentRun()?.parent };
  const scope =
    type === "guardrail"
      ? recorder.start("guardrail", { guardrailName: name }, options)
      : recorder.start("node", { nodeName: name }, options);
  scopes.set(spanData, scope);
}

export function spanEnded({ spanData }: Span): void {
  const { type, triggered } = spanData;
  scopes.get(spanData)?.complete(type === "guardrail" ? { triggered } : undefined);
}

const REJECTED = /^Tool execution for (.+) was manually rejected/;

export function spanFailed({ spanData }: Span, { message = "", data }: SpanError): void {
  const detail = typeof data?.error === "string" ? data.error : message;
  const own = scopes.get(spanData);
  if (own && data?.tool_name === undefined) {
    own.fail({ message: detail });
    return;
  }
  const run = currentRun();
  const rejectedId = REJECTED.exec(detail)?.[1];
  if (rejectedId) {
    run?.tools.refuse(data?.tool_name ?? "", rejectedId, namedError("ToolRejectedError", message), run.parent);
  } else if (spanData.type === "handoff") {
    if (message !== "Multiple handoffs requested")
      run?.tools.refuse(undefined, undefined, { message: detail }, run.parent);
  } else if (data?.tool_name !== undefined) {
    // The framework hides the error itself, and even its text unless the tool has an `errorFunction`.
    const call = toolCalls.get(spanData) ?? runningCalls.get(currentScope());
    if (call) call.error ??= { name: /^(\w*Error):/.exec(detail)?.[1], message: detail };
  }
}

import { type Attributes, type Span, trace } from "@opentelemetry/api";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { diagnose } from "@spanloom/core/support/diagnostics.ts";
import { processWide } from "@spanloom/core/support/process-state.ts";

/*
 * With `experimental_telemetry` on, versions 5 and 6 make spans of their own, with usage. Neither a hook nor a model is
 * told of that setting, but both run while one of those spans is the active one.
 */

/** As the OpenTelemetry SDK makes it. One that does not record has neither field. */
type SdkSpan = Span & { readonly attributes?: Attributes; readonly resource?: object };

const activeSpan = (): SdkSpan | undefined => trace.getActiveSpan();

/** For the start of a call of version 6. Gives a check for the model calls that its hooks start. */
export function watchForOwnSpans(): (modelCall: Scope<"model" | "stream">) => void {
  // It may be the span of another call, whose callback makes this one.
  const callers = activeSpan();
  return (modelCall) => {
    const span = activeSpan();
    if (span !== callers && span?.attributes?.["ai.operationId"]) leaveUsageTo(span, modelCall);
  };
}

/** The same check for a wrapped model, which runs inside the SDK's span for that very request. */
export function checkForOwnSpan(modelCall: Scope<"model" | "stream">, modelId: string): void {
  const span = activeSpan();
  if (!span?.attributes?.["ai.operationId"]) return;
  // A middleware may call some other model from there.
  if (span.attributes["gen_ai.request.model"] === modelId) leaveUsageTo(span, modelCall);
}

function leaveUsageTo(theirs: SdkSpan, modelCall: Scope<"model" | "stream">): void {
  const ours = modelCall.enter(activeSpan);
  // The spans of one provider share its resource. The call may have named a `tracer` of another.
  if (ours === theirs || ours?.resource !== theirs.resource) return;
  modelCall.update({ alsoTracedGlobally: true });
  adviseOnce();
}

const adviseOnce = processWide("ai-sdk-experimental-telemetry", () => {
  const advice = 'Remove its "isEnabled: true" to get each span once';
  diagnose("ai-sdk-own-telemetry", `experimental_telemetry traces the same calls as spanloom. ${advice}`);
  return true;
});

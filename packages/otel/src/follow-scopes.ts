import { context, type SpanContext, trace } from "@opentelemetry/api";
import type { ExecutionInfo } from "@spanloom/core/events/events.ts";
import type { Pipeline } from "@spanloom/core/pipeline/feature.ts";
import type { Bridge } from "./bridge/bridge.ts";
import { formatTraceparent, formatTracestate } from "./bridge/traceparent.ts";

/** Makes a scope's span the active one inside it, unless `keepsApart` holds, and tells the scope its `traceparent`. */
export function followScopes(pipeline: Pipeline, bridgeOf: () => Bridge | undefined, keepsApart?: () => boolean): void {
  pipeline.around((scope, body) => {
    const span = keepsApart?.() ? undefined : bridgeOf()?.find(scope)?.activeSpan;
    if (span) context.with(trace.setSpan(context.active(), span), body);
    else body();
  });
  const spanContextOf = (scope: ExecutionInfo | undefined): SpanContext | undefined =>
    trace.getSpanContext(bridgeOf()?.find(scope)?.context ?? context.active());
  pipeline.provideTraceparent(
    (scope) => formatTraceparent(spanContextOf(scope)),
    (scope) => formatTracestate(spanContextOf(scope)),
  );
}

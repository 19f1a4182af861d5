import { createTraceState, isSpanContextValid, type SpanContext } from "@opentelemetry/api";

const TRACEPARENT = /^\s*(?!ff)([\da-f]{2})-([\da-f]{32})-([\da-f]{16})-([\da-f]{2})(-.*)?\s*$/;

/** Undefined for a header that W3C Trace Context says to ignore. */
export function parseTraceparent(traceparent: unknown, tracestate?: unknown): SpanContext | undefined {
  const [, version, traceId = "", spanId = "", flags = "", rest] =
    (typeof traceparent === "string" && TRACEPARENT.exec(traceparent)) || [];
  if (version === "00" && rest) return undefined;
  const traceState = typeof tracestate === "string" ? createTraceState(tracestate) : undefined;
  const spanContext = { traceId, spanId, traceFlags: Number.parseInt(flags, 16), traceState, isRemote: true };
  return isSpanContextValid(spanContext) ? spanContext : undefined;
}

export function formatTraceparent(spanContext: SpanContext | undefined): string | undefined {
  if (!spanContext || !isSpanContextValid(spanContext)) return undefined;
  const flags = (spanContext.traceFlags & 0xff).toString(16).padStart(2, "0");
  return `00-${spanContext.traceId}-${spanContext.spanId}-${flags}`;
}

/** Parsing it again drops what W3C does not allow, such as the members in which Sentry keeps the request's URL. */
export function formatTracestate(spanContext: SpanContext | undefined): string | undefined {
  return createTraceState(spanContext?.traceState?.serialize()).serialize() || undefined;
}

import { ROOT_CONTEXT, type Span, type Tracer, trace } from "@opentelemetry/api";
import type { ReadableSpan } from "@opentelemetry/sdk-trace-node";
import { copySpan } from "@spanloom/otel/setup/copy-span.ts";

/** Makes each finished span again on the tracer that the app would have used. Parents must come before children. */
export function forwardSpans(
  spans: Iterable<ReadableSpan>,
  tracerOf: (span: ReadableSpan) => Tracer | undefined,
): void {
  const copies = new Map<string, Span>();
  for (const span of spans) {
    const tracer = span.ended ? tracerOf(span) : undefined;
    const parentIds = span.parentSpanContext;
    const parent = parentIds?.isRemote ? trace.wrapSpanContext(parentIds) : copies.get(parentIds?.spanId ?? "");
    const within = parent ? trace.setSpan(ROOT_CONTEXT, parent) : ROOT_CONTEXT;
    const standing = tracer ? copySpan(span, tracer, within) : parent;
    if (standing) copies.set(span.spanContext().spanId, standing);
  }
}

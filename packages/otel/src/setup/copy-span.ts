import type { Context, Span, Tracer } from "@opentelemetry/api";
import type { ReadableSpan } from "@opentelemetry/sdk-trace-node";

/** Makes a span again on another tracer, as far as it has come. The copy has new ids. */
export function copySpan(span: ReadableSpan, tracer: Pick<Tracer, "startSpan">, within: Context, root?: boolean): Span {
  const { name, kind, attributes, links, startTime } = span;
  const copy = tracer.startSpan(name, { kind, attributes, links, startTime, root }, within);
  for (const event of span.events) copy.addEvent(event.name, event.attributes, event.time);
  copy.setStatus(span.status);
  if (span.ended) copy.end(span.endTime);
  return copy;
}

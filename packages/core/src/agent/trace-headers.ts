import type { TraceOrigin } from "../events/scopes.ts";
import { aString, listOf, type OptionRule, rule } from "../support/options.ts";

/** As `node:http` or the Fetch API gives it. */
type Header = string | readonly string[] | null;

/** The caller's W3C headers. Only a root uses them. */
export interface TraceHeaders {
  readonly traceparent?: Header;
  readonly tracestate?: Header;
}

export const aHeader: OptionRule = rule("a string, an array of strings or null", (value) => {
  return value === null || aString.accepts(value) || listOf(aString).accepts(value);
});

/** Puts the headers in the form that events carry. Several `traceparent`s make one that is invalid, as W3C asks. */
export function withHeadersAsText<Options extends TraceHeaders>(
  options: Options,
): Omit<Options, keyof TraceHeaders> & TraceOrigin {
  const { traceparent, tracestate } = options;
  if (traceparent === undefined && tracestate === undefined) return options as Options & TraceOrigin;
  return { ...options, traceparent: asText(traceparent), tracestate: asText(tracestate) };
}

function asText(header: Header | undefined): string | undefined {
  return [header].flat().join(",") || undefined;
}

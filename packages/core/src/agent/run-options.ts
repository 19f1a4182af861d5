import type { RunLabels, TraceOrigin } from "../events/scopes.ts";
import { aBoolean, aScalar, aString, listOf, type OptionRules, recordOf, rule } from "../support/options.ts";
import { aSignal } from "./signals.ts";

/** As `node:http` or the Fetch API gives it. */
type Header = string | readonly string[] | null;

export interface RunOptions extends RunLabels, Pick<TraceOrigin, "links"> {
  /** Its abort ends the run, and all inside it, as cancelled. A sub-agent has its caller's by default. */
  readonly signal?: AbortSignal;
  /** Makes it no sub-agent, wherever it starts. It has a trace of its own, with a link to where it came from. */
  readonly root?: boolean;
  /** The caller's W3C `traceparent`. Only a root uses it. */
  readonly traceparent?: Header;
  readonly tracestate?: Header;
}

const aHeader = rule("a string, an array of strings or null", (value) => {
  return value === null || aString.accepts(value) || listOf(aString).accepts(value);
});

export const RUN_RULES: OptionRules<RunOptions> = {
  signal: aSignal,
  root: aBoolean,
  conversationId: aString,
  userId: aString,
  tags: listOf(aString),
  metadata: recordOf(aScalar),
  traceparent: aHeader,
  tracestate: aHeader,
  links: listOf(aString),
};

/** Puts the headers in the form that events carry. Several `traceparent`s make one that is invalid, as W3C asks. */
export function withHeadersAsText<Options extends RunOptions>(
  options: Options,
): Omit<Options, keyof TraceOrigin> & TraceOrigin {
  const { traceparent, tracestate } = options;
  if (traceparent === undefined && tracestate === undefined) return options as Options & TraceOrigin;
  return { ...options, traceparent: asText(traceparent), tracestate: asText(tracestate) };
}

function asText(header: Header | undefined): string | undefined {
  return [header].flat().join(",") || undefined;
}

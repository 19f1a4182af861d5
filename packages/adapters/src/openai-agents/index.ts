import * as agents from "@openai/agents";
import { createRecorder } from "@spanloom/core/recorder/recorder.ts";
import { checkOptions } from "@spanloom/core/support/options.ts";
import { warnInNextInstrumentation } from "../shared/next-instrumentation.ts";
import { ADAPTER_RULES, type AdapterOptions } from "../shared/options.ts";
import { type AgentsModules, FRAMEWORK } from "./framework.ts";
import { patchAgents, slot } from "./patch.ts";

export type { AdapterOptions };

/** Traces every run of OpenAI Agents from now on. Calling it again replaces the features. */
export function traceOpenAIAgents(options: AdapterOptions = {}): void {
  checkOptions("traceOpenAIAgents", options, ADAPTER_RULES);
  warnInNextInstrumentation(FRAMEWORK, "traceOpenAIAgents()");
  Object.assign(slot(), { recorder: createRecorder(options), attached: true });
  const { Runner, Span, NoopSpan } = agents;
  patchAgents({ Runner, Span, NoopSpan, provider: agents.getGlobalTraceProvider() } as unknown as AgentsModules);
}

import { CallbackManager, CallbackManagerForChainRun } from "@langchain/core/callbacks/manager";
import { BaseMessage } from "@langchain/core/messages";
import { Runnable, RunnableSequence } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { StructuredTool, ToolInputParsingException } from "@langchain/core/tools";
import { createRecorder } from "@spanloom/core/recorder/recorder.ts";
import { checkOptions } from "@spanloom/core/support/options.ts";
import { warnInNextInstrumentation } from "../shared/next-instrumentation.ts";
import { ADAPTER_RULES, type AdapterOptions } from "../shared/options.ts";
import { FRAMEWORK, type LangChainModules } from "./framework.ts";
import { patchLangChain, slot } from "./patch.ts";

export type { AdapterOptions };

/** Traces every run of LangChain and LangGraph from now on. Calling it again replaces the features. */
export function traceLangChain(options: AdapterOptions = {}): void {
  checkOptions("traceLangChain", options, ADAPTER_RULES);
  warnInNextInstrumentation(FRAMEWORK, "traceLangChain()");
  Object.assign(slot(), { recorder: createRecorder(options), attached: true });
  patchLangChain({
    CallbackManager,
    CallbackManagerForChainRun,
    AsyncLocalStorageProviderSingleton,
    BaseMessage,
    Runnable,
    RunnableSequence,
    StructuredTool,
    ToolInputParsingException,
  } as unknown as LangChainModules);
}
